//! The events of formats 1 and 2, whose meaning was the key of their message. These lists are frozen with them.

use serde::Deserialize;

use crate::dice::Roll;
use crate::fight::{Audience, Change, Combatant, Event, Fight, Happening, Id, Role, Ruleset, Side, Status};
use crate::text::{Arg, Msg, Person};

#[rustfmt::skip]
const WORKINGS: &[&str] = &[
    "no-defense", "resists", "import-note", "bio-attacks", "bio-defends", "bs-attacks", "bs-damage", "bs-harm",
    "fw-armor", "fw-attacks", "sru-armor", "sru-attacks", "sr4-attacks", "sr4-aura-burns", "sr4-blast-reaches",
    "sr4-burst", "sr4-conjuring-drain", "sr4-crushes", "sr4-drain", "sr4-drain-by-wounds", "sr4-hacks",
    "sr4-meets-armor", "sr4-object-resists", "sr4-past-armor", "sr4-program-hits", "sr4-rams", "sr4-regenerates",
    "sr4-resists-bare", "sr4-resists-lasting", "sr4-resists-spell", "sr4-resists-toxin", "sr4-under-fire",
];

#[derive(Deserialize)]
pub enum OldHappening {
    Turn(i32),
    Cue(Msg),
    Say(Msg),
    Warn(Msg),
    Alarm(Msg),
    Roll(Box<Roll>),
    Harm { by: Option<Id>, to: Id, amount: i32, text: Msg },
    Left { who: Person, side: Side },
}

/// The people of one step.
pub struct Names(Vec<Person>);

impl Names {
    /// Those who are in the fight, and those whom a step brings in.
    pub fn of_step<R: Ruleset>(fight: &Fight<R>, changes: &[Change<R>]) -> Self {
        let newcomers = changes.iter().filter_map(|change| match change {
            Change::Whole(_, newcomer) => newcomer.as_deref(),
            _ => None,
        });
        Self(newcomers.chain(&fight.combatants).map(Combatant::person).collect())
    }

    /// Format 1 has only the name.
    pub fn named(&self, name: &str) -> Person {
        let known = self.0.iter().find(|one| *one.name == *name);
        Person { id: known.map_or(Id::NOBODY, |one| one.id), name: name.into() }
    }

    fn of(&self, who: Id) -> Option<Person> {
        self.0.iter().find(|one| one.id == who).cloned()
    }

    fn person(&self, text: &Msg, variable: &str) -> Option<Person> {
        match text.saved_value(variable)? {
            Arg::Who(person) => Some(person.clone()),
            Arg::Text(name) => Some(self.named(name)),
            _ => None,
        }
    }
}

fn number(text: &Msg, variable: &str) -> Option<i32> {
    if let Arg::Number(number) = text.saved_value(variable)? { i32::try_from(*number).ok() } else { None }
}

pub fn upgrade(old: impl IntoIterator<Item = (Audience, OldHappening)>, names: &Names) -> Vec<Event> {
    let mut events: Vec<Event> = Vec::new();
    for (audience, what) in old {
        let what = match what {
            OldHappening::Turn(turn) => Happening::Turn(turn),
            OldHappening::Roll(roll) => Happening::Roll(roll),
            OldHappening::Left { who, side } => Happening::Left { who, side },
            OldHappening::Warn(text) => Happening::warning(text),
            OldHappening::Harm { by, to, amount, text } => {
                let name = names.person(&text, "who").or_else(|| names.of(to)).map(|one| one.name);
                Happening::Harm { by, to: Person { id: to, name: name.unwrap_or_default() }, amount, text }
            }
            OldHappening::Alarm(text) => worded(text, Role::Alarm, &audience, &events, names),
            OldHappening::Cue(text) | OldHappening::Say(text) => worded(text, Role::Outcome, &audience, &events, names),
        };
        events.push(Event { audience, what });
    }
    events
}

fn worded(text: Msg, role: Role, audience: &Audience, earlier: &[Event], names: &Names) -> Happening {
    let role = match text.saved_key() {
        "sr4-soaks" => Role::Echo,
        "sr4-spills" => Role::Tally,
        key if WORKINGS.contains(&key) => Role::Working,
        _ => role,
    };
    let who = names.person(&text, "who");
    if let Some(typed) = typed(&text, who.clone(), earlier) {
        return typed;
    }
    if let Some((actor, target)) = who.clone().zip(names.person(&text, "target")) {
        return Happening::Deed { actor, targets: vec![target], role, text };
    }
    let subject = match audience {
        _ if text.saved_value("who").is_some() => who,
        Audience::Of(owners) => owners.last().and_then(|owner| names.of(*owner)),
        _ if role == Role::Outcome => None,
        _ => earlier.iter().rev().find_map(Event::subject).cloned(),
    };
    Happening::Line(role, subject, text)
}

fn typed(text: &Msg, who: Option<Person>, earlier: &[Event]) -> Option<Happening> {
    let status = match text.saved_key() {
        "pass-begins" => return number(text, "pass").map(Happening::Pass),
        key @ ("phase-begins" | "phase-resumes") => {
            return Some(Happening::Phase { who: who?, resumes: key == "phase-resumes" });
        }
        // A miss named nobody, and followed its attack.
        "misses" => {
            return earlier.iter().rev().find_map(|event| match &event.what {
                Happening::Deed { actor, targets, .. } => {
                    Some(Happening::Miss { by: actor.clone(), target: targets.first()?.clone() })
                }
                _ => None,
            });
        }
        "now-up" => Status::Up,
        "now-stable" => Status::Stable,
        "now-down" => Status::Down,
        "now-dying" | "now-dying-until" => Status::Dying,
        "now-dead" => Status::Dead,
        _ => return None,
    };
    Some(Happening::Status { who: who?, status, dies_at: number(text, "turn") })
}
