//! Bringing in the players of another fight as they ended it, with their drones and spirits.

use std::collections::btree_map::Entry;

use crate::command::{Kind, args, verbs};
use crate::fight::figures::Renumbering;
use crate::fight::scene::Footing;
use crate::fight::{Audience, Combatant, Done, Fight, Id, Offers, Party, Play, Ruleset, Side, Status, Verb, say, verb};
use crate::text::{Arg, Msg, names, refuse};

pub fn verbs<R: Ruleset>() -> Vec<Verb<R>> {
    vec![verb(verbs::PARTY, party).form(form).uses_files().into()]
}

args! {
    struct Bring {
        file: String => placed kind(Kind::File),
    }
}

fn party<R: Ruleset>(play: &mut Play<R>, Bring { file }: &Bring) -> Done {
    let party = play.sources.party(file)?;
    if party.members.is_empty() {
        refuse!("party-empty", file = file);
    }
    welcome(play, party)
}

pub fn welcome<R: Ruleset>(play: &mut Play<R>, Party { members, allies }: Party<R>) -> Done {
    let mut now = places_taken(play, &members);
    let replaced: Vec<Id> = now.values().copied().collect();
    for member in &members {
        if let Entry::Vacant(vacant) = now.entry(member.id) {
            vacant.insert(play.admit_one(&member.into())?);
        }
    }
    let mut left_behind: Vec<Msg> = Vec::new();
    for mut member in members {
        left_behind.extend(member.pack_up(&now, &play.options));
        if replaced.contains(&now[&member.id]) {
            member.take_over_from(&play[now[&member.id]]);
        }
        settle_in(play, member, &now);
    }
    left_behind.extend(allies.iter().map(Msg::text));

    let arrived: Vec<Id> = now.into_values().collect();
    play.gather_at_the_entrance(&arrived)?;
    play.tell_arrival(&Vec::from_iter(arrived.iter().copied().filter(|who| !replaced.contains(who))));
    if !replaced.is_empty() {
        say!(play, to Audience::Gm, "party-replaces", who = play.names(&replaced));
    }
    if !left_behind.is_empty() {
        say!(play, to Audience::Gm, "party-leaves-behind", what = Arg::list(left_behind));
    }
    for who in play.ids_of(|one| arrived.contains(&one.id) && one.status() != Status::Up) {
        play.tell_status(who);
    }
    Ok(())
}

/// The players whose places they take: the same character, or else a namesake where either has no id but that name.
fn places_taken<R: Ruleset>(fight: &Fight<R>, members: &[Combatant<R>]) -> Renumbering {
    type Likeness<R> = fn(&Combatant<R>, &Combatant<R>) -> bool;
    let by_id: Likeness<R> = |member, player| names::same(member.lasting_id(), player.lasting_id());
    let by_name: Likeness<R> = |member, player| {
        names::same(&member.name, &player.name) && (member.lasting_id.is_none() || player.lasting_id.is_none())
    };
    let mut players: Vec<&Combatant<R>> = fight.combatants.iter().filter(|one| one.side == Side::Players).collect();
    let mut now = Renumbering::new();
    for is_like in [by_id, by_name] {
        for member in members {
            if !now.contains_key(&member.id) {
                let player = players.extract_if(.., |player| is_like(member, player)).next();
                now.extend(player.map(|player| (member.id, player.id)));
            }
        }
    }
    now
}

/// Puts a member in the place that was made for them. Their id stays theirs, and their name unless another has it.
fn settle_in<R: Ruleset>(play: &mut Play<R>, mut member: Combatant<R>, now: &Renumbering) {
    let id = now[&member.id];
    let lasting_id = member.lasting_id().to_owned();
    for twin in play.ids_of(|other| other.id != id && names::same(other.lasting_id(), &lasting_id)) {
        let name = play[twin].name.clone();
        play[twin].call(&name, &format!("{name} {}", twin.tag()));
    }
    let is_name_free = play.named(&member.name).is_none_or(|bearer| bearer == id);
    let name = if is_name_free { &member } else { &play[id] }.name.clone();
    member.call(&name, &lasting_id);
    R::after_change(&mut member, &play.clock);
    play[id] = Combatant {
        id,
        squad: id,
        in_turn: play[id].in_turn,
        footing: Footing { body: None, ..play[id].footing },
        ..member
    };
}

fn form<R: Ruleset>(play: &Play<R>, _: &Bring, offers: &mut Offers) {
    offers.suggest(Bring::KEYS.file, play.sources.fight_files());
}
