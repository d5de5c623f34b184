//! What a fight came to: who took part, what it cost them, and the steps worth telling.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::Arc;

use super::view::View;
use super::{Combatant, Entry, Event, Fight, Happening, History, Id, Role, Ruleset, Side};
use crate::command::verbs;
use crate::text::Msg;

pub struct Account {
    /// As things stood at its end.
    pub view: View,
    /// Those who came on stage.
    pub parts: BTreeMap<Id, Part>,
    /// The party, on stage or not, and what each has left to spend.
    pub party: BTreeMap<Id, Vec<Amount>>,
    /// The events of each step, without the preparation.
    pub steps: Vec<Vec<Event>>,
    /// Whether turns were played, or anything was dealt or spent.
    pub was_fought: bool,
}

/// One combatant's part in it.
pub struct Part {
    pub name: String,
    pub side: Side,
    pub costs: Costs,
}

#[derive(Default)]
pub struct Costs {
    pub dealt: usize,
    pub taken: usize,
    pub rounds: usize,
    /// Points, doses and the GM's own counters.
    pub spent: Vec<Amount>,
}

pub struct Amount {
    pub of: Msg,
    pub count: i32,
}

/// What these take away is put right, paid or moved into a gun, and not used up in the fight.
const BOOKKEEPING: [&str; 6] = [verbs::SET, verbs::WEAPON, verbs::RELOAD, verbs::IMPORT, verbs::PARTY, verbs::AWARD];

/// Whether a step only set the scene up, before the fight began.
pub fn is_preparation<R: Ruleset>(entry: &Entry, after: &Fight<R>) -> bool {
    let is_play = |event: &Event| match event.what {
        Happening::Roll(_) | Happening::Miss { .. } | Happening::Harm { .. } | Happening::Healing { .. } => true,
        Happening::Line(role, ..) => matches!(role, Role::Note | Role::Award),
        Happening::Deed { .. } => entry.verb() != verbs::MOVE,
        _ => false,
    };
    let passes_time = [verbs::WAIT, verbs::REST, verbs::EPISODE].contains(&entry.verb());
    after.clock.turn == 0 && !passes_time && !entry.events.iter().any(is_play)
}

impl Account {
    /// Of the steps played in an episode, or else of them all.
    pub fn of<R: Ruleset>(history: &History<R>, episode: Option<i32>) -> Self {
        let fight = history.fight();
        let on_stage = fight.combatants.iter().filter(|one| !one.presence.offstage);
        let mut cast = BTreeMap::from_iter(on_stage.map(|one| (one.id, (one.name.clone(), one.side))));
        let mut costs: BTreeMap<Id, Costs> = BTreeMap::new();
        let (mut steps, mut had_turns) = (Vec::new(), false);
        history.look_back(|entry, changed, before, after| {
            if episode.is_some_and(|episode| after.episode.number() != episode) {
                return ControlFlow::Break(());
            }
            if !is_preparation(entry, after) {
                for one in changed.iter().filter_map(|who| before.get(*who)).filter(|one| !one.presence.offstage) {
                    let last = fight.get(one.id).unwrap_or(one);
                    cast.entry(one.id).or_insert_with(|| (last.name.clone(), last.side));
                }
                count_harm(&mut costs, entry);
                if !BOOKKEEPING.contains(&entry.verb()) {
                    count_spending(&mut costs, before, after);
                }
                had_turns |= after.clock.running;
                steps.push(entry.events.clone());
            }
            ControlFlow::Continue(())
        });
        steps.reverse();
        steps.iter_mut().for_each(|events| events.retain(|event| is_about(event, |who| cast.contains_key(&who))));
        let was_fought = had_turns || !costs.is_empty();
        let part = |(who, (name, side))| (who, Part { name, side, costs: costs.remove(&who).unwrap_or_default() });
        let party = fight.combatants.iter().filter(|one| fight.is_in_the_party(one));
        Self {
            view: View::of(fight),
            parts: cast.into_iter().map(part).collect(),
            party: party.map(|one| (one.id, holdings(fight, one))).collect(),
            steps,
            was_fought,
        }
    }

    pub fn lines(&self, role: Role) -> impl Iterator<Item = &Event> {
        self.steps.iter().flatten().filter(move |event| event.role() == Some(role))
    }
}

/// False if it tells only of people who never came on stage. An absent player may still earn something.
fn is_about(event: &Event, came: impl Fn(Id) -> bool) -> bool {
    let mut people = event.text().people();
    people.extend(event.subject().map(|who| who.id));
    people.is_empty() || people.into_iter().any(came) || event.role() == Some(Role::Award)
}

fn count_harm(costs: &mut BTreeMap<Id, Costs>, entry: &Entry) {
    for event in &entry.events {
        if let Happening::Harm { by, to, amount, .. } = &event.what {
            let amount = amount.unsigned_abs() as usize;
            costs.entry(to.id).or_default().taken += amount;
            by.iter().for_each(|by| costs.entry(*by).or_default().dealt += amount);
        }
    }
}

fn count_spending<R: Ruleset>(costs: &mut BTreeMap<Id, Costs>, before: &Fight<R>, after: &Fight<R>) {
    for (was, now) in after.combatants.iter().filter_map(|now| Some((before.get(now.id)?, now))) {
        let fired = |(slot, _)| usize::try_from(was.rounds(slot)? - now.rounds(slot)?).ok();
        if was.arms != now.arms
            && let rounds @ 1.. = now.weapons().filter_map(fired).sum()
        {
            costs.entry(now.id).or_default().rounds += rounds;
        }
        if was.state == now.state && was.counters == now.counters && Arc::ptr_eq(&was.sheet, &now.sheet) {
            continue;
        }
        let left = holdings(after, now);
        for Amount { of, count } in holdings(before, was) {
            let used = left.iter().find(|left| left.of == of).map_or(0, |left| count - left.count);
            if used > 0 {
                costs.entry(now.id).or_default().spend(of, used);
            }
        }
    }
}

impl Costs {
    fn spend(&mut self, of: Msg, count: i32) {
        match self.spent.iter_mut().find(|spent| spent.of == of) {
            Some(spent) => spent.count = spent.count.saturating_add(count),
            None => self.spent.insert(0, Amount { of, count }),
        }
    }
}

fn holdings<R: Ruleset>(fight: &Fight<R>, one: &Combatant<R>) -> Vec<Amount> {
    let readout = R::readout(fight, one);
    let points = readout.counters.iter().filter(|(word, _)| R::is_spendable(word));
    let points = points.map(|(word, count)| (Msg::term(word), *count));
    let stock = readout.stock.iter().map(|(name, count)| (Msg::item(name), *count));
    let own = one.counters.iter().map(|counter| (Msg::text(&counter.name), counter.left()));
    points.chain(stock).chain(own).map(|(of, count)| Amount { of, count }).collect()
}
