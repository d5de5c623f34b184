//! A campaign's home, and the ways between it and the scenes.

use std::fs;
use std::path::PathBuf;

use super::snapshots::check;
use super::*;
use crate::game::{Blank, Campaign, SceneState, launches};
use crate::store::Source;
use crate::tui::Settings;
use crate::tui::keymap::{Action, AtHome};

const CREW: &str = r#"(ruleset: Sr4, name: "Crew", combatants: [
    (name: "Vesper", side: Players, dice: Auto, sheet: (edge: 3, weapons: [(name: "Pistol", pool: 12, damage: "5P")])),
    (name: "Suture", side: Players, dice: Auto, sheet: (edge: 4, weapons: [(name: "Pistol", pool: 9, damage: "5P")])),
])"#;
const GUARDS: &str = r#"(ruleset: Sr4, name: "Guards", combatants: [
    (name: "Guard", count: 2, sheet: (weapons: [(name: "Pistol", pool: 6, damage: "4P")])),
    (name: "Sniper", offstage: true),
])"#;

/// A campaign's folder, which outlives the trackers that open it.
struct Shelf(TempDir);

impl Shelf {
    fn opening(&self) -> Opening {
        Opening::reading(Home::new(Some(self.0.path().join("data"))))
    }

    fn path(&self) -> PathBuf {
        self.0.path().join("harbor")
    }

    fn empty(game: &str) -> Self {
        let shelf = Self(tempfile::tempdir().unwrap());
        Campaign::create(&shelf.path(), "Cold Harbor", Some(&Blank::of(game).unwrap()), &[], &shelf.opening()).unwrap();
        shelf
    }

    fn of(scenes: &[&str]) -> Self {
        let shelf = Self(tempfile::tempdir().unwrap());
        let [crew, guards] = [("crew.ron", CREW), ("guards.ron", GUARDS)].map(|(name, text)| {
            fs::write(shelf.0.path().join(name), text).unwrap();
            shelf.opening().open(&shelf.0.path().join(name)).unwrap()
        });
        let mut campaign = Campaign::create(&shelf.path(), "Cold Harbor", None, &[crew], &shelf.opening()).unwrap();
        for scene in scenes {
            campaign.add(scene, &guards).unwrap();
        }
        shelf
    }

    fn open(&self, look: Look) -> Gm {
        Gm::opening(self.path().to_str().unwrap(), look)
    }

    fn scenes(&self) -> Vec<(String, SceneState)> {
        let scenes = Campaign::read(&self.path(), &self.opening()).unwrap().scenes();
        scenes.into_iter().map(|scene| (scene.name, scene.state)).collect()
    }

    fn states(&self) -> Vec<SceneState> {
        self.scenes().into_iter().map(|(_, state)| state).collect()
    }
}

#[test]
fn two_scenes_are_played_with_a_rest_between_and_three_keys_lead_to_the_next() {
    let shelf = Shelf::of(&["Dock", "Storage", "Roof"]);
    let mut gm = shelf.open(ENGLISH);
    gm.sees("Episode 1").keys("\n ").sees("Dock · Cold Harbor").sees("Turn 1");
    gm.keys(":damage vesper 3S\n:damage suture 2P\n:damage guard1 20\n:damage guard2 20\nZ").sees("O home");
    gm.keys("O").sees("won in 1 turn").sees("▶   Storage").sees("■■■ ···");
    gm.keys("B*8\n").lacks("■■■").keys("u").sees("■■■").keys("U").lacks("■■■");
    gm.keys("\n ")
        .sees("Storage · Cold Harbor")
        .sees("Turn 1")
        .sees("a Vesper")
        .sees("b Suture")
        .sees("■■·")
        .lacks("■■■");
    gm.keys("Z").keys("O\n ").sees("Roof · Cold Harbor").sees("Turn 1");
    assert_eq!(shelf.states(), [SceneState::Played, SceneState::Played, SceneState::Running]);
    gm.keys("ZOX").is_done();
    let recap = |reader: &str| fs::read_to_string(shelf.path().join(format!("recap-01-{reader}.md"))).unwrap();
    assert!(recap("gm").contains("Roof") && recap("players").contains("Scene 3"));
}

