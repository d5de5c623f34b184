//! Joining a fight.

use std::collections::HashSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::sheet::Sheet;
use super::{Combatant, Fight, Id, Play, Presence, Roller, Ruleset, Side};
use crate::text::{Msg, msg, names, refuse};

pub const MOST_COMBATANTS: usize = 500;

/// Someone who is not in a fight yet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub struct Recruit<R: Ruleset> {
    pub name: String,
    pub lasting_id: Option<String>,
    pub side: Side,
    pub dice: Roller,
    pub notes: String,
    pub presence: Presence,
    pub sheet: Arc<R::Sheet>,
}

impl<R: Ruleset> Recruit<R> {
    pub fn new(name: &str, side: Side, sheet: R::Sheet) -> Self {
        Self {
            name: name.into(),
            lasting_id: None,
            side,
            dice: Roller::usual_for(side),
            notes: String::new(),
            presence: Presence::default(),
            sheet: Arc::new(sheet),
        }
    }

    pub fn blank(name: &str) -> Self {
        Self::new(name, Side::Foes, R::Sheet::default())
    }

    /// A new side brings its usual dice, unless those are given too.
    pub fn enlist(&mut self, side: Option<Side>, dice: Option<Roller>) {
        if let Some(side) = side {
            (self.side, self.dice) = (side, Roller::usual_for(side));
        }
        self.dice = dice.unwrap_or(self.dice);
    }

    pub fn sheet_mut(&mut self) -> &mut R::Sheet {
        Arc::make_mut(&mut self.sheet)
    }
}

impl<R: Ruleset> From<&Combatant<R>> for Recruit<R> {
    fn from(Combatant { name, lasting_id, side, dice, notes, presence, sheet, .. }: &Combatant<R>) -> Self {
        Self {
            name: name.clone(),
            lasting_id: lasting_id.clone(),
            side: *side,
            dice: *dice,
            notes: notes.clone(),
            presence: Presence { was_met: false, known_as: String::new(), ..presence.clone() },
            sheet: sheet.clone(),
        }
    }
}

impl<R: Ruleset> Fight<R> {
    /// The roster without its wounds, with copies kept together.
    pub fn squads(&self) -> Vec<Vec<Recruit<R>>> {
        let squads = self.combatants.chunk_by(|one, next| one.squad == next.squad);
        squads.map(|squad| squad.iter().map(|member| self.recruit(member)).collect()).collect()
    }

    /// What is doubtful on the sheets, once for each squad.
    pub fn doubts(&self) -> impl Iterator<Item = Msg> {
        self.combatants.iter().filter(|one| one.squad == one.id).flat_map(|first| {
            first.sheet.doubts().into_iter().map(|doubt| msg!("about-someone", who = first.person(), remark = doubt))
        })
    }

    /// Brings in one copy of a recruit for each of `names`.
    pub fn admit(&mut self, recruit: &Recruit<R>, names: Vec<String>) -> Result<Vec<Id>, Msg> {
        let ids = Vec::from_iter((self.clock.tags..=u32::MAX).take(names.len()).map(Id));
        self.admit_as(recruit, names, &ids).map(|()| ids)
    }

