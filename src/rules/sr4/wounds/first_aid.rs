//! What a medic does: stabilizing, and first aid.

use super::{bleeding, monitors};
use crate::command::{Shortcut, Watched, args};
use crate::dice::Pool;
use crate::fight::verbs::care::{self, Patient};
use crate::fight::{Done, Id, Offers, caution, say, verb};
use crate::rules::sr4::character::Stat::{Logic, Magic, Resonance};
use crate::rules::sr4::character::skills::{FIRST_AID, MEDICINE};
use crate::rules::sr4::dice::{Test, actions, roll};
use crate::rules::sr4::{Combatant, Scene, Verb};
use crate::text::{refuse, words};

/// First aid heals nothing with this many hits or fewer.
const THRESHOLD: i32 = 2;

pub fn verbs() -> Vec<Verb> {
    vec![
        verb("stabilize", stabilize).rolls(&[roll::AID]).form(stabilize_form).into(),
        verb("firstaid", first_aid).rolls(&[roll::AID]).form(first_aid_form).shortcut(Shortcut::ByTag('M')).into(),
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

fn stabilize(scene: &mut Scene, Stabilize { patient, means }: &Stabilize) -> Done {
    care::stabilize(scene, patient, |scene, medic| {
        actions::spend(scene, medic, actions::COMPLEX);
        let skills = &scene[medic].sheet.skills;
        let skill = if skills.rating(MEDICINE) > skills.rating(FIRST_AID) { MEDICINE } else { FIRST_AID };
        let dying = &scene[patient.who];
        let pool = means.pool(&scene[medic], skill, dying).plus("earlier failures", -2 * dying.state.failed_aid);
        bleeding::try_to_stabilize(scene, patient.who, medic, pool)
    })
}

fn stabilize_form(scene: &Scene, stabilize: &Stabilize, offers: &mut Offers) {
    care::stabilize_form(scene, stabilize, offers);
    offers.preset(Means::KEYS.medkit, stabilize.patient.by.map_or(0, |medic| scene[medic].medkit()));
}

args! {
    struct FirstAid {
        who: Id => placed,
        by: Id => required,
        means: Means,
    }
}

fn first_aid(scene: &mut Scene, &FirstAid { who, by: medic, ref means }: &FirstAid) -> Done {
    let patient = &scene[who];
    if !patient.sheet.traits().has_metabolism {
        refuse!("sr4-no-flesh", who = patient.person(), tag = who.to_string());
    }
    if patient.state.just_healed {
        refuse!("sr4-healed-already", who = patient.person(), tag = who.to_string());
    }
    if patient.state.treated {
        caution!(scene, "sr4-treated-twice", who = scene.name(who));
    }
    actions::spend(scene, medic, actions::COMPLEX);
    let most = scene[medic].sheet.skills.rating(FIRST_AID).max(means.medkit(&scene[medic]));
    let hits = Test::new(roll::AID, medic, means.pool(&scene[medic], FIRST_AID, &scene[who])).hits(scene)?;
    let boxes = (hits - THRESHOLD).clamp(0, most);
    say!(scene, secret[medic, who], "sr4-first-aid", medic = scene.name(medic), who = scene.name(who), hits = hits, skill = most, boxes = boxes);
    monitors::mend(scene, who, boxes, monitors::Cure::Natural);
    scene[who].state.treated = true;
    Ok(())
}

fn first_aid_form(scene: &Scene, aid: &FirstAid, offers: &mut Offers) {
    offers.preset(Means::KEYS.medkit, scene[aid.by].medkit());
}
