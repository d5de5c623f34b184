//! What a GM does, key by key.

use crossterm::event::{KeyEvent, KeyModifiers};

use super::*;

/// The alley, with one of its five first in the order.
fn alley_with(first: &str) -> Gm {
    let mut gm = Gm::at("alley");
    gm.keys(&format!(":start init=8 init.{first}=14\n"));
    gm
}

#[test]
fn an_attack_takes_three_four_or_seven_keys_and_damage_four() {
    alley_with("rook").keys("ad\n").is_done().sees("Rook fires Shotgun at Ganger 1");
    alley_with("vesper").keys("ad5\n").is_done().sees("Ganger 1 takes");
    alley_with("rook").keys("aa\n0\n1\n").is_done().sees("Vesper takes");
    alley_with("rook").keys("dd5\n").is_done().sees("Ganger 1 takes 5 Physical");
}

#[test]
fn the_other_games_keep_the_key_counts() {
    Gm::at("pumping-station").keys(":start init=5 init.theclog=12\nac\n").is_done().sees("The Clog attacks Devotee 1");
    Gm::at("night-market").keys(" ac\n").is_done().sees("Sorrel attacks Collector");
    Gm::at("ferry").keys(" af1\n").is_done().sees("The Cargo takes no condition");
    Gm::at("ward").keys(":start first=labdog\nad\n").is_done().sees("Lab dog attacks Patient 1");
}

#[test]
fn the_e_cg_shows_only_poison_that_is_known_or_hurts() {
    Gm::at("ward").keys(":effect maud \"poison immunity\"\n").is_done().lacks("Poison 12/12");
    Gm::at("ward").keys(":effect maud \"spider poison\" damage=1\n").is_done().sees("Poison 12/12");
    Gm::at("ward").keys(":effect maud poison\n").is_done().sees("Poison 12/12");
}

#[test]
fn the_bullets_prompt_takes_the_die_and_halves_it() {
    let mut gm = Gm::at("pumping-station");
    gm.keys(":attack adeyemi devotee1 mode=auto attack=11 defense=10\n").sees("Die, before halving");
    gm.keys("11\n").sees("cannot show 11").keys("⌫⌫8\n").sees("roll 9d10 for damage");
}

#[test]
fn each_game_speaks_its_own_french() {
    let mut gm = Gm::opening("sample:night-market", FRENCH);
    gm.keys(":attack sorrel collector weapon=électromatraque\n ac").sees("Dégâts ‹ 10E").sees("10E").lacks("10S");
    Gm::opening("sample:ferry", FRENCH).keys(" af").sees("dégâts").lacks("dommages");
}

#[test]
fn a_squad_fires_in_three_keys_and_the_table_answers_on_two_screens() {
    let mut gm = Gm::at("depot");
    gm.keys(":set anvil dice=auto\n:start init=5 init.guard1=20\nVb\n")
        .is_done()
        .sees("of 6 attacks land")
        .keys(" ")
        .sees("✓ l Guard 6");
    gm.keys("uuVa").sees("Guard 1 +5 → Vesper").keys("l").fills("Meters", "").lacks("Guard 6,").keys("⎋");
    gm.keys(":attack guard1,guard2 vesper attack=4\n").sees("for defense (Guard 1)").sees("for defense (Guard 2)");
    gm.keys("0\n1\n").sees("P from Guard 1)").sees("P from Guard 2)").keys("9\n9\n").is_done();
}

#[test]
fn one_roll_of_a_volley_is_found_by_its_attacker_and_corrected() {
    let mut gm = Gm::at("depot");
    gm.keys(":start init=5 init.guard1=20\n:attack guard1,guard2 vesper attack=1\n0\n0\n9\n9\n").is_done();
    gm.keys(" l").sees("Guard 1 and 1 more attack Vesper").keys("m").is_done().sees("no figure to correct");
    gm.keys("lkm/soak against guard 2\n0\n").is_done().keys("L").sees("Vesper takes");
}

