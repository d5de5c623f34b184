//! Commands that move play on.

use crate::command::{Command, Kind, Param, Shown, Spec};
use crate::fight::combatant::Place;
use crate::fight::{Clock, Done, Event, Row, Ruleset, Scene, caution, say};
use crate::text::{Word, refuse};

pub fn rows<R: Ruleset>() -> Vec<Row<R>> {
    // Only the form of `turn` shows these. Elsewhere a turn seldom begins, and the rules ask when one does.
    let may_begin_turn = |spec: Spec| {
        let shown = if spec.verb == "turn" { Shown::Always } else { Shown::Never };
        spec.params(R::TURN_OPTIONS.iter().map(|param| Param { shown, ..*param })).rolls(&["init"])
    };
    vec![
        (may_begin_turn(Spec::new("start")), start),
        (may_begin_turn(Spec::new("next")), |scene, _| running(scene)?.advance()),
        (may_begin_turn(Spec::new("turn")), |scene, _| running(scene)?.next_turn()),
        (Spec::new("end"), end),
        (may_begin_turn(Spec::new("delay")), delay),
        (Spec::on("act"), act),
        (Spec::on("init").arg("score", Kind::MODIFIER), init),
        (may_begin_turn(Spec::on("remove")), remove),
    ]
}

fn running<'a, 'b, R: Ruleset>(scene: &'a mut Scene<'b, R>) -> Done<&'a mut Scene<'b, R>> {
    if !scene.clock.running {
        refuse!("not-started");
    }
    Ok(scene)
}

fn start<R: Ruleset>(scene: &mut Scene<R>, _: &Command) -> Done {
    if scene.clock.running {
        refuse!("already-started");
    }
    if scene.combatants.is_empty() {
        refuse!("nobody-here");
    }
    scene.begin_turn(1)
}

fn end<R: Ruleset>(scene: &mut Scene<R>, _: &Command) -> Done {
    running(scene)?.end_all_effects(|effect| effect.until.is_some());
    scene.clock = Clock { running: false, active: None, interrupted: Vec::new(), ..scene.clock };
    scene.shared = R::Shared::default();
    for combatant in &mut scene.combatants {
        combatant.place = Place::default();
        R::fight_ends(combatant);
    }
    say!(scene, "fight-ends");
    Ok(())
}

fn delay<R: Ruleset>(scene: &mut Scene<R>, _: &Command) -> Done {
    let Some(who) = running(scene)?.clock.active else { refuse!("nobody-active") };
    if R::has_used_phase(&scene[who]) {
        caution!(scene, "holds-after-acting", who = scene.name(who));
    }
    scene[who].place.holding = scene[who].is_up();
    say!(scene, "holds", who = scene.name(who));
    scene.advance()
}

fn act<R: Ruleset>(scene: &mut Scene<R>, command: &Command) -> Done {
    let who = running(scene)?.who(command)?;
    if scene.clock.active == Some(who) {
        refuse!("already-active", who = scene.name(who));
    }
    let resumes = scene.clock.is_acting(who);
    let clock = &mut scene.clock;
    clock.interrupted.retain(|other| *other != who);
    clock.interrupted.extend(clock.active);
    if resumes {
        scene.resume(who);
        return Ok(());
    }
    if !scene[who].is_up() {
        caution!(scene, "acts-while-down", who = scene.name(who), status = scene[who].status().term());
    } else if !scene.use_action(who) && R::HAS_INITIATIVE {
        caution!(scene, "acts-again", who = scene.name(who));
    }
    // Even if they gain an action later in this pass, this was it.
    scene[who].place.acted |= !scene.is_waiting(&scene[who]);
    say!(scene, "cuts-in", who = scene.name(who));
    scene.begin_phase(who);
    Ok(())
}

fn init<R: Ruleset>(scene: &mut Scene<R>, command: &Command) -> Done {
    if !R::HAS_INITIATIVE {
        refuse!("no-initiative");
    }
    let (who, score) = (running(scene)?.who(command)?, command.number_or_0("score"));
    let place = &mut scene[who].place;
    (place.seated, place.score) = (true, Some(score));
    say!(scene, "initiative-set", who = scene.name(who), score = score);
    R::initiative_corrected(scene);
    Ok(())
}

fn remove<R: Ruleset>(scene: &mut Scene<R>, command: &Command) -> Done {
    let who = scene.who(command)?;
    let left = Event::Left { who, name: scene.name(who).into(), side: scene[who].side };
    scene.events.push(left);
    scene.combatants.retain(|combatant| combatant.id != who);
    scene.clock.interrupted.retain(|other| *other != who);
    scene.end_all_effects(|effect| effect.until == Some(who));
    if scene.clock.active == Some(who) { scene.advance() } else { Ok(()) }
}
