//! What the table gave on a command: rolls, and points spent on rolls.

use super::Id;
use crate::command::{Boost, Command, Key, RollKey, Roster, Value};
use crate::dice::{Given, RollName};
use crate::text::Msg;

#[derive(Clone, Default)]
pub struct Calls(Command);

impl Calls {
    pub fn of(command: &Command) -> Self {
        Self(command.clone())
    }

    /// Resolves `init.thug=9`, now that Thug has joined.
    pub(super) fn with_newcomers(&self, roster: &dyn Roster) -> Result<Self, Msg> {
        let mut resolved = self.0.clone();
        for (key, value) in &self.0.values {
            if let Key::NewcomerInit(name) = key {
                resolved.set(Key::Roll(RollKey::of(RollName::INIT, roster.find(name)?)), value.clone());
            }
        }
        Ok(Self(resolved))
    }

    pub fn answers(&self, key: &Key) -> bool {
        self.0.get(key).is_some()
    }

    /// What is given under this combatant's name, else what is given for everyone.
    fn value(&self, roll: RollKey, key: impl Fn(RollKey) -> Key) -> Option<&Value> {
        self.0.get(&key(roll)).or_else(|| self.0.get(&key(roll.for_all())))
    }

    pub fn given(&self, roll: RollName, who: Id) -> Option<&Given> {
        if let Value::Roll(given) = self.value(RollKey::of(roll, who), Key::Roll)? { Some(given) } else { None }
    }

    /// Whether the roll is given under this combatant's own name.
    pub fn gives_own(&self, roll: RollName, who: Id) -> bool {
        self.answers(&Key::Roll(RollKey::of(roll, who)))
    }

    /// As [`Self::boost`], for a roll that goes by another's name than its roller's.
    pub fn boost_for(&self, boost: &Boost, roll: RollName, owner: Id, roller: Id) -> Option<&Value> {
        self.0.get(&Key::Boost(boost.name, RollKey::of(roll, owner))).or_else(|| self.boost(boost, roll, roller))
    }

    pub fn boost(&self, boost: &Boost, roll: RollName, who: Id) -> Option<&Value> {
        self.value(RollKey::of(roll, who), |roll| Key::Boost(boost.name, roll))
    }

    /// The numbers given under combatants' names, as in `doc=3`.
    pub fn per_name(&self) -> impl Iterator<Item = (Id, i32)> {
        self.0.values.iter().filter_map(|given| match given {
            (Key::For(who), Value::Number(number)) => Some((*who, *number)),
            _ => None,
        })
    }
}
