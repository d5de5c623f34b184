//! The character sheet and the encounter's options.

use super::armor::Outfit;
use super::essence::Essence;
use super::kind::{Kind, Traits};
use super::{
    ByForce, Craft, DrainAttribute, Gear, MOST_FORCE, Material, Metatype, Movement, Plane, Power, Sight, Spell,
    SpiritType, Tables, Terrain, Weapon, programs, roll, skills,
};
use crate::command::verbs;
use crate::dice::{RollName, half};
use crate::fight::sheet::field::{Bonus, Flag, Int, Maybe, Name, OneOf, Pair, Rating};
use crate::fight::sheet::{self, Items, Listed, ListedItems, SkillList, SkillMap, Skills, Sort, fields, names_of};
use crate::fight::{Armory, Choice, EntryKind, MOST_SUGGESTED, Offers, Takes};
use crate::rules::sr4::Sr4;
use crate::text::{Msg, words};

/// Of karma, or of nuyen.
pub const MOST_SAVED: i32 = 999_999_999;

words!(WoundRule { FullRows = "full-rows", StartedRows = "started-rows" });
words!(Printing { Anniversary = "anniversary", First = "first", QuickStart = "quick-start" });
words!(Vision { Normal = "normal", LowLight = "low-light", Thermo = "thermo", Ultrasound = "ultrasound" });

words!(Stat {
    Body = "body",
    Agility = "agility",
    Reaction = "reaction",
    Strength = "strength",
    Charisma = "charisma",
    Intuition = "intuition",
    Logic = "logic",
    Willpower = "willpower",
    Edge = "edge",
    Magic = "magic",
    Passes = "passes",
    Initiative = "initiative",
    Ballistic = "ballistic",
    Impact = "impact",
    PainTolerance = "pain_tolerance",
    StunTolerance = "stun_tolerance",
    Pilot = "pilot",
    Sensor = "sensor",
    Handling = "handling",
    Response = "response",
    System = "system",
    Firewall = "firewall",
    Resonance = "resonance",
    Speed = "speed",
});

impl Stat {
    /// The physical and the mental attributes.
    pub const NATURAL: &[Self] = Self::ATTRIBUTES.split_at(8).0;
    /// Those of a drone, a commlink or a program.
    pub const OF_DEVICES: [Self; 7] = {
        use Stat::*;
        [Pilot, Sensor, Handling, Response, System, Firewall, Resonance]
    };
    pub const ATTRIBUTES: [Self; 10] = {
        use Stat::*;
        [Body, Agility, Reaction, Strength, Charisma, Intuition, Logic, Willpower, Edge, Magic]
    };
}

fields! {
    pub struct Options {
        /// Left out, this and `knockdown` follow the printing.
        wounds: Maybe<OneOf<WoundRule>> = None,
        printing: OneOf<Printing> = Printing::Anniversary,
        knockdown: Maybe<Flag> = None,
        sight: OneOf<Sight> = Sight::Clear,
        terrain: OneOf<Terrain> = Terrain::Open,
    }
}

impl Options {
    pub fn is_first_printing(&self) -> bool {
        self.printing == Printing::First
    }

    pub fn is_quick_start(&self) -> bool {
        self.printing == Printing::QuickStart
    }

    pub fn wound_rule(&self) -> WoundRule {
        self.wounds.unwrap_or(if self.is_quick_start() { WoundRule::StartedRows } else { WoundRule::FullRows })
    }

    pub fn knocks_down(&self) -> bool {
        self.knockdown.unwrap_or(!self.is_quick_start())
    }
}

