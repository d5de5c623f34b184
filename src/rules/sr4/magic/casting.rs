//! Casting a spell, through to drain.

use super::plan::{self, Cast, Plan};
use super::{SUSTAINING, countering, resisting, workings};
use crate::command::{Proposable, Shortcut, Spot, Whom};
use crate::dice::Chances;
use crate::fight::{Choice, Done, Id, Odds, Offers, deed, verb, working};
use crate::rules::sr4::character::skills::COUNTERSPELLING;
use crate::rules::sr4::character::{Damage, Spell, SpellKind, Stat};
use crate::rules::sr4::dice::{Test, actions, roll};
use crate::rules::sr4::turn::surprise;
use crate::rules::sr4::weapons::circumstances::{Circumstances, Defend};
use crate::rules::sr4::weapons::{situation, unseen};
use crate::rules::sr4::wounds::monitors;
use crate::rules::sr4::wounds::soak::Resistance;
use crate::rules::sr4::{Combatant, Effect, Play, Verb};
use crate::text::{Msg, msg, names, refuse};

pub const CAST: &str = "cast";

pub fn row() -> Verb {
    let rolls = &[roll::CAST, roll::COUNTERSPELL, roll::DEFENSE, roll::SOAK, roll::DRAIN, roll::SHOCK, roll::NOTICE];
    verb(CAST, cast)
        .rolls(rolls)
        .form(form)
        .odds_of_each(odds_of_each)
        .remembered()
        .proposed_as(Proposable::on(Whom::Either, &[Cast::KEYS.spell, Cast::KEYS.force]))
        .shortcut(Shortcut::ByActive('c'))
        .into()
}

pub fn cast(play: &mut Play, cast: &Cast) -> Done {
    let plan = Plan::of(play, cast)?;
    let who = cast.who;
    let spell = || Msg::term(&plan.spell.name);
    actions::spend(play, who, actions::COMPLEX);
    if plan.spell.is_hostile() {
        cast.circumstances.take_cover(play, &plan.targets)?;
        surprise::check(play, who, &plan.targets);
    }
    if plan.spell.is_hostile() && plan.spell.kind == Some(SpellKind::Indirect) {
        cast.circumstances.brace(play, &plan.targets);
    }
    let test = plan.test().staking(play, || stake(play, &plan));
    let (hits, lost) = unseen::aim(play, test, plan.aimed_at())?.hits_within(play, plan.force)?;
    deed!(Outcome, play, who => plan.targets, secret[who], "sr4-casts", who = play.name(who), spell = spell(), force = plan.force, hits = hits, lost = lost);
    let countered = countering::roll(play, &plan)?;
    let mut shares = Vec::new();
    play.each(&plan.targets, |play, target| {
        if let Some(net_hits) =
            resisting::resist(play, &plan, target, hits, countered.get(&target).copied().unwrap_or(0))?
        {
            shares.extend(workings::work(play, &plan, target, hits, net_hits)?.map(|share| (target, share)));
        }
        Ok(())
    })?;
    drain(play, &plan)?;
    let modifier = if plan.is_sustained && *cast.focus { 0 } else { SUSTAINING };
    play.keep_up(who, Effect { modifier, ..Effect::labelled(&plan.spell.name)? }, shares)
}

fn drain_of(play: &Play, plan: &Plan) -> Damage {
    Damage { boxes: plan.drain_value().total().max(1), stun: plan.force <= play[plan.cast.who].rating(Stat::Magic) }
}

fn stake(play: &Play, plan: &Plan) -> Msg {
    msg!("phone-spell", spell = Msg::term(&plan.spell.name), force = plan.force, drain = drain_of(play, plan).code())
}

fn drain(play: &mut Play, plan: &Plan) -> Done {
    let Plan { cast, wounds, .. } = plan;
    let who = cast.who;
    let value = plan.drain_value();
    let drain = drain_of(play, plan);
    let hits = Test::new(roll::DRAIN, who, play[who].drain_pool()).staking(play, || stake(play, plan)).hits(play)?;
    if wounds.is_some() {
        working!(
            play,
            secret[who],
            "sr4-drain-by-wounds",
            dv = drain.code(),
            sum = value.explain(),
            hits = hits,
            overcast = !drain.stun
        );
    } else {
        working!(
            play,
            secret[who],
            "sr4-drain",
            dv = drain.code(),
            sum = value.explain(),
            hits = hits,
            overcast = !drain.stun
        );
    }
    monitors::drain(play, who, drain.plus(-hits));
    Ok(())
}

/// For the first target.
pub fn odds(play: &Play, cast: &Cast) -> Result<Odds, Msg> {
    let plan = Plan::of(play, cast)?;
    let Some(target) = cast.targets.first().or(plan.targets.first()) else { refuse!("no-target") };
    odds_on(play, &plan, &hit_chances(play, &plan)?, &play[*target])
}

