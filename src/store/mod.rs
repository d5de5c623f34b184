//! Files: encounters, saved fights, the library and the data folder. It names no ruleset.

mod autosave;
pub mod bundled;
mod claim;
pub mod encounter;
pub mod files;
mod home;
mod library;
mod problem;
pub mod saved;
mod source;
mod tidy;

pub use autosave::{Autosave, Saving, Tape, Waker};
pub use claim::Claim;
pub use home::{Home, Listing};
pub use library::Library;
pub use problem::Problem;
pub use source::Source;

use ron::extensions::Extensions;

/// The version of both file formats.
pub const FORMAT: u64 = 1;

/// No field needs `Some(...)`.
fn ron() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

/// A ruleset's name, which files write as a bare word.
struct RulesetName(&'static str);

impl serde::Serialize for RulesetName {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_unit_variant("Ruleset", 0, self.0)
    }
}
