//! Cover, light, range and the like.

use crate::command::args;
use crate::dice::Pool;
use crate::rules::sr4::character::{Printing, Vision};
use crate::rules::sr4::{Combatant, Fight};
use crate::text::words;

words!(Cover { None = "none", Partial = "partial", Good = "good" });
words!(Defend { Best = "best", Parry = "parry", Block = "block", Dodge = "dodge", None = "none" });
words!(Range { Short = "short", Medium = "medium", Long = "long", Extreme = "extreme" });
words!(Sight {
    Clear = "clear",
    Dim = "dim",
    Dark = "dark",
    Glare = "glare",
    Mist = "mist",
    Fog = "fog",
    ThermalSmoke = "thermal_smoke",
});

args! {
    /// What bears on any attack, with a weapon or a spell.
    pub struct Circumstances {
        cover: Cover,
        modifier as "mod": i32,
        specialty: bool => rare,
        sight: Sight => rare,
        running: bool => rare,
        in_melee: bool => rare,
        offhand: bool => rare,
        blind: bool => rare,
        target_running: bool => rare,
        defend: Defend => rare,
        defense_mod: i32 => rare,
    }
}

impl Circumstances {
    /// `pool` with the attacker's wounds, effects and circumstances.
    pub fn hinder(&self, attacker: &Combatant, pool: Pool) -> Pool {
        (attacker.modified(pool).plus("sight", self.sight.modifier(attacker.sheet.vision)))
            .plus("mod", self.modifier)
            .plus_if(self.running, "running", -2)
            .plus_if(self.in_melee, "in_melee", -3)
            .plus_if(self.offhand, "offhand", -2)
            .plus_if(self.blind, "blind", -6)
    }
}

impl Cover {
    fn dice(self) -> i32 {
        match self {
            Self::None => 0,
            Self::Partial => 2,
            Self::Good => 4,
        }
    }

    pub fn for_attacker(self, fight: &Fight) -> i32 {
        if fight.options.printing == Printing::First { -self.dice() } else { 0 }
    }

    pub fn for_defender(self, fight: &Fight) -> i32 {
        if fight.options.printing == Printing::First { 0 } else { self.dice() }
    }
}

impl Range {
    pub fn modifier(self, fight: &Fight) -> i32 {
        match (self, fight.options.printing) {
            (Self::Short, _) => 0,
            (Self::Medium, _) => -1,
            (Self::Long, Printing::First) => -2,
            (Self::Long, Printing::Anniversary) | (Self::Extreme, Printing::First) => -3,
            (Self::Extreme, Printing::Anniversary) => -6,
        }
    }
}

impl Sight {
    fn modifier(self, vision: Vision) -> i32 {
        let (normal, low_light, thermo, ultrasound) = match self {
            Self::Clear => (0, 0, 0, 0),
            Self::Dark => (-6, -6, -3, -3),
            Self::Dim => (-2, 0, -2, -1),
            Self::Glare => (-1, -1, -1, 0),
            Self::Mist => (-2, -1, 0, -1),
            Self::Fog => (-4, -2, -2, -2),
            Self::ThermalSmoke => (-4, -2, -6, -2),
        };
        match vision {
            Vision::Normal => normal,
            Vision::LowLight => low_light,
            Vision::Thermo => thermo,
            Vision::Ultrasound => ultrasound,
        }
    }
}
