//! What a driver can do in a chase.

use super::chase::{self, BREAKS_TO_ESCAPE};
use crate::command::{Doers, Proposable, Shortcut, Watched, Whom, args};
use crate::dice::Chances;
use crate::fight::{Choice, Done, Id, Odds, Offers, alarm, deed, say, verb};
use crate::rules::sr4::character::{Gap, Skid};
use crate::rules::sr4::dice::{Test, actions, net_hits, roll};
use crate::rules::sr4::{Combatant, Fight, Play, Verb};
use crate::text::{Msg, Word, msg, refuse, words};

pub const STUNT: &str = "stunt";
/// What a maneuver or a break-off takes on open ground.
const USUAL_HITS: i32 = 2;

words!(Trick { Maneuver = "maneuver", Cutoff = "cutoff", Breakoff = "breakoff" });

args! {
    struct Stunt {
        who: Id => placed,
        trick as "kind": Trick => placed,
        /// Picked in the form, since only a cut-off has one.
        victim as "at": Watched<Option<Id>> => placed optional rare,
        modifier as "mod": Watched<i32>,
    }
}

pub fn row() -> Verb {
    let proposable = Proposable::on(Whom::Nobody, &[Stunt::KEYS.trick, Stunt::KEYS.victim]);
    let stunt = verb(STUNT, stunt).rolls(&[roll::STUNT, roll::DEFENSE]).form(form).odds(odds);
    stunt.proposed_as(proposable).done_by(Doers::Vehicles).shortcut(Shortcut::ByActive('"')).into()
}

/// A stunt worked out up to its roll.
struct Plan {
    vehicle: Id,
    test: Test,
    /// The hits that gain nothing yet.
    threshold: i32,
    victim: Option<Id>,
}

/// Those whom it is close enough to cut off.
fn alongside(fight: &Fight, vehicle: &Combatant) -> Vec<Id> {
    let all = fight.quarry().into_iter().chain(fight.pursuers());
    all.filter(|other| fight.gap_between(vehicle, &fight[*other]) == Some(Gap::Short)).collect()
}

fn check_breakoff(fight: &Fight, vehicle: &Combatant) -> Result<(), Msg> {
    if fight.quarry() != Some(vehicle.id) {
        refuse!("sr4-not-the-quarry", who = vehicle.person());
    }
    if let Some(near) = fight.pursuers().into_iter().find(|who| fight[*who].state.chase.gap != Gap::Long) {
        refuse!("sr4-too-close", who = fight.name(near));
    }
    if vehicle.state.turn.tried_to_break_off {
        refuse!("sr4-broke-off-already", who = vehicle.person());
    }
    Ok(())
}

impl Stunt {
    fn plan(&self, fight: &Fight) -> Result<Plan, Msg> {
        let vehicle = fight.at_the_controls(&fight[self.who]);
        fight.check_driven(vehicle)?;
        if !fight.is_in_the_chase(vehicle.id) {
            refuse!("sr4-not-in-chase", who = vehicle.person());
        }
        let test = Test::new(
            roll::STUNT,
            vehicle.id,
            vehicle.modified(fight.driving_pool(vehicle)).plus("mod", *self.modifier),
        );
        let usual = USUAL_HITS + fight.options.terrain.hits();
        let (threshold, victim) = match self.trick {
            Trick::Maneuver => (usual, None),
            Trick::Cutoff => (0, Some(self.victim(fight, vehicle)?)),
            Trick::Breakoff => {
                check_breakoff(fight, vehicle)?;
                let needed = usual + fight.pursuers().len() as i32 - 1;
                (needed - 1, None)
            }
        };
        Ok(Plan {
            vehicle: vehicle.id,
            test: test.needing(victim.is_none().then_some(threshold + 1)),
            threshold,
            victim,
        })
    }

    fn victim(&self, fight: &Fight, vehicle: &Combatant) -> Result<Id, Msg> {
        let near = alongside(fight, vehicle);
        match (self.victim.map(|named| fight.carrier(&fight[named]).id), &near[..]) {
            (Some(named), _) if near.contains(&named) => Ok(named),
            (None, [only]) => Ok(*only),
            (None, [_, _, ..]) => refuse!("sr4-cut-off-whom", who = fight.names(&near)),
            _ => refuse!("sr4-cutoff-needs-short"),
        }
    }
}

