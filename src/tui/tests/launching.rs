//! What the launcher lists.

use super::*;

#[test]
fn a_copy_is_told_from_its_older_original() {
    let mut gm = Gm::at("alley");
    let fights = gm.folder.path().join("fights");
    let original = fights.join("original.ron");
    gm.keys("da1\n").settled_at(80, 24);
    gm.keys(":save ").paste(&format!("{original:?}")).keys("\ndb1\ndc1\n").settled_at(80, 24);
    // A full disk leaves half a line.
    let torn = [std::fs::read(&original).unwrap(), b"Step((line:".into()].concat();
    std::fs::write(&original, &torn).unwrap();
    let screen = gm.keys("O").screen_at(80, 24);
    assert!(screen.find("Newer by 2 steps").unwrap() < screen.find("Older by 2 steps").unwrap(), "{screen}");
    gm.keys("↓↓\n").sees("Resume").sees("Newer by 2 steps").sees("Older by 2 steps");
}

#[test]
fn two_fights_with_one_seed_are_no_copies() {
    let mut gm = Gm::at("alley");
    let other = gm.folder.path().join("fights/other.ron");
    let mut other_gm = Gm::at("alley");
    gm.keys("da1\ndb1\n").settled_at(80, 24);
    other_gm.keys("dc1\n:save ").paste(&format!("{other:?}")).keys("\n");
    assert_eq!(gm.keys("O").lacks("Newer").lacks("Older").screen_at(80, 24).matches("Not started").count(), 2);
}

/// The encounter that the fight on screen exports.
fn exported(gm: &mut Gm) -> String {
    let file = gm.folder.path().join("out.ron");
    gm.keys(":add Ana\n:export ").paste(&format!("{file:?}")).keys("\n");
    std::fs::read_to_string(file).unwrap()
}

#[test]
fn the_quick_start_is_a_blank_fight_beside_the_full_rules() {
    let mut gm = Gm::opening("", ENGLISH);
    assert!(exported(gm.keys("↑↑↑↑↑").sees("▶ Shadowrun 4 quick-start").keys("\n")).contains("printing: QuickStart"));
    let mut gm = Gm::opening("", FRENCH);
    assert!(!exported(gm.keys("↑↑↑↑↑↑").sees("Shadowrun 4 initiation").keys("\n")).contains("printing"));
}

#[test]
fn the_quick_start_has_a_sample() {
    let mut gm = Gm::opening("sample:quick-start", FRENCH);
    assert!(exported(gm.sees("Dernière tournée").sees("Choucas").sees("Cadenas")).contains("printing: QuickStart"));
}

/// Back at the launcher, as after a restart.
fn relaunched(mut gm: Gm, look: Look) -> Gm {
    gm.app.flush();
    let home = Home::new(Some(gm.folder.path().into()));
    let opening = Opening { screen: Some(Arc::new(|| {})), ..Opening::reading(home) };
    gm.app = App::new(&[], opening.clone(), setup(&opening), look, Keymap::default()).unwrap();
    gm
}

/// With a zero for each digit of a date, and without the rows that name the data folder.
fn timeless(gm: &Gm) -> String {
    let row = |row: &str| match row.find(&jiff::ZonedDateTime::now().strftime("%Y-").to_string()) {
        _ if row.contains('/') && !row.starts_with('└') => "│ (a path)".into(),
        Some(at) => format!("{}{}", &row[..at], row[at..].replace(|letter: char| letter.is_ascii_digit(), "0")),
        None => row.to_owned(),
    };
    Vec::from_iter(gm.screen_at(100, 30).lines().map(row)).join("\n")
}

#[test]
fn finished_fights_are_listed_and_searched_and_leave_the_samples_in_sight() {
    let mut gm = Gm::opening("", ENGLISH);
    for title in ["Quay", "Jetty", "Kiosk", "Roof", "Cellar"] {
        gm.keys(&format!("/alley amb\nY{title}\n:start init=9\n:end\n")).sees("Ended in turn 1");
        gm = relaunched(gm, ENGLISH);
    }
    gm.sees("Finished fights").sees("Cellar").sees("All 5 of them").sees("Alley ambush").lacks("Quay");
    gm.keys("↓↓↓\n").sees("Quay").sees("Jetty").lacks("Alley ambush").keys("⎋").sees("Samples");
    gm.keys("/qu").sees("▶ Quay").lacks("Jetty").keys("\n").sees("Quay · Shadowrun");
}

#[test]
fn a_fights_file_is_named_by_the_title_of_its_first_step() {
    let mut gm = Gm::at("alley");
    gm.keys("YThe long night\nYDawn\nda1\n").settled_at(80, 24);
    let saved = crate::store::files::list(&gm.folder.path().join("fights"), "ron");
    assert!(matches!(&saved[..], [only] if only.to_string_lossy().contains("-the-long-night-")), "{saved:?}");
}

#[test]
fn a_campaign_is_made_in_a_form_and_listed_from_then_on() {
    let mut gm = Gm::opening("", ENGLISH);
    let (taken, elsewhere) = (gm.folder.path().to_owned(), tempfile::tempdir().unwrap());
    gm.keys("/new camp\n\n").sees("Folder").keys("Jack & Quill").fills("Game", "→→\n").sees("Episode 1");
    assert!(gm.folder.path().join("campaigns/jack-quill/campaign.ron").exists());
    let mut gm = relaunched(gm, ENGLISH);
    gm.sees("▶ Jack & Quill").sees("(CthulhuTech), saved in");
    gm.keys("/new camp\nFar").fills("Folder", "").paste(&taken.display().to_string()).keys("\n");
    gm.sees("needs a new or empty folder").keys("⎋/new camp\nFar").fills("Folder", "");
    gm.paste(&elsewhere.path().display().to_string()).keys("\n").sees("Episode 1");
    relaunched(gm, ENGLISH).sees("Far").sees("Jack & Quill");
    Gm::opening("", ENGLISH).paste(&format!("'{}'", elsewhere.path().display())).sees("Far").sees("Episode 1");
}

#[test]
fn the_sample_campaign_is_copied_once_unless_another_is_asked_for() {
    let mut gm = Gm::opening("", FRENCH);
    gm.keys("/orchid\n").sees("Moineau").sees("Épisode 1");
    let mut gm = relaunched(gm, ENGLISH);
    gm.keys("/the last o\n").sees("You have a copy").keys("\n").sees("Moineau");
    let mut gm = relaunched(gm, ENGLISH);
    gm.keys("/the last o\n↓\n").sees("Sparrow");
    assert_eq!(std::fs::read_dir(gm.folder.path().join("campaigns")).unwrap().count(), 2);
}

#[test]
fn screens() {
    for (look, language, form) in [(ENGLISH, "english", "/new camp\n"), (FRENCH, "french", "/nouvelle camp\n")] {
        let mut gm = Gm::opening("sample:alley", look);
        gm.keys(":start init=9\n:end\n");
        let mut gm = relaunched(gm, look);
        gm.keys("/orchid\n");
        let mut gm = relaunched(gm, look);
        // The row that is chosen has no path to show, which would wrap differently from one system to the next.
        let screens = ["↓↓", "/shadowrun 4", "⎋", form].map(|keys| timeless(gm.keys(keys)));
        snapshots::check(&format!("launcher-{language}"), [0, 1, 3].map(|place| &*screens[place]).join("\n\n"));
    }
}
