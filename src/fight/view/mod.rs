//! A fight as plain data, in the same shape for every game. The panes, the JSON and the report draw this.

mod lines;

use std::collections::BTreeMap;

pub use lines::{Monitor, Rating, SheetLine, WeaponLine, own_sheet, sheet};

use super::effect::{Effect, duration};
use super::scene::{Footing, Place, Trigger};
use super::sheet::{Item, Sheet, Sort};
use super::verbs::exits::BROKEN;
use super::{
    Chase, Clock, Combatant, Counter, Episode, Fight, Id, InTurn, Link, Presence, Ruleset, Side, Status, Venue,
};
use crate::command::Point;
use crate::text::{Arg, Msg, Word, msg, names};

pub struct View {
    pub venue: Venue,
    pub episode: Episode,
    pub clock: Clock,
    pub passes: i32,
    pub has_initiative: bool,
    pub columns: &'static [Column],
    /// In tag order.
    pub cards: Vec<Card>,
    pub order: Vec<Id>,
    pub waiting: Vec<Id>,
    pub phase_left: Option<Msg>,
    pub notes: String,
    pub places: Vec<Circle>,
    pub cues: Vec<Coming>,
    pub chase: Option<Chase>,
}

/// A place, as a map draws it.
#[derive(Clone)]
pub struct Circle {
    pub name: String,
    pub at: Point,
    pub radius: i32,
    pub hidden: bool,
    pub details: Vec<Msg>,
}

impl Circle {
    pub fn bare<R: Ruleset>(&Place { ref name, at, radius, hidden, .. }: &Place<R>) -> Self {
        Self { name: name.clone(), at, radius, hidden, details: Vec::new() }
    }
}

/// A cue that has yet to fire.
pub struct Coming {
    pub when: Trigger,
    pub then: String,
    pub text: Msg,
}

