//! What holds of every form, and what a form opens with.

use std::collections::BTreeSet;

use super::*;
use crate::command::{Param, Shown, Spec, TARGET, verbs};
use crate::game::launches;
use crate::store::bundled;
use crate::tui::keymap::Action;
use crate::tui::look::DANGER;

/// Enough rows for any form.
const TALL: u16 = 70;

fn is_a_form(screen: &str) -> bool {
    screen.contains("Tab fields") || screen.contains("Tab champs")
}

/// The rows inside the form that is open, up to its refusal, which may quote a command.
fn form_rows(gm: &Gm, height: u16) -> Option<Vec<String>> {
    let screen = Some(gm.screen_at(80, height)).filter(|screen| is_a_form(screen))?;
    let (rows, buffer) = (Vec::from_iter(screen.lines()), gm.buffer(80, height));
    let top = rows.iter().rposition(|row| row.starts_with('┌'))?;
    let inside = (top + 1..rows.len() - 1).take_while(|row| Some(buffer[(2, *row as u16)].fg) != DANGER.fg);
    Some(inside.map(|row| rows[row].into()).collect())
}

/// The columns in which a row's boxes open.
fn boxes(row: &str) -> impl Iterator<Item = usize> {
    let letters: Vec<char> = row.chars().collect();
    (1..letters.len()).filter(move |at| matches!(letters[at - 1..=*at], ['[' | '‹', ' ']))
}

/// What is wrong with a row of a form.
fn fault(row: &str) -> Option<&'static str> {
    let joins_words =
        |sign: char| row.split(sign).zip(row.split(sign).skip(1)).any(|(left, _)| left.ends_with(char::is_alphabetic));
    let is_cut = row.replace("More…", "").replace("Plus…", "").contains('…');
    match boxes(row).next() {
        Some(_) if is_cut => Some("cut"),
        _ if joins_words('_') || joins_words('=') => Some("raw name"),
        _ if !row.chars().skip(78).collect::<String>().starts_with(' ') => Some("too wide"),
        _ => None,
    }
}

/// A key for each command.
fn key_of(row: usize) -> char {
    char::from_u32('一' as u32 + row as u32).unwrap()
}

fn has_a_form(spec: &Spec) -> bool {
    let is_a_field = |param: &Param| param.shown == Shown::Always && !(param.placed && param.kind.names_someone());
    spec.verb != verbs::MOVE && spec.params.iter().any(is_a_field)
}

/// Opens a command's form for one combatant, with the rare fields unfolded. None if it has none for them.
fn open(gm: &mut Gm, row: usize, tag: char) -> Option<Vec<String>> {
    gm.keys(&format!("⎋⎋{}", key_of(row)));
    // A last Enter ends a choice of several.
    for key in [tag, '\n', '\n'] {
        let screen = gm.screen_at(80, 24);
        if ["Enter ", "Entrée "].iter().any(|hint| screen.contains(hint)) && !is_a_form(&screen) {
            gm.keys(&key.to_string());
        }
    }
    let is_folded = |rows: &[String]| rows.iter().any(|row| row.contains("More…") || row.contains("Plus…"));
    if is_folded(&form_rows(gm, TALL)?) {
        // "More" is the one stop that has no box.
        for _ in 0..MOST_FIELDS {
            if gm.keys("⇤").before_the_focus().is_none() {
                break;
            }
        }
        gm.keys("→");
    }
    form_rows(gm, TALL).inspect(|rows| assert!(!is_folded(rows), "{rows:#?}"))
}

/// The width alone decides the layout, and 24 rows show a part of it at a time.
fn faults(whole: &[String], part: &[String]) -> Vec<String> {
    let mut faults = Vec::from_iter(whole.iter().chain(part).filter_map(|row| Some(format!("{}: {row}", fault(row)?))));
    let fields = whole.iter().take_while(|row| row.contains(char::is_alphanumeric) || boxes(row).next().is_some());
    if BTreeSet::from_iter(fields.flat_map(|row| boxes(row))).len() > 3 {
        faults.push(format!("ragged:\n{}", whole.join("\n")));
    }
    faults
}

