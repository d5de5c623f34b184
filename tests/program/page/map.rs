//! The map, and a move that is proposed on it.

use super::*;

const FLOOR: &str = r#"(ruleset: Sr4, name: "Floor",
    places: [(name: "<b>Crates", at: "18,10", radius: 4), (name: "Pit", at: "-300,0", hidden: true)],
    combatants: [
        (name: "Ana", side: Players, at: "0,0"),
        (name: "Doc", side: Allies, at: "0,6"),
        (name: "Guard", at: "30,0"),
        (name: "Sniper", hidden: true, at: "400,0"),
    ],
)"#;

#[test]
#[ignore = "needs Chromium and ChromeDriver"]
fn a_player_proposes_a_move_by_tapping_the_map() {
    let folder = Folder::new();
    folder.write("floor.ron", FLOOR);
    let (mut gm, link) = sharing(&folder, "floor.ron");
    let ana = Browser::seated(&link, "Ana");
    gm.press(":start init.ana=20 init.doc=5 init.guard=4\r");
    ana.sees("Your turn to act").taps("Map").sees("Guard\n30 m").sees("<b>Crates\n21 m");
    assert!(!ana.shows("Sniper") && !ana.shows("Pit"));
    assert_eq!(ana.script("document.documentElement.scrollWidth"), 360);

    ana.points_at("#map .foes .token").sees("25 m, to 25,0.").taps("Yes").sees("10 m, to 10,0.");
    ana.points_at("#act .place").sees("10 m, to 9,5.").taps("No").sees("21 m, to 18,10.");
    ana.points_at("#act .floor").sees("17 m, to 15,7.").taps("Propose to the GM").sees("Proposed\nMove");
    gm.sees("Ana proposes").press("#\r");
    ana.loses("Proposed").taps("Map").sees("Guard\n17 m");

    ana.taps("Act").taps("Move").taps("Doc").sees("8 m, to 7,6.").taps("<b>Crates").sees("4 m, to 18,10.");
    ana.taps("Map");
    gm.press(":set ana,doc,guard at=none\r:place <b>Crates drop\r");
    ana.loses("Map").sees("Guard");
}
