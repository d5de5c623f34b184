//! Taking positions, and moving.

use crate::command::{Doers, FARTHEST, Point, Proposable, Shortcut, Spot, Whom, args, verbs};
use crate::fight::scene::{Go, Mark, Pace, Substance};
use crate::fight::{Audience, Combatant, Done, Id, Offers, Play, Ruleset, Side, Verb, caution, say, verb};
use crate::text::{Msg, Word, msg, refuse};

const USUAL_GAP: i32 = 20;

pub fn verbs<R: Ruleset>() -> Vec<Verb<R>> {
    let proposable = Proposable { target: Go::KEYS.to, ..Proposable::on(Whom::Either, &[Go::KEYS.to, Go::KEYS.walk]) };
    let moving = verb(verbs::MOVE, move_one).volley(move_together).rolls(R::MOVE_ROLLS).form(move_form);
    vec![
        moving.proposed_as(proposable).done_by(Doers::Both).shortcut(Shortcut::ByActive('@')).into(),
        verb(verbs::APART, apart).form(apart_form).into(),
    ]
}

args! {
    struct Apart {
        meters: Option<i32> => placed optional within(0, FARTHEST),
    }
}

fn apart<R: Ruleset>(play: &mut Play<R>, apart: &Apart) -> Done {
    let meters = apart.meters.unwrap_or(USUAL_GAP);
    let lacks_one = |one: &Combatant<R>| {
        one.footing.at.is_none()
            && play.check_on_foot(one.id).is_ok()
            && one.exit().is_none()
            && R::substance(one) != Substance::None
    };
    let (foes, others): (Vec<Id>, Vec<Id>) =
        play.ids_of(lacks_one).into_iter().partition(|who| play[*who].side == Side::Foes);
    if foes.is_empty() && others.is_empty() {
        refuse!("all-have-positions");
    }
    play.line_up(&others, &Spot::Point(Point(0, 0)))?;
    play.line_up(&foes, &Spot::Point(Point(meters, 0)))?;
    say!(play, to Audience::Gm, "lined-up", meters = meters);
    Ok(())
}

fn apart_form<R: Ruleset>(_: &Play<R>, _: &Apart, offers: &mut Offers) {
    offers.preset(Apart::KEYS.meters, USUAL_GAP);
}

args! {
    struct Move<M> {
        go: Go,
        moving: M,
    }
}

fn move_one<R: Ruleset>(play: &mut Play<R>, step: &Move<R::Moving>) -> Done {
    let who = step.go.who;
    play.check_onstage(who)?;
    if !play[who].is_up() {
        caution!(play, "acts-while-down", who = play.name(who), status = play[who].status().term());
    }
    go(play, step, 0)
}

/// Those who cannot go are left behind, unless that is all of them.
fn move_together<R: Ruleset>(play: &mut Play<R>, steps: &[Move<R::Moving>]) -> Done {
    let is_carried =
        |who: Id| steps.iter().any(|other| other.go.who != who && other.go.who == play.carrier(&play[who]).id);
    let mut steps: Vec<_> = steps.iter().filter(|step| !is_carried(step.go.who)).collect();
    steps.sort_by_key(|step| step.go.who);
    let hindrance = |step: &Move<R::Moving>| play.check_up(step.go.who).and_then(|()| play.route(&step.go, 0)).err();
    let mut hindrances: Vec<Msg> = Vec::new();
    steps.retain(|step| hindrance(step).map(|cause| hindrances.push(cause)).is_none());
    if steps.is_empty() {
        return Err(hindrances.swap_remove(0).into());
    }
    hindrances.into_iter().for_each(|cause| caution!(play, "stays-behind", cause = cause));
    play.gathering_questions(steps.into_iter().enumerate(), |play, (nth, step)| go(play, step, nth))
}

fn go<R: Ruleset>(play: &mut Play<R>, Move { go, moving }: &Move<R::Moving>, nth: usize) -> Done {
    let path = play.route(go, nth)?;
    if path.meters == 0 {
        say!(play, secret[go.who], "already-there", who = play.name(go.who));
        return Ok(());
    }
    play.travel(go.who, path, moving)
}

fn move_form<R: Ruleset>(play: &Play<R>, Move { go, .. }: &Move<R::Moving>, offers: &mut Offers) {
    let key = Go::KEYS;
    let left = play.pace_left(go.who);
    let path = play.route(go, 0).ok();
    offers.places(key.to, play);
    offers.places(key.from, play);
    offers.label(key.from, msg!("move-away-from"));
    let can_run = R::pace(&play[go.who]).is_some_and(|pace| pace.walk < pace.run);
    offers.hide_unless(can_run && left.is_some(), &[key.walk]);
    offers.notes.extend(path.map(|path| msg!("move-plan", meters = path.meters, at = path.to.to_string())));
    offers.notes.extend(left.map(|Pace { walk, run }| {
        if can_run { msg!("move-left-both", walk = walk, run = run) } else { msg!("move-left", meters = run) }
    }));
    offers.marks.extend(path.map(Mark::Path));
    R::fit_move(play, go.who, path, offers);
}
