//! The state of a fight: who is in it, and where the turn stands.

use std::collections::HashSet;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Combatant, Effect, Id, Roller, Ruleset, Side, saved};
use crate::command::Command;
use crate::text::{Arg, Msg, msg, names, refuse, typed};

pub const MOST_COMBATANTS: usize = 500;

saved! {
    pub struct Clock {
        turn: i32,
        pass: i32,
        /// Between `start` and `end`.
        running: bool,
        active: Option<Id>,
        /// Those to whom play returns, the latest last.
        interrupted: Vec<Id>,
        /// How many tags were ever given out: none is used twice.
        tags: u32,
    }
}

impl Clock {
    pub fn is_over(&self) -> bool {
        !self.running && self.turn > 0
    }

    /// Whether the phase under way, or one that it cut into, is theirs.
    pub fn is_acting(&self, who: Id) -> bool {
        self.active == Some(who) || self.interrupted.contains(&who)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub struct Fight<R: Ruleset> {
    pub options: R::Options,
    pub clock: Clock,
    pub shared: R::Shared,
    /// In tag order.
    pub combatants: Vec<Combatant<R>>,
}

/// Someone who is not in a fight yet.
#[derive(Clone, Debug, PartialEq)]
pub struct Recruit<R: Ruleset> {
    pub name: String,
    pub side: Side,
    pub dice: Roller,
    pub notes: String,
    pub sheet: Arc<R::Sheet>,
}

impl<R: Ruleset> Recruit<R> {
    pub fn new(name: &str, side: Side, sheet: R::Sheet) -> Self {
        Self { name: name.into(), side, dice: Roller::usual_for(side), notes: String::new(), sheet: Arc::new(sheet) }
    }
}

impl<R: Ruleset> From<&Combatant<R>> for Recruit<R> {
    fn from(one: &Combatant<R>) -> Self {
        Self {
            name: one.name.clone(),
            side: one.side,
            dice: one.dice,
            notes: one.notes.clone(),
            sheet: one.sheet.clone(),
        }
    }
}

impl<R: Ruleset> Fight<R> {
    pub fn new(options: R::Options) -> Self {
        Self { options, clock: Clock::default(), shared: R::Shared::default(), combatants: Vec::new() }
    }

    pub(super) fn position(&self, who: Id) -> Result<usize, usize> {
        match self.combatants.get(who.0 as usize) {
            // True until someone is removed.
            Some(combatant) if combatant.id == who => Ok(who.0 as usize),
            _ => self.combatants.binary_search_by_key(&who, |combatant| combatant.id),
        }
    }

    pub fn get(&self, who: Id) -> Option<&Combatant<R>> {
        self.combatants.get(self.position(who).ok()?)
    }

    pub fn ids_of(&self, wanted: impl Fn(&Combatant<R>) -> bool) -> Vec<Id> {
        self.combatants.iter().filter(|combatant| wanted(combatant)).map(|combatant| combatant.id).collect()
    }

    pub fn name(&self, who: Id) -> &str {
        &self[who].name
    }

    pub fn names(&self, ids: &[Id]) -> Arg {
        Arg::list(ids.iter().map(|id| self.name(*id)))
    }

    pub fn describe(&self, effect: &Effect) -> Msg {
        effect.describe(|id| self.get(id).map(|combatant| combatant.name.clone()))
    }

    pub fn named(&self, name: &str) -> Option<Id> {
        self.combatants.iter().find(|combatant| names::same(&combatant.name, name)).map(|combatant| combatant.id)
    }

    /// The combatant that a user means by a name, a prefix or `@tag`.
    pub fn find(&self, query: &str) -> Result<Id, Msg> {
        let tagged = query.strip_prefix('@').and_then(Id::of_tag).filter(|id| self.get(*id).is_some());
        let names = self.combatants.iter().map(|combatant| (combatant.id, combatant.name.as_str()));
        tagged.map_or_else(|| names::pick("combatant", query, names), Ok)
    }

    pub fn find_all(&self, queries: &str) -> Result<Vec<Id>, Msg> {
        // A name may itself hold a comma.
        if let Some(one) = queries.contains(',').then(|| self.named(queries)).flatten() {
            return Ok(vec![one]);
        }
        let mut found = Vec::new();
        for query in typed::items(queries) {
            let id = self.find(query)?;
            if found.contains(&id) {
                refuse!("given-twice", word = self.name(id));
            }
            found.push(id);
        }
        Ok(found)
    }

    pub fn who(&self, command: &Command) -> Result<Id, Msg> {
        self.find(command.text("who"))
    }

    /// The combatant that an option names, if it is given.
    pub fn option(&self, command: &Command, key: &str) -> Result<Option<Id>, Msg> {
        command.get(key).map(|query| self.find(query)).transpose()
    }

    /// The targets of a command: at least one.
    pub fn targets(&self, command: &Command) -> Result<Vec<Id>, Msg> {
        let targets = self.find_all(command.text("target"))?;
        if targets.is_empty() { Err(msg!("no-target")) } else { Ok(targets) }
    }

    pub fn target(&self, command: &Command) -> Result<Id, Msg> {
        match self.targets(command)?[..] {
            [target] => Ok(target),
            _ => Err(msg!("one-target")),
        }
    }

    /// The roster without its wounds, with copies kept together.
    pub fn squads(&self) -> Vec<Vec<Recruit<R>>> {
        let squads = self.combatants.chunk_by(|one, next| one.squad == next.squad);
        squads.map(|squad| squad.iter().map(Recruit::from).collect()).collect()
    }

    /// Brings in one copy of a recruit for each of `names`.
    pub fn admit(&mut self, recruit: &Recruit<R>, names: Vec<String>) -> Result<Vec<Id>, Msg> {
        let squad = Id(self.clock.tags);
        let mut taken: HashSet<String> = self.combatants.iter().map(|one| names::fold(&one.name)).collect();
        let mut admit = |name: String| {
            self.check_room(1)?;
            if !taken.insert(names::fold(&names::checked(&name)?)) {
                refuse!("name-taken", name = name);
            }
            let id = Id(self.clock.tags);
            self.clock.tags = self.clock.tags.saturating_add(1);
            let Recruit { side, dice, notes, sheet, .. } = recruit.clone();
            let (state, gear, effects, place, fate) = Default::default();
            let mut combatant =
                Combatant { id, name, side, dice, notes, squad, sheet, state, gear, effects, place, fate };
            R::read_sheet(&mut combatant, &self.options);
            R::settle(&mut combatant, &self.clock);
            self.combatants.push(combatant);
            Ok(id)
        };
        names.into_iter().map(&mut admit).collect()
    }

    /// Brings in a recruit under their own name, with a number after it if that is taken.
    pub fn admit_one(&mut self, recruit: &Recruit<R>) -> Result<Id, Msg> {
        let name = &recruit.name;
        let names = if self.named(name).is_some() { self.fresh_names(name, 1)? } else { vec![name.clone()] };
        Ok(self.admit(recruit, names)?[0])
    }

    fn check_room(&self, count: usize) -> Result<(), Msg> {
        if count > MOST_COMBATANTS.saturating_sub(self.combatants.len()) {
            refuse!("too-many-combatants", most = MOST_COMBATANTS);
        }
        Ok(())
    }

    /// Names for `count` copies, numbered on from those who are here. A first and only one needs no number.
    pub fn fresh_names(&self, stem: &str, count: usize) -> Result<Vec<String>, Msg> {
        self.check_room(count)?;
        let folded = names::fold(&names::checked(stem)?);
        let number_of = |combatant: &Combatant<R>| match names::fold(&combatant.name).strip_prefix(&folded)? {
            "" => Some(1),
            number => number.parse::<u16>().ok().map(usize::from),
        };
        Ok(match self.combatants.iter().filter_map(number_of).max() {
            None if count == 1 => vec![stem.into()],
            Some(_)
                if count == 1 && self.named(stem).is_none() && stem.ends_with(|last: char| last.is_ascii_digit()) =>
            {
                vec![stem.into()]
            }
            last => (1..=count).map(|number| format!("{stem} {}", last.unwrap_or(0) + number)).collect(),
        })
    }

    /// Whether everyone that the clock names is here, which the indexing below relies on.
    pub(super) fn is_sound(&self) -> bool {
        self.clock.active.iter().chain(&self.clock.interrupted).all(|id| self.get(*id).is_some())
            && self.combatants.last().is_none_or(|last| last.id.0 < self.clock.tags)
    }
}

impl<R: Ruleset> Index<Id> for Fight<R> {
    type Output = Combatant<R>;

    /// Ids come from this fight's own roster, so the combatant is there.
    fn index(&self, who: Id) -> &Combatant<R> {
        &self.combatants[self.position(who).unwrap_or(usize::MAX)]
    }
}

impl<R: Ruleset> IndexMut<Id> for Fight<R> {
    fn index_mut(&mut self, who: Id) -> &mut Combatant<R> {
        let position = self.position(who).unwrap_or(usize::MAX);
        &mut self.combatants[position]
    }
}
