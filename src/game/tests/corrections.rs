//! A corrected fight is the one that would have been played.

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
                let intent = if place == slip { wrong.intent("damage @a 1") } else { wrong.random_intent(seed) };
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
            assert_eq!(wrong.play(&correction).is_ok(), has_meaning);
            if has_meaning {
                let reopened = saved::read::<R>("", wrong.text.clone()).unwrap().history;
                assert_eq!((reopened.fight(), reopened.log()), (right.game.history.fight(), right.game.log()));
                wrong.play(&wrong.intent("undo")).unwrap();
            }
            assert_eq!(wrong.game.history.fight(), &before);
        });
    }
    for_each_ruleset!(check);
}