fields! {
    pub struct Sheet {
        /// Filled boxes. Like `stun` and `edge_spent`, it moves from the sheet to the state when it is read.
        physical: Maybe<Int<0, 9999>> = None,
        stun: Maybe<Int<0, 9999>> = None,
        body: Rating = 3,
        agility: Rating = 3,
        reaction: Rating = 3,
        strength: Rating = 3,
        charisma: Rating = 3,
        intuition: Rating = 3,
        logic: Rating = 3,
        willpower: Rating = 3,
        edge: Rating = 0,
        edge_spent: Maybe<Rating> = None,
        magic: Rating = 0,
        passes: Int<1, 4> = 1,
        armor: Pair = (0, 0),
        /// Names of pieces, which become `armor` as the sheet is read.
        wears: Maybe<Outfit> = None,
        hardened: Flag = false,
        reach: Bonus = 0,
        initiative_bonus: Bonus = 0,
        soak_bonus: Bonus = 0,
        /// Dice on defense against what has a body, and on surprise.
        combat_sense: Rating = 0,
        extra_boxes: Bonus = 0,
        extra_stun_boxes: Bonus = 0,
        extra_overflow: Bonus = 0,
        /// Worn under the armor.
        hardened_armor: Rating = 0,
        karma: Int<0, MOST_SAVED> = 0,
        nuyen: Int<0, MOST_SAVED> = 0,
        essence: Essence = Essence::WHOLE,
        pain_tolerance: Rating = 0,
        low_pain_tolerance: Flag = false,
        ambidextrous: Flag = false,
        kind: OneOf<Kind> = Kind::Person,
        metatype: OneOf<Metatype> = Metatype::Human,
        /// Left out, it follows the metatype.
        movement: Maybe<Movement> = None,
        professional: Int<0, 6> = 0,
        vision: OneOf<Vision> = Vision::Normal,
        drain_attribute: OneOf<DrainAttribute> = DrainAttribute::Logic,
        skills: SkillMap<skills::Known> = Skills::default(),
        plane: OneOf<Plane> = Plane::Physical,
        /// They are on the astral plane too, as some critters always are.
        dual: Flag = false,
        spirit: Maybe<Listed<SpiritType>> = None,
        force: Int<0, MOST_FORCE> = 0,
        by_force: ByForce = Vec::new(),
        master: Maybe<Name> = None,
        services: Rating = 0,
        /// The spirit stays when its master dies or leaves.
        bound: Flag = false,
        powers: ListedItems<Power> = Vec::new(),
        pilot: Rating = 0,
        sensor: Rating = 0,
        handling: Bonus = 0,
        /// In meters a turn, as of now.
        speed: Int<0, 9999> = 0,
        top_speed: Maybe<Int<1, 9999>> = None,
        craft: OneOf<Craft> = Craft::Ground,
        /// It gives its riders no cover and no armor.
        open: Flag = false,
        material: Maybe<OneOf<Material>> = None,
        /// Its Force.
        ward: Rating = 0,
        structure: Int<1, 99> = 1,
        control_rig: Rating = 0,
        response: Rating = 0,
        system: Rating = 0,
        firewall: Rating = 0,
        resonance: Rating = 0,
        programs: SkillMap<programs::Known> = Skills::default(),
        /// Filled boxes, as `physical` is.
        matrix: Maybe<Int<0, 9999>> = None,
        weapons: Items<Weapon> = Vec::new(),
        spells: Items<Spell> = Vec::new(),
        gear: Items<Gear> = Vec::new(),
    }
}

/// The sizes of the tracks follow the sheet, whatever effects do.
impl Sheet {
    pub fn traits(&self) -> &'static Traits {
        self.kind.traits()
    }

    /// For a grunt, a program or a barrier, their one track.
    pub fn physical_boxes(&self) -> i32 {
        if self.is_program() {
            return self.matrix_boxes();
        }
        if self.is_barrier() {
            return self.structure;
        }
        let toughness = if self.kind == Kind::Grunt { self.body.max(self.willpower) } else { self.body };
        (8 + half(toughness) + self.extra_boxes).max(1)
    }

    pub fn stun_boxes(&self) -> i32 {
        (8 + half(self.willpower) + self.extra_stun_boxes).max(1)
    }

    /// Any more overflow is death.
    pub fn overflow_boxes(&self) -> i32 {
        (self.body + self.extra_overflow).max(0)
    }

    /// Of someone who is bleeding out.
    pub fn turns_a_box(&self) -> i32 {
        self.body.max(1)
    }

    fn written(&self, stat: Stat) -> i32 {
        match stat {
            Stat::Body => self.body,
            Stat::Agility => self.agility,
            Stat::Reaction => self.reaction,
            Stat::Strength => self.strength,
            Stat::Charisma => self.charisma,
            Stat::Intuition => self.intuition,
            Stat::Logic => self.logic,
            Stat::Willpower => self.willpower,
            Stat::Edge if self.traits().is_grunt => self.professional,
            Stat::Edge => self.edge,
            Stat::Magic => self.magic,
            Stat::Passes => self.passes,
            Stat::Initiative => self.initiative_bonus,
            Stat::StunTolerance => 0,
            Stat::Ballistic => self.armor.0,
            Stat::Impact => self.armor.1,
            Stat::PainTolerance => self.pain_tolerance,
            Stat::Pilot => self.pilot,
            Stat::Sensor => self.sensor,
            Stat::Handling => self.handling,
            Stat::Response => self.response,
            Stat::System => self.system,
            Stat::Firewall => self.firewall,
            Stat::Resonance => self.resonance,
            Stat::Speed => self.speed,
        }
    }
}

