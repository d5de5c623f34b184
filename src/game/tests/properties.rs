//! What holds whatever commands are played.

use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::*;

use super::*;
use crate::fight::{Id, Status};

/// Plays random commands on each sample of a ruleset, with `step` playing and judging each one.
fn over_random_fights<R: Ruleset, Memory: Default>(step: impl Fn(&mut Tabletop<R>, Intent, &mut Memory)) {
    for sample in samples::<R>() {
        proptest!(seeded(8), |(seeds in vec(any::<u64>(), 40..90))| {
            let mut table = Tabletop::<R>::new(&sample, seeds[0]);
            let mut memory = Memory::default();
            for seed in seeds {
                let intent = table.random_intent(seed);
                step(&mut table, intent, &mut memory);
            }
        });
    }
}

#[test]
fn undo_restores_the_state_and_a_refusal_changes_nothing() {
    fn check<R: Ruleset>() {
        over_random_fights::<R, ()>(|table, intent, ()| {
            let state = |table: &Tabletop<R>| (table.game.history.fight().clone(), table.game.log().to_vec());
            let before = state(table);
            let saved = table.text.len();
            if table.play(&intent).is_err() {
                assert_eq!((state(table), table.text.len()), (before, saved), "{intent:?}");
            } else if !matches!(intent.command.verb, "undo" | "redo") {
                let after = state(table);
                table.play(&table.intent("undo")).unwrap();
                assert_eq!(state(table), before, "{intent:?}");
                table.play(&table.intent("redo")).unwrap();
                assert_eq!(state(table), after, "{intent:?}");
            }
        });
    }
    for_each_ruleset!(check);
}

#[test]
fn the_history_holds_all_that_a_rule_changed() {
    fn check<R: Ruleset>() {
        over_random_fights::<R, ()>(|table, intent, ()| {
            let before = table.game.setting(&intent).before.into_owned();
            let attempt = table.attempt(&intent, Mode::Script);
            if let (Ok(()), Some(attempt), ..2) = (table.play(&intent), attempt, intent.back) {
                let now = table.game.history.fight();
                let mut after = Fight { tables: now.tables.clone(), ..attempt.after };
                after.keep_known_names(&before);
                assert_eq!(now, &after, "{intent:?}");
            }
        });
    }
    for_each_ruleset!(check);
}

#[test]
fn amending_nothing_changes_nothing() {
    fn check<R: Ruleset>() {
        over_random_fights::<R, ()>(|table, intent, ()| {
            if table.play(&intent).is_ok() && !table.game.log().is_empty() {
                let before = (
                    table.game.history.fight().clone(),
                    table.game.log().last().unwrap().rolls().cloned().collect::<Vec<_>>(),
                );
                table.play(&table.game.amending(1).unwrap()).unwrap();
                assert_eq!(
                    (table.game.history.fight().clone(), table.game.log().last().unwrap().rolls().cloned().collect()),
                    before
                );
            }
        });
    }
    for_each_ruleset!(check);
}

#[derive(Default)]
struct Pass {
    /// Those who have been active in it.
    acted: BTreeSet<Id>,
    /// Those who may have given an action away at some point of the fight.
    excused: BTreeSet<Id>,
}

#[test]
fn nobody_is_skipped_or_acts_twice_in_a_pass() {
    fn check<R: Ruleset>() {
        over_random_fights::<R, Pass>(|table, intent, pass| {
            let before = table.game.view();
            let command = &intent.command;
            if intent.amends() || matches!(command.verb, "undo" | "redo" | "retract") || table.play(&intent).is_err() {
                return;
            }
            let after = table.game.view();
            let rolls_defense = command.values.iter().any(|(key, _)| matches!(&*key.to_string(), "defense" | "defend"));
            for (gave, key) in [
                (command.verb == "defend", "who"),
                (rolls_defense || command.option("full_defense").is_some(), "target"),
                (true, "fumble"),
            ] {
                if let (true, Some(named)) = (gave, command.option(key)) {
                    let named = table.game.roster().find_all(&named.to_string()).unwrap_or_default();
                    pass.excused.extend(named.into_iter().flat_map(|who| [who, table.game.history.fight().hands(who)]));
                }
            }
            if command.verb == "start" || (after.clock.turn, after.clock.pass) != (before.clock.turn, before.clock.pass)
            {
                let cut_short = matches!(command.verb, "turn" | "start");
                assert!(
                    cut_short || before.waiting.iter().all(|who| after.card(*who).is_none()),
                    "{command:?} skipped someone"
                );
                pass.acted.clear();
            }
            if let Some(active) =
                after.clock.active.filter(|active| !before.clock.is_acting(*active) || pass.acted.is_empty())
            {
                assert!(pass.acted.insert(active) || command.verb == "act", "{command:?} made someone act twice");
            }
            for card in after.cards.iter().filter(|card| after.clock.running && !pass.excused.contains(&card.id)) {
                let is_due = card.status == Status::Up && !card.presence.offstage && card.passes >= after.clock.pass;
                let cut_in = pass.acted.contains(&card.id) && !card.in_turn.acted;
                assert!(
                    cut_in || after.waiting.contains(&card.id) == (is_due && !pass.acted.contains(&card.id)),
                    "{command:?}"
                );
                // A held action is an earlier pass's, so using it leaves this pass's action to come.
                if cut_in {
                    assert!(command.verb == "act" && before.card(card.id).unwrap().in_turn.holding, "{command:?}");
                    pass.acted.remove(&card.id);
                    pass.acted.insert(Id(u32::MAX));
                }
            }
        });
    }
    for_each_ruleset!(check);
}

