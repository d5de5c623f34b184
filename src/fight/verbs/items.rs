//! Editing the lists on a sheet.

use super::edits::{Editable, Edits};
use crate::command::{Param, Watched, args, verbs};
use crate::fight::sheet::{Fields, Item, SKILL, Sheet, check_count, row_named};
use crate::fight::{
    Choice, Done, EntryKind, Id, MOST_SUGGESTED, Offers, Play, Ruleset, Takes, Verb, Weapon, say, verb,
};
use crate::text::{Msg, names, refuse};

pub(super) const NAME: &str = "name";

pub fn verbs<R: Ruleset>() -> Vec<Verb<R>> {
    vec![verb(verbs::WEAPON, weapon).form(weapon_form).into()]
}

/// An item's fields but for its name.
#[derive(Clone, Default)]
pub struct Figures<T>(T);

impl<T: Item> Editable for Figures<T> {
    fn params() -> Vec<Param> {
        T::params().into_iter().filter(|param| param.name != NAME).collect()
    }
}

args! {
    pub struct Edit<F> {
        who: Id => placed,
        name: String => placed listed,
        figures: Watched<F>,
        drop: bool,
    }
}

pub type EditItem<T> = Edit<Edits<Figures<T>>>;

impl<T: Item> EditItem<T> {
    /// The place of the item that it names, in either language.
    fn slot(&self, items: &[T]) -> Option<usize> {
        let exact = items.iter().position(|item| names::same(item.name(), &self.name));
        exact.or_else(|| items.iter().position(|item| item.label().translates_as(&self.name)))
    }

    /// Adds, edits or drops the item, and returns its place in the list. `what` is the catalog's word for its kind.
    pub fn apply(&self, what: &'static str, items: &mut Vec<T>) -> Result<usize, Msg> {
        if self.drop {
            let slot = names::pick(what, &self.name, items.iter().map(Item::name).enumerate())?;
            items.remove(slot);
            return Ok(slot);
        }
        let slot = self.slot(items).unwrap_or(items.len());
        if slot == items.len() {
            let given = self.figures.fields();
            if let Some(needed) = T::NEEDS.iter().find(|needed| **needed != NAME && !given.contains(needed)) {
                refuse!("item-needs", item = &self.name, field = Msg::spelled(needed));
            }
            check_count(items.len())?;
            items.push(T::default());
            items[slot].set(NAME, &self.name)?;
        }
        self.figures.apply(&mut items[slot])?;
        items[slot].check()?;
        Ok(slot)
    }

    /// Logs it. `describe` gives the item as it now is.
    pub fn tell<R: Ruleset>(&self, play: &mut Play<R>, describe: impl FnOnce(&Play<R>) -> Msg) {
        let who = self.who;
        if self.drop {
            let mut item = T::default();
            let label = item.set(NAME, &self.name).map_or_else(|_| Msg::text(&self.name), |()| item.label());
            say!(play, secret[who], "item-dropped", who = play.name(who), item = label);
        } else {
            say!(play, secret[who], "item-set", who = play.name(who), item = describe(play));
        }
    }

    pub fn fit(&self, items: &[T], offers: &mut Offers) {
        let chosen = self.slot(items).map(|slot| &items[slot]);
        offers.preset_fields(chosen.unwrap_or(&T::default()));
        offers.preset(Self::KEYS.name, "");
        offers.suggest(Self::KEYS.name, items.iter().map(|item| Choice::new(item.name(), item.label())));
        offers.make_editable();
        if chosen.is_none() {
            offers.hide(&[Self::KEYS.drop]);
            for needed in T::NEEDS {
                offers.edit(needed, |offer| (offer.required, offer.preset) = (true, String::new()));
            }
        }
    }
}

/// The weapons that the game's tables offer, under the names that the GM reads.
pub fn armory<R: Ruleset>(play: &Play<R>) -> impl Iterator<Item = R::Weapon> {
    let tables = play.tables();
    (0..).map_while(move |row| {
        let mut weapon = R::Sheet::ARMORY?(&tables).get(row)?.clone();
        weapon.each_name(&mut |name| *name = play.sources.local_name(name));
        Some(weapon)
    })
}

/// The table's weapon that a command names, if it is new to them and the command does not describe its own.
pub fn ready_made<R: Ruleset>(play: &Play<R>, edit: &EditItem<R::Weapon>) -> Option<R::Weapon> {
    let is_described = || R::Weapon::is_described_by(&edit.figures.fields());
    if edit.drop || is_described() || edit.slot(play[edit.who].sheet.weapons()).is_some() {
        return None;
    }
    let tables = play.tables();
    let listed = row_named(R::Sheet::ARMORY?(&tables), &edit.name)?;
    let mut weapon = listed.clone();
    let local = play.sources.local_name(listed.name());
    let name = [&local, listed.name()].into_iter().find(|name| names::same(name, &edit.name));
    weapon.set(NAME, name.unwrap_or(&edit.name)).ok()?;
    Some(weapon)
}

pub fn weapon<R: Ruleset>(play: &mut Play<R>, edit: &EditItem<R::Weapon>) -> Done {
    let held = play[edit.who].weapon(&None).ok().filter(|_| play[edit.who].arms.held > 0);
    let held = held.map(|(_, weapon)| weapon.name().to_owned());
    if let Some(weapon) = ready_made(play, edit) {
        check_count(play[edit.who].sheet.weapons().len())?;
        play[edit.who].sheet_mut().weapons_mut().push(weapon);
    }
    let options = play.options.clone();
    let tables = &*play.tables();
    let owner = &mut play[edit.who];
    let doubts = owner.sheet.doubts();
    let slot = edit.apply("weapon", owner.sheet_mut().weapons_mut())?;
    if edit.drop {
        if slot < owner.arms.fired.len() {
            owner.arms.fired.remove(slot);
        }
    } else {
        owner.sheet_mut().complete(tables)?;
        R::read_sheet(owner, &options, &[]);
    }
    // Slots have moved, and what was in hand stays there.
    let still_held = owner.weapons().position(|(_, weapon)| Some(weapon.name()) == held.as_deref());
    owner.arms.held = still_held.unwrap_or(0);
    edit.tell(play, |play| play[edit.who].describe_weapon((slot, &play[edit.who].sheet.weapons()[slot])));
    play.check_sheet(edit.who, &doubts);
    Ok(())
}

pub fn weapon_form<R: Ruleset>(play: &Play<R>, edit: &EditItem<R::Weapon>, offers: &mut Offers) {
    let own = play[edit.who].sheet.weapons();
    let ready = ready_made(play, edit);
    edit.fit(&[&own[..], ready.as_slice()].concat(), offers);
    let mut names: Vec<Choice> = own.iter().map(|weapon| Choice::new(weapon.name(), weapon.label())).collect();
    offers.browse(NAME, EntryKind::Weapon, Takes::AnyName, names.clone());
    let listed = armory(play)
        .take(MOST_SUGGESTED)
        .filter(|listed| !own.iter().any(|weapon| names::same(weapon.name(), listed.name())));
    names.extend(listed.map(|weapon| Choice::text(weapon.name())));
    offers.suggest(NAME, names);
    let own_skills = play[edit.who].sheet.skills().into_iter().flat_map(|skills| skills.names());
    offers.suggest(SKILL, Choice::terms(own_skills.chain(R::Sheet::known_skills())));
    offers.hide_unless(ready.is_none(), &[EditItem::<R::Weapon>::KEYS.drop]);
}
