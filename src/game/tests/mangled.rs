//! Mangled text, thrown at every parser. It is read or refused with a message, and never panics.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::fight::Imported;
use crate::fight::sheet::Fields;
use crate::store::files;

const SCRAPS: [&str; 40] = [
    "",
    "\"",
    "'",
    "“",
    "»",
    "«",
    "(",
    ")",
    "[",
    "]",
    "{",
    "}",
    ",",
    ":",
    "=",
    "#",
    "/*",
    "//",
    "\\",
    "r#\"",
    "\n",
    "\r",
    "\0",
    "\u{1b}",
    "\u{a0}",
    "é",
    "山",
    "İ",
    "-",
    "/",
    ".",
    "@",
    "+",
    "0",
    "999",
    "2147483647",
    "-2147483648",
    "99999999999999999999999",
    "<",
    "&#0;",
];

type Mangling = Vec<(Index, usize, &'static str)>;

fn manglings() -> impl Strategy<Value = Mangling> {
    vec((any::<Index>(), 0..4usize, select(&SCRAPS[..])), 1..4)
}

fn mangled(text: &str, mangling: &Mangling) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    for (at, removed, scrap) in mangling {
        let at = at.index(letters.len() + 1);
        letters.splice(at..(at + removed).min(letters.len()), scrap.chars());
    }
    letters.into_iter().collect()
}

fn assert_readable(lines: &[String]) {
    assert!(!lines[0].is_empty() && !lines.concat().contains(char::is_control), "{lines:?}");
}

#[test]
fn encounters() {
    fn check<R: Ruleset>() {
        let table = Tabletop::<R>::new(&samples::<R>()[0], 1);
        let fight = table.game.history.fight();
        let folders = folders::<R>();
        let text = encounter::export("L'été", fight, folders.tables()).unwrap();
        proptest!(seeded(400), |(mangling in manglings())| {
            let source = Source::new("file", files::decode(mangled(&text, &mangling).as_bytes()));
            match source.ruleset().and_then(|_| folders.read_encounter(&source)) {
                Ok(encounter) => assert!(encounter.fight.combatants.iter().all(|one| !one.name.is_empty())),
                Err(problem) => assert_readable(&problem.lines_within(Lang::Fr, 40)),
            }
        });
    }
    for_each_ruleset!(check);
}

#[test]
fn commands() {
    fn check<R: Ruleset>() {
        let table = Tabletop::<R>::new(samples::<R>().last().unwrap(), 1);
        proptest!(seeded(600), |(seed: u64, mangling in manglings(), given in select(&["", " init=3g", " attack=[1, 6]"][..]))| {
            let command = table.random_intent(seed).command;
            let line = mangled(&(table.game.grammar().spec(command.verb).unwrap().write(&command) + given), &mangling);
            let intent = Line::parse(&line).and_then(|line| table.game.read(&line.unwrap_or_default()));
            let odds = intent.clone().and_then(|intent| table.game.odds(&intent.command));
            assert!(odds.is_err() || odds.is_ok_and(|odds| odds.each.iter().all(|one| one.odds.down <= 1.0 + 1e-9)));
            let outcome = intent.map(|intent| table.attempt(&intent, Mode::Script).map(|attempt| attempt.outcome));
            if let Err(cause) | Ok(Some(Err(Stop::Refused(cause)))) = outcome {
                assert_readable(&[Lang::En.say(&cause)]);
            }
        });
    }
    for_each_ruleset!(check);
}

#[test]
fn field_values() {
    fn set_each<F: Fields>(text: &str) {
        for param in F::params() {
            let mut fields = F::default();
            let mut again = F::default();
            if fields.set(param.name, text).is_ok() {
                again.set(param.name, &fields.get(param.name)).unwrap();
                assert_eq!(again, fields, "{text}");
            }
        }
    }
    fn check<R: Ruleset>() {
        let values = ["(STR/2+3)P(e)/-half", "12P(f)/+5", "8/6", "SA/BF", "2D6+1", "pistols 4, dodge 2", "4, 1r", "9S"];
        proptest!(seeded(500), |(value in select(values.to_vec()), mangling in manglings())| {
            set_each::<R::Sheet>(&mangled(value, &mangling));
            set_each::<R::Weapon>(&mangled(value, &mangling));
        });
    }
    for_each_ruleset!(check);
}

#[test]
fn saved_fights() {
    fn check<R: Ruleset>() {
        let mut table = Tabletop::<R>::new(&samples::<R>()[0], 1);
        (0..12).for_each(|seed| drop(table.play(&table.random_intent(seed))));
        let text = String::from_utf8(table.text.clone()).unwrap();
        proptest!(seeded(100), |(mangling in manglings())| {
            let bytes = mangled(&text, &mangling).into_bytes();
            match saved::read_head("file", &bytes).and_then(|_| saved::read::<R>("file", bytes)) {
                Ok(loaded) => assert!(loaded.flaw.is_some() || loaded.history.fight() == table.game.history.fight()),
                Err(problem) => assert_readable(&problem.lines(Lang::En)),
            }
        });
    }
    for_each_ruleset!(check);
}

