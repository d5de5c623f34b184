//! The screen, through a pseudo-terminal.

use std::process::Stdio;
use std::time::{Duration, Instant};

use super::pty::{Pty, size};
use super::{Subject, in_turns, mebibytes, memory, report, show};

/// An attack, damage and healing, and the next actor: 12 keys, of which 4 are saved steps.
const ROUND: &str = "a\r\rd\r1\rh\r9\r ";

/// With this argument, the benchmark is the bare program that a first frame is compared with.
pub const BARE: &str = "--bare";

/// The least that a ratatui program does: one box, on the alternate screen.
pub fn bare() {
    let mut terminal = ratatui::init();
    terminal.draw(|frame| frame.render_widget(ratatui::widgets::Block::bordered(), frame.area())).unwrap();
    crossterm::execute!(std::io::stdout(), crossterm::terminal::EndSynchronizedUpdate).unwrap();
    crossterm::event::read().ok();
}

pub fn write_crowd(subject: &Subject, count: usize) {
    let sheet = r#"(body: 9, extra_boxes: 9, passes: 2, armor: "20/20", weapons: [(name: "Gun", pool: 9, damage: "5P", modes: "SA")])"#;
    let squad = |name: &str, side: &str, count: usize| {
        format!("(name: {name:?}, side: {side}, count: {count}, sheet: {sheet})")
    };
    let squads = [squad("Runner", "Allies", count / 3), squad("Guard", "Foes", count - count / 3)].join(",");
    subject.write("crowd.ron", &format!("(ruleset: Sr4, combatants: [{squads}])"));
}

pub fn spawn(subject: &Subject, args: &[&str], columns: u16, rows: u16) -> Pty {
    Pty::spawn(subject.folder.path(), &[&[subject.binary.to_str().unwrap()], args].concat(), size(columns, rows))
}

fn resident(pty: &Pty) -> String {
    mebibytes(memory(pty.child.process_id().unwrap(), "VmRSS"))
}

pub fn time_keys(ptys: &mut [Pty], rounds: usize) -> Vec<Vec<Duration>> {
    let rounds = in_turns(ptys, rounds, |pty| {
        let time = |key: char| {
            let pressed = Instant::now();
            pty.press(&key.to_string()).frame().unwrap().saturating_duration_since(pressed)
        };
        Vec::from_iter(ROUND.chars().map(time))
    });
    rounds.iter().map(|rounds| rounds.concat()).collect()
}

/// Saves a fight of 17 combatants and so many steps, and returns its size in bytes.
fn write_long_fight(subject: &Subject, file: &str, steps: usize) -> u64 {
    write_crowd(subject, 17);
    let round = |number: usize| {
        let runner = 1 + number % 5;
        let guard = 1 + number % 12;
        [
            format!("attack runner{runner} guard{guard}"),
            format!("damage guard{guard} 1"),
            format!("heal guard{guard} 9"),
            "next".into(),
        ]
    };
    let script: Vec<String> = ["start".into()].into_iter().chain((0..).flat_map(round)).take(steps).collect();
    subject.write("script", &script.join("\n"));
    let mut run = subject.command(&["run", "crowd.ron", "script", "--seed", "1", "--save", file]);
    assert!(run.stdout(Stdio::null()).status().unwrap().success());
    std::fs::metadata(subject.folder.path().join(file)).unwrap().len()
}

pub fn first_frame(subject: &Subject, args: &[&str]) -> Duration {
    let mut pty = spawn(subject, args, 80, 24);
    pty.frame().unwrap() - pty.started
}

fn first_frames(subjects: &[Subject], args: &[&str], rounds: usize) -> Vec<Vec<Duration>> {
    in_turns(subjects, rounds, |subject| first_frame(subject, args))
}

pub fn nanoseconds_on_cpu(process: u32) -> Option<u64> {
    let threads = std::fs::read_dir(format!("/proc/{process}/task")).ok()?.flatten();
    threads
        .map(|thread| {
            std::fs::read_to_string(thread.path().join("schedstat")).ok()?.split(' ').next()?.parse::<u64>().ok()
        })
        .sum()
}

fn at_rest(subject: &Subject) -> String {
    let mut pty = spawn(subject, &["sample:depot"], 140, 40);
    pty.sees("Not started").press(":start init=9\r").sees("Turn 1");
    std::thread::sleep(Duration::from_millis(500));
    let process = pty.child.process_id().unwrap();
    let before = nanoseconds_on_cpu(process);
    std::thread::sleep(Duration::from_secs(3));
    let idle = nanoseconds_on_cpu(process).zip(before).map(|(after, before)| Duration::from_nanos(after - before));
    format!("{} resident, CPU time in 3 s: {idle:?}", resident(&pty))
}

