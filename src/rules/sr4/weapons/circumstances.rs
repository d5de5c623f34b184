//! Cover, light, range and the like.

use crate::command::args;
use crate::dice::Pool;
use crate::fight::{Id, Offers, Weapon as _, caution};
use crate::rules::sr4::character::{Printing, Vision, Weapon};
use crate::rules::sr4::{Combatant, Fight, Scene};
use crate::text::{Msg, Word, refuse, words};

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

args! {
    /// A range, or the meters that give one by the weapon's class.
    pub struct Distance {
        range: Option<Range>,
        meters: Option<i32> => within(0, 99_999),
    }
}

impl Distance {
    pub fn range(&self, weapon: &Weapon) -> Result<Range, Msg> {
        match (self.range, self.meters, weapon.ranges()) {
            (range, None, _) => Ok(range.unwrap_or_default()),
            (Some(_), Some(_), _) => refuse!("sr4-range-or-meters"),
            (None, Some(_), None) => refuse!("sr4-no-ranges", weapon = weapon.title()),
            (None, Some(meters), Some(limits)) => {
                let within = Range::ALL.iter().zip(limits).find(|(_, limit)| meters <= *limit);
                Ok(within.map_or(Range::Extreme, |(range, _)| *range))
            }
        }
    }

    /// Warns of a shot past the weapon's last limit.
    pub fn check(&self, scene: &mut Scene, who: Id, slot: usize) {
        let weapon = scene[who].sheet.weapons.get(slot);
        if let (Some(meters), Some([.., most])) = (self.meters, weapon.and_then(Weapon::ranges))
            && meters > most
        {
            caution!(scene, "sr4-out-of-range", meters = meters, most = most);
        }
    }

    pub fn fit(&self, weapon: &Weapon, offers: &mut Offers) {
        let has_ranges = weapon.ranges().is_some();
        offers.preset(Self::KEYS.range, Range::default().word());
        offers.hide_unless(has_ranges && self.range.is_none(), &[Self::KEYS.meters]);
        offers.hide_unless(!has_ranges || self.meters.is_none(), &[Self::KEYS.range]);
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
