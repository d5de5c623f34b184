//! `bleedout odds`: the exact odds of one command, or of each line of standard input.

use std::io::Write;

use anyhow::Result;

use super::script::Script;
use super::{Invocation, json};
use crate::command::{Line, quote};
use crate::fight::Prospects;
use crate::forecast::odds_chart;
use crate::game::Game;
use crate::text::Msg;

pub fn run(call: &mut Invocation) -> Result<()> {
    let session = call.open()?;
    let words = call.values::<String>("command");
    if !words.is_empty() {
        // One argument is a whole line. Of several, the shell has already taken the quotes.
        let requote = |word: &String| match word.split_once('=') {
            Some((key, value)) => format!("{}={}", quote(key), quote(value)),
            None => quote(word),
        };
        let text = if let [line] = &words[..] {
            line.clone()
        } else {
            words.iter().map(requote).collect::<Vec<_>>().join(" ")
        };
        return print(call, &answer(&*session.game, &Line::parse(&text)?.unwrap_or_default())?);
    }
    let mut script = Script::open(None)?;
    while let Some(line) = script.next()? {
        if let Some(line) = line {
            print(call, &answer(&*session.game, &line).map_err(|cause| script.blame(cause))?)?;
        }
        if script.would_wait() {
            call.out.flush()?;
        }
    }
    Ok(())
}

fn answer(game: &dyn Game, line: &Line) -> Result<Prospects, Msg> {
    game.odds(&game.grammar().bind(line, game.roster())?)
}

fn print(call: &mut Invocation, odds: &Prospects) -> Result<()> {
    if call.flag("json") {
        return Ok(json::print(&mut call.out, &json::Answer::from(odds))?);
    }
    call.print_all(odds_chart::report(call.lang, odds))
}
