//! Casting a spell, through to drain.

use super::plan::{Cast, Plan};
use super::{SUSTAINING, resisting, workings};
use crate::command::Shortcut;
use crate::dice::Pool;
use crate::fight::{Choice, Done, Odds, Offers, caution, say, verb};
use crate::rules::sr4::character::skills::COUNTERSPELLING;
use crate::rules::sr4::character::{Damage, Spell, SpellKind, Stat};
use crate::rules::sr4::dice::{Test, actions, roll};
use crate::rules::sr4::turn::surprise;
use crate::rules::sr4::weapons::circumstances::Circumstances;
use crate::rules::sr4::weapons::unseen;
use crate::rules::sr4::wounds::monitors;
use crate::rules::sr4::wounds::soak::Resistance;
use crate::rules::sr4::{Combatant, Effect, Scene, Verb};
use crate::text::{Msg, names};

pub fn row() -> Verb {
    let rolls = &[roll::CAST, roll::COUNTERSPELL, roll::DEFENSE, roll::SOAK, roll::DRAIN, roll::SHOCK, roll::NOTICE];
    verb("cast", cast).rolls(rolls).form(form).odds(odds).remembered().shortcut(Shortcut::ByActive('c')).into()
}

pub fn cast(scene: &mut Scene, cast: &Cast) -> Done {
    let (plan, who) = (Plan::of(scene, cast)?, cast.who);
    let spell = || Msg::term(&plan.spell.name);
    actions::spend(scene, who, actions::COMPLEX);
    cast.circumstances.brace(scene, &plan.targets)?;
    if plan.spell.is_hostile() {
        surprise::check(scene, who, &plan.targets);
    }
    if cast.focus && !plan.spell.is_sustained() {
        caution!(scene, "option-unused", option = Msg::term(Cast::KEYS.focus), weapon = spell());
    }
    let rolled = unseen::aim(scene, plan.test(), plan.aimed_at())?.hits(scene)?;
    let (hits, force) = (plan.capped(rolled), plan.force);
    say!(
        scene,
        secret[who],
        "sr4-casts",
        who = scene.name(who),
        spell = spell(),
        force = force,
        hits = hits,
        lost = rolled - hits
    );
    let counter = match resisting::counterspell(scene, &plan) {
        Some(test) => Some((test.0.who, test.hits(scene)?)),
        None => None,
    };
    let mut shares = Vec::new();
    scene.each(&plan.targets, |scene, target| {
        if let Some(net_hits) = resisting::resist(scene, &plan, target, hits, counter)? {
            shares.extend(workings::work(scene, &plan, target, hits, net_hits)?.map(|share| (target, share)));
        }
        Ok(())
    })?;
    drain(scene, &plan)?;
    let modifier = if cast.focus { 0 } else { SUSTAINING };
    scene.keep_up(who, Effect { modifier, ..Effect::labelled(&plan.spell.name)? }, shares)
}

fn drain(scene: &mut Scene, Plan { cast, spell, force, wounds, .. }: &Plan) -> Done {
    let (who, caster) = (cast.who, &scene[cast.who]);
    let value = Pool::of("", wounds.unwrap_or(force / 2)).plus("spell", spell.drain);
    let drain = Damage { boxes: value.total().max(1), stun: *force <= caster.rating(Stat::Magic) };
    let hits = Test::new(roll::DRAIN, who, caster.drain_pool()).hits(scene)?;
    if wounds.is_some() {
        say!(
            scene,
            secret[who],
            "sr4-drain-by-wounds",
            dv = drain.code(),
            sum = value.explain(),
            hits = hits,
            overcast = !drain.stun
        );
    } else {
        say!(
            scene,
            secret[who],
            "sr4-drain",
            dv = drain.code(),
            sum = value.explain(),
            hits = hits,
            overcast = !drain.stun
        );
    }
    monitors::hurt(scene, who, drain.plus(-hits));
    Ok(())
}

pub fn odds(scene: &Scene, cast: &Cast) -> Result<Odds, Msg> {
    let plan = Plan::of(scene, cast)?;
    let hits = unseen::chances(scene, plan.test(), plan.aimed_at())?.map(|hits| plan.capped(hits));
    let target = &scene[plan.targets[0]];
    workings::odds(scene, &plan, target, &resisting::chances(scene, &plan, target, &hits)?)
}

fn form(scene: &Scene, cast: &Cast, offers: &mut Offers) {
    let (caster, key) = (&scene[cast.who], Cast::KEYS);
    let (circumstance, resistance, spells) = (Circumstances::KEYS, Resistance::KEYS, &caster.sheet.spells);
    offers.limit(key.spell, spells.iter().map(|spell| Choice::new(&spell.name, spell.describe())));
    let at_opponents = cast.targets.first().is_some_and(|target| scene[*target].side.opposes(caster.side));
    if let Some(fitting) = spells.iter().find(|spell| spell.is_hostile() == at_opponents) {
        offers.preset(key.spell, &fitting.name);
    }
    Circumstances::fit(scene, &cast.targets, offers);
    offers.preset(key.force, caster.rating(Stat::Magic));
    let chosen = spells.iter().find(|spell| names::same(&spell.name, &cast.spell));
    if chosen.is_none_or(|spell| spell.kind != Some(SpellKind::Indirect)) {
        offers.hide(&[
            circumstance.in_cover,
            circumstance.full_defense,
            circumstance.target_running,
            circumstance.defend,
        ]);
        offers.hide(&[resistance.armor, resistance.with]);
    }
    offers.hide(&[circumstance.offhand, circumstance.in_melee]);
    offers.hide_unless(chosen.is_some_and(Spell::is_sustained), &[key.focus]);
    let is_hostile = chosen.is_none_or(Spell::is_hostile);
    let can_counter = |other: &Combatant| other.id != caster.id && other.sheet.skills.rating(COUNTERSPELLING) > 0;
    offers.hide_unless(is_hostile, &[circumstance.defense_mod]);
    offers.hide_unless(is_hostile && scene.combatants.iter().any(can_counter), &[key.counter]);
    if let Some(protector) = resisting::protector(scene, caster.id, &cast.targets) {
        offers.preset(key.counter, protector);
    }
}
