//! The sheet as a grid, in every game.

use super::*;

/// A sample, and keys that go to the row of someone else worth seeing.
const SHEETS: [(&str, &str); 6] = [
    ("depot", "jj"),
    ("cold-storage", "j"),
    ("pumping-station", ""),
    ("night-market", ""),
    ("ferry", ""),
    ("ward", ""),
];

/// The last pane of a wide screen.
fn side_pane(gm: &Gm, width: u16, columns: usize) -> String {
    let screen = gm.screen_at(width, 40);
    let rows = screen.lines().skip(1).map(|row| String::from_iter(row.chars().skip(usize::from(width) - columns)));
    Vec::from_iter(rows.take_while(|row| !row.starts_with('└'))).join("\n")
}

fn without_blank_rows(screen: &str) -> String {
    let rows = screen.lines().map(|row| row.trim_end_matches([' ', '│', '─', '┐', '┘']));
    Vec::from_iter(rows.filter(|row| !row.is_empty())).join("\n")
}

#[test]
fn sheets() {
    for (look, language) in [(ENGLISH, "english"), (FRENCH, "french")] {
        let screens = SHEETS.map(|(sample, keys)| {
            let mut gm = Gm::opening(&format!("sample:{sample}"), look);
            let beside = side_pane(gm.keys(keys), 140, 40);
            without_blank_rows(&format!("{beside}\n{}", gm.keys("i").settled_at(80, 24)))
        });
        snapshots::check(&format!("sheets-{language}"), screens.join("\n\n"));
    }
}

#[test]
fn figures_stand_under_their_attributes() {
    let mut gm = Gm::at("depot");
    gm.keys("j");
    assert!(
        unwrapped(&side_pane(&gm, 140, 40).replace('┃', ""))
            .contains("BOD AGI REA STR CHA INT LOG WIL 9 4 4 9 3 3 3 3")
    );
    gm.keys("i").sees("│ Body  Agility  Reaction").sees("│  9       4        4");
}

#[test]
fn the_mark_follows_the_weapon_in_hand() {
    Gm::at("depot").keys("j:ready anvil shotgun\ni").sees("▶ Shotgun").sees("│   Sledge");
}

#[test]
fn monitors_with_no_room_side_by_side_are_stacked() {
    let pane = side_pane(&Gm::opening("sample:night-market", FRENCH), 110, 30);
    assert_eq!(pane.lines().filter(|row| row.contains("· · · -1 jeton ")).count(), 2, "{pane}");
}
