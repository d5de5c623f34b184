//! Attacks with weapons, and the defense against them.

mod armory;
pub mod attack;
pub mod blast;
mod blast_odds;
pub mod circumstances;
pub mod closing;
mod cover;
pub mod danger;
pub mod defense;
pub mod distance;
pub mod guns;
pub mod hands;
pub mod holds;
pub mod mounts;
mod natural;
pub mod reloading;
pub mod situation;
pub mod suppression;
pub mod throwing;
pub mod unseen;

use super::Verb;

pub fn verbs() -> Vec<Verb> {
    [attack::row(), suppression::row(), defense::row(), cover::row(), throwing::row(), blast::row()]
        .into_iter()
        .chain(hands::verbs())
        .chain(holds::verbs())
        .chain([reloading::row(), armory::row()])
        .collect()
}
