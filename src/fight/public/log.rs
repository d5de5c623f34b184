//! The players' log. Everyone reads what changed in plain sight, and the `seen-` wording of a message if it has one.
//! A player also reads in full whatever is about them alone.

use std::ops::ControlFlow;

use super::{Cast, Figure, Guises};
use crate::dice::Roll;
use crate::fight::{
    Audience, Combatant, Entry, Event, Fight, Happening, History, Id, Link, Ruleset, Showing, Side, account,
};
use crate::text::{Arg, Msg, Person, msg};

#[derive(Clone, Copy, PartialEq)]
enum Readers {
    All,
    Only(Id),
    AllBut(Id),
}

pub struct Told {
    readers: Readers,
    pub text: Msg,
    pub begins_turn: bool,
    /// Its step only set the scene up.
    pub is_preparation: bool,
}

impl Told {
    fn new(readers: Readers, text: Msg) -> Self {
        Self { readers, text, begins_turn: false, is_preparation: false }
    }

    pub fn is_for(&self, seat: Option<Id>) -> bool {
        match self.readers {
            Readers::All => true,
            Readers::Only(who) => seat == Some(who),
            Readers::AllBut(who) => seat != Some(who),
        }
    }
}

/// How someone stood with the players during a step.
#[derive(Clone, Copy, Default)]
struct Standing {
    side: Side,
    is_known: bool,
    shows_boxes: bool,
    /// The player at the wheel of a vehicle, who reads what is about it.
    driver: Option<Id>,
}

/// Someone before a step and after it, while they are known.
type Change = (Id, Option<Figure>, Option<Figure>);

/// One step, as it is being told.
struct Telling<'a> {
    cast: &'a Cast,
    standing: &'a dyn Fn(Id) -> Standing,
    guises: &'a dyn Fn(Id) -> Guises,
    lines: Vec<Told>,
    /// Where the latest run of rolls begins among the lines.
    rolls_from: usize,
}

