//! Fire modes, recoil and reloading.

use super::hands;
use crate::command::{Watched, args};
use crate::dice::Pool;
use crate::fight::sheet::field::Field;
use crate::fight::sheet::{Fields, Item, names_of};
use crate::fight::verbs::care;
use crate::fight::verbs::items::{self, EditItem};
use crate::fight::{Choice, Done, Id, Offers, Weapon as _, Wielded, say, verb};
use crate::rules::sr4::character::{Ammo, FireMode, Kind, Weapon};
use crate::rules::sr4::dice::actions;
use crate::rules::sr4::{Combatant, Play, Sr4, Verb};
use crate::text::{Msg, names};

pub fn verbs() -> Vec<Verb> {
    vec![
        verb("reload", reload).form(reload_form).proposed(&[care::Reload::KEYS.weapon]).into(),
        verb("weapon", weapon).form(weapon_form).into(),
    ]
}

/// The last one used with this weapon, else its first.
pub fn usual_mode(shooter: &Combatant, weapon: &Weapon) -> FireMode {
    let last = shooter.state.modes.get(&weapon.name).filter(|last| weapon.fire_modes().any(|mode| mode == **last));
    last.copied().or_else(|| weapon.fire_modes().next()).unwrap_or_default()
}

pub fn action(shooter: &Combatant, mode: FireMode) -> i32 {
    if mode == FireMode::Full || shooter.sheet.kind == Kind::Drone { actions::COMPLEX } else { actions::SIMPLE }
}

/// A phase holds only one single shot, and only one long burst.
pub fn is_used_up(shooter: &Combatant, mode: FireMode) -> bool {
    shooter.state.phase.used_up.contains(&mode)
}

#[derive(Clone, Copy)]
pub struct Shot {
    pub mode: FireMode,
    pub rounds: i32,
    wide: bool,
}

impl Shot {
    pub fn plan(
        shooter: &Combatant,
        gun: Wielded<Sr4>,
        mode: Option<FireMode>,
        wide: &Watched<bool>,
    ) -> Result<Self, Msg> {
        let (slot, weapon) = gun;
        let mode = mode.unwrap_or_else(|| usual_mode(shooter, weapon));
        if !weapon.fire_modes().any(|own| own == mode) {
            return Err(weapon.lacks(mode));
        }
        shooter.check_rounds(gun, 1)?;
        Ok(Self { mode, rounds: shooter.rounds_up_to(slot, mode.rounds()), wide: mode.rounds() > 1 && **wide })
    }

    pub fn narrow_bonus(self) -> i32 {
        if self.wide { 0 } else { self.rounds - 1 }
    }

    pub fn wide_penalty(self) -> i32 {
        if self.wide { self.rounds - 1 } else { 0 }
    }

    pub fn modify(self, pool: Pool, shooter: &Combatant, gun: Wielded<Sr4>, target: Id) -> Pool {
        let (_, weapon) = gun;
        let phase = &shooter.state.phase;
        let recoil =
            (phase.rounds + self.rounds - 1 - weapon.recoil_comp).max(0) * if weapon.doubles_recoil() { 2 } else { 1 };
        let other_targets = phase.targets.iter().filter(|other| **other != target).count() as i32;
        pool.plus_if(!shooter.sheet.has_pilot(), "recoil", -recoil)
            .plus("other targets", -2 * other_targets)
            .plus("aim", hands::aim_for(shooter, gun, target))
    }

    pub fn fire(self, shooter: &mut Combatant, slot: usize, target: Id) {
        shooter.fire(slot, self.rounds);
        let state = &mut shooter.state;
        state.phase.rounds += self.rounds;
        if matches!(self.mode, FireMode::Ss | FireMode::Long) && !state.phase.used_up.contains(&self.mode) {
            state.phase.used_up.push(self.mode);
        }
        if !state.phase.targets.contains(&target) {
            state.phase.targets.push(target);
        }
        let Some(weapon) = shooter.sheet.weapons.get(slot) else { return };
        if weapon.fire_modes().next() == Some(self.mode) {
            state.modes.remove(&weapon.name);
        } else {
            state.modes.insert(weapon.name.clone(), self.mode);
        }
    }
}

args! {
    pub struct Reload {
        gun: care::Reload,
        ammo: Watched<Option<String>>,
    }
}

pub fn reload(play: &mut Play, Reload { gun, ammo }: &Reload) -> Done {
    let who = gun.who;
    actions::spend(play, who, actions::SIMPLE);
    care::reload(play, gun)?;
    let (slot, weapon) = play[who].weapon_for(&gun.weapon, Weapon::is_gun)?;
    // A power's weapon is on no list, and takes no rounds.
    let Some(name) = play[who].sheet.weapons.get(slot).and_then(|_| ammo.as_ref()) else { return Ok(()) };
    let mut ammo = Ammo::parse(name)?;
    ammo.complete(&play.sources.tables().ammo)?;
    say!(play, secret[who], "sr4-loads-ammo", weapon = Msg::item(&weapon.name), ammo = Msg::term(ammo.name()));
    play[who].sheet_mut().weapons[slot].ammo = ammo;
    Ok(())
}

fn ammo_choices(play: &Play) -> Vec<Choice> {
    Ammo::names(&play.sources.tables().ammo).into_iter().map(Choice::term).collect()
}

fn reload_form(play: &Play, reload: &Reload, offers: &mut Offers) {
    care::reload_form(play, &reload.gun, offers);
    offers.limit(Reload::KEYS.ammo, ammo_choices(play));
}

/// A new class takes the place of the figures that came from the old one.
fn weapon(play: &mut Play, edit: &EditItem<Weapon>) -> Done {
    if !edit.drop && edit.figures.get(Weapon::KEYS.class).is_some_and(|class| !class.is_empty()) {
        let weapons = play[edit.who].sheet_mut().weapons.iter_mut();
        weapons.filter(|weapon| names::same(&weapon.name, &edit.name)).for_each(Weapon::shed_class);
    }
    items::weapon(play, edit)
}

fn weapon_form(play: &Play, edit: &EditItem<Weapon>, offers: &mut Offers) {
    let tables = play.sources.tables();
    let key = Weapon::KEYS;
    let own = play[edit.who].sheet.weapons.iter().find(|weapon| names::same(&weapon.name, &edit.name));
    items::weapon_form(play, edit, offers);
    if let Some(class) = edit.figures.get(key.class) {
        let mut filled = own.cloned().unwrap_or_default();
        filled.shed_class();
        if filled.set(key.class, class).and_then(|()| filled.complete(tables)).is_ok() {
            offers.preset_fields(&Weapon {
                name: String::new(),
                class: own.and_then(|own| own.class.clone()),
                ..filled
            });
        }
    } else if own.is_none() {
        offers.edit(key.damage, |offer| offer.required = true);
    }
    offers.limit(key.ammo, ammo_choices(play));
    offers.limit(key.class, Choice::terms(names_of(&tables.classes)));
    offers.limit(key.toxin, Choice::terms(tables.toxins.iter().filter(|toxin| toxin.power.is_some()).map(Item::name)));
}
