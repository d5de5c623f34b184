//! The attribute that a tradition resists drain with.

use super::Stat;
use crate::text::{names, words};

words!(DrainAttribute { Logic = "logic", Charisma = "charisma", Intuition = "intuition" });

/// How each tradition's name begins. Any other goes with Logic.
#[rustfmt::skip]
const TRADITIONS: [(DrainAttribute, &[&str]); 2] = [
    (DrainAttribute::Charisma, &[
        "aboriginal", "aztec", "black-magic", "christian-theurg", "norse", "path-of-the-wheel", "shaman", "chaman", "shinto", "voodoo", "vaudou",
    ]),
    (DrainAttribute::Intuition, &[
        "buddhis", "bouddhis", "druid", "egyptian", "goddess-wicca", "wicca-goddess", "insect", "poisoner", "psionic", "rastafari", "witchcraft",
    ]),
];

impl DrainAttribute {
    /// For the tradition that a text names.
    pub fn of_tradition(text: &str) -> Self {
        let words = format!("-{}", names::slug(text));
        let is_named = |starts: &[&str]| starts.iter().any(|start| words.contains(&format!("-{start}")));
        // An insect shaman is no shaman.
        TRADITIONS.iter().rfind(|(_, starts)| is_named(starts)).map_or(Self::Logic, |(attribute, _)| *attribute)
    }
}

impl From<DrainAttribute> for Stat {
    fn from(attribute: DrainAttribute) -> Self {
        match attribute {
            DrainAttribute::Logic => Self::Logic,
            DrainAttribute::Charisma => Self::Charisma,
            DrainAttribute::Intuition => Self::Intuition,
        }
    }
}