#[test]
fn a_scene_is_prepared_saved_as_it_goes_and_played_from_there() {
    let shelf = Shelf::of(&[]);
    let mut gm = shelf.open(ENGLISH);
    gm.sees("There is no scene yet").keys("n\nAmbush\n").sees("Ambush · Cold Harbor").sees("Preparing").lacks("Vesper");
    gm.keys(":add Ganger 3 from=brawler\n").sees("O home").sees("Space play").keys("F").waits_for("Vesper").keys("⎋q");
    let mut gm = shelf.open(ENGLISH);
    gm.waits_for("3 foes").waits_for("someone falls in").keys("E").sees("Ganger 3");
    gm.keys(" ").sees("Play it now").keys("↓\n").sees("Preparing").keys(" \n").sees("Not started").sees("a Vesper");
    gm.keys("O").waits_for("3 foes");
    assert_eq!(shelf.states(), [SceneState::Prepared]);
}

#[test]
fn the_forecast_follows_the_party() {
    let shelf = Shelf::of(&["Dock"]);
    let mut gm = shelf.open(ENGLISH);
    gm.waits_for("3 foes, 1 offstage").waits_for("someone falls").lacks("100%");
    gm.keys(":damage vesper 10S\n").waits_for("100%");
}

#[test]
fn an_unfinished_fight_is_ended_only_if_the_gm_says_so() {
    let shelf = Shelf::of(&["Dock", "Storage", "Roof"]);
    let mut gm = shelf.open(ENGLISH);
    gm.keys("\n :damage vesper 3S\nO").sees("running · Turn 1").sees("■■■").sees("Enter resume");
    gm.keys("u").sees("The party is in a scene.").keys("\n").sees("Dock · Cold Harbor").keys("q");
    let mut gm = shelf.open(ENGLISH);
    gm.sees("running · Turn 1").keys("↓\n").sees("has not ended").keys("⎋").is_done();
    gm.keys("E:add Dog\nO")
        .sees("running · Turn 1")
        .keys("B")
        .sees("has not ended")
        .keys("↓\n")
        .sees("Dock · Cold Harbor");
    assert_eq!(shelf.states(), [SceneState::Running, SceneState::Prepared, SceneState::Prepared]);
    gm.keys("O↓\n\n").sees("Storage · Cold Harbor").sees("Dog").sees("■■■");
    gm.keys(" O:award vesper 5\n").sees("has not ended").keys("\n").sees("karma 5").sees("▶   Roof");
    assert_eq!(shelf.states(), [SceneState::Played, SceneState::Played, SceneState::Prepared]);
}

#[test]
fn a_scene_whose_fight_has_not_begun_is_not_spent_by_a_look_at_home() {
    let shelf = Shelf::of(&["Dock"]);
    let mut gm = shelf.open(ENGLISH);
    gm.keys("\n:hide guard1\nO")
        .sees("running · Not started")
        .keys("$")
        .sees("has not begun")
        .keys("\n")
        .sees("whose tag?");
    assert_eq!(shelf.states(), [SceneState::Played]);
}

#[test]
fn a_played_scene_is_taken_up_again_until_the_party_changes() {
    let shelf = Shelf::of(&["Dock"]);
    let mut gm = shelf.open(ENGLISH);
    gm.keys("\n ZO\n").lacks("read only").keys("u").sees("Turn 1").keys("ZO:award vesper 1\n\n").sees("read only");
    gm.keys("d").sees("can only be read").keys("OE").sees("can no longer be prepared");
    gm.keys("D\n").waits_for("3 foes").sees("▶   Dock (copy)");
}

#[test]
fn scenes_are_named_put_in_order_and_archived() {
    let shelf = Shelf::of(&["Dock", "Storage"]);
    let mut gm = shelf.open(ENGLISH);
    gm.keys("Ystorage\n").sees("already a scene").keys("⎋YPier\n>nalley\n").sees("Alley ambush").keys("\n<");
    gm.keys("nfrom a file\nnowhere.ron\n")
        .sees("nowhere.ron")
        .keys("⎋")
        .paste(shelf.0.path().join("guards.ron").to_str().unwrap())
        .keys("\n");
    assert_eq!(
        Vec::from_iter(shelf.scenes().into_iter().map(|(name, _)| name)),
        ["Storage", "Alley ambush", "Pier", "Guards"]
    );
    gm.keys("↑A↓").lacks("Pier").sees("1 archived").keys("\n↓").sees("▶   Pier").keys("A").lacks("archived");
}

