//! Ink ribbons: saving inside the game, which has nothing to do with the tracker's autosave.

use super::sheet::Record;
use super::{Combatant, Play, Verb, health};
use crate::fight::verbs::Someone;
use crate::fight::{Done, say, verb};
use crate::text::refuse;

pub fn verbs() -> Vec<Verb> {
    vec![verb("ribbon", record).into(), verb("restore", restore).into()]
}

pub fn left(combatant: &Combatant) -> i32 {
    (combatant.sheet.ribbons - combatant.state.ribbons_spent).max(0)
}

fn record(play: &mut Play, &Someone { who }: &Someone) -> Done {
    if play.clock.running {
        refuse!("bio-ribbon-in-combat");
    }
    let typist = &mut play[who];
    typist.afford("ribbons", left(typist), 1)?;
    let rounds = typist.weapons().filter_map(|(slot, gun)| Some((gun.name.clone(), typist.rounds(slot)?))).collect();
    typist.state.record = Some(Record { lost: typist.state.lost, rounds });
    typist.state.ribbons_spent += 1;
    say!(play, secret[who], "bio-records", who = play.name(who), left = left(&play[who]));
    Ok(())
}

fn restore(play: &mut Play, &Someone { who }: &Someone) -> Done {
    let Some(record) = play[who].state.record.clone() else { refuse!("bio-no-record", who = play.name(who)) };
    play.change(who, |play| {
        let survivor = &mut play[who];
        survivor.state.lost = record.lost;
        for slot in 0..survivor.sheet.weapons.len() {
            if let Some(rounds) = record.rounds.get(&survivor.sheet.weapons[slot].name) {
                survivor.load(slot, *rounds);
            }
        }
        say!(play, secret[who], "bio-restores", who = play.name(who), health = health::left(&play[who]));
    });
    Ok(())
}
