//! `bleedout balance`: finds the size of a squad for a chosen risk.

use std::sync::atomic::AtomicBool;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish};

use super::{Invocation, json};
use crate::dice::Seed;
use crate::forecast::{Risk, chart};
use crate::game::Opening;
use crate::text::msg;

pub fn run(call: &mut Invocation) -> Result<()> {
    let risk = call.value::<String>("risk").map_or(Ok(Risk::USUAL), |risk| Risk::parse(&risk))?;
    // Here the seed is the forecast's, not the fight's.
    let session = call.open_as(&Opening { seed: None, ..call.opening() }, &call.file())?;
    let mut balance = session.game.balance(&call.value::<String>("squad").unwrap_or_default())?;
    let seed = Seed(call.value("seed").unwrap_or(session.game.head().seed));
    // A short run shows no progress.
    let mut spinner = None;
    let answer = balance.answer(risk, seed, &AtomicBool::default(), &mut |size, fights| {
        let spinner = spinner.get_or_insert_with(|| ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear));
        spinner.set_message(call.lang.say(&msg!("balance-so-far", size = size, fights = fights as usize)));
        spinner.tick();
    })?;
    drop(spinner);
    if call.flag("json") {
        return Ok(json::print(&mut call.out, &json::Sizes::from(&answer))?);
    }
    call.print_all(chart::balance(call.lang, &balance.squad, risk, &answer))
}
