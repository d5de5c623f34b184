//! The ratings, reserves and conditions, and the choices that say which rating counts.

use crate::text::words;

words!(Stat {
    Physique = "physique",
    Agility = "agility",
    Reaction = "reaction",
    Charisma = "charisma",
    Intuition = "intuition",
    Logic = "logic",
    Professionalism = "professionalism",
    Magic = "magic",
    Resonance = "resonance",
    Commlink = "commlink",
    Rig = "rig",
    EssenceLost = "essence_lost",
    Armor = "armor",
});
words!(Reserve {
    Combat = "combat",
    Physical = "physical",
    Stealth = "stealth",
    Social = "social",
    Mental = "mental",
    Technical = "technical",
    Driving = "driving",
    Matrix = "matrix",
    Sorcery = "sorcery",
    Spirit = "spirit",
    Resonance = "resonance",
    Rigging = "rigging",
    Essence = "essence",
});
words!(Condition { KnockedOut = "knocked out", Dazed = "dazed" });

words!(Tradition { Logic = "logic", Charisma = "charisma", Intuition = "intuition" });
words!(CombatStyle { Basic = "basic", Instinct = "instinct", Tactics = "tactics" });

impl From<Tradition> for Stat {
    fn from(attribute: Tradition) -> Self {
        match attribute {
            Tradition::Logic => Self::Logic,
            Tradition::Charisma => Self::Charisma,
            Tradition::Intuition => Self::Intuition,
        }
    }
}

impl Stat {
    pub const ATTRIBUTES: [Self; 6] =
        [Self::Physique, Self::Agility, Self::Reaction, Self::Charisma, Self::Intuition, Self::Logic];
}
