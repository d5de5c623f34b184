use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::*;
use crate::command::Kind;
use crate::game::launches;

/// Only French has these: their English is in the bundled files themselves.
const BUNDLED: &str = "bundled-";

/// Each message's variables, and `.hint` if it has one.
fn messages(lang: Lang) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    let mut key = String::new();
    for line in lang.sources().flat_map(str::lines).filter(|line| !line.starts_with('#') && !line.is_empty()) {
        if !line.starts_with(' ') {
            key = line.split(' ').next().unwrap().into();
            assert!(messages.insert(key.clone(), BTreeSet::new()).is_none(), "{key} is there twice");
        }
        let variables = line.split('$').skip(1).map(|rest| rest.split(' ').next().unwrap().to_owned());
        messages.get_mut(&key).unwrap().extend(variables.chain(line.contains(".hint =").then(|| ".hint".into())));
    }
    messages
}

fn source_code(folder: &Path) -> String {
    let read = |path: &Path| if path.is_dir() { source_code(path) } else { std::fs::read_to_string(path).unwrap() };
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.file_stem().unwrap() != "tests").map(|path| read(&path)).collect()
}

/// Each message that the code builds, with the text of its arguments.
fn calls(code: &str) -> Vec<(&str, &str)> {
    let macros = ["msg!(", "refuse!(", "say!(", "caution!(", "alarm!(", "tell!("];
    let starts =
        macros.into_iter().flat_map(|name| code.match_indices(name).map(|(at, name)| &code[at + name.len()..]));
    let call = |rest: &'_ str| {
        let mut depth = 1;
        rest.find(|letter| {
            depth += i32::from(letter == '(') - i32::from(letter == ')');
            depth == 0
        })
    };
    starts.filter_map(|rest| rest[..call(rest)?].split_once('"')?.1.split_once('"')).collect()
}

#[test]
fn every_file_parses() {
    for source in [Lang::En, Lang::Fr].into_iter().flat_map(Lang::sources) {
        assert_eq!(FluentResource::try_new(source.into()).err().map(|(_, errors)| errors), None);
    }
}

#[test]
fn both_languages_have_the_same_messages() {
    let english = messages(Lang::En);
    let mut french = messages(Lang::Fr);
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
fn every_message_in_the_code_is_worded_and_given_its_variables() {
    let code = source_code(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let english = messages(Lang::En);
    let calls = calls(&code);
    assert!(calls.len() > 400);
    for (key, arguments) in calls {
        let variables = english.get(key).unwrap_or_else(|| panic!("{key} has no wording"));
        for variable in variables.iter().filter(|variable| *variable != ".hint") {
            assert!(arguments.contains(&format!("{variable} =")), "{key} is not given {variable}");
        }
    }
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

/// Saved fights hold these keys and their variables. The screen's and the command line's are never saved.
pub fn saved_messages() -> Vec<String> {
    let unsaved =
        [include_str!("../../../assets/locales/en/screen.ftl"), include_str!("../../../assets/locales/en/cli.ftl")];
    let is_saved = |key: &String| unsaved.iter().all(|source| !source.contains(&format!("\n{key} =")));
    let is_wording = |key: &String| ["do-", "about-", "option-"].iter().any(|family| key.starts_with(family));
    let line = |(key, variables): (String, BTreeSet<String>)| {
        variables
            .into_iter()
            .filter(|name| name != ".hint")
            .fold(format!("message {key}"), |line, name| line + " " + &name)
    };
    messages(Lang::En).into_iter().filter(|(key, _)| is_saved(key) && !is_wording(key)).map(line).collect()
}

/// The words that the English catalog or the bundled files have, and that French has only in a command.
pub fn english_words() -> BTreeSet<String> {
    fn words(lang: Lang) -> BTreeSet<String> {
        let mut text = String::new();
        for line in lang.sources().flat_map(str::lines).filter(|line| !line.starts_with('#')) {
            let line = line.split_once(" = ").or(line.split_once("] ")).map_or(line, |(_, text)| text);
            // Variables and quoted commands are English in any catalog.
            let mut pieces = line.split(['{', '«']);
            text += pieces.next().unwrap_or_default();
            text.extend(pieces.filter_map(|piece| piece.split_once(['}', '»'])).map(|(_, after)| format!(" {after}")));
            text += " ";
        }
        let prose = text.split(' ').filter(|word| !word.contains('='));
        prose.flat_map(|word| word.split(|letter: char| !letter.is_alphabetic())).map(str::to_lowercase).collect()
    }
    let mut english = words(Lang::En);
    let bundled = Lang::Fr.lines().filter_map(|(key, _)| key.strip_prefix(BUNDLED));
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
fn a_locale_picks_its_language() {
    assert_eq!(
        ["fr_CA.UTF-8", "FR", "fry", "de-DE", ""].map(Lang::of),
        [Lang::Fr, Lang::Fr, Lang::En, Lang::En, Lang::En]
    );
}
