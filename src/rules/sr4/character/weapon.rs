//! Weapons as the sheet lists them.

use std::sync::LazyLock;

use super::{Ammo, Class, DamageCode, Ranges, Strength, Tables, Toxin, skills};
use crate::command::Kind;
use crate::fight;
use crate::fight::sheet::field::{Bonus, Clip, Field, Flag, Int, Maybe, Name, Rating};
use crate::fight::sheet::{Fields, Item, Listed, SkillName, fields, row_named};
use crate::text::{Arg, Msg, Word, msg, refuse, typed, words};

const SHOTGUN: &str = "shotgun";
/// Of a shotgun that is loaded with flechette.
const SHOT_RANGES: [i32; 4] = [10, 25, 40, 60];

fields! {
    pub struct Weapon needs name {
        name: Name = String::new(),
        skill: Maybe<SkillName<skills::Known>> = None,
        damage: Maybe<DamageCode> = None,
        /// It fills in whatever figures are not given.
        class: Maybe<Listed<Class>> = None,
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
        reach: Maybe<Bonus> = None,
        ranges: Maybe<Ranges> = None,
        recoil_comp: Rating = 0,
        heavy: Maybe<Flag> = None,
        toxin: Maybe<Listed<Toxin>> = None,
        /// Its Force as a weapon focus.
        focus: Rating = 0,
        /// What a file wrote with its default, such as `bonus: 0`, until that is laid over the table's weapon.
        cleared: Cleared = Vec::new(),
    }
}

impl Weapon {
    pub fn complete(&mut self, tables: &Tables) -> Result<(), Msg> {
        self.take_listed(&tables.weapons)?;
        self.ammo.complete(&tables.ammo)?;
        self.toxin.iter_mut().try_for_each(|toxin| toxin.complete(&tables.toxins))?;
        if let Some(Toxin { name, power: None, .. }) = self.toxin.as_ref().and_then(Listed::row) {
            refuse!("sr4-needs-power", item = Msg::term(name));
        }
        let Some(class @ Listed::Named(_)) = &mut self.class else { return Ok(()) };
        class.complete(&tables.classes)?;
        *self = std::mem::take(self).filled_in();
        self.check()
    }

    /// Whether it says enough to owe nothing to the table's weapon of its name.
    fn stands_alone(&self) -> bool {
        self.class.is_some() || self.damage.is_some() && (self.skill.is_some() || self.pool.is_some())
    }

    /// Takes from the table's weapon of that name whatever it does not give itself.
    fn take_listed(&mut self, table: &[Self]) -> Result<(), Msg> {
        let cleared = std::mem::take(&mut self.cleared);
        if self.stands_alone() {
            return Ok(());
        }
        if let Some(mut whole) = row_named(table, &self.name).cloned() {
            self.lay_over(&mut whole);
            cleared.iter().for_each(|field| whole.copy(field, self));
            *self = whole;
        }
        self.check()
    }

    /// With the figures of its class, where it gives none.
    pub fn filled_in(self) -> Self {
        let Some(Class { skill, damage, modes, clip, reach, heavy, .. }) =
            self.class.as_ref().and_then(Listed::row).cloned()
        else {
            return self;
        };
        let mut whole = Self { skill, damage: Some(damage), modes, clip, reach, heavy, ..Self::default() };
        self.lay_over(&mut whole);
        whole
    }

    pub fn abridge(&mut self, tables: &Tables) {
        self.ammo.abridge(&tables.ammo);
        self.toxin.iter_mut().for_each(|toxin| toxin.abridge(&tables.toxins));
        let mut short = self.clone();
        short.class.iter_mut().for_each(|class| class.abridge(&tables.classes));
        let mut was = self.clone();
        let mut again = short.clone();
        if was.complete(tables).and(again.complete(tables)).is_ok() && again == was {
            *self = short;
        }
    }

    /// Drops its class, and the figures that it has from that.
    pub fn shed_class(&mut self) {
        let Some(Listed::Row(class)) = self.class.take() else { return };
        self.skill.take_if(|skill| class.skill.as_ref() == Some(skill));
        self.damage.take_if(|damage| class.damage == *damage);
        self.clip.take_if(|clip| class.clip == Some(*clip));
        self.reach.take_if(|reach| class.reach == Some(*reach));
        self.heavy.take_if(|heavy| class.heavy == Some(*heavy));
        if self.modes == class.modes {
            self.modes.clear();
        }
    }

