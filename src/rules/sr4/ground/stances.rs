//! Lying down, standing up, and running.

use crate::command::{Shortcut, Watched, args};
use crate::fight::sheet::Sheet;
use crate::fight::verbs::Someone;
use crate::fight::{Done, Id, say, verb};
use crate::rules::sr4::character::Condition::{Prone, Running};
use crate::rules::sr4::character::skills::RUNNING;
use crate::rules::sr4::character::{Cover, Hold, Plane, Stat};
use crate::rules::sr4::dice::{Test, actions, roll};
use crate::rules::sr4::weapons::suppression;
use crate::rules::sr4::{Combatant, Effect, Place, Play, Verb};
use crate::text::refuse;

pub const STAND: &str = "stand";
const METERS_A_HIT: i32 = 2;

pub fn verbs() -> Vec<Verb> {
    let standing = verb(STAND, stand).rolls(&[roll::DEFENSE, roll::SOAK, roll::SHOCK, roll::TOXIN]).proposed(&[]);
    vec![
        verb("sprint", sprint).rolls(&[roll::SPRINT]).proposed(&[]).into(),
        verb("prone", lie_down).proposed(&[]).into(),
        standing.shortcut(Shortcut::ByActive('_')).into(),
    ]
}

args! {
    struct Sprint {
        who: Id => placed,
        modifier as "mod": Watched<i32>,
    }
}

fn sprint(play: &mut Play, sprint: &Sprint) -> Done {
    let who = sprint.who;
    if play[who].sheet.plane == Plane::Astral {
        refuse!("sr4-is-astral", who = play.name(who), tag = who.to_string());
    }
    check_legs(&play[who])?;
    play.check_free_to_move(who)?;
    actions::spend(play, who, actions::SIMPLE);
    let pool = play[who].modified(play[who].skill_pool(Stat::Strength, RUNNING)).plus("mod", *sprint.modifier);
    let meters = METERS_A_HIT * Test::new(roll::SPRINT, who, pool).hits(play)?;
    say!(play, secret[who], "sr4-sprints", who = play.name(who), meters = meters);
    if play.clock.running {
        play[who].state.turn.sprinted += meters;
        run(play, who);
    }
    Ok(())
}

/// It lasts until their first phase of a later turn.
pub fn run(play: &mut Play, who: Id) {
    let running = Effect { detail: Hold { turn: play.clock.turn, ..Hold::default() }, ..Effect::known(Running) };
    if play[who].has(Running) { play[who].put(running) } else { play.impose(who, running) }
}

fn check_legs(one: &Combatant) -> Done {
    if one.sheet.traits().is_machine || one.sheet.sort().is_a_thing() {
        refuse!("sr4-no-legs", who = one.person());
    }
    Ok(())
}

fn lie_down(play: &mut Play, &Someone { who }: &Someone) -> Done {
    check_legs(&play[who])?;
    if play[who].has(Prone) {
        say!(play, secret[who], "sr4-stays-down", who = play.name(who));
        return Ok(());
    }
    play.put(who, Effect::known(Prone))
}

pub fn get_up(play: &mut Play, who: Id) {
    if play[who].has(Prone) {
        actions::spend(play, who, actions::SIMPLE);
        play.end_effects(who, |effect| effect.is(Prone));
    }
}

fn stand(play: &mut Play, &Someone { who }: &Someone) -> Done {
    if !play[who].has(Prone) {
        refuse!("sr4-not-prone", who = play.name(who));
    }
    get_up(play, who);
    let is_exposed = |place: &&Place| {
        let shooter = place.kept_by.and_then(|shooter| play.get(shooter)?.body());
        place.holds(&play[who]) && play.cover_against(&play[who], shooter) != Cover::Good
    };
    let around: Vec<Place> = play.scene.places.iter().filter(is_exposed).cloned().collect();
    around.iter().try_for_each(|place| suppression::brave(play, who, place))
}
