//! What one reader is sent. These keys are a promise: add to them, never change them.
//! Everything under `words` is wording for the page, in the reader's language.

use std::collections::BTreeMap;

use serde::Serialize;

use super::cards::{Asked, Received};
use super::chase::Chase;
use super::proposals::Agenda;
use super::questions::Asks;
use crate::command::Point;
use crate::fight::Id;
use crate::fight::public::{Figure, Health, Public, Seat};
use crate::fight::view::{self, Gauge, Shape, SheetLine};
use crate::game::Proposal;
use crate::text::{Arg, Lang, Msg, Word, msg, plain};

/// How far back the log goes, in lines that everyone may read.
pub const LOG_LINES: usize = 50;

#[derive(Serialize)]
pub struct State {
    turn: i32,
    pass: i32,
    active: Option<String>,
    next: Option<String>,
    you: Option<String>,
    /// All the characters that the phone holds, `you` first.
    yours: Vec<String>,
    pub combatants: Vec<Combatant>,
    places: Vec<Place>,
    chase: Option<Chase>,
    questions: Vec<Asked>,
    answers: Vec<Received>,
    #[serde(flatten)]
    agenda: Agenda,
    pub log: Vec<String>,
    pub words: Page,
}

#[derive(Serialize)]
pub struct Page {
    pub stage: String,
    /// The lines of the log that begin a turn.
    pub turns: Vec<usize>,
    /// None while they are up.
    status: Option<String>,
    modifier: Option<String>,
    sheet: Vec<Line>,
}

#[derive(Serialize)]
pub struct Combatant {
    pub name: String,
    side: &'static str,
    health: &'static str,
    effects: Vec<String>,
    at: Option<Point>,
    /// Where a friend has left it.
    body: Option<Point>,
    aboard: Option<String>,
    driver: Option<String>,
    held_by: Option<String>,
    /// A pursuer's.
    gap: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    status: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tracks: Option<BTreeMap<&'static str, Boxes>>,
    pub words: Worded,
}

#[derive(Serialize)]
struct Place {
    name: String,
    at: Point,
    radius: i32,
}

#[derive(Serialize)]
struct Boxes {
    filled: i32,
    size: i32,
}

#[derive(Serialize)]
pub struct Worded {
    pub side: String,
    pub health: String,
    pub effects: Vec<String>,
    /// "drives Van", "held by Guard".
    pub links: Vec<String>,
    pub tracks: Vec<Track>,
}

#[derive(Serialize)]
pub struct Track {
    pub label: String,
    pub filled: i32,
    pub size: i32,
    stun: bool,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Line {
    Heading {
        text: String,
    },
    Text {
        text: String,
    },
    /// `stock` counts what is left, where the others count damage.
    Gauge {
        track: Track,
        stock: bool,
        caption: String,
    },
    Monitors {
        monitors: Vec<Monitor>,
    },
}

#[derive(Serialize)]
struct Monitor {
    track: Track,
    row: i32,
    marks: Vec<String>,
}

pub(super) struct Reader<'a> {
    pub public: &'a Public,
    seat: Option<Id>,
    lang: Lang,
}

impl State {
    /// With no seat, what the whole table sees.
    pub fn of(public: &Public, seat: Option<Id>, lang: Lang) -> Self {
        Self::asking(public, &Asks::default(), &[], seat.as_slice(), lang)
    }

    /// For a phone that holds these seats, and shows the first one's sheet and log.
    pub(super) fn asking(public: &Public, asks: &Asks, proposals: &[Proposal], seats: &[Id], lang: Lang) -> Self {
        let agenda = Agenda::of(public, proposals, seats, lang);
        let seat = seats.first().copied();
        let public = public.known_to(seat);
        let reader = Reader { public, seat, lang };
        let own = seat.and_then(|seat| public.seat(seat));
        let name = |who: Id| public.cast.name(who).to_owned();
        let place = |&view::Circle { ref name, at, radius, .. }| Place { name: name.clone(), at, radius };
        let log = || public.log.iter().filter(|line| line.is_for(seat));
        let questions = asks.open.iter().filter(|question| seats.contains(&question.seat));
        let answers = asks.answered.iter().filter(|answered| seats.contains(&answered.seat));
        let status = seat.and_then(|seat| public.figure(seat)).and_then(|figure| figure.status);
        Self {
            turn: public.turn,
            pass: public.pass,
            active: public.active.map(name),
            next: public.next.map(name),
            you: seat.map(name),
            yours: seats.iter().copied().map(name).collect(),
            combatants: public.figures.iter().map(|figure| reader.combatant(figure)).collect(),
            places: public.places.iter().map(place).collect(),
            chase: public.chase.as_ref().map(|chase| Chase::of(chase, &reader)),
            questions: questions.map(|question| Asked::of(question, seats, &reader)).collect(),
            answers: answers.map(|answered| Received::of(&answered.receipt, seats, &reader)).collect(),
            agenda,
            log: log().map(|line| lang.say(&line.text)).collect(),
            words: Page {
                stage: lang.say(&stage(public)),
                turns: log().enumerate().filter(|(_, line)| line.begins_turn).map(|(place, _)| place).collect(),
                status: status.filter(|status| *status != Default::default()).map(|status| reader.say(&status.term())),
                modifier: own.map(|own| reader.say(&modifier(own))),
                sheet: own.iter().flat_map(|own| &own.sheet).map(|line| reader.line(line)).collect(),
            },
        }
    }
}

