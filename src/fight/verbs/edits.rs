//! Editing sheets and names.

use std::marker::PhantomData;

use super::staging::{self, Staging};
use crate::command::{Argument, Command, Key, Kind, Param, Spot, TARGET, WHO, args, verbs};
use crate::fight::sheet::field::{Field, Prose};
use crate::fight::sheet::{Fields, Item, Sheet, Skills};
use crate::fight::{
    Audience, Choice, Done, Id, Link, Offers, Options, Play, Roller, Ruleset, Side, Status, Verb, caution, say, tell,
    verb,
};
use crate::text::{Arg, Msg, Word, msg, names, refuse, words};

pub fn verbs<R: Ruleset>() -> Vec<Verb<R>> {
    let mut verbs = vec![
        verb(verbs::SET, set).form(set_form).into(),
        verb("rename", rename).into(),
        verb(verbs::NOTE, note).into(),
    ];
    if !R::Options::NAMES.is_empty() {
        verbs.push(verb("option", option).form(option_form).into());
    }
    verbs
}

/// Which fields of a sheet, or of an item, a command takes as options.
pub trait Editable: Clone + Default + 'static {
    fn params() -> Vec<Param>;
}

/// The values given for some [`Editable`] fields. Each field reads its own.
#[derive(Clone, Default)]
pub struct Edits<E>(Vec<(&'static str, String)>, PhantomData<E>);

impl<E: Editable> Argument for Edits<E> {
    fn params(_: &'static str) -> Vec<Param> {
        E::params()
    }

    fn read(command: &Command, _: &'static str) -> Result<Self, Msg> {
        let given = |param: Param| Some((param.name, command.option(param.name)?.to_string()));
        Ok(Self(E::params().into_iter().filter_map(given).collect(), PhantomData))
    }
}

impl<E> Edits<E> {
    pub fn fields(&self) -> Vec<&'static str> {
        self.0.iter().map(|(field, _)| *field).collect()
    }

    pub fn get(&self, field: &str) -> Option<&str> {
        self.0.iter().find(|(given, _)| *given == field).map(|(_, text)| text.as_str())
    }

    /// These and the others, for a sheet that a command edits in parts.
    pub fn and<Other>(&self, others: &Edits<Other>) -> Self {
        Self([&self.0[..], &others.0].concat(), PhantomData)
    }

    /// As [`Self::apply`], with all that follows from them. Returns the fields that were set.
    pub fn rewrite<R: Ruleset>(&self, play: &mut Play<R>, sheet: &mut R::Sheet) -> Result<Vec<&'static str>, Msg> {
        let typed = self.fields();
        let mut meant = Self(self.0.clone(), PhantomData);
        for (field, _) in &mut meant.0 {
            let other = sheet.field_meant(field, &typed);
            if other != *field {
                caution!(play, "field-taken-as", typed = *field, meant = Msg::term(other));
                *field = other;
            }
        }
        meant.apply(sheet)?;
        sheet.follow(&meant.fields(), &play.tables())?;
        Ok(meant.fields())
    }

    /// Fits the form to the sheet as it is being edited.
    pub fn fit_sheet<R: Ruleset>(&self, play: &Play<R>, mut sheet: R::Sheet, offers: &mut Offers) {
        for (field, text) in &self.0 {
            // What is half typed says nothing yet.
            sheet.set(field, text).ok();
        }
        sheet.fit(&play.tables(), offers);
    }

    pub fn apply(&self, to: &mut impl Fields) -> Result<(), Msg> {
        for (field, text) in &self.0 {
            to.set(field, text).map_err(|cause| msg!("bad-value", key = Msg::spelled(field), cause = cause))?;
        }
        Ok(())
    }
}

#[derive(Clone, Default)]
pub struct WholeSheet<R>(R);

impl<R: Ruleset> Editable for WholeSheet<R> {
    fn params() -> Vec<Param> {
        R::Sheet::params()
    }
}

/// The fields that give an improvised opponent their weapon.
#[derive(Clone, Default)]
pub struct FirstWeapon<R>(R);

impl<R: Ruleset> Editable for FirstWeapon<R> {
    fn params() -> Vec<Param> {
        let of_characters = |name| R::Sheet::CHARACTER_FIELDS.contains(&name) && !R::Sheet::NAMES.contains(&name);
        let is_asked = |param: &Param| R::Sheet::QUICK_FIELDS.contains(&param.name) || of_characters(param.name);
        R::Weapon::params().into_iter().filter(is_asked).collect()
    }
}

