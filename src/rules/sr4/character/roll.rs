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
pub const CHASE: RollName = RollName("chase");
pub const CONTROL: RollName = RollName("control");
pub const CRASH: RollName = RollName("crash");
pub const COUNTERSPELL: RollName = RollName("counterspell");
pub const DIRECTION: RollName = RollName("direction");
pub const DRAIN: RollName = RollName("drain");
pub const DUMPSHOCK: RollName = RollName("dumpshock");
pub const DURATION: RollName = RollName("duration");
pub const ESCAPE: RollName = RollName("escape");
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
pub const STUNT: RollName = RollName("stunt");
pub const SUMMON: RollName = RollName("summon");
pub const SURPRISE: RollName = RollName("surprise");

// Those of the second of two guns.
pub const ATTACK_2: RollName = RollName("attack2");
pub const DEFENSE_2: RollName = RollName("defense2");
pub const SOAK_2: RollName = RollName("soak2");

/// The name that effects know a roll by.
pub fn kind_of(roll: RollName) -> RollName {
    match roll {
        ATTACK_2 => ATTACK,
        DEFENSE_2 => DEFENSE,
        SOAK_2 => SOAK,
        other => other,
    }
}

/// All but those that are plain dice, which nothing changes.
pub const TESTS: &[RollName] = &[
    AID,
    ATTACK,
    AURA,
    BANISH,
    CAST,
    CHASE,
    CONTROL,
    CRASH,
    COUNTERSPELL,
    DEFENSE,
    DRAIN,
    DUMPSHOCK,
    ESCAPE,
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
    STUNT,
    SUMMON,
    SURPRISE,
    TEST,
    TOXIN,
];
