//! What the players may know. It is built up from what is allowed, never cut down from the GM's view.

mod billing;
mod cast;
mod figure;
mod guises;
mod known;
mod log;
mod repertoire;

pub use cast::Cast;
use cast::Sight;
pub use figure::{Figure, Health};
pub use guises::Guises;
pub use log::Told;
use repertoire::Rehearsal;
pub use repertoire::{Action, Plan, Repertoire, Selection, Trip, Wish};

use std::sync::Arc;

use super::sheet::Sheet;
use super::sources::SheetsAlone;
use super::view::{self, Circle, SheetLine};
use super::{Chase, Combatant, Fight, History, Id, Link, Roller, Ruleset, Side, Table, Venue};
use crate::dice::Pool;

#[derive(Default)]
pub struct Public {
    /// The episode, while the party is at a campaign's home.
    pub at_home: Option<i32>,
    pub turn: i32,
    pub pass: i32,
    pub running: bool,
    pub active: Option<Id>,
    pub next: Option<Id>,
    /// In the order of play.
    pub figures: Vec<Figure>,
    /// Those that are not hidden, with no details.
    pub places: Vec<Circle>,
    /// None unless its quarry and a pursuer are in sight.
    pub chase: Option<Chase>,
    pub seats: Vec<Seat>,
    pub log: Vec<Told>,
    pub cast: Cast,
    /// None until there is a fight.
    pub repertoire: Option<Box<dyn Repertoire>>,
    /// What those with a second sight know, where that may be more.
    beyond: Option<Box<Public>>,
}

/// What one player alone knows.
pub struct Seat {
    pub id: Id,
    /// What a phone holds them by, from fight to fight.
    pub lasting_id: String,
    /// As the GM knows them.
    pub name: String,
    /// Whose dice they roll besides their own.
    pub drives: Vec<Id>,
    /// Whom they propose for: their character, then its drones, vehicles and spirits.
    pub crew: Vec<Id>,
    pub guises: Guises,
    has_second_sight: bool,
    pub modifier: Pool,
    pub sheet: Vec<SheetLine>,
}

impl Public {
    /// The log goes back until it has `lines` that everyone may read.
    pub fn of<R: Ruleset>(history: &History<R>, table: &Arc<Table<R>>, lines: usize) -> Self {
        let plain = Self::seen_with(Sight::Plain, history, table, lines);
        let has_seers = plain.seats.iter().any(|seat| seat.has_second_sight);
        Self { beyond: has_seers.then(|| Self::seen_with(Sight::Second, history, table, lines).into()), ..plain }
    }

    /// What one seat knows. With none, what the whole table does.
    pub fn known_to(&self, seat: Option<Id>) -> &Self {
        let is_a_seer = seat.and_then(|seat| self.seat(seat)).is_some_and(|seat| seat.has_second_sight);
        self.beyond.as_deref().filter(|_| is_a_seer).unwrap_or(self)
    }

    fn seen_with<R: Ruleset>(sight: Sight, history: &History<R>, table: &Arc<Table<R>>, lines: usize) -> Self {
        let fight = history.fight();
        let clock = &fight.clock;
        let mut cast = Cast::of(fight, sight);
        let log = log::of(history, &mut cast, lines);
        let is_known = |who: &Id| sight.shows(&fight[*who]);
        let active = clock.active.filter(is_known);
        // A foe's further passes are a secret until they act in one.
        let is_expected = |who: &Id| is_known(who) && (clock.pass == 1 || fight[*who].side != Side::Foes);
        // A drone or a spirit that waits offstage has no player of its own.
        let has_a_player = |one: &&Combatant<R>| one.dice == Roller::Table || !one.presence.offstage;
        let players = fight
            .combatants
            .iter()
            .filter(|one| one.side == Side::Players && !one.sheet.sort().is_a_thing())
            .filter(has_a_player);
        let acts_again = |who: &Id| {
            let one = &fight[*who];
            one.side != Side::Foes && clock.running && Fight::acts_in(one, clock.pass + 1)
        };
        let turns: Vec<Id> = fight.ungrouped_order().into_iter().filter(is_known).collect();
        let known = fight.as_known(&cast);
        // A stowaway must not move their vehicle up the order.
        let order = known.grouped_by_vehicle(turns.clone());
        let places = known.scene.places.iter().map(Circle::bare).collect();
        let rehearsal = Rehearsal { fight: known, in_sight: order.clone(), sources: SheetsAlone::new(table.clone()) };
        Self {
            at_home: (fight.venue == Venue::Home).then(|| fight.episode.number()),
            turn: clock.turn,
            pass: if active.is_some() { clock.pass } else { clock.pass.min(known_passes(fight, sight)) },
            running: clock.running,
            active,
            next: fight.waiting().into_iter().find(is_expected).or_else(|| turns.into_iter().find(acts_again)),
            figures: order.iter().map(|who| Figure::of(fight, &fight[*who], &|other| sight.shows(other))).collect(),
            places,
            chase: known_chase(fight, sight),
            seats: players.map(|player| Seat::of(fight, player)).collect(),
            log,
            cast,
            repertoire: Some(Box::new(rehearsal)),
            beyond: None,
        }
    }

    /// The seat that rolls for them.
    pub fn hands(&self, who: Id) -> Option<Id> {
        self.seats.iter().find(|seat| seat.drives.contains(&who)).or(self.seat(who)).map(|seat| seat.id)
    }

    pub fn figure(&self, who: Id) -> Option<&Figure> {
        self.figures.iter().find(|figure| figure.id == who)
    }

    pub fn seat(&self, who: Id) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.id == who)
    }
}

fn known_chase<R: Ruleset>(fight: &Fight<R>, sight: Sight) -> Option<Chase> {
    let mut chase = R::chase(fight).filter(|chase| sight.shows(&fight[chase.quarry]))?;
    chase.stretches.iter_mut().for_each(|stretch| stretch.pursuers.retain(|who| sight.shows(&fight[*who])));
    chase.stretches.iter().any(|stretch| !stretch.pursuers.is_empty()).then_some(chase)
}

fn known_passes<R: Ruleset>(fight: &Fight<R>, sight: Sight) -> i32 {
    let known = fight.combatants.iter().filter(|one| one.is_up() && sight.shows(one));
    known.map(R::passes).fold(1, i32::max)
}

impl Seat {
    fn of<R: Ruleset>(fight: &Fight<R>, player: &Combatant<R>) -> Self {
        let servants = fight.combatants.iter().filter(|other| {
            let is_theirs = |link: Link| other.links.get(&link) == Some(&player.id);
            [Link::Master, Link::Rigger, Link::Driver].into_iter().any(is_theirs)
                && other.side != Side::Foes
                && !other.presence.offstage
        });
        let crew: Vec<Id> = [player].into_iter().chain(servants).map(|one| one.id).collect();
        let guises = Guises::of(crew.iter().map(|who| (fight, &fight[*who])));
        let modifier = player.modified(Pool::default()).relabelled(|label| guises.of_label(label));
        let veiled =
            |line: SheetLine| if let SheetLine::Text(text) = line { SheetLine::Text(guises.veil(&text)) } else { line };
        let sheet = view::own_sheet(fight, player).into_iter().map(veiled).collect();
        let drives = fight.ids_of(|other| other.id != player.id && fight.hands(other.id) == player.id);
        Self {
            id: player.id,
            lasting_id: player.lasting_id().into(),
            name: player.name.clone(),
            drives,
            crew,
            guises,
            has_second_sight: player.sheet.has_second_sight(),
            modifier,
            sheet,
        }
    }
}
