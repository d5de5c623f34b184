//! Combat spells, counterspelling and drain.

use crate::command::{Shortcut, args};
use crate::dice::Pool;
use crate::fight::{Choice, Done, Id, Odds, Offers, say, verb};
use crate::rules::sr4::character::skills::{COUNTERSPELLING, SPELLCASTING};
use crate::rules::sr4::character::{Damage, DamageCode, Spell, SpellKind, Stat};
use crate::rules::sr4::dice::{SPECIALTY, Test, actions, net_hits, roll};
use crate::rules::sr4::weapons::circumstances::Circumstances;
use crate::rules::sr4::weapons::defense::{self, Threat};
use crate::rules::sr4::wounds::monitors;
use crate::rules::sr4::wounds::soak::{Blow, Resistance};
use crate::rules::sr4::{Combatant, Fight, Scene, Verb};
use crate::text::{Msg, names, refuse};

args! {
    pub struct Cast {
        who: Id => placed,
        spell: String => placed,
        targets as "target": Vec<Id> => placed,
        force: Option<i32> => within(1, 999),
        counter: Option<Id>,
        circumstances: Circumstances,
        resistance: Resistance => rare,
    }
}

pub fn row() -> Verb {
    let rolls = &[roll::CAST, roll::COUNTERSPELL, roll::DEFENSE, roll::SOAK, roll::DRAIN];
    verb("cast", cast).rolls(rolls).form(form).odds(odds).remembered().shortcut(Shortcut::ByActive('c')).into()
}

/// A casting worked out up to its first roll. Play and the odds both start from here.
struct Plan<'a> {
    cast: &'a Cast,
    spell: Spell,
    force: i32,
    pool: Pool,
}

/// What a spell does to one target.
enum Strike {
    /// No armor and no soak.
    Direct(Damage),
    Indirect(Blow),
}

impl<'a> Plan<'a> {
    fn of(fight: &Fight, cast: &'a Cast) -> Result<Self, Msg> {
        let caster = &fight[cast.who];
        let spells = caster.sheet.spells.iter().map(|spell| (spell, spell.name.as_str()));
        let spell = names::pick("spell", &cast.spell, spells)?.clone();
        let magic = caster.rating(Stat::Magic);
        let force = cast.force.unwrap_or(magic.max(1));
        if force > 2 * magic {
            refuse!(
                "sr4-force-limit",
                who = caster.person(),
                tag = caster.id.to_string(),
                force = force,
                most = 2 * magic
            );
        }
        if cast.targets.len() > 1 && !spell.area {
            refuse!("sr4-not-area", spell = Msg::name(&spell.name));
        }
        let mut pool = cast.circumstances.hinder(caster, caster.skill_pool(Stat::Magic, SPELLCASTING));
        pool = pool.plus_if(cast.circumstances.specialty, "specialty", SPECIALTY);
        if spell.kind == Some(SpellKind::Indirect) {
            pool.add("cover", cast.circumstances.cover.for_attacker(fight));
        }
        Ok(Self { cast, spell, force, pool })
    }

    fn test(&self) -> Test {
        Test::new(roll::CAST, self.cast.who, self.pool.clone())
    }

    /// Hits above Force are lost.
    fn capped(&self, hits: i32) -> i32 {
        hits.min(self.force)
    }

    fn counterspell(&self, fight: &Fight) -> Option<Test> {
        let mage = &fight[self.cast.counter?];
        let pool = Pool::of(COUNTERSPELLING, mage.sheet.skills.rating(COUNTERSPELLING));
        Some(Test::new(roll::COUNTERSPELL, mage.id, mage.modified(pool)))
    }

    fn is_countered_for(&self, fight: &Fight, target: &Combatant) -> bool {
        self.cast.counter.is_some_and(|mage| !fight[mage].side.opposes(target.side))
    }

    /// The target's defense, if they get a roll, and what strikes them. None if the spell cannot touch them.
    fn against(&self, fight: &Fight, target: &Combatant) -> Option<(Option<Test>, Strike)> {
        let Cast { who, circumstances, resistance, .. } = self.cast;
        let direct = |attribute: Stat| {
            let test =
                Test::new(roll::DEFENSE, target.id, target.stat(attribute).plus("mod", circumstances.defense_mod));
            Some((Some(test), Strike::Direct(Damage { boxes: self.force, stun: self.spell.stun })))
        };
        match self.spell.kind.unwrap_or_default() {
            SpellKind::Mana if target.sheet.traits().is_machine => None,
            SpellKind::Mana => direct(Stat::Willpower),
            SpellKind::Physical => direct(Stat::Body),
            SpellKind::Indirect => {
                let code =
                    DamageCode { value: self.force, stun: self.spell.stun, halves: true, ..DamageCode::default() };
                let threat = Threat::Ranged { spread: if self.spell.area { 2 } else { 0 } };
                let mut blow = Blow::new(code, 0, true, resistance);
                (blow.is_spell, blow.by) = (true, Some(*who));
                Some((defense::test(fight, &fight[*who], target, threat, circumstances), Strike::Indirect(blow)))
            }
        }
    }
}

