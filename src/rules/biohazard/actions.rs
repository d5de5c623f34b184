//! The turn's one action, and the roll that the table judges.

use super::sheet::{Known, Stat};
use super::{AID, Combatant, Fight, Play, Verb, health};
use crate::command::{Kind, Likely, Moment, Proposable, Shortcut, Watched, args};
use crate::dice::{Expression, Given, Pool, RollName, Unit};
use crate::fight::verbs::Someone;
use crate::fight::verbs::care::{self, Patient, Reload};
use crate::fight::{Calls, Choice, Done, Id, Offers, Request, caution, deed, say, verb};
use crate::text::{Arg, Msg, msg};

const MOST_AIM: i32 = 3;
const FIRST_AID: &str = "first aid";

pub fn verbs() -> Vec<Verb> {
    vec![
        verb("aim", aim).proposed(&[]).shortcut(Shortcut::ByActive('v')).into(),
        verb("run", run).proposed(&[]).shortcut(Shortcut::ByActive('&')).hinted(Moment::MostPhases).into(),
        verb("stabilize", stabilize).form(care::stabilize_form).proposed_as(Proposable::care()).into(),
        verb("firstaid", first_aid)
            .rolls(&[AID])
            .proposed_as(Proposable::care())
            .likely(Likely::Dying)
            .shortcut(Shortcut::ByTag('M'))
            .hinted(Moment::AfterTheFight)
            .into(),
        verb("reload", reload).form(care::reload_form).proposed(&[care::Reload::KEYS.weapon]).into(),
        verb("test", test).rolls(&[RollName::TEST]).form(test_form).proposed(&[AnyTest::KEYS.skill]).into(),
    ]
}

pub fn is_unused(combatant: &Combatant) -> bool {
    combatant.state.action == Default::default()
}

/// An attack leaves the other uses of a weapon that has a rate.
pub fn what_is_left(combatant: &Combatant) -> Msg {
    let action = &combatant.state.action;
    let left = combatant.weapon(&None).map_or(0, |(_, weapon)| weapon.rate) - action.attacks;
    if action.attacks > 0 && left > 0 && !action.spent {
        msg!("bio-attacks-left", left = left)
    } else {
        msg!("bio-action-left", unused = is_unused(combatant))
    }
}

/// Uses the whole action, for anything but aiming.
pub fn spend(play: &mut Play, who: Id) {
    lose_aim(play, who);
    take_action(play, who);
}

fn take_action(play: &mut Play, who: Id) {
    if play.acts(who) {
        if !is_unused(&play[who]) {
            caution!(play, "no-action-left", who = play.name(who));
        }
        play[who].state.action.spent = true;
    }
}

args! {
    struct Aim {
        who: Vec<Id> => placed kind(Kind::Who),
        target: Option<Id> => placed optional,
    }
}

fn aim(play: &mut Play, aim: &Aim) -> Done {
    aim.who.iter().for_each(|who| take_aim(play, *who, aim.target));
    Ok(())
}

fn take_aim(play: &mut Play, who: Id, target: Option<Id>) {
    take_action(play, who);
    if let Some(target) = target {
        turn_toward(play, who, target);
        play[who].state.aimed_at = Some(target);
    }
    if play[who].state.aim == MOST_AIM {
        caution!(play, "aim-at-most", who = play.name(who));
    }
    let bonus = MOST_AIM.min(play[who].state.aim + 1);
    play[who].state.aim = bonus;
    match target {
        Some(target) => {
            deed!(Outcome, play, who => [target], secret[who], "bio-aims", who = play.name(who), target = play.name(target), bonus = bonus)
        }
        None => say!(play, secret[who], "aims", who = play.name(who), bonus = bonus),
    }
}

/// The bonus on a shot at this target.
pub fn aim_at(shooter: &Combatant, target: Id) -> i32 {
    if shooter.state.aimed_at.is_none_or(|aimed_at| aimed_at == target) { shooter.state.aim } else { 0 }
}

/// Aim that was taken at someone else is lost.
pub fn turn_toward(play: &mut Play, who: Id, target: Id) {
    if aim_at(&play[who], target) == 0 {
        lose_aim(play, who);
    }
}

pub fn lose_aim(play: &mut Play, who: Id) {
    if play[who].state.aim > 0 {
        say!(play, secret[who], "bio-loses-aim", who = play.name(who));
        lower_weapon(&mut play[who]);
    }
}

pub fn lower_weapon(combatant: &mut Combatant) {
    combatant.state.aim = 0;
    combatant.state.aimed_at = None;
}

