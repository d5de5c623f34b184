//! People, grunts, spirits, machines and barriers, and how each takes damage.

use crate::fight::Status;
use crate::text::words;

words!(Kind { Person = "person", Grunt = "grunt", Spirit = "spirit", Drone = "drone", Program = "program", Vehicle = "vehicle", Barrier = "barrier" });

pub struct Traits {
    /// One track takes both kinds of damage, and the squad shares initiative and Edge.
    pub is_grunt: bool,
    pub has_stun_track: bool,
    /// A device or a thing, which never falls prone.
    pub is_machine: bool,
    /// Damage past a full Physical track is overflow, and they bleed out.
    pub bleeds: bool,
    /// Toxins affect them.
    pub has_metabolism: bool,
    pub is_hardened: bool,
    /// Twice their Magic is their armor against weapons, and they have none against spells.
    pub is_immune: bool,
    /// Their status with a full track, unless they bleed or the blow was mortal.
    pub when_full: Status,
}

const PERSON: Traits = Traits {
    is_grunt: false,
    has_stun_track: true,
    is_machine: false,
    bleeds: true,
    has_metabolism: true,
    is_hardened: false,
    is_immune: false,
    when_full: Status::Down,
};
const BLOODLESS: Traits = Traits { bleeds: false, has_metabolism: false, is_hardened: true, ..PERSON };
const MACHINE: Traits = Traits { has_stun_track: false, is_machine: true, ..BLOODLESS };

impl Kind {
    pub fn traits(self) -> &'static Traits {
        match self {
            Self::Person => &PERSON,
            Self::Grunt => &Traits { is_grunt: true, has_stun_track: false, bleeds: false, ..PERSON },
            Self::Spirit => &Traits { is_immune: true, ..BLOODLESS },
            Self::Program => &MACHINE,
            Self::Drone | Self::Vehicle => &Traits { when_full: Status::Dead, ..MACHINE },
            Self::Barrier => &Traits { when_full: Status::Dead, is_hardened: false, ..MACHINE },
        }
    }
}
