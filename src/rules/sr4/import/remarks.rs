//! What was guessed or left out, gathered by topic so that each is said once.

use std::collections::{BTreeMap, BTreeSet};

use crate::text::{Arg, Msg, Word, msg, plain, words};

const NAMES_SHOWN: usize = 12;
const LONGEST: usize = 70;

words!(
    /// Those before `Stock` may change a pool.
    Topic {
        Attribute = "attribute",
        NoSmartlink = "smartlink",
        Specialty = "specialty",
        Skill = "skill",
        Choice = "choice",
        Unloaded = "unloaded",
        Smartlink = "has-smartlink",
        WeaponSkill = "weapon-skill",
        RoundsHeld = "rounds-held",
        RoundsAdded = "rounds-added",
        Raised = "raised",
        Weapon = "weapon",
        Figure = "figure",
        SpellDice = "spell-dice",
        Spell = "spell",
        Power = "power",
        Drain = "drain",
        Autosoft = "autosoft",
        Surplus = "surplus",
        Unread = "unread",
        Stock = "stock",
        Blast = "blast",
        Clip = "clip",
        Spirit = "spirit",
        Sprite = "sprite",
        Ranges = "ranges",
        Barriers = "barriers",
        Underbarrel = "underbarrel",
        Craft = "craft",
        Movement = "movement",
        Rolled = "rolled",
        Embodied = "embodied",
        Blank = "blank",
        Idle = "idle",
        Counted = "counted",
        Focus = "focus",
        Maneuver = "maneuver",
        VehicleMod = "vehicle-mod",
        Bonus = "bonus",
    }
);

#[derive(Default)]
pub struct Remarks(BTreeMap<Topic, BTreeSet<String>>);

impl Remarks {
    pub fn add(&mut self, topic: Topic, about: &str) {
        self.0.entry(topic).or_default().insert(plain::cut(about.trim(), LONGEST));
    }

    /// Takes out what is said on one topic.
    pub fn take(&mut self, topic: Topic) -> Option<Msg> {
        let (warnings, others) = Self(self.0.remove_entry(&topic).into_iter().collect()).into_messages();
        warnings.into_iter().chain(others).next()
    }

    /// The warnings, and the rest.
    pub fn into_messages(self) -> (Vec<Msg>, Vec<Msg>) {
        let mut warnings = Vec::new();
        let mut others = Vec::new();
        for (topic, names) in self.0 {
            let more = (names.len() > NAMES_SHOWN).then(|| "…".to_owned());
            let names = Arg::list(names.into_iter().take(NAMES_SHOWN).chain(more));
            if topic < Topic::Stock { &mut warnings } else { &mut others }.push(msg!(
                "import-topic",
                topic = topic.word(),
                names = names
            ));
        }
        (warnings, others)
    }
}
