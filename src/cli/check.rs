//! `bleedout check`: validates encounters and saved fights.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, bail};

use super::{Call, Reported};
use crate::rules;
use crate::text::msg;

pub fn run(call: &mut Call) -> Result<()> {
    let mut all_good = true;
    for path in call.values::<PathBuf>("file") {
        match call.open_as(&call.opening(), &path) {
            Ok(session) => {
                let (game, ruleset) = (&session.game, rules::title(session.game.head().ruleset));
                let good = msg!(
                    "checked",
                    file = &*path,
                    ruleset = ruleset,
                    combatants = game.view().cards.len(),
                    steps = game.log().len()
                );
                // The exit status is the verdict, even if nobody reads this.
                call.print(&call.lang.say(&good)).and_then(|()| call.out.flush()).ok();
            }
            Err(problem) => {
                super::complain(call.lang, problem.lines(call.lang));
                all_good = false;
            }
        }
    }
    if !all_good {
        bail!(Reported);
    }
    Ok(())
}
