//! What differs from one system to the next: keys, saving, the lock and the server. It reads files and phones, and
//! no text of a frame, so that it also holds under Wine, whose console redraws in its own way.

use std::time::Duration;

use super::assert_holds;
use super::binary::{Folder, binary, fixture};
use super::phone::{Phone, SHARING, link, until};
use super::players::HEIST;
use super::pty::{Pty, size};

const PAUSE: Duration = Duration::from_millis(500);

fn spawn(folder: &Folder, args: &[&str]) -> Pty {
    Pty::spawn(folder.0.path(), &[&[binary()], args].concat(), size(80, 24))
}

fn screen(folder: &Folder, args: &[&str]) -> Pty {
    let mut gm = spawn(folder, args);
    gm.prints("│").settle(PAUSE);
    // Wine is slow to hand on the first key.
    gm.press("\x1b").settle(4 * PAUSE);
    gm
}

/// At a typist's pace, since Windows takes a burst for a paste.
fn type_out(gm: &mut Pty, keys: &str) {
    for key in keys.chars() {
        gm.press(&key.to_string()).settle(Duration::from_millis(100));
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
    let mut gm = screen(&folder, &[&["heist.ron", "--seed", "1", "--save", "fight.ron"][..], &SHARING].concat());
    let ana = Phone::seated(&link(folder.0.path()), "Ana");
    type_out(&mut gm, ":start init=5 init.guard1=20\r:attack guard1 ana attack=2\r");
    ana.answers("defense", "5");
    is_reported(&folder, "A miss.");

    folder.run(&["run", "fight.ron", "--save", "fight.ron"], "next").refused(&["another bleedout"]);
    folder.run(&["run", "heist.ron"], "save fight.ron overwrite=yes").refused(&["being played"]);
    folder.run(&["check", "fight.ron"], "").done();
    let mut second = spawn(&folder, &["fight.ron"]);
    second.prints("another bleedout").settle(PAUSE);
    second.press("\r");
    assert_eq!(second.child.wait().unwrap().exit_code(), 1);
    quits(gm);

    let mut gm = screen(&folder, &["fight.ron"]);
    type_out(&mut gm, ":note resumed\r");
    is_reported(&folder, "resumed");
    quits(gm);
    assert!(!folder.path("fight.ron.lock").exists());
}

#[test]
fn a_dropped_character_opens_and_a_pasted_stat_block_is_not_played_as_keys() {
    let folder = Folder::new();
    let mut gm = screen(&folder, &[&fixture("files/runner.chum"), "--save", "fight.ron"]);
    type_out(&mut gm, ":damage @a 2\r");
    is_reported(&folder, "2 Physical");
    let block = "Bouncer\rB A R S C I L W\r5 3 3 5 2 3 2 3\rSkills: Clubs 4\r";
    // Only a program that asks for it has its pastes marked.
    let is_marked = gm.terminal.screen().bracketed_paste();
    gm.press(&if is_marked { format!("\x1b[200~{block}\x1b[201~") } else { block.into() });
    gm.settle(2 * PAUSE);
    type_out(&mut gm, "\r");
    is_reported(&folder, "Bouncer");
}

#[test]
fn a_campaign_goes_from_scene_to_scene() {
    let folder = Folder::new();
    folder.run(&["campaign", "new", "orchid", "sample:orchid"], "").done();
    folder.run(&["run", "orchid", "--scene", "The service yard"], "start\ndamage players 1\nend").done();
    folder.run(&["run", "orchid", "--scene", "The greenhouse"], "start\nend\ntell The alarm stops.").done();
    assert_holds(&folder.run(&["report", "orchid"], "").done(), &["The service yard", "The alarm stops."]);
}
