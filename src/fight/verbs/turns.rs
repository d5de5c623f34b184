//! Moving play on.

use super::Someone;
use crate::command::{Argument, Likely, args, verbs};
use crate::dice::RollName;
use crate::fight::verb::VerbBuilder;
use crate::fight::{
    Audience, Clock, Done, Ends, Happening, Id, Link, Offers, Play, Refill, Ruleset, Venue, Verb, caution, say, verb,
};
use crate::text::{Msg, find_word, msg, refuse};

const STANCES: &[&str] = &["prone", "full defense"];

pub fn verbs<R: Ruleset>() -> Vec<Verb<R>> {
    fn may_begin_turn<R: Ruleset, A: Argument>(row: VerbBuilder<R, A>) -> Verb<R> {
        row.rolls(&[RollName::INIT]).into()
    }
    vec![
        may_begin_turn(verb(verbs::START, start)),
        may_begin_turn(verb(verbs::NEXT, next)),
        may_begin_turn(verb(verbs::TURN, turn)),
        verb(verbs::END, end).into(),
        may_begin_turn(verb(verbs::DELAY, delay).by_the_active().proposed(&[])),
        verb(verbs::ACT, act).likely(Likely::Holding).into(),
        verb("init", init).form(init_form).into(),
        may_begin_turn(verb(verbs::REMOVE, remove)),
    ]
}

args! {
    /// Only the form of `turn` shows a new turn's options. Elsewhere one seldom begins, and the rules ask when it does.
    pub struct MoveOn<T> {
        new_turn: T => asked,
    }
}

fn check_running<R: Ruleset>(play: &Play<R>) -> Done {
    if !play.clock.running {
        refuse!("not-started");
    }
    Ok(())
}

pub fn start<R: Ruleset>(play: &mut Play<R>, MoveOn { new_turn }: &MoveOn<R::NewTurn>) -> Done {
    if play.clock.running {
        refuse!("already-started");
    }
    match play.venue {
        Venue::Home => refuse!("start-at-home"),
        Venue::Prepared => refuse!("start-in-preparation"),
        Venue::Fight | Venue::Scene => {}
    }
    if play.combatants.is_empty() {
        refuse!("nobody-here");
    }
    play.begin_turn(1, new_turn)
}

pub fn next<R: Ruleset>(play: &mut Play<R>, MoveOn { new_turn }: &MoveOn<R::NewTurn>) -> Done {
    check_running(play)?;
    play.advance(new_turn)
}

pub fn turn<R: Ruleset>(play: &mut Play<R>, new_turn: &R::NewTurn) -> Done {
    check_running(play)?;
    play.next_turn(new_turn)
}

fn end<R: Ruleset>(play: &mut Play<R>, (): &()) -> Done {
    check_running(play)?;
    R::pass_ends(play)?;
    play.clear_places(|place| place.kept_by.is_some());
    play.end_all_effects(&|effect| matches!(effect.ends, Ends::Phase(_)));
    play.clock = Clock { running: false, active: None, interrupted: Vec::new(), alongside: Vec::new(), ..play.clock };
    play.shared = R::Shared::default();
    for combatant in &mut play.combatants {
        combatant.in_turn = combatant.in_turn.between_fights();
        combatant.footing.moved = 0;
        combatant.refill(Refill::Scene);
        R::fight_ends(combatant);
    }
    // In a game whose rules do not know these, they are the GM's labels.
    for who in play.ids_of(|combatant| combatant.is_up()) {
        play.end_effects(who, |effect| !effect.is_wound && find_word(effect.name.text(), STANCES).is_some());
    }
    say!(play, "fight-ends");
    Ok(())
}

fn delay<R: Ruleset>(play: &mut Play<R>, MoveOn { new_turn }: &MoveOn<R::NewTurn>) -> Done {
    check_running(play)?;
    let Some(who) = play.clock.active else { refuse!("nobody-active") };
    if R::has_used_phase(&play[who]) {
        caution!(play, "holds-after-acting", who = play.name(who));
    }
    play[who].in_turn.holding = play[who].is_up();
    say!(play, about[who], "holds", who = play.name(who));
    play.advance(new_turn)
}

fn act<R: Ruleset>(play: &mut Play<R>, &Someone { who }: &Someone) -> Done {
    check_running(play)?;
    if play.clock.active == Some(who) {
        refuse!("already-active", who = play.name(who));
    }
    play.check_up(who)?;
    let resumes = play.clock.is_acting(who);
    let clock = &mut play.clock;
    clock.interrupted.retain(|other| *other != who);
    clock.interrupted.extend(clock.active);
    if resumes {
        play.resume(who);
        return Ok(());
    }
    if !play.use_action(who) && R::HAS_INITIATIVE {
        caution!(play, "acts-again", who = play.name(who));
    }
    // Even if they gain an action later in this pass, this was it.
    play[who].in_turn.acted |= !play.is_waiting(&play[who]);
    say!(play, about[who], "cuts-in", who = play.name(who));
    play.begin_phase(who);
    Ok(())
}

args! {
    pub struct Init {
        who: Id => placed,
        score: i32 => placed,
        pin: bool,
    }
}

pub fn init<R: Ruleset>(play: &mut Play<R>, &Init { who, score, pin }: &Init) -> Done {
    if !R::HAS_INITIATIVE {
        refuse!("no-initiative");
    }
    if !pin && !play[who].in_turn.pinned {
        check_running(play)?;
    }
    let has_a_seat = play.clock.running && !play[who].presence.offstage;
    let place = &mut play[who].in_turn;
    (place.seated, place.score, place.pinned) = (has_a_seat, (has_a_seat || pin).then_some(score), pin);
    let score = if pin { msg!("aside", main = score, aside = msg!("remark-pinned")) } else { Msg::text(score) };
    say!(play, secret[who], "initiative-set", who = play.name(who), score = score);
    Ok(())
}

pub fn init_form<R: Ruleset>(play: &Play<R>, init: &Init, offers: &mut Offers) {
    if let Some(score) = play[init.who].in_turn.score {
        offers.preset(Init::KEYS.score, score);
    }
}

args! {
    struct Remove<T> {
        who: Id => placed,
        new_turn: T => asked,
    }
}

fn remove<R: Ruleset>(play: &mut Play<R>, &Remove { who, ref new_turn }: &Remove<R::NewTurn>) -> Done {
    take_out(play, who, new_turn)
}

pub fn take_out<R: Ruleset>(play: &mut Play<R>, who: Id, new_turn: &R::NewTurn) -> Done {
    play.log(Audience::All, |play| Happening::Left { who: play.name(who), side: play[who].side });
    play.let_go(who);
    play.strike_from_cues(who);
    play.combatants.retain(|combatant| combatant.id != who);
    // Their servants learn of it when the step settles.
    let outlasts_them = |link: &Link, other: &mut Id| *other != who || *link == Link::Master;
    play.combatants.iter_mut().for_each(|one| one.links.retain(outlasts_them));
    play.clock.interrupted.retain(|other| *other != who);
    play.clock.alongside.retain(|(_, member)| *member != who);
    play.end_all_effects(&|effect| effect.ends == Ends::Phase(who) || effect.source == Some(who));
    play.clear_places(|place| place.kept_by == Some(who));
    if play.clock.active == Some(who) { play.advance(new_turn) } else { Ok(()) }
}