impl<R: Ruleset> Edits<FirstWeapon<R>> {
    pub fn arm(&self, sheet: &mut R::Sheet) -> Result<(), Msg> {
        if sheet.weapons().is_empty() && !self.0.is_empty() {
            *sheet.weapons_mut() = vec![sheet.improvised_weapon()];
        }
        sheet.weapons_mut().first_mut().map_or(Ok(()), |first| self.apply(first).and_then(|()| first.check()))
    }
}

/// Skills to add or to change, where `skills` would replace them all.
#[derive(Clone, Default)]
pub struct NewSkills<R>(R);

const SKILLS: &str = "skills";
const LEARNS: &str = "learns";

impl<R: Ruleset> Editable for NewSkills<R> {
    fn params() -> Vec<Param> {
        Vec::from_iter(R::Sheet::NAMES.contains(&SKILLS).then(|| Param::named(LEARNS, Kind::Prose)))
    }
}

impl<R: Ruleset> Edits<NewSkills<R>> {
    fn teach(&self, sheet: &mut R::Sheet) -> Result<(), Msg> {
        let (Some(new), Some(known)) = (self.get(LEARNS), sheet.skills().cloned()) else { return Ok(()) };
        sheet.set(SKILLS, new).map_err(|cause| msg!("bad-value", key = Msg::spelled(LEARNS), cause = cause))?;
        let all = sheet.skills().into_iter().flat_map(Skills::iter).cloned().try_fold(known, Skills::with)?;
        sheet.set(SKILLS, &all.written())
    }
}

/// All that a command sets, as it was typed and in that order, for the log.
#[derive(Clone, Default)]
pub struct AsTyped(pub Vec<Msg>);

impl Argument for AsTyped {
    fn params(_: &'static str) -> Vec<Param> {
        Vec::new()
    }

    fn read(command: &Command, _: &'static str) -> Result<Self, Msg> {
        let said = command.values.iter().filter_map(|(key, value)| match key {
            Key::Option(name) if *name != WHO => Some(msg!("rating", name = Msg::term(name), value = value.title())),
            _ => None,
        });
        Ok(Self(said.collect()))
    }
}

words!(
    /// A status that overrules the boxes, or `auto` for none.
    Ruling { Auto = "auto", Up = "up", Down = "down", Dying = "dying", Stable = "stable", Dead = "dead" }
);

impl Ruling {
    pub fn status(self) -> Option<Status> {
        match self {
            Self::Auto => None,
            Self::Up => Some(Status::Up),
            Self::Down => Some(Status::Down),
            Self::Dying => Some(Status::Dying),
            Self::Stable => Some(Status::Stable),
            Self::Dead => Some(Status::Dead),
        }
    }
}

args! {
    pub struct Set<S, L, W> {
        who: Id => placed,
        status: Option<Ruling>,
        name: Option<String>,
        side: Option<Side>,
        dice: Option<Roller>,
        sheet: S,
        new_skills: L,
        weapon: W => asked,
        notes: Option<String> => kind(Kind::Prose),
        staging: Staging,
        at: Option<Spot>,
        typed: AsTyped,
    }
}

pub type SetIn<R> = Set<Edits<WholeSheet<R>>, Edits<NewSkills<R>>, Edits<FirstWeapon<R>>>;

pub fn set<R: Ruleset>(play: &mut Play<R>, set: &SetIn<R>) -> Done {
    let who = set.who;
    let AsTyped(edits) = &set.typed;
    if edits.is_empty() {
        refuse!("nothing-to-set");
    }
    let mut edited = play.recruit(&play[who]);
    let doubts = play[who].sheet.doubts();
    edited.enlist(set.side, set.dice);
    if let Some(notes) = &set.notes {
        edited.notes = Prose::parse(notes)?;
    }
    let fields = set.sheet.rewrite(play, edited.sheet_mut())?;
    set.new_skills.teach(edited.sheet_mut())?;
    set.weapon.arm(edited.sheet_mut())?;
    say!(play, gm[who], "edited", who = play.name(who), edits = Arg::list(edits.clone()));
    play.change(who, |play| {
        let options = play.options.clone();
        let combatant = &mut play[who];
        (combatant.side, combatant.dice) = (edited.side, edited.dice);
        (combatant.notes, combatant.sheet) = (edited.notes, edited.sheet);
        // The sheet now says who their master is.
        combatant.links.remove(&Link::Master);
        if let Some(ruling) = set.status {
            combatant.prognosis.overruled = ruling.status();
            combatant.effects.retain(|effect| !effect.is_an_exit || !matches!(ruling, Ruling::Auto | Ruling::Up));
        }
        R::read_sheet(combatant, &options, &fields);
    });
    play.mend_links();
    if let Some(spot) = &set.at {
        let nth = play.calls.rank_of(who);
        play[who].leave_body_behind();
        play.put_at(who, spot, nth)?;
    }
    staging::restage(play, who, &set.staging)?;
    play.check_sheet(who, &doubts);
    set.name.clone().map_or(Ok(()), |name| rename(play, &Rename { who, name }))
}

