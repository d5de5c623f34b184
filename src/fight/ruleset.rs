//! What a game tells the engine, a topic at a time. A simple game can leave out every method that has a body.

use std::cmp::Ordering;
use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::figures::Figures;
use super::scene::Terrain;
use super::sheet::field::{Field, Points};
use super::sheet::{Fields, NoOptions, Sheet, Tables};
use super::view::{Column, Readout, SheetLine, WeaponLine};
use super::{
    Clock, Combatant, DataFolder, Detail, Done, Effect, Fight, Id, Importer, Offer, Play, Status, Tactic, Verb, Weapon,
    Wielded,
};
use crate::command::{Argument, Boost};
use crate::dice::RollName;
use crate::text::{Msg, Word};

/// A value that is kept in saved fights.
pub trait Saved: Figures + Clone + Debug + Default + PartialEq + Serialize + DeserializeOwned + Send + Sync {}
impl<T: Figures + Clone + Debug + Default + PartialEq + Serialize + DeserializeOwned + Send + Sync> Saved for T {}

/// An amount of damage or healing.
pub trait Amount: Field<Value = Self> + Argument + Copy + Debug + PartialEq + Send + Sync {
    /// In boxes or points, of whatever kind.
    fn size(self) -> i32;
}

impl Amount for Points {
    fn size(self) -> i32 {
        self.0
    }
}

/// Options by name, each with its value.
type Settings = &'static [(&'static str, &'static str)];

/// How a game is played at this table.
pub trait Options: Fields {
    /// What a blank fight offers to set, where the game leaves something open.
    const HOUSE_RULE: Settings = &[];
    /// Other ways to begin a blank fight, each under its game word.
    const VARIANTS: &'static [(&'static str, Settings)] = &[];
}

impl Options for NoOptions {}

/// The effects that the rules know.
pub trait Condition<R: Ruleset>: Word {
    /// Those that players are shown on a foe.
    const IN_PLAIN_SIGHT: &'static [Self] = &[];

    /// What it does when the GM gives nothing but its name and its time.
    fn usual(bare: Effect<R>) -> Effect<R> {
        bare
    }
}

pub type Armory<R> = fn(&<R as Ruleset>::Tables) -> &[<R as Ruleset>::Weapon];

/// Who acts on a target, and by which verb.
#[derive(Clone, Copy, PartialEq)]
pub struct Approach {
    pub verb: &'static str,
    pub who: Id,
}

pub trait Ruleset:
    Wounds<Self>
    + Turns<Self>
    + Terrain<Self>
    + Readouts<Self>
    + Clone
    + Debug
    + Default
    + PartialEq
    + Send
    + Sync
    + 'static
{
    /// As encounter files spell it. In lower case it is the game's name in JSON and in catalog keys.
    const ID: &'static str;
    /// The points that can be spent on a roll.
    const BOOSTS: &'static [Boost] = &[];
    /// The rolls that may follow from any command, and so can be given on any.
    const AFTERSHOCKS: &'static [RollName] = &[];
    const IMPORTER: Option<Importer<Self>> = None;
    const DATA_FOLDER: Option<DataFolder<Self>> = None;

    type Options: Options;
    type Tables: Tables;
    type Sheet: Sheet<Self>;
    type Weapon: Weapon;
    /// The ratings that an effect can change.
    type Stat: Word;
    type Condition: Condition<Self>;
    /// What else the rules keep on an effect.
    type Detail: Detail;
    type Amount: Amount;
    /// What changes about a combatant in play.
    type State: Saved;
    /// What changes in play and belongs to no combatant.
    type Shared: Saved;
    type Tactic: Tactic<Self>;

    /// The game's own verbs. One with the name of a common verb replaces it.
    fn verbs() -> Vec<Verb<Self>>;

    /// Plays what follows from any command, however it came about.
    fn settle(_play: &mut Play<Self>) -> Done {
        Ok(())
    }

    /// What a key comes to against this target, or why they are out of reach. A typed command means what it says.
    fn approach(_fight: &Fight<Self>, meant: Approach, _target: &Combatant<Self>) -> Result<Approach, Msg> {
        Ok(meant)
    }

    /// Takes in a sheet that is new, or whose `fields` were set: the wounds written on it, a stock that is full again.
    fn read_sheet(_combatant: &mut Combatant<Self>, _options: &Self::Options, _fields: &[&str]) {}

    /// The sheet to edit, with the state written on it that [`Self::read_sheet`] would take.
    fn sheet_now(combatant: &Combatant<Self>) -> Self::Sheet {
        Self::Sheet::clone(&combatant.sheet)
    }

    /// The form fields that spend points on a roll.
    fn boost_offers(_roll: RollName, _roller: &Combatant<Self>, _opponent: Option<&Combatant<Self>>) -> Vec<Offer> {
        Vec::new()
    }
}

