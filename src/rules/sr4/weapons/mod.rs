//! Attacks with weapons, and the defense against them.

pub mod attack;
mod blast;
pub mod circumstances;
mod cover;
pub mod defense;
pub mod guns;
pub mod hands;
mod natural;
mod suppression;
pub mod unseen;

use super::Verb;

pub fn verbs() -> Vec<Verb> {
    [attack::row(), suppression::row(), defense::row(), cover::row()]
        .into_iter()
        .chain(blast::verbs())
        .chain(hands::verbs())
        .chain(guns::verbs())
        .collect()
}
