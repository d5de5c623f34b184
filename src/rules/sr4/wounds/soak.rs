//! A blow that has landed: armor, the soak roll, knockdown and shock.

use super::{biofeedback, monitors, shock};
use crate::command::{Watched, args};
use crate::dice::{Chances, Pool, RollName, half};
use crate::fight::{Done, Id, Odds, tell, working};
use crate::rules::sr4::character::skills::GYMNASTICS;
use crate::rules::sr4::character::{Damage, DamageCode, Stat, Weapon};
use crate::rules::sr4::dice::{Test, roll};
use crate::rules::sr4::{Combatant, Fight, Play};
use crate::text::{Arg, Msg, msg, words};

/// The DV of each round against a barrier.
const BULLET_HOLE: i32 = 2;

words!(Armor { Ballistic = "ballistic", Impact = "impact", None = "none" });
words!(SoakWith { Body = "body", Willpower = "willpower" });

args! {
    /// How the GM rules that a blow is resisted.
    pub struct Resistance {
        armor: Watched<Option<Armor>>,
        with: Watched<SoakWith>,
    }
}

#[derive(Clone, Copy)]
pub struct Blow {
    pub damage: Damage,
    pub code: DamageCode,
    pub armor: Armor,
    pub with: Stat,
    pub soak_mod: i32,
    /// A called shot adds to the DV before it meets the armor.
    pub called: i32,
    /// A narrow burst adds to it afterwards.
    pub burst: i32,
    /// The attack's total, which a drone must match against electricity.
    pub hits: i32,
    /// What the target's Body counts less for knockdown.
    pub shove: i32,
    /// The armor of whatever it must pass through first.
    pub barrier: i32,
    /// What the vehicle that they are in adds to their armor. None until it is known whom it lands on.
    pub hull: Option<i32>,
    /// Armor that neither AP nor halving touches: a vehicle's, in a collision.
    pub cushion: i32,
    /// The skill that breaks a fall.
    pub tumbling: i32,
    /// How many bullets it is, which is all that a barrier feels of it.
    pub bullets: i32,
    /// No armor turns it into Stun.
    pub stays_physical: bool,
    /// It is an indirect spell, which a barrier resists with its armor only once.
    pub is_elemental: bool,
    /// A spirit's immunity does not stop it.
    pub is_magic: bool,
    /// Nothing but the attribute resists it, and it knocks nobody down.
    pub is_bare: bool,
    pub roll: RollName,
    /// Whose figures its DV gives away.
    pub by: Option<Id>,
}

impl Blow {
    /// `impact` says which armor it meets, unless the code or the GM says otherwise.
    pub fn new(code: DamageCode, strength: i32, impact: bool, resistance: &Resistance) -> Self {
        let usual = if impact || code.flechette || code.halves { Armor::Impact } else { Armor::Ballistic };
        let with = if *resistance.with == SoakWith::Willpower { Stat::Willpower } else { Stat::Body };
        let damage = code.damage(strength);
        let armor = resistance.armor.unwrap_or(usual);
        Self {
            damage,
            code,
            armor,
            with,
            soak_mod: 0,
            called: 0,
            burst: 0,
            hits: 0,
            shove: 0,
            barrier: 0,
            hull: None,
            cushion: 0,
            tumbling: 0,
            bullets: 0,
            stays_physical: false,
            is_elemental: false,
            is_magic: false,
            is_bare: false,
            roll: roll::SOAK,
            by: None,
        }
    }

    pub fn bare(code: DamageCode, strength: i32, with: Stat) -> Self {
        Self { armor: Armor::None, with, is_bare: true, ..Self::new(code, strength, true, &Resistance::default()) }
    }

    pub fn of_weapon(fight: &Fight, weapon: &Weapon, wielder: &Combatant, resistance: &Resistance) -> Self {
        let (code, impact) = wielder.code_of(weapon, &fight.options);
        let mut blow = Self::new(code, wielder.might(code), impact || code.stun, resistance);
        let power = wielder.sheet.power_behind(weapon);
        blow.bullets = (power.is_none() && weapon.fires_bullets()).into();
        if power.is_some_and(|power| power.ignores_armor) {
            blow.armor = resistance.armor.unwrap_or(Armor::None);
        }
        let shove = if weapon.ammo.is_gel() && !weapon.is_melee() { 2 } else { 0 };
        Self { by: Some(wielder.id), shove, is_magic: weapon.focus > 0, ..blow }
    }

    /// As it is against this target, who may be in a vehicle or be a barrier.
    pub fn against(mut self, fight: &Fight, target: &Combatant) -> Self {
        if target.sheet.is_barrier() {
            return self.against_a_barrier(target);
        }
        if self.hull.is_none() {
            let vehicle =
                fight.shell(target, self.by.and_then(|by| fight.get(by))).filter(|vehicle| !vehicle.sheet.open);
            self.hull = vehicle.zip(self.meets(target)).map(|(vehicle, rating)| armor(vehicle, rating));
        }
        self
    }

