//! What every game shares: the roster, turn order, effects, history and the view. It names no ruleset.

mod arms;
mod combatant;
pub mod commands;
mod effect;
mod event;
pub mod field;
mod fields;
mod history;
mod odds;
mod offer;
mod order;
mod request;
mod rolling;
mod roster;
mod ruleset;
mod scene;
mod skills;
mod table;
pub mod view;

pub use arms::Weapon;
pub use combatant::{Combatant, Id, Roller, Side, Status};
pub use effect::{Effect, Tie};
pub use event::{Entry, Event};
pub use fields::{Fields, Item};
pub(crate) use fields::{fields, saved};
pub use history::{History, Step};
pub use odds::Odds;
pub use offer::{Choice, Offer, Offers, offers};
pub use request::Request;
pub use roster::{Clock, Fight, MOST_COMBATANTS, Recruit};
pub use ruleset::{Imported, Importer, NoOptions, Rank, Row, Ruleset, points};
pub use scene::{Done, Mode, Scene, Stop};
pub(crate) use scene::{alarm, caution, say, tell};
pub use skills::{SkillName, Skills};
pub use table::Table;
