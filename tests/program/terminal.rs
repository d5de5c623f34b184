//! The screen, through a real pseudo-terminal.

use std::process::Command;

use super::binary::{Folder, binary};
use super::pty::{Pty, size};

fn open(folder: &Folder, args: &[&str]) -> Pty {
    Pty::spawn(&folder.path(""), &[&[binary()], args].concat(), size(80, 24))
}

fn signal(pty: &Pty, name: &str) {
    kill(pty.child.process_id().unwrap(), name);
}

fn kill(process: impl std::fmt::Display, name: &str) {
    let kill = format!("kill -s {name} {process}");
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

fn is_raw(pty: &Pty) -> bool {
    !format!("{:?}", pty.master.get_termios().unwrap().local_flags).contains("ICANON")
}

#[track_caller]
fn assert_given_back(pty: &Pty) {
    let screen = pty.terminal.screen();
    assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste() && !is_raw(pty));
}

/// Waits for the program to end, and checks that it gave the terminal back.
fn exit_status(pty: &mut Pty) -> u32 {
    while pty.frame().is_some() {}
    assert_given_back(pty);
    pty.child.wait().unwrap().exit_code()
}

#[test]
fn a_whole_fight_is_played_by_keys() {
    let folder = Folder::new();
    let mut pty = open(&folder, &["--seed", "1"]);
    assert!(pty.frame().unwrap() > pty.started);
    pty.sees("Alley ambush").press("\r ").sees("Vesper, roll 9 dice").press("18\r14\r").sees("▶ a Vesper");
    pty.press("ad").sees("12 dice = Agility 5").press("5\r").sees("Ganger 1 takes");
    pty.press("de12\r").sees("DYING 2/3 †T7").press(" s\rb\r2\r").sees("STABLE");
    pty.resize(size(140, 40));
    pty.sees("Weapons").press("dc30\rdd9\r").sees("Z end the fight").press("Z").sees("Ended in turn 1").press("q");
    assert_eq!(exit_status(&mut pty), 0);
}

#[test]
fn after_kill_9_the_fight_is_where_the_screen_left_it() {
    let folder = Folder::new();
    let mut pty = open(&folder, &["sample:alley", "--seed", "1"]);
    pty.sees("Not started").press(" 18\r14\rad5\r dc4\r").sees("Rook takes 4").sees("· saved");
    signal(&pty, "KILL");
    pty.child.wait().unwrap();
    let mut pty = open(&folder, &["sample:alley"]);
    pty.sees("Resume")
        .press("\r")
        .sees("▶ b Suture")
        .sees("Rook takes 4")
        .press("u")
        .sees("Undone: Rook takes 4")
        .press("q");
    assert_eq!(exit_status(&mut pty), 0);
    let saved = std::fs::read_dir(folder.path("data/fights")).unwrap().next().unwrap().unwrap().path();
    let script = "start init.vesper=18 init.suture=14\nattack vesper ganger1 attack=5\nnext\nattack rook vesper";
    assert_eq!(folder.play(saved.to_str().unwrap(), "attack rook vesper"), folder.play("sample:alley", script));
}

#[test]
fn a_signal_gives_the_terminal_back() {
    for name in ["TERM", "HUP", "INT"] {
        let folder = Folder::new();
        let mut pty = open(&folder, &["sample:alley", "--save", "fight.ron"]);
        pty.sees("Not started").press("da2\r").sees("Vesper takes 2");
        signal(&pty, name);
        assert_eq!(exit_status(&mut pty), 0);
        assert_eq!(folder.play("fight.ron", "")["combatants"][0]["tracks"]["physical"]["filled"], 2);
    }
}

#[test]
fn a_long_paste_is_read_to_its_end() {
    let folder = Folder::new();
    open(&folder, &["sample:alley"])
        .sees("Not started")
        .press(&format!("{}da2\r", "j".repeat(3000)))
        .sees("Vesper takes 2");
}