    fn against_a_barrier(mut self, barrier: &Combatant) -> Self {
        self.damage.stun &= !barrier.sheet.is_ward();
        self.code.electric = false;
        if self.is_elemental {
            (self.code.halves, self.code.ap) = (false, 0);
        }
        let armor = if self.is_bare { Armor::Impact } else { self.armor };
        Self { armor, is_bare: false, stays_physical: true, ..self }
    }

    /// The target's armor against this blow, before AP.
    pub fn armor_rating(&self, target: &Combatant) -> i32 {
        self.meets(target).map_or(0, |rating| armor(target, rating) + self.hull.unwrap_or(0))
    }

    /// Which of the target's armor ratings it meets.
    fn meets(&self, target: &Combatant) -> Option<Stat> {
        match self.armor {
            Armor::None => None,
            _ if self.is_magic && target.sheet.traits().is_immune => None,
            Armor::Ballistic => Some(Stat::Ballistic),
            Armor::Impact => Some(Stat::Impact),
        }
    }

    /// AP does nothing against no armor.
    fn after_ap(&self, rating: i32) -> i32 {
        match rating {
            0 => 0,
            rating => (if self.code.halves { half(rating) } else { rating } + self.code.ap).max(0),
        }
    }

    fn modified_armor(&self, target: &Combatant) -> i32 {
        self.after_ap(self.armor_rating(target) + self.barrier) + self.cushion
    }

    /// The layer that it does not get through, if there is one: a barrier, or hardened armor.
    fn stopped_by(&self, target: &Combatant, dv: i32) -> Option<(&'static str, i32)> {
        let is_hardened = target.sheet.hardened || target.sheet.traits().is_hardened;
        let under = if self.meets(target).is_some() { target.sheet.hardened_armor } else { 0 };
        let layers = [
            (self.barrier > 0, "barrier", self.after_ap(self.barrier)),
            (is_hardened, "stopped", self.modified_armor(target)),
            (under > 0, "stopped", self.after_ap(under)),
        ];
        layers.into_iter().find(|(is_there, _, armor)| *is_there && dv <= *armor).map(|(_, how, armor)| (how, armor))
    }

    pub fn modified_dv(&self, net_hits: i32) -> Damage {
        self.damage.plus(self.called + net_hits)
    }

    /// What the target has to soak. None if hardened armor stops it, or they cannot feel it.
    fn past_armor(&self, target: &Combatant, net_hits: i32) -> Option<Damage> {
        let dv = self.modified_dv(net_hits);
        let beats_armor = self.stays_physical || dv.boxes > self.modified_armor(target);
        if self.stopped_by(target, dv.boxes).is_some() || dv.stun && target.sheet.is_lifeless() {
            return None;
        }
        if self.bullets > 0 && target.sheet.is_barrier() {
            return Some(Damage::physical(BULLET_HOLE * self.bullets));
        }
        Some(Damage { stun: dv.stun || !beats_armor, ..dv }.plus(self.burst))
    }

    /// One figure, unless effects, a vehicle or a barrier have a part in it.
    fn armor_dice(&self, target: &Combatant) -> Pool {
        let rating = self.armor_rating(target);
        let modified = self.modified_armor(target);
        let changes = self.meets(target).map(|stat| target.changes_to(stat)).unwrap_or_default();
        let hull = self.hull.unwrap_or(0);
        if changes == Pool::default() && self.barrier + hull == 0 {
            return Pool::of("armor", modified - self.cushion).plus("vehicle", self.cushion);
        }
        let own = Pool::of("armor", rating - hull - changes.total()).and(changes);
        let whole = own.plus("vehicle", hull + self.cushion).plus("barrier", self.barrier);
        let lost = modified - whole.total();
        whole.plus("ap", lost)
    }

    fn soak(&self, target: &Combatant) -> Test {
        let own = match target.sheet.is_barrier() {
            true if self.is_elemental => Pool::default(),
            true => Pool::of("armor", self.modified_armor(target)),
            false => target.stat(self.with),
        };
        let pool = (own.and(self.armor_dice(target)).plus(GYMNASTICS, self.tumbling))
            .plus_if(!self.is_bare, "bonus", target.sheet.soak_bonus)
            .plus("mod", self.soak_mod);
        Test::new(self.roll, target.id, pool)
    }

    pub fn land(&self, play: &mut Play, target: Id, net_hits: i32) -> Done {
        self.against(play, &play[target]).strike(play, target, net_hits)
    }

