//! Corrections in fights that were saved earlier, and what they say.

use super::{Folder, assert_holds, fixture};

#[test]
fn the_notice_names_every_figure_that_changed() {
    let script = "start init=9\napply vesper jazz duration=1\nattack rook vesper attack=0\nretract back=2\nretract";
    let ran = Folder::new().run(&["run", "sample:alley"], script);
    assert_holds(&(ran.out + &ran.err), &["Vesper: ", "10 → 9", "Jazz → -", "Reaction 6 → 5", "Rook: Shotgun"]);
}

#[test]
fn a_step_of_an_earlier_format_is_played_again_only_if_it_still_gives_the_same() {
    let file = fixture("formats/2/sr4-rigger-fight.ron");
    let folder = Folder::new();
    let before = folder.play(&file, "");
    assert_eq!(folder.play(&file, "retract back=3")["combatants"], before["combatants"]);
    // First aid then healed nothing without the skill, and now heals by the medkit.
    folder.run(&["run", &file], "retract back=5").refused(&["back=4", "earlier release"]);
}
