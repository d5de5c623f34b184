//! One participant in a fight.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::figures::saved;
use super::scene::Footing;
use super::sheet::{Sheet, Sort};
use super::{Arms, Counter, Effect, Id, Link, Ruleset};
use crate::dice::is_default;
use crate::text::{Msg, Person, Word, msg, names, refuse, words};

words!(Side { Foes = "foes", Players = "players", Allies = "allies" });

impl Side {
    pub fn opposes(self, other: Self) -> bool {
        (self == Self::Foes) != (other == Self::Foes)
    }
}

words!(
    /// Who rolls a combatant's dice.
    Roller { Auto = "auto", Table = "table" }
);

impl Roller {
    pub fn usual_for(side: Side) -> Self {
        if side == Side::Players { Self::Table } else { Self::Auto }
    }
}

words!(Status { Up = "up", Down = "down", Dying = "dying", Stable = "stable", Dead = "dead" });

saved! {
    /// Where a combatant stands in the turn under way.
    #[derive(Copy)]
    pub struct InTurn {
        /// They have their initiative for this turn.
        seated: bool,
        /// As rolled, before wounds.
        score: Option<i32>,
        /// Their action of this pass is used or held.
        acted: bool,
        holding: bool,
        /// They have spent their next phase in advance.
        owing: bool,
        /// Their score is kept from turn to turn.
        pinned: bool,
    }
}

impl InTurn {
    /// All that outlasts a fight.
    pub fn between_fights(self) -> Self {
        Self { pinned: self.pinned, score: if self.pinned { self.score } else { None }, ..Self::default() }
    }

    pub fn between_turns(self) -> Self {
        Self { holding: self.holding, owing: self.owing, ..self.between_fights() }
    }
}

words!(
    /// How a foe's wounds are shown to the players.
    Showing { InAWord = "word", Boxes = "boxes" }
);

saved! {
    pub struct Presence {
        /// In the fight, but unknown to the players.
        hidden: bool,
        /// Prepared, but not in the fight.
        offstage: bool,
        /// The name that the players see, if it is not their own.
        alias: String,
        shown: Showing,
        /// They were in sight during a fight, before they were hidden or sent offstage.
        was_met: bool,
        /// The name that the players have seen, where it is not the one that they would be given today.
        known_as: String,
    }
}

impl Presence {
    pub fn is_unknown(&self) -> bool {
        self.hidden || self.offstage
    }

    pub fn has_been_met(&self) -> bool {
        self.was_met || !self.is_unknown()
    }
}

saved! {
    /// What bears on status besides the boxes.
    #[derive(Copy)]
    pub struct Prognosis {
        stable: bool,
        overruled: Option<Status>,
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub struct Combatant<R: Ruleset> {
    pub id: Id,
    pub name: String,
    /// None while it is their name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lasting_id: Option<String>,
    pub side: Side,
    pub dice: Roller,
    #[serde(default, skip_serializing_if = "is_default")]
    pub notes: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub presence: Presence,
    /// The first of the copies that they came with.
    pub squad: Id,
    /// Shared between steps, since it seldom changes.
    pub sheet: Arc<R::Sheet>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub state: R::State,
    #[serde(default, skip_serializing_if = "is_default")]
    pub arms: Arms,
    #[serde(default, skip_serializing_if = "is_default")]
    pub effects: Vec<Effect<R>>,
    #[serde(default, rename = "place", skip_serializing_if = "is_default")]
    pub in_turn: InTurn,
    #[serde(default, skip_serializing_if = "is_default")]
    pub footing: Footing,
    #[serde(default, skip_serializing_if = "is_default")]
    pub prognosis: Prognosis,
    #[serde(default, skip_serializing_if = "is_default")]
    pub links: BTreeMap<Link, Id>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub counters: Vec<Counter>,
}

impl<R: Ruleset> Combatant<R> {
    /// As a message names them.
    pub fn person(&self) -> Person {
        Person { id: self.id, name: self.name.as_str().into() }
    }

    /// What parties and seats know them by, from fight to fight: the name that they first had.
    pub fn lasting_id(&self) -> &str {
        self.lasting_id.as_deref().unwrap_or(&self.name)
    }

    /// Gives them both, keeping the id only where it differs.
    pub fn call(&mut self, name: &str, lasting_id: &str) {
        self.lasting_id = (!names::same(name, lasting_id)).then(|| lasting_id.into());
        self.name = name.into();
    }

    pub fn status(&self) -> Status {
        self.prognosis.overruled.unwrap_or_else(|| match R::status(self) {
            Status::Dying if self.prognosis.stable => Status::Stable,
            Status::Up if self.effects.iter().any(|effect| effect.is_an_exit) => Status::Down,
            status => status,
        })
    }

    /// How they left the fight, unless their wounds have put them out since.
    pub fn exit(&self) -> Option<&str> {
        let exit = self.effects.iter().find(|effect| effect.is_an_exit)?;
        (self.prognosis.overruled.is_none() && R::status(self) == Status::Up).then(|| exit.name.text())
    }

    /// Whether they are in the fight, and on their feet.
    pub fn is_up(&self) -> bool {
        self.status() == Status::Up && !self.presence.offstage
    }

    /// Whether their side has someone left in them.
    pub fn is_fighting(&self) -> bool {
        self.is_up() && !self.sheet.sort().is_a_thing()
    }

    /// Their status in a word, which may say more: "fled", "wrecked".
    pub fn standing(&self) -> Msg {
        match (self.exit(), self.status(), self.sheet.sort()) {
            (Some(exit), ..) => Msg::label(exit),
            (None, Status::Dead, Sort::Vehicle) => msg!("standing-wrecked"),
            (None, Status::Dead, Sort::Scenery) => msg!("standing-broken"),
            (None, status, _) => status.term(),
        }
    }

    pub fn stabilize(&mut self) {
        self.prognosis.stable = true;
        if self.prognosis.overruled == Some(Status::Dying) {
            self.prognosis.overruled = if R::status(self) == Status::Dying { None } else { Some(Status::Stable) };
        }
    }

    pub fn sheet_mut(&mut self) -> &mut R::Sheet {
        Arc::make_mut(&mut self.sheet)
    }

    /// Refuses to spend more points than are left.
    pub fn afford(&self, stock: &str, left: i32, amount: i32) -> Result<(), Msg> {
        if amount > left {
            refuse!("too-few", who = self.person(), stock = Msg::term(stock), left = left, amount = amount);
        }
        Ok(())
    }
}
