//! From the names that people type to combatants, and back.

use super::{Fight, Id, Ruleset, Side};
use crate::command::Roster;
use crate::text::{Arg, Msg, Person, Word, find_word, names, refuse, typed};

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
            Ok(side) => match self.ids_of(|combatant| combatant.side == side && !combatant.presence.offstage) {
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
}
