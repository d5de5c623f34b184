//! Text that is pasted, and text that only looks like something else.

use super::*;

#[test]
fn a_paste_changes_nothing_where_nothing_is_typed() {
    for (file, keys) in [("", ""), ("sample:alley", "d"), ("sample:alley", "?")] {
        let mut gm = Gm::opening(file, ENGLISH);
        let before = gm.keys(keys).settled_at(80, 24);
        assert_eq!(gm.paste("Just a note\r\nq").settled_at(80, 24), before);
    }
    Gm::at("alley")
        .keys("da2\n")
        .paste("Just a note\r\nq")
        .sees("nor does it hold a stat block")
        .keys("u")
        .sees("Undone");
}

#[test]
fn a_paste_is_one_line_of_text_at_the_cursor() {
    let mut gm = Gm::at("alley");
    gm.keys(":note é!←").paste("one\r\ntwo\tthree\u{1b}\u{202e}\n").keys("?").sees(":note éone two three?!");
    gm.keys("\no").paste("note\n").keys("\n").paste("Just a\nnote\n").keys("\n").sees("Note: Just a note");
    gm.keys("n").paste("guard dog").sees("▶ Guard dog");
    gm.keys("⎋da").paste("3\n").keys("\n").sees("Vesper takes 3");
}

#[test]
fn a_paste_past_the_limit_is_refused_as_typing_is() {
    for text in ["word ", "x", "ｶﾞ"].map(|piece| piece.repeat(70_000 / plain::width(piece))) {
        let mut gm = Gm::at("alley");
        gm.keys(":note ").paste(&text).keys("\n").sees("The line is too long");
        gm.keys("⎋onote\n").paste(&text).keys("\n").sees("is too long");
        gm.keys("⎋n").paste(&text).sees("Find:").keys("\n\n").sees("is too long");
    }
}

#[test]
fn a_note_keeps_its_hash() {
    let mut gm = Gm::at("alley");
    gm.keys(":note Guard #2 has the key\n").sees("Note: Guard #2 has the key");
    gm.keys("oamend\n").sees("[ Guard #2 has the key").keys("⌫⌫⌫#4\n").sees("Note: Guard #2 has the #4");
    gm.keys(":amend text=Room#3\n").sees("Note: Room#3").lacks("Guard #2");
    gm.keys("onote\n#5 # left\n").sees("Note: #5 # left");
}

#[test]
fn a_stat_block_is_shown_first_and_added_with_its_count() {
    let mut gm = Gm::at("alley");
    let blocks = include_str!("../../../tests/files/blocks.txt").replace('\n', "\r");
    gm.paste(&blocks).sees("1 × Toll Keeper").sees("lucky coin").keys("⎋").is_done().lacks("Toll Keeper");
    gm.paste(&blocks).keys("3↓0↓").sees("Lévitation").keys("\n").is_done().sees("Toll Keeper 3").lacks("Roof Cat");
    gm.keys(":damage rook 1\n:amend back=2 side=allies\n").is_done().keys("uuu").lacks("f Toll Keeper");
    gm.paste("B A R S C I L W\r1 2 3").sees("Line 2 has 3 values");
}

#[test]
fn importing_someone_who_is_here_offers_to_update_them() {
    let mut gm = Gm::at("alley");
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/files/whole.chum");
    gm.keys("I").paste(file).keys("\n").is_done().keys("I").paste(file).sees("Update").keys("\n").is_done();
    gm.sees("nothing has changed").lacks("Lantern 2");
    gm.keys("I").paste(file).sees("Update").keys(&"⌫".repeat("whole.chum".len())).paste("runner.chum");
    gm.lacks("Update").keys("\n").is_done();
}

#[test]
fn a_paste_may_be_long_and_is_asked_about_where_it_is_in_doubt() {
    let mut gm = Gm::at("alley");
    let roster = format!("Name\tBody\tAgility\tPistols\nMoss\t\t4\t9\n{}", "\t\t\t\n".repeat(5_000));
    gm.paste(&roster).sees("ratings, or whole dice pools?").keys("2").sees("1 × Moss").sees("Pistols ....... 5");
    gm.keys("\n").is_done().keys(":damage rook 1\n:amend back=2 side=allies\n").is_done().sees("Moss");
}
