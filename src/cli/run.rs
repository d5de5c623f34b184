//! `bleedout run`: plays a script.

use std::path::PathBuf;

use anyhow::Result;

use super::script::Script;
use super::{Invocation, campaign, json, players};
use crate::command::verbs;
use crate::fight::view::{Card, View};
use crate::fight::{Event, Happening, Mode, Stop};
use crate::game::{Campaign, Game, Session};
use crate::rules;
use crate::store::{Problem, files, saved};
use crate::text::{Arg, Lang, Msg, msg, plain};

pub fn run(call: &mut Invocation) -> Result<()> {
    let mut script = Script::open(call.value::<PathBuf>("script").as_deref())?;
    let (_campaign, mut session) = if Campaign::is_meant_by(&call.file()) {
        let (campaign, session) = campaign::play(call, &call.file())?;
        (Some(campaign), call.greet(session))
    } else {
        (None, call.open()?)
    };
    session.flush()?;
    let mut kept = session.revision();
    let played = play(call, &mut script, &mut session, &mut kept);
    if session.path().is_none() && session.revision() != kept && saved::is_saved_fight(&files::held(&call.file())) {
        call.remark(&msg!("run-unsaved", file = &*call.file()));
    }
    let saved = session.flush();
    let printed = match (call.flag("json"), &played) {
        (is_json, _) if call.value::<String>("for").is_some() && (!is_json || played.is_ok()) => {
            players::print(call, &*session.game)
        }
        (false, _) => call.print_all(transcript(call.lang, &*session.game)),
        (true, Ok(())) => json::print(&mut call.out, &json::State::of(call.lang, &*session.game, &session.game.view()))
            .map_err(Into::into),
        (true, Err(_)) => Ok(()),
    };
    // A closed pipe must not hide a failure.
    played?;
    saved?;
    printed
}

/// `kept` follows the revision of which the script last saved a copy.
fn play(call: &Invocation, script: &mut Script, session: &mut Session, kept: &mut u64) -> Result<(), Problem> {
    while let Some(line) = script.next()? {
        let Some(line) = line else { continue };
        let intent = session.game.read(&line).map_err(|cause| script.blame(cause))?;
        match session.play(&intent, Mode::Script) {
            Ok(Some(notice)) if !matches!(intent.command.verb, verbs::UNDO | verbs::REDO) => call.remark(&notice),
            Ok(_) | Err(Stop::Ask(_)) => {}
            Err(Stop::Refused(cause)) => return Err(script.blame(cause)),
        }
        if intent.command.verb == verbs::SAVE {
            *kept = session.revision();
        }
    }
    Ok(())
}

/// The log, then the closing state.
fn transcript(lang: Lang, game: &dyn Game) -> Vec<String> {
    let line = |event: &Event| match &event.what {
        Happening::Turn(_) => format!("== {} ==", lang.say(&event.text())),
        Happening::Pass(_) | Happening::Phase { .. } => format!("> {}", lang.say(&event.text())),
        Happening::Roll(_) => format!("    {}", lang.say(&event.text())),
        _ => format!("  {}", lang.say(&event.text())),
    };
    let view = game.view();
    let head = game.head();
    let mut lines: Vec<String> = game.log().iter().flat_map(|entry| &entry.events).map(line).collect();
    if !lines.is_empty() {
        lines.push(String::new());
    }
    lines.push(
        [Msg::text(game.title()), rules::title(head.ruleset), view.stage()].map(|part| lang.say(&part)).join(" · "),
    );
    lines.extend(rows(lang, &view));
    lines
}

pub fn rows(lang: Lang, view: &View) -> impl Iterator<Item = String> {
    let widest = view.cards.iter().map(|card| plain::width(&plain::plain(&card.name))).fold(0, usize::max);
    view.ordered().map(move |card| row(lang, view, card, widest.min(40)))
}

fn row(lang: Lang, view: &View, card: &Card, name_width: usize) -> String {
    let marker = if view.clock.active == Some(card.id) { '>' } else { ' ' };
    let score = card.initiative.map(|score| score.to_string()).unwrap_or_default();
    let modifier = msg!("modifier", value = Arg::signed(card.modifier));
    let guns = card.guns.iter().map(|(gun, rounds)| msg!("rating", name = gun, value = *rounds));
    let effects = card.effects.iter().map(|label| Msg::label(label));
    let facts = [card.prognosis(), card.describe_tracks(), modifier].into_iter().chain(effects).chain(guns);
    let name = plain::fit_name(&card.name, name_width);
    format!("{marker} {:<2} {name} {score:>3}  {}", card.id.tag(), lang.say(&Msg::text(Arg::list(facts))))
}
