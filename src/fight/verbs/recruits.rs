//! Bringing people into the fight, improvised or from the library.

use super::edits::{Editable, Edits, FirstWeapon};
use super::items;
use super::staging::Staging;
use crate::command::{Kind, Param, Roster, Spot, args, verbs};
use crate::fight::sheet::field::{Field, Prose};
use crate::fight::sheet::{Fields, Item, SKILL, Sheet, WEAPON, check_count};
use crate::fight::{
    Choice, Done, EntryKind, Id, MOST_SUGGESTED, Offers, Opponent, Play, Presence, Recruit, Roller, Ruleset, Side,
    Takes, Verb, Weapon, caution, verb,
};
use crate::text::{Msg, Search, Word, msg, names};

pub fn verbs<R: Ruleset>() -> Vec<Verb<R>> {
    vec![verb(verbs::ADD, add).form(add_form).into()]
}

/// The fields of a sheet that an improvised opponent needs, or the others.
#[derive(Clone, Default)]
struct PartOfSheet<R, const QUICK: bool>(R);

impl<R: Ruleset, const QUICK: bool> Editable for PartOfSheet<R, QUICK> {
    fn params() -> Vec<Param> {
        R::Sheet::params().into_iter().filter(|param| R::Sheet::QUICK_FIELDS.contains(&param.name) == QUICK).collect()
    }
}

/// One of the weapons of the game's tables, or the name of their own.
#[derive(Clone, Default)]
struct FromArmory<R>(R);

impl<R: Ruleset> Editable for FromArmory<R> {
    fn params() -> Vec<Param> {
        let weapon = Param::named(WEAPON, Kind::Text);
        match R::Sheet::ARMORY {
            Some(_) => vec![weapon.listed()],
            None => Vec::from_iter(R::Sheet::CHARACTER_FIELDS.contains(&WEAPON).then_some(weapon)),
        }
    }
}

args! {
    struct Add<A, W, Q, S> {
        name: String => placed,
        count: Option<i32> => placed optional kind(Kind::Count),
        side: Option<Side>,
        listed: A,
weapon: W,
        quick: Q,
        from: Option<String> => rare,
        dice: Option<Roller> => rare,
        sheet: S => rare,
        notes: Option<String> => rare kind(Kind::Prose),
        staging: Staging => rare,
        at: Spot,
    }
}

type AddIn<R> =
    Add<Edits<FromArmory<R>>, Edits<FirstWeapon<R>>, Edits<PartOfSheet<R, true>>, Edits<PartOfSheet<R, false>>>;

/// What a newcomer starts from: the one that `from` names, else with no fields given the squad of their name.
fn model<R: Ruleset>(play: &Play<R>, add: &AddIn<R>) -> Result<Opponent<R>, Msg> {
    let plainly = |recruit: Recruit<R>| Opponent { recruit, remarks: Vec::new() };
    if let Some(from) = &add.from {
        return match (play.sources.opponent(from), play.copies(from).last()) {
            (Ok(listed), Some(_)) if names::same(&listed.recruit.name, from) => Ok(listed),
            (_, Some((present, _))) => Ok(plainly(play.recruit(present))),
            (Ok(listed), None) => Ok(listed),
            (Err(cause), None) => play.find(from).map(|who| plainly(play.recruit(&play[who]))).map_err(|_| cause),
        };
    }
    let has_fields = [add.listed.fields(), add.weapon.fields(), add.quick.fields(), add.sheet.fields()]
        .iter()
        .any(|given| !given.is_empty());
    Ok(plainly(match play.copies(&add.name).last() {
        Some((squadmate, _)) if !has_fields => play.recruit(squadmate),
        _ => Recruit::blank(""),
    }))
}

/// The weapon of the tables that it names, if any.
fn ready_made<R: Ruleset>(play: &Play<R>, add: &AddIn<R>, name: &str) -> Result<Option<R::Weapon>, Msg> {
    let weapons = Vec::from_iter(items::armory(play));
    let is_alike = |weapon: &R::Weapon| {
        Search::new(name).is_within(weapon.name()) || names::nearest(name, [weapon.name()]).is_some()
    };
    match names::pick(WEAPON, name, weapons.iter().map(|weapon| (weapon, weapon.name()))) {
        Ok(weapon) => Ok(Some(weapon.clone())),
        // With no figure to say otherwise, it is a slip for one of them.
        Err(cause) if add.weapon.fields().is_empty() && weapons.iter().any(is_alike) => Err(cause),
        Err(_) => Ok(None),
    }
}

fn named_weapon<R: Ruleset>(play: &Play<R>, add: &AddIn<R>, sheet: &R::Sheet) -> Result<Option<R::Weapon>, Msg> {
    let Some(name) = add.listed.get(WEAPON) else { return Ok(None) };
    if let Some(weapon) = ready_made(play, add, name)? {
        return Ok(Some(weapon));
    }
    let own = sheet.weapons().iter().find(|own| names::same(own.name(), name));
    let mut weapon = own.cloned().unwrap_or_else(|| sheet.improvised_weapon());
    weapon.set(items::NAME, name).map(|()| Some(weapon))
}

