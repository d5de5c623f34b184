//! What a character carries besides weapons, and the tables' rows that say what it does.

use super::{Ammo, Damage, DamageCode, Sight, Tables};
use crate::fight::Changes;
use crate::fight::figures::Figures;
use crate::fight::sheet::field::{Flag, Int, Maybe, Name, OneOf, Rating};
use crate::fight::sheet::{Item, Listed, fields, names_of};
use crate::rules::sr4::{Combatant, Sr4};
use crate::text::{Msg, find_word, match_word, msg, refuse, words};

const MEDKIT: &str = "Medkit";

words!(
    /// What a drug's minutes are multiplied by.
    Times { One = "one", Die = "die", Rating = "rating" }
);
words!(ToxinDamage { Stun = "stun", Physical = "physical", Nothing = "nothing" });

fields! {
    pub struct Gear needs name {
        name: Name = String::new(),
        rating: Maybe<Rating> = None,
        /// Left out, it never runs out.
        count: Maybe<Int<0, 9999>> = None,
        /// With these three left out, it is whatever the tables have under its name.
        drug: Maybe<Listed<Drug>> = None,
        toxin: Maybe<Listed<Toxin>> = None,
        grenade: Maybe<Listed<Grenade>> = None,
        /// It is spare rounds of this kind, for any gun or for those of one `class`.
        ammo: Maybe<Name> = None,
        class: Maybe<Name> = None,
    }
}

fields! {
    /// Patches too.
    pub struct Drug needs name {
        name: Name = String::new(),
        /// With no time at all, it lasts until it is cleared.
        minutes: Int<0, 9999> = 0,
        times: OneOf<Times> = Times::One,
        /// It lasts this many hours less Body, and at least one.
        hours_less_body: Maybe<Int<1, 999>> = None,
        changes: Changes<Sr4> = Changes::default(),
        per_rating: Changes<Sr4> = Changes::default(),
        crash_damage: Maybe<Damage> = None,
        /// The name of an effect that follows it, for as long again.
        crash: Maybe<Name> = None,
        crash_changes: Changes<Sr4> = Changes::default(),
        /// It is one try at stabilizing, and no effect.
        stabilizes: Flag = false,
    }
}

fields! {
    pub struct Toxin needs name {
        name: Name = String::new(),
        /// Turns after this one until it strikes.
        speed: Rating = 0,
        /// Left out, it is the rating of the dose.
        power: Maybe<Rating> = None,
        damage: OneOf<ToxinDamage> = ToxinDamage::Stun,
        disorients: Flag = false,
        nauseates: Flag = false,
        /// How long those two last.
        minutes: Int<1, 9999> = 10,
    }
}

fields! {
    pub struct Grenade needs name {
        name: Name = String::new(),
        code: DamageCode = DamageCode::default(),
        /// DV lost for each meter.
        falloff: Int<0, 99> = 0,
        /// It does nothing past so many meters.
        radius: Maybe<Int<0, 9999>> = None,
        /// The name of a place of that radius, which it leaves for so many turns.
        cloud: Maybe<Name> = None,
        turns: Int<1, 9999> = 4,
        sight: OneOf<Sight> = Sight::Clear,
        /// Its cloud is of whatever toxin the throw names.
        gas: Flag = false,
    }
}

impl Item for Gear {
    fn label(&self) -> Msg {
        Msg::term(&self.name)
    }
    fn name(&self) -> &str {
        &self.name
    }
}

impl Item for Drug {
    fn check(&self) -> Result<(), Msg> {
        let Self { minutes, times, hours_less_body, .. } = *self;
        if *self == (Self { name: self.name.clone(), minutes, times, hours_less_body, ..Self::default() }) {
            refuse!("sr4-idle-drug", name = &self.name);
        }
        Ok(())
    }
    fn name(&self) -> &str {
        &self.name
    }
}

