//! Ratings and rolls, as effects leave them. The sheet itself never changes, so an effect that ends leaves no trace.

use std::collections::BTreeMap;
use std::marker::PhantomData;

use super::{DiceOn, Effect};
use crate::dice::{Pool, RollName};
use crate::fight::sheet::Sheet;
use crate::fight::{Combatant, Id, Play, Ruleset, say};
use crate::text::{Word, names};

fn total_for<K: PartialEq<Q>, Q: ?Sized>(changes: &[(K, i32)], key: &Q) -> i32 {
    changes.iter().filter(|(changed, _)| changed == key).fold(0, |total, (_, by)| total.saturating_add(*by))
}

impl<R: Ruleset> Combatant<R> {
    /// A rating with what effects make of it: "Reaction 4 + Jazz 1".
    pub fn stat(&self, stat: R::Stat) -> Pool {
        let is_plain = self.sheet.parts(stat).is_empty() && !self.has_changed_ratings();
        if is_plain { Pool::of(stat.word(), self.sheet.base(stat)) } else { self.stat_in_parts(stat) }
    }

    fn stat_in_parts(&self, stat: R::Stat) -> Pool {
        let parts = self.sheet.parts(stat);
        let pool = parts.iter().fold(Pool::default(), |pool, part| pool.and(self.stat(*part)));
        let base = self.sheet.derived(stat, &|other| self.rating(other));
        let pool = pool.plus(if parts.is_empty() { stat.word() } else { "bonus" }, base);
        let pool = pool.and(self.changes_to(stat));
        let held_back = self.rating(stat).saturating_sub(pool.total());
        pool.plus("limit", held_back)
    }

    /// The total of [`Self::stat`], where there is nothing to explain.
    pub fn rating(&self, stat: R::Stat) -> i32 {
        if self.has_changed_ratings() { self.changed_rating(stat) } else { self.natural(stat) }
    }

    pub fn has_changed_ratings(&self) -> bool {
        self.effects.iter().any(|effect| !effect.changes.is_empty() || !effect.floors.is_empty())
    }

    fn changed_rating(&self, stat: R::Stat) -> i32 {
        let base = self.sheet.derived(stat, &|other| self.rating(other));
        let own = base + self.sheet.parts(stat).iter().map(|part| self.rating(*part)).sum::<i32>();
        if !self.sheet.heeds_effects_on(stat) {
            return own;
        }

        let changed = own.saturating_add(self.sum_of(|effect| total_for(&effect.changes, &stat)));
        let floors = self.effects.iter().flat_map(|effect| &effect.floors).filter(|(raised, _)| *raised == stat);
        let (least, most) = R::Sheet::limits(stat);
        floors.fold(changed, |rating, (_, floor)| rating.max(*floor)).clamp(least.min(own), most.max(own))
    }

    /// A rating with no effects.
    pub fn natural(&self, stat: R::Stat) -> i32 {
        self.sheet.base(stat) + self.sheet.parts(stat).iter().map(|part| self.sheet.base(*part)).sum::<i32>()
    }

    /// A figure that is worked out from ratings, with what each effect changes of it.
    pub fn traced(&self, label: &'static str, figure: impl Fn(&Self) -> i32) -> Pool {
        if !self.has_changed_ratings() {
            return Pool::of(label, figure(self));
        }
        let mut bearer = self.clone();
        let effects = std::mem::take(&mut bearer.effects);
        let mut pool = Pool::of(label, figure(&bearer));
        for effect in effects {
            let name = effect.name.text().to_owned();
            bearer.effects.push(effect);
            let change = figure(&bearer) - pool.total();
            pool = pool.and(Pool::named(&name, change));
        }
        pool
    }

    /// What each effect adds to a rating.
    pub fn changes_to(&self, stat: R::Stat) -> Pool {
        self.by_effect(|effect| if self.sheet.heeds_effects_on(stat) { total_for(&effect.changes, &stat) } else { 0 })
    }

    /// What each effect adds to one roll.
    pub fn dice_on(&self, roll: RollName) -> Pool {
        self.by_effect(|effect| total_for(&effect.dice, &DiceOn::Roll(roll, PhantomData)))
    }

    /// What each effect adds to one skill.
    pub fn dice_for(&self, skill: &str) -> Pool {
        self.by_effect(|effect| {
            let on_skill = effect.dice.iter().filter(|(on, _)| matches!(on, DiceOn::Skill(own) if own == skill));
            on_skill.map(|(_, by)| by).sum()
        })
    }

    pub fn modifier(&self) -> i32 {
        R::wound_modifier(self).saturating_add(self.sum_of(|effect| effect.modifier))
    }

    /// `pool` with what applies to all their tests: wounds and effects.
    pub fn modified(&self, pool: Pool) -> Pool {
        pool.plus("wounds", R::wound_modifier(self)).and(self.by_effect(|effect| effect.modifier))
    }

    fn by_effect(&self, worth: impl Fn(&Effect<R>) -> i32) -> Pool {
        let counting = self.strongest(worth).into_iter();
        counting.fold(Pool::default(), |pool, (effect, worth)| pool.and(Pool::named(effect.name.text(), worth)))
    }

    fn sum_of(&self, worth: impl Fn(&Effect<R>) -> i32) -> i32 {
        self.strongest(worth).iter().fold(0, |total, (_, worth)| total.saturating_add(*worth))
    }

    /// The effects that count toward one figure: of those with one label, the furthest from zero. Each wound counts,
    /// and each casting that they keep up.
    pub(super) fn strongest(&self, worth: impl Fn(&Effect<R>) -> i32) -> Vec<(&Effect<R>, i32)> {
        let mut counting: Vec<(&Effect<R>, i32)> = Vec::new();
        let mut places: BTreeMap<String, usize> = BTreeMap::new();
        for (effect, worth) in self.effects.iter().map(|effect| (effect, worth(effect))).filter(|(_, by)| *by != 0) {
            let stacks = effect.is_wound || effect.tie.is_upkeep();
            let next = counting.len();
            let place = if stacks { next } else { *places.entry(names::fold(effect.name.text())).or_insert(next) };
            match counting.get_mut(place) {
                Some(rival) if worth.abs() > rival.1.abs() => *rival = (effect, worth),
                Some(_) => {}
                None => counting.push((effect, worth)),
            }
        }
        counting
    }
}

impl<R: Ruleset> Play<'_, R> {
    /// Names the effects on a rating that counts where there is no roll to show them.
    pub fn tell_rating(&mut self, who: Id, stat: R::Stat) {
        if self[who].rating(stat) != self[who].natural(stat) {
            say!(self, secret[who], "about-someone", who = self.name(who), remark = self[who].stat(stat).explain());
        }
    }
}
