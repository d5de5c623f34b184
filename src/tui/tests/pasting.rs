//! Text that is pasted, and text that only looks like something else.

use super::*;

#[test]
fn a_paste_changes_nothing_where_nothing_is_typed() {
    for (file, keys) in [("", ""), ("sample:alley", "da2\n"), ("sample:alley", "d"), ("sample:alley", "?")] {
        let mut gm = Gm::opening(file, ENGLISH);
        let before = gm.keys(keys).settled_at(80, 24);
        assert_eq!(gm.paste("Just a note\r\nq").settled_at(80, 24), before);
    }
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
