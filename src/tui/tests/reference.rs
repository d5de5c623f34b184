//! The reference page is made from the keymap and the command tables.

use std::fmt::Write;

use super::*;
use crate::command::Spec;
use crate::game::launches;
use crate::rules;
use crate::tui::keymap;

const INTRODUCTION: &str = "# Keys and commands

Generated from the keymap and the command tables by `UPDATE_DOCS=1 cargo test`. Do not edit it by hand.

## Keys

After a key that needs a combatant, type their tag, or `Enter` for the highlighted row. In a form, `Tab` moves between
fields, `←` and `→` change one, `Enter` goes on, and `Esc` cancels at no cost. A key works in the games that have its
command. `o` opens a menu of every command, with or without a key.

`Ctrl-Z` goes back to the shell, and `fg` returns to the fight. It does nothing on Windows, or where no shell started
the tracker.

A paste is text in a field, a list's search or the `:` prompt, and changes nothing elsewhere. Its lines are joined by
spaces and its control characters are dropped. One that is too long for its field is refused at `Enter`. Windows'
console has no bracketed paste, so there a paste arrives as keys: a line end is `Enter`, and outside a field each letter
runs its command. Paste only single lines there, and only into a field. The same goes for any terminal without that mode.

| Key | Does |
|---|---|
";

fn commands<'a>(page: &mut String, title: &str, specs: impl Iterator<Item = &'a Spec>) {
    write!(page, "\n## {title}\n\n| Command | Does | Rolls |\n|---|---|---|\n").unwrap();
    for spec in specs {
        let (usage, about) = (Lang::En.say(&spec.usage()).replace('|', "\\|"), Lang::En.say(&spec.about()));
        writeln!(page, "| `{usage}` | {about} | {} |", Vec::from_iter(spec.rolls.iter().map(|roll| roll.0)).join(", "))
            .unwrap();
    }
}

#[test]
fn the_reference_page_is_up_to_date() {
    let mut page = INTRODUCTION.to_owned();
    let grammars: Vec<_> = launches().into_iter().map(|launch| (launch.id, (launch.grammar)())).collect();
    let mut listed = Vec::new();
    for (key, action) in grammars.iter().flat_map(|(_, grammar)| Keymap::default().for_game(grammar).fight.0) {
        if !listed.contains(&key) {
            listed.push(key);
            writeln!(page, "| `{}` | {} |", Lang::En.say(&keymap::label(key)), Lang::En.say(&action.about())).unwrap();
        }
    }
    let is_common =
        |spec: &&Spec| grammars.iter().all(|(_, grammar)| grammar.specs.iter().any(|own| own.usage() == spec.usage()));
    commands(&mut page, "Commands of every game", grammars[0].1.specs.iter().filter(is_common));
    for (id, grammar) in &grammars {
        commands(&mut page, &Lang::En.say(&rules::title(id)), grammar.specs.iter().filter(|spec| !is_common(spec)));
    }
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/keys-and-commands.md");
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(&path, &page).unwrap();
    }
    let written = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    assert!(written == page, "docs/keys-and-commands.md is stale: run UPDATE_DOCS=1 cargo test");
}
