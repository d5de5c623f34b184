//! A cell of weapons, each with its fields in brackets: `Pistol [2d6, skill handguns, clip 12]; Knife [1d6]`.

use crate::fight::sheet::{Fields, Item, Sheet, check_count, check_unique, row_named};
use crate::fight::{Reference, Ruleset};
use crate::text::{Arg, Msg, find_word, msg, refuse, typed};

const NAME: &str = "name";
const DAMAGE: &str = "damage";
const SKILL: &str = "skill";

pub fn add<R: Ruleset>(weapons: &mut Vec<R::Weapon>, cell: &str, reference: Reference<R>) -> Result<(), Msg> {
    for item in typed::outside_brackets(cell, &[',', ';', '\n']) {
        check_count(weapons.len())?;
        weapons.push(weapon::<R>(item, reference)?);
    }
    check_unique(weapons)
}

/// One that the tables or the library name needs no figures.
fn weapon<R: Ruleset>(item: &str, reference: Reference<R>) -> Result<R::Weapon, Msg> {
    let in_square = item.strip_suffix(']').and_then(|open| open.split_once('['));
    let (name, figures) = in_square.or(typed::with_aside(item)).unwrap_or((item, ""));
    let (tables, _) = reference.with_rows(name.trim());
    let listed = R::Sheet::ARMORY.and_then(|armory| row_named(armory(&tables), name.trim()));
    let mut weapon = listed.cloned().unwrap_or_default();
    weapon.set(NAME, name.trim())?;
    let mut given = vec![NAME];
    for figure in typed::outside_brackets(figures, &[',', ';']) {
        let field = state::<R>(&mut weapon, figure, &given)?;
        if given.contains(&field) {
            refuse!("given-twice", word = figure);
        }
        given.push(field);
    }
    if let Some(lacking) = R::Weapon::NEEDS.iter().find(|needed| listed.is_none() && !given.contains(needed)) {
        refuse!("roster-weapon-lacks", weapon = Arg::quoted(name.trim()), field = Msg::spelled(lacking));
    }
    weapon.check().map(|()| weapon)
}

/// Sets the field that a figure names, or else the first that it can be, and returns which.
fn state<R: Ruleset>(weapon: &mut R::Weapon, figure: &str, given: &[&str]) -> Result<&'static str, Msg> {
    let fields = R::Weapon::NAMES;
    let named = |label: &str| {
        let is_damage = find_word(label, &["dv", "vd", "dmg"]).is_some() && fields.contains(&DAMAGE);
        find_word(label, fields).map(|place| fields[place]).or(is_damage.then_some(DAMAGE))
    };
    let splits = figure.match_indices([' ', '=', ':']).take(3).map(|(at, _)| figure.split_at(at));
    if let Some((field, value)) = splits.filter_map(|(label, value)| Some((named(label)?, value))).last() {
        return weapon.set(field, value.trim_start_matches([' ', '\u{a0}', '=', ':'])).map(|()| field);
    }
    if let Some(flag) = named(figure).filter(|flag| weapon.get(flag) == "false") {
        return weapon.set(flag, "true").map(|()| flag);
    }
    let is_a_skill = find_word(figure, &R::Sheet::known_skills()).is_some();
    let possible = R::Weapon::NEEDS.iter().copied().chain([DAMAGE]).chain(is_a_skill.then_some(SKILL));
    let mut free = possible.filter(|field| fields.contains(field) && !given.contains(field));
    let known = || Arg::list(fields.iter().skip(1).copied().map(Msg::spelled));
    free.find(|field| weapon.set(field, figure).is_ok())
        .ok_or_else(|| msg!("roster-weapon-figure", figure = Arg::quoted(figure), fields = known()))
}
