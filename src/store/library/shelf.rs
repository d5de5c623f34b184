//! All that one folder holds. What was read is cached, so that only the files that have changed are read again.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

use super::card::Card;
use super::reading::{Lot, Readers, Yield, is_a_text};
use crate::store::campaign::Folder;
use crate::store::{Home, files};
use crate::text::{Msg, msg};

pub const MOST_FILES: usize = 100_000;
/// Some file systems tell times no closer, so a file this fresh may change again unseen.
const SETTLING: Duration = Duration::from_secs(2);

/// A file's time and length, or None if it is missing.
type Stamp = Option<(SystemTime, u64)>;

fn stamp(path: &Path) -> Stamp {
    let file = path.metadata().ok()?;
    Some((file.modified().ok()?, file.len()))
}

#[derive(Serialize, Deserialize)]
struct Reading {
    stamps: Vec<Stamp>,
    cards: Vec<Card>,
    problems: Vec<Msg>,
}

impl Reading {
    fn is_settled(&self) -> bool {
        are_settled(&self.stamps)
    }
}

fn are_settled(stamps: &[Stamp]) -> bool {
    !stamps.iter().flatten().any(|(time, _)| time.elapsed().is_ok_and(|age| age < SETTLING))
}

pub fn cache_of(home: &Home, folder: &Path) -> PathBuf {
    home.cache().join(format!("library-{:08x}.json", crc32fast::hash(folder.as_os_str().as_encoded_bytes())))
}

/// A cache holds for one build of the program and one state of the GM's tables.
fn premises(home: &Home) -> Vec<Stamp> {
    std::env::current_exe().into_iter().chain(files::list(&home.tables(), "ron")).map(|path| stamp(&path)).collect()
}

fn cached(cache: &Path, premises: &[Stamp]) -> Option<HashMap<PathBuf, Reading>> {
    let (earlier, readings): (Vec<Stamp>, _) = serde_json::from_str(&fs::read_to_string(cache).ok()?).ok()?;
    (earlier == premises).then_some(readings)
}

/// The newest files come first, so that what was just kept is what is found. Also returns the texts that hold nobody.
pub fn read(home: &Home, readers: &Readers, folder: &Path) -> (Yield, Vec<PathBuf>) {
    let (lots, mut problems) = walk(readers, folder);
    let (cache, premises) = (cache_of(home, folder), premises(home));
    let mut known = cached(&cache, &premises).unwrap_or_default();
    let mut has_news = false;
    let mut read = |lot: Lot| {
        let stamps: Vec<Stamp> = lot.files.iter().map(|file| stamp(file)).collect();
        let reading = known.remove(&lot.path).filter(|reading| reading.stamps == stamps).unwrap_or_else(|| {
            has_news |= are_settled(&stamps);
            let (cards, problems) = readers.read(&lot);
            Reading { stamps, cards, problems }
        });
        (lot, reading)
    };
    let mut readings: Vec<(Lot, Reading)> = lots.into_iter().map(&mut read).collect();
    if has_news && are_settled(&premises) {
        // The library works without it, only slower.
        remember(&cache, &premises, &readings);
    }
    readings.sort_by_key(|(_, reading)| Reverse(reading.stamps.first().copied()));
    let (mut cards, mut strays) = (Vec::new(), Vec::new());
    for (lot, reading) in readings {
        if reading.cards.is_empty() && reading.problems.is_empty() && is_a_text(&lot.path) {
            strays.push(lot.path.clone());
        }
        let origin = lot.origin();
        cards.extend(reading.cards.into_iter().map(|card| Card { origin: origin.clone(), ..card }));
        problems.extend(reading.problems);
    }
    ((cards, problems), strays)
}

fn remember(cache: &Path, premises: &[Stamp], readings: &[(Lot, Reading)]) -> Option<()> {
    // A file that could not be read may be readable tomorrow with the same stamp.
    let lasting = readings.iter().filter(|(lot, reading)| {
        reading.is_settled()
            && lot.files.first().is_some_and(|file| reading.problems.is_empty() || fs::File::open(file).is_ok())
    });
    let lasting: HashMap<&str, &Reading> =
        lasting.filter_map(|(lot, reading)| Some((lot.path.to_str()?, reading))).collect();
    fs::create_dir_all(cache.parent()?).ok()?;
    files::write(cache, &serde_json::to_vec(&(premises, lasting)).ok()?, true).ok()
}

fn walk(readers: &Readers, folder: &Path) -> (Vec<Lot>, Vec<Msg>) {
    let (mut lots, mut problems) = (Vec::new(), Vec::new());
    let mut entries = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    let mut seen = 0;
    while let Some(entry) = entries.next() {
        seen += 1;
        if seen > MOST_FILES {
            problems.push(files::problem(folder, msg!("library-too-many-files", most = MOST_FILES)).brief());
            break;
        }
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) => {
                let cause =
                    error.io_error().map_or(msg!("library-loop"), |io| msg!("cannot-read", cause = Msg::io(io)));
                problems.push(files::problem(error.path().unwrap_or(folder), cause).brief());
                continue;
            }
        };
        let is_hidden = entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".");
        if entry.file_type().is_file() && !is_hidden {
            lots.extend(readers.file(entry.into_path()));
        } else if entry.file_type().is_dir() {
            let data = readers.data_folder(entry.path()).filter(|_| !is_hidden);
            if is_hidden || data.is_some() || Folder::is_a_campaign(entry.path()) {
                entries.skip_current_dir();
            }
            lots.extend(data);
        }
    }
    (lots, problems)
}
