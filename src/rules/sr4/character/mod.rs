//! What a character is made of: the sheet, the tables that fill it in, and what changes in play.

mod ammo;
mod changed;
mod class;
mod damage_code;
mod essence;
mod gear;
mod harm;
mod hold;
mod kind;
mod plane;
mod power;
pub mod programs;
mod sheet;
pub mod skills;
mod spell;
mod spirit;
mod state;
mod tables;
mod weapon;

pub use ammo::Ammo;
pub use class::Class;
pub use damage_code::{Damage, DamageCode, Strength};
pub use gear::{Drug, Gear, Grenade, Times, Toxin, ToxinDamage};
pub use harm::Harm;
pub use hold::{Cover, Hold, Veil};
pub use kind::Kind;
pub use plane::Plane;
pub use power::Power;
pub use sheet::{DrainAttribute, Options, Printing, Sheet, Stat, Vision, WoundRule};
pub use spell::{Does, Spell, SpellKind};
pub use spirit::{MOST_FORCE, SpiritType};
pub use state::{Condition, DISORIENTED, Phase, State, Turn};
pub use tables::Tables;
pub use weapon::{FireMode, Modes, Selector, Weapon};
