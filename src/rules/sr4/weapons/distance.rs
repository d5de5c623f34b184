//! How far a shot goes, and what that costs.

use crate::command::{FARTHEST, Watched, args};
use crate::fight::sheet::field;
use crate::fight::{Offers, caution};
use crate::rules::sr4::character::{Ranges, Stat, Weapon};
use crate::rules::sr4::{Combatant, Fight, Play};
use crate::text::{Msg, Word, msg, refuse, words};

/// In meters.
const POINT_BLANK: i32 = 5;

words!(Range { Short = "short", Medium = "medium", Long = "long", Extreme = "extreme" });

impl Range {
    pub fn at(meters: i32, limits: [i32; 4]) -> Self {
        Self::ALL[field::Ranges::band(limits, meters)]
    }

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

/// A weapon's ranges, and how far the scene says that it has to go.
#[derive(Clone, Copy)]
pub struct LineOfFire {
    limits: Option<[i32; 4]>,
    measured: Option<i32>,
    is_by_skill: bool,
}

impl LineOfFire {
    pub fn new(ranges: Ranges, shooter: &Combatant, measured: Option<i32>) -> Self {
        Self { limits: Some(ranges.limits(shooter.rating(Stat::Strength))), measured, is_by_skill: false }
    }

    /// One with no ranges goes by its skill, once there are positions to measure.
    pub fn of(weapon: &Weapon, shooter: &Combatant, measured: Option<i32>) -> Self {
        match weapon.ranges() {
            None if measured.is_none() => Self { limits: None, measured: None, is_by_skill: false },
            Some(ranges) => Self::new(ranges, shooter, measured),
            None => Self { is_by_skill: true, ..Self::new(weapon.ranges_by_skill(), shooter, measured) },
        }
    }

    pub fn farthest(self) -> Option<i32> {
        self.limits.map(|[.., farthest]| farthest)
    }

    pub fn has_ranges(self) -> bool {
        self.limits.is_some()
    }
}

args! {
    /// A range, or the meters that give one.
    pub struct Distance {
        range: Watched<Option<Range>> => situational,
        meters: Watched<Option<i32>> => fleeting within(0, FARTHEST),
    }
}

impl Distance {
    /// A typed range leaves the measured distance out of it.
    fn meters(&self, line: LineOfFire) -> Option<i32> {
        self.meters.or(line.measured.filter(|_| self.range.is_none()))
    }

    /// Whether it is so close that lying prone is a hindrance.
    pub fn is_point_blank(&self, line: LineOfFire) -> bool {
        self.meters(line).is_some_and(|meters| meters <= POINT_BLANK)
    }

    /// `weapon` is named if it has no ranges.
    pub fn range(&self, line: LineOfFire, weapon: impl FnOnce() -> Msg) -> Result<Range, Msg> {
        match (*self.range, self.meters(line), line.limits) {
            (range, None, _) => Ok(range.unwrap_or_default()),
            (Some(_), Some(_), _) => refuse!("sr4-range-or-meters"),
            (None, Some(_), None) => refuse!("sr4-no-ranges", weapon = weapon()),
            (None, Some(meters), Some(limits)) => Ok(Range::at(meters, limits)),
        }
    }

    /// Warns of a shot past the last limit.
    pub fn check(&self, play: &mut Play, line: LineOfFire) {
        if let (Some(meters), Some([.., most])) = (self.meters(line), line.limits)
            && meters > most
        {
            caution!(play, "sr4-out-of-range", meters = meters, most = most);
        }
    }

    pub fn fit(&self, line: LineOfFire, offers: &mut Offers) {
        let key = Self::KEYS;
        offers.preset(key.range, Range::default().word());
        offers.hide_unless(line.has_ranges(), &[key.meters]);
        if let Some((measured, limits)) = line.measured.zip(line.limits) {
            let meters = self.meters.unwrap_or(measured);
            let range = Range::at(meters, limits);
            offers.preset(key.meters, measured);
            offers.follows(
                key.range,
                range.word(),
                msg!("sr4-why-range", meters = meters, range = range.term(), by_skill = line.is_by_skill),
            );
        }
    }
}

/// For the weapon in their hand.
pub fn band(shooter: &Combatant, meters: i32) -> Option<Msg> {
    let (_, weapon) = shooter.weapon(&None).ok().filter(|(_, weapon)| !weapon.is_melee())?;
    let ranges = weapon.ranges().unwrap_or_else(|| weapon.ranges_by_skill());
    Some(Range::at(meters, ranges.limits(shooter.rating(Stat::Strength))).term())
}
