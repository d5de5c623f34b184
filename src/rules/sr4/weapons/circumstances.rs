//! Cover, light, range and the like.

use super::cover;
use crate::command::{Watched, args};
use crate::dice::Pool;
use crate::fight::{Done, Id, Offers, Weapon as _, caution};
use crate::rules::sr4::character::{Condition, Cover, Vision, Weapon};
use crate::rules::sr4::{Combatant, Fight, Play};
use crate::text::{Msg, Word, refuse, words};

/// In meters.
const POINT_BLANK: i32 = 5;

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
        /// It stays with the target, as by the `cover` verb.
        in_cover: Watched<Option<Cover>> => fleeting,
        /// For this attack only.
        cover: Watched<Option<Cover>> => asked fleeting,
        modifier as "mod": Watched<i32>,
        /// The target goes on full defense first.
        full_defense: Watched<bool> => fleeting,
        specialty: Watched<bool> => rare,
        sight: Watched<Sight> => rare,
        running: Watched<bool> => rare,
        in_melee: Watched<bool> => rare,
        offhand: Watched<bool> => rare,
        blind: Watched<bool> => rare,
        target_running: Watched<bool> => rare,
        defend: Watched<Defend> => rare,
        defense_mod: Watched<i32> => rare,
    }
}

args! {
    /// Those that still count where there is no light, cover or hand to speak of.
    pub struct Modifiers {
        modifier as "mod": Watched<i32>,
        full_defense: Watched<bool> => fleeting,
        defense_mod: Watched<i32> => rare,
    }
}

impl From<&Modifiers> for Circumstances {
    fn from(modifiers: &Modifiers) -> Self {
        let Modifiers { modifier, full_defense, defense_mod } = modifiers.clone();
        Self { modifier, full_defense, defense_mod, ..Self::default() }
    }
}

impl Circumstances {
    pub fn cover(&self, target: &Combatant) -> Cover {
        self.cover.or(*self.in_cover).unwrap_or_else(|| target.cover())
    }

    /// The cover that the targets take as a shot or a spell comes, and keep.
    pub fn take_cover(&self, play: &mut Play, targets: &[Id]) -> Done {
        for &target in targets {
            if let Some(taken) = self.in_cover.filter(|taken| *taken != play[target].cover()) {
                cover::take(play, target, taken)?;
            }
        }
        Ok(())
    }

    pub fn fit(play: &Play, targets: &[Id], offers: &mut Offers) {
        let key = Self::KEYS;
        let Some(target) = targets.first().map(|target| &play[*target]) else { return };
        offers.preset(key.in_cover, target.cover().word());
        offers.label(key.in_cover, Msg::term(key.cover));
        offers.hide_unless(targets.len() == 1 && !target.has(Condition::FullDefense), &[key.full_defense]);
    }
    /// `pool` with the attacker's wounds, effects and circumstances.
    pub fn hinder(&self, attacker: &Combatant, pool: Pool) -> Pool {
        (attacker.modified(pool).plus("sight", self.sight.modifier(attacker.sheet.vision)))
            .plus("mod", *self.modifier)
            .plus_if(*self.running, "running", -2)
            .plus_if(*self.in_melee, "in_melee", -3)
            .plus_if(*self.offhand, "offhand", -2)
            .plus_if(*self.blind, "blind", -6)
    }
}

args! {
    /// A range, or the meters that give one by the weapon's class.
    pub struct Distance {
        range: Watched<Option<Range>>,
        meters: Watched<Option<i32>> => fleeting within(0, 99_999),
    }
}

impl Distance {
    /// Whether it is so close that lying prone is a hindrance.
    pub fn is_point_blank(&self) -> bool {
        self.meters.is_some_and(|meters| meters <= POINT_BLANK)
    }

    pub fn range(&self, weapon: &Weapon) -> Result<Range, Msg> {
        match (*self.range, *self.meters, weapon.ranges()) {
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
    pub fn check(&self, play: &mut Play, who: Id, slot: usize) {
        let weapon = play[who].sheet.weapons.get(slot);
        if let (Some(meters), Some([.., most])) = (*self.meters, weapon.and_then(Weapon::ranges))
            && meters > most
        {
            caution!(play, "sr4-out-of-range", meters = meters, most = most);
        }
    }

    pub fn fit(weapon: &Weapon, offers: &mut Offers) {
        offers.preset(Self::KEYS.range, Range::default().word());
        offers.hide_unless(weapon.ranges().is_some(), &[Self::KEYS.meters]);
    }
}

impl Range {
    pub fn modifier(self, fight: &Fight) -> i32 {
        match (self, fight.options.is_first_printing()) {
            (Self::Short, _) => 0,
            (Self::Medium, _) => -1,
            (Self::Long, true) => -2,
            (Self::Long, false) | (Self::Extreme, true) => -3,
            (Self::Extreme, false) => -6,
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