#[test]
fn any_fight_survives_a_save_and_load() {
    fn check<R: Ruleset>() {
        over_random_fights::<R, usize>(|table, intent, steps| {
            *steps += 1;
            if table.play(&intent).is_ok() && *steps % 8 == 0 {
                let loaded = saved::read::<R>("", table.text.clone()).unwrap();
                let history = &table.game.history;
                assert_eq!(
                    (loaded.history.fight(), loaded.history.log(), loaded.flaw),
                    (history.fight(), history.log(), None)
                );
                let reopened = referee(loaded.head, loaded.history, folders());
                let mut reopened = Tabletop { game: reopened, text: loaded.text };
                for verb in ["redo", "undo", "undo", "redo"] {
                    let moved = [&mut *table, &mut reopened].map(|table| table.play(&table.intent(verb)).is_ok());
                    assert_eq!((moved[0], table.game.history.fight()), (moved[1], reopened.game.history.fight()));
                }
            }
        });
    }
    for_each_ruleset!(check);
}

#[test]
fn no_link_is_left_dangling_or_in_a_circle() {
    fn check<R: Ruleset>() {
        over_random_fights::<R, ()>(|table, intent, ()| {
            table.play(&intent).ok();
            assert_eq!(links::check(table.game.history.fight()), Ok(()), "{intent:?}");
        });
    }
    for_each_ruleset!(check);
}

#[test]
fn every_event_reads_in_both_languages() {
    fn check<R: Ruleset>() {
        over_random_fights::<R, ()>(|table, intent, ()| {
            let said = match table.play(&intent) {
                Err(Stop::Refused(cause)) => vec![cause],
                _ => table.game.log().last().iter().flat_map(|entry| &entry.events).map(|event| event.text()).collect(),
            };
            for text in said.iter().flat_map(|message| [Lang::En.say(message), Lang::Fr.say(message)]) {
                assert!(!text.is_empty() && !text.contains('{') && !text.contains("roll-"), "{text}");
            }
        });
    }
    for_each_ruleset!(check);
}

#[test]
fn an_exported_roster_reads_back_the_same() {
    fn check<R: Ruleset>() {
        over_random_fights::<R, ()>(|table, intent, ()| {
            if table.play(&intent).is_ok()
                && matches!(
                    intent.command.verb,
                    "add"
                        | "set"
                        | "remove"
                        | "rename"
                        | "weapon"
                        | "spell"
                        | "place"
                        | "move"
                        | "cue"
                        | "apply"
                        | "cast"
                        | "board"
                        | "drive"
                )
            {
                let fight = table.game.history.fight();
                let text = encounter::export("Export", fight, table.game.folders.tables());
                let text = text.unwrap();
                let again = table.game.folders.read_encounter(&Source::new("", text.clone())).unwrap().fight;
                let spots = |fight: &Fight<R>| {
                    Vec::from_iter(fight.combatants.iter().map(|one| one.footing.body.or(one.footing.at)))
                };
                assert_eq!(spots(&again), spots(fight), "{text}");
                assert_eq!(again.squads().concat(), fight.squads().concat());
            }
        });
    }
    for_each_ruleset!(check);
}

#[test]
fn each_game_has_a_sample_and_a_library_in_both_languages() {
    fn check<R: Ruleset>() {
        let folders = folders::<R>();
        let library = opponents(&folders);
        assert!(!samples::<R>().is_empty() && library.len() >= 10);
        for recruit in &library {
            assert!(Lang::Fr.lookup("bundled", &recruit.name).is_some(), "{}", recruit.name);
        }
    }
    for_each_ruleset!(check);
}

#[test]
fn a_field_reads_back_as_either_language_words_it() {
    use crate::fight::sheet::{Fields, Sheet};
    fn read_back<F: Fields>(fields: &F) {
        for field in F::params().iter().map(|param| param.name) {
            assert_eq!(Lang::En.say(&fields.wording(field)), fields.get(field));
            let french = Lang::Fr.say(&fields.wording(field));
            let mut again = fields.clone();
            // These are looked up later, in the game's tables.
            if !["ammo", "class", "toxin", "spirit", "powers"].contains(&field)
                && again.clone().set(field, &fields.get(field)).is_ok()
            {
                again.set(field, &french).unwrap();
                assert!(crate::text::names::same(&again.get(field), &fields.get(field)), "{french}");
            }
        }
    }
    fn check<R: Ruleset>() {
        for recruit in &opponents(&folders::<R>()) {
            read_back(&*recruit.sheet);
            recruit.sheet.weapons().iter().for_each(read_back);
        }
    }
    for_each_ruleset!(check);
}
