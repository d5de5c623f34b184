//! A chase: beginning and ending it, and the gaps from turn to turn.

use std::cmp::Ordering;

use crate::command::{Likely, Watched, args, verbs};
use crate::fight::sheet::Sheet;
use crate::fight::verbs::edits::{self, SetIn};
use crate::fight::{Audience, Chase, Done, Id, Link, Offers, Status, Stretch, say, verb};
use crate::rules::sr4::character::{Gap, Pursuit};
use crate::rules::sr4::dice::roll;
use crate::rules::sr4::{Fight, Play, Sr4, Verb};
use crate::text::{Word, msg, refuse};

pub const CHASE: &str = "chase";
pub const BREAKS_TO_ESCAPE: i32 = 3;
const USUAL_SPEED: i32 = 60;

pub fn verbs() -> Vec<Verb> {
    vec![verb(CHASE, chase).form(form).likely(Likely::Vehicle).into(), verb(verbs::SET, set).form(set_form).into()]
}

impl Fight {
    pub fn quarry(&self) -> Option<Id> {
        self.combatants
            .iter()
            .filter(|one| !one.presence.offstage)
            .find_map(|one| Some(self.linked(one, Link::Quarry)?.id))
    }

    pub fn pursuers(&self) -> Vec<Id> {
        self.ids_of(|one| one.links.contains_key(&Link::Quarry) && !one.presence.offstage)
    }

    pub fn is_in_the_chase(&self, who: Id) -> bool {
        self.quarry() == Some(who) || self.pursuers().contains(&who)
    }

    pub fn chase(&self) -> Option<Chase> {
        let quarry = self.quarry()?;
        let stretch = |gap: &Gap| {
            let pursuers = self.pursuers().into_iter().filter(|who| self[*who].state.chase.gap == *gap).collect();
            Stretch { gap: gap.word(), meters: gap.meters(), pursuers }
        };
        let escape = (self[quarry].state.chase.breakoff, BREAKS_TO_ESCAPE);
        Some(Chase { quarry, stretches: Gap::ALL.iter().map(stretch).collect(), escape })
    }
}

args! {
    struct GiveChase {
        quarry as "who": Option<Id> => placed optional,
        pursuers as "target": Vec<Id> => placed optional,
        gap: Watched<Gap>,
        speed: Watched<Option<i32>> => within(1, 9999),
        drop: bool,
    }
}

/// A driver stands for their vehicle. Pursuers of the quarry that is being chased join in.
fn chase(play: &mut Play, chase: &GiveChase) -> Done {
    let vehicle = |who: &Id| play.at_the_controls(&play[*who]).id;
    let quarry = chase.quarry.as_ref().map(vehicle);
    let pursuers: Vec<Id> = chase.pursuers.iter().map(vehicle).collect();
    if chase.drop {
        return give_up(play, quarry, &pursuers);
    }
    let Some(quarry) = quarry.filter(|_| !pursuers.is_empty()) else { refuse!("sr4-chase-whom") };
    let is_new = play.quarry() != Some(quarry);
    if is_new && play.quarry().is_some() {
        end(play);
    }
    let speed = chase.speed.unwrap_or(if is_new { USUAL_SPEED } else { play[quarry].sheet.speed });
    for &who in [quarry].iter().chain(&pursuers) {
        play.check_up(who)?;
        if who != quarry || pursuers.contains(&quarry) {
            let was = if play.is_in_the_chase(who) { play[who].state.chase.gap } else { Gap::Long };
            if *chase.gap < was {
                play[quarry].state.chase.breakoff = 0;
            }
            play.pursue(who, quarry)?;
            play[who].state.chase = Pursuit { gap: *chase.gap, ..Pursuit::default() };
        }
    }
    if is_new {
        play[quarry].state.chase = Pursuit::default();
    }
    say!(
        play,
        gm[quarry],
        "sr4-chase-begins",
        who = play.names(&pursuers),
        count = pursuers.len(),
        quarry = play.name(quarry),
        gap = chase.gap.term()
    );
    [quarry].iter().chain(&pursuers).for_each(|who| set_speed(play, *who, speed));
    Ok(())
}

pub fn set_speed(play: &mut Play, vehicle: Id, speed: i32) {
    let doubts = play[vehicle].sheet.doubts();
    play[vehicle].sheet_mut().speed = speed;
    play.check_sheet(vehicle, &doubts);
}

