//! Movement, and the ground that suppressive fire holds.

use super::attack::{self, Range, Spray};
use super::wounds::Level;
use super::{ARMOR, Combatant, Framewerk, Play};
use crate::dice::RollName;
use crate::fight::scene::{Pace, Terrain};
use crate::fight::sheet::NoOptions;
use crate::fight::{Done, Id};
use crate::text::{Msg, Word};

const CRAWL: i32 = 2;

impl Terrain<Self> for Framewerk {
    const MOVE_ROLLS: &[RollName] = &[RollName::DEFENSE, RollName::DAMAGE, ARMOR];

    type Features = NoOptions;
    type Danger = Option<Spray>;
    type Moving = ();

    fn pace(combatant: &Combatant) -> Option<Pace> {
        let whole = combatant.sheet.r#move;
        Some(Pace::steady(match Level::of(combatant) {
            Level::Unhurt | Level::Flesh | Level::Light => whole,
            Level::Moderate => whole / 2,
            Level::Serious | Level::DeathsDoor | Level::Dead => whole.min(CRAWL),
        }))
    }

    fn band(attacker: &Combatant, meters: i32) -> Option<Msg> {
        Range::of(attacker.weapon(&None).ok()?.1, meters).map(Word::term)
    }

    fn touches(play: &mut Play, who: Id, place: &str) -> Done {
        attack::spray(play, who, place)
    }
}
