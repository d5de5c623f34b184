//! Spells as the sheet and the table list them.

use super::Stat;
use crate::fight::Changes;
use crate::fight::sheet::field::{Bonus, Flag, Int, Maybe, Name, OneOf};
use crate::fight::sheet::{Item, fields, names_of, row_named};
use crate::rules::sr4::Sr4;
use crate::text::{Arg, Msg, Word, msg, names, refuse, words};

const SPELLS_LISTED: usize = 16;

words!(SpellKind { Mana = "mana", Physical = "physical", Indirect = "indirect", Other = "other" });
words!(Does {
    Damage = "damage",
    Electricity = "electricity",
    Changes = "changes",
    Control = "control",
    Invisibility = "invisibility",
    Healing = "healing",
    Stabilizing = "stabilizing",
    Nothing = "nothing",
});

fields! {
    pub struct Spell needs name {
        name: Name = String::new(),
        /// Left out, the spell is the one of that name in the table.
        kind: Maybe<OneOf<SpellKind>> = None,
        stun: Flag = false,
        area: Flag = false,
        drain: Bonus = 0,
        sustained: Flag = false,
        /// Left out, it follows from the other fields.
        does: Maybe<OneOf<Does>> = None,
        /// The attribute that resists it, or that sees through it.
        resisted: Maybe<OneOf<Stat>> = None,
        per_hit: Changes<Sr4> = Changes::default(),
        /// The first hit that counts for `per_hit`.
        least_hits: Int<1, 99> = 1,
        most_hits: Maybe<Int<1, 99>> = None,
        /// The target has at least as many passes as it has hits.
        passes_by_hits: Flag = false,
        /// The target's attribute that its Force must reach.
        least_force: Maybe<OneOf<Stat>> = None,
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
    pub fn does(&self) -> Does {
        match self.does {
            Some(does) => does,
            None if self.per_hit != Changes::default() => Does::Changes,
            None if self.sustained || self.kind == Some(SpellKind::Other) => Does::Nothing,
            None => Does::Damage,
        }
    }

    pub fn does_damage(&self) -> bool {
        matches!(self.does(), Does::Damage | Does::Electricity)
    }

    pub fn is_sustained(&self) -> bool {
        self.sustained || matches!(self.does(), Does::Changes | Does::Control | Does::Invisibility)
    }

    /// Whether it is cast at opponents.
    pub fn is_hostile(&self) -> bool {
        self.does_damage() || self.resisted.is_some() && self.does() != Does::Invisibility
    }

    /// Takes from the table's spell of that name whatever it does not give itself.
    pub fn complete(&mut self, table: &[Self]) -> Result<(), Msg> {
        // With a kind it stands as written, unless that would make a combat spell of Armor.
        let says_too_little = |row: &Self| {
            self.does.is_none() && self.does() == Does::Damage && row.kind == self.kind && row.does() != Does::Damage
        };
        let row = match row_named(table, &self.name) {
            Some(row) if self.kind.is_none() || says_too_little(row) => row,
            _ if self.kind.is_some() => return Ok(()),
            _ => {
                let near = names::nearest(&self.name, names_of(table));
                let known = near.map_or(names_of(table), |near| vec![near]).into_iter().take(SPELLS_LISTED);
                refuse!("sr4-spell-kind", spell = &self.name, known = Arg::list(known.map(Msg::name)))
            }
        };
        let mut whole = row.clone();
        whole.kind.get_or_insert_default();
        self.lay_over(&mut whole);
        if self.kind.is_none() || !names::same(&self.name, &row.name) {
            whole.name.clone_from(&row.name);
        }
        *self = whole;
        Ok(())
    }

    pub fn abridge(&mut self, table: &[Self]) {
        if !self.does_damage() && table.contains(self) {
            *self = Self { name: self.name.clone(), ..Self::default() };
        }
    }

    pub fn describe(&self) -> Msg {
        let marks = [(self.stun, "stun"), (self.area, "area"), (self.is_sustained(), "sustained")];
        let marks = marks.into_iter().filter(|(marked, _)| *marked).map(|(_, mark)| Msg::term(mark));
        let traits = [self.kind.unwrap_or_default().term()].into_iter().chain(marks);
        msg!("sr4-spell", spell = self.label(), traits = Arg::list(traits), drain = Arg::signed(self.drain))
    }
}
