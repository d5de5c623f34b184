//! What a command makes use of, found by a preview. Since no die is thrown, the same line is always taken or refused.

use super::{Done, Event, Happening, Id, Play, Ruleset, Verb};
use crate::command::{Command, Key, Roster, Spec, Value, WHO};
use crate::dice::RollName;
use crate::text::{Msg, msg};

pub struct Usage {
    /// The options that its rule read.
    options: Vec<&'static str>,
    /// What it was given and cannot use, each with the reason.
    pub unused: Vec<(Key, Msg)>,
}

impl Usage {
    /// Plays the command as a preview.
    pub fn of<R: Ruleset>(verb: &Verb<R>, preview: &mut Play<R>, command: &Command) -> Done<Self> {
        verb.play(preview, command)?;
        let mut usage = Self { options: std::mem::take(&mut preview.used_options), unused: Vec::new() };
        let taking_part = taking_part(preview, command);
        for (key, value) in &command.values {
            let refusal = match key {
                Key::Own(_, who) if !command.named(WHO).contains(who) => {
                    Some(msg!("not-an-attacker", who = name_in(preview, *who)))
                }
                Key::Option(name) | Key::Part(name, _) | Key::Own(name, _)
                    if !usage.takes(key) && !asks_nothing(&verb.spec, name, value) =>
                {
                    Some(verb.spec.refuse_unused(R::ID, name))
                }
                _ => owner(preview, key).filter(|who| !taking_part.contains(who)).map(|who| no_part(preview, key, who)),
            };
            usage.unused.extend(refusal.map(|refusal| (key.clone(), refusal)));
        }
        Ok(usage)
    }

    /// Whether a form should offer it.
    pub fn takes(&self, key: &Key) -> bool {
        match key {
            Key::Option(name) | Key::Part(name, _) | Key::Own(name, _) => self.options.contains(name),
            Key::Roll(_) | Key::Boost(..) | Key::For(_) | Key::NewcomerInit(_) => true,
        }
    }
}

/// As `wide=false` does.
fn asks_nothing(spec: &Spec, option: &str, value: &Value) -> bool {
    match value {
        Value::Flag(flag) => !flag,
        Value::Word(word) => spec.param(option).is_some_and(|param| param.preset == Some(word)),
        _ => value.is_empty(),
    }
}

/// Those whom it names or who roll, with whoever rolls for them. A new turn takes in everyone on stage.
fn taking_part<R: Ruleset>(played: &Play<R>, command: &Command) -> Vec<Id> {
    let named = command.values.iter().flat_map(|(key, value)| {
        let placed = if let Key::For(who) = key { Some(who) } else { None };
        value.ids().iter().chain(placed).copied()
    });
    let rollers = played.events.iter().filter_map(Event::roll).map(|roll| roll.who.id);
    let mut ids: Vec<Id> = named.chain(rollers).chain(played.attendance.iter().copied()).collect();
    let begins_turn = played.events.iter().any(|event| matches!(event.what, Happening::Turn(_)));
    for one in &played.combatants {
        let hands = played.hands(one.id);
        if begins_turn && !one.presence.offstage || ids.contains(&one.id) || ids.contains(&hands) {
            ids.extend(played.with_those_aboard(&[one.id, hands]));
        }
    }
    ids
}

/// Whose roll it gives or boosts.
fn owner<R: Ruleset>(played: &Play<R>, key: &Key) -> Option<Id> {
    if let Key::NewcomerInit(name) = key { played.find(name).ok() } else { key.roll()?.owner }
}

fn no_part<R: Ruleset>(played: &Play<R>, key: &Key, who: Id) -> Msg {
    let name = name_in(played, who);
    match key.for_all().roll().map_or(RollName::INIT, |given| given.roll) {
        RollName::INIT => msg!("rolls-no-initiative", who = name, tag = who.to_string()),
        roll => msg!("has-no-part", who = name, roll = roll.title()),
    }
}

/// The command may have removed them.
fn name_in<R: Ruleset>(played: &Play<R>, who: Id) -> Msg {
    played.get(who).map_or_else(|| Msg::text(who.to_string()), |one| Msg::text(one.person()))
}
