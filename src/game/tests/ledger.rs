//! Every name that a released file may hold: fields with their bounds, words, and log messages with their variables.
//! Lines are only ever added to the ledger, by `UPDATE_DOCS=1 cargo test`. To lose one takes a new format.

use std::collections::BTreeSet;
use std::path::Path;

use serde::de::DeserializeOwned;

use super::*;
use crate::fight::sheet::{Fields, ron};
use crate::fight::{Arms, Clock, Combatant, Effect, Place, Prognosis, Step};
use crate::rules::{self, PerRuleset};
use crate::text::{Word, saved_messages};

fn sheet_fields<F: Fields>() -> Vec<String> {
    let mut lines: Vec<String> = F::all_names().iter().map(|name| format!("{} {name}", F::TITLE)).collect();
    for param in F::params() {
        match param.kind {
            Kind::Number(least, most) => lines.push(format!("{} {} {least}..{most}", F::TITLE, param.name)),
            Kind::Word(words) => lines.extend(words.iter().map(|word| format!("{} {} {word}", F::TITLE, param.name))),
            _ => {}
        }
    }
    lines
}

/// Serde lists a struct's fields when it meets one that it lacks.
fn saved_fields<T: DeserializeOwned>(title: &str) -> Vec<String> {
    match ron().from_str::<T>("(no_such_field:0)").map_err(|error| error.code) {
        Err(ron::Error::NoSuchStructField { expected, .. }) => {
            expected.iter().map(|name| format!("{title} {name}")).collect()
        }
        _ => Vec::new(),
    }
}

fn words<W: Word>(title: &str) -> Vec<String> {
    W::VARIANTS.iter().map(|variant| format!("{title} {variant}")).collect()
}

struct Names(Vec<String>);

impl PerRuleset for Names {
    fn of<R: Ruleset>() -> Self {
        let own = [
            sheet_fields::<R::Sheet>(),
            sheet_fields::<R::Weapon>(),
            sheet_fields::<R::Options>(),
            saved_fields::<R::State>("State"),
            saved_fields::<R::Shared>("Shared"),
            words::<R::Stat>("Stat"),
            words::<R::Condition>("Condition"),
        ];
        let common = [
            saved_fields::<Combatant<R>>("Combatant"),
            saved_fields::<Effect<R>>("Effect"),
            saved_fields::<Step<R>>("Step"),
            saved_fields::<Clock>("Clock"),
            saved_fields::<Arms>("Arms"),
            saved_fields::<Place>("Place"),
            saved_fields::<Prognosis>("Prognosis"),
        ];
        Self(own.concat().into_iter().map(|line| format!("{} {line}", R::ID)).chain(common.concat()).collect())
    }
}

#[test]
fn no_released_name_is_lost_and_every_new_one_is_entered() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/ledger.txt");
    let released: BTreeSet<String> = std::fs::read_to_string(&path).unwrap().lines().map(String::from).collect();
    let present: BTreeSet<String> =
        rules::each::<Names>().into_iter().flat_map(|names| names.0).chain(saved_messages()).collect();
    assert_eq!(Vec::from_iter(released.difference(&present)), Vec::<&String>::new(), "saved fights hold these");
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(path, present.into_iter().map(|line| line + "\n").collect::<String>()).unwrap();
    } else {
        assert!(present == released, "the ledger is stale: run UPDATE_DOCS=1 cargo test");
    }
}
