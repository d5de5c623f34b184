//! What vehicles and barriers have on their sheets.

use super::skills::{AIRCRAFT, GROUND_CRAFT, WATERCRAFT};
use super::{Kind, Plane, Sheet};
use crate::fight::Offers;
use crate::fight::sheet::Fields;
use crate::text::{Msg, msg, refuse, words};

words!(Craft { Ground = "ground", Air = "air", Water = "water" });
words!(Terrain { Open = "open", Light = "light", Restricted = "restricted", Tight = "tight" });
words!(Gap { Short = "short", Medium = "medium", Long = "long" } usually Medium);
words!(Material {
    Glass = "glass",
    Door = "door",
    Furniture = "furniture",
    Hardwood = "hardwood",
    Security = "security",
    Brick = "brick",
    Concrete = "concrete",
    Reinforced = "reinforced",
});

impl Craft {
    pub fn skill(self) -> &'static str {
        match self {
            Self::Ground => GROUND_CRAFT,
            Self::Air => AIRCRAFT,
            Self::Water => WATERCRAFT,
        }
    }
}

impl Terrain {
    /// What it adds to the hits that a driver needs.
    pub fn hits(self) -> i32 {
        self as i32
    }
}

impl Gap {
    pub fn meters(self) -> i32 {
        match self {
            Self::Short => 5,
            Self::Medium => 50,
            Self::Long => 150,
        }
    }

    pub fn closer(self) -> Self {
        if self == Self::Long { Self::Medium } else { Self::Short }
    }

    pub fn farther(self) -> Self {
        if self == Self::Short { Self::Medium } else { Self::Long }
    }
}

impl Material {
    fn armor_and_structure(self) -> (i32, i32) {
        match self {
            Self::Glass => (1, 1),
            Self::Door => (2, 3),
            Self::Furniture => (4, 5),
            Self::Hardwood => (6, 7),
            Self::Security => (8, 9),
            Self::Brick => (12, 11),
            Self::Concrete => (16, 13),
            Self::Reinforced => (24, 15),
        }
    }
}

impl Sheet {
    pub fn is_vehicle(&self) -> bool {
        self.kind == Kind::Vehicle
    }

    pub fn is_barrier(&self) -> bool {
        self.kind == Kind::Barrier
    }

    pub fn is_ward(&self) -> bool {
        self.is_barrier() && self.ward > 0
    }

    /// Stun does nothing to it, nor does a mana spell.
    pub fn is_lifeless(&self) -> bool {
        self.traits().is_machine && !self.is_ward()
    }

    /// What its material or its Force makes of a blank sheet.
    pub(super) fn as_built(&self) -> Option<Self> {
        let of_a_ward = (self.ward > 0).then_some((self.ward, self.ward));
        let (armor, structure) = of_a_ward.or(self.material.map(Material::armor_and_structure))?;
        let plane = if self.ward > 0 { Plane::Astral } else { Plane::Physical };
        Some(Self { kind: Kind::Barrier, armor: (armor, armor), structure, plane, ..Self::default() })
    }

    /// A new material or Force changes all that follows from it, but for what is `given` along with it.
    pub(super) fn build(&mut self, given: &[&str]) -> Result<(), Msg> {
        let key = Self::KEYS;
        if self.ward > 0 && self.material.is_some() {
            refuse!("sr4-ward-or-material");
        }
        if let Some(built) = self.as_built().filter(|_| given.contains(&key.material) || given.contains(&key.ward)) {
            for field in [key.kind, key.armor, key.structure, key.plane].iter().filter(|field| !given.contains(field)) {
                self.copy(field, &built);
            }
        }
        let blank = Self::default();
        let is_set = |field: &&str| given.contains(field) && self.get(field) != blank.get(field);
        let stray = |fields: &[&'static str]| fields.iter().copied().find(is_set).map(Msg::spelled);
        if let Some(field) = stray(&Self::OF_BARRIERS).filter(|_| !self.is_barrier()) {
            refuse!("sr4-only-barriers", field = field);
        }
        if let Some(field) = stray(&Self::OF_VEHICLES).filter(|_| !self.can_be_driven()) {
            refuse!("sr4-only-vehicles", field = field);
        }
        Ok(())
    }

    const OF_BARRIERS: [&str; 3] = [Self::KEYS.material, Self::KEYS.ward, Self::KEYS.structure];
    const OF_VEHICLES: [&str; 4] = [Self::KEYS.speed, Self::KEYS.top_speed, Self::KEYS.craft, Self::KEYS.open];

    pub fn can_be_driven(&self) -> bool {
        matches!(self.kind, Kind::Vehicle | Kind::Drone)
    }

    pub(super) fn speeding(&self) -> Option<Msg> {
        let most = self.top_speed.filter(|most| self.speed > *most)?;
        Some(msg!("sr4-past-top-speed", speed = self.speed, most = most))
    }

    pub(super) fn fit_things(&self, offers: &mut Offers) {
        let key = Self::KEYS;
        let is_a_barrier = self.is_barrier() || self.as_built().is_some();
        offers.hide_unless(self.can_be_driven(), &Self::OF_VEHICLES);
        offers.hide_unless(is_a_barrier || *self == Self::default(), &Self::OF_BARRIERS);
        offers.hide_unless(is_a_barrier, &[key.structure]);
        if is_a_barrier {
            offers.make_usual(&Self::OF_BARRIERS);
        }
        if self.is_vehicle() {
            offers.make_usual(&[key.body, key.handling, key.speed, key.open]);
            offers.hide(&[key.pilot]);
        }
    }
}
