//! Two fights that differ only in secrets give the players the same bytes.

use proptest::prelude::*;

use super::{Tabletop, for_each_ruleset, samples, seeded};
use crate::dice::Seed;
use crate::fight::{Ruleset, Side};
use crate::game::Game;
use crate::players::State;
use crate::store::Source;
use crate::text::Lang;

impl<R: Ruleset> Tabletop<R> {
    #[track_caller]
    fn run(&mut self, line: &str) {
        self.play(&self.intent(line)).unwrap_or_else(|stop| panic!("{line} in {}: {stop:?}", R::ID));
    }

    /// Scores are taken only where a turn begins.
    fn step_on(&mut self, scores: &str) {
        if self.play(&self.intent(&format!("next {scores}"))).is_err() {
            self.run("next");
        }
    }

    /// For the table, then for each seat.
    fn shown(&self) -> Vec<String> {
        let public = self.game.public(20);
        let readers = [None].into_iter().chain(public.seats.iter().map(|seat| Some(seat.id)));
        readers.map(|seat| serde_json::to_string(&State::of(&public, seat, Lang::En)).unwrap()).collect()
    }
}

/// Any command at all, with the same dice, where every word that only the GM knows differs.
fn keeps_its_words<R: Ruleset>() {
    proptest!(seeded(10), |(seed: u64)| {
        let sources = samples::<R>();
        let mut twins = ["Xylo", "Quartz"].map(|secret| {
            let mut table = Tabletop::<R>::new(&sources[Seed(seed).pick(sources.len())], seed);
            for one in table.game.history.fight().combatants.clone() {
                table.run(&format!("set {} notes={secret}", one.id));
                if one.side == Side::Foes {
                    table.run(&format!("set {} name={secret}{} alias=Stranger", one.id, one.id.tag()));
                    table.run(&format!("effect {} {secret}", one.id));
                }
            }
            table.run(&format!("title {secret}"));
            (table, secret)
        });
        let prepared = twins[0].0.game.log().len();
        for step in 0..80 {
            let intent = twins[0].0.random_intent(Seed(seed).branch(step).0);
            // Reaching back into the preparation, or a change of side, would rightly give a secret away.
            let reaches_back = twins[0].0.game.log().len() < prepared + 4 && (intent.amends() || matches!(intent.command.verb, "undo" | "retract"));
            if reaches_back || ["side", "back"].iter().any(|key| intent.command.option(key).is_some()) || intent.command.verb == "clear" {
                continue;
            }
            let mut has_moved = step % 7 == 0;
            for (table, secret) in &mut twins {
                has_moved |= table.play(&intent).is_ok();
                if step % 7 == 0 {
                    table.run(&format!("add {secret} side=players"));
                    table.run("undo");
                    table.run(&format!("note {secret}"));
                }
            }
            if has_moved {
                prop_assert_eq!(twins[0].0.shown(), twins[1].0.shown(), "after {:?}", intent.command);
            }
        }
    });
}

