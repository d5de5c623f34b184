//! Initiative and passes.

use std::cmp::{Ordering, Reverse};

use crate::dice::{Pool, Unit};
use crate::fight::{Audience, Done, Id, Request, say};
use crate::rules::sr4::character::{Condition, Stat, State};
use crate::rules::sr4::dice::{Test, roll, squad};
use crate::rules::sr4::wounds::monitors;
use crate::rules::sr4::{Combatant, Play};

pub const MOST_PASSES: i32 = 4;

pub fn roll(play: &mut Play, combatants: &[Id]) -> Done {
    let leaders: Vec<(Id, Id)> = combatants.iter().map(|&who| (who, leader(play, who, combatants))).collect();
    let rollers: Vec<Id> = leaders.iter().filter(|(who, leader)| who == leader).map(|(who, _)| *who).collect();
    play.each(&rollers, roll_one)?;
    for (who, leader) in leaders.into_iter().filter(|(who, leader)| who != leader) {
        let score = play[leader].in_turn.score;
        let State { turn, initiative_gain, .. } = play[leader].state.clone();
        let follower = &mut play[who];
        follower.in_turn.score = score.map(|score| score - initiative_gain + follower.state.initiative_gain);
        (follower.state.turn.glitch, follower.state.turn.critical_glitch) = (turn.glitch, turn.critical_glitch);
    }
    combatants.iter().for_each(|who| count_passes(&mut play[*who]));
    let last: Vec<Id> = combatants.iter().copied().filter(|who| play[*who].state.turn.critical_glitch).collect();
    if !last.is_empty() {
        say!(play, to Audience::Of(last.clone()), "sr4-last-by-glitch", who = play.names(&last), count = last.len());
    }
    Ok(())
}

/// From here on they have the passes that effects give.
pub fn count_passes(combatant: &mut Combatant) {
    combatant.state.turn.pass_gain = combatant.gain_in(Stat::Passes);
}

/// Whose roll they take. For a grunt it is a squadmate who has a score, else one whose roll is given, else the first.
fn leader(play: &Play, who: Id, combatants: &[Id]) -> Id {
    let gives_own = |who: &Id| play.calls.gives_own(roll::INIT, *who);
    if !play[who].sheet.traits().is_grunt || gives_own(&who) {
        return who;
    }
    let squad = squad::of(play, who);
    let rolling = || squad.iter().copied().filter(|mate| combatants.contains(mate));
    let rolled = squad.iter().copied().find(|mate| play[*mate].in_turn.score.is_some() && !play[*mate].in_turn.pinned);
    rolled.or_else(|| rolling().find(gives_own)).or_else(|| rolling().next()).unwrap_or(who)
}

fn roll_one(play: &mut Play, who: Id) -> Done {
    let pool = play[who].stat(Stat::Initiative);
    let bonus = Pool::of("", pool.total());
    let reading = Test(Request { bonus, ..Request::new(roll::INIT, who, pool, 6, Unit::Score) }).roll(play)?;
    let roller = &mut play[who];
    roller.in_turn.score = Some(reading.result);
    (roller.state.turn.glitch, roller.state.turn.critical_glitch) = (reading.glitch, reading.fumble);
    Ok(())
}

pub fn score(combatant: &Combatant) -> Option<i32> {
    combatant.in_turn.score.map(|score| score + monitors::wound_modifier(combatant))
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Tier {
    /// They spent Edge to go next.
    First,
    ByScore,
    CriticalGlitch,
}

pub fn order(one: &Combatant, other: &Combatant) -> Ordering {
    let by_the_dice = |who: &Combatant| {
        let turn = &who.state.turn;
        let tier = match turn.first {
            0 if turn.critical_glitch => Tier::CriticalGlitch,
            0 => Tier::ByScore,
            _ => Tier::First,
        };
        (tier, Reverse(score(who).unwrap_or(0)), turn.glitch)
    };
    let by_the_sheet =
        |who: &Combatant| Reverse([Stat::Edge, Stat::Initiative, Stat::Reaction].map(|stat| who.rating(stat)));
    by_the_dice(one).cmp(&by_the_dice(other)).then_with(|| by_the_sheet(one).cmp(&by_the_sheet(other)))
}

pub fn passes_unhindered(combatant: &Combatant) -> i32 {
    let turn = &combatant.state.turn;
    ((combatant.natural(Stat::Passes) + turn.pass_gain - i32::from(turn.critical_glitch)).max(1) + turn.extra_passes)
        .min(MOST_PASSES)
}

pub fn passes(combatant: &Combatant) -> i32 {
    let too_slow = score(combatant).is_some_and(|score| score <= 0);
    if too_slow || combatant.has(Condition::Stunned) || combatant.is_disabled() {
        0
    } else {
        passes_unhindered(combatant)
    }
}
