//! The names that the players know.

use std::collections::BTreeMap;

use crate::fight::sheet::Sheet;
use crate::fight::{Combatant, Fight, Id, Presence, Ruleset, Side};
use crate::text::{Arg, Msg, msg, names};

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
        let presence =
            |one: &Combatant<R>| Presence { hidden: one.presence.hidden || sight.misses(one), ..one.presence.clone() };
        let roster = fight.combatants.iter().map(|one| (one.id, one.name.as_str(), presence(one)));
        Self { parts: Self::parts(&Vec::from_iter(roster)), sight }
    }

    fn parts(roster: &[(Id, &str, Presence)]) -> BTreeMap<Id, Part> {
        let mut unmet: BTreeMap<&str, Vec<u32>> = BTreeMap::new();
        let mut sharing: BTreeMap<&str, Vec<Id>> = BTreeMap::new();
        for (id, name, presence) in roster {
            if presence.has_been_met() && !presence.alias.is_empty() {
                sharing.entry(&presence.alias).or_default().push(*id);
            } else if let Some((stem, number)) = numbered(name) {
                unmet
                    .entry(stem)
                    .or_default()
                    .extend((!presence.has_been_met() || !presence.alias.is_empty()).then_some(number));
            }
        }
        let part = |(id, name, presence): &(Id, &str, Presence)| {
            let name = match (sharing.get(presence.alias.as_str()), numbered(name)) {
                (Some(all), _) if all.len() > 1 => {
                    format!("{} {}", presence.alias, 1 + all.partition_point(|other| other < id))
                }
                _ if !presence.alias.is_empty() => presence.alias.clone(),
                // Squadmates whom they have never met leave no gap in the numbers.
                (_, Some((stem, number))) => match unmet[stem].iter().filter(|other| **other < number).count() {
                    0 => String::from(*name),
                    gaps => format!("{stem} {}", number.saturating_sub(gaps as u32)),
                },
                _ => String::from(*name),
            };
            (*id, Part { name, is_known: !presence.is_unknown() })
        };
        roster.iter().map(part).collect()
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

fn numbered(name: &str) -> Option<(&str, u32)> {
    let stem = names::without_number(name);
    Some((stem, name[stem.len()..].trim().parse().ok()?))
}