/// In a turn.
pub fn meters(combatant: &Combatant) -> i32 {
    2 * combatant.rating(Stat::Agility)
}

fn run(play: &mut Play, &Someone { who }: &Someone) -> Done {
    spend(play, who);
    say!(play, secret[who], "bio-runs", who = play.name(who), meters = meters(&play[who]));
    Ok(())
}

fn tend(play: &mut Play, patient: &Patient) -> Done {
    care::tend(play, patient)?;
    if let Some(medic) = patient.by {
        lose_aim(play, medic);
        // Out of their turn, it is the action that they have yet to take.
        if play.clock.is_acting(medic) || !play.use_action(medic) {
            take_action(play, medic);
        }
    }
    Ok(())
}

/// It brings them back to 1.
fn revive(play: &mut Play, who: Id) {
    if health::left(&play[who]) == 0 {
        health::heal(play, who, 1);
    }
    play.change(who, |play| play[who].prognosis.overruled = None);
}

fn stabilize(play: &mut Play, patient: &Patient) -> Done {
    tend(play, patient)?;
    revive(play, patient.who);
    Ok(())
}

args! {
    struct FirstAid {
        who: Id => placed,
        by: Id => required,
        modifier as "mod": Watched<i32>,
    }
}

fn first_aid(play: &mut Play, aid: &FirstAid) -> Done {
    let bonus = skill_bonus(&play[aid.by], FIRST_AID).plus("mod", *aid.modifier);
    tend(play, &Patient { who: aid.who, by: Some(aid.by) })?;
    if roll(play, request(play, AID, aid.by, bonus))? {
        revive(play, aid.who);
    } else {
        say!(play, secret[aid.who], "still-dying", who = play.name(aid.who));
    }
    Ok(())
}

pub fn reload(play: &mut Play, reload: &Reload) -> Done {
    spend(play, reload.who);
    care::reload(play, reload)
}

/// A skill, with all that applies to its user's tests.
pub fn skill_bonus(actor: &Combatant, skill: &str) -> Pool {
    actor.modified(Pool::named(skill, actor.sheet.skills.rating(skill)).and(actor.dice_for(skill)))
}

/// An action roll, with the encounter's dice if it states any.
pub fn request(fight: &Fight, name: RollName, who: Id, bonus: Pool) -> Request {
    let dice = fight.options.action_roll.unwrap_or(Expression::new(0, 6));
    let bonus = bonus.and(fight[who].dice_on(name));
    Request { unit: Unit::Verdict, ..Request::total(name, who, dice, bonus).against(fight.options.target) }
}

/// Refuses a roll that neither the table nor the encounter's dice can decide.
pub fn check_decidable(request: &Request, calls: &Calls) -> Result<(), Msg> {
    match calls.given(request.name, request.who) {
        Some(Given::Verdict(_) | Given::Fumble) => Ok(()),
        Some(Given::Called { .. }) if request.threshold.is_some() => Ok(()),
        _ if request.threshold.is_some() && request.pool.dice() > 0 => Ok(()),
        _ => Err(msg!("bio-call-it", roll = request.name.0)),
    }
}

/// Whether the action succeeds.
pub fn roll(play: &mut Play, request: Request) -> Done<bool> {
    if let Err(undecided) = check_decidable(&request, &play.calls) {
        play.ask(|| {
            let mut question = request.clone().question(play.name(request.who), None);
            question.label =
                msg!("bio-ask-verdict", who = play.name(request.who), bonus = Arg::signed(request.bonus.total()));
            let verdicts = [true, false].map(|success| match request.name {
                RollName::ATTACK => Choice::term(&Given::Verdict(success).to_string()),
                _ => Choice::new(Given::Verdict(success), msg!("outcome-success", success = success)),
            });
            vec![question.among(verdicts).preset(Given::Verdict(true))]
        })?;
        if !play.is_preview() {
            return Err(undecided.into());
        }
    }
    Ok(play.roll_sum(request)?.succeeded())
}

args! {
    struct AnyTest {
        who: Id => placed,
        skill: String => placed,
        modifier as "mod": Watched<i32>,
    }
}

fn test(play: &mut Play, test: &AnyTest) -> Done {
    let actor = &play[test.who];
    let skill = actor.sheet.skills.find::<Known>(&test.skill)?;
    let bonus = skill_bonus(actor, &skill).plus("mod", *test.modifier);
    roll(play, request(play, RollName::TEST, test.who, bonus))?;
    play.tell_test(test.who, &skill);
    Ok(())
}

fn test_form(play: &Play, test: &AnyTest, offers: &mut Offers) {
    offers.skills(AnyTest::KEYS.skill, &play[test.who]);
}
