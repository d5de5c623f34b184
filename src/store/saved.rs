//! Saved fights: one RON record a line, only ever appended to.
//!
//! ```text
//! Fight(format:1,ruleset:...,name:"...",source:"...",seed:7) // turn 0 #5d1f09aa
//! (options:(),clock:(),shared:(),combatants:[...]) // turn 0 #07c2e1b3
//! Step((line:"start",events:[...],changes:[...])) // turn 1 #9e40c6d2
//! Undo // turn 0 #41aa7f10
//! ```
//!
//! The closing comment seals a line. Its checksum runs on from the line before, so that a lost line
//! shows as well as a changed one. Its turn lets the launcher describe a fight from the file's two ends.

use rayon::prelude::*;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::{FORMAT, Problem, RulesetName, Source};
use crate::fight::{Clock, Fight, History, Ruleset, Step};
use crate::text::msg;

const MAGIC: &str = "Fight(";
const BOM: &[u8] = "\u{feff}".as_bytes();
const LONGEST_HEAD: usize = 16 * 1024;
const CHECKSUM_DIGITS: usize = 8;

/// What a fight is, as opposed to how it stands.
#[derive(Clone, Debug, PartialEq)]
pub struct Head {
    pub ruleset: &'static str,
    pub name: String,
    /// The encounter that it began as: a path, or the name of a sample.
    pub source: String,
    pub seed: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Fight", deny_unknown_fields)]
struct HeadRecord<Name> {
    format: u64,
    ruleset: Name,
    name: String,
    source: String,
    seed: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Record<R: Ruleset> {
    Step(Step<R>),
    /// Takes the place of the last step.
    Amend(Step<R>),
    Undo,
    Redo,
}

impl<R: Ruleset> Record<R> {
    /// False, with nothing changed, if it does not fit.
    pub fn apply(self, history: &mut History<R>) -> bool {
        match self {
            Self::Step(step) => history.push(step),
            Self::Amend(step) => history.undo() && (history.push(step) || !history.redo()),
            Self::Undo => history.undo(),
            Self::Redo => history.redo(),
        }
    }
}

pub fn to_ron(record: &impl Serialize) -> String {
    super::ron().to_string(record).unwrap_or_default()
}

fn checksum(previous: u32, text: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new_with_initial(previous);
    hasher.update(text);
    hasher.finalize()
}

/// A line's sealed text and its checksum.
fn split_seal(line: &[u8]) -> Option<(&[u8], u32)> {
    let line = line.trim_ascii_end();
    let (text, digits) = line.split_at_checked(line.len().checked_sub(CHECKSUM_DIGITS)?)?;
    Some((text, u32::from_str_radix(std::str::from_utf8(digits).ok()?, 16).ok()?))
}

/// Appends a record to the text of a saved fight.
pub fn append(text: &mut Vec<u8>, record: &str, clock: &Clock) {
    let previous = split_seal(text).map_or(0, |(_, checksum)| checksum);
    let sealed = format!("{record} // {} {} #", if clock.is_over() { "ended" } else { "turn" }, clock.turn);
    text.extend(format!("{sealed}{:08x}\n", checksum(previous, sealed.as_bytes())).bytes());
}

/// The text of a fight that has no steps yet.
pub fn begin<R: Ruleset>(Head { name, source, seed, .. }: &Head, fight: &Fight<R>) -> Vec<u8> {
    let head = HeadRecord {
        format: FORMAT,
        ruleset: RulesetName(R::ID),
        name: name.clone(),
        source: source.clone(),
        seed: *seed,
    };
    let mut text = Vec::new();
    append(&mut text, &format!("Fight{}", to_ron(&head)), &fight.clock);
    append(&mut text, &to_ron(fight), &fight.clock);
    text
}

pub fn is_saved_fight(bytes: &[u8]) -> bool {
    let first_line = lines(&bytes[..bytes.len().min(LONGEST_HEAD)]).next().unwrap_or_default();
    first_line.strip_prefix(BOM).unwrap_or(first_line).starts_with(MAGIC.as_bytes()) || last_turn(first_line).is_some()
}

/// The turn that the last whole line of `tail` gives, and whether the fight has ended.
pub fn last_turn(tail: &[u8]) -> Option<(i32, bool)> {
    String::from_utf8_lossy(tail).lines().rev().find_map(|line| {
        let (sealed, _) = line.rsplit_once(" #").filter(|(_, sum)| sum.len() == CHECKSUM_DIGITS)?;
        let (stage, turn) = sealed.rsplit_once(" // ")?.1.split_once(' ')?;
        Some((turn.parse().ok()?, stage == "ended"))
    })
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut rest = bytes;
    std::iter::from_fn(move || {
        let length = std::io::BufRead::skip_until(&mut &*rest, b'\n').ok().filter(|length| *length > 0)?;
        rest.split_off(..length)
    })
}

fn parse<T: DeserializeOwned>(line: &[u8]) -> Option<T> {
    let line = std::str::from_utf8(line.strip_prefix(BOM).unwrap_or(line)).ok()?;
    super::ron().from_str(line.rsplit_once(" // ")?.0).ok()
}

fn unrecoverable(file: &str, line: usize) -> Problem {
    Problem::new(file, msg!("saved-unrecoverable")).on_line(line)
}

pub fn read_head(file: &str, bytes: &[u8]) -> Result<Head, Problem> {
    let line = lines(bytes).next().unwrap_or_default();
    let source = Source::new(file, String::from_utf8_lossy(&line[..line.len().min(200)]).into());
    match parse::<HeadRecord<IgnoredAny>>(line) {
        Some(HeadRecord { name, source: from, seed, .. }) => {
            Ok(Head { ruleset: source.ruleset()?, name, source: from, seed })
        }
        None => Err(source.check_format().err().unwrap_or_else(|| unrecoverable(file, 1))),
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    /// The last line was cut short as it was written.
    Torn,
    /// The end is zero bytes, where a power cut caught steps that had not reached the disk.
    Unwritten,
    /// This line is not as it was written, so nothing from there on can be trusted.
    Damaged { line: usize, lost: usize },
}

impl Flaw {
    pub fn problem(self, file: &str) -> Problem {
        match self {
            Self::Torn => Problem::new(file, msg!("saved-torn")),
            Self::Unwritten => Problem::new(file, msg!("saved-unwritten")),
            Self::Damaged { line, lost } => Problem::new(file, msg!("saved-damaged", lost = lost)).on_line(line),
        }
    }
}

pub struct Loaded<R: Ruleset> {
    pub history: History<R>,
    /// The whole lines of the file.
    pub text: Vec<u8>,
    pub flaw: Option<Flaw>,
}

/// Whether a line holds more than one record, having lost a line end.
fn runs_past_a_seal(line: &[u8]) -> bool {
    let line = String::from_utf8_lossy(line);
    let mut after_seal = line.split(" // turn ").skip(1).filter_map(|seal| seal.split_once(" #"));
    after_seal.any(|(turn, rest)| turn.parse::<i32>().is_ok() && rest.trim_end().len() > CHECKSUM_DIGITS)
}

fn resealed(lines: &[&[u8]]) -> Vec<u8> {
    let (mut text, mut previous) = (Vec::new(), 0);
    for (sealed, _) in lines.iter().filter_map(|line| split_seal(line.strip_prefix(BOM).unwrap_or(line))) {
        previous = checksum(previous, sealed);
        text.extend([sealed, format!("{previous:08x}\n").as_bytes()].concat());
    }
    text
}

pub fn read<R: Ruleset>(file: &str, mut bytes: Vec<u8>) -> Result<Loaded<R>, Problem> {
    let all: Vec<&[u8]> = lines(bytes.trim_ascii_end()).collect();
    let mut previous = 0;
    let is_sealed = |line: &&[u8]| {
        let seal = split_seal(line.strip_prefix(BOM).unwrap_or(line));
        seal.is_some_and(|(text, sum)| checksum(std::mem::replace(&mut previous, sum), text) == sum)
    };
    let mut verdicts = all.iter().map(is_sealed);
    // The steps do not depend on the first line, so they outlive damage to it.
    let is_head_sealed = verdicts.next().unwrap_or(false);
    let sealed = all.len().min(1) + verdicts.take_while(|sealed| *sealed).count();
    let start = all[..sealed].get(1).and_then(|line| parse(line)).map(History::new).filter(History::is_sound);
    let mut history = start.ok_or_else(|| unrecoverable(file, 1 + usize::from(is_head_sealed)))?;
    let records: Vec<Option<Record<R>>> = all[2..sealed].par_iter().map(|line| parse(line)).collect();
    let whole = 2 + records.into_iter().map_while(|record| record?.apply(&mut history).then_some(())).count();
    let is_cut_short = whole == sealed && !bytes.ends_with(b"\n");
    let flaw = match all[whole..] {
        ref lost if !is_head_sealed => Some(Flaw::Damaged { line: 1, lost: lost.len() }),
        [] => None,
        [last] if is_cut_short && last.ends_with(&[0]) => Some(Flaw::Unwritten),
        [last] if is_cut_short && !runs_past_a_seal(last) => Some(Flaw::Torn),
        ref lost => Some(Flaw::Damaged { line: whole + 1, lost: lost.len() }),
    };
    let length: usize = all[..whole].iter().map(|line| line.len()).sum();
    if !is_head_sealed {
        bytes = resealed(&all[..whole]);
    } else {
        bytes.truncate(length);
        bytes.extend((!bytes.ends_with(b"\n")).then_some(b'\n'));
    }
    Ok(Loaded { history, text: bytes, flaw })
}
