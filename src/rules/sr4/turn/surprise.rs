//! Surprise, which lasts through the first pass.

use crate::command::{Watched, args};
use crate::fight::{Audience, Done, Id, caution, say, verb};
use crate::rules::sr4::character::Stat::{Intuition, Reaction};
use crate::rules::sr4::dice::{Test, roll};
use crate::rules::sr4::{Combatant, Fight, Scene, Verb};

args! {
    struct Surprise {
        ambush: Watched<Vec<Id>>,
    }
}

pub fn row() -> Verb {
    verb("surprise", surprise).rolls(&[roll::SURPRISE]).into()
}

fn surprise(scene: &mut Scene, Surprise { ambush }: &Surprise) -> Done {
    let awake = scene.ids_of(Combatant::is_up);
    scene.each(&awake, |scene, who| {
        let pool = scene[who].pool(Reaction, Intuition).plus("combat_sense", scene[who].sheet.combat_sense).plus_if(
            ambush.contains(&who),
            "ambush",
            6,
        );
        scene[who].state.turn.surprise = Some(Test::new(roll::SURPRISE, who, scene[who].modified(pool)).hits(scene)?);
        scene[who].state.turn.ambusher = ambush.contains(&who);
        Ok(())
    })?;
    let caught = scene.ids_of(|target| is_caught(scene, target));
    if scene.clock.running && scene.clock.pass > 1 {
        caution!(scene, "sr4-surprise-late");
    } else {
        say!(scene, to Audience::Gm, "sr4-surprised", who = scene.names(&caught), count = caught.len());
    }
    Ok(())
}

/// Whether `other` has the drop on them.
pub fn is_surprised(fight: &Fight, combatant: &Combatant, other: &Combatant) -> bool {
    let in_first_pass = !fight.clock.running || fight.clock.pass == 1;
    let (own, theirs) = (&combatant.state.turn, &other.state.turn);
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
pub fn check(scene: &mut Scene, who: Id, targets: &[Id]) {
    for &target in targets {
        if is_surprised(scene, &scene[who], &scene[target]) {
            caution!(scene, "sr4-acts-surprised", who = scene.name(who), target = scene.name(target));
        }
    }
}
