//! What a medic does: stabilizing, and first aid.

use super::{bleeding, monitors};
use crate::command::{Moment, Proposable, Shortcut, Watched, args};
use crate::dice::Pool;
use crate::fight::verbs::care::{self, Patient};
use crate::fight::{Done, Id, Offers, caution, deed, verb};
use crate::rules::sr4::character::Stat::{Logic, Magic, Resonance};
use crate::rules::sr4::character::skills::{FIRST_AID, MEDICINE};
use crate::rules::sr4::dice::{Test, actions, roll};
use crate::rules::sr4::{Combatant, Play, Verb};
use crate::text::{refuse, words};

/// First aid heals nothing with this many hits or fewer.
const THRESHOLD: i32 = 2;

pub fn verbs() -> Vec<Verb> {
    vec![
        verb("stabilize", stabilize).rolls(&[roll::AID]).form(stabilize_form).proposed_as(Proposable::care()).into(),
        verb("firstaid", first_aid)
            .rolls(&[roll::AID])
            .form(first_aid_form)
            .proposed_as(Proposable::care())
            .shortcut(Shortcut::ByTag('M'))
            .hinted(Moment::AfterTheFight)
            .into(),
    ]
}

words!(
    /// Where the medic works. Each costs a die more than the one before.
    Conditions { Clinic = "clinic", Indoors = "indoors", Street = "street", Combat = "combat", Storm = "storm" }
);

args! {
    struct Means {
        medkit: Watched<Option<i32>> => within(0, 12),
        conditions: Watched<Option<Conditions>>,
        modifier as "mod": Watched<i32>,
    }
}

impl Means {
    fn medkit(&self, medic: &Combatant) -> i32 {
        self.medkit.unwrap_or_else(|| medic.medkit())
    }

    fn pool(&self, medic: &Combatant, skill: &str, patient: &Combatant) -> Pool {
        let medkit = self.medkit(medic);
        let kit_stands_in = medkit > 0 && medic.sheet.skills.rating(skill) == 0;
        let training = if kit_stands_in { medic.dice_for(skill) } else { medic.skill(skill) };
        (medic.modified(medic.stat(Logic).and(training)).plus("medkit", medkit))
            .plus_if(patient.natural(Magic) + patient.natural(Resonance) > 0, "gifted patient", -2)
            .plus("implants", -(patient.sheet.essence.full_points_lost() / 2))
            .plus("conditions", -self.conditions.map_or(0, |conditions| conditions as i32))
            .plus("mod", *self.modifier)
    }
}

args! {
    struct Stabilize {
        patient: Patient,
        means: Means => rare,
    }
}

fn stabilize(play: &mut Play, Stabilize { patient, means }: &Stabilize) -> Done {
    care::stabilize(play, patient, |play, medic| {
        actions::spend(play, medic, actions::COMPLEX);
        let skills = &play[medic].sheet.skills;
        let skill = if skills.rating(MEDICINE) > skills.rating(FIRST_AID) { MEDICINE } else { FIRST_AID };
        let dying = &play[patient.who];
        let pool = means.pool(&play[medic], skill, dying).plus("earlier failures", -2 * dying.state.failed_aid);
        bleeding::try_to_stabilize(play, patient.who, medic, pool)
    })
}

fn stabilize_form(play: &Play, stabilize: &Stabilize, offers: &mut Offers) {
    care::stabilize_form(play, stabilize, offers);
    offers.preset(Means::KEYS.medkit, stabilize.patient.by.map_or(0, |medic| play[medic].medkit()));
}

args! {
    struct FirstAid {
        who: Id => placed,
        by: Id => required,
        means: Means,
    }
}

fn first_aid(play: &mut Play, &FirstAid { who, by: medic, ref means }: &FirstAid) -> Done {
    care::check_medic(play, medic)?;
    let patient = &play[who];
    if !patient.sheet.traits().has_metabolism {
        refuse!("sr4-no-flesh", who = patient.person(), tag = who.to_string());
    }
    if patient.state.just_healed {
        refuse!("sr4-healed-already", who = patient.person(), tag = who.to_string());
    }
    if patient.state.treated {
        caution!(play, "sr4-treated-twice", who = play.name(who));
    }
    actions::spend(play, medic, actions::COMPLEX);
    let most = play[medic].sheet.skills.rating(FIRST_AID).max(means.medkit(&play[medic]));
    let hits = Test::new(roll::AID, medic, means.pool(&play[medic], FIRST_AID, &play[who])).hits(play)?;
    let boxes = (hits - THRESHOLD).clamp(0, most);
    deed!(Outcome, play, medic => [who], secret[medic, who], "sr4-first-aid", medic = play.name(medic), who = play.name(who), hits = hits, skill = most, boxes = boxes);
    monitors::mend(play, who, boxes, monitors::Cure::Natural);
    play[who].state.treated = true;
    Ok(())
}

fn first_aid_form(play: &Play, aid: &FirstAid, offers: &mut Offers) {
    offers.preset(Means::KEYS.medkit, play[aid.by].medkit());
}
