//! The forecast of a very large fight, on screen.

use std::time::{Duration, Instant};

use super::screen::{nanoseconds_on_cpu, spawn};
use super::{Subject, in_turns, report};

const COMBATANTS: usize = 170;
const GLANCE: Duration = Duration::from_millis(5);

/// A third are allies. They have so many different sheets among them.
fn write_crowd(subject: &Subject, sheets: usize) {
    let entry = |number: usize| {
        let side = if number.is_multiple_of(3) { "Allies" } else { "Foes" };
        let kind = number % sheets;
        let body = 3 + kind % 5;
        let reaction = 3 + kind / 5 % 5;
        let pool = 8 + kind / 25;
        format!(
            r#"(name: "No {number}", side: {side}, sheet: (body: {body}, reaction: {reaction}, armor: "8/6",
                weapons: [(name: "Pistol", pool: {pool}, damage: "5P/-1", modes: "SA", clip: 15)])),"#
        )
    };
    subject.write(
        "crowd.ron",
        &format!("(ruleset: Sr4, combatants: [{}])", String::from_iter((0..COMBATANTS).map(entry))),
    );
}

fn until_shown(subject: &Subject, text: &str) -> Duration {
    let mut pty = spawn(subject, &["crowd.ron"], 80, 24);
    pty.sees("Not started");
    let pressed = Instant::now();
    pty.press("F").sees(text);
    pressed.elapsed()
}

/// From `Esc` to the last glance at which the program had used a tenth of a core.
fn until_at_rest(subject: &Subject) -> Duration {
    let mut pty = spawn(subject, &["crowd.ron"], 80, 24);
    pty.sees("Not started").press("F").sees("Forecast");
    std::thread::sleep(Duration::from_millis(100));
    let process = pty.child.process_id().unwrap();
    let pressed = Instant::now();
    let mut used = nanoseconds_on_cpu(process);
    let mut last_busy = pressed;
    pty.press("\x1b");
    while last_busy.elapsed() < 20 * GLANCE {
        std::thread::sleep(GLANCE);
        let before = std::mem::replace(&mut used, nanoseconds_on_cpu(process));
        if used.zip(before).is_some_and(|(now, before)| Duration::from_nanos(now.saturating_sub(before)) > GLANCE / 10)
        {
            last_busy = Instant::now();
        }
    }
    last_busy - pressed
}

pub fn forecast(subjects: &[Subject]) {
    for sheets in [2, COMBATANTS] {
        subjects.iter().for_each(|subject| write_crowd(subject, sheets));
        println!("a forecast of {COMBATANTS} combatants with {sheets} sheets");
        // An older build shows nothing before the end, so once is enough.
        report("  first estimate", &in_turns(&subjects[..1], 9, |subject| until_shown(subject, "±")));
        report("  all its fights", &in_turns(subjects, 1, |subject| until_shown(subject, "10000 fights;")));
        report("  Esc to rest", &in_turns(subjects, 5, |subject| until_at_rest(subject)));
    }
}
