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
    let (stats, counters) = (&keeper["stats"], &keeper["counters"]);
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
