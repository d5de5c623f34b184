//! Correcting an earlier step: the later ones are played again, each with its own seed and its called rolls.

use std::collections::BTreeMap;

use super::referee::{Handler, Referee};
use super::{Intent, Played};
use crate::command::{Line, Roster};
use crate::fight::view::{Card, View};
use crate::fight::{Done, Entry, Fight, Id, Mode, Ruleset, Step, Stop};
use crate::store::saved::Record;
use crate::text::{Arg, Msg, Word, msg, refuse, typed};

const MOST_TOLD: usize = 6;

/// The fight as it is played again, under the tags that the saved commands know.
struct Replay<R: Ruleset> {
    fight: Fight<R>,
    /// Those who came in since the corrected step: their tag of the first time, and their tag now if they still come.
    newcomers: BTreeMap<Id, Option<Id>>,
}

impl<R: Ruleset> Roster for Replay<R> {
    fn find(&self, name: &str) -> Result<Id, Msg> {
        match name.strip_prefix('@').and_then(Id::of_tag).and_then(|tag| self.newcomers.get(&tag)) {
            Some(Some(now)) => self.fight.find(&now.to_string()),
            Some(None) => refuse!("never-came", tag = name),
            None => self.fight.find(name),
        }
    }

    fn find_all(&self, names: &str) -> Result<Vec<Id>, Msg> {
        if names.starts_with('@') {
            typed::items(names).map(|name| self.find(name)).collect()
        } else {
            self.fight.find_all(names)
        }
    }
}

impl<R: Ruleset> Referee<R> {
    /// With no intent, that step is left out.
    pub(super) fn correct(&mut self, back: usize, intent: Option<&Intent>, mode: Mode) -> Done<Played> {
        let mut tags_after = Vec::new();
        let fight = self.rewound(back, |fight| tags_after.push(fight.clock.tags))?;
        let mut given_out = fight.clock.tags;
        let mut steps = Vec::new();
        let mut replay = Replay { fight, newcomers: BTreeMap::new() };
        let log = self.history.log();
        for (entry, later) in log[log.len() - back..].iter().zip((1..=back).rev()) {
            let tags = given_out..tags_after[later - 1];
            let before = replay.fight.clock.tags;
            given_out = tags.end;
            // Tags never change, so one that is no longer given out is passed over.
            let first = before.max(tags.start);
            let step = match intent {
                Some(intent) if later == back => Some(self.step_from(&mut replay.fight, first, intent, mode)?),
                None if later == back => None,
                _ => Some(self.again(entry, &mut replay, first).map_err(|stop| self.blame(stop, later))?),
            };
            let mut now = first..replay.fight.clock.tags;
            replay.newcomers.extend(tags.map(|old| (Id(old), now.next().map(Id))));
            steps.extend(step);
        }
        let notice = differences(&View::of(self.history.fight()), &View::of(&replay.fight));
        Ok(self.record(Record::Correct(back, steps), Some(notice))?)
    }

    fn again(&self, entry: &Entry, replay: &mut Replay<R>, first_tag: u32) -> Done<Step<R>> {
        let command = self.grammar.bind(&Line::parse(&entry.line)?.unwrap_or_default(), replay)?;
        let intent = Intent { command, seed: entry.seed, ..Intent::default() };
        self.step_from(&mut replay.fight, first_tag, &intent, Mode::Script)
    }

    /// Plays a step on `fight`, whose next newcomer gets `first_tag`.
    fn step_from(&self, fight: &mut Fight<R>, first_tag: u32, intent: &Intent, mode: Mode) -> Done<Step<R>> {
        let Handler::Verb(verb) = self.handler(intent.command.verb)? else { refuse!("nothing-to-amend") };
        let mut play = self.set_up(fight, intent, mode);
        play.clock.tags = first_tag;
        let (step, after) = Self::step(verb, intent, fight, play)?;
        *fight = after;
        Ok(step)
    }

    fn blame(&self, stop: Stop, back: usize) -> Stop {
        let (Stop::Refused(cause), log) = (stop, self.history.log()) else { return msg!("nothing-to-amend").into() };
        let entry = &log[log.len() - back];
        let what = super::summary(&entry.line, &entry.events);
        msg!("later-step-fails", back = back, line = Arg::quoted(&entry.line), what = what, cause = cause).into()
    }
}

/// "Thug 1: Physical 5/10 → Physical 7/10".
fn differences(was: &View, now: &View) -> Msg {
    let standing = |card: Option<&Card>| {
        card.map_or(msg!("not-here"), |card| {
            let effects = card.effects.iter().map(|label| Msg::label(label));
            Msg::text(Arg::list([card.status.term(), card.describe_tracks()].into_iter().chain(effects)))
        })
    };
    let gone = was.cards.iter().filter(|card| now.card(card.id).is_none());
    let mut changes: Vec<Msg> = Vec::new();
    for Card { id, name, .. } in now.cards.iter().chain(gone) {
        let was = standing(was.card(*id));
        let now = standing(now.card(*id));
        if was != now {
            changes.push(msg!("was-and-is", who = name, was = was, now = now));
        }
    }
    if was.clock.active != now.clock.active {
        changes.extend(now.clock.active.map(|active| msg!("phase-begins", who = now.name(active))));
    }
    let count = changes.len();
    changes.truncate(MOST_TOLD);
    msg!("corrected", count = count, more = count - changes.len(), changes = Msg::row(changes))
}