pub fn set_form<R: Ruleset>(play: &Play<R>, set: &SetIn<R>, offers: &mut Offers) {
    let who = &play[set.who];
    let key = SetIn::<R>::KEYS;
    let mut sheet = R::sheet_now(who);
    sheet.serve(play.master_name(who));
    offers.preset_fields(&sheet);
    offers.preset(key.name, &who.name);
    offers.preset(key.side, who.side.word());
    offers.preset(key.dice, who.dice.word());
    offers.preset(key.notes, &who.notes);
    Staging::fit(&who.presence, offers);
    offers.places(key.at, play);
    offers.preset(key.at, who.footing.at.map(|at| at.to_string()).unwrap_or_default());
    offers.preset(key.status, who.prognosis.overruled.map_or(Ruling::Auto.word(), Word::word));
    offers.make_editable();
    offers.suggest(LEARNS, R::Sheet::known_skills().into_iter().map(Choice::term));
    offers.put_after(LEARNS, SKILLS);
    offers.make_rare(R::Sheet::idle_fields(set.side.unwrap_or(who.side)));
    set.sheet.fit_sheet(play, R::Sheet::clone(&who.sheet), offers);
}

/// The form shows the sheet of the first, and what is given goes on all of them.
pub fn fit_to_several(offers: &mut Offers) {
    offers.hide(&[Rename::KEYS.name]);
    offers.fields.iter_mut().for_each(|offer| offer.is_for_several = true);
}

#[derive(Clone, Default)]
pub struct AllOptions<R>(R);

impl<R: Ruleset> Editable for AllOptions<R> {
    fn params() -> Vec<Param> {
        R::Options::params()
    }
}

args! {
    pub struct SetOptions<O> {
        options: O,
        typed: AsTyped,
    }
}

pub type SetOptionsIn<R> = SetOptions<Edits<AllOptions<R>>>;

pub fn option<R: Ruleset>(play: &mut Play<R>, set: &SetOptionsIn<R>) -> Done {
    let AsTyped(edits) = &set.typed;
    let mut options = play.options.clone();
    if edits.is_empty() {
        refuse!("nothing-to-set");
    }
    set.options.apply(&mut options)?;
    say!(play, to Audience::Gm, "options-set", edits = Arg::list(edits.clone()));
    play.options = options.clone();
    for who in play.ids_of(|_| true) {
        play.change(who, |play| R::read_sheet(&mut play[who], &options, &[]));
    }
    Ok(())
}

pub fn option_form<R: Ruleset>(play: &Play<R>, _: &SetOptionsIn<R>, offers: &mut Offers) {
    offers.preset_fields(&play.options);
    offers.label(TARGET, msg!("target-number"));
    if !R::Options::HOUSE_RULE.is_empty() {
        offers.notes.push(msg!("house-rule"));
    }
    offers.make_editable();
}

args! {
    struct Rename {
        who: Id => placed,
        name: String => placed,
    }
}

fn rename<R: Ruleset>(play: &mut Play<R>, &Rename { who, ref name }: &Rename) -> Done {
    if play.named(&names::checked(name)?).is_some_and(|other| other != who) || play.scene.place(name).is_some() {
        refuse!("name-taken", name = name);
    }
    say!(play, secret[who], "renamed", who = play.name(who), name = name);
    let lasting_id = play[who].lasting_id().to_owned();
    play[who].call(name, &lasting_id);
    Ok(())
}

args! {
    struct Note {
        text: String => placed kind(Kind::Prose),
    }
}

fn note<R: Ruleset>(play: &mut Play<R>, note: &Note) -> Done {
    tell!(Note, play, to Audience::Gm, "note", text = Prose::parse(&note.text)?);
    Ok(())
}
