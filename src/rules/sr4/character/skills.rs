//! The skills that the rules know.

use super::Stat::{self, *};
use crate::fight::sheet::SkillList;
use crate::text::names;

pub const AIRCRAFT: &str = "pilot aircraft";
pub const WATERCRAFT: &str = "pilot watercraft";
pub const ARCHERY: &str = "archery";
pub const AUTOMATICS: &str = "automatics";
pub const PISTOLS: &str = "pistols";
pub const RUNNING: &str = "running";
pub const ASTRAL_COMBAT: &str = "astral combat";
pub const BANISHING: &str = "banishing";
pub const CLUBS: &str = "clubs";
pub const COMPUTER: &str = "computer";
pub const COUNTERSPELLING: &str = "counterspelling";
pub const CYBERCOMBAT: &str = "cybercombat";
pub const DODGE: &str = "dodge";
pub const ELECTRONIC_WARFARE: &str = "electronic warfare";
pub const EXOTIC_RANGED: &str = "exotic ranged";
pub const FIRST_AID: &str = "first aid";
pub const GROUND_CRAFT: &str = "pilot ground craft";
pub const GUNNERY: &str = "gunnery";
pub const GYMNASTICS: &str = "gymnastics";
pub const HACKING: &str = "hacking";
pub const HEAVY_WEAPONS: &str = "heavy weapons";
pub const INFILTRATION: &str = "infiltration";
pub const MEDICINE: &str = "medicine";
pub const PERCEPTION: &str = "perception";
pub const SPELLCASTING: &str = "spellcasting";
pub const SUMMONING: &str = "summoning";
pub const THROWING: &str = "throwing";
pub const UNARMED: &str = "unarmed";

pub const CLEARSIGHT: &str = "clearsight";
pub const DEFENSE: &str = "defense";
pub const MANEUVER: &str = "maneuver";
pub const TARGETING: &str = "targeting";

/// A drone's skills.
pub const AUTOSOFTS: &[&str] = &[CLEARSIGHT, DEFENSE, MANEUVER, TARGETING];
pub const OF_SPIRITS: &[&str] = &[UNARMED, DODGE, ASTRAL_COMBAT, PERCEPTION, EXOTIC_RANGED];
pub const STEALTH: &[&str] = &["disguise", INFILTRATION, "palming", "shadowing"];

/// Under the attribute that they usually go with.
#[rustfmt::skip]
const USUAL: [(Stat, &[&str]); 11] = [
    (Agility, &[
        "archery", "automatics", "blades", "clubs", "escape artist", "forgery", "gunnery", GYMNASTICS,
        "heavy weapons", INFILTRATION, "locksmith", "longarms", "palming", "pistols", THROWING, UNARMED, EXOTIC_RANGED,
    ]),
    (Body, &["diving", "parachuting"]),
    (Reaction, &[DODGE, AIRCRAFT, GROUND_CRAFT, WATERCRAFT]),
    (Strength, &["climbing", "running", "swimming"]),
    (Charisma, &["con", "etiquette", "instruction", "intimidation", "leadership", "negotiation"]),
    (Intuition, &["assensing", "disguise", "navigation", PERCEPTION, "shadowing", "tracking"]),
    (Logic, &[
        "armorer", "computer", "cybercombat", "cybertechnology", "data search", "demolitions", "electronic warfare",
        FIRST_AID, "hacking", "hardware", MEDICINE, "software",
    ]),
    (Willpower, &["astral combat", "survival"]),
    (Magic, &["banishing", "binding", COUNTERSPELLING, "ritual spellcasting", SPELLCASTING, SUMMONING]),
    (Pilot, &[DEFENSE, MANEUVER, TARGETING]),
    (Sensor, &[CLEARSIGHT]),
];

pub struct Known;

impl SkillList for Known {
    const GROUPS: &[(&str, &[&str])] = &[
        ("athletics", &["climbing", GYMNASTICS, "running", "swimming"]),
        ("biotech", &["cybertechnology", FIRST_AID, MEDICINE]),
        ("close combat", &["blades", "clubs", UNARMED]),
        ("conjuring", &["banishing", "binding", "summoning"]),
        ("cracking", &["cybercombat", "electronic warfare", "hacking"]),
        ("electronics", &["computer", "data search", "hardware", "software"]),
        ("firearms", &["pistols", "automatics", "longarms"]),
        ("influence", &["con", "etiquette", "leadership", "negotiation"]),
        ("outdoors", &["navigation", "survival", "tracking"]),
        ("sorcery", &[COUNTERSPELLING, "ritual spellcasting", SPELLCASTING]),
        ("stealth", STEALTH),
    ];
    fn known() -> Vec<&'static str> {
        USUAL.iter().flat_map(|(_, skills)| skills.iter().copied()).collect()
    }
}

/// Astral perception does not get in its way.
pub fn is_magical(skill: &str) -> bool {
    [ASTRAL_COMBAT, "assensing"].contains(&skill) || usual_attribute(skill) == Some(Magic)
}

pub fn usual_attribute(skill: &str) -> Option<Stat> {
    let row = USUAL.iter().find(|(_, skills)| skills.iter().any(|known| names::same(known, skill)));
    row.map(|(attribute, _)| *attribute)
}
