//! Bringing in the players of another fight as they ended it, with their drones and spirits.

use std::collections::BTreeMap;

use crate::command::{Kind, args, verbs};
use crate::fight::sheet::Sheet;
use crate::fight::{
    Audience, Combatant, Done, Effect, Ends, Fight, Id, Offers, Play, Ruleset, Side, Status, Tie, Verb, say, verb,
};
use crate::text::{Arg, Msg, msg, refuse};

pub fn verbs<R: Ruleset>() -> Vec<Verb<R>> {
    vec![verb(verbs::PARTY, party).form(form).uses_files().into()]
}

args! {
    struct Party {
        file: String => placed kind(Kind::File),
    }
}

fn party<R: Ruleset>(play: &mut Play<R>, Party { file }: &Party) -> Done {
    let earlier = play.sources.fight(file)?;
    let members = members(&earlier);
    if members.is_empty() {
        refuse!("party-empty", file = file);
    }
    let mut now: BTreeMap<Id, Id> = BTreeMap::new();
    let mut replaced = Vec::new();
    for member in members.iter().map(|member| &earlier[*member]) {
        let is_free = |who: &Id| play[*who].side == Side::Players && now.values().all(|taken| taken != who);
        let namesake = play.named(&member.name).filter(is_free);
        replaced.extend(namesake);
        now.insert(member.id, namesake.map_or_else(|| play.admit_one(&member.into()), Ok)?);
    }
    let mut left_behind: Vec<Msg> = Vec::new();
    for &was in &members {
        let mut member = earlier[was].clone();
        for ended in member.effects.extract_if(.., |effect| !travels(effect, &now)) {
            left_behind.push(msg!("aside", main = ended.name.label(), aside = play.name(now[&was])));
        }
        if let Some(master) = master(&earlier, &member).and_then(|master| now.get(&master)) {
            member.sheet_mut().serve(&play[*master].name);
        }
        settle_in(play, member, &now);
    }
    let allies = earlier.combatants.iter().filter(|one| one.side == Side::Allies && !members.contains(&one.id));
    left_behind.extend(allies.map(|ally| Msg::text(&ally.name)));

    let arrived: Vec<Id> = now.into_values().collect();
    let (waiting, onstage): (Vec<Id>, Vec<Id>) = arrived.iter().partition(|who| play[**who].presence.offstage);
    for group in [onstage, waiting].iter().filter(|group| !group.is_empty()) {
        play.tell_arrival(group);
    }
    if !replaced.is_empty() {
        say!(play, to Audience::Gm, "party-replaces", who = play.names(&replaced));
    }
    if !left_behind.is_empty() {
        say!(play, to Audience::Gm, "party-leaves-behind", what = Arg::list(left_behind));
    }
    for who in play.ids_of(|one| arrived.contains(&one.id) && one.status() != Status::Up) {
        play.announce(who);
    }
    Ok(())
}

/// The players, and whoever serves one of them.
fn members<R: Ruleset>(fight: &Fight<R>) -> Vec<Id> {
    let is_a_player = |who: Id| fight[who].side == Side::Players;
    fight.ids_of(|one| is_a_player(one.id) || master(fight, one).is_some_and(is_a_player))
}

fn master<R: Ruleset>(fight: &Fight<R>, servant: &Combatant<R>) -> Option<Id> {
    fight.named(servant.sheet.master()?)
}

/// One with time left needs no source. Any other is kept up by its source, and ends without them.
fn travels<R: Ruleset>(effect: &Effect<R>, now: &BTreeMap<Id, Id>) -> bool {
    let runs_by_itself = effect.tie == Tie::None && effect.seconds_left().is_some();
    let has_its_source = effect.source.is_none_or(|source| now.contains_key(&source));
    !matches!(effect.ends, Ends::Phase(_)) && (runs_by_itself || has_its_source)
}

/// Puts a member in the place that was made for them. `now` gives the id that each has in this fight.
fn settle_in<R: Ruleset>(play: &mut Play<R>, mut member: Combatant<R>, now: &BTreeMap<Id, Id>) {
    let id = now[&member.id];
    let renumber = |was: Id| now.get(&was).copied();
    member.effects.iter_mut().for_each(|effect| effect.source = effect.source.and_then(renumber));
    R::fight_ends(&mut member);
    R::carry_over(&mut member, &renumber);
    R::read_sheet(&mut member, &play.options, &[]);
    R::after_change(&mut member, &play.clock);
    play[id] = Combatant { id, name: play[id].name.clone(), squad: id, place: play[id].place, ..member };
}

fn form<R: Ruleset>(play: &Play<R>, _: &Party, offers: &mut Offers) {
    offers.suggest(Party::KEYS.file, play.sources.fight_files());
}
