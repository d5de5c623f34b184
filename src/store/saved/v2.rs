//! Format 2. Its events were messages, its steps did not say what they were made from, a change held a whole list of
//! effects, and a drone's state named its rigger. The types that have only grown since are read as they are today.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use ron::value::RawValue;
use serde::{Deserialize, Deserializer, de};

use super::Format;
use super::old_events::{self, Names, OldHappening};
use crate::fight::sheet::ron;
use crate::fight::{
    self, Arms, Audience, Basis, Clock, Detail, Effect, Ends, History, Id, InTurn, Link, Presence, Prognosis, Roller,
    Ruleset, Side,
};

#[derive(Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub struct Fight<R: Ruleset> {
    #[serde(default)]
    title: String,
    options: R::Options,
    clock: Clock,
    shared: R::Shared,
    combatants: Vec<Combatant<R>>,
}

#[derive(Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
struct Combatant<R: Ruleset> {
    id: Id,
    name: String,
    side: Side,
    dice: Roller,
    #[serde(default)]
    notes: String,
    #[serde(default)]
    presence: Presence,
    squad: Id,
    sheet: Arc<R::Sheet>,
    #[serde(default)]
    state: State<R>,
    #[serde(default)]
    arms: Arms,
    #[serde(default)]
    effects: Vec<Effect<R>>,
    #[serde(default)]
    place: InTurn,
    #[serde(default)]
    prognosis: Prognosis,
}

#[derive(Default)]
struct State<R: Ruleset> {
    rigger: Option<Id>,
    rest: R::State,
}

/// The rigger is cut out of the text, in which only numbers stand before it.
impl<'de, R: Ruleset> Deserialize<'de> for State<R> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let raw = <&RawValue>::deserialize(deserializer)?.get_ron();
        let rigged = raw.split_once("rigger:").filter(|(before, _)| !before.contains('"'));
        let Some((before, from_rigger)) = rigged else {
            return Ok(Self { rigger: None, rest: ron().from_str(raw).map_err(de::Error::custom)? });
        };
        let (number, after) = from_rigger.split_at(from_rigger.find([',', ')']).unwrap_or(0));
        let rest = format!("{before}{}", after.trim_start_matches(','));
        Ok(Self {
            rigger: ron().from_str(number).map_err(de::Error::custom)?,
            rest: ron().from_str(&rest).map_err(de::Error::custom)?,
        })
    }
}

#[derive(Deserialize)]
#[serde(bound = "")]
pub enum Record<R: Ruleset> {
    Step(Step<R>),
    Amend(Step<R>),
    Correct(usize, Vec<Step<R>>),
    Undo,
    Redo,
}

#[derive(Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub struct Step<R: Ruleset> {
    line: String,
    #[serde(default)]
    actor: Option<Id>,
    seed: u64,
    events: Vec<(Audience, OldHappening)>,
    changes: Vec<Change<R>>,
}

#[derive(Deserialize)]
#[serde(bound = "")]
enum Change<R: Ruleset> {
    Title(String),
    Options(R::Options),
    Clock(Box<Clock>),
    Shared(R::Shared),
    Whole(Id, Option<Box<Combatant<R>>>),
    State(Id, State<R>),
    Arms(Id, Arms),
    Effects(Id, Vec<Effect<R>>),
    Place(Id, InTurn),
    Prognosis(Id, Prognosis),
}

#[derive(Default)]
pub struct Upgrade {
    /// Those who have had a rigger, so that a state of theirs with none ends the link.
    ridden: BTreeSet<Id>,
}

impl<R: Ruleset> Format<R> for Upgrade {
    type Start = Fight<R>;
    type Record = Record<R>;

    fn start(&mut self, Fight { title, options, clock, shared, combatants }: Fight<R>) -> Option<fight::Fight<R>> {
        let combatants = combatants.into_iter().map(|one| self.combatant(one)).collect();
        Some(fight::Fight {
            venue: Default::default(),
            episode: Default::default(),
            title,
            options,
            clock,
            shared,
            tables: None,
            scene: Default::default(),
            combatants,
        })
    }

    fn record(&mut self, record: Record<R>, history: &History<R>) -> Option<super::Record<R>> {
        let mut step = |step: Step<R>| self.step(step, history.fight());
        Some(match record {
            Record::Step(old) => super::Record::Step(step(old)),
            Record::Amend(old) => super::Record::Amend(step(old)),
            Record::Correct(back, old) => super::Record::Correct(back, old.into_iter().map(step).collect()),
            Record::Undo => super::Record::Undo,
            Record::Redo => super::Record::Redo,
        })
    }
}

impl Upgrade {
    fn step<R: Ruleset>(&mut self, old: Step<R>, fight: &fight::Fight<R>) -> fight::Step<R> {
        let mut changes = Vec::new();
        old.changes.into_iter().for_each(|change| self.change(change, &mut changes));
        let events = old_events::upgrade(old.events, &Names::of_step(fight, &changes));
        let basis = Basis { is_unknown: true, ..Basis::default() };
        fight::Step { line: old.line, actor: old.actor, seed: old.seed, basis, events, changes }
    }

    fn change<R: Ruleset>(&mut self, old: Change<R>, changes: &mut Vec<fight::Change<R>>) {
        let change = match old {
            Change::Title(title) => fight::Change::Title(title),
            Change::Options(options) => fight::Change::Options(options),
            Change::Clock(clock) => fight::Change::Clock(clock),
            Change::Shared(shared) => fight::Change::Shared(shared),
            Change::Whole(id, one) => fight::Change::Whole(id, one.map(|one| Box::new(self.combatant(*one)))),
            Change::State(id, State { rigger, rest }) => {
                self.ridden.extend(rigger.map(|_| id));
                changes.extend(self.ridden.contains(&id).then_some(fight::Change::Link(id, Link::Rigger, rigger)));
                fight::Change::State(id, Box::new(rest))
            }
            Change::Arms(id, arms) => fight::Change::Arms(id, arms),
            Change::Effects(id, effects) => fight::Change::Effects(id, 0, u32::MAX, with_toxins_marked(effects)),
            Change::Place(id, place) => fight::Change::InTurn(id, place),
            Change::Prognosis(id, prognosis) => fight::Change::Prognosis(id, prognosis),
        };
        changes.push(change);
    }

    fn combatant<R: Ruleset>(&mut self, old: Combatant<R>) -> fight::Combatant<R> {
        let Combatant { id, name, side, dice, notes, presence, squad, sheet, state, arms, effects, place, prognosis } =
            old;
        self.ridden.extend(state.rigger.map(|_| id));
        let links = BTreeMap::from_iter(state.rigger.map(|rigger| (Link::Rigger, rigger)));
        fight::Combatant {
            counters: Vec::new(),
            id,
            name,
            lasting_id: None,
            side,
            dice,
            notes,
            presence,
            squad,
            sheet,
            state: state.rest,
            arms,
            effects: with_toxins_marked(effects),
            in_turn: place,
            footing: Default::default(),
            prognosis,
            links,
        }
    }
}

/// A toxin was the one effect that counted down turns to what followed it, and changed nothing meanwhile.
fn with_toxins_marked<R: Ruleset>(mut effects: Vec<Effect<R>>) -> Vec<Effect<R>> {
    for effect in &mut effects {
        if effect.then.is_some() && matches!(effect.ends, Ends::Turns(_)) && effect.changes.is_empty() {
            effect.detail = R::Detail::of_a_toxin();
        }
    }
    effects
}
