//! `--for`: what the players, or one of them, would be shown.

use anyhow::Result;

use super::{Invocation, json};
use crate::game::Game;
use crate::players::{LOG_LINES, State};
use crate::report::Reader;
use crate::text::{Msg, plain};

pub fn reader(call: &Invocation, game: &dyn Game) -> Result<Reader, Msg> {
    call.value::<String>("for").map_or(Ok(Reader::Gm), |name| Reader::named(&name, game))
}

/// None without `--for`.
pub fn known(call: &Invocation, game: &dyn Game, lines: usize) -> Result<Option<State>, Msg> {
    let reader = reader(call, game)?;
    let public = (reader != Reader::Gm).then(|| game.public(lines));
    Ok(public.map(|public| State::of(&public, reader.seat(&public), call.lang)))
}

/// For `run`: the JSON of `GET state`, or the whole log and then the closing state.
pub fn print(call: &mut Invocation, game: &dyn Game) -> Result<()> {
    let is_json = call.flag("json");
    let Some(known) = known(call, game, if is_json { LOG_LINES } else { usize::MAX })? else { return Ok(()) };
    if is_json {
        return Ok(json::print(&mut call.out, &known)?);
    }
    let rows = known.combatants.iter().map(|one| format!("  {}: {}", plain::plain(&one.name), one.standing()));
    call.print_all(known.log.iter().cloned().chain([String::new(), known.words.stage.clone()]).chain(rows))
}
