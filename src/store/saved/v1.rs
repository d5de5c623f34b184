//! Format 1. Its effects were labels, its events named people by name, its steps kept no seed, and its sheets
//! named their ammunition without its figures. The types that have only grown since are read as they are today.

use std::borrow::Cow;
use std::sync::Arc;

use serde::Deserialize;

use super::Format;
use super::old_events::{self, Names, OldHappening};
use crate::command::{Line, Roster};
use crate::dice::{self, Pool, Reading, Unit};
use crate::fight::sheet::Sheet;
use crate::fight::{
    self, Arms, Audience, Basis, Clock, EffectName, Ends, History, Id, InTurn, Lasting, Prognosis, Roller, Ruleset,
    Side,
};
use crate::store::{Problem, tables};
use crate::text::{Msg, Person, Word, names};

#[derive(Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub struct Fight<R: Ruleset> {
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
    squad: Id,
    sheet: R::Sheet,
    #[serde(default)]
    state: R::State,
    #[serde(default)]
    gear: Arms,
    #[serde(default)]
    effects: Vec<Effect>,
    #[serde(default)]
    place: InTurn,
    #[serde(default)]
    fate: Prognosis,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Effect {
    label: String,
    modifier: i32,
    damage: Option<String>,
    turns: Option<i32>,
    until: Option<Id>,
    tie: Tie,
}

#[derive(Default, Deserialize, PartialEq)]
enum Tie {
    #[default]
    None,
    Upkeep,
    Wound,
}

#[derive(Deserialize)]
#[serde(bound = "")]
pub enum Record<R: Ruleset> {
    Step(Step<R>),
    Amend(Step<R>),
    Undo,
    Redo,
}

#[derive(Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub struct Step<R: Ruleset> {
    line: String,
    events: Vec<Event>,
    changes: Vec<Change<R>>,
}

#[derive(Deserialize)]
#[serde(bound = "")]
enum Change<R: Ruleset> {
    Clock(Clock),
    Shared(R::Shared),
    Whole(Id, Option<Box<Combatant<R>>>),
    State(Id, R::State),
    Gear(Id, Arms),
    Effects(Id, Vec<Effect>),
    Place(Id, InTurn),
    Fate(Id, Prognosis),
}

#[derive(Deserialize)]
enum Event {
    Turn(i32),
    Cue(Msg),
    Say(Msg),
    Warn(Msg),
    Alarm(Msg),
    Roll(Box<Roll>),
    Harm { by: Option<Id>, to: Id, amount: i32, text: Msg },
    Left { who: Id, name: String, side: Side },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Roll {
    name: Cow<'static, str>,
    who: String,
    pool: Pool,
    sides: i32,
    #[serde(default)]
    bonus: Pool,
    #[serde(default)]
    unit: Unit,
    faces: Option<Vec<i32>>,
    reading: Reading,
}

pub struct Upgrade<R: Ruleset> {
    /// The bundled ones, which are all that format 1 knew.
    tables: R::Tables,
}

impl<R: Ruleset> Format<R> for Upgrade<R> {
    type Start = Fight<R>;
    type Record = Record<R>;

    fn start(&mut self, Fight { options, clock, shared, combatants }: Fight<R>) -> Option<fight::Fight<R>> {
        let combatants = combatants.into_iter().map(|one| self.combatant(one)).collect::<Option<_>>()?;
        Some(fight::Fight {
            venue: Default::default(),
            episode: Default::default(),
            title: String::new(),
            options,
            clock,
            shared,
            tables: None,
            scene: Default::default(),
            combatants,
        })
    }

    /// A step's dice hung on its place in the log.
    fn record(&mut self, record: Record<R>, history: &History<R>) -> Option<super::Record<R>> {
        let place = history.log().len() as u64;
        Some(match record {
            Record::Step(step) => super::Record::Step(self.step(step, place, history.fight())?),
            Record::Amend(step) => super::Record::Amend(self.step(step, place.checked_sub(1)?, history.fight())?),
            Record::Undo => super::Record::Undo,
            Record::Redo => super::Record::Redo,
        })
    }
}

impl<R: Ruleset> Upgrade<R> {
    pub fn new() -> Result<Self, Problem> {
        Ok(Self { tables: tables::bundled::<R>()? })
    }

