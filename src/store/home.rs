//! The user's data folder, and the fights that are in it.

use std::collections::HashSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use etcetera::BaseStrategy;

use super::campaign::{Folder, Index, Shelf};
use super::copies::Age;
use super::files::{self, GLIMPSE};
use super::saved::{self, Head, Stage};
use super::{Problem, draft};
use crate::text::names;

#[derive(Clone)]
pub struct Home(PathBuf);

/// A saved fight, as far as the two ends of its file tell.
pub struct Listing {
    pub path: PathBuf,
    pub head: Head,
    pub turn: i32,
    pub ended: bool,
    pub modified: SystemTime,
    pub(super) format: u64,
    pub(super) length: u64,
    /// Known once it has been compared with the other fights.
    pub age: Option<Age>,
}

/// A campaign, as far as its index tells.
pub struct CampaignListing {
    pub path: PathBuf,
    pub index: Result<Index, Problem>,
    /// When the party last did anything.
    pub modified: SystemTime,
}

/// Where the settings are, unless `--config` says. None for a user who has no home folder.
pub fn settings_file() -> Option<PathBuf> {
    Some(etcetera::choose_base_strategy().ok()?.config_dir().join("bleedout").join("config.ron"))
}

impl Home {
    pub fn new(chosen: Option<PathBuf>) -> Self {
        let usual =
            || etcetera::choose_base_strategy().map_or_else(|_| std::env::temp_dir(), |folders| folders.data_dir());
        Self(chosen.unwrap_or_else(|| usual().join("bleedout")))
    }

    pub fn library(&self) -> PathBuf {
        self.0.join("library")
    }

    /// The list of the folders that were added to the library.
    pub fn folders(&self) -> PathBuf {
        self.0.join("folders.ron")
    }

    /// What can be deleted at any time.
    pub fn cache(&self) -> PathBuf {
        self.0.join("cache")
    }

    pub fn tables(&self) -> PathBuf {
        self.0.join("tables")
    }

    /// The players' link and their seats. Trackers that share at the same time have a number each, from 1.
    pub fn seats(&self, number: u32) -> PathBuf {
        self.0.join(if number == 1 { "seats.ron".into() } else { format!("seats-{number}.ron") })
    }

    /// A path that no other fight has.
    pub fn new_fight(&self, name: &str) -> PathBuf {
        let stem: String = names::slug(name).chars().take(40).collect();
        let date = jiff::ZonedDateTime::now().strftime("%Y-%m-%d");
        self.0.join("fights").join(format!("{date}-{stem}-{:06x}.ron", rand::random::<u32>() >> 8))
    }

    /// Where the copy of a sample campaign is played.
    pub fn sample_campaign(&self, name: &str) -> PathBuf {
        self.0.join("campaigns").join(format!("sample-{name}"))
    }

    /// A folder that does not exist yet.
    pub fn new_campaign(&self, name: &str) -> PathBuf {
        let stem: String = names::slug(name).chars().take(40).collect();
        let first = self.0.join("campaigns").join(if stem.is_empty() { "campaign" } else { &stem });
        let numbered = (2..).map(|copy: u32| PathBuf::from(format!("{}-{copy}", first.display())));
        [first.clone()].into_iter().chain(numbered).find(|path| !path.exists()).unwrap_or_default()
    }

    /// Those in the data folder, in or just under the working folder, and bookmarked, the last played first.
    pub fn campaigns(&self) -> Vec<CampaignListing> {
        let inside = |folder: PathBuf| fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let paths = [".".into()].into_iter().chain([".".into(), self.0.join("campaigns")].into_iter().flat_map(inside));
        let mut seen = HashSet::new();
        let is_new = |path: &PathBuf| Folder::holds_a_campaign(path) && seen.insert(path.canonicalize().ok());
        let mut campaigns =
            Vec::from_iter(paths.chain(self.bookmarked()).filter(is_new).filter_map(CampaignListing::of));
        campaigns.sort_by_key(|campaign| std::cmp::Reverse(campaign.modified));
        campaigns
    }

    /// Keeps track of a campaign, or a fight that is saved outside the data folder. The fight is safe whether or not this works.
    pub fn bookmark(&self, fight: &Path) {
        if !fight.starts_with(self.0.join("fights"))
            && let Ok(absolute) = std::path::absolute(fight)
            && let Some(fight) = absolute.to_str()
        {
            // A file for each, so that two trackers never write the same one.
            let folder = self.0.join("bookmarks");
            let bookmark = folder.join(format!("{:08x}.txt", crc32fast::hash(fight.as_bytes())));
            fs::create_dir_all(&folder).and_then(|()| fs::write(bookmark, fight)).ok();
        }
    }

    fn bookmarked(&self) -> impl Iterator<Item = PathBuf> {
        let bookmarks = files::list(&self.0.join("bookmarks"), "txt");
        bookmarks.into_iter().filter_map(|bookmark| fs::read_to_string(bookmark).ok()).map(PathBuf::from)
    }

    /// Deletes the temporary files that a kill left, wherever the tracker is known to write.
    pub fn clear_drafts(&self) {
        let mut folders =
            HashSet::from([".".into(), self.0.clone(), self.0.join("fights"), self.library(), self.cache()]);
        folders.extend(self.bookmarked().filter_map(|fight| Some(fight.parent()?.to_owned())));
        folders.iter().for_each(|folder| draft::clear(folder));
    }

    /// Those in the data folder, in the working folder and bookmarked, newest first.
    pub fn fights(&self) -> Vec<Listing> {
        let mut paths = [files::list(Path::new("."), "ron"), files::list(&self.0.join("fights"), "ron")].concat();
        paths.extend(self.bookmarked());
        let mut seen = HashSet::new();
        paths.retain(|path| path.is_file() && seen.insert(path.canonicalize().unwrap_or_else(|_| path.clone())));
        let mut fights: Vec<Listing> = paths.iter().filter_map(|path| Listing::of(path)).collect();
        fights.sort_by_key(|fight| std::cmp::Reverse(fight.modified));
        fights
    }
}

impl Listing {
    /// None for any other file.
    pub fn of(path: &Path) -> Option<Self> {
        let file = File::open(path).ok()?;
        let metadata = file.metadata().ok()?;
        let glimpse = |from: u64| files::glimpse(&file, from).ok();
        let (mut head, format) =
            saved::read_head("", &glimpse(0).filter(|start| saved::is_saved_fight(start))?).ok()?;
        let Stage { turn, ended, title } =
            saved::last_stage(&glimpse(metadata.len().saturating_sub(GLIMPSE))?).unwrap_or_default();
        if !title.is_empty() {
            head.name = title;
        }
        Some(Self {
            path: path.into(),
            head,
            turn,
            ended,
            modified: metadata.modified().ok()?,
            format,
            length: metadata.len(),
            age: None,
        })
    }

    pub fn date(&self) -> String {
        date(self.modified)
    }
}

impl CampaignListing {
    fn of(path: PathBuf) -> Option<Self> {
        let folder = Folder::at(&path)?;
        let index = folder.index();
        let stay = index.as_ref().ok().and_then(|index| folder.file(Shelf::Play, index.stays.last()?.file).ok());
        let modified = stay.iter().chain([&path]).find_map(|path| path.metadata().ok()?.modified().ok())?;
        Some(Self { path, index, modified })
    }

    pub fn date(&self) -> String {
        date(self.modified)
    }
}

fn date(time: SystemTime) -> String {
    let moment = jiff::ZonedDateTime::try_from(time);
    moment.map(|moment| moment.strftime("%Y-%m-%d %H:%M").to_string()).unwrap_or_default()
}
