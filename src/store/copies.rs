//! Tells apart the files that hold one fight, such as a copy made when the disk was full and its original.

use std::collections::HashMap;
use std::fs::File;
use std::io::{BufRead, BufReader};

use super::Listing;

/// So many steps ahead of another file of the same fight, or behind one.
#[derive(Clone, Copy)]
pub enum Age {
    Newer(usize),
    Older(usize),
}

/// Gives copies their age, and puts the older ones last.
pub fn compare(fights: &mut [Listing]) {
    let mut alike: HashMap<_, Vec<&mut Listing>> = HashMap::new();
    for fight in fights.iter_mut() {
        alike.entry((fight.head.ruleset, fight.head.seed, fight.head.source.clone())).or_default().push(fight);
    }
    // Only these are read whole.
    for copies in alike.into_values().filter(|copies| copies.iter().any(|copy| copy.length != copies[0].length)) {
        let histories: Vec<Lines> = copies.iter().map(|copy| Lines::of(copy)).collect();
        for (copy, own) in copies.into_iter().zip(&histories) {
            let behind = histories.iter().filter_map(|other| other.steps_past(own)).max();
            let ahead = histories.iter().filter_map(|other| own.steps_past(other)).min();
            copy.age = behind.map(Age::Older).or(ahead.map(Age::Newer));
        }
    }
    fights.sort_by_key(|fight| matches!(fight.age, Some(Age::Older(_))));
}

struct Lines {
    format: u64,
    /// One for each whole line.
    checksums: Vec<u32>,
}

impl Lines {
    fn of(fight: &Listing) -> Self {
        let mut checksums = Vec::new();
        if let Ok(mut file) = File::open(&fight.path).map(BufReader::new) {
            let mut line = Vec::new();
            while file.read_until(b'\n', &mut line).is_ok() && line.ends_with(b"\n") {
                checksums.push(crc32fast::hash(line.trim_ascii_end()));
                line.clear();
            }
        }
        Self { format: fight.format, checksums }
    }

    /// None unless it goes on from where `earlier` stops. An upgrade rewrites every line, and keeps their number.
    fn steps_past(&self, earlier: &Self) -> Option<usize> {
        let steps = self.checksums.len().checked_sub(earlier.checksums.len()).filter(|steps| *steps > 0)?;
        (self.format > earlier.format || self.checksums.starts_with(&earlier.checksums)).then_some(steps)
    }
}
