//! The weapon in hand: readying it, and aiming it.

use crate::command::{Shortcut, args};
use crate::fight::{Choice, Done, Id, Offers, Weapon as _, Wielded, caution, say, verb};
use crate::rules::sr4::character::Weapon;
use crate::rules::sr4::character::skills::{THROWING, UNARMED};
use crate::rules::sr4::dice::actions;
use crate::rules::sr4::{Combatant, Play, Sr4, Verb};
use crate::text::{Msg, names, refuse};

pub fn verbs() -> Vec<Verb> {
    vec![
        verb("ready", ready).form(ready_form).proposed(&[Ready::KEYS.weapon]).shortcut(Shortcut::ByActive(',')).into(),
        verb("aim", aim)
            .form(|_, _, offers| offers.label(Aim::KEYS.at, Msg::term("target")))
            .proposed(&[])
            .shortcut(Shortcut::ByActive('v'))
            .into(),
    ]
}

args! {
    struct Ready {
        who: Id => placed,
        weapon: String => placed,
    }
}

fn ready(play: &mut Play, Ready { who, weapon }: &Ready) -> Done {
    let (slot, weapon) = play[*who].weapon(&Some(weapon.clone()))?;
    if play[*who].holds(slot) {
        refuse!("sr4-holds-already", who = play.name(*who), weapon = weapon.title());
    }
    draw(play, *who, slot);
    Ok(())
}

fn ready_form(play: &Play, ready: &Ready, offers: &mut Offers) {
    let owner = &play[ready.who];
    let others = owner.weapons().filter(|(slot, _)| !owner.holds(*slot));
    offers.limit(Ready::KEYS.weapon, others.map(|found| Choice::new(&found.1.name, owner.describe_weapon(found))));
}

fn draw(play: &mut Play, who: Id, slot: usize) {
    actions::spend(play, who, actions::SIMPLE);
    play[who].arms.held = slot;
    if let Ok((_, weapon)) = play[who].weapon(&None) {
        say!(play, secret[who], "sr4-readies", who = play.name(who), weapon = weapon.title());
    }
}

/// Whether attacking with it costs an action to ready it first. A part of the body, a mount or a grenade costs none.
pub fn must_draw(owner: &Combatant, (slot, weapon): Wielded<Sr4>) -> bool {
    let is_a_grenade = || {
        let is_carried =
            owner.sheet.gear.iter().any(|gear| gear.grenade.is_some() && names::same(&gear.name, &weapon.name));
        weapon.skill() == THROWING && (is_carried || names::fold(&weapon.name).contains("grenade"))
    };
    !(owner.holds(slot)
        || owner.sheet.is_vehicle()
        || weapon.skill() == UNARMED
        || owner.sheet.power_behind(weapon).is_some()
        || is_a_grenade())
}

/// Before an attack with the weapon in that slot.
pub fn take_up(play: &mut Play, who: Id, slot: usize) {
    let owner = &play[who];
    if owner.weapons().nth(slot).is_some_and(|weapon| must_draw(owner, weapon)) {
        draw(play, who, slot);
    }
}

args! {
    struct Aim {
        who: Id => placed,
        at: Option<Id> => placed optional rare,
    }
}

fn most_aim(shooter: &Combatant, weapon: &Weapon) -> i32 {
    (shooter.sheet.skills.rating(weapon.skill()) / 2).max(1)
}

/// The dice that their aim adds to a shot.
pub fn aim_for(shooter: &Combatant, (slot, weapon): Wielded<Sr4>, target: Id) -> i32 {
    let state = &shooter.state;
    let counts = state.aim > 0 && shooter.holds(slot) && state.aim_at.is_none_or(|aimed_at| aimed_at == target);
    if counts { state.aim.min(most_aim(shooter, weapon)) } else { 0 }
}

fn aim(play: &mut Play, &Aim { who, at }: &Aim) -> Done {
    let shooter = &play[who];
    let target = at.or(shooter.state.aim_at);
    let so_far = if shooter.state.aim_at.is_none_or(|earlier| Some(earlier) == target) { shooter.state.aim } else { 0 };
    let aim = (so_far + 1).min(most_aim(shooter, shooter.weapon(&None)?.1));
    actions::spend(play, who, actions::SIMPLE);
    if aim == so_far {
        caution!(play, "aim-at-most", who = play.name(who));
    }
    play[who].state.aim = aim;
    play[who].state.aim_at = target;
    say!(play, secret[who], "aims", who = play.name(who), bonus = aim);
    Ok(())
}