/// Those who are named leave it, or with nobody named it ends.
fn give_up(play: &mut Play, quarry: Option<Id>, pursuers: &[Id]) -> Done {
    let Some(chased) = play.quarry() else { refuse!("sr4-no-chase") };
    let leaving = if pursuers.is_empty() { vec![quarry.unwrap_or(chased)] } else { pursuers.to_vec() };
    if let Some(outsider) = quarry.iter().chain(&leaving).find(|who| !play.is_in_the_chase(**who)) {
        refuse!("sr4-not-in-chase", who = play.name(*outsider));
    }
    leaving.into_iter().for_each(|who| drop_out(play, who));
    Ok(())
}

pub fn drop_out(play: &mut Play, who: Id) {
    if play.quarry() == Some(who) {
        return end(play);
    }
    if play[who].links.remove(&Link::Quarry).is_some() {
        say!(play, about[who], "sr4-out-of-chase", who = play.name(who));
        if play.quarry().is_none() {
            say!(play, to Audience::All, "sr4-chase-ends");
        }
    }
}

pub fn end(play: &mut Play) {
    for one in &mut play.combatants {
        one.links.remove(&Link::Quarry);
        one.state.chase = Pursuit::default();
    }
    say!(play, to Audience::All, "sr4-chase-ends");
}

/// Drops whoever can no longer be in it.
pub fn thin_out(play: &mut Play) {
    let Some(quarry) = play.quarry() else { return };
    let is_out = |who: &Id| {
        play[*who].status() != Status::Up || play[*who].presence.offstage || play.check_on_foot(*who).is_err()
    };
    for who in Vec::from_iter([quarry].into_iter().chain(play.pursuers()).filter(is_out)) {
        drop_out(play, who);
    }
}

/// As a turn begins, each pursuer gains or loses ground.
pub fn close_in(play: &mut Play) -> Done {
    thin_out(play);
    let Some(quarry) = play.quarry() else { return Ok(()) };
    let pursuers = play.pursuers();
    let mut hits = Vec::new();
    play.each(&[&[quarry], &pursuers[..]].concat(), |play, who| {
        let maneuver = std::mem::take(&mut play[who].state.chase.maneuver);
        let test = play.vehicle_test(roll::CHASE, &play[who]);
        test.map_or(Ok(0), |test| test.plus("maneuver", maneuver).hits(play)).map(|own| hits.push(own))
    })?;
    let Some((ahead, behind)) = hits.split_first() else { return Ok(()) };
    for (who, own) in pursuers.into_iter().zip(behind) {
        let was = play[who].state.chase.gap;
        let gap = match own.cmp(ahead) {
            Ordering::Greater => was.closer(),
            Ordering::Equal => was,
            Ordering::Less => was.farther(),
        };
        set_gap(play, who, gap);
    }
    Ok(())
}

fn set_gap(play: &mut Play, who: Id, gap: Gap) {
    let was = std::mem::replace(&mut play[who].state.chase.gap, gap);
    let way = match gap.cmp(&was) {
        Ordering::Less => "closer",
        Ordering::Equal => "same",
        Ordering::Greater => "farther",
    };
    say!(play, about[who], "sr4-gap", who = play.name(who), way = way, gap = gap.term());
    if let Some(quarry) = play.quarry().filter(|_| gap < was) {
        play[quarry].state.chase.breakoff = 0;
    }
}

fn form(play: &Play, _: &GiveChase, offers: &mut Offers) {
    let key = GiveChase::KEYS;
    offers.label(key.quarry, Link::Quarry.term());
    offers.label(key.pursuers, msg!("sr4-pursuers"));
    offers.preset(key.speed, play.quarry().map_or(USUAL_SPEED, |quarry| play[quarry].sheet.speed));
    offers.hide_unless(play.quarry().is_some(), &[key.drop]);
}

args! {
    struct Set {
        sheet: SetIn<Sr4>,
        gap: Watched<Option<Gap>>,
    }
}

fn set(play: &mut Play, Set { sheet, gap }: &Set) -> Done {
    edits::set(play, sheet)?;
    if play[sheet.who].links.contains_key(&Link::Quarry)
        && let Some(gap) = **gap
    {
        set_gap(play, sheet.who, gap);
    }
    Ok(())
}

fn set_form(play: &Play, set: &Set, offers: &mut Offers) {
    let one = &play[set.sheet.who];
    edits::set_form(play, &set.sheet, offers);
    offers.preset(Set::KEYS.gap, one.state.chase.gap.word());
    offers.hide_unless(one.links.contains_key(&Link::Quarry), &[Set::KEYS.gap]);
}
