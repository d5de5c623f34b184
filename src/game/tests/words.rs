//! Whatever word the tracker prints, in either language, it also takes.

use super::*;
use crate::fight::sheet::Sheet;
use crate::fight::{EffectName, Side, Status};
use crate::text::{Msg, Word, find_word};

fn assert_read_back(words: &[&str], show: fn(&str) -> Msg) {
    for (place, word) in words.iter().enumerate() {
        for printed in [Lang::En, Lang::Fr].map(|lang| lang.say(&show(word))) {
            for typed in [printed.clone(), printed.to_uppercase()] {
                assert_eq!(find_word(&typed, words), Some(place), "{typed} among {words:?}");
            }
        }
    }
}

#[test]
fn every_choice_skill_rating_and_condition_reads_back_as_itself() {
    fn check<R: Ruleset>() {
        let table = Tabletop::<R>::new(&samples::<R>()[0], 1);
        let grammar = table.game.grammar();
        let params = grammar.specs.iter().flat_map(|spec| &spec.params).map(|param| param.kind);
        for kind in params.chain(grammar.boosts.iter().map(|boost| boost.kind)) {
            if let Kind::Word(words) = kind {
                assert_read_back(words, Msg::term);
            }
        }
        for words in [&R::Sheet::known_skills()[..], R::Stat::WORDS, Side::WORDS, Status::WORDS] {
            assert_read_back(words, Msg::term);
        }
        for condition in R::Condition::ALL {
            let printed = Lang::Fr.say(&Msg::label(condition.word()));
            assert_eq!(EffectName::of(&printed), EffectName::Known(*condition), "{printed}");
        }
    }
    for_each_ruleset!(check);
}

#[test]
fn every_library_name_reads_back_as_itself() {
    fn check<R: Ruleset>() {
        let folders = folders::<R>();
        for recruit in &opponents(&folders) {
            assert_eq!(folders.opponent(&bundled::translated(Lang::Fr, &recruit.name)).unwrap().recruit, *recruit);
        }
    }
    for_each_ruleset!(check);
}

#[test]
fn no_bundled_sheet_is_doubtful() {
    fn check<R: Ruleset>() {
        let folders = folders::<R>();
        let fights = samples::<R>().into_iter().map(|sample| folders.read_encounter(&sample).unwrap().fight);
        let of_library = opponents(&folders).into_iter().flat_map(|recruit| recruit.sheet.doubts());
        let doubts = fights.flat_map(|fight| Vec::from_iter(fight.doubts())).chain(of_library);
        assert_eq!(Vec::from_iter(doubts.map(|doubt| doubt.to_string())), [""; 0]);
    }
    for_each_ruleset!(check);
}