#[test]
fn a_bracketed_paste_is_never_played_as_keys() {
    let folder = Folder::new();
    let paste = "\x1b[200~Just a\rnote\x1b[201~";
    let mut pty = open(&folder, &["sample:alley"]);
    assert!(pty.sees("Not started").terminal.screen().bracketed_paste());
    pty.press(&format!("da2\r{paste}:note {paste}\r")).sees("Note: Just a note").sees("Vesper takes 2");
}

#[test]
fn a_stopped_program_gives_the_terminal_back_and_redraws_after_fg() {
    // The inner shell stands for a script that starts the program, and waits for it.
    for (start, by_key) in [("", true), ("", false), ("sh -c '\"$@\"; exit' sh", true)] {
        let folder = Folder::new();
        let shell = format!("set -m; {start} \"$0\" \"$@\"; echo at the shell; read line; fg");
        let mut pty = Pty::spawn(&folder.path(""), &["sh", "-c", &shell, binary(), "sample:alley"], size(80, 24));
        pty.sees("Not started").press("da2\r").sees("Vesper takes 2");
        if by_key {
            pty.press("\x1a");
        } else {
            kill(pty.master.process_group_leader().unwrap(), "TSTP");
        }
        assert_given_back(pty.prints("at the shell"));
        pty.press("\r").sees("Vesper takes 2").sees("? all keys");
        assert!(is_raw(&pty) && pty.terminal.screen().bracketed_paste());
        pty.press("db3\r").sees("Suture takes 3").press("q");
        assert_eq!(exit_status(&mut pty), 0);
    }
}

#[test]
fn with_no_shell_to_return_to_ctrl_z_does_nothing() {
    let folder = Folder::new();
    open(&folder, &["sample:alley"]).sees("Not started").press("\x1ada2\r").sees("Vesper takes 2");
}

#[test]
fn a_second_instance_is_told_and_cannot_write() {
    let folder = Folder::new();
    let mut first = open(&folder, &["sample:alley", "--save", "fight.ron"]);
    first.sees("Not started").press("da2\r").sees("Vesper takes 2").sees("· saved");
    let before = folder.read("fight.ron");
    open(&folder, &["fight.ron"]).sees("already open");
    open(&folder, &[]).sees("Unfinished").press("\r").sees("already open");
    folder.run(&["run", "fight.ron", "--save", "fight.ron"], "start").refused(&["already open"]);
    folder.run(&["run", "sample:alley"], "save fight.ron overwrite").refused(&["being played"]);
    assert_eq!(folder.read("fight.ron"), before);
}

#[test]
fn a_fight_saved_in_another_folder_is_in_the_launcher() {
    let folder = Folder::new();
    let elsewhere = Folder::new();
    let fight = elsewhere.path("fight.ron");
    let mut pty = open(&folder, &["sample:alley", "--save", fight.to_str().unwrap()]);
    pty.sees("Not started").press("da2\r").sees("Vesper takes 2").press("q");
    assert_eq!(exit_status(&mut pty), 0);
    open(&folder, &[]).sees("Unfinished").press("\r").sees("Vesper takes 2");
}

#[test]
fn a_bad_file_in_the_launcher_is_a_message() {
    let folder = Folder::new();
    let mut pty = open(folder.write("bad.ron", "(ruleset: Sr4, nmae: \"x\")"), &[]);
    pty.sees("bad.ron").press("\r").sees("Did you mean \"name\"?").press("\rj\r").sees("Not started");
}

#[test]
fn play_goes_on_when_the_disk_fills_in_mid_write() {
    let folder = Folder::new();
    let limited = ["sh", "-c", "ulimit -f 8; exec \"$0\" \"$@\"", binary(), "sample:alley", "--save", "fight.ron"];
    let mut pty = Pty::spawn(&folder.path(""), &limited, size(80, 24));
    pty.sees("· saved")
        .press(&"da0\r".repeat(60))
        .press("db7\r")
        .sees("Suture takes 7")
        .sees("NOT SAVED: the disk is full");
    pty.press("q").sees("somewhere else").press("\t\t\r");
    assert_eq!(exit_status(&mut pty), 0);
    assert!(folder.play("fight.ron", "")["log"].as_array().unwrap().len() > 5);
}
