//! Positions, and moving between them.

use std::borrow::Cow;

use super::{Path, Substance};
use crate::command::{Command, FARTHEST, Point, Spot, Value, WHO, Watched, args};
use crate::fight::figures::saved;
use crate::fight::sheet::Sheet;
use crate::fight::{Combatant, Done, Fight, Id, Play, Ruleset, say};
use crate::text::{Msg, msg, refuse};

/// The meters within which a blow can be struck.
pub const ARMS_LENGTH: i32 = 2;
/// Between those who line up in the open.
const SPACING: i32 = 3;

saved! {
    #[derive(Copy)]
    pub struct Footing {
        at: Option<Point>,
        /// Where their body lies, while they are elsewhere.
        body: Option<Point>,
        /// The meters of this turn.
        moved: i32,
    }
}

/// The meters of a whole turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pace {
    pub walk: i32,
    pub run: i32,
}

impl Pace {
    pub fn steady(meters: i32) -> Self {
        Self { walk: meters, run: meters }
    }
}

args! {
    pub struct Go {
        who: Id => placed,
        to: Option<Spot>,
        from: Option<Spot>,
        meters: Option<i32> => within(1, FARTHEST),
        walk: Watched<bool>,
    }
}

impl<R: Ruleset> Combatant<R> {
    /// Where a blow finds them. Nowhere while they are offstage.
    pub fn body(&self) -> Option<Point> {
        self.footing.body.or(self.footing.at).filter(|_| !self.presence.offstage)
    }

    /// As [`Self::body`], for those whom a place or an area can hold.
    pub fn on_the_floor(&self) -> Option<Point> {
        self.body().filter(|_| R::substance(self) == Substance::Solid)
    }

    /// Before someone who is out of their body goes anywhere.
    pub fn leave_body_behind(&mut self) {
        if self.sheet.is_ethereal() {
            self.footing.body =
                self.footing.body.or(self.footing.at).filter(|_| R::substance(self) == Substance::Solid);
        }
    }

    /// None unless both have a position.
    pub fn distance_to(&self, other: &Self) -> Option<i32> {
        Some(self.body()?.distance(other.body()?))
    }
}

impl<R: Ruleset> Fight<R> {
    pub fn has_a_floor(&self) -> bool {
        !self.scene.places.is_empty() || self.combatants.iter().any(|one| one.footing.at.is_some())
    }

    pub fn point_of(&self, spot: &Spot) -> Result<Point, Msg> {
        match spot {
            Spot::Point(point) => Ok(*point),
            Spot::Who(who) => self[*who].footing.body.map_or_else(|| self.position_of(*who), Ok),
            Spot::Place(name) => {
                self.scene.place(name).map(|place| place.at).ok_or_else(|| msg!("unknown-spot", name = name))
            }
            Spot::Nowhere => Err(msg!("needs-a-spot")),
        }
    }

