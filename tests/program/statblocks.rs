//! Stat blocks as text.

use super::{Folder, assert_holds};

const BLOCKS: &str = include_str!("../files/blocks.txt");
const HEAD: &str = "Guard\nB A R S C I L W Init IP\n";

#[test]
fn blocks_are_read_in_each_layout_and_language() {
    let folder = Folder::new();
    let ran = folder.run(&["import", "-", "--side", "foes"], BLOCKS);
    assert_holds(&ran.err, &["Juggling a lot", "lucky coin", "Purring", "Lévitation"]);
    let encounter = ran.done();
    assert_holds(&encounter, &["Gear: lucky coin", "drain_attribute: Charisma", "dual: true", "vision: LowLight"]);
    let script = "attack toll roof attack=0\nattack toll roof weapon=stun attack=0";
    let state = folder.write("foes.ron", encounter).play("foes.ron", script);
    let [keeper, cat, healer] = [0, 1, 2].map(|place| &state["combatants"][place]);
    assert_eq!([&keeper["name"], &cat["name"], &healer["side"]], ["Toll Keeper", "Roof Cat", "foes"]);
    let stats = &keeper["stats"];
    let counters = &keeper["counters"];
    assert_eq!(
        [&stats["initiative"], &stats["passes"], &stats["ballistic"], &keeper["tracks"]["condition"]["size"]],
        [8, 2, 6, 12]
    );
    assert_eq!([&counters["Sawn-off"], &counters["frag"], &counters["Stim patch"]], [4, 2, 2]);
    assert_eq!([&state["rolls"][0]["pool"], &healer["stats"]["charisma"], &healer["stats"]["body"]], [9, 5, 3]);
    assert_eq!(folder.play("foes.ron", "attack toll roof attack=0")["rolls"][0]["pool"], 7);
    assert_eq!(folder.play("foes.ron", "cast guerisseuse stunbolt roof cast=0")["rolls"][0]["pool"], 8);
}

#[test]
fn what_is_ambiguous_is_refused_with_its_line() {
    for (text, words) in [
        (format!("{HEAD}3 3 3 3 3 3 3 6 1\nSkills: Dodge 2"), "Line 3 has 9 values under 10 headings"),
        (format!("{HEAD}Skills: Dodge 2"), "0 values"),
        (format!("{HEAD}3 3 3 3 3 3 3 3 6 9"), "Line 3, under \"IP\""),
        ("B A R S C I L W E\n3 3 3 3 3 3 3 3 3".into(), "Edge or Essence"),
        ("B A R S C I L W S\n3 3 3 3 3 3 3 3 3".into(), "twice"),
        ("A shopping list".into(), "nor does it hold a stat block"),
    ] {
        Folder::new().run(&["import", "-"], &text).refused(&[words]);
    }
}

#[test]
fn in_a_fight_they_join_the_foes_with_a_count() {
    let folder = Folder::new();
    let state =
        folder.write("guard.txt", format!("{HEAD}3 3 3 3 3 3 3 3 6 1")).play("sample:alley", "import guard.txt x3");
    let last = state["combatants"].as_array().unwrap().last().unwrap();
    assert_eq!([&last["name"], &last["side"]], ["Guard 3", "foes"]);
}

#[test]
fn they_are_foes_and_saves_are_players_unless_a_side_is_given() {
    let folder = Folder::new();
    folder
        .write("guard.txt", format!("{HEAD}3 3 3 3 3 3 3 3 6 1"))
        .write("it.chum", include_str!("../files/runner.chum"));
    for (flags, sides) in [(&[][..], ["foes", "players"]), (&["--side", "allies"], ["allies", "allies"])] {
        let ran = folder.run(&[&["import", "guard.txt", "it.chum"], flags].concat(), "");
        let told: Vec<&str> = ran.err.lines().filter_map(|line| Some(line.split_once("; side: ")?.1)).collect();
        assert_eq!(told, sides);
        let state = folder.write("all.ron", ran.done()).play("all.ron", "");
        assert_eq!([0, 1].map(|place| &state["combatants"][place]["side"]), sides);
    }
    assert_holds(&folder.play("sample:alley", "import guard.txt")["log"].to_string(), &["side: foes"]);
}

#[test]
fn notes_that_are_cut_are_not_said_to_be_kept() {
    let import = |length| {
        let text = format!("{HEAD}3 3 3 3 3 3 3 3 6 1\nNotes: {}", "é".repeat(length - "Notes: ".len()));
        Folder::new().run(&["import", "-"], text).err
    };
    assert_holds(&import(10_000), &["kept in the notes"]);
    assert!(!import(10_000).contains("cut short"));
    assert_holds(&import(10_250), &["cut short by 250"]);
    assert!(!import(10_250).contains("kept in the notes"));
}