pub fn start(subjects: &[Subject]) {
    report("first frame, launcher", &first_frames(subjects, &[], 40));
    let bare = Subject { binary: std::env::current_exe().unwrap(), folder: tempfile::tempdir().unwrap() };
    let sides = subjects.iter().map(|subject| (subject, "sample:depot")).chain([(&bare, BARE)]);
    let mut times = in_turns(sides, 200, |(subject, argument)| first_frame(subject, &[argument]));
    let bare = times.split_off(subjects.len());
    report("first frame, 17 combatants", &times);
    report("first frame, a bare ratatui program", &bare);
    show("at rest", subjects.iter().map(at_rest));
}

pub fn keys(subjects: &[Subject]) {
    for (count, columns, rows) in [(17, 80, 24), (17, 140, 40), (200, 80, 24), (200, 140, 40)] {
        let save = format!("{count}-{columns}.ron");
        let begin = |subject| {
            write_crowd(subject, count);
            let mut pty = spawn(subject, &["crowd.ron", "--seed", "1", "--save", &save], columns, rows);
            pty.sees("Not started").press(" ").sees("Turn 1");
            pty
        };
        let mut ptys: Vec<Pty> = subjects.iter().map(begin).collect();
        report(&format!("key to frame, {count} combatants at {columns}x{rows}"), &time_keys(&mut ptys, 100));
    }
}

/// The keys of a round, with everyone on a floor that has nine places.
pub fn map(subjects: &[Subject]) {
    for count in [17, 200] {
        let save = format!("{count}-map.ron");
        let begin = |subject| {
            write_crowd(subject, count);
            let places = (1..=9).map(|nth| format!("place Crates{nth} at={},{} radius=3", 4 * nth, nth % 3 * 8));
            let guard = |nth: usize| format!("set guard{nth} at={},{}", 20 + nth % 12 * 2, nth / 12 * 2);
            let runner = |nth: usize| format!("set runner{nth} at={},{}", nth % 6 * 2, nth / 6 * 2);
            let script = places.chain((1..=count - count / 3).map(guard)).chain((1..=count / 3).map(runner));
            subject.write("script", &Vec::from_iter(script.chain(["start".into()])).join("\n"));
            let mut run = subject.command(&["run", "crowd.ron", "script", "--seed", "1", "--save", &save]);
            assert!(run.stdout(Stdio::null()).status().unwrap().success());
            let mut pty = spawn(subject, &[&save], 140, 40);
            pty.sees("Turn 1");
            pty
        };
        // An older build has no map.
        let mut ptys: Vec<Pty> = subjects[..1].iter().map(begin).collect();
        report(&format!("key to frame with the map, {count} combatants at 140x40"), &time_keys(&mut ptys, 100));
    }
}

pub fn length(subjects: &[Subject]) {
    for steps in [10, 10_000, 20_000, 100_000] {
        let file = format!("fight-{steps}.ron");
        let sizes = subjects.iter().map(|subject| write_long_fight(subject, &file, steps));
        show(&format!("file of {steps} steps"), sizes.map(|bytes| format!("{:.2} MB", bytes as f64 / 1e6)));
        report(&format!("reopening {steps} steps"), &first_frames(subjects, &[&file], 9));
        let mut ptys: Vec<Pty> = subjects.iter().map(|subject| spawn(subject, &[&file], 80, 24)).collect();
        for pty in &mut ptys {
            pty.frame().unwrap();
        }
        let steps_only = |times: &Vec<Duration>| {
            times.chunks(ROUND.len()).flat_map(|round| [2, 6, 10, 11].map(|key| round[key])).collect()
        };
        let times: Vec<Vec<Duration>> = time_keys(&mut ptys, 40).iter().map(steps_only).collect();
        report(&format!("a saved step after {steps}"), &times);
        show(&format!("resident after {steps} steps"), ptys.iter().map(resident));
    }
}

/// A campaign of so many played scenes, and one that is prepared.
fn write_campaign(subject: &Subject, folder: &str, played: usize) {
    let run = |args: &[&str]| {
        assert!(subject.command(args).stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap().success())
    };
    run(&["campaign", "new", folder, "sample:depot"]);
    subject.write("script", "start\nnext\nnext\nend\n");
    for scene in 1..=played {
        let name = format!("Scene {scene}");
        run(&["campaign", "add", folder, "sample:depot", "--name", &name]);
        run(&["run", folder, "script", "--scene", &name]);
    }
    run(&["campaign", "add", folder, "sample:depot", "--name", "Next"]);
    subject.write("script", "");
    run(&["run", folder, "script"]);
}

pub fn home(subjects: &[Subject]) {
    // An older build has no campaigns.
    let subject = &subjects[0];
    let campaigns = [("short", 3), ("long", 100)];
    campaigns.into_iter().for_each(|(folder, played)| write_campaign(subject, folder, played));
    let times = in_turns(campaigns, 100, |(folder, _)| first_frame(subject, &[folder]));
    for ((_, played), times) in campaigns.into_iter().zip(times) {
        report(&format!("first frame, a campaign's home with {played} played scenes"), &[times]);
    }
}
