//! Plays the worked fights. Each `.cases` file of this folder is one test.
//!
//! ```text
//! use FILE.ron         the encounter for the cases below
//! ## title             a case: a fresh fight
//! any fight command
//! = PATH VALUE         the state so far holds VALUE: JSON, or bare words
//! ~ words              a line of the log so far holds these words
//! !~ words             no line of it does
//! ! COMMAND => words   this command is refused, and the message or its hint holds these words
//! ```
//!
//! A PATH is a top-level JSON key, `count.KEY` for the length of such a list, `place.NAME.KEY`,
//! `roll.NAME[.WHO].KEY`, or `WHO.KEY`, where KEY is a combatant's key,
//! a track (`TRACK.size` for its size), a counter, `stats.KEY` or `has.EFFECT`. Its names are in lower case,
//! without spaces.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

#[allow(dead_code, reason = "shared with the other tests")]
#[path = "../program/binary.rs"]
mod binary;

use std::path::Path;
use std::process::ExitCode;

use libtest_mimic::{Arguments, Failed, Trial};
use serde_json::Value;

use binary::{Folder, Ran, fixture};

fn main() -> ExitCode {
    let paths = std::fs::read_dir(fixture("fights")).unwrap().map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> = paths.filter(|path| path.extension().is_some_and(|end| end == "cases")).collect();
    paths.sort();
    let trials = paths.into_iter().map(|path| {
        let name = path.file_stem().unwrap().display().to_string();
        Trial::test(name, move || play_file(&path))
    });
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code()
}

fn play_file(path: &Path) -> Result<(), Failed> {
    let mut encounter = String::new();
    let mut case = Case::new("");
    let mut checks = 0;
    let mut faults = Vec::new();
    for (number, line) in (1..).zip(std::fs::read_to_string(path)?.lines()) {
        let (mark, rest) = line.split_once(' ').unwrap_or((line, ""));
        match mark {
            "use" => {
                encounter = fixture(&format!("fights/{rest}"));
                case = Case::new(&encounter);
            }
            "##" => case = Case::new(&encounter),
            "=" | "~" | "!~" | "!" => {
                checks += 1;
                if let Err(found) = case.check(mark, rest) {
                    faults.push(format!("{}:{number}: {line}\n    {found}", path.display()));
                }
            }
            _ => case.push(line),
        }
    }
    if checks == 0 {
        faults.push(format!("{} checks nothing", path.display()));
    }
    if faults.is_empty() { Ok(()) } else { Err(faults.join("\n").into()) }
}

struct Case {
    encounter: String,
    script: String,
    /// Kept until the script grows, since checks come in runs.
    state: Option<Value>,
}

impl Case {
    fn new(encounter: &str) -> Self {
        Self { encounter: encounter.into(), script: String::new(), state: None }
    }

    fn push(&mut self, command: &str) {
        self.script += &format!("{command}\n");
        self.state = None;
    }

    fn run(&self, script: &str) -> Ran {
        Folder::new().run(&["run", &self.encounter, "--json", "--seed", "1"], script)
    }

    fn state(&mut self) -> Result<&Value, String> {
        if self.state.is_none() {
            let ran = self.run(&self.script);
            if ran.status != 0 {
                return Err(format!("the script stops: {}", ran.err.trim_end()));
            }
            self.state = Some(ran.json());
        }
        Ok(self.state.as_ref().unwrap())
    }

    /// The error says what was found instead.
    fn check(&mut self, mark: &str, rest: &str) -> Result<(), String> {
        match mark {
            "=" => self.check_value(rest),
            "!" => self.check_refusal(rest),
            _ => self.check_log(rest, mark == "~"),
        }
    }

    fn check_value(&mut self, check: &str) -> Result<(), String> {
        let (path, wanted) = check.split_once(' ').ok_or("write it as: = PATH VALUE")?;
        let found = look_up(self.state()?, path).ok_or("found nothing at this path")?;
        let wanted: Value = serde_json::from_str(wanted).unwrap_or(wanted.into());
        if found == wanted { Ok(()) } else { Err(format!("found {found}")) }
    }

    fn check_log(&mut self, words: &str, is_wanted: bool) -> Result<(), String> {
        if words.trim().is_empty() {
            return Err("it names no words".into());
        }
        let log: Vec<&str> = items(&self.state()?["log"]).filter_map(Value::as_str).collect();
        match (log.iter().find(|line| line.contains(words)), is_wanted) {
            (Some(line), false) => Err(format!("found {line}")),
            (None, true) => Err(format!("found only:\n      {}", log.join("\n      "))),
            _ => Ok(()),
        }
    }

    fn check_refusal(&self, check: &str) -> Result<(), String> {
        let parts = check.split_once(" => ").filter(|(_, words)| !words.trim().is_empty());
        let (command, words) = parts.ok_or("write it as: ! COMMAND => words")?;
        let ran = self.run(&format!("{}{command}\n", self.script));
        if ran.status == 0 {
            return Err("it is carried out".into());
        }
        let is_on_its_line = ran.err.contains(&format!("stdin:{}:", self.script.lines().count() + 1));
        // The error also quotes the command, which must not pass for the message.
        let mut message = ran.err.lines().filter(|line| !line.ends_with(&format!("| {command}")));
        if ran.status == 1 && is_on_its_line && message.any(|line| line.contains(words)) {
            return Ok(());
        }
        Err(format!("found status {}: {}", ran.status, ran.err.trim_end()))
    }
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().unwrap().iter()
}

fn bare(name: &str) -> String {
    name.to_lowercase().replace(' ', "")
}

fn is_named(name: &Value, wanted: &str) -> bool {
    bare(name.as_str().unwrap()) == wanted
}

/// A roll that was not made is null, so that a case can say so.
fn look_up(state: &Value, path: &str) -> Option<Value> {
    match path.split('.').collect::<Vec<_>>()[..] {
        [key] => state.get(key).cloned(),
        ["count", key] => Some(state.get(key)?.as_array()?.len().into()),
        ["place", name, key] => items(&state["places"]).find(|place| is_named(&place["name"], name))?.get(key).cloned(),
        ["roll", name, ref who @ .., key] => {
            let is_meant = |roll: &&Value| roll["name"] == name && who.iter().all(|who| is_named(&roll["who"], who));
            items(&state["rolls"]).find(is_meant).map_or(Some(Value::Null), |roll| roll.get(key).cloned())
        }
        [who, ref keys @ ..] => {
            look_up_in_combatant(items(&state["combatants"]).find(|one| is_named(&one["name"], who))?, keys)
        }
        [] => None,
    }
}

fn look_up_in_combatant(one: &Value, keys: &[&str]) -> Option<Value> {
    let counter = |key| one["counters"].as_object()?.iter().find(|(name, _)| bare(name) == key).map(|(_, left)| left);
    match *keys {
        ["has", effect] => Some(items(&one["effects"]).any(|label| is_named(label, effect)).into()),
        ["stats", key] => one["stats"].get(key).cloned(),
        [track, key] => one["tracks"][track].get(key).cloned(),
        [key] => one["tracks"][key].get("filled").or(counter(key)).or(one.get(key)).cloned(),
        _ => None,
    }
}
