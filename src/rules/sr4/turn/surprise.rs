//! Surprise, which lasts through the first pass.

use crate::command::args;
use crate::fight::{Audience, Done, Id, caution, say, verb};
use crate::rules::sr4::character::Stat::{Intuition, Reaction};
use crate::rules::sr4::dice::{Test, roll};
use crate::rules::sr4::{Combatant, Fight, Scene, Verb};

args! {
    struct Surprise {
        ambush: Vec<Id>,
    }
}

pub fn row() -> Verb {
    verb("surprise", surprise).rolls(&[roll::SURPRISE]).into()
}

fn surprise(scene: &mut Scene, Surprise { ambush }: &Surprise) -> Done {
    let awake = scene.ids_of(Combatant::is_up);
    scene.each(&awake, |scene, who| {
        let pool = scene[who].pool(Reaction, Intuition).plus_if(ambush.contains(&who), "ambush", 6);
        scene[who].state.turn.surprise = Some(Test::new(roll::SURPRISE, who, scene[who].modified(pool)).hits(scene)?);
        Ok(())
    })?;
    let caught = scene.ids_of(|target| {
        awake.iter().any(|other| target.side.opposes(scene[*other].side) && is_surprised(scene, target, &scene[*other]))
    });
    if scene.clock.running && scene.clock.pass > 1 {
        caution!(scene, "sr4-surprise-late");
    } else {
        say!(scene, to Audience::Gm, "sr4-surprised", who = scene.names(&caught), count = caught.len());
    }
    Ok(())
}

pub fn is_surprised(fight: &Fight, target: &Combatant, attacker: &Combatant) -> bool {
    let in_first_pass = !fight.clock.running || fight.clock.pass == 1;
    in_first_pass
        && target.state.turn.surprise.zip(attacker.state.turn.surprise).is_some_and(|(own, other)| other > own)
}
