use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::command::Kind;
use crate::game::launches;

/// Only French has these: their English is in the bundled files themselves.
const BUNDLED: &str = "bundled-";

/// Each message's variables, and whether it has a hint.
fn messages(lang: Lang) -> BTreeMap<String, (&'static [&'static str], bool)> {
    lang.entries().iter().map(|entry| (entry.key.into(), (entry.variables, has_hint(lang, entry)))).collect()
}

fn has_hint(lang: Lang, entry: &Entry) -> bool {
    lang.entry(entry.key).unwrap().attributes.iter().any(|attribute| attribute.id.name == "hint")
}

#[test]
fn both_languages_have_the_same_messages() {
    let [mut english, mut french] = [Lang::En, Lang::Fr].map(messages);
    english.retain(|key, _| !key.starts_with("in-"));
    french.retain(|key, _| !key.starts_with(BUNDLED) && !key.starts_with("in-"));
    for key in english.keys().chain(french.keys()) {
        assert_eq!(english.get(key), french.get(key), "{key}");
    }
}

#[test]
fn a_game_may_have_its_own_french() {
    let french = messages(Lang::Fr);
    for (key, variables) in &french {
        let Some((game, common)) = key.strip_prefix("in-").and_then(|own| own.split_once('-')) else { continue };
        assert!(launches().iter().any(|launch| launch.id.to_lowercase() == game), "{key}");
        assert!(common.starts_with("term-") || french.get(common) == Some(variables), "{key}");
    }
    assert_eq!(["Sr4", "Sru"].map(|game| Lang::Fr.in_game(game).term("damage")), ["dommages", "dégâts"]);
}

#[test]
fn a_command_is_explained_by_the_rules_of_the_game_in_play() {
    for lang in [Lang::En, Lang::Fr] {
        let [sr4, framewerk] = ["Sr4", "Framewerk"].map(|game| lang.in_game(game).say(&Msg::new("about-surprise")));
        assert!(sr4.contains("pass") && !framewerk.contains("pass") && !framewerk.contains("Shadowrun"));
    }
    assert!(Lang::keys_of("in-").all(|key| key.contains("-about-") && Lang::Fr.has(key)));
}

#[test]
fn every_command_field_choice_and_roll_is_worded() {
    let english = messages(Lang::En);
    let mut wanted = BTreeSet::new();
    for launch in launches() {
        let grammar = (launch.grammar)();
        wanted.extend(["ruleset", "sim-policy"].map(|family| format!("{family}-{}", launch.id.to_lowercase())));
        let params = || grammar.specs.iter().flat_map(|spec| &spec.params);
        let kinds = params().map(|param| param.kind).chain(grammar.boosts.iter().map(|boost| boost.kind));
        let choices = kinds.flat_map(|kind| if let Kind::Word(words) = kind { words } else { &[] }).copied();
        let words = params().map(|param| param.name).chain(choices).filter(|word| word.parse::<i32>().is_err());
        wanted.extend(words.map(|word| format!("term-{}", names::slug(word))));
        for spec in &grammar.specs {
            wanted.extend([format!("do-{}", spec.verb), format!("about-{}", spec.verb)]);
            wanted.extend(spec.rolls.iter().map(|roll| format!("roll-{}", roll.0)));
        }
    }
    wanted.retain(|key| !english.contains_key(key));
    assert_eq!(wanted, BTreeSet::new());
}

/// The keys that a saved fight can hold, with their variables. `released` is the text of real ones.
pub fn saved_messages(released: &str) -> Vec<String> {
    const UNSAVED_FILES: [&str; 5] = ["panes", "screen", "home", "cli", "options"];
    /// Help, the phones' page, and the wordings that are looked up as something is shown.
    const UNSAVED_FAMILIES: [&str; 7] = ["in-", "do-", "about-", "page-", "term-", "label-", "seen-"];
    let is_saved = |entry: &&Entry| {
        // A log may quote what was wrong with a file.
        let is_only_a_refusal = has_hint(Lang::En, entry) && entry.file != "input";
        let is_unsaved = is_only_a_refusal
            || UNSAVED_FILES.contains(&entry.file)
            || UNSAVED_FAMILIES.iter().any(|family| entry.key.starts_with(family));
        !is_unsaved || released.contains(&format!(r#""say":"{}""#, entry.key))
    };
    let line = |entry: &Entry| [&["message", entry.key], entry.variables].concat().join(" ");
    Lang::En.entries().iter().filter(is_saved).map(line).collect()
}

/// A wording in all its variants, with a space for each variable.
pub(super) fn prose(pattern: &ast::Pattern<&str>) -> String {
    let part = |element: &ast::PatternElement<&str>| match element {
        ast::PatternElement::TextElement { value } => value.to_string(),
        ast::PatternElement::Placeable { expression: ast::Expression::Select { variants, .. } } => {
            variants.iter().map(|variant| format!(" {} ", prose(&variant.value))).collect()
        }
        ast::PatternElement::Placeable { .. } => " ".into(),
    };
    pattern.elements.iter().map(part).collect()
}

/// The words that the English catalog or the bundled files have, and that French has only in a command.
pub fn english_words() -> BTreeSet<String> {
    fn words(lang: Lang) -> BTreeSet<String> {
        let mut text = String::new();
        for message in lang.entries().iter().map(|entry| lang.entry(entry.key).unwrap()) {
            let attributes = message.attributes.iter().filter(|attribute| attribute.id.name != "item");
            for wording in message.value.iter().chain(attributes.map(|attribute| &attribute.value)).map(prose) {
                // Quoted commands are English in any catalog.
                text.extend(wording.split(['«', '»']).step_by(2).map(|unquoted| format!("{unquoted} ")));
            }
        }
        let prose = text.split([' ', '\u{1}']).filter(|word| !word.contains('='));
        prose.flat_map(|word| word.split(|letter: char| !letter.is_alphabetic())).map(str::to_lowercase).collect()
    }
    let mut english = words(Lang::En);
    let bundled = Lang::Fr.entries().iter().filter_map(|entry| entry.key.strip_prefix(BUNDLED));
    english.extend(bundled.flat_map(|key| key.split('-')).map(String::from));
    english.retain(|word| word.len() > 2);
    &english - &words(Lang::Fr)
}

#[test]
fn plurals_follow_the_language() {
    let dice = |lang: Lang, dice: i32| lang.say(&Msg::new("dice-count").with("dice", dice));
    assert_eq!([0, 1, 2].map(|count| dice(Lang::En, count)), ["0 dice", "1 die", "2 dice"]);
    assert_eq!([0, 1, 2].map(|count| dice(Lang::Fr, count)), ["0 dé", "1 dé", "2 dés"]);
}

#[test]
fn only_the_rules_own_labels_are_translated() {
    let shown = ["prone", "Prone", "prone!", "reach", "{ $x }"].map(|label| Lang::Fr.say(&Msg::label(label)));
    assert_eq!(shown, ["à terre", "Prone", "prone!", "reach", "{ $x }"]);
}

#[test]
fn only_the_names_that_the_rules_give_to_items_are_translated() {
    let shown = ["Gun", "gun", "Heavy pistol"].map(|name| Lang::Fr.say(&Msg::item(name)));
    assert_eq!(shown, ["Arme à feu", "gun", "Heavy pistol"]);
}

#[test]
fn a_locale_picks_its_language() {
    assert_eq!(
        ["fr_CA.UTF-8", "FR", "fry", "de-DE", ""].map(Lang::of),
        [Lang::Fr, Lang::Fr, Lang::En, Lang::En, Lang::En]
    );
}
