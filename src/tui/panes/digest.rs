//! An entry of the log, sorted for reading: what became of each combatant first, and how it came about after.

use crate::dice::RollName;
use crate::fight::{Audience, Entry, Event, Happening, Id};
use crate::text::{Msg, Person};

/// The messages of all games that only lead up to an outcome.
const WORKINGS: [&str; 3] = ["no-defense", "resists", "import-note"];
const MISS: &str = "misses";
const PASS: &str = "pass-begins";
/// Sentences whose figures add up over several blows, as harm does.
const TALLIES: [&str; 1] = ["sr4-spills"];
/// Only the last of these holds.
const STATUSES: [&str; 4] = ["now-down", "now-dying", "now-dying-until", "now-dead"];

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Depth {
    Outcomes,
    /// With the arithmetic beneath each outcome.
    Workings,
    /// With the dice too, but for initiative.
    Dice,
    /// With every roll, and whose phase it is.
    All,
}

/// A line of the log, not yet worded.
pub enum LogLine<'a> {
    /// A turn or a pass begins.
    Stage(&'a Event),
    Phase(&'a Event),
    Warning(&'a Event),
    Outcome(Outcome<'a>),
    /// A roll, or sentences of arithmetic.
    Workings(Vec<&'a Event>),
}

/// What became of one combatant.
#[derive(Default)]
pub struct Outcome<'a> {
    pub who: Option<&'a Person>,
    pub parts: Vec<&'a Event>,
    pub by: Option<&'a Person>,
    /// How many attacked at once, if several did.
    pub volley: Option<usize>,
}

pub fn message(event: &Event) -> Option<&Msg> {
    match &event.what {
        Happening::Say(text) | Happening::Alarm(text) | Happening::Harm { text, .. } => Some(text),
        _ => None,
    }
}

pub fn is_miss(event: &Event) -> bool {
    message(event).is_some_and(|text| text.key() == MISS)
}

pub fn is_tally(text: &Msg) -> bool {
    TALLIES.contains(&text.key())
}

pub fn is_status(text: &Msg) -> bool {
    STATUSES.contains(&text.key())
}

pub fn is_harm(event: &Event) -> bool {
    matches!(event.what, Happening::Harm { .. })
}

/// `workings` are the game's own messages that only lead up to an outcome.
pub fn of<'a>(entry: &'a Entry, workings: &[&str], detail: Depth) -> Vec<LogLine<'a>> {
    let mut items = Vec::new();
    let mut stretch = Stretch::default();
    for event in &entry.events {
        let mark = match &event.what {
            Happening::Turn(_) => LogLine::Stage(event),
            Happening::Cue(text) if text.key() == PASS => LogLine::Stage(event),
            Happening::Cue(_) if detail == Depth::All => LogLine::Phase(event),
            Happening::Cue(_) => continue,
            Happening::Roll(roll) if roll.is(RollName::INIT) && detail < Depth::All => continue,
            _ => {
                stretch.read(event, workings);
                continue;
            }
        };
        std::mem::take(&mut stretch).sort_into(&mut items, detail);
        items.push(mark);
    }
    stretch.sort_into(&mut items, detail);
    items
}

/// The events between two marks of the clock.
#[derive(Default)]
struct Stretch<'a> {
    warnings: Vec<&'a Event>,
    rows: Vec<Row<'a>>,
    /// Rolls and arithmetic, in the order in which they came.
    steps: Vec<&'a Event>,
    people: Vec<&'a Person>,
    attackers: Vec<Id>,
    /// Whom a sentence that names nobody is about.
    subject: Option<Id>,
}

#[derive(Default)]
struct Row<'a> {
    who: Option<Id>,
    by: Option<Id>,
    parts: Vec<&'a Event>,
    workings: Vec<&'a Event>,
    /// Arithmetic that nothing followed is the outcome: armor stopped the blow, or the spell failed.
    last_word: Option<&'a Event>,
}

