//! What is kept on the disk, and what is not.

use super::{Folder, assert_holds};

#[test]
fn what_a_kill_left_is_cleared_at_the_next_start() {
    let folder = Folder::new();
    let left = [".", "data", "data/fights", "data/library", "far"].map(|place| format!("{place}/.tmp-bleedout-aB3xY9"));
    let others = ["data/fights/.tmpaB3xY9", "far/.tmp-bleedout-living"];
    for file in left.iter().map(String::as_str).chain(others) {
        folder.write(file, "Fight(");
    }
    let living = std::fs::File::open(folder.path(others[1])).unwrap();
    living.lock().unwrap();
    folder.run(&["run", "sample:alley", "--save", "far/fight.ron"], "start").done();
    assert_eq!(left.each_ref().map(|file| folder.path(file).exists()), [false, false, false, false, true]);
    folder.run(&["check", "far/fight.ron"], "").done();
    assert!(!folder.path(&left[4]).exists());
    assert!(others.iter().all(|file| folder.path(file).exists()));
}

#[test]
fn commands_that_a_saved_fight_will_not_keep_draw_a_remark() {
    let folder = Folder::new();
    folder.run(&["run", "sample:alley", "--save", "fight.ron"], "start").done();
    let is_remarked = |args: &[&str], script| folder.run(args, script).err.contains("not saved");
    assert_holds(&folder.run(&["run", "fight.ron"], "next").err, &["not saved in fight.ron", "--save"]);
    assert!(is_remarked(&["run", "fight.ron"], "save early.ron\nnext"));
    assert!(!is_remarked(&["run", "fight.ron"], "next\nsave late.ron"));
    assert!(!is_remarked(&["run", "fight.ron"], "# nothing"));
    assert!(!is_remarked(&["run", "fight.ron", "--save", "fight.ron"], "next"));
    assert!(!is_remarked(&["run", "sample:alley"], "start"));
}
