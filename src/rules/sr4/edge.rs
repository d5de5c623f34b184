//! Edge points, and what they buy besides dice.

use super::sheet::Attribute;
use super::{Combatant, Scene, Sr4, grunts, initiative};
use crate::command::{Boost, Command, Kind, Spec};
use crate::dice::Roll;
use crate::fight::{Done, Id, Offer, Row, say};
use crate::text::{Msg, Word, msg, refuse, words};

words!(Use { Push = "push", Add = "add", Reroll = "reroll", Negate = "negate" });
words!(Gain { First = "first", Pass = "pass" });

pub const BOOST: Boost = Boost { name: "edge", kind: Kind::of::<Use>(), never_on: &["scatter", "direction"] };

pub fn rows() -> Vec<Row<Sr4>> {
    vec![(Spec::on("edge").arg("gain", Kind::of::<Gain>()), gain)]
}

pub fn left(combatant: &Combatant) -> i32 {
    (combatant.sheet.attribute(Attribute::Edge) - combatant.state.edge_spent).max(0)
}

pub fn check(combatant: &Combatant) -> Result<(), Msg> {
    if left(combatant) == 0 {
        refuse!("sr4-no-edge", who = &combatant.name, tag = combatant.id.to_string());
    }
    Ok(())
}

pub fn on_roll(edge: Use, roll: &str) -> Msg {
    msg!("aside", main = Roll::title_of(roll), aside = edge.term())
}

pub fn spend(scene: &mut Scene, who: Id, purpose: Msg) {
    for sharer in grunts::squad(scene, who) {
        scene[sharer].state.edge_spent += 1;
    }
    say!(scene, "sr4-spends-edge", who = scene.name(who), purpose = purpose, left = left(&scene[who]));
}

pub fn offer(roller: &Combatant, roll: &str) -> Option<Offer> {
    let label = msg!("sr4-edge-on", roll = Roll::title_of(roll), left = left(roller));
    let usable = left(roller) > 0 && !BOOST.never_on.contains(&roll);
    usable.then(|| Offer::new(format!("edge.{roll}.{}", roller.id), label, BOOST.kind))
}

fn gain(scene: &mut Scene, command: &Command) -> Done {
    let (who, gain) = (scene.who(command)?, command.word("gain").unwrap_or_default());
    check(&scene[who])?;
    match gain {
        Gain::First if scene.clock.running && !scene.is_waiting(&scene[who]) => {
            refuse!("sr4-not-waiting", who = scene.name(who))
        }
        Gain::First => {
            // The latest to pay is the next to act.
            scene
                .combatants
                .iter_mut()
                .for_each(|other| other.state.turn.first += i32::from(other.state.turn.first > 0));
            scene[who].state.turn.first = 1;
        }
        Gain::Pass if initiative::passes_unhindered(&scene[who]) >= initiative::MOST_PASSES => {
            refuse!("sr4-most-passes", who = scene.name(who))
        }
        Gain::Pass => scene[who].state.turn.extra_passes += 1,
    }
    spend(scene, who, msg!("sr4-edge-gain", gain = gain.word()));
    Ok(())
}
