//! `amend`: the last command again, with some of its values changed.

use super::play::Play;
use super::{Game, Order};
use crate::command::Line;
use crate::fight::Ruleset;
use crate::text::{Arg, Msg, names, refuse};

impl<R: Ruleset> Play<R> {
    pub(super) fn amended(&self, line: &Line) -> Result<Order, Msg> {
        let mut order = self.last_order()?;
        let spec = self.grammar.spec(order.command.verb)?;
        if line.words.is_empty() && line.options.is_empty() {
            refuse!("amend-what");
        }
        // A bare word can only be a flag here, since the places are taken.
        let flags = line.words.iter().map(|flag| (flag.clone(), true.to_string()));
        let (cleared, options): (Vec<_>, Vec<_>) =
            line.options.iter().cloned().chain(flags).partition(|(_, value)| value.is_empty());
        let changes = self.grammar.bind_some(spec, &Line { options, ..Line::default() })?;
        for key in cleared.iter().map(|(key, _)| names::keyword(key)) {
            if order.command.get(&key).is_none() && spec.param(&key).is_none() {
                refuse!("amend-not-given", word = Arg::quoted(&key));
            }
            order.command.unset(&key);
        }
        for (key, value) in changes.values {
            // The screen gives every roll under its owner's tag. Where there was one roller, the plain name means theirs.
            let roll = key.rsplit('.').next().unwrap_or_default();
            let rollers = self.log().last().into_iter().flat_map(|last| last.rolls()).filter(|made| made.name == roll);
            if rollers.count() == 1 {
                order.command.values.retain(|(old, _)| !old.starts_with(&format!("{key}.")));
            }
            order.command.set(&key, value);
        }
        order.command = self.grammar.bind(&Line::from(&order.command))?;
        Ok(order)
    }
}
