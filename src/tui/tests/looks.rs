//! What the roster, the log and the sheet put first.

use super::*;
use crate::dice::{Reading, Roll, RollName};
use crate::fight::{Audience, Entry, Event, Happening, Id, Role, Status};
use crate::text::{Person, msg};
use crate::tui::panes::log::{self, Depth};

const START: &str = ":start init=9\n";
const LONG_CONDITION: &str =
    ":add Horror threshold=9\n:attack odile horror damage=5\nbleeding from a dozen deep cuts\n\n";

#[test]
fn names_take_the_room_that_modifiers_do_not_need() {
    Gm::at("depot").keys(START).keys(":rename @g \"Security chief\"\n⎋").sees("g Security chief ");
}

#[test]
fn effects_that_pass_the_end_of_a_row_go_on_under_it() {
    let mut gm = Gm::at("alley");
    gm.keys(":effect @b \"pinned under a fallen shelf of crates\"\n:effect @b prone\n");
    gm.sees("pinned under a fallen shelf of crates, prone │").lacks("…");
    let mut gm = Gm::at("depot");
    gm.keys(":add Crowd x9\n:effect @b \"pinned under a fallen shelf of crates\"\n:effect @b prone\n");
    gm.sees("…, prone").lacks("crates, prone").keys("j").sees("pinned under a fallen shelf of crates, prone");
}

#[test]
fn conditions_too_long_for_their_column_are_shown_whole() {
    Gm::at("ferry").keys(LONG_CONDITION).is_done().sees("    bleeding from a dozen deep cuts │").lacks("…");
}

#[test]
fn crowded_rows() {
    let shown = [
        (
            "depot",
            FRENCH,
            ":start init=9\n:effect @a prone\n:effect @a \"en feu\"\n:effect @e prone\n:effect @e \"lunettes embuées\"\n",
        ),
        ("ferry", ENGLISH, LONG_CONDITION),
        ("cold-storage", ENGLISH, ":add Backup x3 offstage\n:add Van kind=vehicle offstage\n:start init=9\n"),
    ];
    let screens =
        shown.map(|(sample, look, keys)| Gm::opening(&format!("sample:{sample}"), look).keys(keys).settled_at(80, 24));
    snapshots::check("crowded-rows", screens.join("\n\n"));
}

#[test]
fn the_offstage_share_a_line_until_one_is_highlighted() {
    let mut gm = Gm::at("alley");
    gm.keys(START).keys(":add Backup x3 offstage\n:add Van kind=vehicle offstage\n");
    gm.sees("4 offstage f Backup x3, i Van N to enter").lacks("g Backup 2");
    gm.keys("↑").sees("│  g Backup 2").lacks("4 offstage").keys("↓").sees("4 offstage");
    gm.keys("Eg").fills("Name", "Scout\n").keys("Ni").sees("Van joins").sees("3 offstage");
}

#[test]
fn a_party_brings_its_vehicles_no_further_than_the_wings() {
    let mut first = Gm::at("alley");
    let file = first.folder.path().join("first.ron");
    first
        .keys(":add Van side=players kind=vehicle offstage\n:save ")
        .paste(&format!("{file:?}"))
        .keys("\n")
        .app
        .flush();
    let mut gm = Gm::at("quick-start");
    gm.keys("P").paste(&file.display().to_string()).keys("\nL").sees("Suture join the fight").sees("Van waits");
}

#[test]
fn the_offstage_are_not_offered_as_medics() {
    let mut gm = Gm::at("alley");
    gm.keys(":add Reservist offstage\n:damage rook 12\nsc").sees("b Suture");
    for _ in 0..7 {
        assert_eq!(gm.keys("→").screen_at(80, 24).split("Stabilize").last().unwrap().matches("Reservist").count(), 0);
    }
}

#[test]
fn a_pool_keeps_the_number_of_its_roller() {
    let mut gm = Gm::at("alley");
    gm.keys(":add \"Street gang lieutenant\" x2 damage=5P\n:start init=9 init.@f=30\nVa").sees("Attack (Street ga… 1)");
}

#[test]
fn at_home_a_newcomer_joins_the_party() {
    Gm::opening("", ENGLISH).keys("/orchid\n:add Rook side=players\n").sees("Rook joins the party");
}

#[test]
fn the_matrix_track_is_not_under_stun() {
    let mut gm = Gm::at("cold-storage");
    let screen = gm.keys(":damage cipher 2S\n").screen_at(140, 40);
    let row = screen.lines().find(|row| row.contains(" Cipher ") && row.contains('·')).unwrap();
    assert!(row.contains("■■·") && row.contains("matrix 0/"), "{screen}");
}

#[test]
fn a_name_that_is_cut_keeps_its_number() {
    Gm::at("alley").keys(":add \"Street gang lieutenant\" x2\nAg").sees("Street gang… 2");
}

#[test]
fn a_blast_on_three_fits_the_shortest_log() {
    let mut gm = Gm::at("depot");
    gm.keys(START).keys(":blast 3P @g=0 @h=0 @i=0 soak=2\n");
    gm.sees("Guard 1 takes 1")
        .sees("Guard 2 takes 1")
        .sees("Guard 3 takes 1")
        .lacks("armor")
        .keys("L")
        .sees("Guard 3, soak");
}

#[test]
fn an_outcome_comes_before_its_arithmetic() {
    let mut gm = Gm::at("alley");
    let screen = gm.keys(START).keys(":attack @a @d attack=3 defense=0 soak=2\n").screen_at(80, 24);
    assert!(screen.find("· falls prone  ← Vesper").unwrap() < screen.find("3 hits against 0").unwrap(), "{screen}");
    gm.keys(":attack @a @e attack=1 defense=2\n").sees("Ganger 2 is not hit ← Vesper");
}

