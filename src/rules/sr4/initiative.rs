//! Initiative, passes and surprise.

use super::hits::Test;
use super::sheet::Attribute::{Edge, Intuition, Reaction};
use super::{Combatant, Fight, Scene, Sr4, grunts, monitors, soak};
use crate::command::{Command, Kind, Spec};
use crate::dice::{Pool, Unit};
use crate::fight::{Done, Id, Rank, Request, Row, caution, say};

pub const MOST_PASSES: i32 = 4;

pub fn rows() -> Vec<Row<Sr4>> {
    vec![(Spec::new("surprise").option("ambush", Kind::Targets).rolls(&["surprise"]), surprise)]
}

pub fn roll(scene: &mut Scene, combatants: &[Id]) -> Done {
    let gives_own = |who: &Id| scene.table.gives_own("init", *who);
    // A grunt takes the roll of a squadmate: one who has a score, else one whose roll is given, else the first.
    let leader = |who: Id| {
        let squad = grunts::squad(scene, who);
        let rolling = || squad.iter().copied().filter(|mate| combatants.contains(mate));
        let rolled = squad.iter().copied().find(|mate| scene[*mate].place.score.is_some());
        rolled.or_else(|| rolling().find(gives_own)).or_else(|| rolling().next()).unwrap_or(who)
    };
    let follows = |who: &Id| (grunts::is_grunt(&scene[*who]) && !gives_own(who)).then(|| (*who, leader(*who)));
    let followers: Vec<(Id, Id)> =
        combatants.iter().filter_map(follows).filter(|(who, leader)| who != leader).collect();
    let rollers: Vec<Id> =
        combatants.iter().copied().filter(|who| followers.iter().all(|(one, _)| one != who)).collect();
    scene.each(&rollers, roll_one)?;
    for (who, leader) in followers {
        let (score, turn) = (scene[leader].place.score, scene[leader].state.turn.clone());
        let follower = &mut scene[who];
        follower.place.score = score;
        (follower.state.turn.glitch, follower.state.turn.critical_glitch) = (turn.glitch, turn.critical_glitch);
    }
    Ok(())
}

fn roll_one(scene: &mut Scene, who: Id) -> Done {
    let sheet = &scene[who].sheet;
    let pool = sheet.pool(&[Reaction, Intuition]).plus("bonus", sheet.initiative_bonus);
    let request =
        Request { bonus: Pool::of("", sheet.initiative()), ..Request::new("init", who, pool, 6, Unit::Score) };
    let reading = Test(request).roll(scene)?;
    let roller = &mut scene[who];
    roller.place.score = Some(reading.result);
    (roller.state.turn.glitch, roller.state.turn.critical_glitch) = (reading.glitch, reading.fumble);
    Ok(())
}

pub fn score(combatant: &Combatant) -> Option<i32> {
    combatant.place.score.map(|score| score + monitors::wound_modifier(combatant))
}

pub fn rank(combatant: &Combatant) -> Rank {
    let (sheet, turn) = (&combatant.sheet, &combatant.state.turn);
    let tier = if turn.first > 0 { i32::MIN + turn.first } else { turn.critical_glitch.into() };
    [
        tier,
        -score(combatant).unwrap_or(0),
        turn.glitch.into(),
        -sheet.attribute(Edge),
        -sheet.initiative(),
        -sheet.reaction,
    ]
}

pub fn passes_unhindered(combatant: &Combatant) -> i32 {
    let turn = &combatant.state.turn;
    ((combatant.sheet.passes - i32::from(turn.critical_glitch)).max(1) + turn.extra_passes).min(MOST_PASSES)
}

pub fn passes(combatant: &Combatant) -> i32 {
    let too_slow = score(combatant).is_some_and(|score| score <= 0);
    if too_slow || combatant.has(soak::STUNNED) { 0 } else { passes_unhindered(combatant) }
}

fn surprise(scene: &mut Scene, command: &Command) -> Done {
    let ambushers = scene.find_all(command.text("ambush"))?;
    let awake = scene.ids_of(Combatant::is_up);
    scene.each(&awake, |scene, who| {
        let pool = scene[who].sheet.pool(&[Reaction, Intuition]).plus_if(ambushers.contains(&who), "ambush", 6);
        scene[who].state.turn.surprise = Some(Test::new("surprise", who, scene[who].modified(pool)).hits(scene)?);
        Ok(())
    })?;
    let caught = scene.ids_of(|target| {
        awake.iter().any(|other| target.side.opposes(scene[*other].side) && is_surprised(scene, target, &scene[*other]))
    });
    if scene.clock.running && scene.clock.pass > 1 {
        caution!(scene, "sr4-surprise-late");
    } else {
        say!(scene, "sr4-surprised", who = scene.names(&caught), count = caught.len());
    }
    Ok(())
}

pub fn is_surprised(fight: &Fight, target: &Combatant, attacker: &Combatant) -> bool {
    let in_first_pass = !fight.clock.running || fight.clock.pass == 1;
    in_first_pass
        && target.state.turn.surprise.zip(attacker.state.turn.surprise).is_some_and(|(own, other)| other > own)
}
