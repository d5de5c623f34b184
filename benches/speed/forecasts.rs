//! `odds` against icepool, and `sim`.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use super::{BINARY, memory, quantile, report};

const QUESTIONS: u32 = 5000;

struct Question {
    name: &'static str,
    encounter: &'static str,
    /// A Python expression for the same distribution of damage, as an icepool `Die`.
    icepool: &'static str,
}

const COMPARED: [Question; 2] = [
    Question {
        name: "20 dice against 12, DV 8, 20 soak dice",
        encounter: r#"(ruleset: Sr4, combatants: [
            (name: "Ace", sheet: (weapons: [(name: "Gun", pool: 20, damage: "8P", modes: "SS")])),
            (name: "Mark", sheet: (reaction: 12, body: 12, armor: "8/8")),
        ])"#,
        icepool: "(20 @ hit - 12 @ hit).map(lambda net, soak: max(0, 8 + net - soak) if net > 0 else 0, 20 @ hit)",
    },
    Question {
        name: "a Framewerk reading of 7 dice, through to damage",
        encounter: r#"(ruleset: Framewerk, combatants: [
            (name: "Ace", sheet: (skills: {"fighting": 7})),
            (name: "Mark", sheet: (skills: {"dodge": 7})),
        ])"#,
        icepool: "(lambda roll: roll.map(lambda a, d: (a + 5 if a else 0) - (d + 5 if d else 0), roll))(Reading()(d10.pool(7))) \
                  .map(lambda margin: max(0, (margin + 4) // 5)) @ d10",
    },
];

/// The comparison needs icepool's own language. It prints the median time of 15 evaluations, and the mean damage.
const ICEPOOL: &str = "
import sys, time, statistics, icepool
from icepool import d6, d10
class Reading(icepool.MultisetEvaluator):
    def next_state(self, state, order, face, count):
        if order != icepool.Order.Ascending: raise icepool.UnsupportedOrder()
        best, run = state or (0, 0)
        if best < 0 or face == 1 and count >= 4: return -1, 0
        run = run + 1 if count else 0
        return max(best, face * count, sum(range(face - run + 1, face + 1)) if run >= 3 else 0), run
    def extra_outcomes(self, outcomes): return range(1, 11)
    def final_outcome(self, state, *_): return max(0, state[0])
times = []
for _ in range(15):
    started = time.perf_counter()
    hit = d6.map(lambda face: int(face >= 5))
    damage = eval(sys.argv[1])
    times.append(time.perf_counter() - started)
print(statistics.median(times), float(damage.mean()), icepool.__version__)
";

/// None if icepool is not installed.
fn icepool(expression: &str) -> Option<(Duration, f64, String)> {
    let output = Command::new("python3").args(["-c", ICEPOOL, expression]).output().ok()?;
    let printed = String::from_utf8(output.stdout).ok()?;
    let [seconds, mean, version] = *printed.split_whitespace().collect::<Vec<_>>() else {
        return None;
    };
    Some((Duration::from_secs_f64(seconds.parse().ok()?), mean.parse().ok()?, version.into()))
}

pub fn odds(folder: &Path) {
    for question in COMPARED {
        std::fs::write(folder.join("duel.ron"), question.encounter).unwrap();
        let mut command = Command::new(BINARY);
        command.current_dir(folder).args(["odds", "duel.ron", "--json"]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let (mut input, mut output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
        let mut answer = String::new();
        let mut ask = |line: &str| {
            let asked = Instant::now();
            input.write_all(line.as_bytes()).unwrap();
            answer.clear();
            output.read_line(&mut answer).unwrap();
            asked.elapsed()
        };
        // The process starts, and has worked out nothing that the question needs.
        ask("resist mark 0\n");
        let times: Vec<Duration> = (0..QUESTIONS).map(|_| ask("attack ace mark\n")).collect();
        drop(input);
        child.wait().unwrap();
        report(&format!("odds of {}", question.name), &times);
        println!("  the first question: {:.2?}", times[0]);
        let Some((theirs, mean, version)) = icepool(question.icepool) else {
            println!("  no comparison: pip install icepool");
            continue;
        };
        let ours = serde_json::from_str::<serde_json::Value>(&answer).unwrap()["mean"].as_f64().unwrap();
        assert!((ours - mean).abs() < 1e-9, "a mean of {ours} against icepool's {mean}");
        println!(
            "  icepool {version}: {theirs:.2?}, {:.0} times as long",
            theirs.div_duration_f64(quantile(&times, 0.5))
        );
    }
}

pub fn sim(folder: &Path) {
    std::fs::write(folder.join("skirmish.ron"), include_str!("skirmish.ron")).unwrap();
    for (fights, runs) in [("10000", 9), ("200000", 1)] {
        let mut peak: Option<f64> = None;
        let mut time = |_| {
            let (started, mut command) = (Instant::now(), Command::new(BINARY));
            command.current_dir(folder).args(["sim", "skirmish.ron", "--json", "--fights", fights]);
            let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
            while child.try_wait().unwrap().is_none() {
                peak = memory(child.id(), "VmHWM").or(peak);
                std::thread::sleep(Duration::from_millis(5));
            }
            started.elapsed()
        };
        report(&format!("sim of {fights} fights"), &(0..runs).map(&mut time).collect::<Vec<_>>());
        println!("  peak memory: {peak:.1?} MiB");
    }
}
