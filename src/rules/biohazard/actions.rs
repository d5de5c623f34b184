//! The turn's one action, and the roll that the table judges.

use super::sheet::{Known, Stat};
use super::{AID, Combatant, Fight, Scene, Verb, health};
use crate::command::{Kind, Likely, Shortcut, Watched, args};
use crate::dice::{Expression, Given, Pool, RollName, Unit};
use crate::fight::verbs::Someone;
use crate::fight::verbs::care::{self, Patient, Reload};
use crate::fight::{Calls, Choice, Done, Id, Offers, Request, caution, say, verb};
use crate::text::{Arg, Msg, msg};

const MOST_AIM: i32 = 3;
const FIRST_AID: &str = "first aid";

pub fn verbs() -> Vec<Verb> {
    vec![
        verb("aim", aim).shortcut(Shortcut::ByActive('v')).into(),
        verb("run", run).shortcut(Shortcut::ByActive('&')).into(),
        verb("stabilize", stabilize).form(care::stabilize_form).into(),
        verb("firstaid", first_aid).rolls(&[AID]).likely(Likely::Dying).shortcut(Shortcut::ByTag('M')).into(),
        verb("reload", reload).form(care::reload_form).into(),
        verb("test", test).rolls(&[RollName::TEST]).form(test_form).into(),
    ]
}

pub fn is_unused(combatant: &Combatant) -> bool {
    combatant.state.action == Default::default()
}

/// Uses the whole action, for anything but aiming.
pub fn spend(scene: &mut Scene, who: Id) {
    lose_aim(scene, who);
    take_action(scene, who);
}

fn take_action(scene: &mut Scene, who: Id) {
    if scene.acts(who) {
        if !is_unused(&scene[who]) {
            caution!(scene, "no-action-left", who = scene.name(who));
        }
        scene[who].state.action.spent = true;
    }
}

args! {
    struct Aim {
        who: Vec<Id> => placed kind(Kind::Who),
        target: Option<Id> => placed optional,
    }
}

fn aim(scene: &mut Scene, aim: &Aim) -> Done {
    aim.who.iter().for_each(|who| take_aim(scene, *who, aim.target));
    Ok(())
}

fn take_aim(scene: &mut Scene, who: Id, target: Option<Id>) {
    take_action(scene, who);
    if let Some(target) = target {
        turn_toward(scene, who, target);
        scene[who].state.aimed_at = Some(target);
    }
    if scene[who].state.aim == MOST_AIM {
        caution!(scene, "aim-at-most", who = scene.name(who));
    }
    let bonus = MOST_AIM.min(scene[who].state.aim + 1);
    scene[who].state.aim = bonus;
    match target {
        Some(target) => {
            say!(scene, secret[who], "bio-aims", who = scene.name(who), target = scene.name(target), bonus = bonus)
        }
        None => say!(scene, secret[who], "aims", who = scene.name(who), bonus = bonus),
    }
}

/// The bonus on a shot at this target.
pub fn aim_at(shooter: &Combatant, target: Id) -> i32 {
    if shooter.state.aimed_at.is_none_or(|aimed_at| aimed_at == target) { shooter.state.aim } else { 0 }
}

/// Aim that was taken at someone else is lost.
pub fn turn_toward(scene: &mut Scene, who: Id, target: Id) {
    if aim_at(&scene[who], target) == 0 {
        lose_aim(scene, who);
    }
}

pub fn lose_aim(scene: &mut Scene, who: Id) {
    if scene[who].state.aim > 0 {
        say!(scene, secret[who], "bio-loses-aim", who = scene.name(who));
        lower_weapon(&mut scene[who]);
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

fn run(scene: &mut Scene, &Someone { who }: &Someone) -> Done {
    spend(scene, who);
    say!(scene, secret[who], "bio-runs", who = scene.name(who), meters = meters(&scene[who]));
    Ok(())
}

fn tend(scene: &mut Scene, patient: &Patient) -> Done {
    care::tend(scene, patient)?;
    if let Some(medic) = patient.by {
        lose_aim(scene, medic);
        // Out of their turn, it is the action that they have yet to take.
        if scene.clock.is_acting(medic) || !scene.use_action(medic) {
            take_action(scene, medic);
        }
    }
    Ok(())
}

/// It brings them back to 1.
fn revive(scene: &mut Scene, who: Id) {
    if health::left(&scene[who]) == 0 {
        health::heal(scene, who, 1);
    }
    scene.change(who, |scene| scene[who].prognosis.overruled = None);
}

fn stabilize(scene: &mut Scene, patient: &Patient) -> Done {
    tend(scene, patient)?;
    revive(scene, patient.who);
    Ok(())
}

args! {
    struct FirstAid {
        who: Id => placed,
        by: Id => required,
        modifier as "mod": Watched<i32>,
    }
}

fn first_aid(scene: &mut Scene, aid: &FirstAid) -> Done {
    let bonus = skill_bonus(&scene[aid.by], FIRST_AID).plus("mod", *aid.modifier);
    tend(scene, &Patient { who: aid.who, by: Some(aid.by) })?;
    if roll(scene, request(scene, AID, aid.by, bonus))? {
        revive(scene, aid.who);
    } else {
        say!(scene, secret[aid.who], "still-dying", who = scene.name(aid.who));
    }
    Ok(())
}

pub fn reload(scene: &mut Scene, reload: &Reload) -> Done {
    spend(scene, reload.who);
    care::reload(scene, reload)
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
pub fn roll(scene: &mut Scene, request: Request) -> Done<bool> {
    if let Err(undecided) = check_decidable(&request, &scene.calls) {
        scene.ask(|| {
            let mut question = request.clone().question(scene.name(request.who), None);
            question.label =
                msg!("bio-ask-verdict", who = scene.name(request.who), bonus = Arg::signed(request.bonus.total()));
            let verdicts = [true, false].map(|success| Choice::term(&Given::Verdict(success).to_string()));
            vec![question.among(verdicts).preset(Given::Verdict(true))]
        })?;
        if !scene.is_preview() {
            return Err(undecided.into());
        }
    }
    Ok(scene.roll_sum(request)?.succeeded())
}

args! {
    struct AnyTest {
        who: Id => placed,
        skill: String => placed,
        modifier as "mod": Watched<i32>,
    }
}

fn test(scene: &mut Scene, test: &AnyTest) -> Done {
    let actor = &scene[test.who];
    let skill = actor.sheet.skills.find::<Known>(&test.skill)?;
    let bonus = skill_bonus(actor, &skill).plus("mod", *test.modifier);
    roll(scene, request(scene, RollName::TEST, test.who, bonus))?;
    scene.tell_test(test.who, &skill);
    Ok(())
}

fn test_form(scene: &Scene, test: &AnyTest, offers: &mut Offers) {
    offers.skills(AnyTest::KEYS.skill, &scene[test.who]);
}
