//! What the table gave on a command: rolls, and points spent on rolls.

use super::Id;
use crate::command::{Boost, Command, Key, RollKey, Roster, Value, WHO};
use crate::dice::{Given, Roll, RollName};
use crate::text::Msg;

#[derive(Clone, Default)]
pub struct Calls {
    command: Command,
    /// In a volley, whose attack is being played. Every roll of it goes by their name first.
    pub(super) attacker: Option<Id>,
    /// The results that the GM stands by, though the dice cannot give them.
    pub insisted: Vec<(RollName, i32)>,
}

impl Calls {
    pub fn of(command: &Command) -> Self {
        Self { command: command.clone(), ..Self::default() }
    }

    /// Resolves `init.thug=9`, now that Thug has joined.
    pub(super) fn with_newcomers(&self, roster: &dyn Roster) -> Result<Self, Msg> {
        let mut resolved = self.command.clone();
        for (key, value) in &self.command.values {
            if let Key::NewcomerInit(name) = key {
                resolved.set(Key::Roll(RollKey::of(RollName::INIT, roster.find(name)?)), value.clone());
            }
        }
        Ok(Self { command: resolved, attacker: None, insisted: self.insisted.clone() })
    }

    /// A cue takes the rolls that were given on the step that set it off, but for those that are `made` already. A
    /// roll has one answer, so the tracker makes a second of the same name.
    pub(super) fn for_a_cue<'a>(&self, cue: &Command, made: impl Iterator<Item = &'a Roll>) -> Self {
        let made: Vec<&Roll> = made.collect();
        let mut command = cue.clone();
        for (key, value) in &self.command.values {
            let Some(RollKey { roll, owner }) = key.roll().filter(|_| cue.get(&key.for_all()).is_none()) else {
                continue;
            };
            let is_spent = made.iter().any(|made| made.is(roll) && owner.is_none_or(|owner| owner == made.who.id));
            match key {
                _ if !is_spent => command.set(key.clone(), value.clone()),
                Key::Roll(_) if owner.is_some() => command.set(key.clone(), Value::Roll(Given::Auto)),
                _ => {}
            }
        }
        Self { command, attacker: None, insisted: self.insisted.clone() }
    }

    /// Takes over what `other` gives for one roll, unless it is given here under their name.
    pub(super) fn adopt(&mut self, other: &Self, roll: RollName, who: Id) {
        if let Some(given) = other.given(roll, who).filter(|_| !self.gives_own(roll, who)) {
            self.command.set(Key::Roll(RollKey::of(roll, who)), Value::Roll(given.clone()));
        }
    }

    /// Their place among those whom the command is for, in tag order.
    pub(super) fn rank_of(&self, who: Id) -> usize {
        self.command.named(WHO).iter().filter(|other| **other < who).count()
    }

    pub fn answers(&self, key: &Key) -> bool {
        self.command.get(key).is_some()
    }

    /// What is given under this combatant's name, else what is given for everyone.
    fn value(&self, roll: RollKey, key: impl Fn(RollKey) -> Key) -> Option<&Value> {
        if self.command.values.is_empty() {
            return None;
        }
        let owners = self.attacker.map(Some).into_iter().chain([roll.owner, None]);
        owners.into_iter().find_map(|owner| self.command.get(&key(RollKey { owner, ..roll })))
    }

    pub fn given(&self, roll: RollName, who: Id) -> Option<&Given> {
        if let Value::Roll(given) = self.value(RollKey::of(roll, who), Key::Roll)? { Some(given) } else { None }
    }

    /// Whether the roll is given under this combatant's own name.
    pub fn gives_own(&self, roll: RollName, who: Id) -> bool {
        self.answers(&Key::Roll(RollKey::of(roll, who)))
    }

    pub fn boost(&self, boost: &Boost, roll: RollName, who: Id) -> Option<&Value> {
        self.value(RollKey::of(roll, who), |roll| Key::Boost(boost.name, roll))
    }

    /// The numbers given under combatants' names, as in `doc=3`.
    pub fn per_name(&self) -> impl Iterator<Item = (Id, i32)> {
        self.command.values.iter().filter_map(|given| match given {
            (Key::For(who), Value::Number(number)) => Some((*who, *number)),
            _ => None,
        })
    }
}
