//! Blasts and the like, which find their own targets.

use super::Path;
use crate::command::{Point, Spot};
use crate::fight::{Choice, Combatant, Fight, Id, Offers, Ruleset, Side, Status};
use crate::text::{Arg, Msg, msg, refuse};

/// What a form shows on the map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Area { center: Point, radius: i32 },
    Caught(Id),
    Path(Path),
}

impl<R: Ruleset> Fight<R> {
    /// Everyone so near who is not dead, in tag order.
    pub fn within(&self, radius: i32, center: Point) -> Vec<Id> {
        let is_in = |one: &Combatant<R>| one.on_the_floor().is_some_and(|body| body.distance(center) <= radius);
        self.ids_of(|one| is_in(one) && one.status() != Status::Dead)
    }

    /// None if the targets are listed instead. A form picks one target first, and then centers the area on them.
    pub fn center(&self, at: &Spot, targets: &[Id]) -> Result<Option<Point>, Msg> {
        match (at, targets) {
            (Spot::Nowhere, _) => Ok(None),
            (_, []) => self.point_of(at).map(Some),
            (Spot::Who(who), [target]) if who == target => self.point_of(at).map(Some),
            _ => refuse!("spot-or-targets"),
        }
    }
}

impl Offers {
    pub fn places<R: Ruleset>(&mut self, key: &'static str, fight: &Fight<R>) {
        self.suggest(key, fight.scene.places.iter().map(|place| Choice::text(&place.name)));
    }

    /// The field for an area's center. A lone target who has a position is that center, unless the GM says no.
    pub fn center<R: Ruleset>(&mut self, key: &'static str, fight: &Fight<R>, targets: &[Id]) {
        match *targets {
            [] if fight.has_a_floor() => self.places(key, fight),
            [target] if fight[target].body().is_some() => {
                let around = Choice::new(target, msg!("area-around", who = fight.name(target)));
                self.limit(key, [around, Choice::new(Spot::NOWHERE, msg!("area-only-target"))]);
                self.edit(key, |offer| offer.required = true);
            }
            _ => self.hide(&[key]),
        }
        self.label(key, Msg::term("area"));
    }

    /// Shows who would be caught, the friends of `side` first.
    pub fn area<R: Ruleset>(&mut self, fight: &Fight<R>, side: Side, center: Point, radius: i32, caught: &[Id]) {
        let (foes, friends): (Vec<Id>, Vec<Id>) = caught.iter().partition(|who| side.opposes(fight[**who].side));
        let friends = friends.iter().map(|who| msg!("area-friend", who = fight.name(*who)));
        let all = friends.chain(foes.iter().map(|who| Msg::text(fight.name(*who))));
        self.notes.push(msg!("area-catches", meters = radius, count = caught.len(), who = Arg::list(all)));
        self.marks.push(Mark::Area { center, radius });
        self.marks.extend(caught.iter().copied().map(Mark::Caught));
    }
}
