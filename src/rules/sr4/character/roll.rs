//! The names of the rolls.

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
pub const SPRINT: RollName = RollName("sprint");
pub const SUMMON: RollName = RollName("summon");
pub const SURPRISE: RollName = RollName("surprise");

/// All but those that are plain dice, which nothing changes.
pub const TESTS: &[RollName] = &[
    AID,
    ATTACK,
    AURA,
    BANISH,
    CAST,
    COUNTERSPELL,
    DEFENSE,
    DRAIN,
    DUMPSHOCK,
    FEEDBACK,
    INIT,
    JACKOUT,
    NOTICE,
    OPPOSED,
    POWER,
    REGENERATION,
    RESIST,
    REST,
    SHOCK,
    SOAK,
    SPRINT,
    SUMMON,
    SURPRISE,
    TEST,
    TOXIN,
];
