//! `bleedout import`: prints an encounter that holds characters from another program's files.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::{Call, Reported};
use crate::game;
use crate::text::msg;

pub fn run(call: &mut Call) -> Result<()> {
    let paths = call.values::<PathBuf>("file");
    let paths: Vec<&Path> = paths.iter().map(PathBuf::as_path).collect();
    let Some(import) = game::launches().into_iter().find_map(|launch| launch.import) else { return Ok(()) };
    match import(&paths, &call.lang.say(&msg!("import-name")), &call.opening()) {
        Ok(import) => {
            import.remarks.iter().for_each(|remark| call.remark(remark));
            Ok(call.out.write_all(import.encounter.as_bytes())?)
        }
        Err(problems) => {
            problems.iter().for_each(|problem| super::complain(call.lang, problem.lines(call.lang)));
            bail!(Reported)
        }
    }
}