pub struct Card {
    pub id: Id,
    pub name: String,
    pub lasting_id: String,
    pub side: Side,
    pub sort: Sort,
    pub status: Status,
    pub standing: Msg,
    pub dies_at: Option<i32>,
    pub initiative: Option<i32>,
    pub modifier: i32,
    pub in_turn: InTurn,
    pub footing: Footing,
    pub presence: Presence,
    pub passes: i32,
    pub effects: Vec<String>,
    /// As they stand, effects included.
    pub stats: Vec<(&'static str, i32)>,
    /// Rounds left in each gun that counts them.
    pub guns: Vec<(String, i32)>,
    pub links: BTreeMap<Link, Id>,
    /// Whose actions and dice they use.
    pub hands: Id,
    pub in_hand: Option<String>,
    pub readout: Readout,
    /// Only at a campaign's home.
    pub downtime: Option<Downtime>,
}

/// What matters of a party member between scenes.
pub struct Downtime {
    /// What they have to spend, by the rules and by the GM's own counters.
    pub means: Vec<Msg>,
    /// The time left of each effect that runs out, by its label.
    pub time_left: Vec<(String, Msg)>,
}

impl Downtime {
    fn of<R: Ruleset>(combatant: &Combatant<R>) -> Self {
        let time_left = |effect: &Effect<R>| Some((effect.name.text().into(), duration(effect.seconds_left()?)));
        Self {
            means: R::means(combatant).into_iter().chain(combatant.counters.iter().map(Counter::describe)).collect(),
            time_left: combatant.effects.iter().filter_map(time_left).collect(),
        }
    }
}

/// A column of the monitors pane: its game word, and the width that it has on a narrow screen.
pub type Column = (&'static str, usize);

/// What a game shows of a combatant.
#[derive(Default)]
pub struct Readout {
    /// The game's word for where they are, unless that is the physical world.
    pub plane: Option<&'static str>,
    pub tracks: Vec<Track>,
    pub counters: Vec<(&'static str, i32)>,
    /// What is left of each thing that they carry and count.
    pub stock: Vec<(String, i32)>,
    /// Conditions that follow from their ratings, listed as effects are.
    pub conditions: Vec<&'static str>,
    /// One for each column.
    pub gauges: Vec<Gauge>,
    /// The effects that the gauges already show.
    pub gauged: Vec<String>,
    /// Shown after the status, such as a bleeding clock.
    pub status_detail: Option<Msg>,
    /// The verbs that their situation calls for, which the hint bar puts first in their phase.
    pub called_for: Vec<&'static str>,
    /// Shown after the effects.
    pub remarks: Vec<Msg>,
}

#[derive(Clone, Copy)]
pub struct Track {
    pub name: &'static str,
    pub filled: i32,
    pub size: i32,
    /// It counts fatigue or stress, and no wounds.
    pub is_stun: bool,
}

impl Track {
    pub fn new(name: &'static str, filled: i32, size: i32) -> Self {
        Self { name, filled: filled.min(size), size, is_stun: false }
    }

    pub fn of_stun(self) -> Self {
        Self { is_stun: true, ..self }
    }

    pub fn gauge(self, shape: Shape) -> Gauge {
        Gauge { is_stun: self.is_stun, ..Gauge::new(shape, self.filled, self.size) }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Shape {
    /// Only the caption.
    #[default]
    Blank,
    /// Damage boxes, in groups of so many.
    Boxes(i32),
    /// Damage, scaled to fit.
    Bar,
    /// A heartbeat that weakens as it fills.
    Pulse,
    /// Points that are left.
    Tokens,
    /// Armor boxes that are left.
    Armor,
}

#[derive(Clone, Default)]
pub struct Gauge {
    pub shape: Shape,
    pub filled: i32,
    pub size: i32,
    pub is_stun: bool,
    pub caption: Option<Msg>,
}

impl Gauge {
    pub fn new(shape: Shape, filled: i32, size: i32) -> Self {
        Self { shape, filled, size, is_stun: false, caption: None }
    }

    pub fn captioned(self, caption: Msg) -> Self {
        Self { caption: Some(caption), ..self }
    }
}

impl View {
    pub fn of<R: Ruleset>(fight: &Fight<R>) -> Self {
        let mut cards: Vec<Card> = fight.combatants.iter().map(|combatant| Card::of(fight, combatant)).collect();
        for (who, remark) in fight.link_remarks() {
            fight.position(who).into_iter().for_each(|place| cards[place].readout.remarks.insert(0, remark.clone()));
        }
        Self {
            venue: fight.venue,
            episode: fight.episode.clone(),
            clock: fight.clock.clone(),
            passes: fight.passes(),
            has_initiative: R::HAS_INITIATIVE,
            columns: R::COLUMNS,
            cards,
            order: fight.order(),
            waiting: fight.waiting(),
            phase_left: fight.clock.active.and_then(|active| R::phase_left(&fight[active])),
            chase: R::chase(fight),
            notes: fight.scene.notes.clone(),
            places: fight
                .scene
                .places
                .iter()
                .map(|place| Circle { details: place.details(), ..Circle::bare(place) })
                .collect(),
            cues: (fight.scene.cues.iter())
                .map(|cue| Coming { when: cue.when.clone(), then: cue.then.clone(), text: fight.describe_cue(cue) })
                .collect(),
        }
    }

    pub fn card(&self, who: Id) -> Option<&Card> {
        self.cards.get(self.cards.binary_search_by_key(&who, |card| card.id).ok()?)
    }

    pub fn name(&self, who: Id) -> &str {
        self.card(who).map_or("", |card| &card.name)
    }

    pub fn ordered(&self) -> impl Iterator<Item = &Card> {
        self.order.iter().filter_map(|id| self.card(*id))
    }

    /// "Turn 2 · Pass 1 of 3".
    pub fn stage(&self) -> Msg {
        match self.clock {
            _ if self.venue == Venue::Home => msg!("episode-number", number = self.episode.number()),
            _ if self.venue == Venue::Prepared => msg!("stage-prepared"),
            Clock { turn: 0, .. } => msg!("stage-ready"),
            Clock { running: false, turn, .. } => msg!("stage-over", turn = turn),
            Clock { turn, .. } if self.passes == 1 => msg!("turn-begins", turn = turn),
            Clock { turn, pass, .. } => msg!("stage-pass", turn = turn, pass = pass, passes = self.passes),
        }
    }
}

impl Card {
    fn of<R: Ruleset>(fight: &Fight<R>, combatant: &Combatant<R>) -> Self {
        let gun = |(slot, weapon): (usize, &R::Weapon)| Some((weapon.name().to_owned(), combatant.rounds(slot)?));
        let mut readout = R::readout(fight, combatant);
        let presence = combatant.presence.clone();
        let marks = [
            (presence.offstage, Msg::term("offstage")),
            (presence.hidden, Msg::term("hidden")),
            (combatant.in_turn.pinned, msg!("remark-pinned")),
            (!presence.alias.is_empty(), msg!("remark-alias", alias = &presence.alias)),
        ];
        readout.remarks.splice(..0, marks.into_iter().filter(|(applies, _)| *applies).map(|(_, mark)| mark));
        readout.stock.extend(combatant.counters.iter().map(|counter| (counter.name.clone(), counter.left())));
        let master = combatant.sheet.master().and_then(|name| fight.named(name));
        let mut effects: Vec<String> = Vec::new();
        for effect in &combatant.effects {
            if effect.is_wound || !effects.iter().any(|listed| names::same(listed, effect.name.text())) {
                effects.push(effect.name.text().into());
            }
        }
        if combatant.is_held() {
            effects.push(Combatant::<R>::HELD.into());
            readout.gauged.push(Combatant::<R>::HELD.into());
        }
        effects.extend(readout.conditions.iter().copied().map(String::from));
        Self {
            id: combatant.id,
            name: combatant.name.clone(),
            lasting_id: combatant.lasting_id().into(),
            side: combatant.side,
            sort: combatant.sheet.sort(),
            status: combatant.status(),
            standing: combatant.standing(),
            dies_at: fight.dies_at(combatant),
            initiative: R::initiative(combatant),
            modifier: combatant.modifier(),
            in_turn: combatant.in_turn,
            footing: combatant.footing,
            presence,
            passes: if combatant.in_turn.seated && combatant.is_up() && combatant.takes_turns() {
                R::passes(combatant).max(0)
            } else {
                0
            },
            effects,
            stats: R::Stat::ALL.iter().map(|stat| (stat.word(), combatant.rating(*stat))).collect(),
            guns: combatant.weapons().filter_map(gun).collect(),
            links: combatant.links.clone().into_iter().chain(master.map(|master| (Link::Master, master))).collect(),
            hands: fight.hands(combatant.id),
            in_hand: combatant.weapon(&None).ok().map(|(_, weapon)| weapon.name().into()),
            readout,
            downtime: (fight.venue == Venue::Home).then(|| Downtime::of(combatant)),
        }
    }

    /// What they are aboard.
    pub fn vehicle(&self) -> Option<Id> {
        self.links.get(&Link::Aboard).copied()
    }

    /// As [`Combatant::is_fighting`].
    pub fn is_fighting(&self) -> bool {
        self.status == Status::Up && !self.presence.offstage && !self.sort.is_a_thing()
    }

    /// They are up, and their squad's morale has gone.
    pub fn is_broken(&self) -> bool {
        self.status == Status::Up && self.effects.iter().any(|label| label == BROKEN)
    }

    /// "dying, dies in turn 7".
    pub fn prognosis(&self) -> Msg {
        let dies = self.dies_at.map(|turn| msg!("dies-in-turn", turn = turn));
        Msg::text(Arg::list([self.standing.clone()].into_iter().chain(dies)))
    }

    /// "Physical 5/10, Stun 0/10".
    pub fn describe_tracks(&self) -> Msg {
        let track =
            |track: &Track| Msg::row([Msg::term(track.name), Msg::text(format!("{}/{}", track.filled, track.size))]);
        let shown = self.readout.tracks.iter().enumerate().filter(|(index, track)| *index == 0 || track.filled > 0);
        Msg::text(Arg::list(shown.map(|(_, shown)| track(shown))))
    }
}