    pub fn damage(&self) -> DamageCode {
        self.damage.unwrap_or_default()
    }

    pub fn reach(&self) -> i32 {
        self.reach.unwrap_or(0)
    }

    pub fn ranges(&self) -> Option<Ranges> {
        let is_shot = self.is_shotgun() && self.fires_flechette();
        self.ranges.or(is_shot.then_some(Ranges::Meters(SHOT_RANGES))).or_else(|| self.class.as_ref()?.row()?.ranges)
    }

    /// For one that has none of its own.
    pub fn ranges_by_skill(&self) -> Ranges {
        match self.skill() {
            skills::PISTOLS => Ranges::Meters([5, 20, 40, 60]),
            skills::AUTOMATICS => Ranges::Meters([10, 40, 80, 150]),
            skills::ARCHERY => Ranges::TimesStrength([1, 10, 30, 60]),
            skills::THROWING => Ranges::TimesStrength([1, 2, 3, 5]),
            _ => Ranges::Meters([50, 150, 350, 550]),
        }
    }

    pub fn fires_flechette(&self) -> bool {
        self.damage().flechette || matches!(&self.ammo, Ammo::Special(rounds) if rounds.flechette)
    }

    pub fn is_shotgun(&self) -> bool {
        self.class.as_ref().is_some_and(|class| class.name() == SHOTGUN)
    }

    pub fn doubles_recoil(&self) -> bool {
        self.heavy.unwrap_or(self.is_shotgun())
    }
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

    /// What it fires goes through a barrier and leaves only a hole.
    pub fn fires_bullets(&self) -> bool {
        let is_a_launcher = self.class.as_ref().is_some_and(|class| class.name().ends_with("launcher"));
        !self.is_melee() && ![skills::ARCHERY, skills::THROWING].contains(&self.skill()) && !is_a_launcher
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

    fn admit(self, written: &[&'static str]) -> Result<Self, Msg> {
        if self.stands_alone() {
            return self.check().map(|()| self);
        }
        // With both of its own, no table could mend it.
        if self.damage.is_some() && self.clip.is_some() {
            self.check()?;
        }
        let blank = Self::default();
        let cleared = written.iter().copied().filter(|field| self.get(field) == blank.get(field)).collect();
        Ok(Self { cleared, ..self })
    }

    fn check(&self) -> Result<(), Msg> {
        if let Some(Listed::Named(_)) = self.class {
            return Ok(());
        }
        if self.damage.is_none() {
            refuse!("sr4-needs-damage", name = &self.name);
        }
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
        let damage = Some(DamageCode { value: 5, ..DamageCode::default() });
        Self { name: "Gun".into(), skill: Some("pistols".into()), damage, modes: vec![Selector::Sa], ..Self::default() }
    }

    fn unarmed() -> Option<&'static Self> {
        static UNARMED: LazyLock<Weapon> = LazyLock::new(|| Weapon {
            name: "Unarmed".into(),
            skill: Some(skills::UNARMED.into()),
            damage: Some(DamageCode { strength: Strength::Half, stun: true, ..DamageCode::default() }),
            ..Weapon::default()
        });
        Some(&UNARMED)
    }

    fn is_described_by(given: &[&str]) -> bool {
        let key = Self::KEYS;
        let has = |field| given.contains(&field);
        has(key.class) || has(key.damage) && (has(key.skill) || has(key.pool))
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
        let toxin = self.toxin.as_ref().map(|toxin| Msg::term(toxin.name()));
        Msg::row([self.damage().title()].into_iter().chain(self.modes_title()).chain(ammo).chain(toxin))
    }
}

/// Names of fields, which no file and no command gives.
pub struct Cleared;

impl Field for Cleared {
    type Value = Vec<&'static str>;
    const KIND: Option<Kind> = None;

    fn parse(text: &str) -> Result<Self::Value, Msg> {
        Err(msg!("not-plain", text = Arg::quoted(text)))
    }

    fn show(fields: &Self::Value) -> String {
        fields.join(", ")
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
