//! Where someone is, and what their sheet lets them be there.

use super::{Kind, Sheet, Stat};
use crate::dice::half;
use crate::text::{Msg, refuse, words};

words!(
    /// A program is always in the `matrix`, and nobody else ever is.
    Plane { Physical = "physical", Perceiving = "perceiving", Astral = "astral", Cold = "cold", Hot = "hot", Matrix = "matrix" }
);

impl Plane {
    pub fn is_sim(self) -> bool {
        matches!(self, Self::Cold | Self::Hot)
    }
}

const USUAL_DRONE_RESPONSE: i32 = 3;

impl Sheet {
    pub fn plane(&self) -> Plane {
        if self.kind == Kind::Program { Plane::Matrix } else { self.plane }
    }

    /// Their mind is elsewhere, so their body lies limp and its reflexes count for nothing.
    pub fn is_away(&self) -> bool {
        matches!(self.plane, Plane::Astral | Plane::Cold | Plane::Hot)
    }

    pub fn is_spirit(&self) -> bool {
        self.kind == Kind::Spirit
    }

    /// They are on the astral plane without having left the physical one.
    pub fn is_dual(&self) -> bool {
        self.plane != Plane::Astral && (self.plane == Plane::Perceiving || self.dual || self.is_spirit())
    }

    pub fn has_body(&self) -> bool {
        match self.kind {
            Kind::Program => false,
            Kind::Spirit | Kind::Barrier => self.plane != Plane::Astral,
            Kind::Person | Kind::Grunt | Kind::Drone | Kind::Vehicle => true,
        }
    }

    /// A drone with no Pilot fights by its attributes, as a person does.
    pub fn has_pilot(&self) -> bool {
        self.kind == Kind::Drone && self.pilot > 0
    }

    pub fn is_program(&self) -> bool {
        self.kind == Kind::Program
    }

    pub fn is_technomancer(&self) -> bool {
        self.resonance > 0 && !self.traits().is_machine
    }

    /// They can attack in the Matrix, and be attacked there.
    pub fn has_icon(&self) -> bool {
        self.has_matrix_track() || self.is_technomancer()
    }

    pub fn has_matrix_track(&self) -> bool {
        self.is_program() || self.system > 0 && !self.is_technomancer()
    }

    pub fn matrix_boxes(&self) -> i32 {
        8 + half(self.system)
    }

    /// Refuses a plane that they lack the means for.
    pub fn check_plane(&self, plane: Plane) -> Result<(), Msg> {
        match plane {
            _ if (self.is_astral_only() || self.is_ward()) && plane != Plane::Astral => refuse!("sr4-stays-astral"),
            Plane::Astral if self.is_ward() => {}
            Plane::Physical => {}
            Plane::Matrix if self.is_program() => {}
            Plane::Matrix => refuse!("sr4-only-programs"),
            _ if self.traits().is_machine => refuse!("sr4-machines-stay"),
            Plane::Perceiving | Plane::Astral if self.magic == 0 => refuse!("sr4-plane-needs-magic"),
            Plane::Cold if self.system == 0 && self.is_technomancer() => refuse!("sr4-always-hot"),
            Plane::Cold | Plane::Hot if !self.has_icon() => refuse!("sr4-plane-needs-system"),
            Plane::Perceiving | Plane::Astral | Plane::Cold | Plane::Hot => {}
        }
        Ok(())
    }

    /// A rating that follows from where or what they are, in place of the one that is written.
    pub(super) fn implied_rating(&self, stat: Stat, rating: impl Fn(Stat) -> i32) -> Option<i32> {
        let living = |attribute: Stat| rating(attribute).min(rating(Stat::Resonance));
        match stat {
            Stat::Body | Stat::Agility | Stat::Reaction | Stat::Strength => {
                (self.plane == Plane::Astral && self.force > 0).then_some(self.force)
            }
            Stat::Passes if self.plane == Plane::Cold => Some(2),
            Stat::Passes => (!self.has_own_reflexes()).then_some(3),
            Stat::Initiative => (!self.has_own_reflexes()).then_some((self.plane == Plane::Hot).into()),
            Stat::Response if self.is_technomancer() => Some(living(Stat::Intuition)),
            Stat::Firewall if self.is_technomancer() => Some(living(Stat::Willpower)),
            Stat::System if self.is_technomancer() => Some(living(Stat::Logic)),
            Stat::Response if self.can_be_driven() && self.response == 0 => Some(USUAL_DRONE_RESPONSE),
            _ => None,
        }
    }

    fn has_own_reflexes(&self) -> bool {
        !(self.is_away() || self.is_program() || self.has_pilot())
    }

    pub(super) fn initiative_parts(&self) -> &'static [Stat] {
        match self.plane {
            _ if self.is_program() || self.has_pilot() => &[Stat::Pilot, Stat::Response],
            Plane::Astral => &[Stat::Intuition, Stat::Intuition],
            Plane::Hot if self.is_technomancer() => &[Stat::Intuition, Stat::Intuition],
            Plane::Cold | Plane::Hot => &[Stat::Response, Stat::Intuition],
            Plane::Physical | Plane::Perceiving | Plane::Matrix => &[Stat::Reaction, Stat::Intuition],
        }
    }
}