    fn step(&self, step: Step<R>, seed: u64, fight: &fight::Fight<R>) -> Option<fight::Step<R>> {
        let changes: Vec<_> = step.changes.into_iter().map(|change| self.change(change)).collect::<Option<_>>()?;
        let names = Names::of_step(fight, &changes);
        // Their text does not say whose secrets they hold, so they are for the GM only.
        let events =
            old_events::upgrade(step.events.into_iter().map(|event| (Audience::Gm, event.upgrade(&names))), &names);
        let first_word = Line::parse(&step.line).ok().flatten().and_then(|line| line.words.into_iter().next());
        let actor = first_word.and_then(|name| fight.find(&name).ok());
        Some(fight::Step {
            line: step.line,
            actor,
            seed,
            basis: Basis { is_unknown: true, ..Basis::default() },
            events,
            changes,
        })
    }

    fn change(&self, change: Change<R>) -> Option<fight::Change<R>> {
        Some(match change {
            Change::Clock(clock) => fight::Change::Clock(Box::new(clock)),
            Change::Shared(shared) => fight::Change::Shared(shared),
            Change::Whole(id, None) => fight::Change::Whole(id, None),
            Change::Whole(id, Some(one)) => fight::Change::Whole(id, Some(Box::new(self.combatant(*one)?))),
            Change::State(id, state) => fight::Change::State(id, Box::new(state)),
            Change::Gear(id, arms) => fight::Change::Arms(id, arms),
            Change::Effects(id, effects) => fight::Change::Effects(id, 0, u32::MAX, upgrade_effects(effects, id)?),
            Change::Place(id, place) => fight::Change::InTurn(id, place),
            Change::Fate(id, prognosis) => fight::Change::Prognosis(id, prognosis),
        })
    }

    fn combatant(&self, old: Combatant<R>) -> Option<fight::Combatant<R>> {
        let Combatant { id, name, side, dice, notes, squad, mut sheet, state, gear, effects, place, fate } = old;
        sheet.complete(&self.tables).ok()?;
        let sheet = Arc::new(sheet);
        let effects = upgrade_effects(effects, id)?;
        let arms = gear;
        let prognosis = fate;
        let presence = fight::Presence::default();
        Some(fight::Combatant {
            counters: Vec::new(),
            id,
            name,
            side,
            dice,
            notes,
            presence,
            squad,
            sheet,
            state,
            arms,
            effects,
            in_turn: place,
            footing: Default::default(),
            prognosis,
            lasting_id: None,
            links: Default::default(),
        })
    }
}

fn upgrade_effects<R: Ruleset>(effects: Vec<Effect>, owner: Id) -> Option<Vec<fight::Effect<R>>> {
    let upgrade = |Effect { label, modifier, damage, turns, until, tie }: Effect| {
        // Only a wound was known by its French name. Any other such label did nothing, and so it stays.
        let name = match R::Condition::ALL.iter().find(|condition| names::same(condition.word(), &label)) {
            Some(condition) => EffectName::Known(*condition),
            None if tie == Tie::Wound => EffectName::of(&label),
            None => EffectName::Own(label),
        };
        Some(fight::Effect {
            name,
            modifier,
            damage: damage.map(|damage| Lasting::parse(&damage)).transpose().ok()?,
            ends: turns.map(Ends::Turns).or(until.map(Ends::Phase)).unwrap_or(Ends::Never),
            source: (tie == Tie::Upkeep).then_some(owner),
            is_wound: tie == Tie::Wound,
            ..fight::Effect::default()
        })
    };
    effects.into_iter().map(upgrade).collect()
}

impl Event {
    fn upgrade(self, names: &Names) -> OldHappening {
        match self {
            Self::Turn(turn) => OldHappening::Turn(turn),
            Self::Cue(text) => OldHappening::Cue(text),
            Self::Say(text) => OldHappening::Say(text),
            Self::Warn(text) => OldHappening::Warn(text),
            Self::Alarm(text) => OldHappening::Alarm(text),
            Self::Roll(roll) => {
                let Roll { name, who, pool, sides, bonus, unit, faces, reading } = *roll;
                let who = names.named(&who);
                OldHappening::Roll(Box::new(dice::Roll { name, who, pool, sides, bonus, unit, faces, reading }))
            }
            Self::Harm { by, to, amount, text } => OldHappening::Harm { by, to, amount, text },
            Self::Left { who, name, side } => OldHappening::Left { who: Person { id: who, name: name.into() }, side },
        }
    }
}
