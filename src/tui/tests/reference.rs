//! The reference page is made from the keymap and the command tables.

use std::fmt::Write;

use super::*;
use crate::command::{Grammar, Kind, Spec};
use crate::game::launches;
use crate::rules;
use crate::store::files;
use crate::text::Msg;
use crate::tui::keymap;

const INTRODUCTION: &str = "# Keys and commands

Generated from the keymap and the command tables by `UPDATE_DOCS=1 cargo test`. Do not edit it by hand.

## Keys

What a combatant does in their own phase (`a`, `R`, `=`) is done by whoever is acting, or by the highlighted row when
nobody is, and any other key that needs a combatant (`d`, `M`, `G`) asks for a tag, where `Enter` takes the highlighted
row. The hint bar shows the six keys that matter most, and `?` all of them.

In a form, `Tab` moves between
fields, `←` and `→` change one, `Enter` goes on, and `Esc` cancels at no cost. A key works in the games that have its
command. `o` finds any command by a few letters, in English or French, and shows its key.
The [settings](settings.md) can change any of them.

`Ctrl-Z` goes back to the shell, and `fg` returns to the fight. It does nothing on Windows, or where no shell started
the tracker.

A paste is text in a field, a list's search or the `:` prompt, and changes nothing elsewhere. Its lines are joined by
spaces and its control characters are dropped. One that is too long for its field is refused at `Enter`. On Windows,
`Ctrl-V` and `Shift-Insert` [paste](install.md#windows). In any other terminal without bracketed paste, a paste arrives as keys.

| Key | Does |
|---|---|
";

const COMMANDS: &str = "
## Writing a command

Type a command after `:`, or on a line of a [script](command-line.md#scripts). Words in capitals stand for your own, and
what is in brackets may be left out. Options follow in any order, as in `attack vesper rook mod=-2`; one with no `=`
is a switch. A roll that a command lists can be given by its name, as in `attack=3` or `soak.ganger2=[1,5,6]`.

Several attackers make a volley: in `attack ganger1,ganger2 vesper` each attacks with their own weapon, and a roll is
named after its attacker, as in `defense.ganger2=1`.

The common commands come first. A game's section has its own commands, and the common ones that it changes.
";

/// A command that this many games have alike is told once.
const MOST_GAMES: usize = 3;

fn say(message: &Msg) -> String {
    Lang::En.say(message)
}

fn rules_page(ruleset: &str) -> String {
    format!("rules/{}.md", ruleset.to_lowercase())
}

/// A command as the page tells it.
#[derive(Clone, PartialEq)]
struct Entry {
    verb: &'static str,
    usage: String,
    about: String,
    /// The rows of its table.
    options: String,
}

impl Entry {
    fn of(ruleset: &str, spec: &Spec) -> Self {
        let mut about = say(&spec.about());
        if !spec.rolls.is_empty() {
            write!(
                about,
                " Rolls: {}.",
                Vec::from_iter(spec.rolls.iter().map(|roll| format!("`{}`", roll.0))).join(", ")
            )
            .unwrap();
        }
        if spec.takes_fields() {
            let links = launches()
                .into_iter()
                .map(|game| format!("[{}]({})", say(&rules::title(game.id)), rules_page(game.id)));
            let what = if spec.verb == "effect" { "a signed change to any rating" } else { "the fields" };
            write!(about, "\nIt also takes {what} of the game's sheet:\n{}.", Vec::from_iter(links).join(",\n"))
                .unwrap();
        }
        let row =
            |(written, about): &(Msg, Msg)| format!("| `{}` | {} |\n", say(written).replace('|', "\\|"), say(about));
        let options = spec.explained(ruleset).explained.iter().map(row).collect();
        Self { verb: spec.verb, usage: say(&spec.outline()), about, options }
    }
}

/// One table for the commands that have no option, then a table for each of the others.
fn commands<'a>(page: &mut String, entries: impl Iterator<Item = &'a Entry>) {
    let (plain, others): (Vec<&Entry>, Vec<&Entry>) = entries.partition(|entry| entry.options.is_empty());
    if !plain.is_empty() {
        page.push_str("\n| Command | Does |\n|---|---|\n");
    }
    for Entry { usage, about, .. } in plain {
        writeln!(page, "| `{}` | {about} |", usage.replace('|', "\\|")).unwrap();
    }
    for Entry { usage, about, options, .. } in others {
        write!(page, "\n### `{usage}`\n\n{about}\n\n| Option | Does |\n|---|---|\n{options}").unwrap();
    }
}

fn boosts(page: &mut String, grammar: &Grammar) {
    for boost in grammar.boosts {
        let value = if let Kind::Word(words) = boost.kind { words.join("|") } else { "N".into() };
        let about = say(&Msg::new(format!("about-boost-{}", boost.name)));
        writeln!(page, "\nOn a command that rolls, `{}.ROLL={value}`: {about}", boost.name).unwrap();
    }
}

fn page() -> String {
    let mut page = INTRODUCTION.to_owned();
    for (key, action) in Keymap::of_every_game().0 {
        writeln!(page, "| `{}` | {} |", say(&keymap::label(key)), say(&action.about())).unwrap();
    }
    page.push_str("\nAt a [campaign](campaigns.md)'s home, these come first. In its scenes, `O` leads home.\n\n| Key | Does |\n|---|---|\n");
    for (key, action) in Keymap::default().home.0 {
        writeln!(page, "| `{}` | {} |", say(&keymap::label(key)), say(&keymap::Action::AtHome(action).about()))
            .unwrap();
    }
    let games: Vec<_> = launches().into_iter().map(|launch| (launch.id, (launch.grammar)())).collect();
    let entries: Vec<Vec<Entry>> =
        games.iter().map(|(id, grammar)| grammar.offered().map(|spec| Entry::of(id, spec)).collect()).collect();
    let mut common: Vec<&Entry> = Vec::new();
    for entry in entries.iter().flatten() {
        let is_everywhere = entries.iter().all(|game| game.iter().any(|own| own.verb == entry.verb));
        let alike = entries.iter().filter(|game| game.contains(entry)).count();
        if is_everywhere && alike >= MOST_GAMES && !common.contains(&entry) {
            common.push(entry);
        }
    }
    write!(page, "{COMMANDS}\n## Common commands\n").unwrap();
    commands(&mut page, common.iter().copied());
    for ((id, grammar), entries) in games.iter().zip(&entries) {
        let title = say(&rules::title(id));
        write!(page, "\n## {title}\n\nIts sheet and its rules are on [its own page]({}).\n", rules_page(id)).unwrap();
        boosts(&mut page, grammar);
        commands(&mut page, entries.iter().filter(|entry| !common.contains(entry)));
    }
    page
}

/// A sheet's fields are explained on the game's pages, and every other option in `options.ftl`.
#[test]
fn every_option_is_explained() {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/rules");
    let mut missing = Vec::new();
    for launch in launches() {
        let game = launch.id.to_lowercase();
        let grammar = (launch.grammar)();
        let pages = files::list(&docs, "md").into_iter();
        let own = pages.filter(|page| page.file_name().unwrap().to_string_lossy().starts_with(&game));
        let text: String = own.map(|page| std::fs::read_to_string(page).unwrap()).collect();
        let fields: Vec<&str> = text.split('`').skip(1).step_by(2).flat_map(str::split_whitespace).collect();
        for spec in &grammar.specs {
            let others = spec.explained(launch.id).others.into_iter();
            let unexplained = others.filter(|name| !(spec.takes_fields() && fields.contains(name)));
            missing.extend(unexplained.map(|name| format!("about-{}-{} ({game})", spec.verb, name.replace('_', "-"))));
        }
        let boosts = grammar.boosts.iter().filter(|boost| Lang::En.lookup("about-boost", boost.name).is_none());
        missing.extend(boosts.map(|boost| format!("about-boost-{}", boost.name)));
    }
    assert!(missing.is_empty(), "options.ftl lacks {missing:#?}");
}

#[test]
fn no_line_of_the_reference_page_is_too_long_to_read() {
    assert_eq!(Vec::from_iter(page().lines().filter(|line| line.chars().count() > 260)), [""; 0]);
}

#[test]
fn the_reference_page_is_up_to_date() {
    let page = page();
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/keys-and-commands.md");
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(&path, &page).unwrap();
    }
    let written = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    assert!(written == page, "docs/keys-and-commands.md is stale: run UPDATE_DOCS=1 cargo test");
}
