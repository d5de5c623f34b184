//! Cover, light and the like.

use super::cover;
use super::situation::{Outlook, reason};
use crate::command::{Point, Watched, args};
use crate::dice::Pool;
use crate::fight::{Done, Id, Offers};
use crate::rules::sr4::character::{Condition, Cover, Sight};
use crate::rules::sr4::{Combatant, Fight, Play};
use crate::text::{Msg, Word, msg, words};

words!(Defend { Best = "best", Parry = "parry", Block = "block", Dodge = "dodge", None = "none" });

args! {
    /// What bears on any attack, with a weapon or a spell.
    pub struct Circumstances {
        /// It stays with the target, as by the `cover` verb.
        in_cover: Watched<Option<Cover>> => fleeting,
        /// For this attack only.
        cover: Watched<Option<Cover>> => asked fleeting,
        modifier as "mod": Watched<i32>,
        /// The target goes on full defense first.
        full_defense: Watched<bool> => fleeting,
        specialty: Watched<bool> => rare,
        sight: Watched<Option<Sight>> => rare situational,
        running: Watched<Option<bool>> => rare situational,
        in_melee: Watched<Option<bool>> => rare situational,
        offhand: Watched<bool> => rare,
        blind: Watched<bool> => rare,
        target_running: Watched<Option<bool>> => rare situational,
        target_in_melee: Watched<Option<bool>> => rare situational,
        defend: Watched<Defend> => rare,
        defense_mod: Watched<i32> => rare,
    }
}

args! {
    /// Those that still count where there is no light, cover or hand to speak of.
    pub struct Modifiers {
        modifier as "mod": Watched<i32>,
        full_defense: Watched<bool> => fleeting,
        defense_mod: Watched<i32> => rare,
    }
}

impl From<&Modifiers> for Circumstances {
    fn from(modifiers: &Modifiers) -> Self {
        let Modifiers { modifier, full_defense, defense_mod } = modifiers.clone();
        Self { modifier, full_defense, defense_mod, ..Self::default() }
    }
}

impl Circumstances {
    pub fn cover(&self, fight: &Fight, attacker: &Combatant, target: &Combatant) -> Cover {
        let is_enclosed = fight.shell(target, Some(attacker)).is_some_and(|vehicle| !vehicle.sheet.open);
        let usual = || if is_enclosed { Cover::Good } else { fight.cover_against(target, attacker.body()) };
        self.cover.or(*self.in_cover).unwrap_or_else(usual)
    }

    /// What the target's cover adds to their own roll.
    pub fn cover_dice(&self, fight: &Fight, attacker: &Combatant, target: &Combatant) -> Pool {
        let is_hidden = fight.shelter(target, attacker.body()).is_some_and(|place| place.hidden);
        Pool::of(reason("cover", is_hidden), self.cover(fight, attacker, target).for_defender(fight))
    }

    /// What cover costs the attacker: the least of their targets', and their own.
    pub fn through_cover(&self, fight: &Fight, attacker: &Combatant, targets: &[Id], to: Option<Point>) -> Pool {
        let least = targets.iter().map(|target| self.cover(fight, attacker, &fight[*target])).min().unwrap_or_default();
        let is_hidden = targets
            .iter()
            .filter_map(|target| fight.shelter(&fight[*target], attacker.body()))
            .any(|place| place.hidden);
        Pool::of(reason("cover", is_hidden), least.for_attacker(fight)).and(fight.hampering(attacker, to))
    }

    /// What their running, a melee or a vehicle does to their defense against a shot.
    pub fn evasion(&self, fight: &Fight, attacker: &Combatant, target: &Combatant) -> Pool {
        let engaged_by = attacker.body().and_then(|_| fight.engaging(target));
        let melee = reason("in_melee", engaged_by.is_some_and(|other| other.presence.hidden));
        (Pool::default().plus_if(self.target_running.unwrap_or_else(|| target.is_running()), "running", 2))
            .plus_if(self.target_in_melee.unwrap_or(engaged_by.is_some()), melee, -3)
            .and(fight.seating(attacker, target))
    }

    /// The cover that the targets take as a shot or a spell comes, and keep.
    pub fn take_cover(&self, play: &mut Play, targets: &[Id]) -> Done {
        for &target in targets {
            if let Some(taken) = self.in_cover.filter(|taken| *taken != play[target].cover()) {
                cover::take(play, target, taken)?;
            }
        }
        Ok(())
    }

    pub fn fit(play: &Play, attacker: &Combatant, targets: &[Id], offers: &mut Offers) {
        let key = Self::KEYS;
        offers.preset(key.sight, Sight::Clear.word());
        offers.label(key.in_cover, Msg::term(key.cover));
        let Some(target) = targets.first().map(|target| &play[*target]) else { return };
        offers.preset(key.in_cover, Self::default().cover(play, attacker, target).word());
        offers.hide_unless(targets.len() == 1 && !target.has(Condition::FullDefense), &[key.full_defense]);
    }

    /// Shows what positions say of a shot's target.
    pub fn fit_target(play: &Play, attacker: &Combatant, target: &Combatant, offers: &mut Offers) {
        let key = Self::KEYS;
        if let Some(place) = play.shelter(target, attacker.body()) {
            let cover = place.features.cover;
            offers.follows(
                key.in_cover,
                cover.word(),
                msg!("sr4-why-cover", who = target.person(), place = &place.name),
            );
        }
        if let Some(vehicle) = play.shell(target, Some(attacker)).filter(|vehicle| !vehicle.sheet.open) {
            let why = msg!("sr4-why-cover", who = target.person(), place = vehicle.person());
            offers.follows(key.in_cover, Cover::Good.word(), why);
        }
        if target.is_running() {
            offers.follows(key.target_running, true, msg!("sr4-why-running", who = target.person()));
        }
        if let Some(other) = attacker.body().and_then(|_| play.engaging(target)) {
            offers.follows(
                key.target_in_melee,
                true,
                msg!("sr4-why-melee", who = target.person(), other = other.person()),
            );
        }
    }

    pub fn fit_outlook(attacker: &Combatant, outlook: Outlook, offers: &mut Offers) {
        let key = Self::KEYS;
        if outlook.sight != Sight::Clear {
            let place = outlook.murk.map_or("", |place| &place.name);
            let why =
                msg!("sr4-why-sight", sight = outlook.sight.term(), place = place, anywhere = outlook.murk.is_none());
            offers.follows(key.sight, outlook.sight.word(), why);
        }
        if outlook.is_running {
            offers.follows(key.running, true, msg!("sr4-why-running", who = attacker.person()));
        }
        if let Some(other) = outlook.engaged_by {
            offers.follows(key.in_melee, true, msg!("sr4-why-melee", who = attacker.person(), other = other.person()));
        }
    }
    /// `pool` with the attacker's wounds, effects and circumstances.
    pub fn hinder(&self, attacker: &Combatant, pool: Pool, outlook: Outlook) -> Pool {
        let sight = reason("sight", outlook.murk.is_some_and(|place| place.hidden));
        let melee = reason("in_melee", outlook.engaged_by.is_some_and(|other| other.presence.hidden));
        (attacker.modified(pool).plus(sight, self.sight.unwrap_or(outlook.sight).modifier(attacker.sheet.vision)))
            .plus("mod", *self.modifier)
            .plus_if(self.running.unwrap_or(outlook.is_running), "running", -2)
            .plus_if(self.in_melee.unwrap_or(outlook.engaged_by.is_some()), melee, -3)
            .plus_if(*self.offhand, "offhand", -2)
            .plus_if(*self.blind, "blind", -6)
    }
}
