//! From the names that people type to combatants, and back.

use super::{Fight, Id, Ruleset};
use crate::command::Roster;
use crate::text::{Arg, Msg, Person, names, refuse, typed};

impl<R: Ruleset> Fight<R> {
    /// As a message names them.
    pub fn name(&self, who: Id) -> Person {
        self[who].person()
    }

    pub fn names(&self, ids: &[Id]) -> Arg {
        Arg::list(ids.iter().map(|id| self.name(*id)))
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
        let mut found = Vec::new();
        for name in typed::items(names) {
            let id = self.find(name)?;
            if found.contains(&id) {
                refuse!("given-twice", word = &self[id].name);
            }
            found.push(id);
        }
        Ok(found)
    }
}
