//! Whom the players know, and by what name.

use std::collections::BTreeMap;

use super::billing;
use crate::fight::sheet::Sheet;
use crate::fight::{Combatant, Fight, Id, Ruleset, Side};
use crate::text::{Arg, Msg, msg};

#[derive(Default)]
pub struct Cast {
    parts: BTreeMap<Id, Part>,
    pub(super) sight: Sight,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Sight {
    #[default]
    Plain,
    Second,
}

impl Sight {
    pub fn shows<R: Ruleset>(self, one: &Combatant<R>) -> bool {
        !one.presence.is_unknown() && !self.misses(one)
    }

    fn misses<R: Ruleset>(self, one: &Combatant<R>) -> bool {
        self == Self::Plain && one.side == Side::Foes && one.sheet.is_ethereal()
    }
}

struct Part {
    name: String,
    is_known: bool,
}

impl Cast {
    pub(super) fn of<R: Ruleset>(fight: &Fight<R>, sight: Sight) -> Self {
        let part = |(who, name): (Id, String)| (who, Part { name, is_known: sight.shows(&fight[who]) });
        Self { parts: billing::of(fight).into_iter().map(part).collect(), sight }
    }

    /// Takes in someone who has left, as they were in `fight`.
    pub(super) fn recall<R: Ruleset>(&mut self, who: Id, fight: &Fight<R>) {
        if !self.parts.contains_key(&who) {
            self.parts.extend(Self::of(fight, self.sight).parts.remove_entry(&who));
        }
    }

    pub fn knows(&self, who: Id) -> bool {
        self.parts.get(&who).is_some_and(|part| part.is_known)
    }

    /// Only for someone whom the reader may know.
    pub fn name(&self, who: Id) -> &str {
        self.parts.get(&who).map_or("", |part| &part.name)
    }

    /// A message with its people under these names, and those that the reader does not know as "Someone".
    pub fn mask(&self, message: &Msg, is_known: &dyn Fn(Id) -> bool) -> Msg {
        message.renaming(&|who| if is_known(who) { Arg::from(self.name(who)) } else { msg!("someone").into() })
    }
}
