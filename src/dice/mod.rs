//! Dice: where their faces come from, how a roll is given and recorded, and the chances of its results.

mod chances;
mod cup;
mod expression;
mod given;
mod pool;
mod roll;

pub use chances::Chances;
pub use cup::{Cup, Seed};
pub use expression::Expression;
pub use given::Given;
pub use pool::Pool;
pub use roll::{Reading, Roll, RollName, Unit};

pub const MOST_DICE: i32 = 200;

/// Halves round up unless a rule says otherwise.
pub fn half(number: i32) -> i32 {
    (number + 1).div_euclid(2)
}

/// For `skip_serializing_if`: saved fights leave out what has its default value.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