pub fn of<R: Ruleset>(history: &History<R>, cast: &mut Cast, wanted: usize) -> Vec<Told> {
    let mut steps = Vec::new();
    let mut count = 0;
    history.look_back(|entry, changed, before, after| {
        changed.iter().for_each(|who| cast.recall(*who, before));
        // Someone who is hidden now is left out of the past too, and so is what they did before they were revealed.
        let is_known = |one: &&Combatant<R>| cast.knows(one.id) && cast.sight.shows(one);
        let standing = |who: Id| {
            after.get(who).or(before.get(who)).map_or(Standing::default(), |one| Standing {
                side: one.side,
                is_known: is_known(&one),
                shows_boxes: one.side != Side::Foes || one.presence.shown == Showing::Boxes,
                driver: after
                    .linked(one, Link::Driver)
                    .filter(|driver| driver.side == Side::Players)
                    .map(|driver| driver.id),
            })
        };
        let figure = |fight: &Fight<R>, who: Id| {
            Some(Figure::of(fight, fight.get(who).filter(is_known)?, &|other| is_known(&other)))
        };
        let changes: Vec<_> = changed.iter().map(|who| (*who, figure(before, *who), figure(after, *who))).collect();
        let guises =
            |who: Id| Guises::of([before, after].into_iter().filter_map(|fight| Some((fight, fight.get(who)?))));
        let mut lines = Telling { cast, standing: &standing, guises: &guises, lines: Vec::new(), rolls_from: 0 }
            .step(entry, &changes);
        if account::is_preparation(entry, after) {
            lines.iter_mut().for_each(|line| line.is_preparation = true);
        }
        count += lines.iter().filter(|line| line.is_for(None)).count();
        steps.push(lines);
        if count < wanted { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    steps.into_iter().rev().flatten().collect()
}

impl Telling<'_> {
    fn step(mut self, entry: &Entry, changes: &[Change]) -> Vec<Told> {
        // What changes as a turn ends is told before the next one begins.
        let new_turn = entry.events.iter().position(|event| matches!(event.what, Happening::Turn(_)));
        let (earlier, later) = entry.events.split_at(new_turn.unwrap_or(entry.events.len()));
        let last_harm = |(who, was, now): &Change| {
            was.as_ref().zip(now.as_ref()).filter(|(was, now)| (was.health, was.status) != (now.health, now.status))?;
            earlier.iter().rposition(|event| matches!(&event.what, Happening::Harm { to, .. } if to.id == *who))
        };
        // A wound shows right after the harm that made it, and any other change at the end.
        let due = |change| (last_harm(change).map_or(earlier.len(), |harm| harm + 1), change);
        let mut changes: Vec<(usize, &Change)> = changes.iter().map(due).collect();
        changes.sort_by_key(|(due, _)| *due);
        let felt = entry.actor.filter(|_| self.reach_a_friend(earlier));
        let mut told = 0;
        for &(due, (who, was, now)) in &changes {
            self.events(felt, &earlier[told..due]);
            self.change(*who, was.as_ref(), now.as_ref());
            if let (Some(was), Some(now), None) = (was, now, new_turn) {
                self.ride(was, now);
            }
            (told, self.rolls_from) = (due, self.lines.len());
        }
        self.events(felt, &earlier[told..]);
        self.rolls_from = self.lines.len();
        self.events(None, later);
        // The gaps of a chase change once the turn has begun.
        for (_, change) in changes.into_iter().filter(|_| new_turn.is_some()) {
            if let (_, Some(was), Some(now)) = change {
                self.ride(was, now);
            }
        }
        self.lines
    }

    fn is_known(&self, who: Id) -> bool {
        (self.standing)(who).is_known
    }

    fn is_friend(&self, who: Id) -> bool {
        self.is_known(who) && (self.standing)(who).side != Side::Foes
    }

    fn is_player(&self, who: Id) -> bool {
        (self.standing)(who).side == Side::Players
    }

    fn reader(&self, who: Id) -> Id {
        (self.standing)(who).driver.unwrap_or(who)
    }

    /// The readers of a change, which a player has read in full if it is their own.
    fn onlookers(&self, who: Id) -> Readers {
        if self.is_player(who) { Readers::AllBut(self.reader(who)) } else { Readers::All }
    }

    fn tell(&mut self, readers: Readers, text: &Msg) {
        let text = if let Readers::Only(who) = readers { &(self.guises)(who).veil(text) } else { text };
        let text = self.cast.mask(text, &|who| self.is_known(who) || readers == Readers::Only(who));
        self.lines.push(Told::new(readers, text));
    }

    fn reach_a_friend(&self, events: &[Event]) -> bool {
        events.iter().any(|event| match &event.audience {
            Audience::Of(owners) => owners.iter().any(|owner| self.is_friend(*owner)),
            Audience::Gm | Audience::All => false,
        })
    }

    /// `felt` is an actor whose deed is told even if they are unseen.
    fn events(&mut self, felt: Option<Id>, events: &[Event]) {
        let mut roller = None;
        for event in events.iter().filter(|event| event.audience != Audience::Gm) {
            let is_seen = |people: &[Id]| {
                people.iter().all(|who| self.is_known(*who) || felt == Some(*who))
                    || people.iter().any(|who| self.is_friend(*who))
            };
            let told = self.lines.len();
            match &event.what {
                Happening::Turn(_) => {
                    self.lines.push(Told { begins_turn: true, ..Told::new(Readers::All, event.text()) })
                }
                Happening::Roll(roll) => self.roll(roll, &event.audience),
                Happening::Harm { to, text, .. } | Happening::Healing { to, text, .. }
                    if self.is_known(to.id) && (self.standing)(to.id).shows_boxes =>
                {
                    self.tell(Readers::All, &(self.guises)(to.id).veil(text));
                }
                Happening::Harm { to, text, .. } if self.is_player(to.id) => self.tell(Readers::Only(to.id), text),
                Happening::Miss { by, target } => self.say(&event.text(), &[], is_seen(&[by.id, target.id])),
                Happening::Harm { .. } | Happening::Pass(_) | Happening::Phase { .. } | Happening::Left { .. } => {}
                Happening::Deed { actor, targets, text, .. } => {
                    let people = text.people();
                    let owners = if let Audience::Of(owners) = &event.audience { owners } else { &people };
                    let is_unnamed =
                        |who: &&Person| who.id != actor.id && !people.contains(&who.id) && self.is_known(who.id);
                    let unnamed: Vec<Person> = targets.iter().filter(is_unnamed).cloned().collect();
                    let is_felt = unnamed.iter().any(|who| self.is_friend(who.id));
                    self.deed(text, owners, &unnamed, is_seen(&people) || is_felt);
                }
                Happening::Healing { .. }
                | Happening::Status { .. }
                | Happening::Effect { .. }
                | Happening::Arrival { .. }
                | Happening::Line(..) => {
                    let text = event.text();
                    let people = text.people();
                    let owners = if let Audience::Of(owners) = &event.audience { owners } else { &people };
                    self.say(&text, owners, is_seen(&people));
                }
            }
            // A word on a roll, such as the Edge that went into it, stays with that roll.
            let is_on_a_roll = matches!(event.what, Happening::Line(..))
                && roller.is_some()
                && event.subject().map(|who| who.id) == roller;
            roller = event.roll().map(|roll| roll.who.id);
            if roller.is_none() && !is_on_a_roll && self.lines.len() > told {
                self.rolls_from = self.lines.len();
            }
        }
    }

    /// A deed is logged once its dice are known, and is read before them.
    fn deed(&mut self, text: &Msg, owners: &[Id], unnamed: &[Person], is_seen: bool) {
        let rolls = self.lines.split_off(self.rolls_from);
        let told = self.lines.len();
        self.say(text, owners, is_seen);
        if !unnamed.is_empty() {
            let targets = msg!("seen-targets", count = unnamed.len(), who = Arg::list(unnamed.iter().cloned()));
            let targets = self.cast.mask(&targets, &|_| true);
            self.lines[told..].iter_mut().for_each(|line| line.text = Msg::row([line.text.clone(), targets.clone()]));
        }
        self.lines.extend(rolls);
    }

    fn say(&mut self, text: &Msg, owners: &[Id], is_seen: bool) {
        let owner = owners.first().filter(|first| self.is_player(**first) && owners.iter().all(|who| who == *first));
        let owner = owner.map(|owner| self.reader(*owner));
        if let Some(owner) = owner {
            self.tell(Readers::Only(owner), text);
        }
        if is_seen && let Some(seen) = text.as_seen() {
            self.tell(owner.map_or(Readers::All, Readers::AllBut), &seen);
        }
    }

    /// The others hear a player's result, and not their pool.
    fn roll(&mut self, roll: &Roll, audience: &Audience) {
        let who = roll.who.id;
        let gunner = if let Audience::Of(owners) = audience { owners.get(1).copied() } else { None };
        let reader = gunner.unwrap_or_else(|| self.reader(who));
        if self.is_player(reader) {
            self.tell(Readers::Only(reader), &(self.guises)(who).veil_roll(roll).describe());
            if self.is_known(who) {
                let heard = msg!("rolled", who = roll.who.clone(), roll = roll.title(), outcome = roll.result());
                self.tell(Readers::AllBut(reader), &heard);
            }
        }
    }

    fn change(&mut self, who: Id, was: Option<&Figure>, now: Option<&Figure>) {
        let name = self.cast.name(who);
        let mut told = Vec::new();
        match (was, now) {
            (None, None) => {}
            (None, Some(_)) => told.push(msg!("joins", who = name, count = 1)),
            (Some(_), None) => told.push(msg!("leaves", who = name)),
            (Some(was), Some(now)) => {
                if now.status != was.status && now.status.is_some() || now.status.is_none() && now.health != was.health
                {
                    told.push(msg!("seen-now", who = name, state = now.state()));
                }
                let is_freed = was.is_held && !now.is_held;
                told.extend(is_freed.then(|| msg!("is-free", who = name)));
                // A hold is listed last.
                let earlier = &was.effects[..was.effects.len() - usize::from(is_freed)];
                let ended = earlier.iter().filter(|label| !now.effects.contains(label));
                if now.health != super::Health::Out {
                    told.extend(ended.map(|label| msg!("effect-ends", who = name, effect = Msg::label(label))));
                }
                let begun = now.effects.iter().filter(|label| !was.effects.contains(label));
                told.extend(begun.map(|label| msg!("effect-begins", who = name, effect = Msg::label(label))));
            }
        }
        let readers = self.onlookers(who);
        self.lines.extend(told.into_iter().map(|text| Told::new(readers, text)));
    }

    /// Boarding and chasing are told from what changed in sight, so that no line counts in someone unseen.
    fn ride(&mut self, was: &Figure, now: &Figure) {
        let name = |who: Id| self.cast.name(who);
        let (who, readers) = (name(now.id), self.onlookers(now.id));
        let mut told = Vec::new();
        match (was.aboard, now.aboard) {
            (Some(left), None) => told.push((readers, msg!("seen-gets-out", who = who, vehicle = name(left)))),
            (left, Some(vehicle)) if left != now.aboard => {
                told.push((readers, msg!("seen-boards", who = who, vehicle = name(vehicle))));
            }
            _ => {}
        }
        if let Some(driver) = now.driver.filter(|_| now.driver != was.driver) {
            told.push((self.onlookers(driver), msg!("seen-drives", who = name(driver), vehicle = who)));
        }
        match (was.pursuit, now.pursuit) {
            (Some(_), None) => told.push((readers, msg!("seen-out-of-chase", who = who))),
            (Some(was), Some(now)) if was.quarry == now.quarry => {
                let gap = msg!("seen-gap", who = who, closer = now.meters < was.meters, gap = Msg::term(now.gap));
                told.extend((was != now).then_some((readers, gap)));
            }
            (_, Some(now)) => {
                let begins = msg!("seen-chases", who = who, quarry = name(now.quarry), gap = Msg::term(now.gap));
                told.push((Readers::All, begins));
            }
            (None, None) => {}
        }
        self.lines.extend(told.into_iter().map(|(readers, text)| Told::new(readers, text)));
    }
}
