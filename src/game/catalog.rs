//! The ways to begin a game of each ruleset, with its type put out of sight.

use std::path::Path;

use super::campaign::Travel;
use super::importing::{self, Import, Importing};
use super::referee::{Chore, Referee};
use super::{Game, Opening, chores};
use crate::command::{Grammar, Spec};
use crate::fight::sheet::Fields;
use crate::fight::{Fight, History, Options, Ruleset, Side, Sources, Verb, verbs};
use crate::rules::{self, PerRuleset};
use crate::store::encounter::Encounter;
use crate::store::saved::{self, Flaw, Head, Loaded};
use crate::store::{Folders, Problem, Source, bundled, files, tables, whose};
use crate::text::{Arg, Msg, match_word, msg};

/// Rewrites the text of a saved fight in the present format.
pub type Upgrade = fn(&[u8]) -> Result<Vec<u8>, Msg>;

/// A game, and the text of its saved fight.
pub struct Opened {
    pub game: Box<dyn Game>,
    pub text: Vec<u8>,
    pub upgrade: Option<Upgrade>,
    pub flaw: Option<Flaw>,
    pub remarks: Vec<Msg>,
}

/// A fight with nobody in it, under a game's usual rules or one of its variants.
#[derive(Clone)]
pub struct Blank {
    pub title: Msg,
    pub(super) ruleset: &'static str,
    pub(super) options: &'static [(&'static str, &'static str)],
}

impl Blank {
    /// Under a game's usual rules, by the name that files give it.
    pub fn of(game: &str) -> Result<Self, Msg> {
        let usual: Vec<Self> = launches().iter().filter_map(|launch| (launch.blanks)().into_iter().next()).collect();
        let place = match_word(game, &Vec::from_iter(usual.iter().map(|blank| blank.ruleset)))?;
        Ok(usual[place].clone())
    }
}

/// What a new fight is made from.
pub(super) enum Origin<'a> {
    Encounter(&'a Source),
    Blank(&'a Blank),
}

/// How to launch one game.
#[derive(Clone, Copy)]
pub struct Launch {
    pub id: &'static str,
    pub grammar: fn() -> Grammar,
    pub blanks: fn() -> Vec<Blank>,
    pub(super) begin: fn(Origin, Head, &Opening) -> Result<Opened, Problem>,
    pub(super) resume: fn(&str, Vec<u8>, &Opening) -> Result<Opened, Problem>,
    pub(super) check_table: fn(&Source) -> Option<Result<(), Problem>>,
    pub(super) travel: Travel,
    import: Importing,
}

impl PerRuleset for Launch {
    fn of<R: Ruleset>() -> Self {
        Self {
            id: R::ID,
            grammar: || grammar_of::<R>(&verbs::all(), &chores::all()),
            blanks: blanks::<R>,
            begin: begin::<R>,
            resume: resume::<R>,
            check_table: tables::check::<R>,
            travel: Travel::of::<R>(),
            import: importing::import::<R>,
        }
    }
}

pub fn launches() -> Vec<Launch> {
    rules::each()
}

pub(super) fn launch(id: &str) -> Result<Launch, Msg> {
    let ids = || Arg::list(launches().iter().map(|launch| launch.id));
    launches().into_iter().find(|launch| launch.id == id).ok_or_else(|| msg!("no-ruleset", rulesets = ids()))
}

/// With the game that the user names, or else the one that the files are for. A failure has at least one problem.
pub fn import(paths: &[&Path], name: &str, side: Option<Side>, opening: &Opening) -> Result<Import, Vec<Problem>> {
    let (mut texts, mut problems) = (Vec::new(), Vec::new());
    for &path in paths {
        match if path.as_os_str() == "-" { files::read_from(path, std::io::stdin()) } else { files::read(path) } {
            Ok(bytes) => texts.push((path, files::decode(&bytes))),
            Err(problem) => problems.push(problem),
        }
    }
    let blame = |cause| {
        vec![texts.last().map_or(Problem::new(name, Msg::clone(&cause)), |(path, _)| files::problem(path, cause))]
    };
    let game = || opening.named_ruleset()?.map_or_else(|| game_of(&texts), Ok).and_then(launch);
    if texts.is_empty() && !problems.is_empty() {
        return Err(problems);
    }
    match game().map_err(blame).and_then(|launch| (launch.import)(&texts, name, side, opening)) {
        Ok(import) if problems.is_empty() => Ok(import),
        outcome => Err(problems.into_iter().chain(outcome.err().into_iter().flatten()).collect()),
    }
}

/// The one game that suits them all.
fn game_of(texts: &[(&Path, String)]) -> Result<&'static str, Msg> {
    let mut games: Vec<&str> = launches().iter().map(|launch| launch.id).collect();
    for (_, text) in texts {
        let suited = whose::games_for(text);
        games.retain(|game| suited.contains(game));
    }
    match games[..] {
        [game] => Ok(game),
        [] => Err(msg!("import-mixed-games")),
        _ => Err(msg!("import-which-game", games = Arg::list(games.iter().map(|game| game.to_lowercase())))),
    }
}

