//! Times the real binary from outside, as a GM or a script meets it. `docs/performance.md` has the commands and the
//! method. A baseline takes turns with the present build, so that a busy machine slows both alike.

#![allow(clippy::unwrap_used, reason = "a benchmark that cannot run should stop")]

#[cfg(unix)]
mod crowds;
mod forecasts;
#[cfg(unix)]
mod library;
#[cfg(unix)]
#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../tests/program/pty.rs"]
mod pty;
#[cfg(unix)]
#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../tests/program/phone.rs"]
mod phone;
#[cfg(unix)]
mod phones;
#[cfg(unix)]
mod screen;

use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;

/// A binary to time. It has a folder of its own, since it may not read what the other saves.
struct Subject {
    binary: PathBuf,
    folder: TempDir,
}

impl Subject {
    /// The present build, then the baseline if there is one.
    fn all() -> Vec<Self> {
        let baseline = std::env::var_os("BASELINE").map(|path| std::fs::canonicalize(path).unwrap());
        let binaries = [env!("CARGO_BIN_EXE_bleedout").into()].into_iter().chain(baseline);
        binaries.map(|binary| Self { binary, folder: tempfile::tempdir().unwrap() }).collect()
    }

    #[cfg(unix)]
    fn twin(&self) -> Self {
        Self { binary: self.binary.clone(), folder: tempfile::tempdir().unwrap() }
    }

    fn write(&self, file: &str, text: &str) {
        std::fs::write(self.folder.path().join(file), text).unwrap();
    }

    fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(&self.binary);
        command.current_dir(&self.folder).args(args);
        command.envs(["XDG_CONFIG_HOME", "APPDATA"].map(|name| (name, self.folder.path())));
        command
    }
}

type Part = (&'static str, fn(&[Subject]));

fn main() {
    #[cfg(unix)]
    if std::env::args().any(|word| word == screen::BARE) {
        return screen::bare();
    }
    let parts: &[Part] = &[
        #[cfg(unix)]
        ("start", screen::start),
        #[cfg(unix)]
        ("keys", screen::keys),
        #[cfg(unix)]
        ("map", screen::map),
        #[cfg(unix)]
        ("length", screen::length),
        #[cfg(unix)]
        ("home", screen::home),
        #[cfg(unix)]
        ("library", library::library),
        #[cfg(unix)]
        ("phones", phones::phones),
        #[cfg(unix)]
        ("crowd", crowds::forecast),
        ("odds", forecasts::odds),
        ("sim", forecasts::sim),
        ("scenes", forecasts::scenes),
    ];
    let filter = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    for (_, part) in parts.iter().filter(|(name, _)| name.contains(&filter)) {
        part(&Subject::all());
    }
}

/// Measures each side in turn, round after round, and returns the measures of each.
fn in_turns<S, T>(
    sides: impl IntoIterator<Item = S>,
    rounds: usize,
    mut measure: impl FnMut(&mut S) -> T,
) -> Vec<Vec<T>> {
    let mut sides: Vec<(S, Vec<T>)> = sides.into_iter().map(|side| (side, Vec::new())).collect();
    for round in 0..rounds {
        // Going first may cost or gain, so that alternates too.
        for place in 0..sides.len() {
            let index = (round + place) % sides.len();
            let (side, measures) = &mut sides[index];
            measures.push(measure(side));
        }
    }
    sides.into_iter().map(|(_, measures)| measures).collect()
}

fn quantile(times: &[Duration], share: f64) -> Duration {
    let mut times = times.to_vec();
    times.sort();
    times[((times.len() - 1) as f64 * share) as usize]
}

/// Prints a figure for each subject, on one line.
fn show(what: &str, figures: impl IntoIterator<Item = String>) {
    println!("{what}: {}", Vec::from_iter(figures).join(" | baseline: "));
}

fn report(what: &str, times: &[Vec<Duration>]) {
    let figure =
        |times: &Vec<_>| format!("median {:.2?}, 95th percentile {:.2?}", quantile(times, 0.5), quantile(times, 0.95));
    show(what, times.iter().map(figure));
}

fn mebibytes(memory: Option<f64>) -> String {
    memory.map_or("unknown".into(), |memory| format!("{memory:.1} MiB"))
}

/// A figure of `/proc/PID/status` in MiB, where there is such a file.
fn memory(process: u32, field: &str) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find(|line| line.starts_with(field))?;
    Some(line.split_whitespace().nth(1)?.parse::<f64>().ok()? / 1024.0)
}