#[test]
fn a_lost_scene_says_so_and_the_rest_is_played() {
    let shelf = Shelf::of(&["Dock", "Storage", "Roof"]);
    fs::remove_file(shelf.path().join("scenes/002.ron")).unwrap();
    fs::write(shelf.path().join("scenes/003.ron"), "rubbish").unwrap();
    let mut gm = shelf.open(ENGLISH);
    gm.sees("its file is missing").waits_for("its file is damaged");
    gm.keys("\n").sees("Episode 1").keys("↓E").sees("Episode 1").keys("↓\n").sees("Roof · Cold Harbor");
}

#[test]
fn closing_the_phones_page_plays_no_scene() {
    let shelf = Shelf::of(&["Dock"]);
    shelf.open(ENGLISH).keys("Q").sees("Players' phones").keys("\n").sees("Enter play");
}

#[test]
fn the_launcher_leads_back_to_a_campaign_that_is_open() {
    let shelf = Shelf::of(&["Dock"]);
    let mut gm = shelf.open(ENGLISH);
    gm.keys("O").sees("Cold Harbor").keys("\n").sees("Episode 1").sees("Enter play");
}

#[test]
fn an_empty_campaign_of_any_game_says_what_to_do_and_can_be_filled() {
    for launch in launches() {
        let shelf = Shelf::empty(launch.id);
        let mut gm = shelf.open(ENGLISH);
        gm.sees("a to add a character").sees("Press n to make one").keys("\nE<>AYDFi↑↓").is_done();
        gm.keys("aAna\n")
            .is_done()
            .sees("a Ana")
            .keys("E")
            .sees("Ana")
            .keys("⎋\n⎋n\nDock\n⎋:add Thug\nO")
            .waits_for("1 foe");
        for look in [ENGLISH, FRENCH] {
            gm.keys("q");
            gm = shelf.open(look);
            for keys in ["", "?", "⎋o", "⎋n", "\n", "⎋W", "⎋"] {
                assert!(gm.keys(keys).screen_at(60, 14).contains("Cold Harbor"), "{} {keys}", launch.id);
            }
        }
    }
}

#[test]
fn the_users_keys_hold_at_home() {
    let shelf = Shelf::of(&["Dock"]);
    let open = |text: &str| {
        let keymap = Settings::read(&Source::new("config.ron", text.into())).unwrap().keymap();
        Gm::with_keymap(shelf.path().to_str().unwrap(), ENGLISH, keymap)
    };
    open(&Settings::template(Lang::En).join("\n")).sees("E prepare").sees("n new scene").sees("X recap");
    let mut gm =
        open(r#"(keys: {"Enter": "next", "n": ":award vesper 2", "h": "launcher"}, home_keys: {"p": "prepare"})"#);
    gm.keys("n")
        .sees("karma 2")
        .sees("p prepare")
        .keys("onew scene\n")
        .sees("A blank scene")
        .keys("⎋\n\nZ")
        .sees("h home");
}

#[test]
fn the_homes_help_fits_in_both_languages() {
    for action in AtHome::all().into_iter().map(Action::AtHome).chain([Action::GoHome]) {
        for about in [Lang::En, Lang::Fr].map(|lang| lang.say(&action.about())) {
            assert!(plain::width(&about) <= 30, "{about}");
        }
    }
}

#[test]
fn the_home() {
    for (look, name) in [(ENGLISH, "english"), (FRENCH, "french"), (Look { ascii: true, ..ENGLISH }, "ascii")] {
        let shelf = Shelf::of(&["The loading dock", "Cold storage", "The roof"]);
        let mut gm = shelf.open(look);
        gm.keys("\n :damage vesper 2P\n:damage suture 4S\n:damage guard1 20\n:damage guard2 20\nZO↓A↑");
        gm.keys("$*3\n:add Van side=players kind=vehicle offstage\n:counter suture Luck size=2\n:apply vesper jazz\n:add Rook side=players\n:set rook offstage\n");
        // A forecast of the party as it was before may still be on screen.
        gm.keys("EO").waits_for("%");
        let mut screens =
            Vec::from([(60, 14), (80, 24), (140, 40)].map(|(width, height)| gm.settled_at(width, height)));
        screens.push(Shelf::empty("Sr4").open(look).settled_at(60, 14));
        check(&format!("home-{name}"), screens.join("\n\n"));
    }
}
