//! A combatant's sheet as plain data, which the screen lays out as a grid and the phones as text.

use super::{Gauge, Track};
use crate::fight::sheet::{Sheet, Skill};
use crate::fight::{Combatant, Counter, Fight, Link, Ruleset, Weapon, Wielded};
use crate::text::{Arg, Msg, Word, msg};

/// A track as a character sheet has it: in rows, each with what it costs.
pub struct Monitor {
    pub track: Track,
    pub row_length: i32,
    pub row_marks: Vec<Msg>,
}

/// A figure with its label.
pub struct Rating {
    pub label: Msg,
    pub value: String,
}

impl Rating {
    pub fn new(word: &str, value: impl ToString) -> Self {
        Self { label: Msg::term(word), value: value.to_string() }
    }

    fn of_skill(skill: &Skill) -> Self {
        Self { label: skill.label(Msg::term), value: skill.rating.to_string() }
    }

    /// "Body 5".
    pub fn describe(&self) -> Msg {
        msg!("rating", name = self.label.clone(), value = &self.value)
    }
}

pub struct WeaponLine {
    pub name: Msg,
    /// "5P/-1 SA, 14 left".
    pub figures: Msg,
    /// What they roll to attack with it, in a game where that is known beforehand.
    pub pool: Option<Msg>,
    pub is_in_hand: bool,
}

impl WeaponLine {
    pub fn new<R: Ruleset>(owner: &Combatant<R>, (slot, weapon): Wielded<R>) -> Self {
        let left = owner.rounds(slot).map(|left| msg!("rounds-left", left = left));
        let figures = Msg::text(Arg::list([weapon.summary()].into_iter().chain(left)));
        Self { name: weapon.title(), figures, pool: None, is_in_hand: owner.holds(slot) }
    }

    pub fn rolling(self, pool: Msg) -> Self {
        Self { pool: Some(pool), ..self }
    }

    /// "Pistol 5P/-1 SA, 14 left · 8 dice (in hand)".
    pub fn describe(&self) -> Msg {
        let weapon = Msg::row([self.name.clone(), self.figures.clone()]);
        let line = self.pool.clone().map_or(weapon.clone(), |pool| msg!("sheet-weapon", weapon = weapon, pool = pool));
        if self.is_in_hand { msg!("aside", main = line, aside = msg!("sheet-in-hand")) } else { line }
    }
}

pub enum SheetLine {
    Heading(Msg),
    Text(Msg),
    Gauge(Msg, Gauge),
    /// Side by side.
    Monitors(Vec<Monitor>),
    /// In a row, with the figures under the labels.
    Ratings(Vec<Rating>),
    /// In columns, with each figure beside its label.
    Skills(Vec<Rating>),
    Weapon(WeaponLine),
}

impl SheetLine {
    pub fn ratings(ratings: &[(&str, i32)]) -> Self {
        Self::Ratings(ratings.iter().map(|(word, value)| Rating::new(word, value)).collect())
    }

    /// Under their heading, if there are any.
    pub fn attributes(ratings: &[(&str, i32)]) -> Vec<Self> {
        if ratings.is_empty() {
            Vec::new()
        } else {
            vec![Self::Heading(Msg::term("attributes")), Self::ratings(ratings)]
        }
    }
}

/// Everything about one combatant, the GM's notes included.
pub fn sheet<R: Ruleset>(fight: &Fight<R>, combatant: &Combatant<R>) -> Vec<SheetLine> {
    let mut lines = own_sheet(fight, combatant);
    if !combatant.notes.is_empty() {
        lines.push(SheetLine::Heading(Msg::term("notes")));
        lines.extend(combatant.notes.lines().map(|line| SheetLine::Text(Msg::text(line))));
    }
    lines
}

/// What their player may read: the game's own lines, and those that all games share.
pub fn own_sheet<R: Ruleset>(fight: &Fight<R>, combatant: &Combatant<R>) -> Vec<SheetLine> {
    let mut lines = R::sheet(fight, combatant);
    if let Some(master) = fight
        .linked(combatant, Link::Master)
        .map(|master| Arg::from(master.person()))
        .or(combatant.sheet.master().map(Arg::from))
    {
        lines.insert(lines.len().min(1), SheetLine::Text(msg!("sheet-master", master = master)));
    }
    // Effects and weapons go in among the game's first sections, to be in sight on a small screen.
    let mut section = |place: usize, title: &str, body: Vec<SheetLine>| {
        let mut headings = (0..lines.len()).filter(|at| matches!(lines[*at], SheetLine::Heading(_)));
        let at = headings.nth(place).unwrap_or(lines.len());
        if !body.is_empty() {
            let heading = SheetLine::Heading(Msg::term(title));
            lines.splice(at..at, [heading].into_iter().chain(body));
        }
    };
    let changed = R::Stat::ALL.iter().filter(|stat| combatant.rating(**stat) != combatant.natural(**stat));
    let changed: Vec<Msg> = changed
        .map(|stat| {
            msg!("stat-changed", name = stat.term(), base = combatant.natural(*stat), now = combatant.rating(*stat))
        })
        .collect();
    let mut effects: Vec<Msg> = combatant.effects.iter().map(|effect| fight.describe(effect)).collect();
    if !changed.is_empty() {
        effects.push(Msg::text(Arg::list(changed)));
    }
    let weapons = combatant.weapons().map(|weapon| R::weapon_line(fight, combatant, weapon));
    section(1, "weapons", weapons.map(SheetLine::Weapon).collect());
    section(0, "effects", effects.into_iter().map(SheetLine::Text).collect());
    section(usize::MAX, "counters", combatant.counters.iter().map(Counter::describe).map(SheetLine::Text).collect());
    let skills = combatant.sheet.skills().map(|skills| Vec::from_iter(skills.iter().map(Rating::of_skill)));
    section(usize::MAX, "skills", Vec::from_iter(skills.filter(|skills| !skills.is_empty()).map(SheetLine::Skills)));
    lines
}
