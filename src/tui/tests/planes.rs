//! A fight on three planes, by the same keys.

use super::*;

fn started() -> Gm {
    let mut gm = Gm::at("cold-storage");
    gm.keys(":start init=9\n");
    gm
}

#[test]
fn a_is_whichever_attack_fits_and_offers_only_those_in_reach() {
    let mut gm = started();
    gm.keys(":act cipher\na").sees("g Spider").lacks("i Guard 1").keys("i").sees("no icon in the Matrix");
    gm.keys("ag").sees("Cybercombat").keys("9\n").sees("Spider takes");
    gm.keys(":act maelle\na").lacks("i Guard 1").keys("\n").sees("Lethal").sees("astral combat 4").keys("⎋");
    gm.keys(":act torque\n>\n").sees("jumps into Mastiff").keys("ai").sees("Mastiff → Guard 1").sees("gunnery 5");
}

#[test]
fn summoning_takes_ten_keys() {
    started().keys(":act maelle\n").keys("*\tf\t3\n9\n9\n").is_done().sees("summons Fire spirit at Force 3");
}

#[test]
fn a_spirit_is_added_by_its_type_and_force() {
    let mut gm = Gm::at("cold-storage");
    gm.keys("nember\n").sees("fire").keys("/force6\n").is_done().keys(":set ember services=1\n").is_done();
    gm.keys(&"j".repeat(11)).keys("i").sees("Spirit (fire), Force 6, 1 service.");
}

#[test]
fn whoever_engulfs_is_reminded_in_their_phase() {
    let mut gm = started();
    gm.keys(":attack frost torque weapon=engulf attack=1 defense=0 soak=6\n:turn init=9 init.frost=30\n");
    gm.sees("still engulfs Torque").keys("!c").sees("engulf").keys("6\n").sees("Torque takes no damage");
}

#[test]
fn the_sample_is_played_to_its_end_in_both_languages() {
    for look in [ENGLISH, FRENCH] {
        let mut gm = Gm::opening("sample:cold-storage", look);
        // Whoever is active attacks the likely target, and the tracker rolls all the dice.
        gm.keys(&" \n\n\n\n⎋a\n\n\n\n\n⎋".repeat(60)).keys("Z");
        let screen = gm.screen_at(80, 24);
        assert!(screen.contains('✗') && !screen.contains('▶'), "{screen}");
    }
}
