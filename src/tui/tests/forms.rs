//! What holds of every form, and what a form opens with.

use std::collections::BTreeSet;

use super::*;
use crate::command::Spec;
use crate::game::launches;
use crate::store::bundled;
use crate::tui::keymap::Action;

/// The rows inside the form that is open.
fn form_rows(gm: &Gm, height: u16) -> Option<Vec<String>> {
    let screen = gm.screen_at(80, height);
    let rows = Vec::from_iter(screen.lines().rev().take_while(|row| !row.starts_with('┌')).map(String::from));
    rows.first()?.contains(" Tab ").then(|| rows.into_iter().skip(1).rev().collect())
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

/// Opens the form of each command, before the fight and in it, with the rare fields unfolded.
fn each_form(sample: &str, look: Look, specs: &[Spec], mut look_at: impl FnMut(&Spec, &mut Gm)) {
    let key_of = |row: usize| char::from_u32('一' as u32 + row as u32).unwrap();
    let patch = specs.iter().enumerate().map(|(row, spec)| (KeyCode::Char(key_of(row)), Some(Action::of(spec))));
    let mut gm = Gm::with_keymap(sample, look, Keymap { patch: patch.collect(), ..Keymap::default() });
    gm.keys(":damage @a 3\n\n\n⎋⎋");
    for moment in ["", ":start init=9\n\n⎋⎋:act @b\n⎋⎋"] {
        gm.keys(moment);
        for (row, spec) in specs.iter().enumerate().filter(|(_, spec)| spec.params.len() > 1) {
            let tags = spec.placed().filter(|param| param.kind.names_someone()).zip(['b', 'd']).map(|(_, tag)| tag);
            gm.keys(&key_of(row).to_string());
            // A last Enter ends a choice of several.
            for key in tags.chain(['\n']) {
                let is_asking = ["Esc", "Échap"].iter().any(|cancel| gm.screen_at(80, 24).contains(cancel));
                if is_asking && form_rows(&gm, 24).is_none() {
                    gm.keys(&key.to_string());
                }
            }
            if let Some(rows) = form_rows(&gm, 200) {
                let is_folded = rows.iter().any(|row| row.contains("More…") || row.contains("Plus…"));
                // "More" is the one stop that has no box.
                for _ in (0..MOST_FIELDS).take_while(|_| is_folded) {
                    if gm.before_the_focus().is_none() {
                        gm.keys("→");
                        break;
                    }
                    gm.keys("⇤");
                }
                look_at(spec, &mut gm);
            }
            
            gm.keys("⎋⎋");
        }
    }
}

#[test]
fn every_form_of_every_game_is_whole_and_lined_up_in_both_languages() {
    let mut faults = BTreeSet::new();
    for launch in launches() {
        let specs = Vec::from_iter((launch.grammar)().offered().cloned());
        let of_game = |sample: &bundled::Sample| sample.source().ruleset().is_ok_and(|id| id == launch.id);
        let samples = Vec::from_iter(bundled::samples().filter(of_game).filter(|sample| sample.name != "depot"));
        let mut drawn = BTreeSet::new();
        for (sample, look) in samples.iter().flat_map(|sample| [(sample, ENGLISH), (sample, FRENCH)]) {
            each_form(&sample.address(), look, &specs, |spec, gm| {
                drawn.insert(spec.verb);
                let mut blame =
                    |fault: &str, row: &str| faults.insert(format!("{} {}: {fault}: {row}", launch.id, spec.verb));
                // The width alone decides the layout, and 24 rows show a part of it at a time.
                let whole = form_rows(gm, 200).unwrap_or_default();
                for row in whole.iter().chain(&form_rows(gm, 24).unwrap_or_default()) {
                    fault(row).map(|fault| blame(fault, row));
                }
                let fields =
                    whole.iter().take_while(|row| row.contains(char::is_alphanumeric) || boxes(row).next().is_some());
                let stops: BTreeSet<usize> = fields.flat_map(|row| boxes(row)).collect();
                if stops.len() > 3 {
                    blame("ragged", &whole.join("\n"));
                }
                if let Ok(mut file) = std::fs::OpenOptions::new().append(true).open("/tmp/forms-dump.txt") {
                    use std::io::Write;
                    writeln!(file, "== {} {}\n{}", sample.name, spec.verb, whole.join("\n")).unwrap();
                } // DUMP
            });
        }
        let missed = Vec::from_iter(
            specs.iter().filter(|spec| spec.params.len() > 1 && !drawn.contains(spec.verb)).map(|spec| spec.verb),
        );
        if !missed.is_empty() {
            faults.insert(format!("{}: no form drawn for {missed:?}", launch.id));
        }
    }
    assert!(faults.is_empty(), "{}", Vec::from_iter(faults).join("\n"));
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
    gm.keys("y").sees("Update ‹ yes ›").keys("\n").is_done().lacks("  b ");
    Gm::opening("sample:alley", FRENCH).keys("Ea/ambid\no\n").is_done().sees("ambidextre oui");
}

#[test]
fn the_spell_on_offer_fits_the_targets() {
    let mut gm = Gm::at("helipad");
    gm.keys(":start init=8 init.maelle=20\ncg\n").sees("‹ Stunbolt").keys("0\n9\n").is_done();
    gm.keys("cghi\n").sees("‹ Manaball").lacks("not an area").keys("0\n9\n").is_done();
    gm.keys("cj\n").sees("‹ Manaball").keys("⎋ca\n").sees("‹ Armor");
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
    mj.keys("Ea/apprend\ncrochetage 2\n").is_done().keys("Ea/compét\n").sees(", crochetage 2");
}
