//! The state of a fight: who is in it, and where the turn stands.

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::figures::saved;
use super::scene::Scene;
use super::{Combatant, Id, Ruleset};
use crate::dice::is_default;
use crate::text::words;

saved! {
    pub struct Clock {
        turn: i32,
        pass: i32,
        /// Between `start` and `end`.
        running: bool,
        active: Option<Id>,
        /// Those to whom play returns, the latest last.
        interrupted: Vec<Id>,
        /// Those who act in another's phase, each after that other.
        alongside: Vec<(Id, Id)>,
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
        self.active == Some(who)
            || self.interrupted.contains(&who)
            || self.alongside.iter().any(|(_, member)| *member == who)
    }
}

words!(
    /// What a roster is for. A campaign keeps its party, and the scenes that it has yet to play, as it keeps a fight.
    Venue { Fight = "fight", Home = "home", Prepared = "prepared", Scene = "scene" }
);

saved! {
    /// An evening of play.
    pub struct Episode {
        /// How many came before it.
        earlier: i32,
        title: String,
    }
}

impl Episode {
    pub fn number(&self) -> i32 {
        self.earlier + 1
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub struct Fight<R: Ruleset> {
    /// Empty until the GM gives it one in play.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub title: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub venue: Venue,
    #[serde(default, skip_serializing_if = "is_default")]
    pub episode: Episode,
    pub options: R::Options,
    pub clock: Clock,
    pub shared: R::Shared,
    /// As the last step that needed them read them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tables: Option<Arc<R::Tables>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub scene: Scene<R>,
    /// In tag order.
    pub combatants: Vec<Combatant<R>>,
}

impl<R: Ruleset> Fight<R> {
    pub fn new(options: R::Options) -> Self {
        Self {
            title: String::new(),
            venue: Venue::Fight,
            episode: Episode::default(),
            options,
            clock: Clock::default(),
            shared: R::Shared::default(),
            tables: None,
            scene: Scene::default(),
            combatants: Vec::new(),
        }
    }

    /// Their place in the list, or the place that they would take.
    pub fn position(&self, who: Id) -> Result<usize, usize> {
        match self.combatants.get(who.0 as usize) {
            // True until someone is removed.
            Some(combatant) if combatant.id == who => Ok(who.0 as usize),
            _ => self.search(who),
        }
    }

    fn search(&self, who: Id) -> Result<usize, usize> {
        self.combatants.binary_search_by_key(&who, |combatant| combatant.id)
    }

    /// A rule only holds ids that were resolved in this fight, and [`Self::is_sound`] vouches for the clock's.
    fn position_of_member(&self, who: Id) -> usize {
        self.position(who).unwrap_or_else(|_| unreachable!("{who} is not in the fight"))
    }

    pub fn get(&self, who: Id) -> Option<&Combatant<R>> {
        self.combatants.get(self.position(who).ok()?)
    }

    pub(super) fn with_clock(&mut self, who: Id) -> (&mut Combatant<R>, &Clock) {
        let position = self.position_of_member(who);
        (&mut self.combatants[position], &self.clock)
    }

    pub fn ids_of(&self, wanted: impl Fn(&Combatant<R>) -> bool) -> Vec<Id> {
        self.combatants.iter().filter(|combatant| wanted(combatant)).map(|combatant| combatant.id).collect()
    }

    /// Whether everyone that the clock names is here.
    pub(super) fn is_sound(&self) -> bool {
        self.clock.active.iter().chain(&self.clock.interrupted).all(|id| self.get(*id).is_some())
            && self.combatants.last().is_none_or(|last| last.id.0 < self.clock.tags)
    }
}

impl<R: Ruleset> Index<Id> for Fight<R> {
    type Output = Combatant<R>;

    fn index(&self, who: Id) -> &Combatant<R> {
        &self.combatants[self.position_of_member(who)]
    }
}

impl<R: Ruleset> IndexMut<Id> for Fight<R> {
    fn index_mut(&mut self, who: Id) -> &mut Combatant<R> {
        self.with_clock(who).0
    }
}
