//! `bleedout check`: validates encounters, saved fights, tables and campaigns.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::{Invocation, Reported};
use crate::game::{Campaign, Opening};
use crate::rules;
use crate::store::{Problem, files};
use crate::text::{Msg, msg};

fn verdict(call: &mut Invocation, path: &Path) -> Result<Msg, Vec<Problem>> {
    if !Campaign::is_meant_by(path) {
        return of_a_file(call, path).map_err(|problem| vec![problem]);
    }
    let campaign = Campaign::read(path, &call.opening()).map_err(|problem| vec![problem])?;
    let lost = campaign.remarks.iter().map(|remark| files::problem(path, remark.clone()));
    let problems: Vec<Problem> = lost.chain(campaign.problems()).collect();
    let good = msg!(
        "checked-campaign",
        file = path,
        ruleset = rules::title(campaign.ruleset()),
        scenes = campaign.scenes().len()
    );
    if problems.is_empty() { Ok(good) } else { Err(problems) }
}

fn of_a_file(call: &mut Invocation, path: &Path) -> Result<Msg, Problem> {
    if let Some(table) = Opening::check_table(path) {
        return Ok(msg!("checked-table", file = path, ruleset = rules::title(table?)));
    }
    let game = call.open_as(&call.opening(), path)?.game;
    let ruleset = rules::title(game.head().ruleset);
    let combatants = game.view().cards.len();
    Ok(msg!("checked", file = path, ruleset = ruleset, combatants = combatants, steps = game.log().len()))
}

pub fn run(call: &mut Invocation) -> Result<()> {
    let mut all_good = true;
    for path in call.values::<PathBuf>("file") {
        match verdict(call, &path) {
            Ok(good) => {
                // The exit status is the verdict, even if nobody reads this.
                call.print(&call.lang.say(&good)).and_then(|()| call.out.flush()).ok();
            }
            Err(problems) => {
                problems.iter().for_each(|problem| super::complain(call.lang, problem.lines(call.lang)));
                all_good = false;
            }
        }
    }
    if !all_good {
        bail!(Reported);
    }
    Ok(())
}
