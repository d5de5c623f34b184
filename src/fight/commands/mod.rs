//! The commands that mean the same in every game.

mod care;
mod edits;
mod items;
mod turns;

pub use care::{reload, stabilize, weapon_at_hand};
pub use edits::{add, add_spec, bring_in, put_effect};
pub use items::{edit_item, item_spec};

use super::{Row, Ruleset};

/// A game's whole command table: the common rows, replaced or followed by its own.
pub fn table<R: Ruleset>() -> Vec<Row<R>> {
    let mut rows = R::commands();
    for common in [care::rows(), turns::rows(), edits::rows(), items::rows()].into_iter().flatten() {
        if !rows.iter().any(|(spec, _)| spec.verb == common.0.verb) {
            rows.push(common);
        }
    }
    rows
}
