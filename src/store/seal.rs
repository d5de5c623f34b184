//! The comment that closes each line of a saved fight:
//! `// turn 3 #9e40c6d2`. Its checksum runs on from the line before, so that a
//! lost line shows as well as a changed one. Its stage lets the launcher describe a fight from the file's two ends.

use crate::fight::{Fight, Ruleset};
use crate::text::plain;

const LONGEST_TITLE: usize = 40;
/// What would end a record or a seal, and how a title writes it. The first must stay first.
const ESCAPES: [(&str, &str); 3] = [("%", "%25"), ("/", "%2F"), ("#", "%23")];

#[derive(Default)]
pub struct Stage {
    pub turn: i32,
    pub ended: bool,
    /// Empty unless one was given in play.
    pub title: String,
}

impl Stage {
    pub fn of<R: Ruleset>(Fight { clock, title, .. }: &Fight<R>) -> Self {
        Self { turn: clock.turn, ended: clock.is_over(), title: plain::cut(&plain::plain(title), LONGEST_TITLE) }
    }
}

const BOM: &[u8] = "\u{feff}".as_bytes();
const DIGITS: usize = 8;
const MAGIC: &str = "Fight(";
const LONGEST_HEAD: usize = 16 * 1024;

pub fn is_saved_fight(bytes: &[u8]) -> bool {
    let first_line = lines(&bytes[..bytes.len().min(LONGEST_HEAD)]).next().unwrap_or_default();
    without_mark(first_line).starts_with(MAGIC.as_bytes()) || last_stage(first_line).is_some()
}

/// Each with its line end.
pub fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut rest = bytes;
    std::iter::from_fn(move || {
        let length = std::io::BufRead::skip_until(&mut &*rest, b'\n').ok().filter(|length| *length > 0)?;
        rest.split_off(..length)
    })
}

/// An editor may have put a byte-order mark before the first line.
pub fn without_mark(line: &[u8]) -> &[u8] {
    line.strip_prefix(BOM).unwrap_or(line)
}

/// A line without its seal.
pub fn record(line: &[u8]) -> Option<&str> {
    Some(std::str::from_utf8(without_mark(line)).ok()?.rsplit_once(" // ")?.0)
}

fn checksum(previous: u32, text: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new_with_initial(previous);
    hasher.update(text);
    hasher.finalize()
}

/// A line's sealed text and its checksum.
fn split(line: &[u8]) -> Option<(&[u8], u32)> {
    let line = without_mark(line).trim_ascii_end();
    let (text, digits) = line.split_at_checked(line.len().checked_sub(DIGITS)?)?;
    Some((text, u32::from_str_radix(std::str::from_utf8(digits).ok()?, 16).ok()?))
}

/// Appends a record to the text of a saved fight.
pub fn append(text: &mut Vec<u8>, record: &str, Stage { turn, ended, title }: Stage) {
    let previous = split(text).map_or(0, |(_, checksum)| checksum);
    let title = ESCAPES.iter().fold(title, |title, (sign, written)| title.replace(sign, written));
    let stage = format!("{} {turn} {title}", if ended { "ended" } else { "turn" });
    let sealed = format!("{record} // {} #", stage.trim_end());
    text.extend(format!("{sealed}{:08x}\n", checksum(previous, sealed.as_bytes())).bytes());
}

/// For each line, whether it is as it was written.
pub fn verdicts<'a>(lines: &'a [&[u8]]) -> impl Iterator<Item = bool> + 'a {
    let mut previous = 0;
    lines.iter().map(move |line| {
        split(line).is_some_and(|(text, sum)| checksum(std::mem::replace(&mut previous, sum), text) == sum)
    })
}

/// The text with new checksums.
pub fn resealed(text: &[u8]) -> Vec<u8> {
    let mut resealed = Vec::new();
    let mut previous = 0;
    for (sealed, _) in lines(text).filter_map(split) {
        previous = checksum(previous, sealed);
        resealed.extend([sealed, format!("{previous:08x}\n").as_bytes()].concat());
    }
    resealed
}

/// Whether a line holds more than one record, having lost a line end.
pub fn runs_past_a_seal(line: &[u8]) -> bool {
    let line = String::from_utf8_lossy(line);
    let mut after_seal = line.split(" // turn ").skip(1).filter_map(|seal| seal.split_once(" #"));
    after_seal
        .any(|(stage, rest)| stage.starts_with(|first: char| first.is_ascii_digit()) && rest.trim_end().len() > DIGITS)
}

/// As the last whole line of `tail` gives it.
pub fn last_stage(tail: &[u8]) -> Option<Stage> {
    String::from_utf8_lossy(tail).lines().rev().find_map(|line| {
        let (sealed, _) = line.rsplit_once(" #").filter(|(_, sum)| sum.len() == DIGITS)?;
        let mut words = sealed.rsplit_once(" // ")?.1.splitn(3, ' ');
        let ended = words.next()? == "ended";
        let turn = words.next()?.parse().ok()?;
        let written = words.next().unwrap_or_default().to_owned();
        let title = ESCAPES.iter().rev().fold(written, |title, (sign, written)| title.replace(written, sign));
        Some(Stage { turn, ended, title })
    })
}
