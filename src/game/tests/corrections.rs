//! A corrected fight is the one that would have been played.

use std::path::Path;

use proptest::collection::vec;
use proptest::prelude::*;

use super::*;

#[test]
fn amending_an_earlier_step_gives_the_fight_that_playing_it_right_would_have() {
    fn check<R: Ruleset>() {
        let sample = samples::<R>().remove(0);
        proptest!(seeded(24), |(seeds in vec(any::<u64>(), 15..30), slip in 0..8usize)| {
                   let mut wrong = Tabletop::<R>::new(&sample, seeds[0]);
                   let mut played: Vec<Intent> = Vec::new();
                   for (place, seed) in seeds.into_iter().enumerate() {
                       let first = wrong.game.history.fight().combatants.first().filter(|_| place == slip);
        let intent = if let Some(first) = first { wrong.intent(&format!("damage {} 1", first.id)) } else { wrong.random_intent(seed) };
                       let moves_in_history = intent.amends() || matches!(intent.command.verb, "undo" | "redo" | "retract");
                       if !moves_in_history && wrong.play(&intent).is_ok() {
                           played.push(intent);
                       }
                   }
                   let Some(at) = played.iter().position(|intent| intent.command.verb == "damage") else { return Ok(()) };
                   played[at].command.set("amount", "6");
                   let mut right = Tabletop::<R>::new(&sample, wrong.game.head.seed);
                   let before = wrong.game.history.fight().clone();
                   let has_meaning = played.iter().all(|intent| right.play(intent).is_ok());
                   let correction = Intent { back: played.len() - at, ..played[at].clone() };
                   let outcome = wrong.play(&correction);
                   // Played afresh, a `delay` would be that of whoever is active now.
                   let changes_hands = format!("{outcome:?}").contains("no-longer-active");
                   assert_eq!(outcome.is_ok(), has_meaning && !changes_hands, "{outcome:?}");
                   if outcome.is_ok() {
                       let reopened = saved::read::<R>("", wrong.text.clone()).unwrap().history;
                       assert_eq!((reopened.fight(), reopened.log()), (right.game.history.fight(), right.game.log()));
                       wrong.play(&wrong.intent("undo")).unwrap();
                   }
                   assert_eq!(wrong.game.history.fight(), &before);
               });
    }
    for_each_ruleset!(check);
}

/// A data folder with a house row and a library entry, a party, and a stat block.
fn files_to_read<R: Ruleset>(folder: &Path) -> Vec<String> {
    let mut gm = Tabletop::<R>::new(&samples::<R>()[0], 1);
    gm.play(&gm.intent("damage @a 2")).unwrap();
    let home = Home::new(Some(folder.into()));
    let thug = format!("(ruleset: {}, combatants: [(name: \"Thug\", notes: \"mine\")])", R::ID);
    let jazz = r#"(ruleset: Sr4, drugs: [(name: "Jazz", minutes: 9, changes: "reaction +4")])"#;
    let files = [
        (home.library().join("thug.ron"), thug.as_bytes()),
        (home.tables().join("house.ron"), jazz.as_bytes()),
        (folder.join("party.ron"), &gm.text),
        (folder.join("blocks.txt"), include_bytes!("../../../tests/files/blocks.txt")),
    ];
    for (path, text) in &files {
        std::fs::create_dir_all(path.parent().unwrap()).and_then(|()| std::fs::write(path, text)).unwrap();
    }
    let [party, blocks] = [2, 3].map(|place| crate::command::quote(files[place].0.to_str().unwrap()));
    vec!["add Thug from=Thug".into(), format!("party {party}"), "apply @a jazz".into(), format!("import {blocks}")]
}

#[test]
fn retracting_a_note_changes_nothing_else_even_with_every_file_gone() {
    fn check<R: Ruleset>() {
        let sources = samples::<R>();
        proptest!(seeded(10), |(seeds in vec(any::<u64>(), 20..40))| {
            let folder = tempfile::tempdir().unwrap();
            let mut readings = files_to_read::<R>(folder.path());
            let reopen = |text: Vec<u8>| {
                let loaded = saved::read::<R>("", text).unwrap();
                let folders = Folders::new(&Home::new(Some(folder.path().into())), Lang::En);
                Tabletop { game: referee(loaded.head, loaded.history, folders), text: loaded.text }
            };
            let mut table = reopen(Tabletop::<R>::new(&sources[Seed(seeds[0]).pick(sources.len())], seeds[0]).text);
            table.play(&table.intent("note first")).unwrap();
            for (place, seed) in seeds.into_iter().enumerate() {
                let line = readings.pop_if(|_| place % 5 == 0).map(|line| Line::parse(&line).unwrap().unwrap());
                let intent = line.and_then(|line| table.game.read(&line).ok()).unwrap_or_else(|| table.random_intent(seed));
                if !intent.amends() && !matches!(intent.command.verb, "undo" | "redo" | "retract") {
                    table.play(&intent).ok();
                }
            }
            assert!(table.game.log().iter().any(|entry| entry.line.starts_with("add Thug")));
            std::fs::remove_dir_all(folder.path()).unwrap();
            let mut later = reopen(table.text.clone());
            later.play(&later.intent(&format!("retract back={}", later.game.log().len()))).unwrap();
            assert_eq!(later.game.history.fight(), table.game.history.fight());
            assert_eq!(later.game.log(), &table.game.log()[1..]);
        });
    }
    for_each_ruleset!(check);
}

#[test]
fn a_step_costs_what_it_changed() {
    fn check<R: Ruleset>() {
        let mut table = Tabletop::<R>::new(&samples::<R>()[0], 1);
        let mut cost_of = |line: &str| {
            let before = table.text.len();
            table.play(&table.intent(line)).unwrap();
            table.text.len() - before
        };
        let costs: Vec<usize> = (100..250).map(|number| cost_of(&format!("effect @a mark{number}"))).collect();
        assert!(costs[149] < costs[0] + 10, "{costs:?}");
        for line in ["clear @a mark170", "hide @a", "rename @a Zed"] {
            assert!(cost_of(line) < 2 * costs[0], "{line}");
        }
    }
    for_each_ruleset!(check);
}
