//! The character sheet, weapons, and what changes in play.

use std::sync::LazyLock;

use super::{Combatant, Framewerk};
use crate::dice::{Expression, RollName};
use crate::fight;
use crate::fight::figures::saved;
use crate::fight::sheet::field::{Bonus, Clip, Field, Flag, Int, Judged, Maybe, Name, OneOf, Pair, Ranges, Rating};
use crate::fight::sheet::{self, Item, Items, LoneRow, Rows, SkillList, SkillMap, SkillName, Skills, fields};
use crate::fight::{Armory, EntryKind, Offers};
use crate::text::{Arg, Msg, Word, msg, words};

words!(Attribute {
    Agility = "agility",
    Intellect = "intellect",
    Perception = "perception",
    Presence = "presence",
    Strength = "strength",
    Tenacity = "tenacity",
});
words!(Stat {
    Agility = "agility",
    Intellect = "intellect",
    Perception = "perception",
    Presence = "presence",
    Strength = "strength",
    Tenacity = "tenacity",
    Actions = "actions",
    Reflex = "reflex",
    MeleeArmor = "melee_armor",
    RangedArmor = "ranged_armor",
});
words!(Condition { Fumbled = "fumbled", Surprised = "surprised" });
words!(Kind { Melee = "melee", Ranged = "ranged", Unarmed = "unarmed" });

impl From<Attribute> for Stat {
    fn from(attribute: Attribute) -> Self {
        match attribute {
            Attribute::Agility => Self::Agility,
            Attribute::Intellect => Self::Intellect,
            Attribute::Perception => Self::Perception,
            Attribute::Presence => Self::Presence,
            Attribute::Strength => Self::Strength,
            Attribute::Tenacity => Self::Tenacity,
        }
    }
}

pub const FIGHTING: &str = "fighting";
pub const ARMED_FIGHTING: &str = "armed fighting";
pub const DODGE: &str = "dodge";
pub const MARKSMAN: &str = "marksman";

pub struct Known;

impl SkillList for Known {
    fn known() -> Vec<&'static str> {
        vec![FIGHTING, ARMED_FIGHTING, DODGE, MARKSMAN]
    }
}

fields! {
    pub struct Sheet {
        agility: Rating = 5,
        intellect: Rating = 5,
        perception: Rating = 5,
        presence: Rating = 5,
        strength: Rating = 5,
        tenacity: Rating = 5,
        vitality: Maybe<Int<1, 999>> = None,
        reflex: Maybe<Rating> = None,
        actions: Int<1, 3> = 1,
        drama: Rating = 0,
        /// Meters a turn.
        r#move: Int<0, 9999> = 10,
        /// Dice against melee and against ranged attacks.
        armor: Pair = (0, 0),
        natural_weapons: Flag = false,
        skills: SkillMap<Known> = Skills::default(),
        weapons: Items<Weapon> = Vec::new(),
    }
}

impl Sheet {
    /// The size of the track follows the sheet, whatever effects do.
    pub fn vitality(&self) -> i32 {
        self.vitality.unwrap_or((self.strength + self.tenacity) / 2 + 5)
    }

    /// A Reflex that is written does not follow the attributes.
    fn reflex_by(&self, rating: &dyn Fn(Stat) -> i32) -> i32 {
        self.reflex.unwrap_or_else(|| (rating(Stat::Agility) + rating(Stat::Intellect) + rating(Stat::Perception)) / 3)
    }
}

impl Combatant {
    /// A change to Reflex moves the score at once.
    pub fn follow_reflex(&mut self) {
        let gain = self.rating(Stat::Reflex) - self.natural(Stat::Reflex);
        let moved = gain.saturating_sub(std::mem::replace(&mut self.state.reflex_gain, gain));
        self.in_turn.score = self.in_turn.score.map(|score| score.saturating_add(moved));
    }
}

impl sheet::Sheet<Framewerk> for Sheet {
    const ARMORY: Option<Armory<Framewerk>> = Some(|tables| &tables.weapons);
    const ROLLS: &[RollName] = &[
        super::ARMOR,
        RollName::ATTACK,
        super::BULLETS,
        RollName::DAMAGE,
        RollName::DEFENSE,
        RollName::INIT,
        super::OPPOSED,
        RollName::TEST,
    ];
    const QUICK_FIELDS: &[&str] =
        &[Weapon::KEYS.kind, Weapon::KEYS.damage, Self::KEYS.vitality, Self::KEYS.armor, Self::KEYS.skills];

    const CHARACTER_FIELDS: &[&str] = {
        let key = Self::KEYS;
        &[
            key.agility,
            key.intellect,
            key.perception,
            key.presence,
            key.strength,
            key.tenacity,
            key.vitality,
            key.actions,
            key.drama,
            key.armor,
            key.skills,
        ]
    };
    const PAIRS: &[(&str, [Stat; 2])] = &[(Self::KEYS.armor, [Stat::MeleeArmor, Stat::RangedArmor])];

