//! First aid, rest and plain healing.

use super::ratings::{Reserve, Stat};
use super::reserves::{self, Pace, Recharge};
use super::sheet::Wound;
use super::skills::FIRST_AID;
use super::weapon::Hit;
use super::wounds::{self, ROW};
use super::{Play, Verb};
use crate::command::{Kind, Moment, Proposable, Shortcut, Watched, args, verbs};
use crate::dice::Pool;
use crate::fight::verbs::care::{self, Patient};
use crate::fight::{Done, HOUR, Id, MINUTE, Offers, Refill, Status, say, verb};
use crate::text::{msg, refuse};

const SCORE_TO_STABILIZE: i32 = 3;
/// An hour clears half of Physique + Charisma, so a box takes this many minutes divided by their sum.
const REST_FOR_A_BOX: i32 = 120;
const HOURS_A_NIGHT: i32 = 8;

pub fn verbs() -> Vec<Verb> {
    vec![
        verb("firstaid", first_aid)
            .form(first_aid_form)
            .proposed_as(Proposable::care())
            .shortcut(Shortcut::ByTag('M'))
            .hinted(Moment::AfterTheFight)
            .into(),
        verb("stabilize", stabilize).form(care::stabilize_form).proposed_as(Proposable::care()).into(),
        verb("reopen", reopen).form(reopen_form).into(),
        verb(verbs::REST, rest).shortcut(Shortcut::ByTag('B')).hinted(Moment::AfterTheFight).into(),
    ]
}

args! {
    struct Means {
        medkit: Watched<i32> => within(0, 3),
        modifier as "mod": Watched<i32>,
    }
}

fn score(play: &mut Play, medic: Id, means: &Means) -> i32 {
    play.acts(medic);
    let skill = Pool::of(FIRST_AID, play[medic].sheet.skills.rating(FIRST_AID)).and(play[medic].dice_for(FIRST_AID));
    let sum = skill.plus("medkit", 3 * *means.medkit).plus("mod", *means.modifier);
    say!(play, secret[medic], "sru-aid-score", medic = play.name(medic), score = sum.total(), sum = sum.explain());
    sum.total()
}

args! {
    struct Stabilize {
        patient: Patient,
        means: Means,
    }
}

fn stabilize(play: &mut Play, Stabilize { patient, means }: &Stabilize) -> Done {
    care::stabilize(play, patient, |play, medic| Ok(score(play, medic, means) >= SCORE_TO_STABILIZE))
}

args! {
    struct FirstAid {
        who: Id => placed,
        by: Id => required,
        wound: Watched<Option<i32>> => within(1, i32::MAX),
        means: Means,
    }
}

fn first_aid(play: &mut Play, &FirstAid { who: patient, by: medic, ref wound, ref means }: &FirstAid) -> Done {
    wounds::check_single(&play[patient])?;
    let all = &play[patient].state.wounds;
    let worst =
        (0..all.len()).rev().filter(|place| all[*place].relieved_by.is_none()).max_by_key(|place| all[*place].size);
    let place = wound.map(|number| wounds::find(&play[patient], number)).transpose()?.or(worst);
    let score = score(play, medic, means);
    if score >= SCORE_TO_STABILIZE && play[patient].status() == Status::Dying {
        play.change(patient, |play| play[patient].stabilize());
    }
    let name = play[medic].name.clone();
    let skill = play[medic].sheet.skills.rating(FIRST_AID);
    let all = &mut play[patient].state.wounds;
    let is_theirs = |wound: &&Wound| wound.medic.map_or(wound.relieved_by.as_ref() == Some(&name), |by| by == medic);
    let relieved = all.iter().filter(is_theirs).count() as i32;
    match place.map(|place| &mut all[place]).filter(|wound| wound.relieved_by.is_none()) {
        None => say!(play, secret[patient], "sru-nothing-to-relieve"),
        Some(_) if relieved >= skill => {
            say!(play, secret[medic], "sru-aid-limit", medic = play.name(medic), skill = skill)
        }
        Some(wound) => {
            let number = wound.number;
            let size = wound.size;
            (wound.relieved_by, wound.medic) = (score >= size).then_some((name, medic)).unzip();
            say!(play, secret[patient], "sru-relieves", number = number, size = size, relieved = score >= size);
            if score >= size && size >= ROW {
                wounds::add_stress(play, patient, size / ROW);
            }
        }
    }
    Ok(())
}

