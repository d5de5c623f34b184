//! Getting in, taking the wheel, and getting out.

use crate::command::{Likely, Proposable, Shortcut, Whom, args};
use crate::fight::verbs::Someone;
use crate::fight::{Done, Id, Link, Roller, caution, say, verb};
use crate::rules::sr4::dice::actions;
use crate::rules::sr4::planes::reach;
use crate::rules::sr4::weapons::situation::MELEE;
use crate::rules::sr4::{Play, Verb};
use crate::text::refuse;

pub const BOARD: &str = "board";
pub const DRIVE: &str = "drive";
pub const LEAVE: &str = "leave";

pub fn verbs() -> Vec<Verb> {
    let proposable = Proposable::on(Whom::Either, &[]);
    let boarding = verb(BOARD, board).volley(|play, all| all.iter().try_for_each(|one| board(play, one)));
    vec![
        boarding.proposed_as(proposable.clone()).likely(Likely::Ride).shortcut(Shortcut::ByActive('[')).into(),
        verb(DRIVE, drive).proposed_as(proposable).likely(Likely::Ride).shortcut(Shortcut::ByActive('\'')).into(),
        verb(LEAVE, leave).proposed(&[]).shortcut(Shortcut::ByActive(']')).into(),
    ]
}

args! {
    struct Board {
        who: Id => placed,
        vehicle as "target": Id => placed,
    }
}

/// What it takes to get to the door.
fn approach(play: &mut Play, &Board { who, vehicle }: &Board) -> Done {
    play.check_vehicle(vehicle)?;
    reach::check_body(&play[who])?;
    if play[who].links.get(&Link::Aboard) != Some(&vehicle) {
        play.check_not_in_a_hold(who)?;
    }
    if let Some(meters) = play[who].distance_to(&play[vehicle]).filter(|meters| *meters > MELEE) {
        caution!(play, "sr4-boards-from-afar", who = play.name(who), meters = meters);
    }
    actions::spend(play, who, actions::SIMPLE);
    Ok(())
}

fn board(play: &mut Play, board @ &Board { who, vehicle }: &Board) -> Done {
    // A driver who boards their own vehicle gives up the wheel.
    if play[who].links.get(&Link::Aboard) == Some(&vehicle) && play.hands(vehicle) != who {
        refuse!("sr4-aboard-already", who = play.name(who), vehicle = play.name(vehicle));
    }
    approach(play, board)?;
    play.board(who, vehicle)?;
    say!(play, about[who], "sr4-boards", who = play.name(who), vehicle = play.name(vehicle));
    Ok(())
}

fn drive(play: &mut Play, board @ &Board { who, vehicle }: &Board) -> Done {
    if let Some(rigger) = play.rigger_in(&play[vehicle]) {
        refuse!("sr4-drone-taken", who = rigger.person(), tag = rigger.id.to_string(), drone = play.name(vehicle));
    }
    if who != vehicle && play.hands(vehicle) == who {
        refuse!("has-a-driver", vehicle = play.name(vehicle), who = play.name(who));
    }
    approach(play, board)?;
    play.take_the_wheel(who, vehicle)?;
    let side = play[who].side;
    if play[vehicle].side.opposes(side) {
        (play[vehicle].side, play[vehicle].dice) = (side, Roller::usual_for(side));
    }
    say!(play, about[who], "sr4-drives", who = play.name(who), vehicle = play.name(vehicle));
    Ok(())
}

fn leave(play: &mut Play, &Someone { who }: &Someone) -> Done {
    let Some(vehicle) = play.linked(&play[who], Link::Aboard).map(|vehicle| vehicle.id) else {
        refuse!("sr4-not-aboard", who = play.name(who))
    };
    play.check_not_in_a_hold(who)?;
    if play[vehicle].is_moving() {
        caution!(play, "sr4-leaves-at-speed", vehicle = play.name(vehicle));
    }
    actions::spend(play, who, actions::SIMPLE);
    play.get_off(who);
    say!(play, about[who], "sr4-gets-out", who = play.name(who), vehicle = play.name(vehicle));
    Ok(())
}