    fn limits(stat: Stat) -> (i32, i32) {
        if stat == Stat::Actions { (1, 3) } else { (0, 999) }
    }

    fn derived(&self, stat: Stat, rating: &dyn Fn(Stat) -> i32) -> i32 {
        if stat == Stat::Reflex { self.reflex_by(rating) } else { self.base(stat) }
    }

    fn base(&self, stat: Stat) -> i32 {
        match stat {
            Stat::Agility => self.agility,
            Stat::Intellect => self.intellect,
            Stat::Perception => self.perception,
            Stat::Presence => self.presence,
            Stat::Strength => self.strength,
            Stat::Tenacity => self.tenacity,
            Stat::Actions => self.actions,
            Stat::Reflex => self.reflex_by(&|attribute| self.base(attribute)),
            Stat::MeleeArmor => self.armor.0,
            Stat::RangedArmor => self.armor.1,
        }
    }

    fn weapons(&self) -> &Vec<Weapon> {
        &self.weapons
    }

    fn weapons_mut(&mut self) -> &mut Vec<Weapon> {
        &mut self.weapons
    }

    fn skills(&self) -> Option<&Skills> {
        Some(&self.skills)
    }

    fn known_skills() -> Vec<&'static str> {
        Known::known()
    }

    /// What follows from the attributes is shown until it is typed over.
    fn fit(&self, _: &Tables, offers: &mut Offers) {
        if self.vitality.is_none() {
            offers.preset(Self::KEYS.vitality, self.vitality());
        }
        if self.reflex.is_none() {
            offers.preset(Self::KEYS.reflex, self.base(Stat::Reflex));
        }
        offers.label(Weapon::KEYS.damage, msg!("fw-extra-dice"));
    }
}

fields! {
    pub struct Weapon needs name, kind {
        name: Name = String::new(),
        kind: OneOf<Kind> = Kind::Melee,
        /// Extra dice.
        damage: Bonus = 0,
        skill: Maybe<SkillName<Known>> = None,
        clip: Clip = None,
        automatic: Flag = false,
        bullets: Maybe<Bullets> = None,
        ranges: Maybe<Ranges> = None,
    }
}

fields! {
    pub struct Tables {
        ruleset: Judged = (),
        weapons: Rows<Weapon> = Vec::new(),
    }
}

impl sheet::Tables for Tables {
    fn overrule(&mut self, own: Self) -> Result<(), Msg> {
        Item::merge(&mut self.weapons, own.weapons);
        Ok(())
    }

    fn rows(&self) -> Vec<LoneRow<Self>> {
        LoneRow::each(EntryKind::Weapon, &self.weapons, |alone: &mut Self| &mut alone.weapons).collect()
    }
}

/// Dice such as `"1D6"`. A bare number counts d10, as everywhere else on this sheet.
pub struct Bullets;

impl Field for Bullets {
    type Value = Expression;

    fn parse(text: &str) -> Result<Expression, Msg> {
        let dice = Expression::parse(text)?;
        if dice.dice == 0 { Expression::parse(&format!("{text}D10")) } else { Ok(dice) }
    }

    fn show(dice: &Expression) -> String {
        dice.to_string()
    }
}

impl Weapon {
    pub fn skill(&self) -> &str {
        self.skill.as_deref().unwrap_or(match self.kind {
            Kind::Unarmed => FIGHTING,
            Kind::Melee => ARMED_FIGHTING,
            Kind::Ranged => MARKSMAN,
        })
    }
}

impl Item for Weapon {
    fn name(&self) -> &str {
        &self.name
    }
}

impl fight::Weapon for Weapon {
    fn improvised() -> Self {
        Self { name: "Weapon".into(), kind: Kind::Ranged, damage: 1, ..Self::default() }
    }

    fn unarmed() -> Option<&'static Self> {
        static UNARMED: LazyLock<Weapon> =
            LazyLock::new(|| Weapon { name: "Unarmed".into(), kind: Kind::Unarmed, ..Weapon::default() });
        Some(&UNARMED)
    }

    fn clip(&self) -> Option<i32> {
        self.clip
    }

    fn is_gun(&self) -> bool {
        self.kind == Kind::Ranged || self.clip.is_some()
    }

    fn needs_skill(&self) -> Option<&str> {
        Some(self.skill())
    }

    fn summary(&self) -> Msg {
        msg!("fw-weapon", dice = Arg::signed(self.damage), kind = self.kind.word(), automatic = self.automatic)
    }
}

saved! {
    pub struct State {
        damage: i32,
        drama_spent: i32,
        /// Actions still to be lost to a fumble.
        owed: i32,
        /// What effects add to Reflex, as far as the score has taken it in.
        reflex_gain: i32,
        turn: Turn,
    }
}

saved! {
    pub struct Turn {
        declared: Option<i32>,
        /// Actions paid for a fumble as the turn began.
        lost: i32,
        /// They have attacked, reloaded or made a test in a phase of theirs.
        acted: bool,
        /// They act in no later pass.
        last_pass: Option<i32>,
    }
}