    fn strike(&self, play: &mut Play, target: Id, net_hits: i32) -> Done {
        let damage = self.past_armor(&play[target], net_hits);
        if play.is_told() {
            self.explain(play, target, net_hits, damage);
        }
        if let Some(damage) = damage {
            let soak = self.soak(&play[target]);
            let puts_out = |play: &Play, soaked: i32| {
                let mut victim = play[target].clone();
                monitors::take(&mut victim, damage.plus(-soaked));
                play[target].is_up() && !victim.is_up()
            };
            let soaked =
                if play.is_told() { soak.facing(damage.code()) } else { soak }.hits_with_luck(play, puts_out)?;
            tell!(Echo, play, secret[target], "sr4-soaks", hits = soaked);
            monitors::wound(play, target, damage.plus(-soaked), (!self.is_bare).then_some(self.shove));
            biofeedback::settle(play, target)?;
        }
        if !self.code.electric || !play[target].is_up() {
            return Ok(());
        }
        let worn = Self { armor: if self.armor == Armor::None { Armor::None } else { Armor::Impact }, ..*self };
        let armor = worn.armor_rating(&play[target]);
        match damage {
            _ if play[target].sheet.traits().is_machine => shock::short_out(play, target, armor, self.hits),
            Some(_) => shock::convulse(play, target, armor, net_hits),
            None => Ok(()),
        }
    }

    /// As [`Self::land`], with every roll replaced by its chances. What `net_hits` lacks of 1 is for the caller to add.
    pub fn odds(&self, play: &Play, target: &Combatant, net_hits: &Chances) -> Result<Odds, Msg> {
        let mut odds = Odds::default();
        for (damage, chance) in self.wounds(play, target, net_hits)? {
            odds.land(target, chance, |target| monitors::take(target, damage));
        }
        Ok(odds)
    }

    /// What may be left of it after the soak roll, each with its chance.
    pub fn wounds(&self, play: &Play, target: &Combatant, net_hits: &Chances) -> Result<Vec<(Damage, f64)>, Msg> {
        let blow = self.against(play, target);
        let soak = blow.soak(target).chances(play)?;
        let mut physical = Chances::default();
        let mut stun = Chances::default();
        for (net_hits, chance) in net_hits.iter() {
            let damage = blow.past_armor(target, net_hits).unwrap_or(Damage::physical(0));
            if damage.stun { &mut stun } else { &mut physical }.add(damage.boxes, chance);
        }
        let mut wounds = Vec::new();
        for (dv, stun) in [(physical, false), (stun, true)] {
            let left = dv.with(&soak, |boxes, soaked| Damage { boxes, stun }.plus(-soaked).boxes);
            wounds.extend(left.iter().map(|(boxes, chance)| (Damage { boxes, stun }, chance)));
        }
        Ok(wounds)
    }

    fn explain(&self, play: &mut Play, target: Id, net_hits: i32, damage: Option<Damage>) {
        let dv = self.modified_dv(net_hits);
        let rating = self.armor_rating(&play[target]) + self.barrier;
        let sum = match Pool::of("called", self.called).plus("", net_hits) {
            added if added.total() == 0 => dv.code(),
            added => msg!("sr4-dv-sum", base = self.damage.code(), added = added.explain(), dv = dv.code()),
        };
        let by = self.by.unwrap_or(target);
        if self.is_bare {
            working!(play, secret[by, target], "sr4-past-armor", dv = sum);
            return;
        }
        if let Some(damage) = damage.filter(|_| self.bullets > 0 && play[target].sheet.is_barrier()) {
            working!(play, secret[by, target], "sr4-bullet-holes", rounds = self.bullets, dv = damage.code());
            return;
        }
        if damage.is_some() && self.stays_physical {
            working!(play, secret[by, target], "sr4-stays-physical", dv = sum);
            return;
        }
        let modified = self.modified_armor(&play[target]);
        let stopped = self.stopped_by(&play[target], dv.boxes);
        let armor = match modified {
            _ if let Some((_, layer)) = stopped.filter(|(_, layer)| *layer != modified) => Msg::text(layer),
            modified if modified == rating || self.cushion > 0 => Msg::text(modified),
            modified if self.code.halves => msg!("sr4-armor-halved", armor = modified, rating = rating),
            modified => msg!("sr4-armor-ap", armor = modified, rating = rating, ap = Arg::signed(self.code.ap)),
        };
        let outcome = match damage {
            None if dv.stun && play[target].sheet.is_lifeless() => "ignored",
            None => stopped.map_or("stopped", |(how, _)| how),
            Some(_) if dv.stun => "stun",
            Some(damage) if damage.stun => "softened",
            Some(_) => "beats",
        };
        working!(play, secret[by, target], "sr4-meets-armor", dv = sum, armor = armor, outcome = outcome);
        if self.burst > 0
            && let Some(damage) = damage
        {
            working!(play, secret[by, target], "sr4-burst", bonus = self.burst, dv = damage.code());
        }
    }
}

/// One of their two ratings against weapons.
pub fn armor(target: &Combatant, rating: Stat) -> i32 {
    let own = match target.sheet.traits().is_immune {
        true if !target.sheet.has_body() => 0,
        true => (2 * target.rating(Stat::Magic) + target.gain_in(rating)).max(0),
        false => target.rating(rating),
    };
    own + target.sheet.hardened_armor
}