type TwoVersions = [&'static str; 2];

/// For each game: a player's sheet, two sheets for a foe, the player's attack and the foe's, in two versions each.
/// Every roll is called, and both versions come out alike in all that can be seen.
#[rustfmt::skip]
const GAMES: [(&str, &str, TwoVersions, TwoVersions, TwoVersions); 5] = [
    (
        "Sr4", "body: 40, edge: 2", ["body: 30, agility: 2", "body: 50, agility: 7, passes: 1, edge: 3"],
        ["attack=1 defense=2", "attack=1 defense=5"], ["attack=2 defense=4", "attack=3 defense=4"],
    ),
    (
        "Framewerk", "vitality: 90", ["vitality: 80", "vitality: 99, agility: 9, drama: 4"],
        ["attack=9 defense=12", "attack=9 defense=20"], ["attack=8 defense=30", "attack=14 defense=30"],
    ),
    (
        "Sru", "reaction: 9", ["reaction: 4, physique: 60", "reaction: 7, physique: 90"],
        ["damage=3", "damage=3"], ["damage=3", "damage=9 mod=2"],
    ),
    (
        "BlackStars", "fit: 1", ["threshold: 90, armor: 5", "threshold: 99, armor: 9"],
        ["damage=2", "damage=2"], ["harm=11", "harm=11"],
    ),
    (
        "Biohazard", "hp: 90", ["hp: 80", "hp: 999, agility: 9"],
        ["attack=miss", "attack=miss"], ["attack=miss", "attack=miss mod=3"],
    ),
];

/// The second fight has other dice, figures and tags, and a lurker in the squad and another offstage.
fn keeps_its_figures<R: Ruleset>() {
    let (_, player, foes, blows, answers) = GAMES.into_iter().find(|(id, ..)| *id == R::ID).unwrap();
    let lurker_sheet = if R::ID == "Sr4" { "passes: 3" } else { "" };
    let encounters = [
        format!("(name: \"Ana\", side: Players, sheet: ({player})), (name: \"Thug\", count: 2, sheet: ({}))", foes[0]),
        format!(
            "(name: \"Cavalry\", offstage: true), (name: \"Ana\", side: Players, sheet: ({player})),
             (name: \"Thug 1\", sheet: ({0})), (name: \"Thug 2\", hidden: true, sheet: ({lurker_sheet})), (name: \"Thug 3\", sheet: ({0}))",
            foes[1]
        ),
    ];
    let miss = match R::ID {
        "Sr4" | "Framewerk" => "attack=0",
        "Sru" | "BlackStars" => "damage=0",
        _ => "attack=miss",
    };
    let last = ["thug2", "thug3"];
    let scores = ["init.ana=50 init.thug1=30 init.thug2=20", "init.ana=50 init.thug1=45 init.thug2=44 init.thug3=43"];
    let play = |seed: u64| {
        let mut twins = [0, 1].map(|twin| {
            let text = format!("(ruleset: {}, combatants: [{}])", R::ID, encounters[twin]);
            let mut table = Tabletop::<R>::new(&Source::new("twin", text), seed ^ twin as u64);
            table.run(&format!("damage thug1 {}", 1 + twin));
            table.run(&format!("start {}", scores[twin]));
            table
        });
        for step in 0..40 {
            let choice = Seed(seed).branch(step).pick(10);
            for (twin, table) in twins.iter_mut().enumerate() {
                let lines = match choice {
                    0 => vec![format!("attack ana thug1 {}", blows[twin])],
                    1 => vec![format!("attack {} ana {}", last[twin], answers[twin])],
                    2 => vec![format!("attack thug1 ana {}", answers[0]), format!("amend {}", answers[twin])],
                    3 => vec![format!("damage ana {}", 1 + twin), "undo".into()],
                    4 => vec![format!("hide {}", last[twin]), format!("effect {} prone", last[twin])],
                    5 => vec![format!("reveal {}", last[twin])],
                    6 if twin == 1 => vec![format!("attack thug2 thug1 {miss}")],
                    6 => vec![],
                    _ => {
                        table.step_on(scores[twin]);
                        vec![]
                    }
                };
                lines.iter().for_each(|line| table.run(line));
                while twin == 1 && table.game.view().clock.active == table.game.history.fight().named("Thug 2") {
                    assert!(table.shown()[0].contains(r#""pass":1,"active":null"#));
                    table.step_on(scores[twin]);
                }
            }
            assert_eq!(twins[0].shown(), twins[1].shown(), "{} at step {step}", R::ID);
        }
    };
    proptest!(seeded(28), |(seed: u64)| play(seed));
}

#[test]
fn names_notes_and_undone_steps_never_reach_the_players() {
    for_each_ruleset!(keeps_its_words);
}

#[test]
fn figures_dice_and_lurkers_never_reach_the_players() {
    for_each_ruleset!(keeps_its_figures);
}
