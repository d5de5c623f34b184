//! The arguments, their help in the user's language, and what is made from them: completions and the man page.

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use clap_complete::Shell;
use clap_mangen::Man;

use super::Call;
use crate::players::Address;
use crate::text::{Lang, Msg, msg};

const NAME: &str = "bleedout";
const BAD_USAGE: u8 = 2;
const MOST_FIGHTS: u64 = 1_000_000_000;

/// The value of a flag, found before the arguments are parsed, since their help and errors need a language.
pub fn early(words: &[OsString], flag: &str) -> Option<OsString> {
    let after_flag = words.windows(2).find(|pair| pair[0] == flag).map(|pair| pair[1].clone());
    after_flag
        .or_else(|| words.iter().find_map(|word| Some(word.to_str()?.strip_prefix(flag)?.strip_prefix('=')?.into())))
}

/// The flag's, or else that of the settings, or else the locale's.
pub fn language(words: &[OsString], settled: Option<Lang>) -> Lang {
    let chosen = early(words, "--lang").map(|code| Lang::of(&code.to_string_lossy()));
    chosen.or(settled).unwrap_or_else(|| Lang::of(&sys_locale::get_locale().unwrap_or_default()))
}

fn command(lang: Lang) -> Command {
    let say = |key: &str| lang.say(&Msg::new(format!("cli-{key}")));
    let option = |name: &'static str| Arg::new(name).long(name).help(say(name)).help_heading(say("options"));
    let flag = |name: &'static str| option(name).action(ArgAction::SetTrue);
    let value = |kind: &str| say(&format!("value-{kind}"));
    let path_option =
        |name: &'static str, kind: &str| option(name).value_name(value(kind)).value_parser(value_parser!(PathBuf));
    let word = |name: &'static str, kind: &str| {
        Arg::new(name).value_name(value(kind)).help(say(kind)).help_heading(say("arguments"))
    };
    let path = |name: &'static str, kind: &str| word(name, kind).value_parser(value_parser!(PathBuf));
    let file = || path("file", "file").required(true);
    let seed = || option("seed").value_name("N").value_parser(value_parser!(u64));
    let (save, party) = (|| path_option("save", "out"), || path_option("party", "file"));
    let fights = option("fights").value_name("N").value_parser(value_parser!(u64).range(1..=MOST_FIGHTS));
    let share = option("share").value_name(value("address")).value_parser(value_parser!(Address));
    let share = share.num_args(0..=1).require_equals(true).default_missing_value("0.0.0.0");
    let reader = || option("for").value_name(value("who"));
    let described = |name: &'static str| {
        let template = format!("{{about}}\n\n{} {{usage}}\n\n{{all-args}}", say("usage"));
        Command::new(name).about(say(&format!("about-{name}"))).help_template(template).disable_help_flag(true)
    };
    let everywhere = [
        option("lang").value_name("en|fr").value_parser(["en", "fr"]).hide_possible_values(true),
        path_option("data", "folder"),
        path_option("config", "file"),
        flag("ascii"),
        option("help").short('h').action(ArgAction::Help),
    ];
    described(NAME)
        .version(env!("CARGO_PKG_VERSION"))
        .disable_version_flag(true)
        .disable_help_subcommand(true)
        .subcommand_value_name(value("command"))
        .subcommand_help_heading(say("commands"))
        .args([file().required(false), seed(), save(), party(), share, path_option("links", "file")])
        .args(everywhere.map(|arg| arg.global(true).display_order(100)))
        .arg(option("version").short('V').action(ArgAction::Version).display_order(101))
        .subcommands([
            described("run").args([file(), path("script", "script"), seed(), flag("json"), reader(), save(), party()]),
            described("check").arg(file().num_args(1..)),
            described("odds").args([
                file(),
                word("command", "command").num_args(1..),
                flag("json"),
                party(),
                seed().hide(true),
            ]),
            described("sim").args([file(), fights, seed(), flag("json"), party()]),
            described("import").args([
                path("file", "chum").required(true).num_args(1..),
                option("side").value_name(value("side")),
                flag("verbose"),
            ]),
            described("report").args([path("file", "fight").required(true), reader()]),
            described("config"),
            described("completions").arg(
                word("shell", "shell").required(true).value_parser(value_parser!(Shell)).hide_possible_values(true),
            ),
            described("man"),
        ])
}

/// An option may come before its subcommand, but only one that the subcommand takes.
pub fn parse(lang: Lang, words: Vec<OsString>) -> Result<ArgMatches, clap::Error> {
    let mut command = command(lang);
    let matches = command.try_get_matches_from_mut(words)?;
    let Some(subcommand) = matches.subcommand_name().and_then(|name| command.find_subcommand(name)) else {
        return Ok(matches);
    };
    let is_taken = |name: &str| name != "file" && subcommand.get_arguments().any(|arg| arg.get_id() == name);
    let stray = ["file", "seed", "save", "party", "share", "links"]
        .into_iter()
        .find(|name| matches.contains_id(name) && !is_taken(name));
    let Some(stray) = command.get_arguments().find(|arg| Some(arg.get_id().as_str()) == stray) else {
        return Ok(matches);
    };
    let mut error = clap::Error::new(ErrorKind::UnknownArgument);
    error.insert(ContextKind::InvalidArg, ContextValue::String(stray.to_string()));
    Err(error)
}

/// Prints help, or says what is wrong with the arguments.
pub fn refuse(lang: Lang, error: &clap::Error) -> ExitCode {
    if !error.use_stderr() {
        return error.print().map_or_else(|error| super::fail(lang, &error.into()), |()| ExitCode::SUCCESS);
    }
    let part = |kind: ContextKind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (argument, value) = (part(ContextKind::InvalidArg), part(ContextKind::InvalidValue));
    let cause = match error.kind() {
        ErrorKind::MissingRequiredArgument => msg!("usage-missing", argument = argument),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation if value.is_empty() => {
            msg!("usage-no-value", argument = argument)
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            msg!("usage-bad-value", argument = argument, value = value)
        }
        _ => msg!("usage-unexpected", argument = argument + &part(ContextKind::InvalidSubcommand)),
    };
    let hint = match part(ContextKind::SuggestedArg) + &part(ContextKind::SuggestedSubcommand) {
        near if near.is_empty() => msg!("usage-help"),
        near => msg!("advice-nearest", word = near),
    };
    super::complain(lang, vec![lang.say(&cause), lang.say(&msg!("hint", hint = hint))]);
    ExitCode::from(BAD_USAGE)
}

/// The completions for a shell if one is named, else the man page.
pub fn document(call: &mut Call) -> Result<()> {
    // Made in memory, because the generator panics on a closed pipe.
    let (mut command, mut text) = (command(call.lang), Vec::new());
    match call.value::<Shell>("shell") {
        Some(shell) => clap_complete::generate(shell, &mut command, NAME, &mut text),
        None => man_page(&command, &mut text)?,
    }
    Ok(call.out.write_all(&text)?)
}

/// One page, which goes through the subcommands in turn.
fn man_page(command: &Command, page: &mut Vec<u8>) -> std::io::Result<()> {
    let man = Man::new(command.clone());
    man.render_title(page)?;
    man.render_name_section(page)?;
    man.render_synopsis_section(page)?;
    man.render_options_section(page)?;
    for subcommand in command.get_subcommands() {
        let man = Man::new(subcommand.clone().bin_name(format!("{NAME} {}", subcommand.get_name())));
        man.render_synopsis_section(page)?;
        man.render_description_section(page)?;
        man.render_options_section(page)?;
    }
    Ok(())
}
