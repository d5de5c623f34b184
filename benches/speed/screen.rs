//! The screen, through a pseudo-terminal.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use super::pty::{Pty, size};
use super::{BINARY, memory, report};

/// An attack, damage and healing, and the next actor: 12 keys, of which 4 are saved steps.
const ROUND: &str = "a\r\rd\r1\rh\r9\r ";

fn write_crowd(folder: &Path, count: usize) {
    let sheet = r#"(body: 9, extra_boxes: 9, passes: 2, armor: "20/20", weapons: [(name: "Gun", pool: 9, damage: "5P", modes: "SA")])"#;
    let squad = |name: &str, side: &str, count: usize| {
        format!("(name: {name:?}, side: {side}, count: {count}, sheet: {sheet})")
    };
    let squads = [squad("Runner", "Allies", count / 3), squad("Guard", "Foes", count - count / 3)].join(",");
    std::fs::write(folder.join("crowd.ron"), format!("(ruleset: Sr4, combatants: [{squads}])")).unwrap();
}

fn time_keys(pty: &mut Pty, rounds: usize) -> Vec<Duration> {
    let time = |key: char| {
        let pressed = Instant::now();
        pty.press(&key.to_string()).frame().unwrap().saturating_duration_since(pressed)
    };
    ROUND.repeat(rounds).chars().map(time).collect()
}

/// A saved fight of 17 combatants and so many steps.
fn long_fight(folder: &Path, steps: usize) -> String {
    write_crowd(folder, 17);
    let round = |number: usize| {
        let (runner, guard) = (1 + number % 5, 1 + number % 12);
        [
            format!("attack runner{runner} guard{guard}"),
            format!("damage guard{guard} 1"),
            format!("heal guard{guard} 9"),
            "next".into(),
        ]
    };
    let script: Vec<String> = ["start".into()].into_iter().chain((0..).flat_map(round)).take(steps).collect();
    std::fs::write(folder.join("script"), script.join("\n")).unwrap();
    let file = format!("fight-{steps}.ron");
    let mut run = Command::new(BINARY);
    run.current_dir(folder).args(["run", "crowd.ron", "script", "--seed", "1", "--save", &file]).stdout(Stdio::null());
    assert!(run.status().unwrap().success());
    file
}

fn first_frames(folder: &Path, args: &[&str], runs: usize) -> Vec<Duration> {
    let time = |_| {
        let mut pty = Pty::spawn(folder, &[&[BINARY], args].concat(), size(80, 24));
        pty.frame().unwrap() - pty.started
    };
    (0..runs).map(time).collect()
}

pub fn start(folder: &Path) {
    report("first frame, launcher", &first_frames(folder, &[], 40));
    report("first frame, 17 combatants", &first_frames(folder, &["sample:depot"], 40));
    let mut pty = Pty::spawn(folder, &[BINARY, "sample:depot"], size(140, 40));
    pty.sees("Not started").press(":start init=9\r").sees("Turn 1");
    std::thread::sleep(Duration::from_millis(500));
    let process = pty.child.process_id().unwrap();
    let nanoseconds_on_cpu = || -> Option<u64> {
        let threads = std::fs::read_dir(format!("/proc/{process}/task")).ok()?.flatten();
        threads
            .map(|thread| {
                std::fs::read_to_string(thread.path().join("schedstat")).ok()?.split(' ').next()?.parse::<u64>().ok()
            })
            .sum()
    };
    let before = nanoseconds_on_cpu();
    std::thread::sleep(Duration::from_secs(3));
    let idle = nanoseconds_on_cpu().zip(before).map(|(after, before)| Duration::from_nanos(after - before));
    println!("at rest: {:.1?} MiB resident, CPU time in 3 s: {idle:?}", memory(process, "VmRSS"));
}

pub fn keys(folder: &Path) {
    for (count, columns, rows) in [(17, 80, 24), (17, 140, 40), (200, 80, 24), (200, 140, 40)] {
        write_crowd(folder, count);
        let save = format!("{count}-{columns}.ron");
        let mut pty = Pty::spawn(folder, &[BINARY, "crowd.ron", "--seed", "1", "--save", &save], size(columns, rows));
        pty.sees("Not started").press(" ").sees("Turn 1");
        report(&format!("key to frame, {count} combatants at {columns}x{rows}"), &time_keys(&mut pty, 100));
    }
}

pub fn length(folder: &Path) {
    for steps in [10, 10_000, 20_000] {
        let file = long_fight(folder, steps);
        let megabytes = std::fs::metadata(folder.join(&file)).unwrap().len() as f64 / 1e6;
        report(&format!("reopening {steps} steps ({megabytes:.2} MB)"), &first_frames(folder, &[&file], 9));
        let mut pty = Pty::spawn(folder, &[BINARY, &file], size(80, 24));
        pty.frame();
        let times = time_keys(&mut pty, 40);
        let steps_only: Vec<Duration> =
            times.chunks(ROUND.len()).flat_map(|round| [2, 6, 10, 11].map(|key| round[key])).collect();
        report(&format!("a saved step after {steps}"), &steps_only);
        println!("resident after {steps} steps: {:.1?} MiB", memory(pty.child.process_id().unwrap(), "VmRSS"));
    }
}