    fn admit_as(&mut self, recruit: &Recruit<R>, names: Vec<String>, ids: &[Id]) -> Result<(), Msg> {
        self.check_room(names.len())?;
        let mut taken: HashSet<String> = self.combatants.iter().map(|one| names::fold(&one.name)).collect();
        let mut known: HashSet<String> = self.combatants.iter().map(|one| names::fold(one.lasting_id())).collect();
        for (name, &id) in names.into_iter().zip(ids) {
            if self.scene.place(&name).is_some() {
                refuse!("name-of-a-place", name = name);
            }
            let is_free = taken.insert(names::fold(&names::checked(&name)?));
            let (true, Err(place)) = (is_free, self.position(id)) else {
                refuse!("name-taken", name = name);
            };
            let Recruit { mut lasting_id, side, dice, notes, presence, sheet, name: _ } = recruit.clone();
            // Someone who has been renamed may still go by this name.
            while !known.insert(names::fold(lasting_id.as_ref().unwrap_or(&name))) {
                lasting_id = Some(format!("{} {}", lasting_id.as_ref().unwrap_or(&name), id.tag()));
            }
            let (state, arms, effects, in_turn, footing, prognosis, links, counters) = Default::default();
            let mut combatant = Combatant {
                id,
                name,
                lasting_id,
                side,
                dice,
                notes,
                presence,
                squad: ids[0],
                sheet,
                state,
                arms,
                effects,
                in_turn,
                footing,
                prognosis,
                links,
                counters,
            };
            R::read_sheet(&mut combatant, &self.options, &[]);
            R::after_change(&mut combatant, &self.clock);
            self.combatants.insert(place, combatant);
            self.clock.tags = self.clock.tags.max(id.0.saturating_add(1));
        }
        Ok(())
    }

    /// Brings in a recruit under their own name, with a number after it if that is taken.
    pub fn admit_one(&mut self, recruit: &Recruit<R>) -> Result<Id, Msg> {
        Ok(self.admit(recruit, self.free_name(&recruit.name)?)?[0])
    }

    pub(super) fn free_name(&self, name: &str) -> Result<Vec<String>, Msg> {
        if self.named(name).is_some() { self.fresh_names(name, 1) } else { Ok(vec![name.into()]) }
    }

    fn check_room(&self, count: usize) -> Result<(), Msg> {
        if count > MOST_COMBATANTS.saturating_sub(self.combatants.len()) {
            refuse!("too-many-combatants", most = MOST_COMBATANTS);
        }
        Ok(())
    }

    /// Those who are called `stem`, or that and a number, each with their number.
    pub fn copies(&self, stem: &str) -> impl Iterator<Item = (&Combatant<R>, usize)> {
        let stem = names::fold(stem);
        self.combatants.iter().filter_map(move |combatant| match names::fold(&combatant.name).strip_prefix(&stem)? {
            "" => Some((combatant, 1)),
            number => Some((combatant, number.parse::<u16>().ok()?.into())),
        })
    }

    /// Names for `count` copies, numbered on from those who are here. A first and only one needs no number.
    pub fn fresh_names(&self, stem: &str, count: usize) -> Result<Vec<String>, Msg> {
        self.check_room(count)?;
        let last = self.copies(&names::checked(stem)?).map(|(_, number)| number).max();
        // "Guard 1" is no copy of "Guard 12".
        let has_own_number = self.named(stem).is_none() && stem.ends_with(|last: char| last.is_ascii_digit());
        if count == 1 && (last.is_none() || has_own_number) {
            return Ok(vec![stem.into()]);
        }
        Ok((1..=count).map(|number| format!("{stem} {}", last.unwrap_or(0) + number)).collect())
    }
}

/// The tags that a command gives out.
#[derive(Default)]
pub struct Tags {
    /// Those that it gave the first time, if it is being played again.
    pub earlier: Vec<Id>,
    /// Any more begin here or later, past those that the steps after it gave.
    pub first_free: u32,
    pub given: Vec<Id>,
}

impl<R: Ruleset> Play<'_, R> {
    /// As [`Fight::admit`], where a command that is played again gives the tags that it gave before.
    pub fn admit(&mut self, recruit: &Recruit<R>, names: Vec<String>) -> Result<Vec<Id>, Msg> {
        let again = self.tags.earlier.iter().copied().skip(self.tags.given.len());
        let fresh = (self.clock.tags.max(self.tags.first_free)..=u32::MAX).map(Id);
        let ids: Vec<Id> = again.chain(fresh).take(names.len()).collect();
        self.admit_as(recruit, names, &ids)?;
        self.tags.given.extend(&ids);
        Ok(ids)
    }

    pub fn admit_one(&mut self, recruit: &Recruit<R>) -> Result<Id, Msg> {
        Ok(self.admit(recruit, self.free_name(&recruit.name)?)?[0])
    }
}
