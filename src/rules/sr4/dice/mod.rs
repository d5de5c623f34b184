//! Tests: their pools, their hits, Edge, and the actions that they cost.

pub mod actions;
mod any_test;
pub mod edge;
mod hits;
mod piloting;
mod pools;
pub mod squad;

pub use hits::{Test, net_hits};
pub use pools::SPECIALTY;

use super::Verb;

pub mod roll {
    use crate::dice::RollName;

    pub const ATTACK: RollName = RollName::ATTACK;
    pub const DEFENSE: RollName = RollName::DEFENSE;
    pub const INIT: RollName = RollName::INIT;
    pub const TEST: RollName = RollName::TEST;
    pub const AID: RollName = RollName("aid");
    pub const AURA: RollName = RollName("aura");
    pub const BANISH: RollName = RollName("banish");
    pub const CAST: RollName = RollName("cast");
    pub const COUNTERSPELL: RollName = RollName("counterspell");
    pub const DIRECTION: RollName = RollName("direction");
    pub const DRAIN: RollName = RollName("drain");
    pub const DUMPSHOCK: RollName = RollName("dumpshock");
    pub const DURATION: RollName = RollName("duration");
    pub const FEEDBACK: RollName = RollName("feedback");
    pub const JACKOUT: RollName = RollName("jackout");
    pub const NOTICE: RollName = RollName("notice");
    pub const OPPOSED: RollName = RollName("opposed");
    pub const TOXIN: RollName = RollName("toxin");
    pub const POWER: RollName = RollName("power");
    pub const REGENERATION: RollName = RollName("regeneration");
    pub const RESIST: RollName = RollName("resist");
    pub const REST: RollName = RollName("rest");
    pub const SCATTER: RollName = RollName("scatter");
    pub const SHOCK: RollName = RollName("shock");
    pub const SOAK: RollName = RollName("soak");
    pub const SUMMON: RollName = RollName("summon");
    pub const SURPRISE: RollName = RollName("surprise");
}

pub fn verbs() -> Vec<Verb> {
    vec![any_test::row()]
}
