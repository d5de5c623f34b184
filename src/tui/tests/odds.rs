//! The odds in forms.

use super::snapshots::check;
use super::*;

#[test]
fn a_dozen_in_a_blast_fit_a_small_window() {
    let mut gm = Gm::opening("tests/screens/crowd.ron", ENGLISH);
    let screen = gm.keys(":start init=8 init.ash=20\ngc\n").settled_at(80, 24);
    for name in ["!Bo".into(), "! friend".into()].into_iter().chain((1..=11).map(|number| format!(" Ganger {number} ")))
    {
        assert!(screen.contains(&name), "{name} in\n{screen}");
    }
    check("crowd-80x24", screen);
}