/// Whatever passes the seal must be safe to play on.
#[test]
fn saved_fights_that_were_sealed_again() {
    fn check<R: Ruleset>() {
        let mut table = Tabletop::<R>::new(&samples::<R>()[0], 1);
        (0..20).for_each(|seed| drop(table.play(&table.random_intent(seed))));
        let text = String::from_utf8(table.text.clone()).unwrap();
        let numbers: Vec<usize> =
            text.match_indices(|letter: char| letter.is_ascii_digit()).map(|(at, _)| at).collect();
        let extremes = ["0", "-1", "99", "2147483647", "-2147483648", "4294967295"];
        proptest!(seeded(300), |(at in select(numbers), number in select(extremes.to_vec()), seed: u64)| {
            let bytes = saved::resealed(format!("{}{number}{}", &text[..at], &text[at + 1..]).as_bytes());
            match saved::read::<R>("file", bytes) {
                Ok(loaded) => {
                    let game = referee(loaded.head, loaded.history, folders());
                    let mut table = Tabletop { game, text: loaded.text };
                    (0..6).for_each(|step| drop(table.play(&table.random_intent(seed ^ step))));
                    assert_eq!(table.game.view().cards.len(), table.game.history.fight().combatants.len());
                }
                Err(problem) => assert_readable(&problem.lines(Lang::En)),
            }
        });
    }
    for_each_ruleset!(check);
}

#[test]
fn imported_characters() {
    fn check<R: Ruleset>() {
        let folders = folders::<R>();
        let files = [
            include_str!("../../../tests/files/runner.chum"),
            include_str!("../../../tests/files/whole.chum"),
            include_str!("../../../tests/files/blocks.txt"),
            include_str!("../../../tests/files/posted.txt"),
            include_str!("../../../tests/files/summary.html"),
            include_str!("../../../tests/files/sr4.csv"),
            include_str!("../../../tests/files/framewerk.csv"),
            include_str!("../../../tests/files/sru.csv"),
            include_str!("../../../tests/files/blackstars.csv"),
            include_str!("../../../tests/files/biohazard.csv"),
        ];
        let own: Vec<&str> =
            files.into_iter().filter(|file| Imported::<R>::read(file, "", folders.tables()).is_ok()).collect();
        assert!(!own.is_empty());
        for file in own {
            proptest!(seeded(250), |(mangling in manglings())| {
                match Imported::<R>::read(&mangled(file, &mangling), "runner", folders.tables()) {
                    Ok(characters) => {
                        for recruit in characters.into_iter().flat_map(|one| one.retinue.into_iter().chain([one.recruit])) {
                            let text = encounter::write("Party", &[vec![recruit]], folders.tables());
                            folders.read_encounter(&Source::new("", text.unwrap())).unwrap();
                        }
                    }
                    Err(cause) => assert_readable(&[Lang::En.say(&cause)]),
                }
            });
        }
    }
    for_each_ruleset!(check);
}

/// Each number that changes in play, at the bound and past it.
#[test]
fn every_figure_of_a_saved_fight_is_refused_or_safe() {
    fn check<R: Ruleset>() {
        let mut table = Tabletop::<R>::new(&samples::<R>()[0], 1);
        (0..60).for_each(|seed| drop(table.play(&table.random_intent(seed))));
        let text = String::from_utf8(saved::begin(table.game.head(), table.game.history.fight()).unwrap()).unwrap();
        assert!(saved::read::<R>("file", saved::resealed(text.as_bytes())).is_ok_and(|loaded| loaded.flaw.is_none()));
        let mut tried = std::collections::HashSet::new();
        let mut played = 0;
        let mut refused = 0;
        for (colon, _) in text.match_indices(':').filter(|(at, _)| Some(*at) > text.find('\n')) {
            let (before, value) = text.split_at(colon + 1);
            let after = value.trim_start_matches(|letter: char| letter.is_ascii_digit() || letter == '-');
            if after.len() == value.len() || !tried.insert(before.rsplit(['(', ',', '{']).next()) {
                continue;
            }
            for number in [9_999_999, -9_999, i32::MAX, i32::MIN] {
                let bytes = saved::resealed(format!("{before}{number}{after}").as_bytes());
                let loaded = match saved::read::<R>("file", bytes) {
                    Ok(loaded) => loaded,
                    Err(problem) => {
                        assert_readable(&problem.lines(Lang::En));
                        refused += 1;
                        continue;
                    }
                };
                played += 1;
                let mut table = Tabletop { game: referee(loaded.head, loaded.history, folders()), text: loaded.text };
                (0..6).for_each(|seed| drop(table.play(&table.random_intent(colon as u64 + seed))));
                table.game.view().cards.iter().for_each(|card| assert!(!table.game.sheet(card.id).is_empty()));
            }
        }
        assert!(played >= 5 && refused >= 5, "{}: {played} played, {refused} refused", R::ID);
    }
    for_each_ruleset!(check);
}

#[test]
fn a_figure_past_the_bound_is_neither_played_nor_read() {
    fn check<R: Ruleset>() {
        let mut table = Tabletop::<R>::new(&samples::<R>()[0], 1);
        table.play(&table.intent("start")).unwrap();
        let text = String::from_utf8(table.text).unwrap();
        let at_turn = |turn: &str| {
            let edited = text.replace("Clock((turn:1,", &format!("Clock((turn:{turn},"));
            saved::read::<R>("file", saved::resealed(edited.as_bytes())).unwrap()
        };
        assert_eq!(at_turn("10000000").flaw, Some(saved::Flaw::Damaged { line: 3, lost: 1 }));
        let last = at_turn("9999999");
        let mut table = Tabletop { game: referee(last.head, last.history, folders()), text: last.text };
        let Err(Stop::Refused(cause)) = table.play(&table.intent("turn")) else { panic!("{}", R::ID) };
        assert!(Lang::En.say(&cause).contains("too large"));
    }
    for_each_ruleset!(check);
}
