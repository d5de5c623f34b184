//! From the names that people type to combatants, and back.

use super::sheet::{Sheet, Sort};
use super::{Fight, Id, Ruleset, Side};
use crate::command::{Point, Roster, Spot};
use crate::text::{Arg, Msg, Person, Word, find_word, msg, names, refuse, typed};

impl<R: Ruleset> Fight<R> {
    /// As a message names them.
    pub fn name(&self, who: Id) -> Person {
        self[who].person()
    }

    pub fn names(&self, ids: &[Id]) -> Arg {
        Arg::list(ids.iter().map(|id| self.name(*id)))
    }

    /// A side, a squad by its name without a number, or nobody. A combatant of that very name comes first.
    fn group(&self, name: &str) -> Result<Option<Vec<Id>>, Msg> {
        if name.starts_with('@') || self.named(name).is_some() {
            return Ok(None);
        }
        let mut squad = self.ids_of(|combatant| names::same(names::without_number(&combatant.name), name));
        // A squad that is all offstage can still be named, to bring it in.
        if squad.iter().any(|member| !self[*member].presence.offstage) {
            squad.retain(|member| !self[*member].presence.offstage);
        }
        Ok(match Side::parse(name) {
            _ if !squad.is_empty() => Some(squad),
            Ok(side) => match self
                .ids_of(|one| one.side == side && !one.presence.offstage && one.sheet.sort() != Sort::Scenery)
            {
                nobody if nobody.is_empty() => refuse!("side-empty", side = side.term()),
                members => Some(members),
            },
            Err(_) if self.find(name).is_err() && find_word(name, &["none"]).is_some() => Some(Vec::new()),
            Err(_) => None,
        })
    }

    /// Whoever has this very name.
    pub fn named(&self, name: &str) -> Option<Id> {
        self.combatants.iter().find(|combatant| names::same(&combatant.name, name)).map(|combatant| combatant.id)
    }
}

impl<R: Ruleset> Roster for Fight<R> {
    fn find(&self, name: &str) -> Result<Id, Msg> {
        if let Some(tagged) = name.strip_prefix('@').and_then(Id::of_tag).and_then(|id| self.get(id)) {
            return Ok(tagged.id);
        }
        names::pick("combatant", name, self.combatants.iter().map(|combatant| (combatant.id, combatant.name.as_str())))
    }

    fn find_all(&self, names: &str) -> Result<Vec<Id>, Msg> {
        // A name may itself hold a comma.
        if names.contains(',')
            && let Ok(one) = self.find(names)
        {
            return Ok(vec![one]);
        }
        let (mut found, mut singled_out): (Vec<Id>, Vec<Id>) = Default::default();
        for name in typed::items(names) {
            let mut ids = match self.group(name)? {
                Some(group) => group,
                None => {
                    let id = self.find(name)?;
                    if singled_out.contains(&id) {
                        refuse!("given-twice", word = &self[id].name);
                    }
                    singled_out.push(id);
                    vec![id]
                }
            };
            ids.retain(|id| !found.contains(id));
            found.extend(ids);
        }
        Ok(found)
    }

    fn find_spot(&self, text: &str) -> Result<Spot, Msg> {
        if let Some(point) = Point::parse(text) {
            return point.map(Spot::Point);
        }
        if text.starts_with('@') {
            return self.find(text).map(Spot::Who);
        }
        match (self.scene.place(text), self.named(text)) {
            (Some(place), Some(who)) => refuse!("spot-ambiguous", name = &place.name, tag = who.to_string()),
            (None, None) if find_word(text, &[Spot::NOWHERE]).is_some() => return Ok(Spot::Nowhere),
            _ => {}
        }
        let places = self.scene.places.iter().map(|place| (Spot::Place(place.name.clone()), place.name.as_str()));
        let people = self.combatants.iter().map(|one| (Spot::Who(one.id), one.name.as_str()));
        names::search(text, places.chain(people))?.ok_or_else(|| msg!("unknown-spot", name = Arg::quoted(text)))
    }

    fn has_more_in_store(&self, moves_the_clock: bool) -> bool {
        !self.scene.cues.is_empty() || moves_the_clock && self.has_a_floor()
    }
}

/// A roster in which any name will do. Those who are not there are [`Id::NOBODY`].
pub struct Forgiving<'a, R: Ruleset>(pub &'a Fight<R>);

impl<R: Ruleset> Roster for Forgiving<'_, R> {
    fn find(&self, name: &str) -> Result<Id, Msg> {
        Ok(self.0.find(name).unwrap_or(Id::NOBODY))
    }

    fn find_all(&self, names: &str) -> Result<Vec<Id>, Msg> {
        typed::items(names).map(|name| self.find(name)).collect()
    }

    fn find_spot(&self, text: &str) -> Result<Spot, Msg> {
        Point::parse(text).transpose()?;
        Ok(self.0.find_spot(text).unwrap_or_default())
    }

    fn has_more_in_store(&self, _: bool) -> bool {
        true
    }
}
