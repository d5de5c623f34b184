//! Spells as the sheet and the table list them.

use crate::fight::sheet::field::{Bonus, Flag, Maybe, Name, OneOf};
use crate::fight::sheet::{Item, fields};
use crate::text::{Arg, Msg, Word, find_word, msg, refuse, words};

words!(SpellKind { Mana = "mana", Physical = "physical", Indirect = "indirect" });

fields! {
    pub struct Spell needs name {
        name: Name = String::new(),
        /// Left out, the spell is the one of that name in the table.
        kind: Maybe<OneOf<SpellKind>> = None,
        stun: Flag = false,
        area: Flag = false,
        drain: Bonus = 0,
    }
}

impl Item for Spell {
    fn name(&self) -> &str {
        &self.name
    }

    fn label(&self) -> Msg {
        Msg::name(&self.name)
    }
}

impl Spell {
    pub fn complete(&mut self, table: &[Self]) -> Result<(), Msg> {
        if self.kind.is_some() {
            return Ok(());
        }
        let names: Vec<&str> = table.iter().map(Item::name).collect();
        let Some(common) = find_word(&self.name, &names).map(|row| &table[row]) else {
            refuse!("sr4-spell-kind", spell = &self.name, known = Arg::list(table.iter().map(Item::label)));
        };
        self.kind = Some(common.kind.unwrap_or_default());
        self.stun |= common.stun;
        self.area |= common.area;
        if self.drain == 0 {
            self.drain = common.drain;
        }
        Ok(())
    }

    pub fn describe(&self) -> Msg {
        let marks = [(self.stun, "stun"), (self.area, "area")].into_iter().filter(|(marked, _)| *marked);
        let traits = [self.kind.unwrap_or_default().term()].into_iter().chain(marks.map(|(_, mark)| Msg::term(mark)));
        msg!("sr4-spell", spell = self.label(), traits = Arg::list(traits), drain = Arg::signed(self.drain))
    }
}
