//! The library at its stated size: 10,000 entries of the GM's own, and Chummer's data if `CHUMMER` names its folder.

use std::process::Stdio;
use std::time::{Duration, Instant};

use super::pty::Pty;
use super::screen::{first_frame, spawn};
use super::{Subject, in_turns, report};

const FILES: usize = 500;
const ENTRIES_IN_EACH: usize = 20;
const SEARCH: &str = "dock gd 77";
const PAUSE: Duration = Duration::from_millis(200);
const BACKSPACE: &str = "\x7f";

fn stock(subject: &Subject) {
    let add = |folder: &str| {
        assert!(
            subject
                .command(&["library", "add", folder, "--data", "data"])
                .stdout(Stdio::null())
                .status()
                .unwrap()
                .success()
        )
    };
    std::fs::create_dir(subject.folder.path().join("mine")).unwrap();
    for file in 0..FILES {
        let sheet =
            r#"(body: 4, armor: "6/4", skills: {"pistols": 3}, weapons: [(name: "Gun", class: "heavy pistol")])"#;
        let entry = |nth: usize| format!("(name: \"Dock guard {file}-{nth}\", sheet: {sheet}),");
        let entries = String::from_iter((0..ENTRIES_IN_EACH).map(entry));
        subject.write(&format!("mine/{file}.ron"), &format!("(ruleset: Sr4, combatants: [{entries}])"));
    }
    // A file that has only just changed is not cached.
    std::thread::sleep(Duration::from_secs(3));
    let begun = Instant::now();
    add("mine");
    std::env::var("CHUMMER").iter().for_each(|folder| add(folder));
    println!("adding the folders: {:.2?}", begun.elapsed());
}

fn time(pty: &mut Pty, key: &str) -> Duration {
    let pressed = Instant::now();
    pty.press(key).frame().unwrap().saturating_duration_since(pressed)
}

pub fn library(subjects: &[Subject]) {
    // An older build has no folders.
    let (full, empty) = (&subjects[0], &subjects[0].twin());
    stock(full);
    let times = in_turns([full, empty], 200, |subject| first_frame(subject, &["sample:depot"]));
    report("first frame, with the library", &times[..1]);
    report("first frame, with an empty one", &times[1..]);
    let (mut openings, mut keys, mut in_a_form) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..20 {
        let mut pty = spawn(full, &["sample:depot"], 140, 40);
        pty.frame().unwrap();
        openings.push(time(&mut pty, "n"));
        keys.extend(SEARCH.chars().map(|key| time(&mut pty, &key.to_string())));
        pty.sees("Dock guard 77");
        keys.extend(SEARCH.chars().map(|_| time(&mut pty, BACKSPACE)));
        pty.press("\x1b").settle(PAUSE);
        pty.press("Ga").settle(PAUSE);
        in_a_form.extend("pred iv".chars().map(|key| time(&mut pty, &key.to_string())));
    }
    report("the picker's first results", &[openings]);
    report("a key in its search", &[keys]);
    report("a key in the search of the weapon form", &[in_a_form]);
}
