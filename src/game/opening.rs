//! Opens an encounter or a saved fight, and decides where it is saved.

use std::path::{Path, PathBuf};

use super::Session;
use super::catalog::{self, Blank, Launch, Opened, Origin};
use crate::command::Line;
use crate::dice::Seed;
use crate::fight::{Mode, SkillFigures, Stop, TEXT_EXTENSIONS};
use crate::rules;
use crate::store::saved::{self, Flaw, Head};
use crate::store::{Claim, Home, Problem, Source, Waker, bundled, draft, files};
use crate::text::{Arg, Lang, Msg, msg, refuse};

/// The extensions of a character generator's saves.
const SAVES: [&str; 2] = ["chum", "chum5"];

/// How a fight is to be opened.
#[derive(Clone)]
pub struct Opening {
    pub home: Home,
    pub seed: Option<u64>,
    /// Where it is saved, if the user said.
    pub save: Option<PathBuf>,
    pub party: Option<PathBuf>,
    /// The game of a roster whose columns do not tell, as the user typed it.
    pub ruleset: Option<String>,
    /// What the figures after skills are, for a text whose layout does not tell.
    pub skills: Option<SkillFigures>,
    /// On screen every fight is saved, and this is called when that starts or stops working.
    pub screen: Option<Waker>,
    /// The language of the names in samples and in the bundled library.
    pub names: Lang,
}

impl Opening {
    /// Writes no file.
    pub fn reading(home: Home) -> Self {
        Self { home, seed: None, save: None, party: None, ruleset: None, skills: None, screen: None, names: Lang::En }
    }

    /// How a saved fight remembers the encounter that it began as.
    pub fn source_of(path: &Path) -> String {
        path.canonicalize().as_deref().unwrap_or(path).display().to_string()
    }

    /// Opens an encounter, a sample, a saved fight, or a file of characters.
    pub fn open(&self, path: &Path) -> Result<Session, Problem> {
        let file = path.display().to_string();
        if let Some(name) = file.strip_prefix(bundled::PREFIX) {
            if bundled::SampleCampaign::at(path).is_some() {
                return Err(Problem::new(&file, msg!("sample-is-a-campaign", sample = &file)));
            }
            let known = || Arg::list(bundled::samples().map(bundled::Sample::address));
            let sample = bundled::samples().find(|sample| sample.name == name);
            let sample = sample.ok_or_else(|| Problem::new(&file, msg!("no-such-sample", known = known())))?;
            return self.begin(&sample.source(), file);
        }
        if has_extension(path, &SAVES) {
            return self.characters(&[path.into()]);
        }
        let bytes = files::read(path)?;
        if saved::is_saved_fight(&bytes) {
            return self.resume(path, bytes);
        }
        let text = files::decode(&bytes);
        // Notepad adds `.txt` to the name of an encounter.
        let is_an_encounter = text.contains("Encounter(") || text.contains("ruleset:");
        if has_extension(path, &TEXT_EXTENSIONS) && !is_an_encounter {
            return self.characters(&[path.into()]);
        }
        self.begin(&Source::new(&file, text), Self::source_of(path))
    }

    /// A new fight, with the characters of these saves, stat blocks or rosters.
    pub fn characters(&self, paths: &[PathBuf]) -> Result<Session, Problem> {
        let name = self.names.say(&msg!("import-name"));
        let paths = Vec::from_iter(paths.iter().map(PathBuf::as_path));
        if let Some(other) =
            paths.iter().find(|path| !has_extension(path, &SAVES) && !has_extension(path, &TEXT_EXTENSIONS))
        {
            return Err(files::problem(other, msg!("one-fight-at-a-time")));
        }
        let import = catalog::import(&paths, &name, None, self).map_err(|mut problems| problems.remove(0))?;
        let address = if let [path] = paths[..] { Self::source_of(path) } else { String::new() };
        let mut session =
            Self { skills: None, ..self.clone() }.begin(&Source::new(&name, import.encounter), address)?;
        for arrival in import.arrivals {
            let about = |text| msg!("about-someone", who = &*arrival.name, remark = text);
            session.remarks.extend(arrival.warnings.into_iter().map(about));
        }
        Ok(session)
    }

