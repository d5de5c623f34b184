//! The programs that the rules know. A sheet may have others, which are rolled with computer.

use super::skills::{COMPUTER, ELECTRONIC_WARFARE, HACKING};
use crate::fight::sheet::SkillList;
use crate::text::{Word, words};

words!(Offense { Attack = "attack", BlackHammer = "black hammer", Blackout = "blackout" });

pub const ARMOR: &str = "armor";
pub const FILTER: &str = "biofeedback filter";

const OF_HACKING: &[&str] = &["exploit", "stealth", "spoof", "track"];
const OF_WARFARE: &[&str] = &["decrypt", "scan", "sniffer"];
const COMMON: &[&str] = &["analyze", "browse", "command", "edit", "encrypt"];

pub fn is_known(name: &str) -> bool {
    Known::recognize(name).is_some()
}

pub fn usual_skill(program: &str) -> &'static str {
    if OF_HACKING.contains(&program) {
        HACKING
    } else if OF_WARFARE.contains(&program) {
        ELECTRONIC_WARFARE
    } else {
        COMPUTER
    }
}

pub struct Known;

impl SkillList for Known {
    fn known() -> Vec<&'static str> {
        [Offense::WORDS, &[ARMOR, FILTER], OF_HACKING, OF_WARFARE, COMMON].concat()
    }
}
