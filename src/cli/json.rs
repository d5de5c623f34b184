//! What programs read. These keys are a promise: add to them, never change them.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use crate::command::Point;
use crate::dice::Roll;
use crate::fight::scene::Trigger;
use crate::fight::view::{Card, Circle, Coming, View};
use crate::fight::{Link, Odds, Prospects};
use crate::forecast::{self, Forecast};
use crate::game::{Campaign, Game, SceneRow};
use crate::text::{Lang, Word, plain};

/// One line. Characters that a terminal would obey are escaped even where JSON allows them.
pub fn print(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    let mut text = serde_json::to_string(value)?;
    if text.bytes().any(|byte| byte >= 0x7f) {
        let escaped =
            |letter: char| if plain::is_control(letter) { format!("\\u{:04x}", letter as u32) } else { letter.into() };
        text = text.chars().map(escaped).collect();
    }
    writeln!(out, "{text}")
}

/// A map that keeps its order.
struct Pairs<'a, T>(Vec<(&'a str, T)>);

impl<T: Serialize> Serialize for Pairs<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

#[derive(Serialize)]
pub struct State<'a> {
    ruleset: String,
    episode: i32,
    turn: i32,
    pass: i32,
    active: Option<&'a str>,
    waiting: Vec<&'a str>,
    combatants: Vec<Combatant<'a>>,
    notes: &'a str,
    places: Vec<Place<'a>>,
    cues: Vec<Cue<'a>>,
    rolls: Vec<Rolled<'a>>,
    log: Vec<String>,
}

impl<'a> State<'a> {
    pub fn of(lang: Lang, game: &'a dyn Game, view: &'a View) -> Self {
        Self {
            ruleset: game.head().ruleset.to_lowercase(),
            episode: view.episode.number(),
            turn: view.clock.turn,
            pass: view.clock.pass,
            active: view.clock.active.map(|active| view.name(active)),
            waiting: view.waiting.iter().map(|who| view.name(*who)).collect(),
            combatants: view.cards.iter().map(|card| Combatant::of(card, view)).collect(),
            notes: &view.notes,
            places: view
                .places
                .iter()
                .map(|&Circle { ref name, at, radius, hidden, .. }| Place { name, at, radius, hidden })
                .collect(),
            cues: view.cues.iter().map(|cue| Cue::of(cue, view)).collect(),
            rolls: game.log().last().into_iter().flat_map(|last| last.rolls()).map(Rolled::from).collect(),
            log: game.log().iter().flat_map(|entry| &entry.events).map(|event| lang.say(&event.text())).collect(),
        }
    }
}

#[derive(Serialize)]
pub struct Listing<'a> {
    name: &'a str,
    ruleset: String,
    episode: i32,
    party: Vec<Combatant<'a>>,
    scenes: Vec<Scene<'a>>,
}

#[derive(Serialize)]
struct Scene<'a> {
    name: &'a str,
    state: &'static str,
    archived: bool,
}

impl<'a> Listing<'a> {
    pub fn of(campaign: &'a Campaign, party: &'a View, scenes: &'a [SceneRow]) -> Self {
        let scene = |row: &'a SceneRow| Scene { name: &row.name, state: row.state.word(), archived: row.archived };
        Self {
            name: campaign.name(),
            ruleset: campaign.ruleset().to_lowercase(),
            episode: party.episode.number(),
            party: party.cards.iter().map(|card| Combatant::of(card, party)).collect(),
            scenes: scenes.iter().map(scene).collect(),
        }
    }
}

#[derive(Serialize)]
struct Place<'a> {
    name: &'a str,
    at: Point,
    radius: i32,
    hidden: bool,
}

#[derive(Serialize)]
struct Cue<'a> {
    turn: Option<i32>,
    down: Option<Vec<&'a str>>,
    hurt: Option<Vec<&'a str>>,
    then: &'a str,
}

impl<'a> Cue<'a> {
    fn of(Coming { when, then, .. }: &'a Coming, view: &'a View) -> Self {
        let names = when.people().iter().filter_map(|who| Some(view.card(*who)?.name.as_str())).collect();
        let bare = Self { turn: None, down: None, hurt: None, then };
        match when {
            Trigger::Turn(turn) => Self { turn: Some(*turn), ..bare },
            Trigger::Down(_) => Self { down: Some(names), ..bare },
            Trigger::Hurt(_) => Self { hurt: Some(names), ..bare },
        }
    }
}

#[derive(Serialize)]
struct Combatant<'a> {
    name: &'a str,
    tag: String,
    id: &'a str,
    side: &'static str,
    status: &'static str,
    dies_at: Option<i32>,
    initiative: Option<i32>,
    modifier: i32,
    tracks: Pairs<'a, Track>,
    counters: Pairs<'a, i32>,
    effects: &'a [String],
    stats: Pairs<'a, i32>,
    in_hand: Option<&'a str>,
    #[serde(flatten)]
    links: Pairs<'a, Option<&'a str>>,
    gap: Option<&'static str>,
    plane: &'static str,
    hidden: bool,
    offstage: bool,
    at: Option<Point>,
    moved: i32,
}

#[derive(Serialize)]
struct Track {
    filled: i32,
    size: i32,
}

