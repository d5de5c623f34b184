//! Hurting, healing and reloading without a roll.

use crate::command::{Likely, args};
use crate::fight::{Done, Id, Offers, Ruleset, Scene, Status, Verb, Weapon, say, verb};
use crate::text::{Word, msg, refuse};

pub fn verbs<R: Ruleset>() -> Vec<Verb<R>> {
    vec![
        verb("damage", damage).into(),
        verb("heal", heal).into(),
        verb("stabilize", |scene, patient| stabilize(scene, patient, |_, _| Ok(true)))
            .form(stabilize_form)
            .likely(Likely::Dying)
            .into(),
        verb("reload", reload).form(reload_form).into(),
    ]
}

args! {
    pub struct Dose<A> {
        who: Id => placed,
        amount: A => placed,
    }
}

pub fn damage<R: Ruleset>(scene: &mut Scene<R>, dose: &Dose<R::Amount>) -> Done {
    R::check_amount(&scene[dose.who], dose.amount)?;
    R::hurt(scene, dose.who, dose.amount);
    Ok(())
}

fn heal<R: Ruleset>(scene: &mut Scene<R>, dose: &Dose<R::Amount>) -> Done {
    R::check_amount(&scene[dose.who], dose.amount)?;
    R::heal(scene, dose.who, dose.amount);
    Ok(())
}

args! {
    pub struct Patient {
        who: Id => placed,
        by: Option<Id>,
    }
}

/// Refuses care for someone who is not dying, and logs the medic's.
pub fn tend<R: Ruleset>(scene: &mut Scene<R>, &Patient { who, by }: &Patient) -> Done {
    let status = scene[who].status();
    if status != Status::Dying {
        refuse!("not-dying", who = scene.name(who), tag = who.to_string(), status = status.term());
    }
    if let Some(medic) = by {
        say!(scene, "tends", medic = scene.name(medic), who = scene.name(who));
    }
    Ok(())
}

/// `manages` says whether the medic does. With no medic, it is the GM's word.
pub fn stabilize<R: Ruleset>(
    scene: &mut Scene<R>,
    patient: &Patient,
    manages: impl FnOnce(&mut Scene<R>, Id) -> Done<bool>,
) -> Done {
    let who = patient.who;
    tend(scene, patient)?;
    if let Some(medic) = patient.by
        && !manages(scene, medic)?
    {
        say!(scene, secret[who], "still-dying", who = scene.name(who));
        return Ok(());
    }
    scene.change(who, |scene| scene[who].stabilize());
    Ok(())
}

pub fn stabilize_form<R: Ruleset, A>(_: &Scene<R>, _: &A, offers: &mut Offers) {
    offers.label(Patient::KEYS.by, msg!("medic-or-none"));
}

args! {
    pub struct Reload {
        who: Id => placed,
        weapon: Option<String>,
    }
}

pub fn reload<R: Ruleset>(scene: &mut Scene<R>, &Reload { who, ref weapon }: &Reload) -> Done {
    let (slot, weapon) = scene[who].weapon_for(weapon, Weapon::is_gun)?;
    if !weapon.is_gun() {
        refuse!("no-clip", weapon = weapon.title());
    }
    let clip = weapon.clip().unwrap_or(0);
    say!(scene, secret[who], "reloads", who = scene.name(who), weapon = weapon.title(), rounds = clip);
    scene[who].load(slot, clip);
    Ok(())
}

pub fn reload_form<R: Ruleset>(scene: &Scene<R>, reload: &Reload, offers: &mut Offers) {
    offers.weapons(Reload::KEYS.weapon, &scene[reload.who], Weapon::is_gun);
}
