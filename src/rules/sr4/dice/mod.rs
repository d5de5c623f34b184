//! Tests: their pools, their hits, Edge, and the actions that they cost.

pub mod actions;
mod any_test;
pub mod edge;
mod hits;
mod piloting;
mod pools;
mod riding;
pub mod squad;

pub use hits::{Test, net_hits};
pub use pools::SPECIALTY;

pub use super::character::roll;

use super::Verb;

pub fn verbs() -> Vec<Verb> {
    vec![any_test::row()]
}