impl<'a> Combatant<'a> {
    fn of(card: &'a Card, view: &'a View) -> Self {
        let linked = |link: &Link| (link.word(), card.links.get(link).map(|other| view.name(*other)));
        let tracks =
            card.readout.tracks.iter().map(|track| (track.name, Track { filled: track.filled, size: track.size }));
        let mut counters = card.readout.counters.clone();
        counters.extend(card.guns.iter().map(|(gun, rounds)| (gun.as_str(), *rounds)));
        for (item, left) in &card.readout.stock {
            if counters.iter().all(|(taken, _)| taken != item) {
                counters.push((item, *left));
            }
        }
        Self {
            name: &card.name,
            tag: card.id.tag(),
            id: &card.lasting_id,
            side: card.side.word(),
            status: card.status.word(),
            dies_at: card.dies_at,
            initiative: card.initiative,
            modifier: card.modifier,
            tracks: Pairs(tracks.collect()),
            counters: Pairs(counters),
            effects: &card.effects,
            stats: Pairs(card.stats.clone()),
            in_hand: card.in_hand.as_deref(),
            links: Pairs(Link::ALL.iter().map(linked).collect()),
            gap: view.chase.as_ref().and_then(|chase| chase.stretch_of(card.id)).map(|stretch| stretch.gap),
            plane: card.readout.plane.unwrap_or("physical"),
            hidden: card.presence.hidden,
            offstage: card.presence.offstage,
            at: card.footing.at,
            moved: card.footing.moved,
        }
    }
}

#[derive(Serialize)]
struct Rolled<'a> {
    name: &'a str,
    who: &'a str,
    pool: i32,
    bonus: i32,
    faces: Option<&'a [i32]>,
    result: i32,
    glitch: bool,
    fumble: bool,
    success: Option<bool>,
}

impl<'a> From<&'a Roll> for Rolled<'a> {
    fn from(Roll { name, who, pool, bonus, faces, reading, .. }: &'a Roll) -> Self {
        let pool = pool.dice();
        let bonus = bonus.total();
        let faces = faces.as_deref();
        Self {
            name,
            who: &who.name,
            pool,
            bonus,
            faces,
            result: reading.result,
            glitch: reading.glitch,
            fumble: reading.fumble,
            success: reading.success,
        }
    }
}

#[derive(Serialize)]
pub struct Answer<'a> {
    #[serde(flatten)]
    first: Figures,
    each: Vec<NamedFigures<'a>>,
}

impl<'a> From<&'a Prospects> for Answer<'a> {
    fn from(prospects: &'a Prospects) -> Self {
        let each = prospects.each.iter().map(|one| NamedFigures { name: &one.who.name, figures: (&one.odds).into() });
        Self { first: prospects.first().into(), each: each.collect() }
    }
}

#[derive(Serialize)]
struct NamedFigures<'a> {
    name: &'a str,
    #[serde(flatten)]
    figures: Figures,
}

#[derive(Serialize)]
struct Figures {
    hit: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    toxin: Option<f64>,
    mean: f64,
    damage: Vec<f64>,
    down: f64,
    dead: f64,
}

impl From<&Odds> for Figures {
    fn from(odds: &Odds) -> Self {
        // A sum of chances can pass 1 by a rounding error.
        let [hit, down, dead] = [odds.hit, odds.down, odds.dead].map(|chance| chance.min(1.0));
        let damage = odds.damage.table().into_iter().map(|chance| chance.min(1.0)).collect();
        Self { hit, toxin: odds.toxin.map(|chance| chance.min(1.0)), mean: odds.damage.mean(), damage, down, dead }
    }
}

#[derive(Serialize)]
pub struct Outlook<'a> {
    fights: u64,
    casualty: f64,
    death: f64,
    players_win: f64,
    foes_win: f64,
    undecided: f64,
    mean_turns: f64,
    combatants: Vec<Toll<'a>>,
}

#[derive(Serialize)]
struct Toll<'a> {
    name: &'a str,
    down: f64,
    dying: f64,
    dead: f64,
}

impl<'a> From<&'a Forecast> for Outlook<'a> {
    fn from(forecast: &'a Forecast) -> Self {
        let share = |count: u64| forecast.share(count);
        let tolls = forecast.tolls();
        Self {
            fights: forecast.fights,
            casualty: share(forecast.casualties),
            death: share(forecast.deaths),
            players_win: share(forecast.players_win),
            foes_win: share(forecast.foes_win),
            undecided: share(forecast.undecided()),
            mean_turns: share(forecast.turns),
            combatants: tolls
                .map(|one| Toll {
                    name: &one.name,
                    down: share(one.down),
                    dying: share(one.dying),
                    dead: share(one.dead),
                })
                .collect(),
        }
    }
}

#[derive(Serialize)]
pub struct Sizes {
    count: Option<usize>,
    rows: Vec<Size>,
}

#[derive(Serialize)]
struct Size {
    count: usize,
    fights: u64,
    casualty: f64,
    death: f64,
    players_win: f64,
}

impl From<&forecast::Answer> for Sizes {
    fn from(answer: &forecast::Answer) -> Self {
        let row = |(count, forecast): &(usize, Forecast)| {
            let [casualty, death, players_win] =
                [forecast.casualties, forecast.deaths, forecast.players_win].map(|count| forecast.share(count));
            Size { count: *count, fights: forecast.fights, casualty, death, players_win }
        };
        Self { count: answer.size, rows: answer.rows.iter().map(row).collect() }
    }
}
