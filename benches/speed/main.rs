//! Times the real binary from outside, as a GM or a script meets it. `docs/performance.md` has the method.
//! `cargo bench -- odds` runs only the parts whose names hold that word.

#![allow(clippy::unwrap_used, reason = "a benchmark that cannot run should stop")]

mod forecasts;
#[cfg(unix)]
#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../tests/program/pty.rs"]
mod pty;
#[cfg(unix)]
mod screen;

use std::path::Path;
use std::time::Duration;

const BINARY: &str = env!("CARGO_BIN_EXE_bleedout");

type Part = (&'static str, fn(&Path));

fn main() {
    let parts: &[Part] = &[
        #[cfg(unix)]
        ("start", screen::start),
        #[cfg(unix)]
        ("keys", screen::keys),
        #[cfg(unix)]
        ("length", screen::length),
        ("odds", forecasts::odds),
        ("sim", forecasts::sim),
    ];
    let filter = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    for (_, part) in parts.iter().filter(|(name, _)| name.contains(&filter)) {
        part(tempfile::tempdir().unwrap().path());
    }
}

fn quantile(times: &[Duration], share: f64) -> Duration {
    let mut times = times.to_vec();
    times.sort();
    times[((times.len() - 1) as f64 * share) as usize]
}

fn report(what: &str, times: &[Duration]) {
    println!("{what}: median {:.2?}, 95th percentile {:.2?}", quantile(times, 0.5), quantile(times, 0.95));
}

/// A figure of `/proc/PID/status` in MiB, where there is such a file.
fn memory(process: u32, field: &str) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find(|line| line.starts_with(field))?;
    Some(line.split_whitespace().nth(1)?.parse::<f64>().ok()? / 1024.0)
}
