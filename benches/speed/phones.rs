//! Sharing: how soon a step reaches the phones, and what they cost a key.

use std::sync::mpsc;
use std::time::{Duration, Instant};

use super::phone::{Phone, SHARING, link, until};
use super::pty::Pty;
use super::screen::{spawn, time_keys, write_crowd};
use super::{Subject, quantile, report};

const PLAYERS: usize = 5;

/// The crowd of the other benchmarks, whose runners are players here, with their dice rolled for them.
fn begin(subject: &Subject, name: &str, sharing: &[&str]) -> Pty {
    write_crowd(subject, 17);
    let mut pty = spawn(subject, &[&["crowd.ron", "--seed", "1", "--save", name], sharing].concat(), 80, 24);
    pty.frame();
    pty.press(":set runner side=players dice=auto\r ").sees("Turn 1");
    pty
}

/// Of `count` clients, the first five have seats and every `deaf`th never reads. The others tell when a state came.
fn connect(subject: &Subject, count: usize, deaf: usize) -> (mpsc::Receiver<Instant>, Vec<super::phone::Events>) {
    let link = link(subject.folder.path());
    let (arrival, arrivals) = mpsc::channel();
    // The phones are told a moment after the screen.
    until("the turn", || (Phone::new(&link).state()["turn"] == 1).then_some(()));
    let mut unread = Vec::new();
    for number in 1..=count {
        let phone =
            if number <= PLAYERS { Phone::seated(&link, &format!("Runner {number}")) } else { Phone::new(&link) };
        let mut events = phone.listen();
        let arrival = arrival.clone();
        events.next();
        if number % deaf == 0 {
            unread.push(events);
        } else {
            std::thread::spawn(move || events.try_for_each(|_| arrival.send(Instant::now())));
        }
    }
    (arrivals, unread)
}

pub fn phones(subjects: &[Subject]) {
    for (count, deaf) in [(20, usize::MAX), (200, 4)] {
        let [alone, sharing] = [(); 2].map(|()| subjects[0].twin());
        let mut ptys = [begin(&alone, "fight.ron", &[]), begin(&sharing, "fight.ron", &SHARING)];
        let (arrivals, unread) = connect(&sharing, count, deaf);
        let reach = |step: usize| {
            std::thread::sleep(Duration::from_millis(30));
            let pressed = Instant::now();
            ptys[1].press(&format!(":{} runner1 1\r", ["damage", "heal"][step % 2]));
            arrivals.iter().take(count - unread.len()).max().unwrap() - pressed
        };
        report(&format!("a step reaches the last of {count} clients"), &[(0..100).map(reach).collect()]);
        ptys[1].press("i").sees("Pools").press("i").sees("? all keys");
        let times = time_keys(&mut ptys, 100);
        let ratio = |share: f64| quantile(&times[1], share).div_duration_f64(quantile(&times[0], share));
        report(&format!("key to frame with {count} clients, of which {} never read", unread.len()), &times[1..]);
        println!("  against no sharing: median {:.2}x, 95th percentile {:.2}x", ratio(0.5), ratio(0.95));
    }
}
