//! An entry of the log, sorted for reading: what became of each combatant first, and how it came about after.

use crate::dice::RollName;
use crate::fight::{Audience, Entry, Event, Happening, Id, Role};
use crate::text::Person;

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
    workings: Vec<&'a Event>,
    /// Its last line so far is arithmetic.
    is_open: bool,
}

pub fn of(entry: &Entry, depth: Depth) -> Vec<LogLine<'_>> {
    let mut lines = Vec::new();
    for stretch in entry.events.split_inclusive(is_a_mark) {
        let mark = stretch.last().filter(|last| is_a_mark(last));
        sort_into(&mut lines, &stretch[..stretch.len() - mark.iter().count()], depth);
        lines.extend(mark.and_then(|mark| match mark.what {
            Happening::Phase { .. } => (depth == Depth::All).then_some(LogLine::Phase(mark)),
            _ => Some(LogLine::Stage(mark)),
        }));
    }
    lines
}

fn is_a_mark(event: &Event) -> bool {
    matches!(event.what, Happening::Turn(_) | Happening::Pass(_) | Happening::Phase { .. })
}

fn is_working(event: &Event) -> bool {
    matches!(event.role(), Some(Role::Working | Role::Echo))
}

/// For the events between two marks of the clock.
fn sort_into<'a>(lines: &mut Vec<LogLine<'a>>, events: &'a [Event], depth: Depth) {
    lines.extend(events.iter().filter(|event| event.role() == Some(Role::Warning)).map(LogLine::Warning));
    let attackers = events.iter().filter_map(Event::roll).filter(|roll| roll.is(RollName::ATTACK));
    let attackers: std::collections::BTreeSet<Id> = attackers.map(|roll| roll.who.id).collect();
    let mut last_words = Vec::new();
    for mut outcome in outcomes(events) {
        let is_settled =
            outcome.parts.iter().any(|part| matches!(part.what, Happening::Harm { .. } | Happening::Miss { .. }));
        outcome.volley = Some(attackers.len()).filter(|count| *count > 1 && (is_settled || outcome.by.is_some()));
        // Arithmetic that nothing followed is the outcome: armor stopped the blow, or the spell failed.
        let last_word = outcome.workings.pop_if(|_| outcome.is_open && !is_settled);
        outcome.parts.extend(last_word);
        last_words.extend(last_word);
        let workings = std::mem::take(&mut outcome.workings);
        if !outcome.parts.is_empty() {
            lines.push(LogLine::Outcome(outcome));
        }
        if depth == Depth::Workings {
            lines.extend(paragraphs(&workings));
        }
    }
    if depth >= Depth::Dice {
        let is_shown = |event: &&Event| match event.roll() {
            Some(roll) => !roll.is(RollName::INIT) || depth == Depth::All,
            None => event.role() == Some(Role::Working) && last_words.iter().all(|told| !std::ptr::eq(*told, *event)),
        };
        lines.extend(paragraphs(&Vec::from_iter(events.iter().filter(is_shown))));
    }
}

/// One for each combatant, and one for each line that is about nobody.
fn outcomes(events: &[Event]) -> Vec<Outcome<'_>> {
    let person = |who: Id| events.iter().flat_map(|event| striker(event).or(event.subject())).find(|one| one.id == who);
    let mut outcomes: Vec<Outcome> = Vec::new();
    for event in events.iter().filter(|event| event.role().is_some_and(|role| role != Role::Warning)) {
        let who = event.subject();
        let is_theirs = |outcome: &Outcome| outcome.who.zip(who).is_some_and(|(one, other)| one.id == other.id);
        let place = outcomes.iter().rposition(is_theirs).unwrap_or(outcomes.len());
        if place == outcomes.len() {
            outcomes.push(Outcome { who, ..Outcome::default() });
        }
        let outcome = &mut outcomes[place];
        outcome.by = match event.what {
            Happening::Harm { by, .. } => outcome.by.or_else(|| person(by?)),
            _ => striker(event).or(outcome.by),
        };
        // A remark on an import is never all that there is to say.
        outcome.is_open = is_working(event) && event.audience != Audience::Gm;
        if is_working(event) { &mut outcome.workings } else { &mut outcome.parts }.push(event);
    }
    outcomes
}

fn striker(event: &Event) -> Option<&Person> {
    if let Happening::Deed { actor, role: Role::Working, .. } = &event.what { Some(actor) } else { None }
}

/// A roll or a remark has its own line, and a sentence that names someone begins one.
fn paragraphs<'a>(steps: &[&'a Event]) -> impl Iterator<Item = LogLine<'a>> {
    let goes_on = |last: &&Event, next: &&Event| {
        last.roll().is_none()
            && next.roll().is_none()
            && next.audience != Audience::Gm
            && next.text().people().is_empty()
    };
    steps.chunk_by(goes_on).map(|steps| LogLine::Workings(steps.to_vec()))
}