fn swerve(fight: &Fight, victim: Id) -> Option<Test> {
    let victim = &fight[victim];
    let Test(mut test) = fight.vehicle_test(roll::DEFENSE, victim)?;
    test.pool = test.pool.and(victim.dice_on(roll::DEFENSE));
    Some(Test(test))
}

fn stunt(play: &mut Play, stunt: &Stunt) -> Done {
    let Plan { vehicle: who, test, threshold, victim } = stunt.plan(play)?;
    actions::spend(play, who, actions::COMPLEX);
    let hits = test.hits(play)?;
    match victim {
        Some(victim) => cut_off(play, who, victim, hits)?,
        None if stunt.trick == Trick::Breakoff => break_off(play, who, hits > threshold),
        None => {
            let dice = net_hits(hits, threshold);
            play[who].state.chase.maneuver = dice;
            say!(play, secret[who], "sr4-maneuvers", who = play.name(who), dice = dice);
        }
    }
    Ok(())
}

fn cut_off(play: &mut Play, who: Id, victim: Id, hits: i32) -> Done {
    let against = swerve(play, victim).map_or(Ok(0), |test| test.unless_moot(hits).hits(play))?;
    let lost_dice = net_hits(hits, against);
    deed!(Outcome, play, who => [victim], secret[who, victim], "sr4-cuts-off", who = play.name(who), target = play.name(victim), hits = hits, against = against, net = lost_dice);
    if lost_dice > 0 {
        play[victim].skid(Skid { lost_dice, ..Skid::HARD });
    }
    Ok(())
}

fn break_off(play: &mut Play, who: Id, succeeds: bool) {
    let state = &mut play[who].state;
    let count = if succeeds { state.chase.breakoff + 1 } else { 0 };
    (state.chase.breakoff, state.turn.tried_to_break_off) = (count, true);
    say!(play, about[who], "sr4-breaks-off", who = play.name(who), count = count, needed = BREAKS_TO_ESCAPE);
    if count >= BREAKS_TO_ESCAPE {
        alarm!(play, about[who], "sr4-escapes", who = play.name(who));
        chase::end(play);
    }
}

/// For a forecast: it breaks off if it can, or else cuts someone off, or else maneuvers.
pub fn do_the_best(play: &mut Play, who: Id) -> Done {
    let vehicle = play.at_the_controls(&play[who]);
    let (trick, victim) = match alongside(play, vehicle).first() {
        _ if check_breakoff(play, vehicle).is_ok() => (Trick::Breakoff, None),
        Some(near) => (Trick::Cutoff, Some(*near)),
        None => (Trick::Maneuver, None),
    };
    stunt(play, &Stunt { who, trick, victim: victim.into(), ..Stunt::default() })
}

/// That it gains anything.
fn odds(play: &Play, stunt: &Stunt) -> Result<Odds, Msg> {
    let Plan { vehicle, test, threshold, victim } = stunt.plan(play)?;
    let against = match victim {
        Some(victim) => Test::chances_if_any(swerve(play, victim), play)?,
        None => Chances::certain(threshold),
    };
    Odds::of_a_contest(&play[victim.unwrap_or(vehicle)], &test.chances(play)?.with(&against, net_hits))
}

/// Only the stunts that the gaps allow, with the most telling first.
fn form(play: &Play, stunt: &Stunt, offers: &mut Offers) {
    let key = Stunt::KEYS;
    let vehicle = play.at_the_controls(&play[stunt.who]);
    let near = alongside(play, vehicle);
    let open = [
        (Trick::Breakoff, check_breakoff(play, vehicle).is_ok()),
        (Trick::Maneuver, true),
        (Trick::Cutoff, !near.is_empty()),
    ];
    let open: Vec<Trick> = open.into_iter().filter(|(_, is_open)| *is_open).map(|(trick, _)| trick).collect();
    offers.limit(key.trick, open.iter().copied().map(Choice::word));
    offers.preset(key.trick, open.first().copied().unwrap_or_default().word());
    offers.label(key.trick, msg!("do-stunt"));
    offers.limit(key.victim, near.iter().map(|other| Choice::new(other, Msg::text(play.name(*other)))));
    offers.label(key.victim, Msg::term("target"));
    offers.edit(key.victim, |offer| (offer.rare, offer.required) = (false, true));
    offers.hide_unless(stunt.trick == Trick::Cutoff && near.len() > 1, &[key.victim]);
}
