//! One simulated fight, from where the forecast begins to its end.

use std::sync::atomic::{AtomicBool, Ordering};

use super::policy::{Mind, Policy};
use super::ranking::MOST_MOVES;
use super::stakes::{Camp, TURN_LIMIT};
use crate::command::Spot;
use crate::dice::Seed;
use crate::fight::scene::Go;
use crate::fight::verbs::exits::{self, BROKEN};
use crate::fight::verbs::turns::{self, MoveOn};
use crate::fight::{Combatant, Done, Duty, Id, Move, Play, Ruleset, Tactic};

pub struct Bout<'a, R: Ruleset> {
    policy: &'a Policy<R>,
    mind: Mind<'a, R>,
    pub play: Play<'a, R>,
    seed: Seed,
    steps: u64,
    /// Cues or links, which any step may set off or loosen. A fight with neither is spared looking.
    has_strings: bool,
    escaped: Option<Camp>,
    /// How many it has lasted.
    pub turns: i32,
    /// The last of them in which someone attacked.
    pub last_attack: i32,
}

impl<'a, R: Ruleset> Bout<'a, R> {
    /// None if it was cancelled.
    pub fn fought(policy: &'a Policy<R>, seed: Seed, cancelled: &AtomicBool) -> Option<Self> {
        let start = &policy.start;
        let has_strings = !start.scene.cues.is_empty() || start.combatants.iter().any(|one| !one.links.is_empty());
        let (mind, play) = (Mind::new(policy), policy.play());
        let mut bout =
            Self { policy, mind, play, seed, steps: 0, has_strings, escaped: None, turns: 0, last_attack: 0 };
        let plainly = MoveOn::default();
        let mut goes_on = start.clock.running || bout.step(|play| turns::start(play, &plainly));
        let before = bout.play.clock.turn - 1;
        while goes_on && bout.is_open() && bout.play.clock.turn - before <= TURN_LIMIT {
            bout.turns = bout.play.clock.turn - before;
            let active = bout.play.clock.active;
            active.into_iter().for_each(|who| bout.take_phase(who));
            // Play has moved on by itself if they were taken out of the fight.
            goes_on =
                !bout.is_open() || bout.play.clock.active != active || bout.step(|play| turns::next(play, &plainly));
            if cancelled.load(Ordering::Relaxed) {
                return None;
            }
        }
        // A grenade that lies there still goes off.
        if !bout.play.scene.places.is_empty() {
            bout.step(R::pass_ends);
        }
        Some(bout)
    }

    fn is_open(&self) -> bool {
        self.escaped.is_none() && self.policy.stakes.is_open(&self.play)
    }

    pub fn winner(&self) -> Option<Camp> {
        self.escaped.or_else(|| self.policy.stakes.winner(&self.play))
    }

    fn next_seed(&mut self) -> Seed {
        self.steps += 1;
        self.seed.branch(self.steps)
    }

    /// Plays what would be one command at the table. False if it is refused.
    fn step(&mut self, rule: impl FnOnce(&mut Play<R>) -> Done) -> bool {
        let seed = self.next_seed();
        let play = &mut self.play;
        play.begin_step(seed);
        let follow_up = |play: &mut Play<R>| {
            play.settle().and_then(|()| play.fire_reactions()).and_then(|()| play.seat_newcomers())
        };
        rule(play).is_ok() && (!self.has_strings || follow_up(play).is_ok())
    }

    fn is_up(&self, who: Id) -> bool {
        self.play.get(who).is_some_and(Combatant::is_up)
    }

    fn take_phase(&mut self, who: Id) {
        let is_broken =
            |one: &Combatant<R>| one.effects.iter().any(|effect| effect.name.text() == BROKEN) && one.is_up();
        if is_broken(&self.play[who]) {
            let squad = self.play.ids_of(|one| one.squad == self.play[who].squad && is_broken(one));
            self.step(|play| exits::flee(play, &squad));
        } else if !self.has_strings || !self.does_duty(who) {
            self.attack(who);
        }
    }

    fn does_duty(&mut self, who: Id) -> bool {
        let camp = Camp::of(self.play[who].side);
        let seed = self.next_seed();
        self.play.begin_step(seed);
        let duty = R::Tactic::duty(&mut self.play, who).unwrap_or(Duty::None);
        if duty == Duty::Escape {
            self.escaped = Some(camp);
        }
        duty != Duty::None && self.step(|_| Ok(()))
    }

    /// They keep to one target until it is down, and move once at most.
    fn attack(&mut self, who: Id) {
        let mut target: Option<Id> = None;
        let (mut moves, mut has_moved) = (0, false);
        while moves < MOST_MOVES && self.is_up(who) {
            if !target.is_some_and(|target| self.is_up(target)) {
                let seed = self.next_seed();
                target = self.mind.pick(&self.play, who, seed);
            }
            let Some(target) = target else { return };
            let choice = self.mind.best(&self.play, who, target);
            if moves == 0
                && self.play[who].footing.at.is_some()
                && let Some((area, worth)) = R::Tactic::area(&self.play, who)
                && worth > choice.as_ref().map_or(0.0, |choice| choice.worth)
                && self.step(|play| area.play(play, Move::Attack))
            {
                (moves, self.last_attack) = (1, self.turns);
                continue;
            }
            match choice {
                Some(choice) if choice.short_by == 0 => {
                    let Some(next) = choice.tactic().next_move(&self.play, moves) else { return };
                    if !self.step(|play| choice.tactic().play(play, next)) {
                        return;
                    }
                    (moves, self.last_attack) = (moves + 1, self.turns);
                }
                far if !has_moved && self.close_in(who, target, far.as_ref().map(|choice| choice.short_by)) => {
                    has_moved = true
                }
                _ => return,
            }
        }
    }

    /// By so many meters, or else as far as they can.
    fn close_in(&mut self, who: Id, target: Id, meters: Option<i32>) -> bool {
        // One more, since a position is rounded to whole meters.
        let go = Go { who, to: Some(Spot::Who(target)), meters: meters.map(|meters| meters + 1), ..Go::default() };
        let path = self.play.route(&go, 0).ok().filter(|path| path.meters > 0);
        path.is_some_and(|path| self.step(|play| play.travel(who, path, &Default::default())))
    }
}
