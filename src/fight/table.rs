//! What the table gave on a command: rolls, and points spent on rolls.

use super::{Fight, Id, Ruleset};
use crate::command::{Command, Spec};
use crate::dice::Given;
use crate::text::Msg;

#[derive(Default)]
pub struct Table<'a> {
    calls: Vec<Call<'a>>,
    per_name: Vec<(Id, &'a str)>,
}

/// `edge.soak.doc=push`, or with no boost `soak.doc=3`.
struct Call<'a> {
    boost: Option<&'a str>,
    roll: &'a str,
    owner: Option<Id>,
    value: &'a str,
}

impl<'a> Table<'a> {
    pub fn read<R: Ruleset>(fight: &Fight<R>, spec: &Spec, command: &'a Command) -> Result<Self, Msg> {
        let (mut calls, mut per_name) = (Vec::new(), Vec::new());
        for (key, value) in &command.values {
            let (boost, rest) = match key.split_once('.') {
                Some((head, rest)) if R::BOOSTS.iter().any(|boost| boost.name == head) => (Some(head), rest),
                _ => (None, key.as_str()),
            };
            let (roll, owner) = rest.split_once('.').map_or((rest, None), |(roll, owner)| (roll, Some(owner)));
            if spec.takes_roll(roll) {
                calls.push(Call { boost, roll, owner: owner.map(|name| fight.find(name)).transpose()?, value });
            } else if spec.per_name.is_some() && spec.param(key).is_none() {
                per_name.push((fight.find(key)?, value.as_str()));
            }
        }
        Ok(Self { calls, per_name })
    }

    /// The values given under combatants' names, as in `doc=3`.
    pub fn per_name(&self) -> &[(Id, &'a str)] {
        &self.per_name
    }

    /// The latest wins, which is how `amend` replaces a value given under another spelling of the name.
    fn find(&self, boost: Option<&str>, roll: &str, owner: Option<Id>) -> Option<&'a str> {
        let call = self.calls.iter().rfind(|call| call.boost == boost && call.roll == roll && call.owner == owner)?;
        Some(call.value)
    }

    fn value(&self, boost: Option<&str>, roll: &str, who: Id) -> Option<&'a str> {
        self.find(boost, roll, Some(who)).or_else(|| self.find(boost, roll, None))
    }

    pub fn given(&self, roll: &str, who: Id) -> Option<Given> {
        Given::parse(self.value(None, roll, who)?).ok()
    }

    /// Whether the roll is given under this combatant's own name.
    pub fn gives_own(&self, roll: &str, who: Id) -> bool {
        self.find(None, roll, Some(who)).is_some()
    }

    pub fn boost(&self, boost: &str, roll: &str, who: Id) -> Option<&'a str> {
        self.value(Some(boost), roll, who)
    }
}
