//! The character sheet and weapons.

use std::sync::LazyLock;

use super::BlackStars;
use super::cards::CareerMoves;
use super::ratings::{Move, Stat};
use crate::dice::RollName;
use crate::fight::figures::saved;
use crate::fight::sheet::field::{Bonus, Flag, Int, Judged, Maybe, Name, OneOf, Rating};
use crate::fight::sheet::{self, Item, Items, LoneRow, Rows, fields};
use crate::fight::{self, Armory, EntryKind, Side};
use crate::text::{Arg, Msg, Word, words};

words!(Class { Light = "light", Heavy = "heavy", Special = "special" });

fields! {
    pub struct Sheet {
        fit: Bonus = 0,
        sharp: Bonus = 0,
        steady: Bonus = 0,
        armor: Rating = 0,
        threshold: Int<1, 99> = 3,
        dangerous: Flag = false,
        moves: CareerMoves = Vec::new(),
        weapons: Items<Weapon> = Vec::new(),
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

impl sheet::Sheet<BlackStars> for Sheet {
    const ARMORY: Option<Armory<BlackStars>> = Some(|tables| &tables.weapons);
    const ROLLS: &[RollName] = &[RollName::DAMAGE, super::HARM, RollName::TEST];
    const QUICK_FIELDS: &[&str] = &[Weapon::KEYS.class, Self::KEYS.threshold, Self::KEYS.armor, Self::KEYS.dangerous];

    const CHARACTER_FIELDS: &[&str] =
        &[Self::KEYS.fit, Self::KEYS.sharp, Self::KEYS.steady, Self::KEYS.armor, Self::KEYS.moves];

    fn idle_fields(side: Side) -> &'static [&'static str] {
        match side {
            Side::Players => &[Self::KEYS.threshold, Self::KEYS.dangerous],
            Side::Foes | Side::Allies => &[Self::KEYS.fit, Self::KEYS.sharp, Self::KEYS.steady, Self::KEYS.moves],
        }
    }

    fn limits(stat: Stat) -> (i32, i32) {
        match stat {
            Stat::Fit | Stat::Sharp | Stat::Steady => (-999, 999),
            Stat::Armor => (0, 999),
            Stat::Threshold => (1, 999),
        }
    }

    fn base(&self, stat: Stat) -> i32 {
        match stat {
            Stat::Fit => self.fit,
            Stat::Sharp => self.sharp,
            Stat::Steady => self.steady,
            Stat::Armor => self.armor,
            Stat::Threshold => self.threshold,
        }
    }

    fn weapons(&self) -> &Vec<Weapon> {
        &self.weapons
    }

    fn weapons_mut(&mut self) -> &mut Vec<Weapon> {
        &mut self.weapons
    }

    /// Moves stand for skills, so that an effect can help one of them.
    fn known_skills() -> Vec<&'static str> {
        Move::WORDS.to_vec()
    }
}

fields! {
    pub struct Weapon needs name, class {
        name: Name = String::new(),
        class: OneOf<Class> = Class::Light,
        dice: Maybe<Int<1, 99>> = None,
        bonus: Bonus = 0,
    }
}

impl Weapon {
    pub fn dice(&self) -> i32 {
        self.dice.unwrap_or(match self.class {
            Class::Light => 1,
            Class::Heavy => 2,
            Class::Special => 3,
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
        Self { name: "Weapon".into(), ..Self::default() }
    }

    fn unarmed() -> Option<&'static Self> {
        static UNARMED: LazyLock<Weapon> = LazyLock::new(|| Weapon { name: "Unarmed".into(), ..Weapon::default() });
        Some(&UNARMED)
    }

    fn summary(&self) -> Msg {
        let class = Msg::new(format!("bs-class-{}", self.class.word()));
        let bonus = (self.bonus != 0).then(|| Msg::text(Arg::signed(self.bonus)));
        Msg::row([class, Msg::text(format!("{}d6", self.dice()))].into_iter().chain(bonus))
    }
}

saved! {
    /// Wounded moves and conditions are effects, so little else is left.
    pub struct State {
        dying: bool,
    }
}
