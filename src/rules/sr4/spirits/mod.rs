//! Spirits: calling them, what they owe, sending them away, and their powers, which critters have too.

mod conjuring;
pub mod powers;

use super::{Combatant, Scene, Verb};
use crate::dice::RollName;
use crate::fight::verbs::{Someone, turns};
use crate::fight::{Done, Happening, Status, say, verb};
use crate::text::{Msg, names, refuse};

pub fn verbs() -> Vec<Verb> {
    let dismissal = verb("dismiss", dismiss).rolls(&[RollName::INIT]);
    conjuring::verbs().into_iter().chain([verb("service", service).into(), dismissal.into(), powers::row()]).collect()
}

pub fn check_spirit(combatant: &Combatant) -> Result<(), Msg> {
    if !combatant.sheet.is_spirit() {
        refuse!("sr4-no-spirit", who = combatant.person(), tag = combatant.id.to_string());
    }
    Ok(())
}

fn service(scene: &mut Scene, &Someone { who }: &Someone) -> Done {
    check_spirit(&scene[who])?;
    if scene[who].sheet.services == 0 {
        refuse!("sr4-no-service", who = scene.name(who), tag = who.to_string());
    }
    scene[who].sheet_mut().services -= 1;
    say!(scene, secret[who], "sr4-serves", who = scene.name(who), left = scene[who].sheet.services);
    Ok(())
}

fn dismiss(scene: &mut Scene, &Someone { who }: &Someone) -> Done {
    check_spirit(&scene[who])?;
    turns::take_out(scene, who, &())
}

/// Those that are not bound go home when their summoner dies or leaves.
pub fn follow_masters(scene: &mut Scene) -> Done {
    let has_left = |master: &str| {
        scene
            .events
            .iter()
            .any(|event| matches!(&event.what, Happening::Left { who, .. } if names::same(&who.name, master)))
    };
    let is_gone =
        |master: &str| scene.named(master).map_or_else(|| has_left(master), |who| scene[who].status() == Status::Dead);
    let is_free =
        |one: &Combatant| one.sheet.is_spirit() && !one.sheet.bound && one.sheet.master.as_deref().is_some_and(is_gone);
    scene.ids_of(is_free).into_iter().try_for_each(|spirit| turns::take_out(scene, spirit, &()))
}
