//! Turn order. It is kept by who has acted, never by a position in a list, so no edit skips or repeats anyone.

use super::{Audience, Clock, Combatant, Done, Ends, Fight, Happening, Id, Play, Ruleset, Status};
use crate::dice::RollName;
use crate::fight::say;

impl<R: Ruleset> Fight<R> {
    pub(super) fn acts_in(combatant: &Combatant<R>, pass: i32) -> bool {
        combatant.in_turn.seated && combatant.is_up() && combatant.takes_turns() && R::passes(combatant) >= pass
    }

    pub fn is_waiting(&self, combatant: &Combatant<R>) -> bool {
        !combatant.in_turn.acted && Self::acts_in(combatant, self.clock.pass)
    }

    fn ranked(&self, wanted: impl Fn(&Combatant<R>) -> bool) -> Vec<Id> {
        let mut ids = self.ids_of(wanted);
        ids.sort_by(|one, other| R::turn_order(self, &self[*one], &self[*other]));
        ids
    }

    /// Who has yet to act in this pass, in order.
    pub fn waiting(&self) -> Vec<Id> {
        self.ranked(|combatant| self.is_waiting(combatant))
    }

    /// Everyone, in initiative order, then those who have no place in this turn. A vehicle and its riders stay together.
    pub fn order(&self) -> Vec<Id> {
        self.grouped_by_vehicle(self.ungrouped_order())
    }

    /// Whoever is aboard what.
    pub(super) fn ungrouped_order(&self) -> Vec<Id> {
        let mut order = [self.ranked(|one| one.in_turn.seated), self.ids_of(|one| !one.in_turn.seated)].concat();
        order.sort_by_key(|who| self[*who].presence.offstage);
        order
    }

    /// The number of passes in this turn, as things stand.
    pub fn passes(&self) -> i32 {
        let acting = self.combatants.iter().filter(|combatant| Self::acts_in(combatant, 1));
        acting.map(R::passes).fold(self.clock.pass, i32::max)
    }

    pub fn dies_at(&self, combatant: &Combatant<R>) -> Option<i32> {
        if combatant.status() == Status::Dying { R::dies_at(self, combatant) } else { None }
    }

    /// Uses up the action that a combatant holds or has yet to take in this pass. False if there is none.
    pub fn use_action(&mut self, who: Id) -> bool {
        let waiting = self.is_waiting(&self[who]);
        let place = &mut self[who].in_turn;
        if place.holding {
            place.holding = false;
            return true;
        }
        place.acted |= waiting;
        waiting
    }
}