fn first_aid_form(play: &Play, aid: &FirstAid, offers: &mut Offers) {
    offers.limit(FirstAid::KEYS.wound, play[aid.who].state.wounds.iter().map(|wound| wound.choice()));
}

args! {
    struct Reopen {
        who: Id => placed,
        wound: i32 => placed within(1, i32::MAX),
    }
}

fn reopen(play: &mut Play, &Reopen { who, wound: number }: &Reopen) -> Done {
    let place = wounds::find(&play[who], number)?;
    let wound = &mut play[who].state.wounds[place];
    wound.medic = None;
    if wound.relieved_by.take().is_none() {
        refuse!("sru-not-relieved", number = number);
    }
    say!(play, secret[who], "sru-reopens", who = play.name(who), number = number);
    Ok(())
}

fn reopen_form(play: &Play, reopen: &Reopen, offers: &mut Offers) {
    let relieved = play[reopen.who].state.wounds.iter().filter(|wound| wound.relieved_by.is_some());
    offers.limit(Reopen::KEYS.wound, relieved.map(|wound| wound.choice()));
}

args! {
    struct Rest {
        who: Id => placed kind(Kind::Targets),
        minutes: Watched<i32> => within(1, 9999),
        hours: Watched<i32> => within(1, 9999),
        nights: Watched<i32> => within(1, 9999),
        hospital: Watched<bool>,
        anyway: Watched<bool> => rare,
    }
}

fn rest(play: &mut Play, rest: &Rest) -> Done {
    let who = rest.who;
    let minutes = *rest.minutes + 60 * *rest.hours;
    let nights = *rest.nights;
    if minutes + nights == 0 {
        refuse!("sru-rest-length");
    }
    // Several nights take in the days between them.
    let asleep = if nights > 0 { HOURS_A_NIGHT + 24 * (nights - 1) } else { 0 };
    play.wait_out(&[who], minutes * MINUTE + asleep * HOUR, *rest.anyway)?;
    play[who].refill(Refill::Rest);
    if minutes > 0 {
        play.tell_rating(who, Stat::Physique);
        play.tell_rating(who, Stat::Charisma);
    }
    play.change(who, |play| {
        let sleeper = &mut play[who];
        let pace = sleeper.rating(Stat::Physique) + sleeper.rating(Stat::Charisma);
        let state = &mut sleeper.state;
        let rested = state.rested.saturating_add(pace * minutes).max(0);
        let earned = rested / REST_FOR_A_BOX;
        state.rested = rested % REST_FOR_A_BOX;
        let cleared = if nights > 0 { state.stress } else { state.stress.min(earned) };
        let heals_all = nights > 0 && *rest.hospital;
        let healed = if heals_all { i32::MAX } else { ROW * nights };
        state.stress -= cleared;
        state.group_boxes -= healed / ROW;
        state.wounds.iter_mut().for_each(|wound| wound.size -= healed);
        say!(play, secret[who], "sru-rests", who = play.name(who), stress = cleared, healed = healed, all = heals_all);
    });
    for reserve in [Reserve::Physical, Reserve::Mental] {
        for _ in 0..nights {
            let before = reserve.left(&play[who]);
            if Some(before) == reserve.size(&play[who]) {
                break;
            }
            reserves::recharge(play, &Recharge::at(Pace::Slow, who, reserve))?;
            if reserve.left(&play[who]) == before {
                break;
            }
        }
    }
    Ok(())
}

/// Takes points off the worst wound, or boxes off stress (`3S`) or off a group.
pub fn heal(play: &mut Play, who: Id, Hit { points, stun }: Hit) {
    let is_group = play[who].sheet.is_group();
    if stun && !is_group {
        return wounds::add_stress(play, who, -points);
    }
    play.change(who, |play| {
        let state = &mut play[who].state;
        let filled = match state.wounds.iter_mut().max_by_key(|wound| wound.size) {
            Some(worst) if !is_group => &mut worst.size,
            _ => &mut state.group_boxes,
        };
        let healed = points.min(*filled);
        *filled -= healed;
        play.tell_healing(who, healed, |name| msg!("heals", who = name, points = healed));
    });
}