#[test]
fn a_volley_is_three_keys_in_the_other_games_too() {
    Gm::at("pumping-station").keys(":start init=5 init.devotee1=12\nVc\n").is_done().sees("The Clog");
    Gm::at("ward").keys(":start first=patient1\nVg\n\n").is_done().sees("Lab dog");
}

#[test]
fn an_attack_with_no_hits_asks_for_no_defense() {
    alley_with("rook").keys(":attack rook vesper attack=0\n").is_done().sees("Vesper is not hit");
}

#[test]
fn one_key_each_changes_mode_range_cover_edge_and_full_defense() {
    let mut gm = Gm::at("helipad");
    gm.keys(":start init=8 init.vesper=20\nagMRCE")
        .sees("M Mode")
        .sees("‹ burst ›")
        .sees("‹ medium ›")
        .sees("push the roll");
    gm.keys("F").sees("+ cover 2").keys("3\n").is_done().sees("cover");
    gm.keys("ah").sees("‹ none ›").keys("⎋.g").sees("‹ partial ›").keys("⎋bg\n").sees("cover (good)");
}

#[test]
fn a_mistake_four_steps_back_is_picked_in_the_log() {
    let mut gm = alley_with("rook");
    gm.keys("dd5\nde1\nde1\nde1\nl↑↑↑").sees("Ganger 1 takes 5").keys("m2\n").sees("Physical 5/10 → 2/10");
    gm.keys("u").sees("Undone: the correction").keys("lx").sees("Physical 3/10 → 2/10");
}

#[test]
fn an_earlier_step_cannot_be_given_to_someone_who_came_later() {
    alley_with("rook").keys("dd5\n:add Late\nLm↑m").fills("Who", "f\n").sees("no combatant called").keys("⎋").is_done();
}

#[test]
fn a_wave_enters_by_one_key_and_a_tag() {
    let mut gm = alley_with("rook");
    gm.keys(":add Backup x3 offstage\n")
        .sees("offstage")
        .keys("Nf")
        .is_done()
        .lacks("0 offstage")
        .sees("Backup 3 joins");
    gm.keys("Hf").sees("0 hidden").keys("J\n").lacks("0 hidden");
}

#[test]
fn a_field_is_found_by_its_name_and_azerty_gives_digits() {
    let mut gm = alley_with("rook");
    gm.keys("Ec/willp5\n").is_done().sees("Willpower 5").keys("Ec/pain t\né\n").sees("pain tolerance 2");
    gm.keys("dd&à\n").sees("Ganger 1 takes 10");
    alley_with("vesper").keys("ae(\n").is_done().sees("5 hits against");
}

#[test]
fn a_title_shows_in_the_launcher() {
    alley_with("rook").keys("Y50% // #1\n").sees("50% // #1 · Shadowrun").keys("O").sees("50% // #1");
}

#[test]
fn every_edge_field_of_a_surprise_says_whose_it_is() {
    Gm::at("alley").keys("osurp\n/edge").sees("Vesper: Edge (3)").sees("Suture: Edge (2)");
}

#[test]
fn the_launcher_leads_to_a_fight_and_initiative_is_asked_on_one_form() {
    let mut gm = Gm::opening("", ENGLISH);
    gm.keys("\n ").sees("Vesper, roll 9 dice + 9 for initiative").sees("Suture, roll 7 dice");
    gm.keys("14\n\n").is_done().sees("▶ a Vesper      14");
}

#[test]
fn a_spare_enter_does_nothing() {
    alley_with("rook").keys("\n\n\n\n\n").is_done().lacks("fires");
}

#[test]
fn escape_costs_nothing_and_backspace_takes_an_answer_back() {
    let mut gm = alley_with("rook");
    gm.keys("aa\n0\n").sees("for soak").keys("⌫").sees("for defense").keys("⎋").is_done();
    gm.keys("aa").sees("5 left").keys("\nx\n").sees("\"x\" is not a roll");
}

