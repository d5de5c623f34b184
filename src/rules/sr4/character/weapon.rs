//! Weapons as the sheet lists them.

use std::sync::LazyLock;

use super::{Ammo, DamageCode, Strength, skills};
use crate::fight;
use crate::fight::sheet::field::{Bonus, Clip, Field, Flag, Int, Maybe, Name, Rating};
use crate::fight::sheet::{Item, SkillName, fields};
use crate::text::{Arg, Msg, Word, msg, typed, words};

fields! {
    pub struct Weapon needs name, damage {
        name: Name = String::new(),
        skill: Maybe<SkillName<skills::Known>> = None,
        damage: DamageCode = DamageCode::default(),
        /// None for a melee weapon.
        modes: Modes = Vec::new(),
        clip: Clip = None,
        /// Rounds in the clip, if it is not full.
        loaded: Maybe<Int<0, 9999>> = None,
        ammo: Ammo = Ammo::Regular,
        /// Replaces Agility + skill.
        pool: Maybe<Int<0, 200>> = None,
        bonus: Bonus = 0,
        /// Its wielder's specialization covers it.
        specialty: Flag = false,
        reach: Bonus = 0,
        recoil_comp: Rating = 0,
        heavy: Flag = false,
    }
}

impl Weapon {
    pub fn is_melee(&self) -> bool {
        self.modes.is_empty()
    }

    /// The ways in which it can be fired, in the order of its `modes`.
    pub fn fire_modes(&self) -> impl Iterator<Item = FireMode> {
        let has_burst = self.modes.contains(&Selector::Bf);
        let modes = self.modes.iter().flat_map(move |selector| match selector {
            Selector::Ss => &[FireMode::Ss][..],
            Selector::Sa => &[FireMode::Sa],
            Selector::Bf => &[FireMode::Burst],
            Selector::Fa if has_burst => &[FireMode::Long, FireMode::Full],
            Selector::Fa => &[FireMode::Burst, FireMode::Long, FireMode::Full],
        });
        modes.copied()
    }

    /// "SA/BF". None for a melee weapon.
    pub fn modes_title(&self) -> Option<Msg> {
        (!self.is_melee()).then(|| Modes::wording(&self.modes))
    }

    pub fn lacks(&self, mode: FireMode) -> Msg {
        let modes = self.modes_title().unwrap_or(Msg::term("none"));
        msg!("sr4-no-such-mode", weapon = fight::Weapon::title(self), mode = mode.title(), modes = modes)
    }

    pub fn is_automatic(&self) -> bool {
        self.modes.contains(&Selector::Fa)
    }

    pub fn skill(&self) -> &str {
        self.skill.as_deref().unwrap_or_default()
    }
}

impl Item for Weapon {
    fn name(&self) -> &str {
        &self.name
    }

    fn check(&self) -> Result<(), Msg> {
        match self.loaded.filter(|loaded| Some(*loaded) > self.clip) {
            Some(loaded) => {
                Err(msg!("sr4-overloaded", weapon = self.label(), loaded = loaded, clip = self.clip.unwrap_or(0)))
            }
            None => Ok(()),
        }
    }
}

impl fight::Weapon for Weapon {
    fn improvised() -> Self {
        let damage = DamageCode { value: 5, ..DamageCode::default() };
        Self { name: "Gun".into(), skill: Some("pistols".into()), damage, modes: vec![Selector::Sa], ..Self::default() }
    }

    fn unarmed() -> Option<&'static Self> {
        static UNARMED: LazyLock<Weapon> = LazyLock::new(|| Weapon {
            name: "Unarmed".into(),
            skill: Some(skills::UNARMED.into()),
            damage: DamageCode { strength: Strength::Half, stun: true, ..DamageCode::default() },
            ..Weapon::default()
        });
        Some(&UNARMED)
    }

    fn needs_skill(&self) -> Option<&str> {
        self.pool.is_none().then(|| self.skill())
    }

    fn clip(&self) -> Option<i32> {
        self.clip
    }

    fn is_gun(&self) -> bool {
        !self.is_melee() || self.clip.is_some()
    }

    fn summary(&self) -> Msg {
        let ammo = (self.ammo != Ammo::Regular).then(|| Msg::term(self.ammo.name()));
        Msg::row([self.damage.title()].into_iter().chain(self.modes_title()).chain(ammo))
    }
}

words!(FireMode { Ss = "ss", Sa = "sa", Burst = "burst", Long = "long", Full = "full" });

impl FireMode {
    pub fn rounds(self) -> i32 {
        match self {
            Self::Ss | Self::Sa => 1,
            Self::Burst => 3,
            Self::Long => 6,
            Self::Full => 10,
        }
    }

    pub fn title(self) -> Msg {
        Msg::new(format!("sr4-mode-{}", self.word()))
    }
}

words!(Selector { Ss = "SS", Sa = "SA", Bf = "BF", Fa = "FA" });

/// `"SA/BF"`, or in French `"SA/TR"`.
pub struct Modes;

impl Field for Modes {
    type Value = Vec<Selector>;

    fn parse(text: &str) -> Result<Vec<Selector>, Msg> {
        let mut modes = Vec::new();
        for word in typed::code(text).split(['/', ',']).filter(|word| !word.is_empty()) {
            let mode = match word {
                "ss" | "cc" => Selector::Ss,
                "sa" => Selector::Sa,
                "bf" | "tr" => Selector::Bf,
                "fa" | "ta" => Selector::Fa,
                _ => return Err(msg!("sr4-bad-modes", text = Arg::quoted(text))),
            };
            if !modes.contains(&mode) {
                modes.push(mode);
            }
        }
        Ok(modes)
    }

    fn show(modes: &Vec<Selector>) -> String {
        modes.iter().map(|mode| mode.word()).collect::<Vec<_>>().join("/")
    }

    fn wording(modes: &Vec<Selector>) -> Msg {
        let modes = modes.iter().map(|mode| msg!("sr4-selector", mode = mode.word()));
        modes.reduce(|first, next| msg!("sr4-selectors", first = first, next = next)).unwrap_or(Msg::text(""))
    }
}
