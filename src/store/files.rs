//! Reading text in the encodings that editors save it in, and writing whole files safely.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::draft::Draft;
use super::lock::Lock;
use super::{Problem, seal};
use crate::text::{Msg, msg};

pub const MIB: u64 = 1 << 20;
/// For encounters, scripts and imported characters.
pub const LARGEST: u64 = 16 * MIB;
const LARGEST_SAVED_FIGHT: u64 = 1024 * MIB;
/// Enough for a saved fight's first line, and for the end of its last whole one.
pub const GLIMPSE: u64 = 32 * 1024;

pub fn problem(path: &Path, cause: Msg) -> Problem {
    Problem::new(&path.display().to_string(), cause)
}

pub fn unreadable(path: &Path, error: &io::Error) -> Problem {
    problem(path, msg!("cannot-read", cause = Msg::io(error)))
}

pub fn read(path: &Path) -> Result<Vec<u8>, Problem> {
    read_from(path, &File::open(path).map_err(|error| unreadable(path, &error))?)
}

/// Stops at the size limit, so that an endless device is refused too.
pub fn read_from(path: &Path, mut file: impl Read) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    let mut read_to = |limit: u64, bytes: &mut Vec<u8>| {
        let room = (limit + 1).saturating_sub(bytes.len() as u64);
        Read::take(&mut file, room).read_to_end(bytes).map_err(|error| unreadable(path, &error))
    };
    read_to(LARGEST, &mut bytes)?;
    let limit = if seal::is_saved_fight(&bytes) { LARGEST_SAVED_FIGHT } else { LARGEST };
    if bytes.len() as u64 > LARGEST {
        read_to(limit, &mut bytes)?;
    }
    if bytes.len() as u64 > limit {
        return Err(problem(path, msg!("file-too-large", mib = (limit / MIB) as usize)));
    }
    Ok(bytes)
}

pub fn glimpse(mut file: &File, from: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(GLIMPSE as usize);
    file.seek(SeekFrom::Start(from))?;
    file.take(GLIMPSE).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// UTF-16 by its mark, or by the zero byte of its first letter. chardetng never guesses UTF-16.
pub fn utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => Some(UTF_16BE),
        _ => None,
    }
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    // The detector is slow, and learns nothing from ASCII.
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + GLIMPSE as usize);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    // One line says too little, so a French domain tips the guess to Windows-1252.
    detector.guess(Some(b"fr"), Utf8Detection::Allow)
}

/// The text with no byte-order mark and with `\n` for every kind of line end.
pub fn decode(bytes: &[u8]) -> String {
    let text = match (utf_16(bytes), std::str::from_utf8(bytes)) {
        (None, Ok(text)) => text.into(),
        (encoding, _) => encoding.unwrap_or_else(|| guess(bytes)).decode(bytes).0,
    };
    // A decoder leaves these in: line ends, and the Ctrl-Z with which old Windows editors end a file.
    text.trim_start_matches('\u{feff}')
        .trim_end_matches('\u{1a}')
        .replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .replace('\r', "\n")
}

/// A path as typed on screen, where no shell expands `~`.
pub fn typed_path(text: &str) -> PathBuf {
    let in_home = text.strip_prefix("~/").zip(std::env::home_dir());
    in_home.map_or_else(|| text.into(), |(rest, home)| home.join(rest))
}

/// The file or folder that a terminal names when one is dropped on it: in quotes, or with its spaces escaped.
pub fn dropped(text: &str) -> Option<PathBuf> {
    let text = text.trim().trim_matches(['"', '\'']);
    [text.into(), text.replace('\\', "").into()].into_iter().find(|path: &PathBuf| path.is_file() || path.is_dir())
}

/// Only files are compared, since opening a pipe might never return.
pub fn is_same(one: &Path, other: &Path) -> bool {
    one.is_file() && other.is_file() && same_file::is_same_file(one, other).unwrap_or(false)
}

/// The start of what writing to `path` would replace. A pipe or a device is not read, since it might never answer.
pub fn held(path: &Path) -> Vec<u8> {
    if !path.is_file() {
        return Vec::new();
    }
    File::open(path).and_then(|file| glimpse(&file, 0)).unwrap_or_default()
}

/// Writes all of a file or none of it. An existing one is replaced only with `overwrite`.
pub fn write(path: &Path, bytes: &[u8], overwrite: bool) -> Result<(), Msg> {
    let write = || -> io::Result<()> {
        let draft = Draft::beside(path, bytes)?;
        if overwrite { draft.replace(path) } else { draft.create(path) }.map(drop)
    };
    if path.exists() && !path.is_file() {
        return Err(msg!("not-a-file", file = path));
    }
    if path.exists() && !overwrite {
        return Err(msg!("file-exists", file = path));
    }
    if File::open(path).is_ok_and(|file| Lock::take(path, &file).is_err()) {
        return Err(msg!("file-in-play", file = path));
    }
    write().map_err(|error| msg!("cannot-write", file = path, cause = Msg::io(&error)))
}

/// The files of a folder that end in `.extension`, by name. None if it cannot be read.
pub fn list(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let is_wanted =
        |path: &PathBuf| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension)) && path.is_file();
    let mut paths: Vec<PathBuf> =
        entries.filter(is_wanted).map(|path| path.strip_prefix(".").map_or(path.clone(), Into::into)).collect();
    paths.sort();
    paths
}
