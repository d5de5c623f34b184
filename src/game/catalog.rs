//! The ways to begin a game of each ruleset, with its type put out of sight.

use std::path::Path;

use super::play::Play;
use super::{Game, Opening, outside};
use crate::command::{Grammar, Spec};
use crate::fight::{Fight, History, Recruit, Ruleset, commands};
use crate::rules::{self, PerRuleset};
use crate::store::encounter::{self, Encounter};
use crate::store::saved::{self, Flaw, Head};
use crate::store::{Library, Problem, Source, bundled, files};
use crate::text::{Arg, Msg, msg};

/// A game, and the text of its saved fight.
pub struct Opened {
    pub game: Box<dyn Game>,
    pub text: Vec<u8>,
    pub flaw: Option<Flaw>,
}

/// An encounter file made of imported characters, and what was skipped or guessed for each.
pub struct Import {
    pub encounter: String,
    pub remarks: Vec<Msg>,
}

/// Takes the characters' files and a name for the encounter.
type Importing = fn(&[&Path], &str) -> Result<Import, Vec<Problem>>;

pub struct Kit {
    pub id: &'static str,
    pub grammar: fn() -> Grammar,
    /// From an encounter, or with none a blank fight.
    pub(super) begin: fn(Option<&Source>, Head, &Opening) -> Result<Opened, Problem>,
    pub(super) resume: fn(&str, Vec<u8>, Head, &Opening) -> Result<Opened, Problem>,
    pub import: Option<Importing>,
}

impl PerRuleset for Kit {
    fn of<R: Ruleset>() -> Self {
        Self {
            id: R::ID,
            grammar: grammar::<R>,
            begin: begin::<R>,
            resume: resume::<R>,
            import: R::IMPORT.and(Some(import::<R>)),
        }
    }
}

pub fn kits() -> Vec<Kit> {
    rules::each()
}

pub(super) fn kit(id: &str) -> Result<Kit, Msg> {
    let ids = || Arg::list(kits().iter().map(|kit| kit.id));
    kits().into_iter().find(|kit| kit.id == id).ok_or_else(|| msg!("no-ruleset", rulesets = ids()))
}

pub(super) fn grammar<R: Ruleset>() -> Grammar {
    let mut specs: Vec<Spec> = commands::table::<R>().into_iter().map(|(spec, _)| spec).collect();
    specs.extend(outside::specs::<R>());
    Grammar { specs, boosts: R::BOOSTS, owners: owners::<R> }
}

fn owners<R: Ruleset>(verb: &str, option: Option<&str>) -> Vec<Msg> {
    let has_it = |kit: &Kit| {
        let Grammar { specs, boosts, .. } = (kit.grammar)();
        let takes = |spec: &Spec, option: &str| {
            spec.param(option).is_some()
                || spec.rolls.contains(&option)
                || boosts.iter().any(|boost| boost.name == option)
        };
        specs.iter().any(|spec| spec.verb == verb && option.is_none_or(|option| takes(spec, option)))
    };
    kits().into_iter().filter(|kit| kit.id != R::ID && has_it(kit)).map(|kit| rules::title(kit.id)).collect()
}

fn begin<R: Ruleset>(source: Option<&Source>, head: Head, opening: &Opening) -> Result<Opened, Problem> {
    let library = Library::new(&opening.home, opening.names);
    let blank = Encounter { name: head.name, fight: Fight::<R>::new(R::Options::default()) };
    let mut encounter = source.map_or(Ok(blank), |source| encounter::read(source, &library))?;
    if head.source.starts_with(bundled::PREFIX) {
        bundled::translate(opening.names, &mut encounter);
    }
    let (head, fight) = (Head { name: encounter.name, ..head }, encounter.fight);
    let text = saved::begin(&head, &fight);
    Ok(Opened { game: Box::new(Play::new(head, History::new(fight), library)), text, flaw: None })
}

fn resume<R: Ruleset>(file: &str, bytes: Vec<u8>, head: Head, opening: &Opening) -> Result<Opened, Problem> {
    let saved::Loaded { history, text, flaw } = saved::read::<R>(file, bytes)?;
    Ok(Opened { game: Box::new(Play::new(head, history, Library::new(&opening.home, opening.names))), text, flaw })
}

fn import<R: Ruleset>(paths: &[&Path], name: &str) -> Result<Import, Vec<Problem>> {
    let (mut squads, mut remarks, mut problems) = (Vec::new(), Vec::new(), Vec::new());
    // Admitting them is what finds free names and holds the limits.
    let mut fight = Fight::<R>::new(R::Options::default());
    for path in paths {
        let admitted = outside::read_character::<R>(path).and_then(|imported| {
            let who = fight.admit_one(&imported.recruit).map_err(|cause| files::problem(path, cause))?;
            Ok((fight.name(who).to_owned(), imported))
        });
        match admitted {
            Ok((name, imported)) => {
                remarks.extend(
                    imported.remarks.into_iter().map(|remark| msg!("about-someone", who = &name, remark = remark)),
                );
                squads.push(vec![Recruit { name, ..imported.recruit }]);
            }
            Err(problem) => problems.push(problem),
        }
    }
    if problems.is_empty() {
        Ok(Import { encounter: encounter::write(name, &fight.options, &squads), remarks })
    } else {
        Err(problems)
    }
}
