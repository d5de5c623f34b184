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
    for import in game::kits().into_iter().filter_map(|kit| kit.import).take(1) {
        match import(&paths, &call.lang.say(&msg!("import-name"))) {
            Ok(import) => {
                import.remarks.iter().for_each(|remark| call.remark(remark));
                call.out.write_all(import.encounter.as_bytes())?;
            }
            Err(problems) => {
                problems.iter().for_each(|problem| super::complain(call.lang, problem.lines(call.lang)));
                bail!(Reported);
            }
        }
    }
    Ok(())
}
