//! The kinds of fault that French wordings are prone to.

use std::collections::BTreeSet;

use super::tests::prose;
use super::*;
use crate::game::launches;

/// The files of what only a shell, a typed line or a file brings about.
const TYPED_FILES: [&str; 2] = ["cli", "input"];
/// The same, in other files.
const TYPED_KEYS: &[&str] = &["amend-what", "no-terminal", "share-port-taken"];
/// Commands that are French words too.
const HOMOGRAPHS: &[&str] =
    &["note", "notes", "option", "place", "recharge", "service", "sprint", "stress", "surprise", "test"];

/// The help on commands and their options must spell them.
fn is_about_typing(entry: &Entry) -> bool {
    let explains_an_option = entry.key.strip_prefix("about-").is_some_and(|verb| !Lang::Fr.has(&format!("do-{verb}")));
    explains_an_option
        || TYPED_FILES.contains(&entry.file)
        || TYPED_KEYS.contains(&entry.key)
        || ["needs-", "help-", "bundled-"].iter().any(|family| entry.key.starts_with(family))
}

/// Its wording and its hint, as a form shows them.
fn on_screen(entry: &Entry) -> String {
    let message = Lang::Fr.entry(entry.key).unwrap();
    let attribute = |name: &str| message.attributes.iter().find(|attribute| attribute.id.name == name);
    let hint = attribute("form").or(attribute("hint")).map(|hint| &hint.value);
    Vec::from_iter(message.value.iter().chain(hint).map(prose)).join(" ").replace('\u{1}', " ")
}

fn faulty(is_faulty: impl Fn(&Entry) -> bool) -> Vec<&'static str> {
    Lang::Fr.entries().iter().filter(|entry| is_faulty(entry)).map(|entry| entry.key).collect()
}

#[test]
fn nothing_on_screen_spells_a_command() {
    let specs: BTreeSet<&str> =
        launches().iter().flat_map(|launch| (launch.grammar)().specs).map(|spec| spec.verb).collect();
    let verbs = &specs - &BTreeSet::from_iter(HOMOGRAPHS.iter().copied());
    let is_syntax = |word: &str| {
        word.contains('_') || word.contains('=') && word != "=" || verbs.contains(word.trim_matches(['.', ',']))
    };
    let found = faulty(|entry| !is_about_typing(entry) && on_screen(entry).split_whitespace().any(is_syntax));
    assert_eq!(found, [""; 0]);
}

#[test]
fn a_hint_has_its_form_in_both_languages() {
    let has_form = |lang: Lang, key| {
        lang.entry(key).is_some_and(|message| message.attributes.iter().any(|attribute| attribute.id.name == "form"))
    };
    assert_eq!(faulty(|entry| has_form(Lang::En, entry.key) != has_form(Lang::Fr, entry.key)), [""; 0]);
    let refusal = Msg::new("sru-which-reserve");
    assert!(Lang::Fr.hint(&refusal).unwrap().contains("reserve="));
    assert_eq!(Lang::Fr.form_hint(&refusal), None);
}

#[test]
fn no_name_escapes_elision_or_contraction() {
    for (name, faults) in [("Ilan", [" de Ilan", " que Ilan"]), ("Le Bouchon", [" de Le Bouchon", " à Le Bouchon"])] {
        let found = faulty(|entry| {
            let message = entry.variables.iter().fold(Msg::new(entry.key), |all, variable| all.with(variable, name));
            let said = format!(" {} {}", Lang::Fr.say(&message), Lang::Fr.hint(&message).unwrap_or_default());
            faults.iter().any(|fault| said.replace('\u{a0}', " ").contains(fault))
        });
        assert_eq!(found, [""; 0]);
    }
}

fn has_a_gender(word: &str) -> bool {
    ["é", "és", "eux", "ant", "pris", "ti"].iter().any(|ending| word.ends_with(ending))
}

#[test]
fn nothing_agrees_with_a_name() {
    const LINKS: [&str; 5] = ["est déjà", "n'est pas", "a été", "est", "reste"];
    let agrees = |rest: &str| {
        let said = LINKS.iter().find_map(|link| rest.strip_prefix(link)?.strip_prefix(' '));
        said.is_some_and(|said| {
            has_a_gender(said.split([' ', '.', ',', '\n']).next().unwrap_or_default().trim_end_matches('e'))
        })
    };
    // In "la liaison de X est brouillée", it is not the name that agrees.
    let found = faulty(|entry| {
        ["who", "target", "name", "weapon", "item"].iter().any(|variable| {
            let name = format!("{{ ${variable} }} ");
            let mut places = entry.source.match_indices(&name).map(|(at, _)| entry.source.split_at(at));
            places.any(|(before, rest)| !before.ends_with("de ") && agrees(&rest[name.len()..]))
        })
    });
    assert_eq!(found, [""; 0]);
}

#[test]
fn a_condition_fits_anyone() {
    let is_a_state = |key: &str| key.starts_with("label-") || ["term-dying", "term-hurt", "term-out"].contains(&key);
    let is_an_adjective = |said: String| !said.contains(' ') && has_a_gender(&said);
    assert_eq!(faulty(|entry| is_a_state(entry.key) && is_an_adjective(on_screen(entry))), [""; 0]);
}
