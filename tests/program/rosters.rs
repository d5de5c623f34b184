//! Rosters from a spreadsheet.

use super::{Folder, assert_holds};

const SR4: &str = include_str!("../files/sr4.csv");

#[test]
fn the_columns_tell_the_game() {
    for (roster, words) in [
        (SR4, &["Sr4", "Stall Guard 2", "reaction: 4", "agility: 5", "6P/-2", "Mood: bored"][..]),
        (
            include_str!("../files/framewerk.csv"),
            &["Framewerk", "agility: 7", "\"dodge\": 3", "automatic: true", "Allies"],
        ),
        (include_str!("../files/sru.csv"), &["Sru", "physique: 6", "4S"]),
        (include_str!("../files/blackstars.csv"), &["BlackStars", "sharp: -1", "dangerous: true", "Gaff"]),
        (include_str!("../files/biohazard.csv"), &["Biohazard", "hp: 14", "\"lockpicking\": 3", "2D6", "clip: 12"]),
    ] {
        let folder = Folder::new();
        assert_holds(&folder.write("crew.csv", roster).run(&["import", "crew.csv"], "").done(), words);
        assert_holds(&folder.run(&["check", "crew.csv"], "").done(), &["ok"]);
    }
}

#[test]
fn a_roster_opens_as_a_fight_and_joins_one() {
    let folder = Folder::new();
    let state = folder.write("crew.csv", SR4).play("crew.csv", "test lookout perception test=0");
    assert_eq!([&state["combatants"][2]["name"], &state["combatants"][2]["side"]], ["Lookout", "foes"]);
    assert_eq!(state["rolls"][0]["pool"], 4);
    let state = folder.play("sample:alley", "import text=\"Name⇥Body¶Moss⇥7\"");
    assert_eq!(state["combatants"].as_array().unwrap().last().unwrap()["stats"]["body"], 7);
}

#[test]
fn columns_that_suit_several_games_need_a_ruleset() {
    let folder = Folder::new();
    folder
        .write("crew.csv", "Name,Agility\nMoss,4\n")
        .run(&["run", "crew.csv"], "")
        .refused(&["--ruleset", "framewerk"]);
    assert_holds(&folder.run(&["import", "crew.csv", "--ruleset", "sru"], "").done(), &["Sru", "agility: 4"]);
    folder.run(&["run", "sample:alley", "--ruleset", "sru"], "").refused(&["another game"]);
}

#[test]
fn nothing_is_dropped_without_a_word() {
    let ran =
        Folder::new().run(&["import", "-"], "Name,Body,Logic,Edge,Agilty,Hat\nMoss,4,2,1,5,felt\nWave two,,,,,\n");
    assert_holds(&ran.err, &["\"Agilty\"", "\"Hat\"", "Wave two"]);
    assert_holds(&ran.done(), &["Agilty: 5", "Hat: felt"]);
    for (roster, words) in [
        ("Name,Body\n\nMoss,many", "Line 3, under \"Body\""),
        ("Name,Body\nMoss,4,5", "3 cells under 2 headings"),
        ("Name,Body,Logic\n,4,5", "no name"),
        ("Name,Body,BOD\nMoss,4,5", "twice"),
        ("Name,Body\n", "Nobody"),
        ("Name,Body,Notes\nMoss,4,\"tall\nFern,2,short", "quotation mark on line 2"),
        ("Name,Body,Notes\nMoss,4,\"tall\nFern,2,\"short\"", "quotation mark on line 2"),
        ("Name,Body,Logic,Physical\nMoss,4,2,3", "size of a monitor"),
        ("Name,Moss,Fern\nBody,4,2\nLogic,2,2\nEdge,1,many", "Line 4, under \"Edge\""),
        ("Name,HP,Weapons\nMoss,4,Gun [loud]", "no figure of a weapon"),
    ] {
        Folder::new().run(&["import", "-"], roster).refused(&[words]);
    }
}

#[test]
fn figures_that_may_be_pools_need_an_answer() {
    let folder = Folder::new();
    folder
        .write("crew.csv", "Name,Body,Agility,Pistols\nMoss,4,4,9\n")
        .run(&["import", "crew.csv"], "")
        .refused(&["--skills"]);
    assert_holds(&folder.run(&["import", "crew.csv", "--skills", "pools"], "").done(), &["\"pistols\": 5"]);
    let state = folder.play("sample:alley", "import crew.csv skills=ratings\ntest moss pistols test=0");
    assert_eq!(state["rolls"][0]["pool"], 13);
}

#[test]
fn a_name_is_plain_words() {
    let encounter = Folder::new().run(&["import", "-"], "Name;Body\n\"Old\u{a0}Moss\nII\0\";4,0\n").done();
    assert_holds(&encounter, &["\"Old Moss II\"", "body: 4"]);
}
