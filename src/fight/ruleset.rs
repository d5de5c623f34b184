//! What a game tells the engine. Every method with a body is one that a simple game can leave out.

use std::borrow::Cow;
use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::view::{Column, Readout, SheetLine};
use super::{Clock, Combatant, Done, Fields, Fight, Id, Odds, Offer, Offers, Recruit, Scene, Skills, Status};
use super::{Table, Weapon, fields};
use crate::command::{Boost, Command, Param, Spec};
use crate::text::{Msg, typed};

pub type Rule<R> = fn(&mut Scene<R>, &Command) -> Done;

/// A row of the command table.
pub type Row<R> = (Spec, Rule<R>);

/// Lower acts first. Ties go by tag.
pub type Rank = [i32; 6];

/// A character read from another program's file, with what was skipped or guessed.
pub struct Imported<R: Ruleset> {
    pub recruit: Recruit<R>,
    pub remarks: Vec<Msg>,
}

/// Reads the text of a character file. `stem` is the file's name.
pub type Importer<R> = fn(text: &str, stem: &str) -> Result<Imported<R>, Msg>;

fields! {
    pub struct NoOptions {}
}

/// Reads an amount, for the games where that is a plain number.
pub fn points(text: &str) -> Result<i32, Msg> {
    typed::number(text, 0, 9999)
}

/// A value that is kept in saved fights.
pub trait Saved: Clone + Debug + Default + PartialEq + Serialize + DeserializeOwned + Send + Sync {}
impl<T: Clone + Debug + Default + PartialEq + Serialize + DeserializeOwned + Send + Sync> Saved for T {}

