//! Reads fight commands a line at a time, so that each is played as soon as it arrives.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use crate::command::Line;
use crate::store::{Problem, files};
use crate::text::{Msg, msg};

pub struct Script {
    name: String,
    reader: BufReader<Box<dyn Read>>,
    ready: VecDeque<String>,
    /// The line last given out, and its number.
    current: (String, usize),
}

impl Script {
    /// With no path, or `-`, standard input.
    pub fn open(path: Option<&Path>) -> Result<Self, Problem> {
        let (name, input): (String, Box<dyn Read>) = match path.filter(|path| *path != Path::new("-")) {
            Some(path) => (
                path.display().to_string(),
                Box::new(File::open(path).map_err(|error| files::unreadable(path, &error))?),
            ),
            None => ("stdin".into(), Box::new(io::stdin())),
        };
        Ok(Self {
            name,
            reader: BufReader::with_capacity(1 << 16, input),
            ready: VecDeque::new(),
            current: Default::default(),
        })
    }

    /// Whether the next line is yet to arrive, which is the moment to flush what was printed.
    pub fn would_wait(&self) -> bool {
        self.ready.is_empty() && !self.reader.buffer().contains(&b'\n')
    }

    /// The next line, which is None if it is blank. The outer None is the end.
    pub fn next(&mut self) -> Result<Option<Option<Line>>, Problem> {
        if self.ready.is_empty() {
            self.read_more().map_err(|cause| Problem::new(&self.name, cause).on_line(self.current.1 + 1))?;
        }
        let Some(text) = self.ready.pop_front() else { return Ok(None) };
        self.current = (text, self.current.1 + 1);
        Line::parse(&self.current.0).map(Some).map_err(|cause| self.blame(cause))
    }

    /// The current line's problem.
    pub fn blame(&self, cause: Msg) -> Problem {
        let (text, number) = &self.current;
        let stands_alone = |(at, word): &(usize, &str)| {
            !text[..*at].ends_with(char::is_alphanumeric) && !text[at + word.len()..].starts_with(char::is_alphanumeric)
        };
        let place = cause.culprit().and_then(|word| text.rmatch_indices(word).find(stands_alone));
        let column = place.map_or(0, |(at, _)| text[..at].chars().count());
        Problem::new(&self.name, cause).on_line(*number).showing(text, column + 1)
    }

    fn read_more(&mut self) -> Result<(), Msg> {
        let unreadable = |error: io::Error| msg!("cannot-read", cause = Msg::io(&error));
        let mut bytes = Vec::new();
        let mut input = self.reader.by_ref().take(files::LARGEST + 1);
        input.read_until(b'\n', &mut bytes).map_err(unreadable)?;
        // In UTF-16 that byte is only half a line end, so the script is decoded whole.
        if self.current.1 == 0 && files::utf_16(&bytes).is_some() {
            input.read_to_end(&mut bytes).map_err(unreadable)?;
        }
        if bytes.len() as u64 > files::LARGEST {
            return Err(msg!("file-too-large", mib = (files::LARGEST / files::MIB) as usize));
        }
        self.ready.extend(files::decode(&bytes).lines().map(String::from));
        Ok(())
    }
}
