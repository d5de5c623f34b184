//! Who keeps a side in the fight, and so when it is over.

use crate::fight::scene::{Cue, Substance, Trigger};
use crate::fight::sheet::Sheet;
use crate::fight::{Combatant, Fight, Play, Ruleset, Side};

pub const TURN_LIMIT: i32 = 50;

/// The allies are in the players' camp.
#[derive(Clone, Copy, PartialEq)]
pub enum Camp {
    Players,
    Foes,
}

impl Camp {
    const BOTH: [Self; 2] = [Self::Players, Self::Foes];

    pub fn of(side: Side) -> Self {
        if side == Side::Foes { Self::Foes } else { Self::Players }
    }
}

pub struct Stakes {
    /// The camps that have nothing but programs, barriers and vehicles.
    of_props: Vec<Camp>,
    /// The cues of later turns that bring someone in, each with their camp.
    relief: Vec<(Cue, Camp)>,
}

fn is_a_prop<R: Ruleset>(one: &Combatant<R>) -> bool {
    one.sheet.sort().is_a_thing() || R::substance(one) == Substance::None
}

impl Stakes {
    /// `trial` is the fight as it begins, on which its cues are tried.
    pub fn of<R: Ruleset>(mut trial: Play<R>) -> Self {
        let last = trial.clock.turn + TURN_LIMIT;
        let turn_of =
            |cue: &Cue| if let Trigger::Turn(turn) = cue.when { (turn <= last).then_some(turn) } else { None };
        let mut cues = Vec::from_iter(trial.scene.cues.iter().filter(|cue| turn_of(cue).is_some()).cloned());
        cues.sort_by_key(turn_of);
        let mut arrivals = Vec::new();
        for cue in cues {
            let before = trial.ids_of(Combatant::is_up);
            trial.try_cue(&cue).and_then(|()| trial.fire_reactions()).ok();
            arrivals.push((
                cue,
                Vec::from_iter(trial.combatants.iter().filter(|one| one.is_up() && !before.contains(&one.id)).cloned()),
            ));
        }
        // Those who have fallen were there at the start too.
        let has_people = |camp: &Camp| {
            trial.combatants.iter().any(|one| Camp::of(one.side) == *camp && !one.presence.offstage && !is_a_prop(one))
        };
        let mut stakes =
            Self { of_props: Camp::BOTH.into_iter().filter(|camp| !has_people(camp)).collect(), relief: Vec::new() };
        for (cue, arrived) in arrivals {
            let camps = Vec::from_iter(
                Camp::BOTH.into_iter().filter(|camp| arrived.iter().any(|one| stakes.holds_up(one, *camp))),
            );
            stakes.relief.extend(camps.into_iter().map(|camp| (cue.clone(), camp)));
        }
        stakes
    }

    fn holds_up<R: Ruleset>(&self, one: &Combatant<R>, camp: Camp) -> bool {
        Camp::of(one.side) == camp && one.is_up() && (!is_a_prop(one) || self.of_props.contains(&camp))
    }

    /// A program can do harm, so it is worth attacking. A door or a car is not, unless that is all there is.
    pub fn is_fair_game<R: Ruleset>(&self, one: &Combatant<R>) -> bool {
        one.is_up() && (!one.sheet.sort().is_a_thing() || self.of_props.contains(&Camp::of(one.side)))
    }

    pub fn is_standing<R: Ruleset>(&self, fight: &Fight<R>, camp: Camp) -> bool {
        fight.combatants.iter().any(|one| self.holds_up(one, camp))
    }

    /// Both camps have someone up, or someone yet to come.
    pub fn is_open<R: Ruleset>(&self, fight: &Fight<R>) -> bool {
        let is_awaited =
            |camp: Camp| self.relief.iter().any(|(cue, theirs)| *theirs == camp && fight.scene.cues.contains(cue));
        Camp::BOTH.into_iter().all(|camp| self.is_standing(fight, camp) || is_awaited(camp))
    }

    pub fn winner<R: Ruleset>(&self, fight: &Fight<R>) -> Option<Camp> {
        match Camp::BOTH.map(|camp| self.is_standing(fight, camp)) {
            [true, false] => Some(Camp::Players),
            [false, true] => Some(Camp::Foes),
            _ => None,
        }
    }

    /// The foes who keep it going.
    pub fn holdouts<'a, R: Ruleset>(&self, fight: &'a Fight<R>) -> impl Iterator<Item = &'a Combatant<R>> {
        fight.combatants.iter().filter(|one| self.holds_up(one, Camp::Foes))
    }
}
