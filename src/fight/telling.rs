//! How rules write to the log. In a forecast nothing is logged, and no message is even built.

use super::sheet::{Sheet, Sort};
use super::{Audience, Happening, Id, Play, Role, Ruleset, Status, Venue};
use crate::text::{Msg, Person};

/// Logs a line in a [`Role`]. Before its message stands one of:
///
/// - `about[who]`: anyone may read it;
/// - `secret[.., who]`: it gives away the figures of all these, and is about the last;
/// - `gm[who]`: it is for the GM alone;
/// - `to audience`, or nothing for everyone: it is about no one combatant.
macro_rules! tell {
    ($role:ident, $play:expr, about[$who:expr], $($message:tt)*) => {
        $crate::fight::tell!(@ $role, $play, $crate::fight::Audience::All, Some($who), $($message)*)
    };
    ($role:ident, $play:expr, secret[$($who:expr),+], $($message:tt)*) => {
        $crate::fight::tell!(@ $role, $play, $crate::fight::Audience::Of(vec![$($who),+]), [$($who),+].last().copied(), $($message)*)
    };
    ($role:ident, $play:expr, gm[$who:expr], $($message:tt)*) => {
        $crate::fight::tell!(@ $role, $play, $crate::fight::Audience::Gm, Some($who), $($message)*)
    };
    ($role:ident, $play:expr, to $audience:expr, $($message:tt)*) => {
        $crate::fight::tell!(@ $role, $play, $audience, None, $($message)*)
    };
    ($role:ident, $play:expr, $key:literal $($values:tt)*) => {
        $crate::fight::tell!(@ $role, $play, $crate::fight::Audience::All, None, $key $($values)*)
    };
    (@ $role:ident, $play:expr, $audience:expr, $subject:expr, $($message:tt)*) => {
        if $play.is_told() {
            let text = $crate::text::msg!($($message)*);
            $play.log_line($audience, $crate::fight::Role::$role, $subject, text);
        }
    };
}

macro_rules! say {
    ($($all:tt)*) => { $crate::fight::tell!(Outcome, $($all)*) };
}

macro_rules! working {
    ($($all:tt)*) => { $crate::fight::tell!(Working, $($all)*) };
}

macro_rules! alarm {
    ($($all:tt)*) => { $crate::fight::tell!(Alarm, $($all)*) };
}

/// A warning is for the GM alone.
macro_rules! caution {
    ($play:expr, $($message:tt)*) => { $crate::fight::tell!(Warning, $play, to $crate::fight::Audience::Gm, $($message)*) };
}

/// Logs what one does to others: `deed!(Working, play, who => [target], secret[who, target], "attacks", ..)`.
/// With `secret[]`, anyone may read it.
macro_rules! deed {
    ($role:ident, $play:expr, $actor:expr => $targets:expr, secret[$($who:expr),*], $($message:tt)*) => {
        if $play.is_told() {
            let text = $crate::text::msg!($($message)*);
            $play.log_deed(Some(vec![$($who),*]).into(), $crate::fight::Role::$role, $actor, &$targets, text);
        }
    };
}

pub(crate) use alarm;
pub(crate) use caution;
pub(crate) use deed;
pub(crate) use say;
pub(crate) use tell;
pub(crate) use working;

impl<R: Ruleset> Play<'_, R> {
    pub fn log_line(&mut self, audience: Audience, role: Role, subject: Option<Id>, text: Msg) {
        self.log(audience, |play| Happening::Line(role, subject.map(|who| play.name(who)), text));
    }

    pub fn log_deed(&mut self, audience: Audience, role: Role, actor: Id, targets: &[Id], text: Msg) {
        self.log(audience, |play| Happening::Deed {
            actor: play.name(actor),
            targets: play.people(targets),
            role,
            text,
        });
    }

    pub fn tell_miss(&mut self, by: Id, target: Id) {
        self.log(Audience::All, |play| Happening::Miss { by: play.name(by), target: play.name(target) });
    }

    /// Damage taken, for the log and for the report's totals.
    pub fn tell_harm(&mut self, to: Id, amount: i32, text: impl FnOnce(Person) -> Msg) {
        if amount > 0 && !self.hurt.contains(&to) {
            self.hurt.push(to);
        }
        let by = self.calls.attacker.or(self.actor).filter(|actor| *actor != to);
        self.log_of(to, |to| Happening::Harm { by, amount, text: text(to.clone()), to });
    }

    pub fn tell_healing(&mut self, to: Id, amount: i32, text: impl FnOnce(Person) -> Msg) {
        self.log_of(to, |to| Happening::Healing { amount, text: text(to.clone()), to });
    }

    pub(super) fn tell_effect(&mut self, who: Id, begins: bool, effect: impl FnOnce(&Self) -> Msg) {
        self.log(Audience::Of(vec![who]), |play| Happening::Effect {
            who: play.name(who),
            begins,
            effect: effect(play),
        });
    }

    pub(super) fn tell_status(&mut self, who: Id) {
        if let Some(exit) = self[who].exit().map(String::from) {
            return say!(self, about[who], "leaves-the-fight", who = self.name(who), how = exit);
        }
        let status = self[who].status();
        if status == Status::Dead && self[who].sheet.sort().is_a_thing() {
            let is_a_vehicle = self[who].sheet.sort() == Sort::Vehicle;
            return alarm!(self, about[who], "now-ruined", who = self.name(who), vehicle = is_a_vehicle);
        }
        let audience = if status == Status::Up { Audience::All } else { Audience::Of(vec![who]) };
        self.log(audience, |play| Happening::Status { who: play.name(who), status, dies_at: play.dies_at(&play[who]) });
    }

    /// Nobody is told of those who come unseen.
    pub fn tell_arrival(&mut self, arrived: &[Id]) {
        let (waiting, onstage): (Vec<Id>, Vec<Id>) = arrived.iter().partition(|who| self[**who].presence.offstage);
        let is_unseen = onstage.iter().any(|who| self[*who].presence.hidden);
        let audience = if is_unseen { Audience::Gm } else { Audience::All };
        match self.venue {
            _ if onstage.is_empty() => {}
            Venue::Home => say!(self, to audience, "joins-party", count = onstage.len(), who = self.names(&onstage)),
            _ => self.log(audience, |play| Happening::Arrival { who: play.people(&onstage), offstage: false }),
        }
        if !waiting.is_empty() {
            self.log(Audience::Gm, |play| Happening::Arrival { who: play.people(&waiting), offstage: true });
        }
    }

    /// For what gives away one combatant's figures.
    fn log_of(&mut self, who: Id, what: impl FnOnce(Person) -> Happening) {
        if self.is_told() {
            self.log(Audience::Of(vec![who]), |play| what(play.name(who)));
        }
    }

    fn people(&self, ids: &[Id]) -> Vec<Person> {
        ids.iter().map(|who| self.name(*who)).collect()
    }
}