fn check_every_form(look: Look) {
    let mut found = BTreeSet::new();
    for launch in launches() {
        let specs = Vec::from_iter((launch.grammar)().offered().filter(|spec| has_a_form(spec)).cloned());
        let patch = specs.iter().enumerate().map(|(row, spec)| (KeyCode::Char(key_of(row)), Some(Action::of(spec))));
        let keymap = Keymap { patch: patch.collect(), ..Keymap::default() };
        let mut left = Vec::from_iter(specs.iter().enumerate());
        for sample in bundled::samples().filter(|sample| sample.source().ruleset().is_ok_and(|id| id == launch.id)) {
            let mut gm = Gm::with_keymap(&sample.address(), look, keymap.clone());
            gm.keys(":damage @a 3\n\n\n");
            // Before the fight, then with each of the first few acting, until someone can use the command.
            for actor in ['-', 'a', 'b', 'c', 'd', 'e', 'f'] {
                left.retain(|(row, spec)| {
                    let target = if spec.param(TARGET).is_some() { 'f' } else { actor.max('a') };
                    let Some(whole) = open(&mut gm, *row, target) else { return true };
                    let faults = faults(&whole, &form_rows(&gm, 24).unwrap_or_default());
                    found.extend(faults.into_iter().map(|fault| format!("{} {}: {fault}", launch.id, spec.verb)));
                    // Its fields differ with each weapon.
                    spec.verb == verbs::ATTACK
                });
                let next = if actor == '-' { 'a' } else { (actor as u8 + 1) as char };
                gm.keys(&format!("⎋⎋:start init=9\n\n\n⎋⎋:act @{next}\n"));
            }
        }
        // A few need a state that no sample begins in, such as a hold.
        let missed = Vec::from_iter(left.iter().map(|(_, spec)| spec.verb).filter(|verb| *verb != verbs::ATTACK));
        assert!(missed.len() * 8 <= specs.len(), "{}: no form opened for {missed:?}", launch.id);
    }
    assert!(found.is_empty(), "{}", Vec::from_iter(found).join("\n"));
}

#[test]
fn every_form_of_every_game_is_whole_and_lined_up_in_english() {
    check_every_form(ENGLISH);
}

#[test]
fn every_form_of_every_game_is_whole_and_lined_up_in_french() {
    check_every_form(FRENCH);
}

#[test]
fn a_long_value_goes_on_below() {
    let mut gm = Gm::opening("sample:helipad", FRENCH);
    gm.keys(":set @a notes=\"Doit une faveur au fixer, et une autre à sa sœur, qui tient le bar de la rue basse.\"\n");
    gm.keys("Ea/notes\n").sees("Doit une faveur").sees("rue basse.");
}

#[test]
fn a_switch_is_turned_or_typed() {
    let file = format!("{}/tests/files/runner.chum", env!("CARGO_MANIFEST_DIR"));
    let mut gm = Gm::opening(&file, ENGLISH);
    gm.keys("I").paste(&file).sees("Update ‹ yes ›").fills("Update", "→").sees("Update ‹ no ›");
    gm.keys("y").sees("Update ‹ yes ›").keys("\n").is_done().sees("is up to date");
    Gm::opening("sample:alley", FRENCH).keys("Ea/ambid\no\n").sees("ambidextre oui");
}

#[test]
fn the_spell_on_offer_fits_the_targets() {
    let mut gm = Gm::at("helipad");
    gm.keys(":start init=8 init.maelle=20\ncg\n").sees("‹ Stunbolt").keys("0\n9\n").is_done();
    gm.keys("cghi\n").lacks("not an area").keys("0\n9\n").is_done().keys("L").sees("Manaball").keys("⎋");
    gm.keys("cj\n").fills("Spell", "").sees("‹ Manaball").keys("⎋ca\n").fills("Spell", "").sees("‹ Armor");
}

#[test]
fn a_squad_is_edited_in_one_form_and_one_step() {
    let mut gm = Gm::at("helipad");
    gm.keys("Ea").lacks("* squad").keys("⎋Eg").sees("* squad");
    gm.keys("⎋:set guard2 dice=table\nEg*").sees("Guard 1 +3").lacks("Name");
    gm.fills("Dice", "→←").keys("/willp\n6\n").is_done().keys("Eh").sees("Willpower [ 6").sees("Dice ‹ auto");
    gm.keys("⎋uEj").sees("Willpower [ 3");
}

#[test]
fn a_new_skill_joins_the_others() {
    let mut gm = Gm::at("alley");
    gm.keys(":set @a skills=\"pistols (revolvers) 4, dodge 2\"\nEa/new skill\ngymn→ 3, pistols 5\n").is_done();
    gm.keys("Ea/skills\n").sees("pistols (revolvers) 5, dodge 2, gymnastics 3");
    gm.keys("⎋:set @a learns=dodge\n").sees("learns:");
    let mut mj = Gm::opening("sample:ward", FRENCH);
    mj.keys("Ea/nouvelle\ncrochetage 2\n").keys("Ea/compét\n").sees(", crochetage 2");
}

#[test]
fn the_forms_that_need_an_earlier_step_are_whole_too() {
    for look in [ENGLISH, FRENCH] {
        for (sample, keys) in [
            ("helipad", ":add Gale spirit=air force=3\n:start init=8 init.maelle=20\nobanish\n\n"),
            ("highway", " 20\n18\n7\n8\n0\n}i"),
            ("night-market", ":damage @a 7\n:firstaid @a by=@b mod=9\noreopen\na"),
        ] {
            let mut gm = Gm::opening(&format!("sample:{sample}"), look);
            let whole = form_rows(gm.keys(keys), TALL).unwrap_or_else(|| panic!("{}", gm.screen_at(80, 24)));
            assert_eq!(faults(&whole, &form_rows(&gm, 24).unwrap()), [""; 0]);
        }
    }
}
