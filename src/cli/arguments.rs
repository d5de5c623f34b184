//! The arguments, and their help in the user's language.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use clap_complete::Shell;

use crate::fight::SkillFigures;
use crate::players::Address;
use crate::text::{Lang, Msg, Word, msg};

pub const NAME: &str = "bleedout";
const BAD_USAGE: u8 = 2;
const MOST_FIGHTS: u64 = 1_000_000_000;

/// The value of a flag, found before the arguments are parsed, since their help and errors need a language.
pub fn early(words: &[OsString], flag: &str) -> Option<OsString> {
    let after_flag = words.windows(2).find(|pair| pair[0] == flag).map(|pair| pair[1].clone());
    after_flag
        .or_else(|| words.iter().find_map(|word| Some(word.to_str()?.strip_prefix(flag)?.strip_prefix('=')?.into())))
}

/// The flag's, or else that of the settings, or else the first of the user's locales that is spoken here.
pub fn language(words: &[OsString], settled: Option<Lang>) -> Lang {
    let chosen = early(words, "--lang").map(|code| Lang::of(&code.to_string_lossy()));
    chosen.or(settled).or_else(|| Lang::first_of(sys_locale::get_locales())).unwrap_or(Lang::En)
}

pub fn command(lang: Lang) -> Command {
    let files = Arg::new("file").value_name(lang.say(&msg!("cli-value-file"))).value_parser(value_parser!(PathBuf));
    let files = files.num_args(1..).help(lang.say(&msg!("cli-files"))).help_heading(lang.say(&msg!("cli-arguments")));
    without_files(lang).arg(files).subcommand_precedence_over_arg(true)
}

/// All but the files that the screen opens.
pub fn without_files(lang: Lang) -> Command {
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
    let save = || path_option("save", "out");
    let party = || path_option("party", "file");
    let fights = option("fights").value_name("N").value_parser(value_parser!(u64).range(1..=MOST_FIGHTS));
    let share = option("share").value_name(value("address")).value_parser(value_parser!(Address));
    let share = share.num_args(0..=1).require_equals(true).default_missing_value("0.0.0.0");
    let episode = option("episode").value_name("N").value_parser(value_parser!(i32)).conflicts_with("scene");
    let reader = || option("for").value_name(value("who"));
    let named = |name: &'static str| option(name).value_name(value("name"));
    let scene = || named("scene");
    let ruleset = || option("ruleset").value_name(value("game"));
    let figures = |word: &str| SkillFigures::parse(word).map_err(|_| "neither ratings nor pools");
    let skills = || option("skills").value_name("ratings|pools").value_parser(figures);
    let folder = || path("folder", "folder").required(true);
    let about = |name: &'static str, topic: &str| {
        let template = format!("{{about}}\n\n{} {{usage}}\n\n{{all-args}}", say("usage"));
        Command::new(name).about(say(&format!("about-{topic}"))).help_template(template).disable_help_flag(true)
    };
    let described = |name: &'static str| about(name, name);
    let group = |name: &'static str| {
        let group = described(name).subcommand_required(true).disable_help_subcommand(true);
        group.subcommand_value_name(value("command")).subcommand_help_heading(say("commands"))
    };
    let of_library = |name: &'static str| about(name, &format!("library-{name}"));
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
        .args([seed(), save(), party(), ruleset(), skills(), share, path_option("links", "file")])
        .args(everywhere.map(|arg| arg.global(true).display_order(100)))
        .arg(option("version").short('V').action(ArgAction::Version).display_order(101))
        .subcommands([
            described("run").args([
                file(),
                path("script", "script"),
                seed(),
                flag("json"),
                reader(),
                save(),
                party(),
                ruleset(),
                skills(),
                scene(),
                named("prepare").conflicts_with("scene"),
            ]),
            described("check").args([file().num_args(1..), ruleset(), skills()]),
            described("odds").args([file(), word("command", "command").num_args(1..), flag("json"), party(), scene()]),
            described("sim").args([file(), fights, seed(), flag("json"), party(), scene()]),
            described("balance").args([
                file(),
                word("squad", "squad").required(true),
                option("risk").value_name("N").allow_negative_numbers(true),
                seed(),
                flag("json"),
                party(),
                scene(),
            ]),
            described("import").args([
                path("file", "chum").required(true).num_args(1..),
                option("side").value_name(value("side")),
                ruleset(),
                skills(),
                flag("verbose"),
            ]),
            described("report").args([path("file", "fight").required(true), reader(), scene(), episode]),
            group("campaign").subcommands([
                described("new").args([folder(), path("file", "party-file").num_args(1..), ruleset(), named("name")]),
                described("add").args([folder(), file(), named("name")]),
                described("list").args([folder(), flag("json")]),
            ]),
            group("library").subcommands([
                of_library("add").arg(folder().help(say("library-folder"))),
                of_library("remove").arg(folder().help(say("library-folder"))),
                of_library("list").args([word("words", "words").num_args(1..), flag("json")]),
            ]),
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
    let stray = ["file", "seed", "save", "party", "ruleset", "skills", "share", "links"]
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
    let argument = part(ContextKind::InvalidArg);
    let value = part(ContextKind::InvalidValue);
    let cause = match error.kind() {
        ErrorKind::MissingRequiredArgument => msg!("usage-missing", argument = argument),
        ErrorKind::MissingSubcommand => msg!("usage-missing", argument = part(ContextKind::ValidSubcommand)),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation if value.is_empty() => {
            msg!("usage-no-value", argument = argument)
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            msg!("usage-bad-value", argument = argument, value = value)
        }
        ErrorKind::ArgumentConflict if part(ContextKind::PriorArg) != argument => {
            msg!("usage-conflict", argument = argument, other = part(ContextKind::PriorArg))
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