/// Warns of what was made up for a new weapon: its figures, or that a player has no skill with it.
fn check_weapon<R: Ruleset>(play: &mut Play<R>, add: &AddIn<R>, who: Id) {
    let Some(weapon) = play[who].sheet.weapons().first().cloned().filter(|_| add.from.is_none()) else { return };
    let is_unlisted = |name| R::Sheet::ARMORY.is_some() && matches!(ready_made(play, add, name), Ok(None));
    let remark = if add.weapon.fields().is_empty() && add.listed.get(WEAPON).is_some_and(is_unlisted) {
        msg!("weapon-unlisted", weapon = weapon.title(), figures = weapon.summary())
    } else if add.side == Some(Side::Players)
        && R::Sheet::CHARACTER_FIELDS.contains(&SKILL)
        && weapon.needs_skill().is_none()
    {
        msg!("weapon-unskilled", weapon = weapon.title(), skill = "", named = false)
    } else {
        return;
    };
    caution!(play, "about-someone", who = play.name(who), remark = remark);
}

fn add<R: Ruleset>(play: &mut Play<R>, add: &AddIn<R>) -> Done {
    let Opponent { mut recruit, remarks } = model(play, add)?;
    // A copy is spelled as its squad is.
    let squad_name = names::without_number(&recruit.name);
    let stem =
        &if add.from.is_none() && names::same(squad_name, &add.name) { squad_name } else { &add.name }.to_owned();
    let names = play.fresh_names(stem, add.count.unwrap_or(1) as usize)?;
    recruit.enlist(add.side, add.dice);
    // A copy comes in, wherever its model is.
    recruit.presence.offstage = false;
    recruit.lasting_id = None;
    add.staging.apply(&mut recruit.presence)?;
    if let Some(notes) = &add.notes {
        recruit.notes = Prose::parse(notes)?;
    }
    add.quick.and(&add.sheet).rewrite(play, recruit.sheet_mut())?;
    if let Some(weapon) = named_weapon(play, add, &recruit.sheet)? {
        let weapons = recruit.sheet_mut().weapons_mut();
        weapons.retain(|own| !names::same(own.name(), weapon.name()));
        check_count(weapons.len())?;
        weapons.insert(0, weapon);
        recruit.sheet_mut().complete(&play.tables())?;
    }
    add.weapon.arm(recruit.sheet_mut())?;
    let squad: Vec<_> = play.copies(stem).map(|(member, _)| member.id).collect();
    let added = play.admit(&recruit, names)?;
    play.line_up(&added, &add.at)?;
    play.enlarge_cues(&squad, &added);
    play.tell_arrival(&added);
    play.pass_on(remarks);
    play.check_sheet(added[0], &[]);
    check_weapon(play, add, added[0]);
    Ok(())
}

fn add_form<R: Ruleset>(play: &Play<R>, add: &AddIn<R>, offers: &mut Offers) {
    let model = model(play, add).map_or_else(|_| Recruit::blank(""), |model| model.recruit);
    let key = AddIn::<R>::KEYS;
    let choice = |weapon: R::Weapon| Choice::new(weapon.name(), Msg::row([weapon.label(), weapon.summary()]));
    if R::Sheet::ARMORY.is_some() {
        offers.suggest(WEAPON, items::armory(play).take(MOST_SUGGESTED).map(choice));
        offers.browse(WEAPON, EntryKind::Weapon, Takes::EntryOrName, []);
    }
    offers.browse(key.from, EntryKind::Combatant, Takes::OneEntry, play.squad_names().into_iter().map(Choice::text));
    let of_characters = R::Sheet::CHARACTER_FIELDS.iter().filter(|field| !R::Sheet::QUICK_FIELDS.contains(field));
    offers.make_rare(&Vec::from_iter(of_characters.copied()));
    if add.side == Some(Side::Players) {
        let of_opponents = R::Sheet::QUICK_FIELDS.iter().filter(|field| R::Sheet::NAMES.contains(field));
        offers.make_rare(&Vec::from_iter(of_opponents.copied().chain([key.count])));
        offers.make_usual(R::Sheet::CHARACTER_FIELDS);
    }
    let chosen = named_weapon(play, add, &model.sheet).ok().flatten();
    if let Some(weapon) = chosen.as_ref().or(model.sheet.weapons().first()) {
        FirstWeapon::<R>::params().iter().for_each(|param| offers.preset_field(param.name, weapon));
    }
    offers.preset_fields(&*model.sheet);
    if add.from.as_ref() == Some(&model.name) {
        offers.word(key.from, Choice::new(&model.name, Msg::name(&model.name)));
    }
    add.quick.and(&add.sheet).fit_sheet(play, R::Sheet::clone(&model.sheet), offers);
    if add.side == Some(Side::Players) {
        offers.make_usual(&[WEAPON]);
    }
    Staging::fit(&Presence { offstage: false, ..model.presence }, offers);
    offers.places(key.at, play);
    offers.edit(key.at, |offer| offer.rare = !play.has_a_floor());
    offers.preset(key.count, 1);
    offers.preset(key.side, model.side.word());
}
