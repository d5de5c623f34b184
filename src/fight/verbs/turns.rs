//! Moving play on.

use super::Someone;
use crate::command::{Argument, Likely, args};
use crate::dice::RollName;
use crate::fight::verb::VerbBuilder;
use crate::fight::{Audience, Clock, Done, Ends, Happening, Id, Offers, Ruleset, Scene, Verb, caution, say, verb};
use crate::text::{Msg, find_word, msg, refuse};

const STANCES: &[&str] = &["prone", "full defense"];

pub fn verbs<R: Ruleset>() -> Vec<Verb<R>> {
    fn may_begin_turn<R: Ruleset, A: Argument>(row: VerbBuilder<R, A>) -> Verb<R> {
        row.rolls(&[RollName::INIT]).into()
    }
    vec![
        may_begin_turn(verb("start", start)),
        may_begin_turn(verb("next", next)),
        may_begin_turn(verb("turn", turn)),
        verb("end", end).into(),
        may_begin_turn(verb("delay", delay)),
        verb("act", act).likely(Likely::Holding).into(),
        verb("init", init).form(init_form).into(),
        may_begin_turn(verb("remove", remove)),
    ]
}

args! {
    /// Only the form of `turn` shows a new turn's options. Elsewhere one seldom begins, and the rules ask when it does.
    pub struct MoveOn<T> {
        new_turn: T => asked,
    }
}

fn check_running<R: Ruleset>(scene: &Scene<R>) -> Done {
    if !scene.clock.running {
        refuse!("not-started");
    }
    Ok(())
}

pub fn start<R: Ruleset>(scene: &mut Scene<R>, MoveOn { new_turn }: &MoveOn<R::NewTurn>) -> Done {
    if scene.clock.running {
        refuse!("already-started");
    }
    if scene.combatants.is_empty() {
        refuse!("nobody-here");
    }
    scene.begin_turn(1, new_turn)
}

pub fn next<R: Ruleset>(scene: &mut Scene<R>, MoveOn { new_turn }: &MoveOn<R::NewTurn>) -> Done {
    check_running(scene)?;
    scene.advance(new_turn)
}

pub fn turn<R: Ruleset>(scene: &mut Scene<R>, new_turn: &R::NewTurn) -> Done {
    check_running(scene)?;
    scene.next_turn(new_turn)
}

fn end<R: Ruleset>(scene: &mut Scene<R>, (): &()) -> Done {
    check_running(scene)?;
    scene.end_all_effects(&|effect| matches!(effect.ends, Ends::Phase(_)));
    scene.clock = Clock { running: false, active: None, interrupted: Vec::new(), alongside: Vec::new(), ..scene.clock };
    scene.shared = R::Shared::default();
    for combatant in &mut scene.combatants {
        combatant.place = combatant.place.between_fights();
        R::fight_ends(combatant);
    }
    // In a game whose rules do not know these, they are the GM's labels.
    for who in scene.ids_of(|combatant| combatant.is_up()) {
        scene.end_effects(who, |effect| !effect.is_wound && find_word(effect.name.text(), STANCES).is_some());
    }
    say!(scene, "fight-ends");
    Ok(())
}

fn delay<R: Ruleset>(scene: &mut Scene<R>, MoveOn { new_turn }: &MoveOn<R::NewTurn>) -> Done {
    check_running(scene)?;
    let Some(who) = scene.clock.active else { refuse!("nobody-active") };
    if R::has_used_phase(&scene[who]) {
        caution!(scene, "holds-after-acting", who = scene.name(who));
    }
    scene[who].place.holding = scene[who].is_up();
    say!(scene, "holds", who = scene.name(who));
    scene.advance(new_turn)
}

fn act<R: Ruleset>(scene: &mut Scene<R>, &Someone { who }: &Someone) -> Done {
    check_running(scene)?;
    if scene.clock.active == Some(who) {
        refuse!("already-active", who = scene.name(who));
    }
    scene.check_up(who)?;
    let resumes = scene.clock.is_acting(who);
    let clock = &mut scene.clock;
    clock.interrupted.retain(|other| *other != who);
    clock.interrupted.extend(clock.active);
    if resumes {
        scene.resume(who);
        return Ok(());
    }
    if !scene.use_action(who) && R::HAS_INITIATIVE {
        caution!(scene, "acts-again", who = scene.name(who));
    }
    // Even if they gain an action later in this pass, this was it.
    scene[who].place.acted |= !scene.is_waiting(&scene[who]);
    say!(scene, "cuts-in", who = scene.name(who));
    scene.begin_phase(who);
    Ok(())
}

args! {
    pub struct Init {
        who: Id => placed,
        score: i32 => placed,
        pin: bool,
    }
}

pub fn init<R: Ruleset>(scene: &mut Scene<R>, &Init { who, score, pin }: &Init) -> Done {
    if !R::HAS_INITIATIVE {
        refuse!("no-initiative");
    }
    if !pin && !scene[who].place.pinned {
        check_running(scene)?;
    }
    let has_a_seat = scene.clock.running && !scene[who].presence.offstage;
    let place = &mut scene[who].place;
    (place.seated, place.score, place.pinned) = (has_a_seat, (has_a_seat || pin).then_some(score), pin);
    let score = if pin { msg!("aside", main = score, aside = msg!("remark-pinned")) } else { Msg::text(score) };
    say!(scene, secret[who], "initiative-set", who = scene.name(who), score = score);
    Ok(())
}

pub fn init_form<R: Ruleset>(scene: &Scene<R>, init: &Init, offers: &mut Offers) {
    if let Some(score) = scene[init.who].place.score {
        offers.preset(Init::KEYS.score, score);
    }
}

args! {
    struct Remove<T> {
        who: Id => placed,
        new_turn: T => asked,
    }
}

fn remove<R: Ruleset>(scene: &mut Scene<R>, &Remove { who, ref new_turn }: &Remove<R::NewTurn>) -> Done {
    take_out(scene, who, new_turn)
}

pub fn take_out<R: Ruleset>(scene: &mut Scene<R>, who: Id, new_turn: &R::NewTurn) -> Done {
    let left = Happening::Left { who: scene.name(who), side: scene[who].side };
    scene.log(Audience::All, left);
    scene.combatants.retain(|combatant| combatant.id != who);
    scene.clock.interrupted.retain(|other| *other != who);
    scene.clock.alongside.retain(|(_, member)| *member != who);
    scene.end_all_effects(&|effect| effect.ends == Ends::Phase(who) || effect.source == Some(who));
    if scene.clock.active == Some(who) { scene.advance(new_turn) } else { Ok(()) }
}
