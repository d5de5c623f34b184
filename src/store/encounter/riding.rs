//! Who is aboard what, who drives and who gives chase, as an encounter writes them.

use super::{COMBATANTS, Entry};
use crate::command::Roster;
use crate::fight::{Fight, Id, Link, Ruleset};
use crate::store::{Problem, Source};
use crate::text::{Msg, refuse};

pub(super) fn link_up<R: Ruleset>(
    fight: &mut Fight<R>,
    source: &Source,
    entries: &[Entry<R>],
    squads: &[Vec<Id>],
) -> Result<(), Problem> {
    for (index, (entry, squad)) in entries.iter().zip(squads).enumerate() {
        link(fight, entry, squad).map_err(|cause| source.at_entry(COMBATANTS, index, cause))?;
    }
    for rider in fight.ids_of(|one| fight.carrier(one).presence.offstage) {
        fight[rider].presence.offstage = true;
    }
    Ok(())
}

fn link<R: Ruleset>(fight: &mut Fight<R>, entry: &Entry<R>, squad: &[Id]) -> Result<(), Msg> {
    if let Some(name) = &entry.aboard {
        for (who, vehicle) in paired(fight, squad, &name.0)? {
            fight.board(who, vehicle)?;
        }
    }
    if let Some(name) = &entry.drives {
        for (who, vehicle) in paired(fight, squad, &name.0)? {
            if fight[who].links.get(&Link::Aboard).is_some_and(|other| *other != vehicle) {
                refuse!("aboard-and-drives", who = fight.name(who));
            }
            if let Some(other) = fight.linked(&fight[vehicle], Link::Driver) {
                refuse!("has-a-driver", vehicle = fight.name(vehicle), who = other.person());
            }
            fight.take_the_wheel(who, vehicle)?;
        }
    }
    if let Some(name) = &entry.chases {
        let quarry = fight.find(&name.0)?;
        if fight.combatants.iter().any(|one| one.links.get(&Link::Quarry).is_some_and(|other| *other != quarry)) {
            refuse!("one-chase");
        }
        squad.iter().try_for_each(|who| fight.pursue(*who, quarry))?;
    }
    Ok(())
}

/// A squad shares one vehicle, or has one each of a squad of as many.
fn paired<R: Ruleset>(fight: &Fight<R>, squad: &[Id], vehicles: &str) -> Result<Vec<(Id, Id)>, Msg> {
    match fight.find_all(vehicles)? {
        vehicles if vehicles.len() == 1 || vehicles.len() == squad.len() => {
            Ok(squad.iter().copied().zip(vehicles.into_iter().cycle()).collect())
        }
        vehicles => refuse!("riders-and-vehicles", riders = squad.len(), vehicles = vehicles.len()),
    }
}
