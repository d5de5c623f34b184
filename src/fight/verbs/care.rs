//! Hurting, healing and reloading without a roll.

use crate::command::{Likely, Proposable, args, verbs};
use crate::fight::sheet::Sheet;
use crate::fight::{Done, Id, Offers, Play, Ruleset, Status, Verb, Weapon, deed, say, verb};
use crate::text::{Word, msg, refuse};

pub fn verbs<R: Ruleset>() -> Vec<Verb<R>> {
    vec![
        verb(verbs::DAMAGE, damage).into(),
        verb(verbs::HEAL, heal).into(),
        verb(verbs::STABILIZE, |play, patient| stabilize(play, patient, |_, _| Ok(true)))
            .form(stabilize_form)
            .proposed_as(Proposable::care())
            .likely(Likely::Dying)
            .into(),
        verb(verbs::RELOAD, reload).form(reload_form).proposed(&[Reload::KEYS.weapon]).into(),
    ]
}

args! {
    pub struct Dose<A> {
        who: Id => placed,
        amount: A => placed,
    }
}

pub fn damage<R: Ruleset>(play: &mut Play<R>, dose: &Dose<R::Amount>) -> Done {
    R::check_amount(&play[dose.who], dose.amount)?;
    R::hurt(play, dose.who, dose.amount);
    Ok(())
}

fn heal<R: Ruleset>(play: &mut Play<R>, dose: &Dose<R::Amount>) -> Done {
    R::check_amount(&play[dose.who], dose.amount)?;
    R::heal(play, dose.who, dose.amount);
    Ok(())
}

args! {
    pub struct Patient {
        who: Id => placed,
        by: Option<Id>,
    }
}

pub fn check_medic<R: Ruleset>(play: &Play<R>, medic: Id) -> Done {
    if play[medic].sheet.sort().is_a_thing() {
        refuse!("thing-as-medic", who = play.name(medic));
    }
    Ok(())
}

/// Refuses care for someone who is not dying, and logs the medic's.
pub fn tend<R: Ruleset>(play: &mut Play<R>, &Patient { who, by }: &Patient) -> Done {
    let status = play[who].status();
    if status != Status::Dying {
        refuse!("not-dying", who = play.name(who), tag = who.to_string(), status = status.term());
    }
    if let Some(medic) = by {
        check_medic(play, medic)?;
        deed!(Outcome, play, medic => [who], secret[], "tends", medic = play.name(medic), who = play.name(who));
    }
    Ok(())
}

/// `manages` says whether the medic does. With no medic, it is the GM's word.
pub fn stabilize<R: Ruleset>(
    play: &mut Play<R>,
    patient: &Patient,
    manages: impl FnOnce(&mut Play<R>, Id) -> Done<bool>,
) -> Done {
    let who = patient.who;
    tend(play, patient)?;
    if let Some(medic) = patient.by
        && !manages(play, medic)?
    {
        say!(play, secret[who], "still-dying", who = play.name(who));
        return Ok(());
    }
    play.change(who, |play| play[who].stabilize());
    Ok(())
}

pub fn stabilize_form<R: Ruleset, A>(_: &Play<R>, _: &A, offers: &mut Offers) {
    offers.label(Patient::KEYS.by, msg!("medic-or-none"));
}

args! {
    pub struct Reload {
        who: Id => placed,
        weapon: Option<String> => personal,
    }
}

pub fn reload<R: Ruleset>(play: &mut Play<R>, &Reload { who, ref weapon }: &Reload) -> Done {
    let (slot, weapon) = play[who].weapon_for(weapon, Weapon::is_gun)?;
    if !weapon.is_gun() {
        refuse!("no-clip", weapon = weapon.title());
    }
    let clip = weapon.clip().unwrap_or(0);
    say!(play, secret[who], "reloads", who = play.name(who), weapon = weapon.title(), rounds = clip);
    play[who].load(slot, clip);
    Ok(())
}

pub fn reload_form<R: Ruleset>(play: &Play<R>, reload: &Reload, offers: &mut Offers) {
    offers.weapons(Reload::KEYS.weapon, &play[reload.who], Weapon::is_gun);
}
