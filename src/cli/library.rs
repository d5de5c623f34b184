//! `bleedout library`: adds and removes folders, and lists what they hold.

use std::path::PathBuf;

use anyhow::Result;
use serde::Serialize;

use super::{Invocation, json};
use crate::rules;
use crate::store::library::{Card, folders};
use crate::store::{Home, Library};
use crate::text::{Lang, Msg, Word, msg, plain};

const WIDEST_NAME: usize = 40;

pub fn run(call: &mut Invocation) -> Result<()> {
    let Some((action, args)) = call.args.subcommand() else { return Ok(()) };
    call.args = args;
    let home = call.opening().home;
    let folder: PathBuf = call.value("folder").unwrap_or_default();
    let done = match action {
        "add" => {
            let folder = folders::add(&home, &folder)?;
            open(call, &home).tally(&folder)
        }
        "remove" => msg!("library-removed", folder = &*folders::remove(&home, &folder)?),
        _ => return list(call, &home),
    };
    Ok(call.print(&call.lang.say(&done))?)
}

fn open(call: &Invocation, home: &Home) -> Library {
    let library = Library::open(home, None);
    library.problems.iter().for_each(|problem| call.remark(&msg!("library-unread", problem = problem.clone())));
    library
}

#[derive(Serialize)]
struct Listed<'a> {
    name: &'a str,
    kind: &'static str,
    ruleset: String,
    source: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    french: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    problem: Option<String>,
}

fn list(call: &mut Invocation, home: &Home) -> Result<()> {
    let (library, lang) = (open(call, home), call.lang);
    let found = library.search(None, &call.values::<String>("words").join(" "));
    let flaws = library.flaws(home, &found);
    if call.flag("json") {
        let listed = found.iter().zip(flaws).map(|(card, flaw)| Listed {
            name: &card.name,
            kind: card.kind.word(),
            ruleset: card.ruleset.to_lowercase(),
            source: Lang::En.say(&card.origin.title()),
            french: card.french.as_deref(),
            problem: flaw.map(|flaw| lang.say(&flaw)),
        });
        return Ok(json::print(&mut call.out, &Vec::from_iter(listed))?);
    }
    if found.is_empty() {
        call.remark(&msg!("library-nothing-found"));
    }
    let widest = found.iter().map(|card| plain::width(card.name_in(lang))).fold(0, usize::max).min(WIDEST_NAME);
    let row = |(card, flaw): (&&Card, Option<Msg>)| {
        let flaw = flaw.map(|cause| msg!("library-cannot-be-played", cause = cause));
        let about = [card.kind.title(), rules::title(&card.ruleset), card.origin.title()].into_iter().chain(flaw);
        let name = plain::plain(card.name_in(lang));
        let gap = " ".repeat(widest.saturating_sub(plain::width(&name)));
        format!("{name}{gap}  {}", Vec::from_iter(about.map(|part| lang.say(&part))).join(" · "))
    };
    call.print_all(found.iter().zip(flaws).map(row))
}
