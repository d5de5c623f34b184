//! What a game tells the engine about positions. One that only shows them leaves out every method.

use super::{Pace, Path};
use crate::command::Argument;
use crate::dice::RollName;
use crate::fight::ruleset::Saved;
use crate::fight::sheet::Fields;
use crate::fight::{Chase, Combatant, Done, Fight, Id, Offers, Play, Ruleset};
use crate::text::Msg;

#[derive(Clone, Copy, PartialEq)]
pub enum Substance {
    Solid,
    /// They are somewhere, but no fire or blast reaches them.
    Ethereal,
    /// They have no place on a floor, as a program has none.
    None,
}

pub trait Terrain<R: Ruleset> {
    /// The rolls that a move may lead to.
    const MOVE_ROLLS: &'static [RollName] = &[];

    /// What the GM can say of a place in this game, such as its cover.
    type Features: Fields;
    /// What the rules keep on a place, such as the grenade that lies there.
    type Danger: Saved;
    /// The game's own options of `move`.
    type Moving: Argument;

    fn substance(_combatant: &Combatant<R>) -> Substance {
        Substance::Solid
    }

    /// None for no limit.
    fn pace(_combatant: &Combatant<R>) -> Option<Pace> {
        None
    }

    /// The range band in which the weapon in their hand would reach so far.
    fn band(_attacker: &Combatant<R>, _meters: i32) -> Option<Msg> {
        None
    }

    /// The chase under way, whose gaps stand in for positions.
    fn chase(_fight: &Fight<R>) -> Option<Chase> {
        None
    }

    /// Plays what comes before a move, and returns the part of it that is made.
    fn sets_out(_play: &mut Play<R>, _who: Id, path: Path, _moving: &Self::Moving) -> Done<Path> {
        Ok(path)
    }

    /// What a move makes of the mover. It rolls nothing, so the odds can take it in.
    fn has_moved(_play: &mut Play<R>, _who: Id, _path: Path) {}

    /// What befalls someone whose move has touched the place of this name.
    fn touches(_play: &mut Play<R>, _who: Id, _place: &str) -> Done {
        Ok(())
    }

    fn fit_move(_fight: &Fight<R>, _who: Id, _path: Option<Path>, _offers: &mut Offers) {}

    /// Copies in the rows that a place's features only name, or with `abridge` leaves them out again.
    fn complete(_features: &mut Self::Features, _tables: &R::Tables) -> Result<(), Msg> {
        Ok(())
    }

    fn abridge(_features: &mut Self::Features, _tables: &R::Tables) {}

    /// The features that anyone can see.
    fn at_a_glance(features: &Self::Features) -> Self::Features {
        features.clone()
    }

    /// A place is new, or has been changed.
    fn place_appears(_play: &mut Play<R>, _place: &str) -> Done {
        Ok(())
    }

    /// As a pass, a turn or the fight ends.
    fn pass_ends(_play: &mut Play<R>) -> Done {
        Ok(())
    }
}
