//! What happens as turns and phases begin and end.

use std::cmp::Ordering;

use super::character::{Condition, Cover, Damage, Phase, Turn};
use super::dice::actions;
use super::turn::initiative;
use super::wounds::{bleeding, heal_spell, monitors, regeneration};
use super::{Combatant, Effect, Fight, Play, Sr4, vehicles};
use crate::fight::{Done, Ends, Id, Link, Turns, alarm};

impl Turns<Sr4> for Sr4 {
    type NewTurn = ();

    fn turn_order(_: &Fight, one: &Combatant, other: &Combatant) -> Ordering {
        initiative::order(one, other)
    }

    fn turn_begins(play: &mut Play, combatants: &[Id], (): &()) -> Done {
        // For those whose score is pinned too.
        play.combatants.iter_mut().for_each(initiative::count_passes);
        initiative::roll(play, combatants)?;
        vehicles::chase::close_in(play)
    }

    fn roll_initiative(play: &mut Play, combatants: &[Id]) -> Done {
        initiative::roll(play, combatants)
    }

    fn initiative(combatant: &Combatant) -> Option<i32> {
        initiative::score(combatant)
    }

    fn passes(combatant: &Combatant) -> i32 {
        initiative::passes(combatant)
    }

    fn phase_begins(play: &mut Play, who: Id) {
        for body in play.ids_of(|one| one.id == who || !one.links.is_empty() && play.hands(one.id) == who) {
            let state = &mut play[body].state;
            state.phase = Phase::default();
            state.turn.first = 0;
            let turn = play.clock.turn;
            play.end_effects(body, |effect| effect.is(Condition::Running) && effect.detail.turn < turn);
        }
        if play.is_told() {
            for victim in play.ids_of(|victim| victim.is_engulfed_by(who)) {
                alarm!(play, secret[victim, who], "sr4-still-engulfs", who = play.name(who), victim = play.name(victim));
            }
        }
    }

    fn has_used_phase(combatant: &Combatant) -> bool {
        actions::left(combatant) < actions::COMPLEX
    }

    fn turn_ends(play: &mut Play) -> Done {
        vehicles::crashing::keep_control(play)?;
        vehicles::crashing::crash_the_driverless(play)?;
        regeneration::regenerate(play)?;
        mend_wards(play);
        heal_spell::finish(play, |casting| casting.ends == Ends::Turns(1));
        for who in play.ids_of(|dying| dying.state.bleeding > 0) {
            bleeding::bleed(play, who);
        }
        offer_new_resistance(play);
        play.combatants.iter_mut().for_each(|combatant| combatant.state.turn = Turn::default());
        Ok(())
    }

    fn episode_begins(combatant: &mut Combatant) {
        combatant.state.edge_spent = 0;
    }

    fn fight_ends(combatant: &mut Combatant) {
        let state = &mut combatant.state;
        (state.phase, state.turn, state.chase) = Default::default();
        combatant.links.remove(&Link::Quarry);
        if combatant.sheet.speed > 0 {
            combatant.sheet_mut().speed = 0;
        }
        combatant.lose_aim();
        let stands_up = combatant.is_up();
        let is_a_stance = |effect: &Effect| {
            effect.is(Condition::FullDefense) || effect.is(Condition::Running) || effect.detail.cover != Cover::None
        };
        combatant.effects.retain(|effect| !(is_a_stance(effect) || stands_up && effect.is(Condition::Prone)));
        for veil in combatant.effects.iter_mut().flat_map(|effect| &mut effect.detail.veil) {
            veil.looks.clear();
        }
    }
}

fn mend_wards(play: &mut Play) {
    for ward in play.ids_of(|one| one.state.physical > 0 && one.sheet.is_ward() && one.is_up()) {
        monitors::heal(play, ward, Damage::physical(play[ward].state.physical));
    }
}

/// To whoever has been controlled for another Force turns.
fn offer_new_resistance(play: &mut Play) {
    for who in play.ids_of(|combatant| combatant.effects.iter().any(|effect| effect.detail.resist_every > 0)) {
        let mut due = Vec::new();
        for effect in play[who].effects.iter_mut().filter(|effect| effect.detail.resist_every > 0) {
            effect.detail.turns_held = effect.detail.turns_held.saturating_add(1) % effect.detail.resist_every;
            if effect.detail.turns_held == 0 {
                due.push((effect.name.label(), effect.detail.hits));
            }
        }
        for (spell, hits) in due {
            alarm!(play, secret[who], "sr4-may-resist", who = play.name(who), spell = spell, hits = hits);
        }
    }
}
