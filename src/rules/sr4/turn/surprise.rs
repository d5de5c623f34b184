//! Surprise, which lasts through the first pass.

use crate::command::{Watched, args};
use crate::fight::{Audience, Done, Id, Link, caution, say, verb};
use crate::rules::sr4::character::Stat::{Intuition, Reaction};
use crate::rules::sr4::dice::{Test, roll};
use crate::rules::sr4::{Combatant, Fight, Play, Verb};

args! {
    struct Surprise {
        ambush: Watched<Vec<Id>>,
    }
}

pub fn row() -> Verb {
    verb("surprise", surprise).rolls(&[roll::SURPRISE]).into()
}

fn surprise(play: &mut Play, Surprise { ambush }: &Surprise) -> Done {
    let awake = play.ids_of(Combatant::is_fighting);
    play.each(&awake, |play, who| {
        let pool = play[who].pool(Reaction, Intuition).plus("combat_sense", play[who].sheet.combat_sense).plus_if(
            ambush.contains(&who),
            "ambush",
            6,
        );
        play[who].state.turn.surprise = Some(Test::new(roll::SURPRISE, who, play[who].modified(pool)).hits(play)?);
        play[who].state.turn.ambusher = ambush.contains(&who);
        Ok(())
    })?;
    let caught = play.ids_of(|target| is_caught(play, target));
    if play.clock.running && play.clock.pass > 1 {
        caution!(play, "sr4-surprise-late");
    } else {
        say!(play, to Audience::Gm, "sr4-surprised", who = play.names(&caught), count = caught.len());
    }
    Ok(())
}

/// Whether `other` has the drop on them.
pub fn is_surprised<'a>(fight: &'a Fight, combatant: &'a Combatant, other: &'a Combatant) -> bool {
    let in_first_pass = !fight.clock.running || fight.clock.pass == 1;
    // A vehicle is as ready as its driver.
    let turn = |one: &'a Combatant| &fight.linked(one, Link::Driver).unwrap_or(one).state.turn;
    let (own, theirs) = (turn(combatant), turn(other));
    let saw_it_coming = own.ambusher && combatant.side.opposes(other.side);
    in_first_pass && !saw_it_coming && own.surprise.zip(theirs.surprise).is_some_and(|(own, theirs)| theirs > own)
}

/// Whether any opponent has.
pub fn is_caught(fight: &Fight, combatant: &Combatant) -> bool {
    let is_a_threat = |other: &Combatant| combatant.side.opposes(other.side) && other.is_up();
    combatant.state.turn.surprise.is_some()
        && fight.combatants.iter().any(|other| is_surprised(fight, combatant, other) && is_a_threat(other))
}

/// Warns of acting against someone who has the drop on the actor.
pub fn check(play: &mut Play, who: Id, targets: &[Id]) {
    for &target in targets {
        if is_surprised(play, &play[who], &play[target]) {
            caution!(play, "sr4-acts-surprised", who = play.name(who), target = play.name(target));
        }
    }
}