fn odds_of_each(play: &Play, cast: &Cast) -> Result<Vec<Odds>, Msg> {
    let plan = Plan::of(play, cast)?;
    let hits = hit_chances(play, &plan)?;
    plan.targets.iter().map(|target| odds_on(play, &plan, &hits, &play[*target])).collect()
}

fn hit_chances(play: &Play, plan: &Plan) -> Result<Chances, Msg> {
    unseen::chances(play, plan.test(), plan.aimed_at(), |test| test.chances_within(play, plan.force))
}

fn odds_on(play: &Play, plan: &Plan, hits: &Chances, target: &Combatant) -> Result<Odds, Msg> {
    workings::odds(play, plan, target, &resisting::chances(play, plan, target, hits)?)
}

/// Whether it cannot reach all that is aimed at, and then whether it is for the other side.
fn misfit(play: &Play, cast: &Cast, spell: &Spell) -> (bool, bool) {
    let is_at_a_spot = cast.targets.is_empty() && *cast.at != Spot::Nowhere;
    let is_an_opponent = |target: &Id| play[*target].side.opposes(play[cast.who].side);
    let is_an_attack = is_at_a_spot || cast.targets.first().is_some_and(is_an_opponent);
    ((is_at_a_spot || cast.targets.len() > 1) && !spell.area, spell.is_hostile() != is_an_attack)
}

fn form(play: &Play, cast: &Cast, offers: &mut Offers) {
    let caster = &play[cast.who];
    let key = Cast::KEYS;
    let circumstance = Circumstances::KEYS;
    let resistance = Resistance::KEYS;
    let spells = &caster.sheet.spells;
    offers.limit(key.spell, spells.iter().map(|spell| Choice::new(&spell.name, spell.describe())));
    let chosen = spells.iter().find(|spell| names::same(&spell.name, &cast.spell));
    if let Some(fitting) = spells.iter().min_by_key(|spell| misfit(play, cast, spell)) {
        offers.preset(key.spell, &fitting.name);
        let is_unfit = chosen.is_some_and(|chosen| misfit(play, cast, chosen) > misfit(play, cast, fitting));
        offers.edit(key.spell, |offer| offer.is_unfit = is_unfit);
    }
    Circumstances::fit(play, caster, &cast.targets, offers);
    offers.preset(key.force, caster.rating(Stat::Magic));
    offers.bound(key.force, 1, 2 * caster.rating(Stat::Magic));
    offers.limit(circumstance.defend, [Defend::Best, Defend::None].map(Choice::word));
    if chosen.is_none_or(|spell| spell.kind != Some(SpellKind::Indirect)) {
        offers.hide(&[circumstance.full_defense, circumstance.target_running, circumstance.defend]);
        offers.hide(&[circumstance.in_melee, circumstance.target_in_melee]);
        offers.hide(&[resistance.armor, resistance.with]);
    }
    offers.hide(&[circumstance.offhand]);
    let barriers = Vec::from_iter(play.combatants.iter().filter(|one| one.sheet.is_barrier() && one.is_up()));
    offers.limit(key.barrier, barriers.iter().map(|barrier| Choice::new(barrier.id, Msg::text(barrier.person()))));
    offers.hide_unless(!barriers.is_empty(), &[key.barrier]);
    offers.center(key.at, play, &cast.targets);
    offers.hide_unless(chosen.is_some_and(|spell| spell.area), &[key.at]);
    if let Ok(Plan { spell, targets, center, force, .. }) = Plan::of(play, cast) {
        let to = center.or_else(|| situation::farthest(play, caster, &targets));
        Circumstances::fit_outlook(caster, plan::outlook(play, caster, &spell, &targets, to), offers);
        match (center, &targets[..]) {
            (Some(center), _) => offers.area(play, caster.side, center, force, &targets),
            (None, [target]) if spell.is_hostile() => Circumstances::fit_target(play, caster, &play[*target], offers),
            (None, _) => {}
        }
    }
    offers.hide_unless(chosen.is_some(), &[key.focus]);
    let is_hostile = chosen.is_none_or(Spell::is_hostile);
    let can_counter = |other: &Combatant| other.id != caster.id && other.sheet.skills.rating(COUNTERSPELLING) > 0;
    offers.hide_unless(is_hostile, &[circumstance.defense_mod]);
    offers.hide_unless(is_hostile && play.combatants.iter().any(can_counter), &[key.counter]);
    if let Some(protector) = countering::protector(play, caster.id, &cast.targets) {
        offers.preset(key.counter, protector);
    }
}
