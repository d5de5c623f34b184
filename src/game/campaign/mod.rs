//! A campaign: a party that goes from its home to one scene after another.

mod lookahead;
mod outings;
mod scenes;
mod travel;

use std::path::Path;

pub use lookahead::Lookahead;
pub use scenes::{SceneRow, SceneState};
pub use travel::Travel;
use travel::{Made, Text};

use super::catalog::{self, Blank, Launch, Opened};
use super::{Opening, Session};
use crate::dice::Seed;
use crate::store::bundled::SampleCampaign;
use crate::store::campaign::{Folder, Index, Number, Shelf, Stay};
use crate::store::saved::{Flaw, Head};
use crate::store::{Claim, Problem, files};
use crate::text::{Msg, msg, names};

pub struct Campaign {
    folder: Folder,
    index: Index,
    launch: Launch,
    opening: Opening,
    /// What was wrong with it as it was opened.
    pub remarks: Vec<Msg>,
}

impl Campaign {
    /// Whether the path names a folder, or a campaign's index.
    pub fn is_meant_by(path: &Path) -> bool {
        Folder::at(path).is_some()
    }

    /// Changes nothing, and can be done while another tracker plays it.
    pub fn read(path: &Path, opening: &Opening) -> Result<Self, Problem> {
        Self::of(Self::folder_at(path)?, opening)
    }

    /// To play or change it, which one tracker does at a time.
    pub fn open(path: &Path, opening: &Opening) -> Result<Self, Problem> {
        let folder = Self::folder_at(path)?;
        // First, so that a folder that is no campaign is left untouched.
        folder.index()?;
        let campaign = Self::of(folder.locked()?, opening)?;
        if opening.screen.is_some() {
            opening.home.bookmark(campaign.path());
        }
        Ok(campaign)
    }

    fn folder_at(path: &Path) -> Result<Folder, Problem> {
        Folder::at(path).ok_or_else(|| files::problem(path, msg!("no-campaign")))
    }

    fn of(folder: Folder, opening: &Opening) -> Result<Self, Problem> {
        let index = folder.index()?;
        let launch = catalog::launch(index.ruleset).map_err(|cause| folder.problem(cause))?;
        let opening = Opening { save: None, party: None, ..opening.clone() };
        let mut campaign = Self { folder, index, launch, opening, remarks: Vec::new() };
        campaign.find_the_party()?;
        Ok(campaign)
    }

    /// Makes one in a new or empty folder. Its game is that of `blank`, or else of the first of `party`.
    pub fn create(
        path: &Path,
        name: &str,
        blank: Option<&Blank>,
        party: &[Session],
        opening: &Opening,
    ) -> Result<Self, Problem> {
        let at_fault = |cause| files::problem(path, cause);
        let name = names::checked(name).map_err(at_fault)?;
        let texts: Vec<Text> = party.iter().map(Text::of).collect();
        let reading = Opening::reading(opening.home.clone());
        let first_game = catalog::launches().into_iter().flat_map(|launch| (launch.blanks)()).next();
        let blank = blank.or(first_game.as_ref().filter(|_| party.is_empty()));
        let blank = blank.map(|blank| reading.blank(blank, &name)).transpose()?;
        let Some(model) = blank.as_ref().or(party.first()) else { return Err(at_fault(msg!("no-campaign"))) };
        let ruleset = model.game.head().ruleset;
        let launch = catalog::launch(ruleset).map_err(at_fault)?;
        let head = Head { ruleset, name: name.clone(), source: String::new(), seed: Seed::random().0 };
        let home = (launch.travel.found)(head, &Text::of(model), &texts, opening)?;

        let folder = Folder::make(path)?;
        let mut index = Index { ruleset, name, scenes: Vec::new(), stays: Vec::new() };
        let file = folder.add(Shelf::Play, &home.bytes, &index)?;
        index.stays.push(Stay { file, scene: None, episode: home.episode, outcome: None });
        folder.commit(&index)?;
        if opening.screen.is_some() {
            opening.home.bookmark(path);
        }
        Ok(Self { remarks: home.remarks, ..Self::of(folder, opening)? })
    }

