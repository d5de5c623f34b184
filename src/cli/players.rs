//! `--for`: what the players, or one of them, would be shown.

use anyhow::Result;

use super::{Invocation, json};
use crate::fight::Side;
use crate::game::Game;
use crate::players::{Combatant, LOG_LINES, State};
use crate::text::{Arg, Msg, Word, msg, plain};

/// None without `--for`.
pub fn known(call: &Invocation, game: &dyn Game, lines: usize) -> Result<Option<State>, Msg> {
    let Some(reader) = call.value::<String>("for") else { return Ok(None) };
    let public = game.public(lines);
    if Side::parse(&reader) == Ok(Side::Players) {
        return Ok(Some(State::of(&public, None, call.lang)));
    }
    let who = game.roster().find(&reader)?;
    public.seat(who).ok_or_else(|| msg!("for-no-player", name = Arg::quoted(&reader)))?;
    Ok(Some(State::of(&public, Some(who), call.lang)))
}

/// "hurt, Physical 2/10, prone".
pub fn standing(Combatant { words, .. }: &Combatant) -> String {
    let marked = words.tracks.iter().filter(|track| track.filled > 0);
    let tracks = marked.map(|track| format!("{} {}/{}", track.label, track.filled, track.size));
    [words.health.clone()]
        .into_iter()
        .chain(tracks)
        .chain(words.effects.clone())
        .chain(words.links.clone())
        .collect::<Vec<_>>()
        .join(", ")
}

/// For `run`: the JSON of `GET state`, or the whole log and then the closing state.
pub fn print(call: &mut Invocation, game: &dyn Game) -> Result<()> {
    let is_json = call.flag("json");
    let Some(known) = known(call, game, if is_json { LOG_LINES } else { usize::MAX })? else { return Ok(()) };
    if is_json {
        return Ok(json::print(&mut call.out, &known)?);
    }
    let rows = known.combatants.iter().map(|one| format!("  {}: {}", plain::plain(&one.name), standing(one)));
    call.print_all(known.log.iter().cloned().chain([String::new(), known.words.stage.clone()]).chain(rows))
}
