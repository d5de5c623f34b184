//! Holds, riders, drivers and chases, whatever is played.

use std::collections::BTreeSet;

use super::*;
use crate::fight::sheet::Sheet;
use crate::fight::{Combatant, Link};
use crate::rules::Sr4;

const ROAD: &str = include_str!("../../../tests/fights/sr4-road.ron");

pub(super) fn check<R: Ruleset>(fight: &Fight<R>) -> Result<(), String> {
    for one in &fight.combatants {
        let fault = |what: &str| Err(format!("{} {what}: {:?}", one.name, one.links));
        for link in one.links.keys() {
            let Some(other) = fight.linked(one, *link).filter(|other| other.id != one.id) else {
                return fault("dangles");
            };
            let next = |from: &&Combatant<R>| fight.linked(from, *link);
            // Two may well be each other's master on paper.
            if *link != Link::Master && std::iter::successors(Some(one), next).nth(fight.combatants.len()).is_some() {
                return fault("is in a circle");
            }
            let holds = match link {
                Link::Master | Link::Rigger => true,
                Link::Driver => {
                    other.links.get(&Link::Aboard) == Some(&one.id)
                        || fight.hands(one.id) == other.id && one.is_ridden()
                }
                Link::Aboard => other.sheet.sort().carries() && one.footing.body.or(one.footing.at) == other.footing.at,
                Link::Holder => other.is_up() && fight.linked_to(other.id, Link::Holder).count() == 1,
                Link::Quarry => one.presence.offstage || one.is_up() && other.is_up(),
            };
            if !holds {
                return fault("has a link that should have ended");
            }
        }
    }
    Ok(())
}

#[test]
fn random_play_reaches_every_link_and_leaves_none_loose() {
    const VERBS: [&str; 11] =
        ["board", "drive", "leave", "ram", "crash", "chase", "stunt", "hold", "escape", "release", "fall"];
    let upsets = ["remove", "flee", "set", "damage", "undo", "next", "next", "jump", "move", "attack", "turn", "enter"];
    let mut played = BTreeSet::new();
    for fight in 0..24 {
        let mut table = Tabletop::<Sr4>::new(&Source::new("road", ROAD.into()), fight);
        for line in ["chase truck coupe,trike gap=short", "attack bouncer sage subdue attack=4 defense=0", "start"] {
            table.play(&table.intent(line)).unwrap();
        }
        if fight % 2 == 0 {
            table.play(&table.intent("apart 9")).unwrap();
        }
        for seed in (0..60).map(|step| Seed(fight).branch(step)) {
            let verbs: Vec<&'static str> = VERBS.into_iter().chain(upsets).collect();
            let mut intent = table.game.intend(Command::new(verbs[seed.pick(verbs.len())]));
            table.fill_in(&mut intent, seed.branch(1), 7);
            if intent.command.verb == "chase" {
                let (quarry, pursuers) = [("@c", "@d,@f"), ("@d", "@c"), ("@j", "@c")][seed.branch(2).pick(3)];
                intent.command = intent.command.with("who", quarry).with("target", pursuers);
            }
            if table.play(&intent).is_ok() {
                played.insert(intent.command.verb);
            }
            assert_eq!(check(table.game.history.fight()), Ok(()), "fight {fight}, after {:?}", intent.command);
        }
    }
    assert_eq!(Vec::from_iter(VERBS.iter().filter(|verb| !played.contains(*verb))), [&""; 0]);
}