#[test]
fn a_form_remembers_its_actor_and_a_dot_repeats_the_last_attack() {
    let mut gm = alley_with("rook");
    gm.keys("ae").fills("Range", "→→\na\n").sees("Rook → Ganger 2").sees("‹ long ›");
    gm.keys("⎋ aa").sees("‹ short ›").keys("⎋.a").sees("‹ long ›").lacks("Shotgun 7P");
}

#[test]
fn the_attack_form_shows_what_the_weapon_can_use_and_odds_that_follow_it() {
    let mut gm = Gm::at("helipad");
    gm.keys(":start init=8 init.vesper=20\nag").sees("semi-auto").lacks("Wide").lacks("Charge").sees("Hits 94%");
    gm.keys("M").sees("Wide").keys("⎋ag");
    gm.fills("Mode", "→")
        .sees("Wide")
        .fills("Weapon", "←")
        .sees("Charge")
        .lacks("Range")
        .lacks("Wide")
        .sees("mean damage")
        .lacks("Hits 94%");
    gm.keys("%").lacks("mean damage");
}

#[test]
fn edge_after_a_called_roll_asks_the_player_again() {
    let mut gm = alley_with("vesper");
    gm.keys("ad0\nm").sees("Amend: Attack").fills("Edge (3) on attack", "→→→\n").sees("reroll misses): ");
    gm.keys("5\n").is_done().sees("Vesper spends Edge").sees("5 hits against");
    gm.keys("u").sees("fires Heavy pistol at Ganger 1: 0");
}

#[test]
fn dying_cannot_be_overlooked() {
    let mut gm = alley_with("rook");
    gm.keys("dd12\n").sees("DYING 2/3 †T7").sees("Ganger 1 is dying").sees("s stabilize");
    gm.keys(&"T\n\n".repeat(4)).sees("Ganger 1 bleeds: overflow 3/3");
    gm.keys("s\nb\n2\n").sees("STABLE").keys("u").keys(&"T\n\n".repeat(3)).sees("Ganger 1 is dead");
}

#[test]
fn a_held_action_is_the_one_offered() {
    alley_with("rook").keys("w").sees("holding").keys("W\n").sees("▶ c Rook").keys(" ").sees("▶ a Vesper");
    alley_with("rook").keys("ad\nw").sees("has already acted");
}

#[test]
fn spells_grenades_and_suppression_take_several_tags_and_one_undo() {
    let mut gm = Gm::at("helipad");
    gm.keys(":start init=8 init.maelle=20\ncgh\n").sees("Stunbolt is not an area spell");
    gm.keys("→\n4\n9\n").is_done().sees("Guard 2 takes").keys("u").lacks("■");
    gm.keys("ggh\n2\n1\n4\n").sees("Guard 2, meters away").keys("0\n30\n").is_done().sees("out of its reach").keys("u");
    gm.keys("Waosuppr\ngh\n6\n").is_done().sees("is caught").keys("u").lacks("■");
}

#[test]
fn armor_on_an_ally_takes_seven_keys_and_jazz_four() {
    let mut gm = Gm::at("helipad");
    gm.keys(":start init=8 init.maelle=20 init.vesper=19\nca\n4\n3\n").is_done().sees("Vesper: Armor (ballistic +4");
    gm.keys("pa2\n").is_done().sees("Vesper takes Jazz (1 left)").keys("ki").sees("Reaction 7 → 8");
}

#[test]
fn the_party_rests_together_and_time_passes() {
    let mut gm = alley_with("rook");
    gm.keys(":damage players 3S\n:apply vesper jazz duration=1\nZz15\n").sees("Jazz ends").sees("disoriented");
    gm.keys("B*").fills("Hours", "2\n3\n1\n").is_done().sees("Suture rests for 2 hours · heals 1");
}

