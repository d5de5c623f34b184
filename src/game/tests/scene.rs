//! What follows from positions is what the GM could have typed.

use proptest::prelude::*;

use super::*;
use crate::fight::scene::{Footing, Scene};
use crate::rules::Sr4;

const YARD: &str = include_str!("../../../tests/fights/sr4-yard.ron");

fn without_a_floor(mut fight: Fight<Sr4>) -> Fight<Sr4> {
    fight.scene = Scene::default();
    fight.options = Default::default();
    for one in &mut fight.combatants {
        one.footing = Footing::default();
    }
    fight
}

#[test]
fn a_shot_that_takes_its_circumstances_from_positions_is_the_shot_with_them_typed() {
    const NAMES: [&str; 5] = ["ibis", "wren", "thug1", "thug2", "ox"];
    proptest!(seeded(60), |(seed: u64, spots in proptest::array::uniform7((0..14, 0..6)), shooter in 0..3usize)| {
        let [mut placed, mut typed] = [(); 2].map(|()| Tabletop::<Sr4>::new(&Source::new("yard", YARD.into()), seed));
        let [(wall_x, wall_y), (fog_x, fog_y), people @ ..] = spots.map(|(x, y)| (x * x / 4, y));
        let mut setup = vec![
            format!("place Wall at={wall_x},{wall_y} radius=3 cover=partial"),
            format!("place Haze at={fog_x},{fog_y} radius=1 sight=fog"),
            format!("option sight={}", ["clear", "dim"][(seed % 2) as usize]),
        ];
        setup.extend(NAMES.iter().zip(people).map(|(name, (x, y))| format!("set {name} at={x},{y}")));
        for line in &setup {
            placed.play(&placed.intent(line)).unwrap();
            typed.play(&typed.intent(line)).unwrap();
        }
        let line = ["attack ibis thug1", "attack thug2 wren", "cast wren flamethrower ox"][shooter];
        let mut spelled_out = typed.intent(line).command;
        for offer in typed.game.draft(&typed.intent(line)).offers {
            let option = offer.key.to_string();
            let follows = ["meters", "sight", "in_melee", "target_in_melee", "in_cover"].contains(&option.as_str());
            if follows && !offer.preset.is_empty() {
                spelled_out.set(if option == "in_cover" { "cover".into() } else { offer.key }, offer.preset);
            }
        }
        let shot = placed.intent(line);
        for line in ["set players,foes at=none", "option sight=clear"] {
            typed.play(&typed.intent(line)).unwrap();
        }
        typed.play(&Intent { command: spelled_out, ..shot.clone() }).unwrap();
        placed.play(&shot).unwrap();
        let [placed, typed] = [placed, typed].map(|table| {
            let rolls: Vec<_> = table.game.log().last().unwrap().rolls().cloned().collect();
            (without_a_floor(table.game.history.fight().clone()), rolls)
        });
        prop_assert_eq!(placed, typed);
    });
}

#[test]
fn a_blast_at_a_spot_is_the_blast_with_each_distance_typed() {
    proptest!(seeded(30), |(seed: u64, x in 5..30, y in -6..12)| {
        let [mut placed, mut typed] = [(); 2].map(|()| Tabletop::<Sr4>::new(&Source::new("yard", YARD.into()), seed));
        let onstage = typed.game.history.fight().combatants.iter().filter_map(|one| Some((one.id, one.footing.at.filter(|_| one.is_up())?)));
        let distances: Vec<String> =
            onstage.map(|(who, at)| format!("{who}={}", f64::from(at.0 - x).hypot(f64::from(at.1 - y)).round())).collect();
        typed.play(&typed.intent(&format!("blast frag {}", distances.join(" ")))).unwrap();
        placed.play(&placed.intent(&format!("blast frag at={x},{y}"))).unwrap();
        prop_assert_eq!(placed.game.history.fight(), typed.game.history.fight());
    });
}
