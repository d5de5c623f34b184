//! The names that the players know. No two are alike, their numbers leave no gap for someone unmet, and a number that
//! has been seen never changes.

use std::collections::{BTreeMap, BTreeSet};

use super::cast::Sight;
use crate::fight::{Combatant, Fight, Id, Ruleset};
use crate::text::names;

type Names = BTreeMap<Id, String>;

/// The names in use, whatever their case.
#[derive(Default)]
struct Taken(BTreeSet<String>);

impl Taken {
    /// This name, or else its stem with the next number that is free.
    fn take(&mut self, wanted: String) -> String {
        let (stem, number) = numbered(&wanted).unwrap_or((&wanted, 1));
        let later = (number..u32::MAX).map(|number| format!("{stem} {}", number + 1));
        [wanted.clone()].into_iter().chain(later).find(|name| self.0.insert(names::fold(name))).unwrap_or_default()
    }
}

fn numbered(name: &str) -> Option<(&str, u32)> {
    let stem = names::without_number(name);
    Some((stem, name[stem.len()..].trim().parse().ok()?))
}

fn is_met<R: Ruleset>(one: &Combatant<R>) -> bool {
    one.presence.was_met || Sight::Plain.shows(one)
}

/// What each would be called by players who had never seen another name.
fn at_first_sight<R: Ruleset>(fight: &Fight<R>) -> Names {
    let mut unmet: BTreeMap<&str, Vec<u32>> = BTreeMap::new();
    let mut sharing: BTreeMap<&str, Vec<Id>> = BTreeMap::new();
    for one in &fight.combatants {
        let has_alias = !one.presence.alias.is_empty();
        if is_met(one) && has_alias {
            sharing.entry(&one.presence.alias).or_default().push(one.id);
        } else if let Some((stem, number)) = numbered(&one.name) {
            unmet.entry(stem).or_default().extend((!is_met(one) || has_alias).then_some(number));
        }
    }
    let name = |one: &Combatant<R>| match (sharing.get(one.presence.alias.as_str()), numbered(&one.name)) {
        (Some(all), _) if all.len() > 1 => {
            format!("{} {}", one.presence.alias, 1 + all.partition_point(|other| *other < one.id))
        }
        _ if !one.presence.alias.is_empty() => one.presence.alias.clone(),
        (_, Some((stem, number))) => match unmet[stem].iter().filter(|other| **other < number).count() {
            0 => one.name.clone(),
            gaps => format!("{stem} {}", number.saturating_sub(gaps as u32)),
        },
        _ => one.name.clone(),
    };
    fight.combatants.iter().map(|one| (one.id, name(one))).collect()
}

/// Where two want one name, it goes to whoever is already known by it, and a real name comes before an alias.
pub(super) fn of<R: Ruleset>(fight: &Fight<R>) -> Names {
    let mut names = at_first_sight(fight);
    let mut claims: Vec<&Combatant<R>> = fight.combatants.iter().collect();
    claims.sort_by_key(|one| (one.presence.known_as.is_empty(), !is_met(one), !one.presence.alias.is_empty()));
    let mut taken = Taken::default();
    for one in claims {
        let name = names.entry(one.id).or_default();
        let known_as = &one.presence.known_as;
        *name = taken.take(if known_as.is_empty() { std::mem::take(name) } else { known_as.clone() });
    }
    names
}

impl<R: Ruleset> Fight<R> {
    /// Writes down each name that the players have seen, where the step from `before` would otherwise change it.
    pub fn keep_known_names(&mut self, before: &Self) {
        let is_unchanged = |old: &Combatant<R>, new: &Combatant<R>| {
            (old.id, &old.name, &old.presence.alias) == (new.id, &new.name, &new.presence.alias)
        };
        let mut pairs = before.combatants.iter().zip(&self.combatants);
        if before.combatants.len() == self.combatants.len()
            && pairs.all(|(old, new)| is_unchanged(old, new) && is_met(old) == is_met(new))
        {
            return;
        }
        let has_been_seen = |one: &Combatant<R>| is_met(one) || !one.presence.known_as.is_empty();
        let mut seen = of(before);
        seen.retain(|who, _| has_been_seen(&before[*who]));
        // Hiding someone before the first turn is preparation, and must leave no gap.
        let was_just_hidden = |one: &Combatant<R>| !is_met(one) && before.get(one.id).is_some_and(is_met);
        if self.clock.turn == 0 && self.combatants.iter().any(was_just_hidden) {
            self.combatants.iter_mut().for_each(|one| one.presence.known_as.clear());
            return;
        }

        let mut names = at_first_sight(self);
        let usual = names.clone();
        let (old, new): (Vec<&Combatant<R>>, Vec<_>) = (self.combatants.iter())
            .filter(|one| is_met(one) || seen.contains_key(&one.id))
            .partition(|one| seen.contains_key(&one.id) && is_unchanged(&before[one.id], one));
        let mut taken = Taken::default();
        let mut kept: Vec<Id> = Vec::new();
        for one in old {
            // One who was alone under an alias gets a number when a second comes.
            let gains_a_number = usual[&one.id] == format!("{} 1", seen[&one.id]);
            names.insert(one.id, taken.take(if gains_a_number { &usual } else { &seen }[&one.id].clone()));
            kept.push(one.id);
        }
        for one in new {
            let is_kin = |other: &Combatant<R>| names::without_number(&other.name) == names::without_number(&one.name);
            let leads_on =
                |other: &Id| self[*other].squad == one.id || is_kin(&self[*other]) && names[other] != self[*other].name;
            let is_a_copy = one.squad != one.id || kept.iter().any(leads_on);
            let wanted = match numbered(&usual[&one.id]) {
                Some((stem, _)) if is_a_copy && !seen.contains_key(&one.id) => {
                    let in_use = seen.values().chain(kept.iter().map(|other| &names[other]));
                    let numbers = in_use.filter_map(|name| numbered(name)).filter(|(other, _)| *other == stem);
                    let last = numbers.map(|(_, number)| number).max();
                    last.map_or(usual[&one.id].clone(), |last| format!("{stem} {}", last.saturating_add(1)))
                }
                _ => usual[&one.id].clone(),
            };
            names.insert(one.id, taken.take(wanted));
            kept.push(one.id);
        }
        for who in kept {
            let is_usual = names[&who] == usual[&who] && is_met(&self[who]);
            self[who].presence.known_as = if is_usual { String::new() } else { names[&who].clone() };
        }
    }
}
