//! Vehicles and drones: getting in, ramming, crashing and chases. Their pools are in `dice/piloting.rs`.

pub mod boarding;
pub mod chase;
pub mod crashing;
pub mod ramming;
pub mod rigging;
pub mod stunts;

use super::{Play, Verb};
use crate::fight::Done;

pub fn verbs() -> Vec<Verb> {
    [rigging::row(), ramming::row(), crashing::row(), stunts::row()]
        .into_iter()
        .chain(boarding::verbs())
        .chain(chase::verbs())
        .collect()
}

/// What follows once all the damage is in.
pub fn settle(play: &mut Play) -> Done {
    if play.combatants.iter().any(|one| one.sheet.can_be_driven()) {
        crashing::keep_control(play)?;
        chase::thin_out(play);
    }
    Ok(())
}