pub trait Ruleset: Clone + Debug + PartialEq + Send + Sync + Sized + 'static {
    /// As encounter files spell it. In lower case it is the game's name in JSON and in catalog keys.
    const ID: &'static str;

    // The sheet.

    type Options: Fields;
    type Sheet: Fields;
    type Weapon: Weapon;
    /// What changes about a combatant in play.
    type State: Saved;
    /// What changes in play and belongs to no combatant.
    type Shared: Saved;

    /// The fields, of the sheet or of its first weapon, that make an improvised opponent.
    const QUICK_FIELDS: &'static [&'static str];

    fn weapons(sheet: &Self::Sheet) -> &Vec<Self::Weapon>;
    fn weapons_mut(sheet: &mut Self::Sheet) -> &mut Vec<Self::Weapon>;
    fn skills(_sheet: &Self::Sheet) -> Option<&Skills> {
        None
    }
    /// Takes in a sheet that is new or was edited, such as the wounds written on it.
    fn read_sheet(_combatant: &mut Combatant<Self>, _options: &Self::Options) {}
    /// Follows up `set`: a stock of points that is set anew is full again.
    fn field_set(_combatant: &mut Combatant<Self>, _field: &str) {}
    /// The sheet to edit, with the state written on it that [`Self::read_sheet`] would take.
    fn sheet_now(combatant: &Combatant<Self>) -> Self::Sheet {
        Self::Sheet::clone(&combatant.sheet)
    }
    /// Reads another program's character file, if the game knows one.
    const IMPORT: Option<Importer<Self>> = None;
    const IMPORT_EXTENSION: &'static str = "";

    // Wounds.

    type Amount;

    fn amount(text: &str) -> Result<Self::Amount, Msg>;
    /// Damage that lands with no roll and no armor.
    fn hurt(scene: &mut Scene<Self>, who: Id, amount: Self::Amount);
    fn heal(scene: &mut Scene<Self>, who: Id, amount: Self::Amount);
    /// The status that the boxes give. The engine knows of stabilizing and overruling.
    fn status(combatant: &Combatant<Self>) -> Status;
    fn wound_modifier(_combatant: &Combatant<Self>) -> i32 {
        0
    }
    /// The turn in which this dying combatant dies untended.
    fn dies_at(_fight: &Fight<Self>, _dying: &Combatant<Self>) -> Option<i32> {
        None
    }
    /// Whether a medic manages to stabilize the patient.
    fn tend(_scene: &mut Scene<Self>, _patient: Id, _medic: Id) -> Done<bool> {
        Ok(true)
    }
    /// Brings clocks and the like in line after any change to a combatant.
    fn settle(_combatant: &mut Combatant<Self>, _clock: &Clock) {}
    fn status_changed(_scene: &mut Scene<Self>, _who: Id, _was: Status) {}

    // The turn.

    /// Options of every command that can begin a turn.
    const TURN_OPTIONS: &'static [Param] = &[];
    const HAS_INITIATIVE: bool = true;

    /// Settles initiative for everyone, as a turn begins.
    fn turn_begins(scene: &mut Scene<Self>, combatants: &[Id]) -> Done {
        Self::roll_initiative(scene, combatants)
    }
    /// Settles initiative for those who join the turn.
    fn roll_initiative(_scene: &mut Scene<Self>, _combatants: &[Id]) -> Done {
        Ok(())
    }
    fn initiative_corrected(_scene: &mut Scene<Self>) {}
    /// The score as it stands now.
    fn initiative(combatant: &Combatant<Self>) -> Option<i32> {
        combatant.place.score
    }
    fn rank(_fight: &Fight<Self>, combatant: &Combatant<Self>) -> Rank {
        [-Self::initiative(combatant).unwrap_or(0), 0, 0, 0, 0, 0]
    }
    /// In how many of this turn's passes they act.
    fn passes(_combatant: &Combatant<Self>) -> i32 {
        1
    }
    /// Play moves down the order to a combatant, or with None to the end of the turn.
    fn play_reaches(_scene: &mut Scene<Self>, _next: Option<Id>) {}
    fn phase_begins(_combatant: &mut Combatant<Self>) {}
    fn has_used_phase(_combatant: &Combatant<Self>) -> bool {
        false
    }
    /// Runs after lasting damage and before effects expire.
    fn turn_ends(_scene: &mut Scene<Self>) {}
    /// Forgets all that lasts only for the fight.
    fn fight_ends(_combatant: &mut Combatant<Self>) {}

    // Commands.

    const BOOSTS: &'static [Boost] = &[];

    /// The game's own rows. One with the verb of a common command replaces it.
    fn commands() -> Vec<Row<Self>>;
    /// Fits a form to what this combatant can use, given the values chosen so far.
    fn tailor(_fight: &Fight<Self>, _command: &Command, _offers: &mut Offers) {}
    /// The form fields that go with one of a command's rolls.
    fn roll_offers(_fight: &Fight<Self>, _command: &Command, _roll: &str, _roller: Id) -> Vec<Offer> {
        Vec::new()
    }

    // The view.

    /// The columns of the monitors pane.
    const COLUMNS: &'static [Column];

    fn readout(fight: &Fight<Self>, combatant: &Combatant<Self>) -> Readout;
    fn sheet(fight: &Fight<Self>, combatant: &Combatant<Self>) -> Vec<SheetLine>;
    /// What the active combatant may still do in their phase.
    fn phase_left(_combatant: &Combatant<Self>) -> Option<Msg> {
        None
    }

    // Forecasts.

    /// The exact odds of an `attack`, `resist` or `cast`, for its first target.
    fn odds(fight: &Fight<Self>, command: &Command, table: &Table) -> Result<Odds, Msg>;
    /// Every way in which a simulated combatant might attack. The engine adds the target.
    fn attacks(_fight: &Fight<Self>, combatant: &Combatant<Self>) -> Result<Vec<Command>, Msg> {
        Ok(combatant.weapons().map(|(_, weapon)| combatant.attack_with(weapon)).collect())
    }
    /// What a simulated combatant who favors `attack` does next, having done `moves` things this phase.
    fn next_move<'a>(fight: &Fight<Self>, who: Id, attack: &'a Command, moves: usize) -> Option<Cow<'a, Command>> {
        (moves == 0).then(|| fight[who].attack_or_reload(attack, 1))
    }
}
