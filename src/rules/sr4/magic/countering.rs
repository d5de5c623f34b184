//! Counterspelling: a magician's own, and that of one who protects their side.

use std::collections::BTreeMap;

use super::plan::Plan;
use crate::dice::Pool;
use crate::fight::{Done, Id, caution};
use crate::rules::sr4::character::skills::COUNTERSPELLING;
use crate::rules::sr4::character::{Condition, Stat};
use crate::rules::sr4::dice::{Test, roll};
use crate::rules::sr4::turn::surprise;
use crate::rules::sr4::{Combatant, Fight, Play};

fn counterspelling(mage: &Combatant) -> Pool {
    mage.modified(
        Pool::of(COUNTERSPELLING, mage.sheet.skills.rating(COUNTERSPELLING)).and(mage.dice_for(COUNTERSPELLING)),
    )
}

/// The best of those who stand ready against this caster, on the side of one of the targets.
pub fn protector(fight: &Fight, caster: Id, targets: &[Id]) -> Option<Id> {
    let stands_ready = |mage: &&Combatant| {
        mage.has(Condition::Counterspelling)
            && mage.is_up()
            && mage.side.opposes(fight[caster].side)
            && targets.iter().any(|target| !mage.side.opposes(fight[*target].side))
    };
    fight
        .combatants
        .iter()
        .filter(stands_ready)
        .rev()
        .max_by_key(|mage| counterspelling(mage).dice())
        .map(|mage| mage.id)
}

/// The roll that counters the spell for one target: their own or their protector's, whichever has more dice.
pub fn test(fight: &Fight, plan: &Plan, target: &Combatant) -> Option<Test> {
    if !plan.spell.is_hostile() {
        return None;
    }
    let caster = &fight[plan.cast.who];
    let protector = match &*plan.cast.counter {
        Some(named) => Some(*named.first()?),
        None => protector(fight, caster.id, &plan.targets),
    };
    let protector = protector.map(|mage| &fight[mage]).filter(|mage| !mage.side.opposes(target.side));
    let is_a_magician = target.rating(Stat::Magic) > 0 && target.sheet.skills.rating(COUNTERSPELLING) > 0;
    let is_alert = target.id != caster.id && target.is_up() && !surprise::is_surprised(fight, target, caster);
    let own = (is_a_magician && is_alert).then_some(target);
    let mage = own.into_iter().chain(protector).max_by_key(|mage| counterspelling(mage).dice())?;
    Some(Test::new(roll::COUNTERSPELL, mage.id, counterspelling(mage)))
}

/// The hits that count for each target. A mage rolls once, however many they cover.
pub fn roll(play: &mut Play, plan: &Plan) -> Done<BTreeMap<Id, i32>> {
    let cover = |target: &Id| Some((*target, test(play, plan, &play[*target])?.0.who));
    let covered: Vec<(Id, Id)> = plan.targets.iter().filter_map(cover).collect();
    let mut countered = BTreeMap::new();
    play.each(&play.ids_of(|mage| covered.iter().any(|(_, by)| *by == mage.id)), |play, mage| {
        if !play[mage].is_up() {
            caution!(play, "acts-while-down", who = play.name(mage), status = play[mage].standing());
        }
        let hits = Test::new(roll::COUNTERSPELL, mage, counterspelling(&play[mage])).hits(play)?;
        countered.extend(covered.iter().filter(|(_, by)| *by == mage).map(|(target, _)| (*target, hits)));
        Ok(())
    })?;
    Ok(countered)
}
