//! What the word being typed at the prompt could become.

use crate::command::{Command, Key, Kind, Line, Spec, quote, verbs};
use crate::fight::{Choice, EntryKind, Offer};
use crate::game::BACK;
use crate::text::{Lang, Msg, names, plain};
use crate::tui::state::State;

#[derive(Default)]
pub struct Completion {
    /// The line up to the word.
    pub stem: String,
    pub words: Vec<String>,
    /// The command's usage, once its verb is known.
    pub usage: Option<String>,
}

pub fn complete(text: &str, state: &State) -> Completion {
    let (before, word) = text.split_at(text.rfind(' ').map_or(0, |space| space + 1));
    let (stem, typed) = text.split_at(text.rfind([' ', '=', ',']).map_or(0, |mark| mark + 1));
    let game = state.game();
    let grammar = state.game().grammar();
    let Ok(Some(mut line)) = Line::parse_on_screen(before) else {
        if !before.trim().is_empty() {
            return Completion::default();
        }
        let verbs = grammar.specs.iter().map(|spec| spec.verb.to_owned());
        return Completion { stem: stem.into(), words: beginning_with(typed, verbs), usage: None };
    };
    let back = line.options.iter().find(|(key, _)| key == BACK).and_then(|(_, back)| back.parse().ok());
    let amended = if line.verb == verbs::AMEND { game.amending(back.unwrap_or(1)).ok() } else { None };
    line.verb = amended.as_ref().map_or(line.verb, |intent| intent.command.verb.into());
    let Ok(spec) = grammar.spec(&line.verb) else { return Completion::default() };
    let so_far = || grammar.bind_some(spec, &line, game.roster()).unwrap_or(Command::new(spec.verb));
    let intent = amended.unwrap_or_else(|| game.intend(so_far()));
    let offers = game.draft(&intent).offers;
    let values = |key: &str, lang: Lang| {
        let named = offers.iter().filter(|offer| offer.key.to_string() == key);
        named.flat_map(|offer| values(offer, lang, state)).collect::<Vec<_>>()
    };
    let open = spec.placed().find(|param| intent.command.option(param.name).is_none());
    let words = |lang: Lang| match (word.split_once('='), open) {
        (Some(("from", _)), _) => {
            game.library().of_kind(EntryKind::Combatant).map(|card| quote(card.name_in(lang))).collect()
        }
        (Some((key, _)), _) => values(&names::keyword(key), lang),
        (None, Some(param)) if param.required => values(param.name, lang),
        (None, _) => options(spec, &offers),
    };
    // English words are taken in any language, so one that is begun is completed.
    let mut fitting = [state.lang, Lang::En].into_iter().map(|lang| beginning_with(typed, words(lang)));
    let words = fitting.find(|words| !words.is_empty()).unwrap_or_default();
    Completion { stem: stem.into(), words, usage: Some(state.say(&spec.short_usage())) }
}

fn beginning_with(typed: &str, words: impl IntoIterator<Item = String>) -> Vec<String> {
    let typed = names::fold(typed.trim_start_matches('"'));
    let fits =
        |word: &String| names::fold(word.trim_start_matches('"')).starts_with(&typed) && *word == plain::plain(word);
    words.into_iter().filter(fits).collect()
}

fn values(offer: &Offer, lang: Lang, state: &State) -> Vec<String> {
    let word = |Choice { value, label }: &Choice| {
        let own = if matches!(offer.kind, Kind::Word(_)) { Msg::spelled(value) } else { Msg::item(value) };
        quote(&lang.translate(label).or_else(|| lang.translate(&own)).unwrap_or(value.clone()))
    };
    match offer.kind {
        Kind::Who | Kind::Targets => state.view.cards.iter().map(|card| quote(&names::fold(&card.name))).collect(),
        _ => offer.choices.iter().map(word).collect(),
    }
}

fn options(spec: &Spec, offers: &[Offer]) -> Vec<String> {
    let is_offered = |name: &'static str| offers.iter().any(|offer| offer.key == Key::Option(name));
    let named = spec.params.iter().filter(|param| !param.placed && is_offered(param.name));
    let keys = named.map(|param| if param.kind == Kind::Flag { param.name.into() } else { format!("{}=", param.name) });
    keys.chain(spec.rolls.iter().map(|roll| format!("{}=", roll.0))).collect()
}
