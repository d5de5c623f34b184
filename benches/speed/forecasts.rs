//! `odds` against icepool, and `sim`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use super::{Subject, in_turns, mebibytes, memory, quantile, report, show};

const BATCHES: usize = 50;
/// Questions in a row, so that a process is timed while it is warm.
const BATCH: usize = 100;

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

/// The comparison needs icepool's own language. It prints the times of its first evaluation and of its
/// median one among 15, and the mean damage.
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
print(times[0], statistics.median(times), float(damage.mean()), icepool.__version__)
";

struct Icepool {
    first: Duration,
    usual: Duration,
    mean: f64,
    version: String,
}

/// None if icepool is not installed.
fn icepool(expression: &str) -> Option<Icepool> {
    let output = Command::new("python3").args(["-c", ICEPOOL, expression]).output().ok()?;
    let printed = String::from_utf8(output.stdout).ok()?;
    let [first, usual, mean, version] = *printed.split_whitespace().collect::<Vec<_>>() else {
        return None;
    };
    let time = |seconds: &str| seconds.parse().ok().map(Duration::from_secs_f64);
    Some(Icepool { first: time(first)?, usual: time(usual)?, mean: mean.parse().ok()?, version: version.into() })
}

/// A running `bleedout odds`.
struct Oracle {
    child: Child,
    output: BufReader<ChildStdout>,
    answer: String,
}

impl Oracle {
    fn start(subject: &Subject, encounter: &str) -> Self {
        subject.write("duel.ron", encounter);
        let mut command = subject.command(&["odds", "duel.ron", "--json"]);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut oracle = Self { output: BufReader::new(child.stdout.take().unwrap()), child, answer: String::new() };
        // The process starts, and has worked out nothing that the question needs.
        oracle.ask("resist mark 0\n");
        oracle
    }

    fn ask(&mut self, line: &str) -> Duration {
        let asked = Instant::now();
        self.child.stdin.as_mut().unwrap().write_all(line.as_bytes()).unwrap();
        self.answer.clear();
        self.output.read_line(&mut self.answer).unwrap();
        asked.elapsed()
    }

    /// The mean damage of the last answer.
    fn finish(mut self) -> f64 {
        self.child.wait().unwrap();
        serde_json::from_str::<serde_json::Value>(&self.answer).unwrap()["mean"].as_f64().unwrap()
    }
}

pub fn odds(subjects: &[Subject]) {
    for question in COMPARED {
        let mut oracles: Vec<Oracle> =
            subjects.iter().map(|subject| Oracle::start(subject, question.encounter)).collect();
        let batches = in_turns(&mut oracles, BATCHES, |oracle| {
            Vec::from_iter((0..BATCH).map(|_| oracle.ask("attack ace mark\n")))
        });
        let times: Vec<Vec<Duration>> = batches.iter().map(|batches| batches.concat()).collect();
        let means: Vec<f64> = oracles.into_iter().map(Oracle::finish).collect();
        report(&format!("odds of {}", question.name), &times);
        let firsts = in_turns(subjects, BATCHES, |subject| {
            let mut oracle = Oracle::start(subject, question.encounter);
            let time = oracle.ask("attack ace mark\n");
            oracle.finish();
            time
        });
        report("  a process's first question", &firsts);
        let Some(theirs) = (0..5).map(|_| icepool(question.icepool)).collect::<Option<Vec<Icepool>>>() else {
            println!("  no comparison: pip install icepool");
            continue;
        };
        let Icepool { mean, version, .. } = &theirs[0];
        for ours in means {
            assert!((ours - mean).abs() < 1e-9, "a mean of {ours} against icepool's {mean}");
        }
        let (usual, first): (Vec<_>, Vec<_>) = theirs.iter().map(|run| (run.usual, run.first)).unzip();
        for (which, theirs, ours) in [("usual", usual, times), ("first", first, firsts)] {
            let theirs = quantile(&theirs, 0.5);
            let ratio = |times: &Vec<_>| format!("{:.0} times as long", theirs.div_duration_f64(quantile(times, 0.5)));
            show(&format!("  icepool {version}, its {which} evaluation, {theirs:.2?}"), ours.iter().map(ratio));
        }
    }
}

/// The time of one forecast, and its peak memory.
fn time_sim(subject: &Subject, fights: &str) -> (Duration, Option<f64>) {
    subject.write("skirmish.ron", include_str!("skirmish.ron"));
    let mut command = subject.command(&["sim", "skirmish.ron", "--json", "--fights", fights]);
    let started = Instant::now();
    let mut peak = None;
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    while child.try_wait().unwrap().is_none() {
        peak = memory(child.id(), "VmHWM").or(peak);
        std::thread::sleep(Duration::from_millis(5));
    }
    assert!(child.wait().unwrap().success());
    (started.elapsed(), peak)
}

pub fn sim(subjects: &[Subject]) {
    for (fights, rounds) in [("10000", 9), ("200000", 1)] {
        let runs = in_turns(subjects, rounds, |subject| time_sim(subject, fights));
        let times: Vec<Vec<Duration>> = runs.iter().map(|runs| runs.iter().map(|(time, _)| *time).collect()).collect();
        report(&format!("sim of {fights} fights"), &times);
        let peaks = runs.iter().map(|runs| runs.iter().filter_map(|(_, peak)| *peak).reduce(f64::max));
        show("  peak memory", peaks.map(mebibytes));
    }
}

/// The skirmish as it is, with positions, and balanced. Only the first subject can do the last two.
pub fn scenes(subjects: &[Subject]) {
    let subject = &subjects[0];
    let skirmish = include_str!("skirmish.ron");
    subject.write("skirmish.ron", skirmish);
    // At short range, so that the fights hold the same attacks.
    let placed =
        skirmish.replace("count: 4,", r#"count: 4, at: "Left","#).replace("count: 6,", r#"count: 6, at: "Right","#);
    let places = r#"places: [(name: "Left", at: 0, radius: 1), (name: "Right", at: 4, radius: 1)], combatants:"#;
    subject.write("floor.ron", &placed.replace("combatants:", places));
    let calls: [&[&str]; 3] = [&["sim", "skirmish.ron"], &["sim", "floor.ron"], &["balance", "skirmish.ron", "guard"]];
    let times = in_turns(calls, 9, |call| {
        let started = Instant::now();
        assert!(subject.command(call).stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap().success());
        started.elapsed()
    });
    let [plain, placed, balanced] = [0, 1, 2].map(|call| quantile(&times[call], 0.5));
    println!("sim of 10000 fights: {plain:.2?}");
    println!("  with positions: {placed:.2?}, {:.2} times as long", placed.div_duration_f64(plain));
    println!("  balance: {balanced:.2?}, {:.2} times as long", balanced.div_duration_f64(plain));
}
