//! Reads a saved fight of any released format, as far as it is whole.

use rayon::prelude::*;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::{FORMAT, Format, Head, HeadRecord, Record, begin, seal, to_ron, v1, v2};
use crate::fight::{Fight, History, Ruleset};
use crate::store::{Problem, Source, ron};
use crate::text::{Msg, msg};

/// Lines are parsed side by side in batches of so many, which bounds what is held besides the history.
const BATCH: usize = 2048;

pub struct Loaded<R: Ruleset> {
    pub head: Head,
    pub history: History<R>,
    /// The whole lines of the file.
    pub text: Vec<u8>,
    /// The text is in an earlier format: it needs [`upgrade`] before anything is added to it.
    pub is_outdated: bool,
    pub flaw: Option<Flaw>,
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
    /// More than the end of a write was lost.
    pub fn is_damage(self) -> bool {
        matches!(self, Self::Damaged { .. })
    }

    pub fn problem(self, file: &str) -> Problem {
        match self {
            Self::Torn => Problem::new(file, msg!("saved-torn")),
            Self::Unwritten => Problem::new(file, msg!("saved-unwritten")),
            Self::Damaged { line, lost } => Problem::new(file, msg!("saved-damaged", lost = lost)).on_line(line),
        }
    }
}

struct Present;

impl<R: Ruleset> Format<R> for Present {
    type Start = Fight<R>;
    type Record = Record<R>;

    fn start(&mut self, start: Fight<R>) -> Option<Fight<R>> {
        Some(start)
    }

    fn record(&mut self, record: Record<R>, _: &History<R>) -> Option<Record<R>> {
        Some(record)
    }
}

fn parse<T: DeserializeOwned>(line: &[u8]) -> Option<T> {
    ron().from_str(seal::record(line)?).ok()
}

fn unrecoverable(file: &str, line: usize) -> Problem {
    Problem::new(file, msg!("saved-unrecoverable")).on_line(line)
}

/// For a line that is just as it was written, and that this release cannot read. It is not ours to cut off.
fn newer(file: &str, line: usize) -> Problem {
    Problem::new(file, msg!("saved-newer")).on_line(line)
}

/// With the file's format.
pub fn read_head(file: &str, bytes: &[u8]) -> Result<(Head, u64), Problem> {
    let line = seal::lines(bytes).next().unwrap_or_default();
    let source = Source::new(file, String::from_utf8_lossy(&line[..line.len().min(200)]).into());
    source.check_format(FORMAT)?;
    match (parse::<HeadRecord<IgnoredAny>>(line), source.named_ruleset()) {
        (Some(HeadRecord { format, name, source, seed, .. }), Ok(ruleset)) => {
            Ok((Head { ruleset, name, source, seed }, format))
        }
        _ if seal::verdicts(&[line]).eq([true]) => Err(newer(file, 1)),
        _ => Err(unrecoverable(file, 1)),
    }
}

pub fn read<R: Ruleset>(file: &str, mut bytes: Vec<u8>) -> Result<Loaded<R>, Problem> {
    let (head, format) = read_head(file, &bytes)?;
    let all: Vec<&[u8]> = seal::lines(bytes.trim_ascii_end()).collect();
    let mut verdicts = seal::verdicts(&all);
    // The steps do not depend on the first line, so they outlive damage to it.
    let is_head_sealed = verdicts.next().unwrap_or(false);
    let sealed = all.len().min(1) + verdicts.take_while(|sealed| *sealed).count();
    if sealed < 2 {
        return Err(unrecoverable(file, 1 + usize::from(is_head_sealed)));
    }
    let (history, whole) = replay(file, format, &all[..sealed], &mut |record, history| record.apply(history))?;
    let is_cut_short = whole == sealed && !bytes.ends_with(b"\n");
    let flaw = match all[whole..] {
        ref lost if !is_head_sealed => Some(Flaw::Damaged { line: 1, lost: lost.len() }),
        [] => None,
        [last] if is_cut_short && last.ends_with(&[0]) => Some(Flaw::Unwritten),
        [last] if is_cut_short && !seal::runs_past_a_seal(last) => Some(Flaw::Torn),
        ref lost => Some(Flaw::Damaged { line: whole + 1, lost: lost.len() }),
    };
    bytes.truncate(all[..whole].iter().map(|line| line.len()).sum());
    if !is_head_sealed {
        bytes = seal::resealed(&bytes);
    } else if !bytes.ends_with(b"\n") {
        bytes.push(b'\n');
    }
    Ok(Loaded { head, history, text: bytes, is_outdated: format < FORMAT, flaw })
}

/// The text that [`read`] gave, in the present format, with every step, undo and redo.
pub fn upgrade<R: Ruleset>(text: &[u8]) -> Result<Vec<u8>, Msg> {
    let lines: Vec<&[u8]> = seal::lines(text).collect();
    let (head, format) = read_head("", text).map_err(|problem| problem.brief())?;
    let replayed = |lines: &[&[u8]], apply: Apply<R>| replay("", format, lines, apply).map_err(|flaw| flaw.brief());
    let (start, _) = replayed(&lines[..2], &mut |_, _| true)?;
    let mut upgraded = begin(&head, start.fight())?;
    let (_, whole) = replayed(&lines, &mut |record, history| {
        let Ok(written) = to_ron(&record) else { return false };
        let fits = record.apply(history);
        seal::append(&mut upgraded, &written, seal::Stage::of(history.fight()));
        fits
    })?;
    if whole == lines.len() { Ok(upgraded) } else { Err(unrecoverable("", whole + 1).brief()) }
}

/// False if the record does not fit.
type Apply<'a, R> = &'a mut dyn FnMut(Record<R>, &mut History<R>) -> bool;

/// Applies the sealed `lines` for as long as they fit, and says how many did.
fn replay<R: Ruleset>(
    file: &str,
    format: u64,
    lines: &[&[u8]],
    apply: Apply<R>,
) -> Result<(History<R>, usize), Problem> {
    match format {
        1 => replay_as(v1::Upgrade::new()?, file, lines, apply),
        2 => replay_as(v2::Upgrade::default(), file, lines, apply),
        FORMAT => replay_as(Present, file, lines, apply),
        _ => Err(unrecoverable(file, 1)),
    }
}

fn replay_as<R: Ruleset, F: Format<R>>(
    mut format: F,
    file: &str,
    lines: &[&[u8]],
    apply: Apply<R>,
) -> Result<(History<R>, usize), Problem> {
    let start = format.start(parse(lines[1]).ok_or_else(|| newer(file, 2))?);
    let mut history = start.map(History::new).filter(History::is_sound).ok_or_else(|| unrecoverable(file, 2))?;
    let mut batches = lines[2..].chunks(BATCH);
    let parse_all = |batch: Option<&[&[u8]]>| -> Vec<Option<F::Record>> {
        batch.unwrap_or_default().par_iter().map(|line| parse(line)).collect()
    };
    let mut whole = 2;
    let mut parsed = parse_all(batches.next());
    while !parsed.is_empty() {
        let records = std::mem::take(&mut parsed);
        let next = batches.next();
        // The next batch is parsed while this one is applied.
        let all_fit = rayon::in_place_scope(|scope| {
            scope.spawn(|_| parsed = parse_all(next));
            for record in records {
                let record = record.ok_or_else(|| newer(file, whole + 1))?;
                if !format.record(record, &history).is_some_and(|record| apply(record, &mut history)) {
                    return Ok(false);
                }
                whole += 1;
            }
            Ok::<_, Problem>(true)
        })?;
        if !all_fit {
            break;
        }
    }
    Ok((history, whole))
}
