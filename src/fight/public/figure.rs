//! A combatant as anyone at the table sees them.

use super::guises;
use crate::fight::scene::Footing;
use crate::fight::sheet::Sheet;
use crate::fight::view::{Readout, Track};
use crate::fight::{Combatant, Fight, Id, Link, Ruleset, Showing, Side, Status};
use crate::text::{Msg, Word, words};

words!(Health { Unhurt = "unhurt", Hurt = "hurt", BadlyHurt = "badly hurt", Out = "out" });

/// Its links are only to those who are in sight.
pub struct Figure {
    pub id: Id,
    pub side: Side,
    pub health: Health,
    /// None for a foe.
    pub status: Option<Status>,
    /// "wrecked" or "broken", for a thing that is.
    ruin: Option<Msg>,
    /// None for a foe, unless the GM shows their boxes.
    pub tracks: Option<Vec<Track>>,
    pub effects: Vec<String>,
    pub footing: Footing,
    pub aboard: Option<Id>,
    pub driver: Option<Id>,
    /// A friend feels a hold, even if they cannot see whose it is.
    pub is_held: bool,
    pub holder: Option<Id>,
    pub pursuit: Option<Pursuit>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Pursuit {
    pub quarry: Id,
    pub gap: &'static str,
    pub meters: i32,
}

impl Figure {
    pub(super) fn of<R: Ruleset>(
        fight: &Fight<R>,
        combatant: &Combatant<R>,
        is_known: &dyn Fn(&Combatant<R>) -> bool,
    ) -> Self {
        let Readout { tracks, plane, .. } = R::readout(fight, combatant);
        let status = combatant.status();
        let is_foe = combatant.side == Side::Foes;
        let mut effects = Vec::from_iter(plane.filter(|_| !is_foe).map(String::from));
        for effect in &combatant.effects {
            let label = guises::guise(fight, effect).unwrap_or(effect.name.text());
            // Whether a foe who is out has fallen would tell how they were put out.
            let is_seen = !is_foe || status == Status::Up && effect.is_in_plain_sight();
            if is_seen && !effects.iter().any(|listed| listed == label) {
                effects.push(label.into());
            }
        }
        let linked = |link: Link| fight.linked(combatant, link).filter(|other| is_known(other)).map(|other| other.id);
        let holder = linked(Link::Holder);
        let is_held = holder.is_some() || !is_foe && combatant.is_held();
        effects.extend(is_held.then(|| Combatant::<R>::HELD.into()));
        let pursuit = |quarry: Id| {
            let chase = R::chase(fight)?;
            chase.stretch_of(combatant.id).map(|stretch| Pursuit { quarry, gap: stretch.gap, meters: stretch.meters })
        };
        // A foe who is jumped in from afar is not seen at the wheel.
        let is_at_the_wheel = |driver: &Id| !is_foe || fight[*driver].links.get(&Link::Aboard) == Some(&combatant.id);
        Self {
            id: combatant.id,
            side: combatant.side,
            health: Health::of(status, &tracks),
            status: (!is_foe).then_some(status),
            ruin: (combatant.sheet.sort().is_a_thing() && status == Status::Dead).then(|| combatant.standing()),
            tracks: (!is_foe || combatant.presence.shown == Showing::Boxes).then_some(tracks),
            effects,
            footing: combatant.footing_as_seen(),
            aboard: linked(Link::Aboard),
            driver: linked(Link::Driver).filter(is_at_the_wheel),
            is_held,
            holder,
            pursuit: linked(Link::Quarry).and_then(pursuit),
        }
    }

    /// "wrecked", a friend's status, or a foe's health.
    pub fn state(&self) -> Msg {
        self.ruin.clone().unwrap_or_else(|| self.status.map_or(self.health.title(), Word::term))
    }
}

impl Health {
    /// As a state, which is not the "hurt" that commands take.
    pub fn title(self) -> Msg {
        if self == Self::Hurt { crate::text::msg!("health-hurt") } else { self.term() }
    }

    fn of(status: Status, tracks: &[Track]) -> Self {
        let mut marked = tracks.iter().filter(|track| track.filled > 0).peekable();
        if status != Status::Up {
            Self::Out
        } else if marked.peek().is_none() {
            Self::Unhurt
        } else if marked.any(|track| 2 * track.filled >= track.size) {
            Self::BadlyHurt
        } else {
            Self::Hurt
        }
    }
}
