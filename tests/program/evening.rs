//! What differs from one system to the next: keys, saving, the lock and the server. It reads files and phones, and
//! never a frame, so that it also holds under Wine, whose console redraws in its own way.

use std::time::Duration;

use super::binary::{Folder, binary, fixture};
use super::phone::{Phone, SHARING, link, until};
use super::players::HEIST;
use super::pty::{Pty, size};

fn spawn(folder: &Folder, args: &[&str]) -> Pty {
    Pty::spawn(folder.0.path(), &[&[binary()], args].concat(), size(80, 24))
}

/// At a typist's pace, since Windows takes a burst for a paste.
fn type_out(gm: &mut Pty, keys: &str) {
    for key in keys.chars() {
        gm.press(&key.to_string());
        std::thread::sleep(Duration::from_millis(40));
    }
}

fn is_reported(folder: &Folder, text: &str) {
    until(text, || folder.run(&["report", "fight.ron"], "").out.contains(text).then_some(()));
}

fn quits(mut gm: Pty) {
    gm.press("q");
    assert!(gm.child.wait().unwrap().success());
}

#[test]
fn a_fight_is_played_shared_guarded_and_resumed() {
    let folder = Folder::new();
    folder.write("heist.ron", HEIST);
    let mut gm = spawn(&folder, &[&["heist.ron", "--seed", "1", "--save", "fight.ron"][..], &SHARING].concat());
    let ana = Phone::seated(&link(folder.0.path()), "Ana");
    type_out(gm.prints("phones"), ":start init=5 init.guard1=20\raa\r");
    ana.answers("defense", "30");
    is_reported(&folder, "A miss.");

    folder.run(&["run", "fight.ron", "--save", "fight.ron"], "next").refused(&["another bleedout"]);
    folder.run(&["run", "heist.ron"], "save fight.ron overwrite=yes").refused(&["being played"]);
    folder.run(&["check", "fight.ron"], "").done();
    let mut second = spawn(&folder, &["fight.ron"]);
    second.prints("another bleedout").press("\r");
    assert_eq!(second.child.wait().unwrap().exit_code(), 1);
    quits(gm);

    let mut gm = spawn(&folder, &["fight.ron"]);
    type_out(gm.prints("Turn"), ":note resumed\r");
    is_reported(&folder, "resumed");
    quits(gm);
    assert!(!folder.path("fight.ron.lock").exists());
}

#[test]
fn a_dropped_character_opens_and_a_pasted_stat_block_is_not_played_as_keys() {
    let folder = Folder::new();
    let mut gm = spawn(&folder, &[&fixture("files/runner.chum"), "--save", "fight.ron"]);
    type_out(gm.prints("Imported"), ":damage @a 2\r");
    is_reported(&folder, "2 Physical");
    gm.press("\x1b[200~Bouncer\rB A R S C I L W\r5 3 3 5 2 3 2 3\rSkills: Clubs 4\r\x1b[201~").prints("Bouncer");
    type_out(&mut gm, "\r");
    is_reported(&folder, "Bouncer joins");
}
