//! Who stands where, and what is to come. All of it is optional: with no positions, nothing here applies.

mod areas;
mod cues;
mod geometry;
mod movement;
mod places;
mod terrain;

pub use areas::Mark;
pub use cues::{Cue, MOST_CUES, Trigger};
pub use geometry::Path;
pub use movement::{ARMS_LENGTH, Footing, Go, Pace};
pub use places::{MOST_PLACES, Place, USUAL_RADIUS};
pub use terrain::{Substance, Terrain};

use serde::{Deserialize, Serialize};

use super::Ruleset;
use crate::dice::is_default;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(bound = "", default, deny_unknown_fields)]
pub struct Scene<R: Ruleset> {
    /// The GM's.
    #[serde(skip_serializing_if = "is_default")]
    pub notes: String,
    #[serde(skip_serializing_if = "is_default")]
    pub places: Vec<Place<R>>,
    /// Those still to come.
    #[serde(skip_serializing_if = "is_default")]
    pub cues: Vec<Cue>,
}
