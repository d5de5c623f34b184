//! Files: encounters, saved fights, the library and the data folder. It names no ruleset.

mod autosave;
pub mod bundled;
pub mod campaign;
mod claim;
pub mod copies;
pub mod draft;
pub mod encounter;
pub mod files;
mod folders;
mod home;
mod journal;
pub mod library;
mod lock;
mod problem;
pub mod saved;
mod seal;
mod source;
pub mod tables;
pub mod whose;
mod tidy;

pub use autosave::{Autosave, Saving, Waker};
pub use claim::Claim;
pub use folders::Folders;
pub use home::{CampaignListing, Home, Listing, settings_file};
pub use journal::Journal;
pub use library::Library;
pub use problem::Problem;
pub use source::Source;

use crate::fight::sheet::ron;

/// A ruleset's name, which files write as a bare word.
struct RulesetName(&'static str);

impl serde::Serialize for RulesetName {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_unit_variant("Ruleset", 0, self.0)
    }
}