#[test]
fn a_weapon_is_picked_by_its_class() {
    let mut gm = Gm::at("alley");
    gm.keys("Ga").fills("Name", "Backup").fills("Class", "hh").sees("[ 5P/-1");
    gm.keys("\n").sees("Vesper has Backup 5P/-1 SA, 15 left");
}

#[test]
fn a_fight_is_prepared_and_exported_without_the_command_language() {
    let mut gm = Gm::opening("", ENGLISH);
    let file = gm.folder.path().join("night").display().to_string();
    gm.keys("↑↑↑↑↑↑\nnThug").sees("Improvise \"Thug\"");
    gm.keys("\n2").fills("Damage", "6P").fills("Pool", "9\n").sees("b Thug 2");
    gm.keys("nelite").sees("Carbine").keys("\n\n").sees("Elite guard joins");
    gm.keys("Ga").fills("Name", "Axe").fills("Damage", "7P\n").sees("Thug 1 has Axe 7P");
    gm.keys("Eb").fills("Side", "←\n").sees("Thug 2: side allies");
    gm.keys("ea").fills("Label", "pinned").fills("Modifier", "-2\n").sees("-2 pinned").keys("Ca\n").lacks("-2 pinned");
    gm.keys(&format!("X{file}\n")).is_done().keys(&format!("X{file}\n")).sees("exists");
    Gm::opening(&format!("{file}.ron"), ENGLISH).keys("i").sees("Gun 6P SA 9 dice").sees("Axe 7P");
}

#[test]
fn a_squad_is_reinforced_by_its_name() {
    Gm::at("depot")
        .keys("ndocker")
        .sees("One more Docker")
        .keys("\n")
        .fills("Damage", "5\n")
        .sees("Docker 4 joins")
        .keys("⎋")
        .is_done();
}

#[test]
fn a_kept_combatant_is_in_the_library() {
    Gm::at("alley").keys("Kc\n").sees("in your library").keys("nroo").sees("Shotgun 7P/-1").keys("\n\n").sees("Rook 2");
}

#[test]
fn the_prompt_completes_and_recalls() {
    let mut gm = Gm::at("alley");
    gm.keys(":att\tro\tsu\twe\tp\t").sees(":attack rook suture weapon=Pipe");
    gm.keys("⎋:damage rook 2\n:↑").sees(":damage rook 2").keys("x\n").sees("is not a damage code");
    gm.keys("⎋:damage c 2\n").sees("For Rook, type @c");
}

#[test]
fn tags_past_z_are_picked_too() {
    let mut gm = Gm::at("alley");
    gm.keys(":add Mook x30\ndab3\n").sees("Mook 23 takes 3").keys("da2\n").sees("Vesper takes 2");
}

#[test]
fn an_unfinished_fight_is_resumed_or_kept() {
    let mut gm = alley_with("rook");
    gm.keys("dd5\nO").sees("Unfinished fights").sees("Turn 1 · 2");
    gm.keys("↓\n").sees("Resume").keys("\n").sees("▶ c Rook").sees("■■■ ■■·");
    gm.keys("O↓\n↓\n").sees("Not started").keys("da1\nO↓\n").sees("▶ c Rook");
    gm.keys("ZO").lacks("Turn 1");
}

#[test]
fn a_party_comes_in_with_its_wounds() {
    let mut gm = alley_with("rook");
    gm.keys("da4\nZO↓\nP").sees("Alley ambush (2").keys("→\n").sees("a Vesper").sees("■■■ ■··");
}

#[test]
fn quitting_unsaved_offers_another_place_first() {
    let mut gm = Gm::at("alley");
    let copy = gm.folder.path().join("copy.ron");
    std::fs::write(gm.folder.path().join("fights"), "").unwrap();
    gm.keys("dd5\nq").sees("NOT SAVED").sees("somewhere else").keys("⎋dd1\n").sees("NOT SAVED");
    assert!(gm.keys(&format!("q\n{}\n", copy.display())).app.has_quit());
    Gm::opening(&copy.display().to_string(), ENGLISH).sees("■■■ ■■■ ···");
}

