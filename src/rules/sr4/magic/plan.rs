//! A casting worked out up to its first roll. Play and the odds both start from here.

use crate::command::{Kind, Watched, args};
use crate::dice::Pool;
use crate::fight::{Id, Status};
use crate::rules::sr4::character::skills::SPELLCASTING;
use crate::rules::sr4::character::{DamageCode, Does, Spell, SpellKind, Stat};
use crate::rules::sr4::dice::{SPECIALTY, Test, roll};
use crate::rules::sr4::planes::reach::{self, Ground};
use crate::rules::sr4::weapons::circumstances::Circumstances;
use crate::rules::sr4::weapons::defense;
use crate::rules::sr4::wounds::monitors;
use crate::rules::sr4::wounds::soak::{Blow, Resistance};
use crate::rules::sr4::{Combatant, Fight};
use crate::text::{Msg, Word, names, refuse};

args! {
    pub struct Cast {
        who: Id => placed,
        spell: String => placed,
        targets as "target": Vec<Id> => placed optional,
        force: Watched<Option<i32>> => within(1, 999),
        /// Empty for `counter=none`.
        counter: Watched<Option<Vec<Id>>> => kind(Kind::Who),
        focus: Watched<bool>,
        circumstances: Circumstances,
        resistance: Resistance => rare,
    }
}

pub struct Plan<'a> {
    pub cast: &'a Cast,
    pub spell: Spell,
    /// Never empty.
    pub targets: Vec<Id>,
    pub force: i32,
    pool: Pool,
    /// The boxes that a health spell's drain goes by, in place of half its Force.
    pub wounds: Option<i32>,
    /// A direct spell has none.
    pub blow: Option<Blow>,
    pub is_sustained: bool,
}

impl<'a> Plan<'a> {
    pub fn of(fight: &Fight, cast: &'a Cast) -> Result<Self, Msg> {
        let caster = &fight[cast.who];
        let circumstances = &cast.circumstances;
        let spells = caster.sheet.spells.iter().map(|spell| (spell, spell.name.as_str()));
        let spell = names::pick("spell", &cast.spell, spells)?.clone();
        let magic = caster.rating(Stat::Magic);
        let force = cast.force.unwrap_or(magic.max(1));
        if force > 2 * magic {
            let tag = caster.id.to_string();
            refuse!("sr4-force-limit", who = caster.person(), tag = tag, force = force, most = 2 * magic);
        }
        let targets = match cast.targets[..] {
            [] if spell.is_hostile() => refuse!("no-target"),
            [] => vec![caster.id],
            [_, _, ..] if !spell.area => refuse!("sr4-not-area", spell = Msg::term(&spell.name)),
            _ => cast.targets.clone(),
        };
        if spell.is_hostile() && cast.counter.as_ref().is_some_and(|mages| mages.len() > 1) {
            refuse!("one-target");
        }
        if spell.is_hostile()
            && let Some(&[mage]) = cast.counter.as_deref()
            && targets.iter().all(|target| fight[mage].side.opposes(fight[*target].side))
        {
            refuse!("sr4-counters-nobody", who = fight.name(mage));
        }
        for target in targets.iter().map(|target| &fight[*target]) {
            if reach::between(caster, target)? == Ground::Astral && spell.kind != Some(SpellKind::Mana) {
                refuse!("sr4-mana-only", spell = Msg::term(&spell.name), target = target.person());
            }
            check_target(&spell, force, target)?;
        }
        let mut pool = circumstances.hinder(caster, caster.skill_pool(Stat::Magic, SPELLCASTING));
        pool = pool.plus_if(*circumstances.specialty, "specialty", SPECIALTY);
        if spell.is_hostile() {
            let least = targets.iter().map(|target| circumstances.cover(&fight[*target])).min();
            pool = pool.plus("cover", least.unwrap_or_default().for_attacker(fight)).and(fight.hampering(caster));
        }
        let patients = || targets.iter().map(|target| &fight[*target]);
        let wounds = match spell.does() {
            Does::Healing => {
                pool.add("essence", -patients().map(|one| one.sheet.essence.full_points_lost()).fold(0, i32::max));
                patients().map(|patient| patient.state.physical).max()
            }
            Does::Stabilizing => patients().map(monitors::overflow).max(),
            _ => None,
        };
        let blow = (spell.does_damage() && spell.kind == Some(SpellKind::Indirect)).then(|| blow(cast, &spell, force));
        if spell.kind == Some(SpellKind::Indirect) && spell.is_hostile() {
            defense::check_way(circumstances)?;
        }
        let takes_time = spell.does() == Does::Healing && fight.clock.running;
        let is_sustained = spell.is_sustained() || takes_time;
        Ok(Self { cast, spell, targets, force, pool, wounds, blow, is_sustained })
    }

    pub fn test(&self) -> Test {
        Test::new(roll::CAST, self.cast.who, self.pool.clone())
    }

    pub fn drain_value(&self) -> Pool {
        Pool::of("", self.wounds.unwrap_or(self.force / 2)).plus("spell", self.spell.drain)
    }

    /// Whom it is aimed at as a shot is, so that it matters whether they can be seen.
    pub fn aimed_at(&self) -> Option<Id> {
        let is_a_shot = self.spell.kind == Some(SpellKind::Indirect) && !self.spell.area;
        (is_a_shot && !*self.cast.circumstances.blind).then(|| self.targets[0])
    }
}

/// An indirect spell meets half of impact armor, and is soaked.
fn blow(cast: &Cast, spell: &Spell, force: i32) -> Blow {
    let electric = spell.does() == Does::Electricity;
    let code = DamageCode { value: force, stun: spell.stun, electric, halves: true, ..DamageCode::default() };
    Blow { is_magic: true, by: Some(cast.who), ..Blow::new(code, 0, true, &cast.resistance) }
}

fn check_target(spell: &Spell, force: i32, target: &Combatant) -> Result<(), Msg> {
    if spell.does() == Does::Healing && target.state.healed {
        refuse!("sr4-healed-already", who = target.person(), tag = target.id.to_string());
    }
    let least = match spell.least_force {
        _ if spell.does() == Does::Stabilizing && target.status() != Status::Dying => {
            refuse!("not-dying", who = target.person(), tag = target.id.to_string(), status = target.status().term())
        }
        _ if spell.does() == Does::Stabilizing => Some(("overflow", monitors::overflow(target))),
        Some(attribute) => Some((attribute.word(), target.natural(attribute))),
        None => None,
    };
    match least {
        Some((what, least)) if force < least => {
            refuse!(
                "sr4-force-too-low",
                spell = Msg::term(&spell.name),
                who = target.person(),
                what = Msg::term(what),
                least = least
            )
        }
        _ => Ok(()),
    }
}