/// Being hurt, healed and taken out of the fight.
pub trait Wounds<R: Ruleset> {
    /// Refuses damage or healing of a kind that they have no track for.
    fn check_amount(_combatant: &Combatant<R>, _amount: R::Amount) -> Result<(), Msg> {
        Ok(())
    }

    /// Damage that lands with no roll and no armor.
    fn hurt(play: &mut Play<R>, who: Id, amount: R::Amount);
    fn heal(play: &mut Play<R>, who: Id, amount: R::Amount);
    /// The status that the boxes give. The engine knows of stabilizing and overruling.
    fn status(combatant: &Combatant<R>) -> Status;

    fn wound_modifier(_combatant: &Combatant<R>) -> i32 {
        0
    }

    /// The turn in which this dying combatant dies untended.
    fn dies_at(_fight: &Fight<R>, _dying: &Combatant<R>) -> Option<i32> {
        None
    }

    /// What a turn's end does to someone who is dying, while time passes outside the turns.
    fn bleed(_play: &mut Play<R>, _who: Id) {}

    /// Brings clocks and the like in line after any change to a combatant.
    fn after_change(_combatant: &mut Combatant<R>, _clock: &Clock) {}

    fn status_changed(_play: &mut Play<R>, _who: Id, _was: Status) {}
}

/// Who acts when.
pub trait Turns<R: Ruleset> {
    const HAS_INITIATIVE: bool = true;
    /// It must divide a minute.
    const TURN_SECONDS: i32 = 3;

    /// The options of every command that can begin a turn.
    type NewTurn: Argument;

    /// The lesser acts first. Ties go by tag.
    fn turn_order(_fight: &Fight<R>, one: &Combatant<R>, other: &Combatant<R>) -> Ordering {
        other.in_turn.score.unwrap_or(0).cmp(&one.in_turn.score.unwrap_or(0))
    }

    /// Gives everyone their initiative, as a turn begins.
    fn turn_begins(play: &mut Play<R>, combatants: &[Id], _options: &Self::NewTurn) -> Done {
        Self::roll_initiative(play, combatants)
    }

    /// Gives it to those who join the turn.
    fn roll_initiative(_play: &mut Play<R>, _combatants: &[Id]) -> Done {
        Ok(())
    }

    /// The score as it stands now.
    fn initiative(combatant: &Combatant<R>) -> Option<i32> {
        combatant.in_turn.score
    }

    /// In how many of this turn's passes they act.
    fn passes(_combatant: &Combatant<R>) -> i32 {
        1
    }

    /// Play moves down the order to a combatant, or with None to the end of the turn.
    fn play_reaches(_play: &mut Play<R>, _next: Option<Id>) {}

    fn phase_begins(_play: &mut Play<R>, _who: Id) {}

    fn has_used_phase(_combatant: &Combatant<R>) -> bool {
        false
    }

    /// Runs after lasting damage and before effects expire.
    fn turn_ends(_play: &mut Play<R>) -> Done {
        Ok(())
    }

    /// Forgets all that lasts only for the fight.
    fn fight_ends(_combatant: &mut Combatant<R>) {}

    /// Gives back the points that last for an evening of play.
    fn episode_begins(_combatant: &mut Combatant<R>) {}
}

/// How a combatant is shown.
pub trait Readouts<R: Ruleset> {
    /// The columns of the monitors pane.
    const COLUMNS: &'static [Column];

    fn readout(fight: &Fight<R>, combatant: &Combatant<R>) -> Readout;
    fn sheet(fight: &Fight<R>, combatant: &Combatant<R>) -> Vec<SheetLine>;

    /// What they have to spend from scene to scene, which a campaign's home shows.
    fn means(_combatant: &Combatant<R>) -> Vec<Msg> {
        Vec::new()
    }

    /// Whether a counter of the readout is points to spend, such as Edge.
    fn is_spendable(_counter: &str) -> bool {
        false
    }

    /// A weapon as the sheet lists it.
    fn weapon_line(_fight: &Fight<R>, combatant: &Combatant<R>, weapon: Wielded<R>) -> WeaponLine {
        WeaponLine::new(combatant, weapon)
    }

    /// What anyone can tell of a foe's state by looking.
    fn state_at_a_glance(_state: &R::State) -> R::State {
        R::State::default()
    }

    /// What the active combatant may still do in their phase.
    fn phase_left(_combatant: &Combatant<R>) -> Option<Msg> {
        None
    }
}
