//! What every game shares: the roster, turn order, effects, history and the view. It names no ruleset.

mod arms;
mod calls;
mod combatant;
mod effect;
mod event;
pub mod figures;
mod history;
mod naming;
mod odds;
mod offer;
mod order;
pub mod public;
mod recruit;
mod request;
mod rolling;
mod roster;
mod ruleset;
mod scene;
pub mod sheet;
mod sources;
mod tactic;
mod verb;
pub mod verbs;
pub mod view;
mod volley;

pub use arms::{Arms, Weapon, Wielded};
pub use calls::Calls;
pub use combatant::{Combatant, Place, Presence, Prognosis, Roller, Showing, Side, Status};
pub use effect::{Aftermath, Changes, Detail, Effect, EffectName, Ends, HOUR, Lasting, MINUTE};
pub use event::{Audience, Entry, Event, Happening};
pub(crate) use event::{alarm, caution, say, tell};
pub use history::{Change, History, Step, Undoable};
pub use odds::Odds;
pub use offer::{Choice, Offer, Offers};
pub use recruit::{MOST_COMBATANTS, Recruit};
pub use request::Request;
pub use roster::{Clock, Fight};
pub use ruleset::{Approach, Armory, Readouts, Ruleset, Turns, Wounds};
pub use scene::{Done, Mode, Scene, Stop};
pub use sources::{Imported, Importer, Sources};
pub use tactic::{Move, Tactic};
pub use verb::{Verb, verb};
pub use volley::ATTACK;

pub use crate::text::Id;