#[test]
fn the_log_marks_a_pass_a_lapsed_hold_and_who_goes_last() {
    let mut gm = Gm::at("alley");
    gm.keys(":start init=9 init.vesper=20 init.rook=1,1,1,1,1,1\n").sees("Rook goes last: a critical glitch");
    gm.keys("w    ").sees("── Pass 2 ──").sees("Vesper loses the action that they held");
}

#[test]
fn the_sheet_has_real_numbers_and_its_effects_in_sight() {
    let mut gm = Gm::at("depot");
    gm.keys(":effect @b dazzled\nji").sees("▶ Sledge 8P 9 dice in hand").sees("dazzled").lacks("STR");
}

#[test]
fn an_export_says_what_it_leaves_out() {
    let mut gm = Gm::at("alley");
    let export = format!(":export \"{}\" overwrite\n", gm.folder.path().join("out.ron").display());
    gm.keys(&export).lacks("leaves").keys("dd2\n").keys(&export).sees("It leaves out the wounds,");
}

#[test]
fn an_attack_that_cannot_miss_shows_no_chance_to_hit() {
    Gm::at("ferry").keys(" af").sees("Mean damage").lacks("Hits");
}

#[test]
fn an_outcome_too_long_for_the_log_keeps_its_name() {
    let mut gm = Gm::opening("sample:depot", super::FRENCH);
    gm.keys(":set anvil dice=auto\n:start init=5 init.guard1=20\n");
    gm.keys(":attack guard anvil attack=9 defense=0 soak=0 edge.soak=negate full_defense\n").sees("│ Anvil ");
}

#[test]
fn the_blows_of_a_volley_are_added_up() {
    let person = |id: u32, name: &str| Person { id: Id(id), name: name.into() };
    let attack = |id: u32| {
        let (pool, bonus, unit, faces) = Default::default();
        let name = RollName::ATTACK.0.into();
        let who = person(id, "Guard");
        Happening::Roll(Box::new(Roll { name, who, pool, sides: 6, bonus, unit, faces, reading: Reading::of(2) }))
    };
    let harm = |amount: i32| {
        let text = msg!("sr4-takes", who = person(0, "Vesper"), boxes = amount, stun = false);
        Happening::Harm { by: None, to: person(0, "Vesper"), amount, text }
    };
    let spills =
        |boxes: i32| Happening::Line(Role::Tally, Some(person(0, "Vesper")), msg!("sr4-spills", boxes = boxes));
    let down = Happening::Status { who: person(0, "Vesper"), status: Status::Down, dies_at: None };
    let dead = Happening::Status { who: person(0, "Vesper"), status: Status::Dead, dies_at: None };
    let happenings = (1..=4).map(attack).chain([harm(3), spills(1), down, harm(0), harm(2), spills(2), dead]);
    let events = happenings.map(|what| Event { audience: Audience::Of(vec![Id(0)]), what }).collect();
    let entry = Entry { line: String::new(), actor: None, seed: 0, events };
    let lines = log::lines_of(Lang::En, &entry, Depth::Outcomes);
    assert_eq!(
        Vec::from_iter(lines.iter().map(ToString::to_string)),
        ["Vesper takes 5 Physical · 3 spill over into Physical · is dead  ←\u{a0}3 of 4 attacks land"]
    );
}

#[test]
fn a_picker_keeps_its_way_out() {
    let mut gm = Gm::opening("sample:helipad", FRENCH);
    gm.keys(":start init=8 init.maelle=20\nc").sees("cible ?").sees("Échap annuler");
}

#[test]
fn a_name_or_a_skill_is_whole_where_there_is_room() {
    Gm::opening("sample:ward", FRENCH).keys("Mb").sees("Soigneur").lacks("…");
    Gm::opening("sample:alley", FRENCH)
        .keys("Ga")
        .fills("Compétence", "armes automatiques")
        .sees("‹ armes automatiques");
}

#[test]
fn a_vehicles_boxes_stay_in_groups() {
    Gm::opening("sample:highway", FRENCH).keys(":start init=9\n\n\n").sees("··· ··· ··· ··· ···").lacks("····");
}

#[test]
fn a_weapons_pools_begin_in_one_column() {
    let screen = Gm::at("pumping-station").keys("i").screen_at(80, 40);
    let columns = screen.lines().filter_map(|row| Some(plain::width(row.split_once("attack ")?.0)));
    assert_eq!(std::collections::BTreeSet::from_iter(columns).len(), 1, "{screen}");
}

#[test]
fn the_menu_keeps_loose_matches_for_when_there_is_no_other() {
    let mut gm = Gm::opening("sample:alley", FRENCH);
    gm.keys("oheal").sees("Soigner").lacks("la carte").keys("⎋olieu").sees("Lieu").lacks("une prise");
    gm.keys("⎋ostblsr").sees("Stabiliser");
}

#[test]
fn french_has_its_own_commas_and_word_order() {
    let mut gm = Gm::opening("sample:alley", FRENCH);
    gm.keys(":place Mur at=1,1 cover=good\n").sees("bon couvert");
    gm.keys(":set @a essence=2.5\nEa/essence\n").sees("[ 2,5");
    Gm::opening("sample:pumping-station", FRENCH).keys(":damage @a 45\n").sees("subit 45 dégâts · agonise");
}
