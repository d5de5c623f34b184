//! The user's data folder, and the fights that are in it.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use etcetera::BaseStrategy;

use super::files;
use super::saved::{self, Head};
use crate::text::names;

/// Enough for a saved fight's first line, and for the end of its last whole one.
const GLIMPSE: u64 = 32 * 1024;

#[derive(Clone)]
pub struct Home(PathBuf);

/// A saved fight, as far as the two ends of its file tell.
pub struct Listing {
    pub path: PathBuf,
    pub head: Head,
    pub turn: i32,
    pub ended: bool,
    pub modified: SystemTime,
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

    /// A path that no other fight has.
    pub fn new_fight(&self, name: &str) -> PathBuf {
        let stem: String = names::slug(name).chars().take(40).collect();
        let date = jiff::ZonedDateTime::now().strftime("%Y-%m-%d");
        self.0.join("fights").join(format!("{date}-{stem}-{:06x}.ron", rand::random::<u32>() >> 8))
    }

    /// Those in the data folder and in the working folder, newest first.
    pub fn fights(&self) -> Vec<Listing> {
        let (own, here) = (self.0.join("fights"), Path::new("."));
        let nearby = if files::is_same(&own, here) { Vec::new() } else { files::list(here, "ron") };
        let mut fights: Vec<Listing> =
            files::list(&own, "ron").iter().chain(&nearby).filter_map(|path| Listing::of(path)).collect();
        fights.sort_by_key(|fight| std::cmp::Reverse(fight.modified));
        fights
    }
}

impl Listing {
    /// None for any other file.
    pub fn of(path: &Path) -> Option<Self> {
        let mut file = File::open(path).ok()?;
        let metadata = file.metadata().ok()?;
        let mut glimpse = |from: u64| {
            let mut bytes = Vec::with_capacity(GLIMPSE as usize);
            file.seek(SeekFrom::Start(from))
                .and_then(|_| Read::take(&mut file, GLIMPSE).read_to_end(&mut bytes))
                .ok()
                .map(|_| bytes)
        };
        let head = saved::read_head("", &glimpse(0).filter(|start| saved::is_saved_fight(start))?).ok()?;
        let (turn, ended) = saved::last_turn(&glimpse(metadata.len().saturating_sub(GLIMPSE))?).unwrap_or_default();
        Some(Self { path: path.into(), head, turn, ended, modified: metadata.modified().ok()? })
    }

    pub fn date(&self) -> String {
        let moment = jiff::ZonedDateTime::try_from(self.modified);
        moment.map(|moment| moment.strftime("%Y-%m-%d %H:%M").to_string()).unwrap_or_default()
    }
}