    /// Makes a copy of a sample to play, under its own name or another.
    pub fn from_sample(
        path: &Path,
        name: Option<&str>,
        sample: SampleCampaign,
        opening: &Opening,
    ) -> Result<Self, Problem> {
        let reading = Opening { names: opening.names, ..Opening::reading(opening.home.clone()) };
        let encounters = sample.encounters().map(|encounter| reading.begin(&encounter.source(), encounter.address()));
        let mut party = encounters.collect::<Result<Vec<Session>, _>>()?;
        let scenes = party.split_off(1);
        let title = opening.names.say(&sample.title());
        let mut campaign = Self::create(path, name.unwrap_or(&title), None, &party, opening)?;
        for scene in &scenes {
            campaign.add(scene.game.title(), scene)?;
        }
        Ok(campaign)
    }

    pub fn name(&self) -> &str {
        &self.index.name
    }

    pub fn ruleset(&self) -> &'static str {
        self.index.ruleset
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn folder(&self) -> &Folder {
        &self.folder
    }

    fn head(&self, name: &str) -> Head {
        // A step's dice follow from its number, so no two files may share a seed.
        let branch = |seed: u64| Seed(seed).branch(self.index.stays.len() as u64).named(name).0;
        let seed = self.opening.seed.map_or_else(|| Seed::random().0, branch);
        Head { ruleset: self.index.ruleset, name: name.into(), source: String::new(), seed }
    }

    fn text(&self, shelf: Shelf, number: Number) -> Result<Text, Problem> {
        let path = self.folder.file(shelf, number)?;
        Ok(Text { file: path.display().to_string(), bytes: files::read(&path)? })
    }

    fn load(&self, text: Text, name: &str) -> Result<Opened, Problem> {
        text.check_game(self.ruleset())?;
        let Text { file, bytes } = text;
        let mut opened = (self.launch.resume)(&file, bytes, &self.opening)?;
        opened.game.rename(name);
        opened.remarks.extend(opened.flaw.map(|flaw| flaw.problem(&file).brief()));
        Ok(opened)
    }

    /// A session that takes no step, and says why.
    fn show(&self, text: Text, name: &str, refusal: Msg) -> Result<Session, Problem> {
        Ok(Session::new(self.load(text, name)?, self.opening.clone()).read_only(refusal))
    }

    /// A session that saves each step in its file. What is whole of a damaged one goes on.
    fn take_up(&self, shelf: Shelf, number: Number, name: &str) -> Result<Session, Problem> {
        let path = self.folder.file(shelf, number)?;
        let (claim, bytes) = Claim::existing(&path)?;
        let opened = self.load(Text { file: path.display().to_string(), bytes }, name)?;
        if opened.flaw.is_some_and(Flaw::is_damage) {
            drop(claim);
            let aside = self.folder.mend(&path, &opened.text)?;
            let mut session = self.take_up(shelf, number, name)?;
            session.remarks = opened.remarks.into_iter().chain([msg!("campaign-mended", file = &*aside)]).collect();
            return Ok(session);
        }
        let claim = claim.holding(&opened.text);
        Ok(Session::new(opened, self.opening.clone()).anchored(claim))
    }

    /// Changes the index, and leaves it as it was unless that is on the disk.
    fn commit(&mut self, index: Index) -> Result<(), Problem> {
        if index != self.index || !self.remarks.is_empty() {
            self.folder.commit(&index)?;
        }
        self.index = index;
        Ok(())
    }
}

impl Text {
    fn of(session: &Session) -> Self {
        let head = session.game.head();
        Self { file: if head.source.is_empty() { &head.name } else { &head.source }.clone(), bytes: session.text() }
    }

    fn fresh(made: &Made, name: &str) -> Self {
        Self { file: name.into(), bytes: made.bytes.clone() }
    }
}
