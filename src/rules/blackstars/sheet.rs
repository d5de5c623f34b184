//! The character sheet and weapons.

use std::sync::LazyLock;

use crate::fight::field::{Bonus, Flag, Int, Items, Maybe, Name, OneOf, Rating};
use crate::fight::{self, Item, fields, saved};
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
        weapons: Items<Weapon> = Vec::new(),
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
        self.dice.unwrap_or(self.class as i32 + 1)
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
