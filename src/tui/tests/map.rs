//! The map, and the keys that a floor takes.

use ratatui::layout::Position;

use super::snapshots::check;
use super::*;

const FLOOR: &str = "tests/screens/floor.ron";
/// Kestrel acts first, and the guards next.
const START: &str = ":set players dice=auto\n:start init=5 init.kestrel=20 init.guard1=15 init.guard2=15\n";

fn started(look: Look) -> Gm {
    let mut gm = Gm::opening(FLOOR, look);
    gm.keys(START);
    gm
}

#[test]
fn a_move_is_three_keys_and_so_is_an_attack() {
    started(ENGLISH).keys("@e\n").is_done().sees("19,0").sees(" 1m ");
    started(ENGLISH).keys("@2\n").is_done().sees("6,-3");
    started(ENGLISH).keys("a").sees("(30 m, ").keys("c\n").is_done().sees("← Kestrel");
}

#[test]
fn a_squad_moves_in_three_keys() {
    started(ENGLISH).keys(" ;1\n").is_done().sees("30,10").sees("30,11");
}

#[test]
fn the_arrows_pick_a_bare_spot_and_a_move_can_go_away() {
    started(ENGLISH).keys("@→→↑").sees("Enter 2,1").keys("\n\n").is_done().sees("2,1");
    started(ENGLISH).keys("@<").sees("away from?").keys("e\n").is_done().sees("-25,0");
}

#[test]
fn the_mouse_is_taken_only_while_a_spot_is_picked() {
    let mut gm = started(ENGLISH);
    assert!(!gm.keys("/").sees("Map").app.wants_the_mouse());
    let buffer = gm.keys("@").buffer(140, 40);
    assert!(gm.app.wants_the_mouse());
    let is_brick =
        |cell: &Position| (cell.x - 1..=cell.x + 1).map(|x| buffer[(x, cell.y)].symbol()).eq([" ", "e", " "]);
    gm.app.click(Position::ORIGIN);
    gm.app.click(Rect::new(1, 20, 95, 18).positions().find(is_brick).unwrap());
    assert!(!gm.app.wants_the_mouse());
    gm.keys("\n").is_done().sees("Brick 5 0m");
}

#[test]
fn every_place_can_be_reached_by_a_number() {
    let mut gm = started(ENGLISH);
    for number in 3..=11 {
        gm.keys(&format!(":place Pit{number} at={number},2\n"));
    }
    gm.keys("@").sees("+ more").keys("+").sees("2 Pit11").keys("2\n").is_done().sees("11,2");
}

#[test]
fn a_throw_is_aimed_at_a_place_and_shows_who_is_in_it() {
    started(ENGLISH).keys(":set @c at=Crates\ng").sees("1 Crates").keys("1").sees("c!").lacks("a!");
}

#[test]
fn a_field_takes_its_spot_from_the_map() {
    let mut gm = started(ENGLISH);
    gm.keys("Eb/at\n@").sees("where?").keys("2\n").is_done().sees(" 7m ");
}

#[test]
fn with_no_positions_a_move_leads_to_lining_up() {
    let mut gm = Gm::opening(FLOOR, ENGLISH);
    for tag in 'a'..='f' {
        gm.keys(&format!(":set @{tag} at=none\n"));
    }
    gm.keys(":place Crates drop\n:place Door drop\n/").sees("there is no map");
    gm.keys("@15\n").is_done().sees(" 15m ");
}

#[test]
fn those_who_share_a_cell_can_all_be_read() {
    let mut gm = started(ENGLISH);
    gm.keys(":set @c at=0\n:set @d at=0\n:hide @d\n:surrender @c\n/").sees("▶a").sees("✗c").sees("(d)").sees("[f]");
}

#[test]
fn what_is_coming_is_in_sight() {
    started(ENGLISH)
        .sees("enter hound (+1)")
        .keys("\\")
        .sees("surrender guard")
        .sees("behind the shutter")
        .sees("1 Crates 30,10");
}

#[test]
fn screens() {
    check("map-140x40", started(ENGLISH).keys("@2\n").settled_at(140, 40));
    check("map-80x24", started(ENGLISH).keys("/").settled_at(80, 24));
    let ascii = started(Look { ascii: true, color: false, ..ENGLISH }).keys("@→→→→↑↑").settled_at(80, 24);
    assert!(ascii.is_ascii(), "{ascii}");
    check("map-ascii", ascii);
    for (look, language) in [(ENGLISH, "english"), (FRENCH, "french")] {
        let mut gm = started(look);
        let forms = ["@1", "⎋a", "c", "⎋g", "1", "⎋oplace\n", "⎋ocue\n", "⎋oapart\n"];
        check(&format!("map-forms-{language}"), forms.map(|keys| gm.keys(keys).settled_at(80, 24)).join("\n\n"));
    }
}

#[test]
fn the_map_fits_any_window_and_any_distance() {
    let mut gm = started(ENGLISH);
    gm.keys(":set @b at=-99999,99999\n:place Fog at=99999 radius=99999\n");
    for keys in ["", "/", "@↑", "\n", "⎋g→"] {
        gm.keys(keys);
        for (width, height) in [(60, 14), (80, 24), (110, 14), (140, 40), (250, 70)] {
            assert!(gm.screen_at(width, height).contains("Warehouse"));
        }
    }
}