impl sheet::Sheet<Sr4> for Sheet {
    const ARMORY: Option<Armory<Sr4>> = Some(|tables| &tables.weapons);
    const ROLLS: &[RollName] = roll::TESTS;
    const QUICK_FIELDS: &[&str] = &[Weapon::KEYS.pool, Weapon::KEYS.damage, Self::KEYS.armor];

    const CHARACTER_FIELDS: &[&str] = {
        let key = Self::KEYS;
        &[
            key.body,
            key.agility,
            key.reaction,
            key.strength,
            key.charisma,
            key.intuition,
            key.logic,
            key.willpower,
            key.edge,
            key.magic,
            key.passes,
            key.armor,
            key.skills,
        ]
    };
    const PAIRS: &[(&str, [Stat; 2])] = &[(Self::KEYS.armor, [Stat::Ballistic, Stat::Impact])];

    fn parts(&self, stat: Stat) -> &'static [Stat] {
        if stat == Stat::Initiative { self.initiative_parts() } else { &[] }
    }

    fn heeds_effects_on(&self, stat: Stat) -> bool {
        !(self.is_away() && matches!(stat, Stat::Initiative | Stat::Passes))
    }

    fn limits(stat: Stat) -> (i32, i32) {
        match stat {
            Stat::Passes => (1, 4),
            Stat::Speed => (0, 9999),
            _ => (0, 999),
        }
    }

    fn derived(&self, stat: Stat, rating: &dyn Fn(Stat) -> i32) -> i32 {
        self.implied_rating(stat, rating).unwrap_or_else(|| self.base(stat))
    }

    fn base(&self, stat: Stat) -> i32 {
        self.implied_rating(stat, |other| self.written(other)).unwrap_or_else(|| self.written(stat))
    }

    fn weapons(&self) -> &Vec<Weapon> {
        &self.weapons
    }

    fn weapons_mut(&mut self) -> &mut Vec<Weapon> {
        &mut self.weapons
    }

    fn granted_weapons(&self) -> impl Iterator<Item = &Weapon> + Clone {
        self.powers().filter_map(Power::weapon)
    }

    fn doubts(&self) -> Vec<Msg> {
        let mut doubts = self.programs.slips(&programs::Known::known(), &[]);
        doubts.extend(self.skills.doubts(
            &Self::known_skills(),
            &self.weapons,
            !self.has_pilot() && !self.is_vehicle(),
        ));
        doubts.extend(self.speeding());
        doubts
    }

    /// In French, `force` is also Strength.
    fn field_meant(&self, field: &'static str, given: &[&str]) -> &'static str {
        let is_a_spirit = self.is_spirit() || self.spirit.is_some() || given.contains(&Self::KEYS.spirit);
        if field == Self::KEYS.force && !is_a_spirit && !self.follows_force() { Self::KEYS.strength } else { field }
    }

    fn follow(&mut self, given: &[&str], tables: &Tables) -> Result<(), Msg> {
        self.spirit.iter_mut().try_for_each(|spirit| SpiritType::complete(spirit, tables))?;
        self.powers.iter_mut().try_for_each(|power| Power::complete(power, tables))?;
        if self.follows_force() { self.grow(given) } else { self.take_shape(given) }?;
        self.dress(given, tables)?;
        self.build(given)?;
        self.check_plane(self.plane)
    }

    fn inherit(&mut self, earlier: &Self) {
        (self.physical, self.stun, self.matrix, self.edge_spent) = (None, None, None, None);
        self.speed = earlier.speed;
        if self.check_plane(earlier.plane).is_ok() {
            self.plane = earlier.plane;
        }
    }

    fn implied(&self) -> Self {
        self.as_summoned().or_else(|| self.as_grown()).or(self.as_built()).unwrap_or_default()
    }

    fn fit(&self, tables: &Tables, offers: &mut Offers) {
        let key = Self::KEYS;
        offers.limit(key.spirit, Choice::terms(names_of(&tables.spirits)));
        offers.suggest(key.powers, Choice::terms(names_of(&tables.powers)));
        offers.edit(key.spirit, |offer| offer.rare &= self.spirit.is_none() && *self != Self::default());
        offers.make_usual(&[key.force]);
        offers.hide_unless(self.spirit.is_some() || self.follows_force(), &[key.force]);
        if self.follows_force() && self.force == 0 {
            offers.edit(key.force, |offer| (offer.required, offer.preset) = (true, String::new()));
        }
        offers.suggest(key.wears, tables.armors.iter().take(MOST_SUGGESTED).map(|piece| Choice::text(&piece.name)));
        offers.browse(key.wears, EntryKind::Armor, Takes::Entries, []);
        // A pool and a damage code are quicker.
        offers.make_rare(&[verbs::WEAPON]);
        let is_a_spirit = self.is_spirit() || self.spirit.is_some();
        offers.hide_unless(is_a_spirit, &[key.services, key.bound]);
        offers.hide_unless(is_a_spirit || self.traits().is_machine, &[key.master]);
        offers.hide_unless(self.traits().is_machine, &[key.pilot, key.sensor, key.handling]);
        offers.hide_unless(self.has_matrix_track(), &[key.matrix]);
        self.fit_things(offers);
    }

    fn skills(&self) -> Option<&Skills> {
        Some(&self.skills)
    }

    fn sort(&self) -> Sort {
        match self.kind {
            Kind::Drone => Sort::Drone,
            Kind::Vehicle => Sort::Vehicle,
            Kind::Barrier => Sort::Scenery,
            Kind::Person | Kind::Grunt | Kind::Spirit | Kind::Program => Sort::Someone,
        }
    }

    fn master(&self) -> Option<&str> {
        self.master.as_deref()
    }

    fn serve(&mut self, master: Option<&str>) {
        self.master = master.map(String::from);
    }

    fn is_ethereal(&self) -> bool {
        self.plane == Plane::Astral
    }

    fn has_second_sight(&self) -> bool {
        self.plane == Plane::Astral || self.is_dual()
    }

    fn at_a_glance(&self) -> Self {
        let kind = if self.kind == Kind::Grunt { Kind::Person } else { self.kind };
        let plane = if self.is_ethereal() { self.plane } else { Plane::Physical };
        let (open, speed, ward) = (self.open, self.speed.min(1), self.ward.min(1));
        // Whether they can be hacked or touched from the astral shows only once it is tried.
        Self { kind, plane, open, speed, ward, dual: true, response: 1, system: 1, firewall: 1, ..Self::default() }
    }

    fn known_skills() -> Vec<&'static str> {
        skills::Known::known()
    }

    fn complete(&mut self, tables: &Tables) -> Result<(), Msg> {
        self.weapons.iter_mut().try_for_each(|weapon| weapon.complete(tables))?;
        self.gear.iter_mut().try_for_each(|gear| gear.complete(tables))?;
        self.spells.iter_mut().try_for_each(|spell| spell.complete(&tables.spells))?;
        sheet::check_unique(&self.spells)
    }

    fn abridge(&mut self, tables: &Tables) {
        self.spirit.iter_mut().for_each(|spirit| spirit.abridge_by(|named| SpiritType::complete(named, tables)));
        self.powers.iter_mut().for_each(|power| power.abridge_by(|named| Power::complete(named, tables)));
        self.weapons.iter_mut().for_each(|weapon| weapon.abridge(tables));
        self.gear.iter_mut().for_each(|gear| gear.abridge(tables));
        self.spells.iter_mut().for_each(|spell| spell.abridge(&tables.spells));
    }
}