pub fn cast(scene: &mut Scene, cast: &Cast) -> Done {
    let (plan, who) = (Plan::of(scene, cast)?, cast.who);
    actions::spend(scene, who, actions::COMPLEX);
    let rolled = plan.test().hits(scene)?;
    let hits = plan.capped(rolled);
    say!(
        scene,
        secret[who],
        "sr4-casts",
        who = scene.name(who),
        spell = Msg::name(&plan.spell.name),
        force = plan.force,
        hits = hits,
        lost = rolled - hits
    );
    let counterspell = plan.counterspell(scene).map_or(Ok(0), |test| test.hits(scene))?;
    scene.each(&cast.targets, |scene, target| strike(scene, &plan, target, hits, counterspell))?;
    drain(scene, &plan)
}

fn strike(scene: &mut Scene, plan: &Plan, target: Id, hits: i32, counterspell: i32) -> Done {
    let countered = if plan.is_countered_for(scene, &scene[target]) { counterspell } else { 0 };
    let Some((test, strike)) = plan.against(scene, &scene[target]) else {
        say!(scene, "sr4-no-mind", who = scene.name(target));
        return Ok(());
    };
    let own = match (&strike, test) {
        (Strike::Direct(_), Some(test)) => test.hits(scene)?,
        (_, test) => defense::roll(scene, target, test)?,
    };
    let net = net_hits(hits, own + countered);
    say!(
        scene,
        secret[plan.cast.who, target],
        "sr4-resists-spell",
        who = scene.name(target),
        hits = own,
        countered = countered,
        net = net
    );
    match strike {
        _ if net == 0 => {}
        Strike::Direct(damage) => monitors::hurt(scene, target, damage.plus(net)),
        Strike::Indirect(blow) => blow.land(scene, target, net)?,
    }
    Ok(())
}

fn drain(scene: &mut Scene, Plan { cast, spell, force, .. }: &Plan) -> Done {
    let (who, caster) = (cast.who, &scene[cast.who]);
    let drain = Damage { boxes: (force / 2 + spell.drain).max(1), stun: *force <= caster.rating(Stat::Magic) };
    let pool = caster.pool(Stat::Willpower, caster.sheet.drain_attribute.into());
    let resisted = Test::new(roll::DRAIN, who, pool).hits(scene)?;
    let sum = Pool::of("", force / 2).plus("spell", spell.drain).explain();
    say!(scene, secret[who], "sr4-drain", dv = drain.code(), sum = sum, hits = resisted, overcast = !drain.stun);
    monitors::hurt(scene, who, drain.plus(-resisted));
    Ok(())
}

pub fn odds(scene: &Scene, cast: &Cast) -> Result<Odds, Msg> {
    let (plan, target) = (Plan::of(scene, cast)?, &scene[cast.targets[0]]);
    let hits = plan.test().chances(scene)?.map(|hits| plan.capped(hits));
    let Some((defense, strike)) = plan.against(scene, target) else { return Ok(Odds::hopeless(target)) };
    let counterspell = if plan.is_countered_for(scene, target) { plan.counterspell(scene) } else { None };
    let against = Test::chances_if_any(defense, scene)?.plus(&Test::chances_if_any(counterspell, scene)?);
    Odds::on_net_hits(target, &hits.with(&against, net_hits), |landing| match strike {
        Strike::Indirect(blow) => blow.odds(scene, target, landing),
        Strike::Direct(damage) => {
            let mut odds = Odds::default();
            for (net_hits, chance) in landing.iter() {
                odds.land(target, chance, |target| monitors::take(target, damage.plus(net_hits)));
            }
            Ok(odds)
        }
    })
}

fn form(scene: &Scene, cast: &Cast, offers: &mut Offers) {
    let (caster, key) = (&scene[cast.who], Cast::KEYS);
    let (circumstance, resistance) = (Circumstances::KEYS, Resistance::KEYS);
    let spells = &caster.sheet.spells;
    offers.limit(key.spell, spells.iter().map(|spell| Choice::new(&spell.name, spell.describe())));
    offers.preset(key.force, caster.rating(Stat::Magic));
    let chosen = spells.iter().find(|spell| names::same(&spell.name, &cast.spell));
    if chosen.is_none_or(|spell| spell.kind != Some(SpellKind::Indirect)) {
        offers.hide(&[circumstance.cover, circumstance.target_running, circumstance.defend]);
        offers.hide(&[resistance.armor, resistance.with]);
    }
    offers.hide(&[circumstance.offhand, circumstance.in_melee]);
    let can_counter = |other: &Combatant| other.id != caster.id && other.sheet.skills.rating(COUNTERSPELLING) > 0;
    offers.hide_unless(scene.combatants.iter().any(can_counter), &[key.counter]);
}
