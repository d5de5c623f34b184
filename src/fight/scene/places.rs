//! Named circles on the floor.

use serde::{Deserialize, Serialize};

use super::{Path, Scene};
use crate::command::{FARTHEST, Point, Spot};
use crate::dice::is_default;
use crate::fight::figures::{Figures, sum};
use crate::fight::sheet::Fields;
use crate::fight::{Audience, Combatant, Done, Id, Lasting, Play, Ruleset, Status, say};
use crate::text::{Arg, Msg, find_word, msg, names, refuse};

pub const MOST_PLACES: usize = 200;
pub const USUAL_RADIUS: i32 = 2;
const ENTRANCE: &str = "Entrance";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(bound = "", default, deny_unknown_fields)]
pub struct Place<R: Ruleset> {
    pub name: String,
    /// What the players call it, where the number in its name would give away something hidden.
    #[serde(skip_serializing_if = "is_default")]
    pub known_as: Option<String>,
    pub at: Point,
    pub radius: i32,
    /// It lands at each turn's end.
    #[serde(skip_serializing_if = "is_default")]
    pub damage: Option<Lasting<R::Amount>>,
    /// It goes after so many more turn ends.
    #[serde(skip_serializing_if = "is_default")]
    pub turns: Option<i32>,
    #[serde(skip_serializing_if = "is_default")]
    pub hidden: bool,
    /// It goes with this one's next phase, or their fall.
    #[serde(skip_serializing_if = "is_default")]
    pub kept_by: Option<Id>,
    /// The rules made it, and it is no part of the encounter.
    #[serde(skip_serializing_if = "is_default")]
    pub is_passing: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub features: R::Features,
    #[serde(skip_serializing_if = "is_default")]
    pub danger: R::Danger,
}

impl<R: Ruleset> Figures for Place<R> {
    fn total(&self) -> Option<u32> {
        sum([
            self.at.total(),
            (0..=FARTHEST).contains(&self.radius).then_some(0),
            self.turns.total(),
            self.danger.total(),
        ])
    }
}

impl<R: Ruleset> Place<R> {
    pub fn known_name(&self) -> &str {
        self.known_as.as_deref().unwrap_or(&self.name)
    }

    pub fn holds(&self, one: &Combatant<R>) -> bool {
        one.on_the_floor().is_some_and(|body| body.distance(self.at) <= self.radius)
    }

    pub fn is_touched_by(&self, path: Path) -> bool {
        path.comes_within(self.radius, self.at)
    }

    /// "cover good, 2P a turn, 3 turns".
    pub fn details(&self) -> Vec<Msg> {
        let usual = R::Features::default();
        let is_given = |field: &&&str| self.features.get(field) != usual.get(field);
        let feature =
            |field: &&str| msg!("rating", name = Msg::term(field), value = Msg::term(&self.features.get(field)));
        (R::Features::NAMES.iter().filter(is_given).map(feature))
            .chain(self.damage.iter().map(|damage| msg!("effect-damage", damage = damage.typed())))
            .chain(self.turns.map(|turns| msg!("effect-turns", turns = turns)))
            .chain(self.hidden.then(|| Msg::term("hidden")))
            .collect()
    }
}

impl<R: Ruleset> Scene<R> {
    pub fn place(&self, name: &str) -> Option<&Place<R>> {
        self.places.iter().find(|place| names::same(&place.name, name))
    }

    pub fn place_mut(&mut self, name: &str) -> Option<&mut Place<R>> {
        self.places.iter_mut().find(|place| names::same(&place.name, name))
    }

    /// Where a party arrives, in either language.
    pub fn entrance(&self) -> Option<&Place<R>> {
        let is_translated = |place: &&Place<R>| Msg::name(ENTRANCE).translates_as(&place.name);
        self.place(ENTRANCE).or_else(|| self.places.iter().find(is_translated))
    }

    pub fn add(&mut self, place: Place<R>) -> Result<(), Msg> {
        let name = &names::checked(&place.name)?;
        if self.places.len() >= MOST_PLACES {
            refuse!("too-many-places", most = MOST_PLACES);
        }
        if Point::parse(name).is_some() || name.starts_with('@') || find_word(name, &[Spot::NOWHERE]).is_some() {
            refuse!("bad-place-name", name = name);
        }
        if self.place(name).is_some() {
            refuse!("given-twice", word = name);
        }
        self.places.push(place);
        Ok(())
    }
}

impl<R: Ruleset> Play<'_, R> {
    /// For a place that the rules make. Its name is put in the GM's language, and numbered if it is taken.
    pub fn lay(&mut self, place: Place<R>) -> Done {
        let stem = self.sources.local_name(&place.name);
        let first = |is_free: &dyn Fn(&String) -> bool| {
            let numbered = (2..).map(|number: usize| format!("{stem} {number}"));
            [stem.clone()].into_iter().chain(numbered).find(is_free).unwrap_or_default()
        };
        let name = first(&|name| self.scene.place(name).is_none() && self.named(name).is_none());
        let seen = || self.scene.places.iter().filter(|place| !place.hidden);
        let known_as = first(&|name| {
            seen().all(|place| !names::same(place.known_name(), name))
                && self.named(name).is_none_or(|who| self[who].presence.is_unknown())
        });
        let known_as = Some(known_as).filter(|known_as| *known_as != name);
        self.scene.add(Place { name: name.clone(), known_as, is_passing: true, ..place })?;
        self.tell_place(&name);
        R::place_appears(self, &name)
    }

    pub(in crate::fight) fn tell_place(&mut self, name: &str) {
        if let Some(place) = self.scene.place(name).filter(|_| self.is_told()) {
            let at = place.at.to_string();
            let details = [msg!("place-radius", meters = place.radius)].into_iter().chain(place.details());
            let details = Arg::list(details);
            say!(self, to Audience::Gm, "place-is", name = name, at = at, details = details);
        }
    }

    pub fn clear_places(&mut self, goes: impl Fn(&Place<R>) -> bool) {
        while let Some(index) = self.scene.places.iter().position(&goes) {
            let place = self.scene.places.remove(index);
            say!(self, to Audience::Gm, "place-goes", name = place.name);
        }
    }

    pub(in crate::fight) fn land_place_damage(&mut self) {
        let burning = self.scene.places.iter().filter(|place| place.damage.is_some()).cloned();
        for place in Vec::from_iter(burning) {
            self.ids_of(|_| true).into_iter().for_each(|who| self.land_damage_of(&place, who));
        }
    }

    /// If they are in it, and can feel it.
    pub(in crate::fight) fn land_damage_of(&mut self, place: &Place<R>, who: Id) {
        let one = &self[who];
        if let Some(Lasting { amount, .. }) = place.damage
            && place.holds(one)
            && one.status() != Status::Dead
            && R::check_amount(one, amount).is_ok()
        {
            say!(self, gm[who], "effect-hurts", who = self.name(who), effect = &place.name);
            R::hurt(self, who, amount);
        }
    }

    pub(in crate::fight) fn age_places(&mut self, turns: i32) {
        if self.scene.places.iter().any(|place| place.turns.is_some()) {
            self.scene.places.iter_mut().flat_map(|place| &mut place.turns).for_each(|left| *left -= turns.min(*left));
            self.clear_places(|place| place.turns.is_some_and(|left| left <= 0));
        }
    }
}
