//! `bleedout report`: a fight as Markdown, for the campaign notes.

use std::collections::BTreeMap;

use anyhow::Result;

use super::{Invocation, players};
use crate::fight::{Event, Happening, Id};
use crate::game::Game;
use crate::players::{Combatant, State};
use crate::rules;
use crate::text::{Arg, Lang, Msg, Word, msg, plain};

#[derive(Clone, Copy)]
struct Page {
    lang: Lang,
    ascii: bool,
}

pub fn run(call: &mut Invocation) -> Result<()> {
    let session = call.open()?;
    let page = Page { lang: call.lang, ascii: call.ascii };
    let game = &*session.game;
    if let Some(known) = players::known(call, game, usize::MAX)? {
        return call.print_all(for_players(page, game, &known));
    }
    let mut lines = vec![
        format!("# {}", page.text(&Msg::text(game.title()))),
        String::new(),
        format!("{} · {}", page.text(&rules::title(game.head().ruleset)), page.text(&game.view().stage())),
        String::new(),
    ];
    lines.extend(roster(page, game));
    lines.extend(log(page, game));
    call.print_all(lines)
}

/// The fight's name is the GM's, and may give its plot away.
fn for_players(page: Page, game: &dyn Game, known: &State) -> Vec<String> {
    let text = |said: &str| page.text(&Msg::text(said));
    let mut lines = vec![
        format!("# {}", page.lang.say(&msg!("report-title"))),
        String::new(),
        format!("{} · {}", page.text(&rules::title(game.head().ruleset)), text(&known.words.stage)),
        String::new(),
        format!("## {}", page.lang.say(&msg!("report-roster"))),
        String::new(),
        page.lang.say(&msg!("report-seen-columns")),
        "|---|---|---|".into(),
    ];
    let row =
        |one: &Combatant| [&one.name, &one.words.side, &players::standing(one)].map(|cell| text(cell)).join(" | ");
    lines.extend(known.combatants.iter().map(|one| format!("| {} |", row(one))));
    lines.extend([String::new(), format!("## {}", page.lang.say(&msg!("log")))]);
    let mut in_list = false;
    for (place, line) in known.log.iter().enumerate() {
        let is_turn = known.words.turns.binary_search(&place).is_ok();
        if is_turn || !in_list {
            lines.push(String::new());
        }
        lines.push(format!("{} {}", if is_turn { "###" } else { "-" }, text(line)));
        in_list = !is_turn;
    }
    lines
}

fn events(game: &dyn Game) -> impl Iterator<Item = &Event> {
    game.log().iter().flat_map(|entry| &entry.events)
}

fn roster(page: Page, game: &dyn Game) -> Vec<String> {
    let mut rows: BTreeMap<Id, [Msg; 4]> = BTreeMap::new();
    let (mut dealt, mut taken): (BTreeMap<Id, usize>, BTreeMap<Id, usize>) = Default::default();
    for event in events(game) {
        match &event.what {
            Happening::Harm { by, to, amount, .. } => {
                *taken.entry(to.id).or_default() += amount.unsigned_abs() as usize;
                if let Some(by) = by {
                    *dealt.entry(*by).or_default() += amount.unsigned_abs() as usize;
                }
            }
            Happening::Left { who, side } => {
                rows.insert(who.id, [Msg::text(who.clone()), side.term(), msg!("report-left"), Msg::text("")]);
            }
            _ => {}
        }
    }
    for card in game.view().cards {
        let state = [card.describe_tracks()].into_iter().chain(card.effects.iter().map(|label| Msg::label(label)));
        rows.insert(card.id, [Msg::text(&card.name), card.side.term(), card.prognosis(), Msg::text(Arg::list(state))]);
    }
    let row = |(who, cells): (Id, [Msg; 4])| {
        let totals = [&dealt, &taken].map(|totals| Msg::text(totals.get(&who).copied().unwrap_or(0)));
        format!("| {} |", cells.iter().chain(&totals).map(|cell| page.text(cell)).collect::<Vec<_>>().join(" | "))
    };
    let head = [
        format!("## {}", page.lang.say(&msg!("report-roster"))),
        String::new(),
        page.lang.say(&msg!("report-columns")),
    ];
    head.into_iter().chain(["|---|---|---|---|--:|--:|".into()]).chain(rows.into_iter().map(row)).collect()
}

/// One item for each command, without the dice.
fn log(page: Page, game: &dyn Game) -> Vec<String> {
    let mut lines = vec![String::new(), format!("## {}", page.lang.say(&msg!("log")))];
    let mut in_list = false;
    let is_turn = |event: &Event| matches!(event.what, Happening::Turn(_));
    let is_told = |event: &&Event| event.role().is_some() || is_turn(event);
    for entry in game.log() {
        for part in entry.events.chunk_by(|one, next| !is_turn(one) && !is_turn(next)) {
            let told: Vec<Msg> = part.iter().filter(is_told).map(Event::text).collect();
            if is_turn(&part[0]) {
                lines.extend([String::new(), format!("### {}", page.text(&Msg::row(told)))]);
                in_list = false;
            } else if !told.is_empty() {
                if !in_list {
                    lines.push(String::new());
                }
                lines.push(format!("- {}", page.text(&Msg::row(told))));
                in_list = true;
            }
        }
    }
    lines
}

impl Page {
    /// Signs turn to ASCII before they are escaped, since « becomes <.
    fn text(self, message: &Msg) -> String {
        let said = self.lang.say(message);
        escaped(&if self.ascii { plain::ascii(&said) } else { said })
    }
}

/// Text that Markdown shows as it is written: no markup, no HTML, no link.
fn escaped(said: &str) -> String {
    let said = said.trim();
    let mut escaped = String::new();
    for (at, letter) in said.char_indices() {
        let before = &said[..at];
        let is_markup = match letter {
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '#' | '~' | '$' | '@' => true,
            '-' | '+' | '=' => at == 0,
            '.' | ')' if at > 0 && before.bytes().all(|byte| byte.is_ascii_digit()) => true,
            '.' => before.get(at.saturating_sub(3)..).is_some_and(|end| end.eq_ignore_ascii_case("www")),
            ':' => said[at..].starts_with("://"),
            _ => false,
        };
        match letter {
            // Entities, since not every Markdown honors a backslash before these.
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '&' => escaped += "&amp;",
            _ if is_markup => escaped.extend(['\\', letter]),
            _ => escaped.push(letter),
        }
    }
    escaped
}
