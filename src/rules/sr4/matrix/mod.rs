//! Cybercombat, and getting out of it. Matrix boxes and dumpshock are in `wounds`.

pub mod hacking;
mod jacking_out;

use super::Verb;

pub fn verbs() -> Vec<Verb> {
    vec![hacking::row(), jacking_out::row()]
}
