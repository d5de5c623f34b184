//! A casting worked out up to its first roll. Play and the odds both start from here.

use crate::command::{Kind, Point, Spot, Watched, args};
use crate::dice::Pool;
use crate::fight::{Id, Status};
use crate::rules::sr4::character::skills::SPELLCASTING;
use crate::rules::sr4::character::{DamageCode, Does, Plane, Spell, SpellKind, Stat};
use crate::rules::sr4::dice::{SPECIALTY, Test, roll};
use crate::rules::sr4::planes::reach::{self, Ground};
use crate::rules::sr4::weapons::circumstances::Circumstances;
use crate::rules::sr4::weapons::defense;
use crate::rules::sr4::weapons::situation::{self, Outlook};
use crate::rules::sr4::wounds::monitors;
use crate::rules::sr4::wounds::soak::{Blow, Resistance};
use crate::rules::sr4::{Combatant, Fight};
use crate::text::{Msg, Word, names, refuse};

args! {
    pub struct Cast {
        who: Id => placed,
        spell: String => placed,
        targets as "target": Vec<Id> => placed optional,
        at: Watched<Spot> => fleeting,
        force: Watched<Option<i32>> => within(1, 999),
        /// Empty for `counter=none`.
        counter: Watched<Option<Vec<Id>>> => kind(Kind::Who),
        focus: Watched<bool>,
        circumstances: Circumstances,
        barrier: Watched<Option<Id>> => rare fleeting,
        resistance: Resistance => rare,
    }
}

pub struct Plan<'a> {
    pub cast: &'a Cast,
    pub spell: Spell,
    /// Empty only for an area with nobody in it.
    pub targets: Vec<Id>,
    pub center: Option<Point>,
    pub force: i32,
    pool: Pool,
    /// The boxes that a health spell's drain goes by, in place of half its Force.
    pub wounds: Option<i32>,
    /// A direct spell has none.
    pub blow: Option<Blow>,
    /// The Force of the ward that it has to pass.
    pub ward: i32,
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
        let center = if spell.area { fight.center(&cast.at, &cast.targets)? } else { None };
        let targets = match cast.targets[..] {
            _ if let Some(center) = center => caught(fight, caster, &spell, force, center),
            [] if spell.is_hostile() => refuse!("no-target"),
            [] => vec![caster.id],
            [_, _, ..] if !spell.area => refuse!("sr4-not-area", spell = Msg::term(&spell.name)),
            _ if spell.area => {
                let mut caught = fight.with_those_aboard(&cast.targets);
                caught.retain(|who| cast.targets.contains(who) || can_affect(caster, &spell, force, &fight[*who]));
                caught
            }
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
        targets.iter().try_for_each(|target| check_target(caster, &spell, force, &fight[*target]))?;
        let to = center.or_else(|| situation::farthest(fight, caster, &targets));
        let outlook = outlook(fight, caster, &spell, &targets, to);
        let mut pool = circumstances.hinder(caster, caster.skill_pool(Stat::Magic, SPELLCASTING), outlook);
        pool = pool.plus_if(*circumstances.specialty, "specialty", SPECIALTY).and(fight.jolting(caster, &targets));
        if spell.is_hostile() {
            pool = pool.and(circumstances.through_cover(fight, caster, &targets, to));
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
        let mut blow =
            (spell.does_damage() && spell.kind == Some(SpellKind::Indirect)).then(|| blow(cast, &spell, force));
        let named = if spell.is_hostile() { *cast.barrier } else { None };
        let barrier = named.map(|named| reach::barrier(fight, named, &targets)).transpose()?;
        match (barrier.filter(|barrier| !barrier.sheet.is_ward()), &mut blow) {
            (Some(wall), Some(blow)) => blow.barrier = wall.rating(Stat::Impact),
            (Some(wall), None) => refuse!("sr4-no-ward", who = wall.person()),
            (None, _) => {}
        }
        let ward = barrier.map_or(0, |barrier| barrier.sheet.ward);
        if spell.kind == Some(SpellKind::Indirect) && spell.is_hostile() {
            defense::check_way(circumstances)?;
        }
        let takes_time = spell.does() == Does::Healing && fight.clock.running;
        let is_sustained = spell.is_sustained() || takes_time;
        Ok(Self { cast, spell, targets, center, force, pool, wounds, blow, ward, is_sustained })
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
    Blow { is_magic: true, is_elemental: true, by: Some(cast.who), ..Blow::new(code, 0, true, &cast.resistance) }
}

/// The light spares a spell on one's own side, and only an indirect one is a shot.
pub fn outlook<'a>(
    fight: &'a Fight,
    caster: &Combatant,
    spell: &Spell,
    targets: &[Id],
    to: Option<Point>,
) -> Outlook<'a> {
    let is_among_friends =
        !targets.is_empty() && targets.iter().all(|target| !fight[*target].side.opposes(caster.side));
    let is_a_shot = spell.kind == Some(SpellKind::Indirect);
    let outlook = if is_a_shot { Outlook::of_a_shot(fight, caster, to) } else { Outlook::on(fight, caster, to) };
    if is_among_friends { Outlook { sight: Default::default(), murk: None, ..outlook } } else { outlook }
}

/// It reaches Force meters, and passes over those whom it cannot affect.
fn caught(fight: &Fight, caster: &Combatant, spell: &Spell, force: i32, center: Point) -> Vec<Id> {
    let sees_the_astral = caster.sheet.plane == Plane::Astral || caster.sheet.is_dual();
    fight.ids_of(|one| {
        let at = if sees_the_astral && !one.presence.offstage { one.footing.at } else { one.body() };
        at.is_some_and(|at| at.distance(center) <= force) && can_affect(caster, spell, force, one)
    })
}

fn can_affect(caster: &Combatant, spell: &Spell, force: i32, one: &Combatant) -> bool {
    let is_mindless = spell.kind == Some(SpellKind::Mana) && one.sheet.is_lifeless();
    one.status() != Status::Dead && !is_mindless && check_target(caster, spell, force, one).is_ok()
}

fn check_target(caster: &Combatant, spell: &Spell, force: i32, target: &Combatant) -> Result<(), Msg> {
    if reach::between(caster, target)? == Ground::Astral && spell.kind != Some(SpellKind::Mana) {
        refuse!("sr4-mana-only", spell = Msg::term(&spell.name), target = target.person());
    }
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