    /// The game that a table is for. None if the file is no table.
    pub fn check_table(path: &Path) -> Option<Result<&'static str, Problem>> {
        let bytes = files::read(path).ok().filter(|bytes| !saved::is_saved_fight(bytes))?;
        let source = Source::new(&path.display().to_string(), files::decode(&bytes));
        let launch = catalog::launch(source.ruleset().ok()?).ok()?;
        Some((launch.check_table)(&source)?.map(|()| launch.id))
    }

    pub fn blank(&self, blank: &Blank, name: &str) -> Result<Session, Problem> {
        let launch = catalog::launch(blank.ruleset).map_err(|cause| Problem::new(name, cause))?;
        self.session((launch.begin)(Origin::Blank(blank), self.head(launch.id, name, String::new()), self)?, None)
    }

    pub(super) fn named_ruleset(&self) -> Result<Option<&'static str>, Msg> {
        self.ruleset.as_deref().map(|game| Ok(Blank::of(game)?.ruleset)).transpose()
    }

    /// For a file that names its game, and so leaves nothing to settle.
    fn launch(&self, ruleset: &'static str) -> Result<Launch, Msg> {
        if self.skills.is_some() {
            refuse!("import-skills-unused");
        }
        if self.named_ruleset()?.is_some_and(|named| named != ruleset) {
            refuse!("import-other-game", games = rules::title(ruleset));
        }
        catalog::launch(ruleset)
    }

    fn head(&self, ruleset: &'static str, name: &str, source: String) -> Head {
        Head { ruleset, name: name.into(), source, seed: self.seed.unwrap_or_else(|| Seed::random().0) }
    }

    pub(super) fn begin(&self, source: &Source, address: String) -> Result<Session, Problem> {
        let launch = self.launch(source.ruleset()?).map_err(|cause| Problem::new(&source.file, cause))?;
        self.session((launch.begin)(Origin::Encounter(source), self.head(launch.id, "", address), self)?, None)
    }

    fn resume(&self, path: &Path, mut bytes: Vec<u8>) -> Result<Session, Problem> {
        let file = path.display().to_string();
        draft::clear_beside(path);
        let in_place = self.save.as_ref().map_or(self.screen.is_some(), |save| files::is_same(save, path));
        let mut claim = None;
        if in_place {
            // It is read again under the lock, so that nothing is added in between.
            drop(bytes);
            (claim, bytes) = Claim::existing(path).map(|(claim, bytes)| (Some(claim), bytes))?;
        }
        let (head, _) = saved::read_head(&file, &bytes)?;
        let launch = self.launch(head.ruleset).map_err(|cause| Problem::new(&file, cause))?;
        let mut opened = (launch.resume)(&file, bytes, self)?;
        if self.seed.is_some_and(|seed| seed != head.seed) {
            opened.remarks.push(msg!("seed-kept"));
        }
        if let Some(flaw @ Flaw::Damaged { .. }) = opened.flaw {
            // What is whole goes on in another file, so that the damaged one is kept as it is.
            let has_another_file = if self.save.is_some() { !in_place } else { self.screen.is_some() };
            if !has_another_file {
                return Err(flaw.problem(&file));
            }
            opened.remarks.push(msg!("saved-recovered", problem = flaw.problem(&file).brief()));
            claim = None;
        } else {
            opened.remarks.extend(opened.flaw.map(|flaw| flaw.problem(&file).brief()));
        }
        let claim = claim.map(|claim| claim.holding(&opened.text));
        self.session(opened, claim)
    }

    fn session(&self, opened: Opened, claim: Option<Claim>) -> Result<Session, Problem> {
        // A fight with no step yet is not worth a file of its own.
        let saves_at_once = claim.is_none() && (self.save.is_some() || !opened.game.log().is_empty());
        let claim = match (claim, &self.save) {
            (None, Some(save)) if save.symlink_metadata().is_ok() => {
                return Err(files::problem(save, msg!("save-exists")));
            }
            (None, Some(save)) => Some(Claim::new_file(save)),
            (claim, _) => claim,
        };
        let mut session = Session::new(opened, self.clone());
        if let Some(party) = &self.party {
            let line = Line { verb: "party".into(), words: vec![party.display().to_string()], options: Vec::new() };
            let played =
                session.game.read(&line).map_err(Stop::from).and_then(|party| session.play(&party, Mode::Script));
            if let Err(Stop::Refused(cause)) = played {
                return Err(Problem::new("--party", cause));
            }
        }
        match claim {
            Some(claim) => session.save_to(claim),
            None if self.screen.is_some() => session.save_in_the_data_folder(),
            None => {}
        }
        if saves_at_once || self.party.is_some() {
            session.save();
        }
        Ok(session)
    }
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|end| extensions.iter().any(|known| end.eq_ignore_ascii_case(known)))
}
