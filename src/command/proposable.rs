//! What a player may ask of a verb from their phone.

use super::{TARGET, WHO};

/// Whom a player may pick as a target.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Whom {
    Nobody,
    /// Those who are up.
    Opponents,
    /// Themselves too, and those who have fallen.
    Friends,
    Either,
}

/// Whose actions list it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Doers {
    /// Drones and spirits too.
    Characters,
    /// Drones too. Their driver proposes it for them.
    Vehicles,
    Both,
}

#[derive(Clone, Debug)]
pub struct Proposable {
    pub doers: Doers,
    /// The option that names a passenger who does it with their vehicle's weapon. They are offered that as `gunnery`.
    pub gunner: Option<&'static str>,
    /// The option that names the player's character.
    pub actor: &'static str,
    /// The option that names whom they pick.
    pub target: &'static str,
    pub whom: Whom,
    /// Those that they may choose, among what the form would offer. The choices of each may depend on the first.
    pub options: Vec<&'static str>,
}

impl Proposable {
    pub fn on(whom: Whom, options: &[&'static str]) -> Self {
        Self { doers: Doers::Characters, gunner: None, actor: WHO, target: TARGET, whom, options: options.into() }
    }

    /// For a verb that is about the patient, and names the medic as `by`.
    pub fn care() -> Self {
        Self { actor: "by", target: WHO, ..Self::on(Whom::Friends, &[]) }
    }
}
