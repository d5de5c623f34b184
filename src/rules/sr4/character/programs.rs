//! The programs that cybercombat knows. A sheet may have others, which it only shows.

use crate::fight::sheet::SkillList;
use crate::text::{Word, words};

words!(Offense { Attack = "attack", BlackHammer = "black hammer", Blackout = "blackout" });

pub const ARMOR: &str = "armor";
pub const FILTER: &str = "biofeedback filter";

pub fn is_known(name: &str) -> bool {
    Known::recognize(name).is_some()
}

pub struct Known;

impl SkillList for Known {
    fn known() -> Vec<&'static str> {
        [Offense::WORDS, &[ARMOR, FILTER]].concat()
    }
}
