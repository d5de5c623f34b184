//! Making a character in one form, from a blank fight.

use super::*;

/// The launcher lists the blank fights last.
fn blank(from_the_end: usize, look: Look) -> Gm {
    let mut gm = Gm::opening("", look);
    gm.keys(&"↑".repeat(from_the_end)).keys("\n");
    gm
}

#[test]
fn a_runner_is_made_with_the_budget_in_sight_then_kept_and_advanced() {
    let mut gm = blank(3, FRENCH);
    gm.keys("n↓\nBrigg").sees("Charisme").sees("attributs 2").keys("\t/physique\n5").sees("attributs 0");
    gm.keys("/logique\n4").sees("Dépassement de 1").keys("⌫3\n").sees("Brigg rejoint");
    gm.keys("$\n9\n+\n").sees("9 de karma").keys("e\n").sees("reste 7").keys("K\n\n").sees("bibliothèque");
    gm.keys("nbrigg").sees("PHY AGI RÉA CHA INT LOG PRO 5 ");
}

#[test]
fn each_game_shows_its_attributes_for_a_player_character() {
    for (from_the_end, attribute) in [(6, "Willpower"), (4, "Tenacity"), (3, "Intuition"), (2, "Steady")] {
        blank(from_the_end, ENGLISH).keys("n↓\nAda").sees(attribute).keys("\n").is_done().sees("Ada joins");
    }
}

#[test]
fn a_blank_biohazard_fight_offers_house_dice() {
    let mut gm = blank(1, ENGLISH);
    gm.sees("2D6")
        .sees("house rule")
        .keys("\n")
        .is_done()
        .keys(":add Ada side=players\n:add Rat\n:start init=5\nab")
        .sees("Hits 42%");
    blank(1, ENGLISH).keys("⎋").is_done().keys(":add Ada side=players\n:add Rat\nF").sees("no house dice");
}

#[test]
fn a_weapon_is_picked_by_its_name() {
    let mut gm = Gm::at("ferry");
    gm.keys(":weapon odile dynamite\n").sees("3d6").keys(":add Thug weapon=shotgun\n").is_done();
    gm.keys(" :act thug\naa").sees("Shotgun");
}

#[test]
fn dropped_characters_open_as_the_players_of_a_new_fight() {
    let file = |name: &str| format!("{}/tests/files/{name}.chum", env!("CARGO_MANIFEST_DIR"));
    Gm::opening(&file("runner"), ENGLISH).sees("Imported characters").sees("  a ");
    Gm::opening(&[file("runner"), file("runner")].join("\n"), FRENCH).sees("Personnages importés").sees("  b ");
    Gm::opening("", ENGLISH)
        .paste("no such file")
        .sees("Samples")
        .paste(&format!("\"{}\" ", file("runner")))
        .sees("  a ");
}
