//! The command line: one file for each subcommand.

mod arguments;
mod balance;
mod campaign;
mod check;
mod import;
mod json;
mod library;
mod manual;
mod odds;
mod players;
mod report;
mod run;
mod script;
mod sim;

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::ArgMatches;

use crate::game::{Campaign, Opening, Session};
use crate::store::{Home, Problem, files};
use crate::text::{Lang, Msg, msg, plain};
use crate::tui::{self, Settings};

/// The arguments of one run of the program, and its standard output.
struct Invocation<'a> {
    args: &'a ArgMatches,
    /// Those that came before the subcommand.
    earlier_args: &'a ArgMatches,
    lang: Lang,
    ascii: bool,
    out: BufWriter<io::Stdout>,
}

/// A failure whose messages are already out.
#[derive(Debug)]
struct Reported;

impl std::fmt::Display for Reported {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("already reported")
    }
}

pub fn main() -> ExitCode {
    // With this caught, a file size limit is a failed write like any other.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default()).ok();
    let words: Vec<std::ffi::OsString> = std::env::args_os().collect();
    let (settings, mistake) = match Settings::load(arguments::early(&words, "--config").as_deref().map(Path::new)) {
        Ok(settings) => (settings, None),
        Err(mistake) => (Settings::default(), Some(mistake)),
    };
    let lang = arguments::language(&words, settings.lang());
    let matches = match arguments::parse(lang, words) {
        Ok(matches) => matches,
        Err(error) => return arguments::refuse(lang, &error),
    };
    let (subcommand, args) = matches.subcommand().unwrap_or(("", &matches));
    // The screen shows it itself.
    if !subcommand.is_empty()
        && let Some(mistake) = &mistake
    {
        to_stderr(&format!("{}\n{}", lang.say(&msg!("settings-unread")), mistake.lines(lang).join("\n")));
    }
    let ascii = settings.ascii || args.get_flag("ascii");
    let mut call =
        Invocation { args, earlier_args: &matches, lang, ascii, out: BufWriter::with_capacity(1 << 16, io::stdout()) };
    if matches!(subcommand, "" | "run") {
        call.opening().home.clear_drafts();
    }
    let outcome = match subcommand {
        "run" => run::run(&mut call),
        "campaign" => campaign::run(&mut call),
        "library" => library::run(&mut call),
        "check" => check::run(&mut call),
        "odds" => odds::run(&mut call),
        "sim" => sim::run(&mut call),
        "balance" => balance::run(&mut call),
        "import" => import::run(&mut call),
        "report" => report::run(&mut call),
        "config" => call.print_all(Settings::template(lang)),
        "completions" => manual::completions(&mut call),
        "man" => manual::man_page(&mut call),
        _ => {
            let share = tui::Share { address: call.value("share"), links: call.value("links") };
            tui::run(&call.values("file"), call.opening(), share, tui::Look::new(lang, ascii), &settings, mistake)
        }
    };
    let flushed = call.out.flush();
    match outcome.and(flushed.map_err(Into::into)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            let status = fail(lang, &error);
            if cfg!(windows) && subcommand.is_empty() {
                hold_window(lang);
            }
            status
        }
    }
}

/// The window that Windows opens for a dropped file closes with the program, and would take the message with it.
fn hold_window(lang: Lang) {
    if io::stdin().is_terminal() && io::stderr().is_terminal() {
        to_stderr(&lang.say(&msg!("enter-closes")));
        io::stdin().read_line(&mut String::new()).ok();
    }
}

fn fail(lang: Lang, error: &anyhow::Error) -> ExitCode {
    if let Some(problem) = error.downcast_ref::<Problem>() {
        complain(lang, problem.lines(lang));
    } else if let Some(cause) = error.downcast_ref::<Msg>() {
        let hint = lang.hint(cause).map(|hint| lang.say(&msg!("hint", hint = hint)));
        complain(lang, [lang.say(cause)].into_iter().chain(hint).collect());
    } else if let Some(error) = error.downcast_ref::<io::Error>() {
        // Whoever closed the pipe has read all that they wanted.
        if error.kind() == io::ErrorKind::BrokenPipe {
            return ExitCode::SUCCESS;
        }
        complain(lang, vec![lang.say(&Msg::io(error))]);
    }
    ExitCode::FAILURE
}

fn complain(lang: Lang, lines: Vec<String>) {
    to_stderr(&format!("{} {}", lang.say(&msg!("error")), lines.join("\n")));
}

/// Unlike `eprintln!`, it does not panic when nobody is listening.
fn to_stderr(text: &str) {
    writeln!(io::stderr(), "{text}").ok();
}

impl Invocation<'_> {
    /// None also where this subcommand has no such argument.
    fn value<T: Clone + Send + Sync + 'static>(&self, name: &str) -> Option<T> {
        [self.args, self.earlier_args].into_iter().find_map(|args| args.try_get_one(name).ok().flatten().cloned())
    }

    fn values<T: Clone + Send + Sync + 'static>(&self, name: &str) -> Vec<T> {
        self.args.get_many(name).into_iter().flatten().cloned().collect()
    }

    fn flag(&self, name: &str) -> bool {
        self.value(name).unwrap_or(false)
    }

    fn opening(&self) -> Opening {
        let reading = Opening::reading(Home::new(self.value("data")));
        Opening {
            seed: self.value("seed"),
            save: self.value("save"),
            party: self.value("party"),
            ruleset: self.value("ruleset"),
            skills: self.value("skills"),
            ..reading
        }
    }

    fn file(&self) -> PathBuf {
        self.value("file").unwrap_or_default()
    }

    fn open(&mut self) -> Result<Session, Problem> {
        self.open_as(&self.opening(), &self.file())
    }

    /// Of a campaign, it opens a scene only to be looked at.
    fn open_as(&mut self, opening: &Opening, path: &Path) -> Result<Session, Problem> {
        if Campaign::is_meant_by(path) {
            return campaign::look(self, path).map(|session| self.greet(session));
        }
        if self.value::<String>("scene").or(self.value("prepare")).is_some() {
            return Err(files::problem(path, msg!("scene-needs-campaign")));
        }
        opening.open(path).map(|session| self.greet(session))
    }

    fn greet(&mut self, session: Session) -> Session {
        self.lang = self.lang.in_game(session.game.head().ruleset);
        session.remarks.iter().for_each(|remark| self.remark(remark));
        session
    }

    fn remark(&self, remark: &Msg) {
        to_stderr(&self.lang.say(remark));
    }

    fn print(&mut self, line: &str) -> io::Result<()> {
        if self.ascii { writeln!(self.out, "{}", plain::ascii(line)) } else { writeln!(self.out, "{line}") }
    }

    fn print_all(&mut self, lines: impl IntoIterator<Item = String>) -> Result<()> {
        Ok(lines.into_iter().try_for_each(|line| self.print(&line))?)
    }
}
