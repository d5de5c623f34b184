//! The games. No ruleset imports another, and nothing else in the crate names one.

mod biohazard;
mod blackstars;
mod framewerk;
mod sr4;
mod sru;

#[cfg(test)]
pub use sr4::Sr4;

use crate::fight::Ruleset;
use crate::text::Msg;

/// Something that can be made for any ruleset.
pub trait PerRuleset: Sized {
    fn of<R: Ruleset>() -> Self;
}

/// One for each game. This is the only list of them.
pub fn each<T: PerRuleset>() -> Vec<T> {
    vec![
        T::of::<sr4::Sr4>(),
        T::of::<framewerk::Framewerk>(),
        T::of::<sru::Sru>(),
        T::of::<blackstars::BlackStars>(),
        T::of::<biohazard::Biohazard>(),
    ]
}

/// A game's name for people, from its [`Ruleset::ID`].
pub fn title(id: &str) -> Msg {
    Msg::new(format!("ruleset-{}", id.to_lowercase()))
}

/// The name for people of one of a game's [`Ruleset::VARIANTS`].
pub fn variant_title(id: &str, variant: &str) -> Msg {
    Msg::new(format!("variant-{}-{variant}", id.to_lowercase()))
}
