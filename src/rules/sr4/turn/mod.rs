//! Initiative, passes and surprise.

mod edge;
pub mod initiative;
pub mod surprise;

use super::Verb;

pub fn verbs() -> Vec<Verb> {
    vec![edge::row(), surprise::row()]
}
