//! What the word being typed at the prompt could become.

use crate::command::{Command, Kind, Line, Spec, quote};
use crate::fight::Offer;
use crate::text::{names, plain};
use crate::tui::desk::Desk;

#[derive(Default)]
pub struct Completion {
    /// The line up to the word.
    pub stem: String,
    pub words: Vec<String>,
    /// The command's usage, once its verb is known.
    pub usage: Option<String>,
}

pub fn complete(text: &str, desk: &Desk) -> Completion {
    let (before, word) = text.split_at(text.rfind(' ').map_or(0, |space| space + 1));
    let (stem, typed) = text.split_at(text.rfind([' ', '=', ',']).map_or(0, |mark| mark + 1));
    let grammar = desk.game().grammar();
    let Ok(Some(mut line)) = Line::parse(before) else {
        let verbs = grammar.specs.iter().map(|spec| spec.verb.to_owned()).filter(|_| before.trim().is_empty());
        return Completion { stem: stem.into(), words: beginning_with(typed, verbs), usage: None };
    };
    let amended = desk.game().last_order().ok().filter(|_| line.verb == "amend");
    line.verb = amended.as_ref().map_or(line.verb, |order| order.command.verb.into());
    let Ok(spec) = grammar.spec(&line.verb) else { return Completion::default() };
    let order = amended.unwrap_or_else(|| grammar.bind_some(spec, &line).unwrap_or(Command::new(spec.verb)).into());
    let offers = desk.game().draft(&order).offers;
    let values = |key: &str| {
        offers.iter().filter(|offer| offer.key == key).flat_map(|offer| values(offer, desk)).collect::<Vec<_>>()
    };
    let words = match (word.split_once('='), spec.placed().find(|param| order.command.get(param.name).is_none())) {
        (Some(("from", _)), _) => desk.game().library().iter().map(|name| quote(name)).collect(),
        (Some((key, _)), _) => values(&names::keyword(key)),
        (None, Some(param)) if param.required => values(param.name),
        (None, _) => options(spec, &offers),
    };
    Completion { stem: stem.into(), words: beginning_with(typed, words), usage: Some(spec.short_usage()) }
}

fn beginning_with(typed: &str, words: impl IntoIterator<Item = String>) -> Vec<String> {
    let typed = names::fold(typed.trim_start_matches('"'));
    let fits =
        |word: &String| names::fold(word.trim_start_matches('"')).starts_with(&typed) && *word == plain::plain(word);
    words.into_iter().filter(fits).collect()
}

fn values(offer: &Offer, desk: &Desk) -> Vec<String> {
    match offer.kind {
        Kind::Who | Kind::Targets => desk.view.cards.iter().map(|card| quote(&names::fold(&card.name))).collect(),
        _ => offer.choices.iter().map(|choice| quote(&choice.value)).collect(),
    }
}

fn options(spec: &Spec, offers: &[Offer]) -> Vec<String> {
    let named = offers.iter().filter(|offer| spec.param(&offer.key).is_some_and(|param| !param.placed));
    let keys = named.map(|offer| if offer.kind == Kind::Flag { offer.key.clone() } else { format!("{}=", offer.key) });
    keys.chain(spec.rolls.iter().map(|roll| format!("{roll}="))).collect()
}
