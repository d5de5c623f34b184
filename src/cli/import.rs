//! `bleedout import`: prints an encounter that holds characters from another program's files, stat blocks or rosters.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::{Invocation, Reported};
use crate::fight::Side;
use crate::game::{self, Arrival};
use crate::text::{Msg, Word, msg};

pub fn run(call: &mut Invocation) -> Result<()> {
    let paths = call.values::<PathBuf>("file");
    let paths: Vec<&Path> = paths.iter().map(PathBuf::as_path).collect();
    let side = call.value::<String>("side").map(|side| Side::parse(&side)).transpose().map_err(anyhow::Error::msg)?;
    match game::import(&paths, &call.lang.say(&msg!("import-name")), side, &call.opening()) {
        Ok(import) => {
            import.arrivals.into_iter().for_each(|arrival| tell(call, arrival));
            Ok(call.out.write_all(import.encounter.as_bytes())?)
        }
        Err(problems) => {
            problems.iter().for_each(|problem| super::complain(call.lang, problem.lines(call.lang)));
            bail!(Reported)
        }
    }
}

fn tell(call: &Invocation, Arrival { name, side, summary, warnings, mut remarks, .. }: Arrival) {
    if !call.flag("verbose") && !remarks.is_empty() {
        remarks = vec![msg!("import-more", count = remarks.len())];
    }
    let summary = msg!("import-summary", summary = summary, side = Msg::term(side.word()));
    call.remark(&msg!("about-someone", who = name, remark = summary));
    let lines = warnings.into_iter().map(|text| msg!("warning", text = text)).chain(remarks);
    lines.for_each(|line: Msg| super::to_stderr(&format!("  {}", call.lang.say(&line))));
}
