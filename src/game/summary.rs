//! A step in a few words.

use std::collections::BTreeSet;

use crate::command::Spec;
use crate::fight::{Event, Happening, Id, Role};
use crate::text::{Msg, Person, msg};

fn deed(event: &Event) -> Option<(&Event, &Person, &[Person])> {
    let Happening::Deed { actor, targets, .. } = &event.what else { return None };
    Some((event, actor, targets))
}

pub fn summary(line: &str, events: &[Event]) -> Msg {
    let deeds: Vec<(&Event, &Person, &[Person])> = events.iter().filter_map(deed).collect();
    let actors: BTreeSet<Id> = deeds.iter().map(|(_, actor, _)| actor.id).collect();
    let is_news = |event: &&Event| event.role().is_some_and(|role| !matches!(role, Role::Warning | Role::Alarm));
    let is_a_mark = |event: &&Event| event.role().is_none() && event.roll().is_none();
    let told = match deeds[..] {
        [(_, who, [target, ..]), ..] if actors.len() > 1 => {
            return msg!("volley-in-short", who = who.clone(), others = actors.len() - 1, target = target.clone());
        }
        [(event, ..), ..] => Some(event),
        [] => events.iter().find(is_news).or_else(|| events.iter().rfind(is_a_mark)),
    };
    told.map_or_else(|| Spec::title(line.split(' ').next().unwrap_or_default()), Event::text)
}
