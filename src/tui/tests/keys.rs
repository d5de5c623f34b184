//! The hint bar, the menu, and whom a key is for.

use super::*;

const START: &str = ":start init=9\n";

fn hint_bar(gm: &Gm) -> String {
    gm.screen_at(200, 40).lines().last().unwrap().into()
}

#[test]
fn the_hint_bar_has_six_keys_besides_the_menu_and_the_help() {
    for sample in ["depot", "pumping-station", "night-market", "ferry", "ward"] {
        let bar = hint_bar(Gm::at(sample).keys(START).keys("⎋:act @a\n⎋"));
        assert!(bar.ends_with("o menu  ? all keys") && bar.split("  ").count() <= 8, "{bar}");
    }
}

#[test]
fn the_hints_follow_the_actor() {
    let mut gm = Gm::at("depot");
    gm.keys(START).keys(":act vesper\n").lacks("c cast").lacks("V volley");
    gm.keys(":act maelle\n").sees("c cast").keys(":act guard1\n").sees("V volley");
    let mut gm = Gm::at("pumping-station");
    gm.keys(" 12\n15\n").sees("D declare").keys("D3\n").is_done().lacks("D declare");
}

#[test]
fn an_empty_gun_calls_for_a_reload() {
    let mut gm = Gm::at("ward");
    let shot = ":attack idris @d attack=3\n";
    gm.keys(":start first=idris\n").keys(shot).lacks("R reload").keys(shot).sees("R reload");
}

#[test]
fn the_menu_finds_by_a_few_letters_in_either_language() {
    Gm::at("alley").keys("orecharg").sees("▶ Reload (R)").keys("⎋ofrst aid").sees("aid (M)");
    Gm::opening("sample:alley", FRENCH).keys("orelo").sees("▶ Recharger (R)");
    Gm::at("alley").keys("osheet\n").sees("Attributes");
}

#[test]
fn a_deed_is_the_actors_and_any_other_key_asks_for_a_tag() {
    let mut gm = Gm::at("alley");
    gm.keys(":start init=9 init.vesper=20\njR\n").sees("Vesper reloads").keys("G").sees("Enter Suture").keys("⎋?");
    let help = gm.screen_at(80, 90);
    let place = |text: &str| help.find(text).unwrap();
    assert!(
        ["whoever is acting", "Reload", "Then a tag", "Damage, with no roll", "Other keys", "Undo"]
            .map(place)
            .is_sorted()
    );
}