impl Combatant {
    /// "hurt, Physical 2/10, prone".
    pub fn standing(&self) -> String {
        let Worded { health, tracks, effects, links, .. } = &self.words;
        let marked = tracks.iter().filter(|track| track.filled > 0);
        let tracks = marked.map(|track| format!("{} {}/{}", track.label, track.filled, track.size));
        Vec::from_iter([health.clone()].into_iter().chain(tracks).chain(effects.clone()).chain(links.clone()))
            .join(", ")
    }
}

/// Never how many passes are to come.
fn stage(public: &Public) -> Msg {
    match *public {
        Public { at_home: Some(episode), .. } => msg!("phone-at-home", episode = episode),
        Public { turn: 0, .. } => msg!("stage-ready"),
        Public { running: false, turn, .. } => msg!("stage-over", turn = turn),
        Public { pass: 1, turn, .. } => msg!("turn-begins", turn = turn),
        Public { turn, pass, .. } => msg!("phone-stage", turn = turn, pass = pass),
    }
}

fn modifier(own: &Seat) -> Msg {
    let total = msg!("modifier", value = Arg::signed(own.modifier.total()));
    if own.modifier.has_labels() { msg!("aside", main = total, aside = own.modifier.itemize()) } else { total }
}

impl Reader<'_> {
    pub fn say(&self, message: &Msg) -> String {
        let cast = &self.public.cast;
        plain::capitalized(&self.lang.say(&cast.mask(message, &|who| cast.knows(who) || self.seat == Some(who))))
    }

    fn combatant(&self, figure: &Figure) -> Combatant {
        let boxes = |track: &view::Track| (track.name, Boxes { filled: track.filled, size: track.size });
        let is_shown = |(place, track): &(usize, &view::Track)| *place < 2 || track.filled > 0;
        let tracks = figure.tracks.iter().flatten().enumerate().filter(is_shown);
        let standing = if figure.health == Health::Out { figure.state() } else { figure.health.title() };
        let name = |who: Id| self.public.cast.name(who).to_owned();
        // "held by Guard" says it all.
        let effects = &figure.effects[..figure.effects.len() - usize::from(figure.holder.is_some())];
        Combatant {
            name: name(figure.id),
            side: figure.side.word(),
            health: figure.health.word(),
            effects: figure.effects.clone(),
            at: figure.footing.at,
            body: figure.footing.body,
            aboard: figure.aboard.map(name),
            driver: figure.driver.map(name),
            held_by: figure.holder.map(name),
            gap: figure.pursuit.map(|pursuit| pursuit.gap),
            status: figure.status.map(Word::word),
            tracks: figure.tracks.as_ref().map(|tracks| tracks.iter().map(boxes).collect()),
            words: Worded {
                side: self.lang.say(&figure.side.term()),
                health: self.lang.say(&standing),
                effects: effects.iter().map(|label| self.lang.say(&Msg::label(label))).collect(),
                links: self.links(figure).map(|link| self.lang.say(&link)).collect(),
                tracks: tracks.map(|(_, track)| self.track(track)).collect(),
            },
        }
    }

    fn links(&self, figure: &Figure) -> impl Iterator<Item = Msg> {
        let name = |who: Id| self.public.cast.name(who);
        let figures = || self.public.figures.iter();
        let driven = figures().find(|vehicle| vehicle.driver == Some(figure.id));
        let held = figures().find(|other| other.holder == Some(figure.id));
        let ride = driven.map(|vehicle| msg!("phone-drives", vehicle = name(vehicle.id)));
        let ride = ride.or(figure.aboard.map(|vehicle| msg!("phone-aboard", vehicle = name(vehicle))));
        let chase = figure
            .pursuit
            .map(|pursuit| msg!("phone-chases", quarry = name(pursuit.quarry), gap = Msg::term(pursuit.gap)));
        let holder = figure.holder.map(|holder| msg!("remark-held-by", who = name(holder)));
        [ride, chase, holder, held.map(|held| msg!("remark-holds", who = name(held.id)))].into_iter().flatten()
    }

    fn track(&self, track: &view::Track) -> Track {
        // A track counts harm, so under a name such as Vitality an empty one would read as death.
        let label = msg!("phone-track", track = track.name, title = Msg::term(track.name));
        Track { label: self.say(&label), filled: track.filled, size: track.size, stun: track.is_stun }
    }

    fn line(&self, line: &SheetLine) -> Line {
        let monitor = |monitor: &view::Monitor| Monitor {
            track: self.track(&monitor.track),
            row: monitor.row_length,
            marks: monitor.row_marks.iter().map(|mark| self.lang.say(mark)).collect(),
        };
        match line {
            SheetLine::Heading(text) => Line::Heading { text: self.say(text) },
            SheetLine::Text(text) => Line::Text { text: self.say(text) },
            SheetLine::Ratings(ratings) | SheetLine::Skills(ratings) => {
                Line::Text { text: self.say(&Msg::text(Arg::list(ratings.iter().map(view::Rating::describe)))) }
            }
            SheetLine::Weapon(weapon) => Line::Text { text: self.say(&weapon.describe()) },
            SheetLine::Gauge(label, Gauge { shape, filled, size, is_stun, caption }) => Line::Gauge {
                track: Track { label: self.say(label), filled: *filled, size: *size, stun: *is_stun },
                stock: matches!(shape, Shape::Tokens | Shape::Armor),
                caption: caption.as_ref().map(|caption| self.say(caption)).unwrap_or_default(),
            },
            SheetLine::Monitors(monitors) => Line::Monitors { monitors: monitors.iter().map(monitor).collect() },
        }
    }
}
