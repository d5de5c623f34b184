//! No English shows through in French, and what French shows is taken back.

use std::collections::BTreeMap;

use super::*;
use crate::game::launches;
use crate::store::bundled;
use crate::text::{Msg, english_words};

/// Besides its options, a form stops at "More", at points to spend and at questions.
const OTHER_STOPS: usize = 4;

fn french(sample: &str) -> Gm {
    Gm::opening(&format!("sample:{sample}"), FRENCH)
}

#[test]
fn no_form_of_any_game_shows_english() {
    let english = english_words();
    let mut found = BTreeMap::new();
    let mut forms = 0;
    let mut read = |gm: &mut Gm| {
        let screen = gm.screen_at(100, 40);
        // A command that a hint quotes is in the command language.
        let prose = screen.split('«').map(|piece| piece.split_once('»').map_or(piece, |(_, after)| after));
        let words = prose.flat_map(str::split_whitespace).filter(|word| !word.contains(['=', '…']));
        for word in words.flat_map(|word| word.split(|letter: char| !letter.is_alphabetic())) {
            if english.contains(&word.to_lowercase()) {
                let line = screen.lines().find(|line| line.contains(word)).map(unwrapped);
                found.entry(word.to_owned()).or_insert(line);
            }
        }
    };
    for launch in launches() {
        let of_game = |sample: &bundled::Sample| sample.source().ruleset().is_ok_and(|id| id == launch.id);
        let sample = bundled::samples().filter(of_game).last().unwrap();
        let mut gm = french(sample.name);
        gm.keys(":add Sbire damage=3\n⎋:set @a status=down\n⎋i");
        read(&mut gm);
        gm.keys("⎋u");
        // The library, then the form of one of its opponents.
        let mut openings = vec![("n↓\n".to_owned(), 12)];
        let grammar = (launch.grammar)();
        for (row, spec) in grammar.offered().enumerate().filter(|(_, spec)| spec.params.len() > 1) {
            let tags: String =
                spec.placed().filter(|param| param.kind.names_someone()).zip(['b', 'd']).map(|(_, tag)| tag).collect();
            let verb = if spec.verb == "add" { "\n" } else { "" };
            openings.push((format!("o{}\n{verb}{tags}\n", "↓".repeat(row)), spec.params.len()));
        }
        gm.keys(":start init=9\n\n⎋:act @b\n⎋");
        for (opening, options) in openings {
            // A last Enter ends a choice of several targets.
            let is_form = |gm: &Gm| gm.screen_at(100, 40).contains("Tab champs");
            for keys in opening.split_inclusive(|key| key != '↓') {
                if !is_form(&gm) {
                    read(gm.keys(keys));
                }
            }
            forms += usize::from(is_form(&gm));
            // The right arrow also opens "More".
            for _ in 0..if is_form(&gm) { options + OTHER_STOPS } else { 0 } {
                read(gm.keys("→\t"));
            }
            gm.keys("⎋");
        }
        read(gm.keys("L"));
    }
    assert!(found.is_empty(), "{found:#?}");
    assert!(forms > 60, "only {forms} forms opened");
}

#[test]
fn usage_lines_have_french_placeholders() {
    for spec in launches().iter().flat_map(|launch| (launch.grammar)().specs) {
        let options = spec.explained("").explained.into_iter().map(|(written, _)| written);
        let french = Lang::Fr.say(&Msg::row(options.chain([spec.outline()])));
        assert!(
            !["WHO", "TARGET", "NAME", "AMOUNT", "SKILL", "FILE"].iter().any(|word| french.contains(word)),
            "{french}"
        );
    }
    french("alley").keys(":attack ").sees("attack QUI CIBLE").keys("\n").sees("Usage : attack QUI CIBLE");
}

#[test]
fn an_improvised_weapon_is_shown_and_taken_in_french() {
    let mut gm = french("alley");
    gm.keys(":add Ilan damage=5P\n:weapon ilan \"arme à feu\" clip=9\n").sees("Ilan : Arme à feu 5P SA, reste 9");
    gm.keys(":reload ilan weapon=Gun\n").sees("Ilan recharge son arme (Arme à feu)");
    gm.keys(":reload ilan weapon=zzz\n").sees("Il y a : Arme à feu, Mains nues.");
}

#[test]
fn words_are_french_in_the_log_in_refusals_and_at_the_prompt() {
    let mut gm = french("alley");
    gm.keys(":set @a status=down low_pain_tolerance=true\n").sees("état hors combat, sensible à la douleur oui");
    gm.keys(":set @a side=x\n").sees("Erreur dans « camp ». « x » ne fait pas partie de : ennemis, PJ, alliés.");
    gm.keys("⎋:set @a status=ho\t\nu:set @a status=dy\t").sees("status=dying");
    gm.keys("⎋:add Bob from=Bag\t").sees("from=Bagarreur").keys("\n").sees("Bob rejoint");
    gm.keys(":test bob \"logic+first aid\"\n").sees("(Logique+premiers soins)");
    gm.keys(":spell bob Fireball\n").sees("Fiche de Bob : Boule de feu");
    gm.keys(":spell bob \"boule de feu\" drain=1\n:spell bob Fireball drop\n")
        .sees("Boule de feu quitte la fiche de Bob");
}

#[test]
fn a_form_is_amended_as_it_reads() {
    let mut gm = french("alley");
    gm.keys("n↓↓↓↓\n").sees("[ Bagarreur ]").sees("(FOR/2+2").keys("⎋");
    gm.keys(":set @a skills=\"dodge 2\"\nEa/comp\n").sees("esquive 2").keys("⌫5\n").sees("compétences esquive 5");
}

#[test]
fn rolls_are_taken_as_the_french_help_says() {
    for (typed, outcome) in [("3c", "3 succès, complication"), ("f", "échec critique"), ("6 5 2", "2 succès")] {
        french("alley").keys(&format!("t3\n{typed}\n")).sees(outcome);
    }
    french("alley").keys("t3\n2c\nm").sees("2c");
}

#[test]
fn a_file_takes_french_words() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mots.ron");
    let one = "(name: \"Al\", side: Alliés, sheet: (kind: Sbire, vision: Nocturne)), (name: \"Bo\", side: Ennemis)";
    std::fs::write(&file, format!("(ruleset: Sr4, combatants: [{one}])")).unwrap();
    Gm::opening(&file.display().to_string(), FRENCH)
        .keys("Ea")
        .sees("‹ alliés ›")
        .sees("‹ sbire ›")
        .sees("‹ nocturne ›");
}

#[test]
fn a_cue_reads_as_french() {
    let mut gm = french("alley");
    gm.keys(":cue turn=2 \"place Cour at=0,0 radius=8 sight=mist\"\n").keys("L");
    gm.sees("Lieu, Cour (position 0,0, rayon 8, visibilité brume)");
}

#[test]
fn healing_has_its_unit_and_a_light_wound_its_name() {
    Gm::opening("sample:ward", FRENCH).keys(":damage @a 5\n:heal @a 3\n").sees("récupère 3 points de vie");
    assert_eq!(Lang::Fr.say(&crate::fight::public::Health::Hurt.title()), "blessure légère");
}
