//! What is made from the arguments' help: completions and the man page.

use std::io::{self, Write};

use anyhow::Result;
use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

use super::Invocation;
use super::arguments::{self, NAME};
use crate::text::Lang;

pub fn completions(call: &mut Invocation) -> Result<()> {
    // Made in memory, because the generator panics on a closed pipe.
    let script = |shell: Shell, mut command: Command| {
        let mut text = Vec::new();
        clap_complete::generate(shell, &mut command, NAME, &mut text);
        String::from_utf8(text)
    };
    let text = match call.value("shell").unwrap_or(Shell::Bash) {
        // Told of a FILE before the subcommand, zsh would take the subcommand for it.
        Shell::Zsh => script(Shell::Zsh, arguments::without_files(call.lang))?
            .replace(":: :_bleedout_commands", ":: :{_bleedout_commands; _files}"),
        shell => script(shell, arguments::command(call.lang))?,
    };
    Ok(call.out.write_all(text.as_bytes())?)
}

/// One page, which goes through the subcommands in turn.
pub fn man_page(call: &mut Invocation) -> Result<()> {
    Ok(write_page(call.lang, &mut call.out)?)
}

fn write_page(lang: Lang, page: &mut dyn Write) -> io::Result<()> {
    let mut command = arguments::command(lang);
    command.build();
    let man = Man::new(command.clone());
    man.render_title(page)?;
    man.render_name_section(page)?;
    let mut synopsis = Roff::new();
    synopsis.control("SH", ["SYNOPSIS"]).control("ad", ["l"]).control("nh", []);
    synopsis.control("HP", []).text([bold(NAME), roman(usage(&command, true))]);
    for subcommand in command.get_subcommands() {
        synopsis.control("HP", []).text([bold(title(subcommand)), roman(usage(subcommand, false))]);
    }
    synopsis.to_writer(page)?;
    man.render_options_section(page)?;
    for subcommand in command.get_subcommands() {
        let mut section = Roff::new();
        section.control("SH", [&*title(subcommand)]);
        section.text([roman(subcommand.get_about().unwrap_or_default().to_string())]);
        for arg in subcommand.get_arguments().filter(|arg| !arg.is_global_set() && !arg.is_hide_set()) {
            section.control("TP", []).text([bold(arg.to_string())]);
            section.text([roman(arg.get_help().unwrap_or_default().to_string())]);
        }
        section.to_writer(page)?;
    }
    Ok(())
}

fn title(subcommand: &Command) -> String {
    format!("{NAME} {}", subcommand.get_name())
}

/// Each option with its value, then the arguments.
fn usage(command: &Command, with_globals: bool) -> String {
    let shown = command.get_arguments().filter(|arg| !arg.is_hide_set() && (with_globals || !arg.is_global_set()));
    let options = shown.filter(|arg| !arg.is_positional()).map(|option| format!(" [{option}]"));
    options.chain(command.get_positionals().map(|argument| format!(" {argument}"))).collect()
}
