//! What a form refuses, what it then says, and where it leaves the cursor.

use super::*;

fn french(sample: &str) -> Gm {
    Gm::opening(&format!("sample:{sample}"), FRENCH)
}

#[test]
fn a_newcomers_weapon_takes_a_name_of_its_own() {
    for sample in ["ferry", "pumping-station", "alley"] {
        let mut gm = Gm::at(sample);
        gm.keys("n↓\nLea").fills("Weapon", "Chainsaw").sees("Chainsaw is in no table").keys("\n").is_done();
        gm.keys(":weapon lea Chainsaw drop\n").is_done();
    }
    let mut gm = Gm::at("ferry");
    gm.keys(":add Lea weapon=Chainsaw class=heavy\n").is_done().lacks("no table");
    gm.keys(":add Max weapon=shotgnu\n").sees("Shotgun").lacks("Max joins");
    Gm::at("pumping-station").keys("n↓\nLea").fills("Weapon", "katana").sees("[ Steel katana");
    french("ferry").keys("n↓\nLéa\t\tFusil scié\n").sees("Léa rejoint").sees("Fusil scié ne figure");
}

#[test]
fn a_new_player_is_warned_of_a_weapon_with_no_skill() {
    Gm::at("ward").keys("n↓\nLea").fills("Damage", "2d6").sees("names no skill").keys("\n").sees("names no skill");
    Gm::at("ward").keys(":add Rat damage=1d6\n").lacks("no skill");
}

#[test]
fn a_thing_is_no_medic() {
    let mut gm = french("highway");
    gm.keys("Mb").sees("b Clutch  c Vesper").lacks("a Fourgon  b").keys("→").sees("‹ Clutch");
    gm.keys("a\n").sees("Fourgon est un objet");
    gm.keys("⎋:damage @b 11\n:stabilize @b by=@a\n").sees("Fourgon est un objet");
}

#[test]
fn the_cursor_goes_to_what_was_refused() {
    for slip in ["abc", "[7]"] {
        let mut gm = Gm::at("alley");
        gm.keys(&format!(" {slip}\n12\n9")).sees("[ 9 ").sees("[ 12 ").keys("\n\n").is_done();
    }
    let mut gm = Gm::at("alley");
    gm.keys("oplace\nZ\tnowhere\t\t\n");
    assert!(gm.before_the_focus().is_some_and(|text| text.ends_with("Position") || text.ends_with("At")));
}

#[test]
fn a_sum_counts_every_die() {
    Gm::at("ward").keys("ad4\n").sees("5 to 15");
    let mut gm = Gm::at("pumping-station");
    gm.keys(":attack @a @d attack=9 defense=6 damage=2\n").sees("damage roll can give only 3 to");
}

#[test]
fn a_roll_takes_only_what_it_can_have() {
    Gm::at("ferry").keys("adf\n").sees("cannot be fumbled").keys("x\n").sees("(3), or the faces");
    Gm::at("ward").keys("ad9g\n").sees("cannot glitch").keys("x\n").sees("hit, miss, or the faces");
    Gm::at("pumping-station").keys("adx\n").sees("(3), fumble, or").keys("f\n").is_done();
    Gm::at("alley").keys("adx\n").sees("a glitch (3g), fumble, or");
}

#[test]
fn a_choice_is_found_by_its_other_spellings() {
    french("alley").keys("olieu\nZ\t5,5").fills("Visibilité", "pluie légère").sees("‹ brume").keys("\n").sees("? aide");
}

#[test]
fn black_stars_says_why_there_is_nothing_to_heal() {
    Gm::at("ferry").keys("ha").sees("no wounded move to heal");
}

#[test]
fn a_warning_stays_in_sight_in_a_long_form() {
    french("night-market").keys("n↓\nÉlise\t\tSabre laser\t").sees("« armes à feu » manque sur sa fiche.");
}

#[test]
fn a_listed_weapon_keeps_its_figures_when_its_name_is_typed_out() {
    Gm::at("ferry").keys("GaShotgun").sees("‹ heavy").keys("\n").sees("has Shotgun heavy");
}