impl<R: Ruleset> Play<'_, R> {
    /// Moves play on: back to whoever was interrupted, else to the next actor, pass or turn.
    pub(super) fn advance(&mut self, new_turn: &R::NewTurn) -> Done {
        self.clock.active = None;
        while let Some(who) = self.clock.interrupted.pop() {
            if self[who].is_up() {
                let Clock { interrupted, alongside, .. } = &mut self.clock;
                alongside.retain(|(leader, _)| *leader == who || interrupted.contains(leader));
                self.resume(who);
                return Ok(());
            }
        }
        self.clock.alongside.clear();
        if self.call_next()? { Ok(()) } else { self.next_turn(new_turn) }
    }

    /// Calls whoever is next in this turn. False if nobody is left.
    fn call_next(&mut self) -> Done<bool> {
        loop {
            if let Some(next) = self.first_waiting() {
                R::play_reaches(self, Some(next));
                if self[next].in_turn.holding {
                    say!(self, about[next], "hold-lapses", who = self.name(next));
                }
                let place = &mut self[next].in_turn;
                (place.acted, place.holding) = (true, false);
                self.begin_phase(next);
                return Ok(true);
            }
            R::pass_ends(self)?;
            if !self.combatants.iter().any(|combatant| Fight::acts_in(combatant, self.clock.pass + 1)) {
                return Ok(false);
            }
            self.begin_pass(self.clock.pass + 1);
            self.log(Audience::All, |play| Happening::Pass(play.clock.pass));
        }
    }

    fn first_waiting(&self) -> Option<Id> {
        let mut first: Option<&Combatant<R>> = None;
        for one in self.combatants.iter().filter(|one| one.in_turn.seated && !one.in_turn.acted && one.is_up()) {
            let is_before = |other: &Combatant<R>| {
                R::turn_order(self, one, other).then_with(|| self.coin(one.id).cmp(&self.coin(other.id))).is_lt()
            };
            // Counting passes costs more than comparing does.
            if first.is_none_or(is_before) && self.is_waiting(one) {
                first = Some(one);
            }
        }
        first.map(|first| first.id)
    }

    /// At the table the last tie goes by tag. A forecast tosses for it, so that the order of the file favors nobody.
    fn coin(&self, who: Id) -> u64 {
        if self.is_a_forecast() { self.seed.branch(who.0.into()).0 } else { 0 }
    }

    pub(super) fn begin_phase(&mut self, who: Id) {
        self.clock.active = Some(who);
        self.log(Audience::All, |play| Happening::Phase { who: play.name(who), resumes: false });
        self.open_phase(who);
    }

    /// They take their action of this pass in the leader's phase.
    pub(super) fn join_phase(&mut self, leader: Id, who: Id) {
        let place = &mut self[who].in_turn;
        (place.acted, place.holding) = (true, false);
        self.clock.alongside.push((leader, who));
        self.open_phase(who);
    }

    fn open_phase(&mut self, who: Id) {
        self.end_all_effects(&|effect| effect.ends == Ends::Phase(who));
        self.clear_places(|place| place.kept_by == Some(who));
        R::phase_begins(self, who);
    }

    pub(super) fn resume(&mut self, who: Id) {
        self.clock.active = Some(who);
        self.log(Audience::All, |play| Happening::Phase { who: play.name(who), resumes: true });
    }

    fn begin_pass(&mut self, pass: i32) {
        self.clock.pass = pass;
        for combatant in &mut self.combatants {
            combatant.in_turn.acted = false;
            pay_what_is_owed(combatant, pass);
        }
    }

    pub(super) fn next_turn(&mut self, new_turn: &R::NewTurn) -> Done {
        R::pass_ends(self)?;
        R::play_reaches(self, None);
        for who in self.ids_of(|combatant| !combatant.effects.is_empty()) {
            self.land_lasting_damage(who);
        }
        self.land_place_damage();
        R::turn_ends(self)?;
        self.age_effects();
        self.age_places(1);
        self.begin_turn(self.clock.turn.saturating_add(1), new_turn)
    }

    pub(super) fn begin_turn(&mut self, turn: i32, new_turn: &R::NewTurn) -> Done {
        self.clock = Clock { turn, pass: 1, running: true, tags: self.clock.tags, ..Clock::default() };
        self.log(Audience::All, |_| Happening::Turn(turn));
        for combatant in &mut self.combatants {
            combatant.in_turn = combatant.in_turn.between_turns();
            combatant.footing.moved = 0;
        }
        self.fire_turn_cues()?;
        // Those who are down roll when they get up, unless the table has rolled for them already.
        let seated = self.ids_of(|one| {
            takes_a_seat(one)
                || !one.presence.offstage && one.takes_turns() && self.calls.gives_own(RollName::INIT, one.id)
        });
        let rolling = self.unpinned(&seated);
        R::turn_begins(self, &rolling, new_turn)?;
        self.seat(&seated);
        if !self.call_next()? {
            say!(self, "nobody-acts");
        }
        Ok(())
    }

    /// A score that is given for them by name takes the place of a pinned one.
    fn unpinned(&self, ids: &[Id]) -> Vec<Id> {
        ids.iter()
            .copied()
            .filter(|who| !self[*who].in_turn.pinned || self.calls.gives_own(RollName::INIT, *who))
            .collect()
    }

    fn seat(&mut self, ids: &[Id]) {
        let pass = self.clock.pass;
        for id in ids {
            self[*id].in_turn.seated = true;
            pay_what_is_owed(&mut self[*id], pass);
        }
    }

    /// Gives a place in the turn to those who have just arrived or got up.
    pub fn seat_newcomers(&mut self) -> Done {
        self.calls = self.calls.with_newcomers(&**self)?;
        if !self.clock.running {
            return Ok(());
        }
        let newcomers = self.ids_of(|combatant| !combatant.in_turn.seated && takes_a_seat(combatant));
        if !newcomers.is_empty() {
            self.attendance.extend(&newcomers);
            let rolling = self.unpinned(&newcomers);
            R::roll_initiative(self, &rolling)?;
            self.seat(&newcomers);
        }
        for who in self.ids_of(|combatant| combatant.in_turn.owing) {
            let pass = self.clock.pass;
            pay_what_is_owed(&mut self[who], pass);
        }
        if self.clock.active.is_none() {
            self.call_next()?;
        }
        Ok(())
    }
}

fn takes_a_seat<R: Ruleset>(combatant: &Combatant<R>) -> bool {
    combatant.is_up() && combatant.takes_turns()
}

fn pay_what_is_owed<R: Ruleset>(combatant: &mut Combatant<R>, pass: i32) {
    if combatant.in_turn.owing && !combatant.in_turn.acted && Fight::acts_in(combatant, pass) {
        (combatant.in_turn.acted, combatant.in_turn.owing) = (true, false);
    }
}
