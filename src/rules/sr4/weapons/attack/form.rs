//! The attack's form, fitted to the weapon and to the scene.

use super::{Attack, within_reach};
use crate::command::Kind;
use crate::fight::scene::Mark;
use crate::fight::{Choice, Offers, Wielded};
use crate::rules::sr4::planes::reach::{self, Ground};
use crate::rules::sr4::weapons::circumstances::{Circumstances, Defend};
use crate::rules::sr4::weapons::closing;
use crate::rules::sr4::weapons::defense::{self};
use crate::rules::sr4::weapons::distance::{Distance, LineOfFire};
use crate::rules::sr4::weapons::guns::{self, Choke};
use crate::rules::sr4::weapons::mounts::Gunner;
use crate::rules::sr4::weapons::situation::{self, Outlook};
use crate::rules::sr4::{Combatant, Play, Sr4};
use crate::text::{Msg, Word, msg};

pub fn fit(play: &Play, attack: &Attack, offers: &mut Offers) {
    let attacker = &play[attack.who];
    let key = Attack::KEYS;
    let circumstance = Circumstances::KEYS;
    Circumstances::fit(play, attacker, &attack.targets, offers);
    let target = &play[attack.target()];
    let to = situation::farthest(play, attacker, &attack.targets);
    if attack.second.is_none() && *attack.choke == Choke::Narrow && attack.targets.len() < 2 {
        offers.edit(key.targets, |offer| offer.kind = Kind::Who);
    }
    Gunner::fit(play, attacker, key.by, offers);
    if attack.target() != attack.who && reach::between(attacker, &play[attack.target()]) == Ok(Ground::Astral) {
        return astral_form(attacker, offers);
    }
    offers.weapons(key.weapon, attacker, |_| true);
    offers.hide(&[key.lethal]);
    let barriers = play.combatants.iter().filter(|one| one.sheet.is_barrier() && one.sheet.has_body() && one.is_up());
    offers.suggest(key.barrier, barriers.map(|barrier| Choice::text(&barrier.name)));
    let Ok((slot, weapon)) = attack.weapon(attacker) else { return };
    offers.preset(key.weapon, &weapon.name);
    let others = attacker.weapons().filter(|(other, gun)| *other != slot && !gun.is_melee());
    offers.limit(key.second, others.clone().map(|found| Choice::new(&found.1.name, attacker.describe_weapon(found))));
    offers.hide_unless(others.count() > 0, &[key.second]);
    if weapon.is_melee() {
        offers.make_usual(&[key.subdue, key.trip, key.disarm]);
        offers.hide(&[key.choke, key.second, key.mode, key.wide, Distance::KEYS.range, circumstance.target_in_melee]);
        offers.hide_unless(to.is_some(), &[Distance::KEYS.meters]);
        Circumstances::fit_outlook(attacker, Outlook::on(play, attacker, to), offers);
        fit_melee(play, attack, offers);
        offers.hide(&[circumstance.in_cover, circumstance.in_melee, circumstance.running, circumstance.target_running]);
        offers.limit(circumstance.defend, defense::ways(&play[attack.target()]).map(Choice::word));
        return;
    }
    let usual = guns::usual_mode(attacker, weapon);
    attack.distance.fit(LineOfFire::of(weapon, attacker, play.meters_to(attacker, &attack.targets, to)), offers);
    Circumstances::fit_outlook(attacker, Outlook::of_a_shot(play, attacker, to), offers);
    Circumstances::fit_target(play, attacker, target, offers);
    offers.hide(&[key.charge, key.friends]);
    offers.hide_unless(weapon.is_shotgun() && weapon.fires_flechette(), &[key.choke]);
    offers.limit(circumstance.defend, [Defend::Best, Defend::None].map(Choice::word));
    offers.limit(key.mode, weapon.fire_modes().map(|mode| Choice::new(mode.word(), mode.title())));
    offers.preset(key.mode, usual.word());
    offers.hide_unless(weapon.fire_modes().count() > 1, &[key.mode]);
    offers.hide_unless(weapon.fire_modes().any(|mode| mode.rounds() > 1), &[key.wide]);
}

fn fit_melee(play: &Play, attack: &Attack, offers: &mut Offers) {
    if let Ok(Some(path)) = attack.closing(play) {
        offers.notes.push(msg!("sr4-why-closing", who = play.name(attack.who), meters = path.meters));
        offers.marks.push(Mark::Path(path));
    }
    let Ok(then) = within_reach(play, attack) else { return };
    if closing::is_charging(&then[attack.who]) {
        offers.follows(Attack::KEYS.charge, true, msg!("sr4-why-charge"));
    }
    if let friends @ 1.. = then.friends(&then[attack.who], &then[attack.target()]).min(4) {
        offers.follows(Attack::KEYS.friends, friends, msg!("sr4-why-friends", count = friends));
    }
}

fn astral_form(attacker: &Combatant, offers: &mut Offers) {
    let key = Attack::KEYS;
    let circumstance = Circumstances::KEYS;
    let choice = |found: Wielded<Sr4>| Choice::new(&found.1.name, attacker.describe_weapon(found));
    let foci: Vec<Choice> = attacker.weapons().filter(|(_, weapon)| weapon.focus > 0).map(choice).collect();
    let weapon = if foci.is_empty() { "" } else { key.weapon };
    offers.keep(&[
        key.who,
        key.targets,
        weapon,
        key.lethal,
        key.called,
        circumstance.modifier,
        circumstance.full_defense,
        circumstance.specialty,
        circumstance.defense_mod,
        Distance::KEYS.meters,
    ]);
    offers.limit(key.weapon, foci);
    offers.label(key.weapon, Msg::term("focus"));
}
