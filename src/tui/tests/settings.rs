//! The settings file, and the keys that it changes.

use proptest::prelude::*;
use ratatui::style::Color;

use super::*;
use crate::game::launches;
use crate::game::tests::seeded;
use crate::store::{Problem, Source};
use crate::tui::Settings;

fn read(text: &str) -> Result<Settings, Problem> {
    Settings::read(&Source::new("config.ron", text.into()))
}

fn with_keys(sample: &str, keys: &str) -> Gm {
    Gm::with_keymap(&format!("sample:{sample}"), ENGLISH, read(&format!("(keys: {{{keys}}})")).unwrap().keymap())
}

#[test]
fn the_printed_defaults_change_nothing() {
    let texts = [Lang::En, Lang::Fr].map(|lang| Settings::template(lang).join("\n"));
    for text in texts.iter().map(String::as_str).chain(["", "// nothing yet", "()"]) {
        let settings = read(text).unwrap();
        assert!(settings.lang().is_none() && !settings.ascii && settings.colors);
        for launch in launches() {
            let [own, usual] =
                [settings.keymap(), Keymap::default()].map(|keymap| keymap.for_game(&(launch.grammar)()));
            assert!(own.fight.0 == usual.fight.0, "{}", launch.id);
            assert!(
                own.pager.0 == usual.pager.0
                    && own.form.0 == usual.form.0
                    && own.launcher.0 == usual.launcher.0
                    && own.forecast.0 == usual.forecast.0
            );
        }
    }
    assert_eq!(read(&texts[0]).unwrap().keymap().patch.len(), Keymap::of_every_game().0.len());
}

#[test]
fn hints_help_and_menu_follow_the_keys() {
    let mut gm = with_keys(
        "alley",
        r#""a": None, "=": "attack", "c": "nothing", "Q": "cast", "F2": "surprise", "Entrée": "next""#,
    );
    gm.sees("Enter starts the fight").sees("=, then a tag").keys(":start init=9\na").is_done().keys("c").is_done();
    gm.sees("= attack").keys("?").sees("Q Cast a spell").keys("⎋ocast").sees("(Q)").keys("⎋=").sees("target's tag?");
    assert!(unwrapped(&gm.keys("⎋?").screen_at(80, 60)).contains("F2 Surprise"));
}

#[test]
fn a_key_runs_a_command_line() {
    let mut gm = with_keys("alley", r#""1": ":note Sirens #2", "2": ":damage nobody 1", "f": ":note ""#);
    gm.keys("1").sees("Sirens #2").keys("2").sees("no combatant called").keys("fRain\n").is_done().sees("Rain");
    assert!(gm.keys("?").screen_at(80, 60).contains(":note Sirens #2"));
}

#[test]
fn a_binding_that_a_game_lacks_leaves_its_key_alone() {
    with_keys("ward", r#""d": "cast", "h": ":surprise""#)
        .keys("d")
        .sees("Damage: whose")
        .keys("⎋h")
        .sees("Heal: whose");
}

#[test]
fn the_file_is_read_as_people_type_it() {
    let settings =
        read("# mine\nConfig(Language: FR, ASCII: True, colours: false, pager_keys: {“x”: 'Page Down',},)").unwrap();
    assert!(settings.lang() == Some(Lang::Fr) && settings.ascii && !settings.colors);
    assert!(settings.keymap().pager.action(KeyCode::Char('x')).is_some());
}

#[test]
fn a_mistake_is_shown_with_its_line() {
    for (line, cause) in [
        (r#"keys: {"y": "atack"}"#, "Did you mean \"attack\"?"),
        (r#"keys: {"Ctrl-y": "attack"}"#, "is not a key"),
        (r#"keys: {"y": "undo", "y": "redo"}"#, "given twice"),
        (r#"keys: {"y": ":dance"}"#, "no command \"dance\""),
        (r#"keys: {"Tab": "next"}"#, "always moves"),
        (r#"keys: {"5": "odds"}"#, "forms need"),
        (r#"keys: {Y: "undo"}"#, "quotation marks"),
        (r#"pager_keys: {"y": "attack"}"#, "no action"),
        (r#"form_keys: {"j": "next"}"#, "forms need"),
        (r#"form_keys: {"Esc": None}"#, "forms need"),
        (r#"palette: (red: "blood")"#, "not a color"),
        (r#"palette: (pink: "red")"#, "no field"),
        ("language: De", "not one of"),
        ("ascii: 1", "true or false"),
        ("armor: 3", "no field"),
    ] {
        let mut gm = Gm::at("alley");
        gm.app.mistake = read(&format!("(\n{line},\n)")).err();
        gm.sees("left at their defaults").sees("config.ron:2:").sees(cause).keys("q").is_done().lacks("config.ron");
    }
}

#[test]
fn a_mangled_file_never_panics() {
    let text: Vec<char> =
        r#"Settings(language: Fr, keys: {"é": ":note a", "F1": None}, launcher_keys: {"x": "quit"})"#.chars().collect();
    proptest!(seeded(200), |(at in 0..text.len(), cut in 0..4usize, put in "[\"'(){}:,\\\\#/*«é山\n ]{0,3}")| {
        let mangled = String::from_iter(&text[..at]) + &put + &String::from_iter(text.iter().skip(at + cut));
        read(&mangled).map_err(|problem| problem.lines(Lang::Fr)).ok();
    });
}

#[test]
fn the_keys_of_a_form_can_be_changed() {
    let keys = r#"(form_keys: {"B": "mode", "M": None, "!": "go", ">": "more", "?": "find", "/": None, "Up": "next"})"#;
    let mut gm = Gm::with_keymap("sample:helipad", ENGLISH, read(keys).unwrap().keymap());
    gm.keys(":start init=8 init.vesper=20\nag").sees("B Mode").sees("! go").sees("↑ fields");
    gm.keys("M").lacks("‹ burst ›").keys("B").sees("‹ burst ›").keys("?range\n>").sees("‹ medium ›").keys("⎋");
    gm.keys("Eg?willp\n6!").is_done().sees("Willpower 6");
    // In a text, a sign is typed.
    gm.keys("Ea↑Hey!\n").is_done().sees("a Hey!");
}

#[test]
fn the_palette_replaces_colors_unless_there_are_none() {
    let palette = read(r##"(palette: (cyan: "Light Blue", yellow: "#af5f00"))"##).unwrap().palette;
    let colors = |look: Look| {
        let mut gm = Gm::opening("sample:alley", look);
        Vec::from_iter(gm.keys("dd2\n").buffer(80, 24).content.iter().map(|cell| cell.fg))
    };
    let own = colors(Look { palette, ..ENGLISH });
    assert!(own.contains(&Color::LightBlue) && own.contains(&Color::Rgb(0xaf, 0x5f, 0)));
    assert!(!own.contains(&Color::Cyan) && !own.contains(&Color::Yellow));
    assert!(colors(Look { palette, color: false, ..ENGLISH }).iter().all(|color| *color == Color::Reset));
}
