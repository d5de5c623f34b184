//! Reloading, from spare rounds where they are counted.

use crate::command::{Doers, Watched, args};
use crate::fight::sheet::field::Field;
use crate::fight::verbs::care;
use crate::fight::{Choice, Done, Offers, Weapon as _, say, verb};
use crate::rules::sr4::character::{Ammo, Gear, Weapon};
use crate::rules::sr4::dice::actions;
use crate::rules::sr4::{Combatant, Play, Verb};
use crate::text::{Msg, msg, refuse};

args! {
    pub struct Reload {
        gun: care::Reload,
        ammo: Watched<Option<String>> => listed,
    }
}

pub fn row() -> Verb {
    verb("reload", reload).form(form).proposed(&[care::Reload::KEYS.weapon]).done_by(Doers::Both).into()
}

impl Combatant {
    /// Their spare rounds of a kind that fit a gun. Those for its class come first.
    fn stocks(&self, gun: &Weapon, kind: &str) -> Vec<&Gear> {
        let fits = |gear: &&Gear| {
            gear.ammo.as_deref() == Some(kind)
                && gear.class.as_deref().is_none_or(|class| gun.class.as_ref().is_some_and(|own| own.name() == class))
        };
        let mut stocks: Vec<&Gear> = self.sheet.gear.iter().filter(fits).collect();
        stocks.sort_by_key(|stock| stock.class.is_none());
        stocks
    }

    /// None if they never run out.
    pub fn spare_rounds(&self, gun: &Weapon, kind: &str) -> Option<i32> {
        let stocks = self.stocks(gun, kind);
        stocks.first().and(gun.clip)?;
        stocks.into_iter().map(|stock| self.left_of(stock)).sum()
    }

    /// Takes as many as they have of the rounds `wanted`.
    fn draw_rounds(&mut self, gun: &Weapon, kind: &str, wanted: i32) -> i32 {
        let Some(spare) = self.spare_rounds(gun, kind) else { return wanted };
        let mut lacking = wanted;
        let stocks = self.stocks(gun, kind).into_iter();
        for (name, left) in Vec::from_iter(stocks.filter_map(|stock| Some((stock.name.clone(), self.left_of(stock)?))))
        {
            *self.state.spent.entry(name).or_default() += left.min(lacking);
            lacking -= left.min(lacking);
        }
        wanted.min(spare)
    }

    /// Empties a gun into the stock of what it holds.
    fn unload(&mut self, slot: usize, gun: &Weapon) {
        let stock = self
            .stocks(gun, gun.ammo.name())
            .first()
            .filter(|stock| stock.count.is_some())
            .map(|stock| stock.name.clone());
        if let Some((stock, rounds)) = stock.zip(self.rounds(slot)) {
            let spent = self.state.spent.entry(stock).or_default();
            *spent = (*spent - rounds).max(-MOST_SPARE);
        }
        self.load(slot, 0);
    }
}

/// As much as a stock can be given.
const MOST_SPARE: i32 = 9999;

pub fn reload(play: &mut Play, Reload { gun: named, ammo }: &Reload) -> Done {
    let who = named.who;
    actions::spend(play, who, actions::SIMPLE);
    let (slot, _) = play[who].weapon_for(&named.weapon, Weapon::is_gun)?;
    // A power's weapon is on no list, and takes no rounds.
    let Some(gun) = play[who].sheet.weapons.get(slot).filter(|gun| gun.is_gun()).cloned() else {
        return care::reload(play, named);
    };
    let mut kind = ammo.as_deref().map_or(Ok(gun.ammo.clone()), Ammo::parse)?;
    kind.complete(&play.tables().ammo)?;
    if play[who].spare_rounds(&gun, kind.name()) == Some(0) {
        refuse!("sr4-no-spare-rounds", who = play.name(who), ammo = Msg::term(kind.name()), weapon = gun.title());
    }
    if kind.name() != gun.ammo.name() {
        play[who].unload(slot, &gun);
    }
    let loaded = play[who].rounds(slot).unwrap_or(0);
    let rounds = loaded + play[who].draw_rounds(&gun, kind.name(), gun.clip.unwrap_or(0) - loaded);
    play[who].load(slot, rounds);
    say!(play, secret[who], "reloads", who = play.name(who), weapon = gun.title(), rounds = rounds);
    if let Some(left) = play[who].spare_rounds(&gun, kind.name()) {
        say!(play, secret[who], "sr4-spare-rounds", ammo = Msg::term(kind.name()), left = left);
    }
    if ammo.is_some() {
        say!(play, secret[who], "sr4-loads-ammo", weapon = Msg::item(&gun.name), ammo = Msg::term(kind.name()));
        play[who].sheet_mut().weapons[slot].ammo = kind;
    }
    Ok(())
}

pub fn ammo_choices(play: &Play) -> Vec<Choice> {
    Ammo::names(&play.tables().ammo).into_iter().map(Choice::term).collect()
}

fn form(play: &Play, reload: &Reload, offers: &mut Offers) {
    let owner = &play[reload.gun.who];
    care::reload_form(play, &reload.gun, offers);
    let gun = owner.weapon_for(&reload.gun.weapon, Weapon::is_gun).ok();
    let counted = |choice: Choice| match gun.and_then(|(_, gun)| owner.spare_rounds(gun, &choice.value)) {
        Some(left) => {
            Choice { label: msg!("aside", main = choice.label, aside = msg!("rounds-left", left = left)), ..choice }
        }
        None => choice,
    };
    offers.limit(Reload::KEYS.ammo, ammo_choices(play).into_iter().map(counted));
}
