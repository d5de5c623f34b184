//! The report of one fight: who fought, and the log by turn.

use super::tables::{self, Known};
use super::{Page, Reader};
use crate::fight::account::Account;
use crate::fight::{Event, Happening};
use crate::game::Game;
use crate::rules;
use crate::text::{Msg, msg};

pub fn report(page: &mut Page, game: &dyn Game, reader: &Reader) {
    let account = game.account();
    let public = game.public(if *reader == Reader::Gm { 0 } else { usize::MAX });
    let known = Known::to(reader, &public, page);
    let (title, stage) = match &known {
        // The fight's name is the GM's, and may give its plot away.
        Some(known) => (msg!("report-title"), Msg::text(&known.state.words.stage)),
        None => (Msg::text(game.title()), account.view.stage()),
    };
    page.heading(1, &title);
    page.paragraph(&msg!("report-pair", first = rules::title(game.head().ruleset), second = stage));
    page.heading(2, &msg!("report-roster"));
    match &known {
        Some(known) => tables::fighters_as_known(page, &account, known),
        None => tables::fighters(page, &account),
    }
    page.heading(2, &msg!("log"));
    match &known {
        Some(known) => log_as_known(page, known),
        None => log(page, &account),
    }
}

/// One item for each command, without the dice.
fn log(page: &mut Page, account: &Account) {
    let is_turn = |event: &Event| matches!(event.what, Happening::Turn(_));
    for part in account.steps.iter().flat_map(|events| events.chunk_by(|one, next| !is_turn(one) && !is_turn(next))) {
        let told = Vec::from_iter(part.iter().filter(|event| event.role().is_some()).map(Event::text));
        if is_turn(&part[0]) {
            page.heading(3, &part[0].text());
        } else if !told.is_empty() {
            page.item(&Msg::row(told));
        }
    }
}

fn log_as_known(page: &mut Page, known: &Known) {
    for line in known.public.log.iter().filter(|line| line.is_for(known.seat) && !line.is_preparation) {
        if line.begins_turn { page.heading(3, &line.text) } else { page.item(&line.text) }
    }
}