#[test]
fn staying_after_an_interrupt_uncovers_the_form_as_it_was() {
    let mut gm = Gm::at("alley");
    std::fs::write(gm.folder.path().join("fights"), "").unwrap();
    gm.keys("dd5\nde3");
    for _ in 0..2 {
        gm.app.press(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL));
    }
    gm.sees("somewhere else").keys("⎋").lacks("somewhere else").keys("\n").is_done().sees("Ganger 2 takes 3");

    // Saving elsewhere is another command, so it ends the covered one.
    gm.keys("de4").app.press(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL));
    gm.keys("\n⎋").is_done().lacks("takes 4");
}

#[test]
fn black_stars_asks_for_conditions_and_for_the_move() {
    let mut gm = Gm::at("ferry");
    gm.keys(" af6\n")
        .sees("Name 2 conditions")
        .keys("→,slow")
        .fills("The Cargo is then:", "→\n")
        .sees("bleeding, slow")
        .sees("DOWN");
    gm.keys("Ada5\n").sees("Move to wound").keys("→\n").sees("□Harm ■Risk");
}

#[test]
fn biohazard_without_dice_asks_the_table() {
    let mut gm = Gm::opening("", ENGLISH);
    gm.keys("↑\n⎋:add Ana\n:add Bo\n ").sees("Who wins initiative?").keys("→\n").sees("▶ b Bo");
    gm.keys("aa").sees("No odds").sees("‹ hit ›").keys("\n").is_done().sees("Ana loses");
}

#[test]
fn a_forecast_arrives_in_the_background_and_can_be_cancelled() {
    let mut gm = Gm::at("night-market");
    gm.keys("F⎋").is_done().keys("F");
    gm.waits_for("Forecast from here");
    gm.sees("10000 fights").keys("⎋").is_done();
}

#[test]
fn the_forecast_finds_how_many_and_one_step_applies_it() {
    let mut gm = Gm::at("alley");
    gm.keys(":remove rook\n:resize ganger 1\n:set ganger1 pool=30 damage=30P passes=4 reaction=20\nF")
        .sees("Tab how many?");
    gm.keys("\t").sees("Squad ‹ Ganger ›, now 1").sees("in 20%").keys("↓").sees("in 15%");
    gm.waits_for("Ganger: 0 at most").keys("\n").is_done().sees("Ganger 1 leaves").keys("u").lacks("Ganger 1 leaves");
    gm.keys("F\t→").lacks("‹ Ganger ›").keys("⎋").is_done();
}

#[test]
fn a_long_forecast_shows_an_estimate_and_its_margin_meanwhile() {
    let mut gm = Gm::at("alley");
    gm.keys(":add Guard x99 pool=9 damage=5P\n:add Ally x70 side=allies pool=9 damage=5P\nF").sees("0 of 10000");
    gm.waits_for("Players win").sees("Forecast so far").sees("±").keys("⎋").is_done();
}

#[test]
fn a_result_that_the_dice_cannot_give_is_asked_again_and_enter_insists() {
    let mut gm = Gm::at("alley");
    gm.keys(":attack vesper rook\n40\n").sees("not 40").sees("Enter to insist");
    gm.keys("0\n").is_done().sees("0 hits");
    gm.keys(":attack vesper rook attack=40\n").sees("not 40").keys("\n").is_done().keys("L").sees("40 hits");
}

#[test]
fn waiting_is_refused_in_a_fight_before_any_form() {
    Gm::at("alley").keys(":start init=9\nz").is_done().sees("time passes in turns");
}

#[test]
fn a_power_has_no_rounds_to_choose_from() {
    Gm::at("cold-storage").keys(":start init=5 init.frost=12\nR").lacks("Ammo");
}
