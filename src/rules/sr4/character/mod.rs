//! What a character is made of: the sheet, the tables that fill it in, and what changes in play.

mod ammo;
mod damage_code;
mod kind;
mod sheet;
pub mod skills;
mod spell;
mod state;
mod tables;
mod weapon;

pub use ammo::Ammo;
pub use damage_code::{Damage, DamageCode, Strength};
pub use kind::Kind;
pub use sheet::{DrainAttribute, Options, Printing, Sheet, Stat, Vision, WoundRule};
pub use spell::{Spell, SpellKind};
pub use state::{Condition, Phase, State, Turn};
pub use tables::Tables;
pub use weapon::{FireMode, Modes, Selector, Weapon};