impl Item for Toxin {
    fn name(&self) -> &str {
        &self.name
    }
}

/// Their fields were bounded as they were read.
impl Figures for Grenade {}
impl Figures for Toxin {}

impl Item for Grenade {
    fn check(&self) -> Result<(), Msg> {
        if self.code == DamageCode::default() && self.cloud.is_none() {
            refuse!("ron-missing-field", field = Self::KEYS.code);
        }
        Ok(())
    }

    fn name(&self) -> &str {
        &self.name
    }
}

impl Gear {
    /// An item of the tables that no sheet lists.
    pub fn unlisted(name: &str, tables: &Tables) -> Self {
        let listed =
            [names_of(&tables.drugs), names_of(&tables.toxins), names_of(&tables.grenades), vec![MEDKIT]].concat();
        let row = find_word(name, &listed).map_or("", |place| listed[place]);
        Self {
            name: name.into(),
            drug: Listed::find(&tables.drugs, row),
            toxin: Listed::find(&tables.toxins, row),
            grenade: Listed::find(&tables.grenades, row),
            ..Self::default()
        }
    }

    pub fn complete(&mut self, tables: &Tables) -> Result<(), Msg> {
        if let Some(ammo) = &mut self.ammo {
            *ammo = listed_as(ammo, &Ammo::names(&tables.ammo))?;
            return self
                .class
                .iter_mut()
                .try_for_each(|class| listed_as(class, &names_of(&tables.classes)).map(|name| *class = name));
        }
        if self.class.is_some() {
            refuse!("sr4-class-needs-ammo", item = &self.name);
        }
        if self.drug.is_none() && self.toxin.is_none() && self.grenade.is_none() {
            *self = Self { rating: self.rating, count: self.count, ..Self::unlisted(&self.name, tables) };
        }
        self.drug.iter_mut().try_for_each(|drug| drug.complete(&tables.drugs))?;
        self.toxin.iter_mut().try_for_each(|toxin| toxin.complete(&tables.toxins))?;
        self.grenade.iter_mut().try_for_each(|grenade| grenade.complete(&tables.grenades))
    }

    pub fn abridge(&mut self, tables: &Tables) {
        if *self == (Self { rating: self.rating, count: self.count, ..Self::unlisted(&self.name, tables) }) {
            (self.drug, self.toxin, self.grenade) = (None, None, None);
        }
    }
}

fn listed_as(name: &str, listed: &[&str]) -> Result<String, Msg> {
    match_word(name, listed).map(|place| listed[place].into())
}

impl Combatant {
    /// None if it is not counted.
    pub fn left_of(&self, gear: &Gear) -> Option<i32> {
        Some(gear.count?.saturating_sub(*self.state.spent.get(&gear.name).unwrap_or(&0)).max(0))
    }

    /// Uses up one, if they are counted.
    pub fn spend(&mut self, gear: &Gear) -> Result<(), Msg> {
        match self.left_of(gear) {
            Some(0) => {
                refuse!("sr4-none-left", who = self.person(), tag = self.id.to_string(), item = Msg::term(&gear.name))
            }
            Some(_) => *self.state.spent.entry(gear.name.clone()).or_default() += 1,
            None => {}
        }
        Ok(())
    }

    /// The rating of their own, or 0.
    pub fn medkit(&self) -> i32 {
        let kits = self.sheet.gear.iter().filter(|gear| find_word(&gear.name, &[MEDKIT]).is_some());
        kits.filter_map(|kit| kit.rating).fold(0, i32::max)
    }

    /// "Stim patch 4, 2 left".
    pub fn describe_gear(&self, gear: &Gear) -> Msg {
        let title = Msg::row([Msg::term(&gear.name)].into_iter().chain(gear.rating.map(Msg::text)));
        self.left_of(gear)
            .map_or(title.clone(), |left| msg!("aside", main = title, aside = msg!("rounds-left", left = left)))
    }
}