    /// A spot that is one of several who act stays where it was, though that one moves first.
    pub(in crate::fight) fn with_spots_fixed<'a>(&self, command: &'a Command) -> Cow<'a, Command> {
        let mut fixed = Cow::Borrowed(command);
        for (key, value) in command.values.iter().filter(|_| command.has_several_actors()) {
            if let Value::Spot(spot @ Spot::Who(who)) = value
                && command.named(WHO).contains(who)
                && let Ok(point) = self.point_of(spot)
            {
                fixed.to_mut().set(key.clone(), Value::Spot(Spot::Point(point)));
            }
        }
        fixed
    }

    pub fn position_of(&self, who: Id) -> Result<Point, Msg> {
        self[who].footing.at.ok_or_else(|| msg!("no-position", who = self.name(who), tag = who.to_string()))
    }

    /// Where the nth of several stands, who line up from a spot. In a place, the line begins again at its edge.
    pub fn lined_up(&self, spot: &Spot, nth: usize) -> Result<Point, Msg> {
        let Point(x, y) = self.point_of(spot)?;
        let place = if let Spot::Place(name) = spot { self.scene.place(name) } else { None };
        on_the_map(Point(x, y + place.map_or(SPACING * nth as i32, |place| nth as i32 % (place.radius + 1))))
    }

    /// At no cost, and with no danger on the way.
    pub fn put_at(&mut self, who: Id, spot: &Spot, nth: usize) -> Result<(), Msg> {
        self.check_on_foot(who)?;
        let at = (*spot != Spot::Nowhere).then(|| self.lined_up(spot, nth)).transpose()?;
        let footing = &mut self[who].footing;
        *footing = Footing { at, body: footing.body.filter(|_| at.is_some()), ..*footing };
        if self[who].sheet.sort().carries() {
            self.carry_passengers();
        }
        Ok(())
    }

    pub fn line_up(&mut self, ids: &[Id], spot: &Spot) -> Result<(), Msg> {
        ids.iter().enumerate().try_for_each(|(nth, who)| self.put_at(*who, spot, nth))
    }

    /// What is left of this turn's. None where there is no limit.
    pub fn pace_left(&self, who: Id) -> Option<Pace> {
        let Pace { walk, run } = R::pace(&self[who]).filter(|_| self.clock.running)?;
        let left = |meters: i32| (meters - self[who].footing.moved).max(0);
        Some(Pace { walk: left(walk), run: left(run) })
    }

    /// The move of the nth of those who go together.
    pub fn route(&self, go: &Go, nth: usize) -> Result<Path, Msg> {
        self.check_free_to_move(go.who)?;
        let from = self.position_of(go.who)?;
        let left = self.pace_left(go.who).map(|left| if *go.walk { left.walk } else { left.run });
        if left == Some(0) {
            refuse!("no-movement-left", who = self.name(go.who), tag = go.who.to_string(), walking = *go.walk);
        }
        let most = go.meters.into_iter().chain(left).min();
        let toward = |goal: Point, short: i32| {
            let whole = (from.distance(goal) - short).max(0);
            let meters = most.map_or(whole, |most| most.min(whole));
            Path { from, to: if (meters, short) == (whole, 0) { goal } else { from.toward(goal, meters) }, meters }
        };
        match (&go.to, &go.from, most) {
            // Someone who has left their body meets others where they are, and not where they lie.
            (Some(Spot::Who(other)), None, _) if self[go.who].sheet.is_ethereal() => {
                Ok(toward(self.position_of(*other)?, 1))
            }
            (Some(spot @ Spot::Who(_)), None, _) => Ok(toward(self.point_of(spot)?, 1)),
            (Some(spot), None, _) => Ok(toward(self.lined_up(spot, nth)?, 0)),
            (None, Some(spot), Some(meters)) => {
                Ok(Path { from, to: on_the_map(from.away_from(self.point_of(spot)?, meters))?, meters })
            }
            (None, Some(_), None) => Err(msg!("move-how-far")),
            _ => Err(msg!("move-to-or-from")),
        }
    }
}

fn on_the_map(point: Point) -> Result<Point, Msg> {
    if !point.is_on_the_map() {
        refuse!("bad-spot", text = point.to_string(), most = FARTHEST);
    }
    Ok(point)
}

impl<R: Ruleset> Play<'_, R> {
    /// A move, with all that it leads to.
    pub fn travel(&mut self, who: Id, path: Path, moving: &R::Moving) -> Done {
        let path = R::sets_out(self, who, path, moving)?;
        self.stride(who, path);
        if self[who].on_the_floor() != Some(path.to) {
            return Ok(());
        }
        let touched = self.scene.places.iter().filter(|place| place.is_touched_by(path));
        let touched: Vec<String> = touched.map(|place| place.name.clone()).collect();
        let travelers = self.with_those_aboard(&[who]);
        touched.iter().try_for_each(|place| self.each(&travelers, |play, who| R::touches(play, who, place)))
    }

    /// The move alone.
    pub fn stride(&mut self, who: Id, path: Path) {
        let counted = if self.clock.running { path.meters } else { 0 };
        let footing = &mut self[who].footing;
        (footing.at, footing.moved) = (Some(path.to), footing.moved + counted);
        say!(self, about[who], "moves", who = self.name(who), meters = path.meters, at = path.to.to_string());
        if self[who].sheet.sort().carries() {
            self.carry_passengers();
            self.break_holds_on(who);
        }
        R::has_moved(self, who, path);
    }
}