impl<'a> Stretch<'a> {
    fn read(&mut self, event: &'a Event, workings: &[&str]) {
        let named = |role: &str| message(event).and_then(|text| text.person(role));
        let who = named("who");
        let target = named("target");
        self.people.extend(who.into_iter().chain(target));
        let who = who.map(|who| who.id);
        let target = target.map(|target| target.id);
        let owner = if let Audience::Of(owners) = &event.audience { owners.last().copied() } else { None };
        match &event.what {
            Happening::Warn(_) => self.warnings.push(event),
            Happening::Roll(roll) => {
                if roll.is(RollName::ATTACK) && !self.attackers.contains(&roll.who.id) {
                    self.attackers.push(roll.who.id);
                } else if roll.is(RollName::DEFENSE) {
                    self.subject = Some(roll.who.id);
                }
                self.people.push(&roll.who);
                self.steps.push(event);
            }
            Happening::Say(text) if WORKINGS.contains(&text.key()) || workings.contains(&text.key()) => {
                self.subject = target.or(who).or(owner).or(self.subject);
                // A sentence that only repeats a roll's result stands in for it where the dice are left out.
                let rolled = self.steps.last().and_then(|step| step.roll()).map(|roll| roll.reading.result);
                if !rolled.is_some_and(|result| text.is_only(result)) {
                    self.steps.push(event);
                }
                let row = self.row(self.subject);
                row.by = target.and(who).or(row.by);
                row.last_word = row.who.map(|_| event);
                row.workings.push(event);
            }
            what => {
                let (about, by) = match what {
                    Happening::Harm { to, by, .. } => (Some(*to), *by),
                    _ if is_miss(event) => (self.subject, None),
                    // A list of names is about no one combatant.
                    _ if message(event).is_some_and(|text| text.has("who")) => (who, None),
                    _ => (owner, None),
                };
                let row = self.row(about);
                (row.by, row.last_word) = (row.by.or(by), None);
                row.parts.push(event);
            }
        }
    }

    /// What is about nobody has a row to itself.
    fn row(&mut self, who: Option<Id>) -> &mut Row<'a> {
        let place = self.rows.iter().rposition(|row| who.is_some() && row.who == who).unwrap_or(self.rows.len());
        if place == self.rows.len() {
            self.rows.push(Row { who, ..Row::default() });
        }
        &mut self.rows[place]
    }

    fn sort_into(mut self, items: &mut Vec<LogLine<'a>>, detail: Depth) {
        let person = |id: Option<Id>| self.people.iter().copied().find(|person| Some(person.id) == id);
        items.extend(self.warnings.into_iter().map(LogLine::Warning));
        for Row { who, by, mut parts, mut workings, last_word } in self.rows {
            let is_settled = parts.iter().any(|part| is_harm(part) || is_miss(part));
            let is_target = is_settled || by.is_some();
            let volley = Some(self.attackers.len()).filter(|count| *count > 1 && is_target);
            if !is_settled && let Some(last) = last_word {
                parts.extend(workings.pop());
                self.steps.retain(|step| !std::ptr::eq(*step, last));
            }
            if !parts.is_empty() {
                items.push(LogLine::Outcome(Outcome { who: person(who), parts, by: person(by), volley }));
            }
            if detail == Depth::Workings {
                items.extend(paragraphs(&workings));
            }
        }
        if detail >= Depth::Dice {
            items.extend(paragraphs(&self.steps));
        }
    }
}

/// A roll or a note has its own line, and a sentence that names someone begins one.
fn paragraphs<'a>(steps: &[&'a Event]) -> impl Iterator<Item = LogLine<'a>> {
    let goes_on = |last: &&Event, next: &&Event| {
        message(last).is_some() && next.audience != Audience::Gm && message(next).is_some_and(|text| !text.has("who"))
    };
    steps.chunk_by(goes_on).map(|steps| LogLine::Workings(steps.to_vec()))
}