pub(super) fn referee<R: Ruleset>(head: Head, history: History<R>, folders: Folders<R>) -> Referee<R> {
    let verbs = verbs::all();
    let chores = chores::all();
    Referee::new(head, history, folders, grammar_of(&verbs, &chores), verbs, chores)
}

fn grammar_of<R: Ruleset>(verbs: &[Verb<R>], chores: &[Chore<R>]) -> Grammar {
    let specs = verbs.iter().map(|verb| &verb.spec).chain(chores.iter().map(|chore| &chore.spec));
    Grammar { specs: specs.cloned().collect(), boosts: R::BOOSTS, owners: |verb, option| owners(R::ID, verb, option) }
}

fn owners(besides: &str, verb: &str, option: Option<&str>) -> Vec<Msg> {
    let has_it = |launch: &Launch| {
        let Grammar { specs, boosts, .. } = (launch.grammar)();
        let takes = |spec: &Spec, option: &str| {
            spec.param(option).is_some()
                || spec.rolls.iter().any(|roll| roll.0 == option)
                || boosts.iter().any(|boost| boost.name == option)
        };
        specs.iter().any(|spec| spec.verb == verb && option.is_none_or(|option| takes(spec, option)))
    };
    let owners = launches().into_iter().filter(|launch| launch.id != besides && has_it(launch));
    owners.map(|launch| rules::title(launch.id)).collect()
}

fn blanks<R: Ruleset>() -> Vec<Blank> {
    let usual = Blank { title: rules::title(R::ID), ruleset: R::ID, options: &[] };
    let variant = |&(name, options)| Blank { title: rules::variant_title(R::ID, name), ruleset: R::ID, options };
    [usual].into_iter().chain(R::Options::VARIANTS.iter().map(variant)).collect()
}

fn begin<R: Ruleset>(origin: Origin, head: Head, opening: &Opening) -> Result<Opened, Problem> {
    let folders = Folders::<R>::new(&opening.home, opening.names);
    let mut encounter = match origin {
        Origin::Encounter(source) => folders.read_encounter(source)?,
        Origin::Blank(blank) => {
            let mut options = R::Options::default();
            for (field, value) in blank.options {
                options.set(field, value).map_err(|cause| Problem::new(&head.name, cause))?;
            }
            Encounter { name: head.name, fight: Fight::new(options) }
        }
    };
    if head.source.starts_with(bundled::PREFIX) {
        bundled::translate(opening.names, &mut encounter);
    }
    let head = Head { name: encounter.name, ..head };
    let fight = encounter.fight;
    let text = saved::begin(&head, &fight).map_err(|cause| Problem::new(&head.source, cause))?;
    let stray_cues = fight.scene.cues.iter().filter_map(|cue| fight.doubt_of(cue, folders.commands()));
    let remarks =
        folders.table_problems().chain(folders.untold_problems()).chain(fight.doubts()).chain(stray_cues).collect();
    Ok(Opened { game: Box::new(referee(head, History::new(fight), folders)), text, upgrade: None, flaw: None, remarks })
}

fn resume<R: Ruleset>(file: &str, bytes: Vec<u8>, opening: &Opening) -> Result<Opened, Problem> {
    let Loaded { head, history, text, is_outdated, flaw } = saved::read::<R>(file, bytes)?;
    let folders = Folders::new(&opening.home, opening.names);
    let upgrade = is_outdated.then_some::<Upgrade>(saved::upgrade::<R>);
    let remarks = folders.table_problems().collect();
    Ok(Opened { game: Box::new(referee(head, history, folders)), text, upgrade, flaw, remarks })
}
