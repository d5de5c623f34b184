//! An attack worked out up to its first roll. Play and the odds both start from here.

use crate::command::{Roster, Watched, args};
use crate::dice::{Pool, RollName, half};
use crate::fight::scene::Path;
use crate::fight::sheet::Sheet;
use crate::fight::{Id, Weapon as _, Wielded};
use crate::rules::sr4::character::{FireMode, Stat, Weapon};
use crate::rules::sr4::dice::{SPECIALTY, Test, roll};
use crate::rules::sr4::planes::astral;
use crate::rules::sr4::planes::reach::{self, Ground};
use crate::rules::sr4::weapons::circumstances::Circumstances;
use crate::rules::sr4::weapons::defense::{self, Threat};
use crate::rules::sr4::weapons::distance::{Distance, LineOfFire, Range};
use crate::rules::sr4::weapons::guns::{Choke, Shot};
use crate::rules::sr4::weapons::holds::{self, Grapple};
use crate::rules::sr4::weapons::mounts::Gunner;
use crate::rules::sr4::weapons::situation::{self, Outlook};
use crate::rules::sr4::weapons::{closing, hands};
use crate::rules::sr4::wounds::soak::{Armor, Blow, Resistance};
use crate::rules::sr4::{Combatant, Fight, Sr4};
use crate::text::{Msg, refuse, typed, words};

words!(
    /// Dice given up for as much DV, or for a gap in the armor.
    Called { One = "1", Two = "2", Three = "3", Four = "4", Armor = "armor" }
);

args! {
    pub struct Attack {
        who: Id => placed,
        targets as "target": Vec<Id> => placed,
        weapon: Watched<Option<String>> => personal,
        mode: Watched<Option<FireMode>> => personal,
        wide: Watched<bool>,
        choke: Watched<Choke>,
        by: Watched<Option<Id>> => fleeting,
        distance: Distance,
        lethal: Watched<bool>,
        charge: Watched<Option<bool>> => situational,
        friends: Watched<Option<i32>> => situational within(0, 99),
        called: Watched<Option<Called>> => rare,
        circumstances: Circumstances,
        subdue: Watched<bool> => rare fleeting,
        trip: Watched<bool> => rare fleeting,
        disarm: Watched<bool> => rare fleeting,
        second: Watched<Option<String>> => rare,
        /// Its armor, or its name.
        barrier: Watched<Option<String>> => rare fleeting,
        resistance: Resistance => rare,
    }
}

/// One weapon's part in an attack, which is one roll of the attacker's.
pub struct Plan<'a> {
    pub targets: &'a [Id],
    /// None in astral combat with no focus.
    pub slot: Option<usize>,
    /// None in melee.
    pub shot: Option<(Shot, LineOfFire)>,
    pub gunner: Gunner,
    pub test: Test,
    pub threat: Threat,
    pub defense: RollName,
    pub blow: Blow,
    /// What it does instead of damage.
    pub grapple: Option<Grapple>,
}

impl Attack {
    /// The first, or the attacker while a form has none.
    pub fn target(&self) -> Id {
        self.targets.first().copied().unwrap_or(self.who)
    }

    /// With none named, it takes bare hands to subdue someone.
    pub fn weapon<'a>(&self, attacker: &'a Combatant) -> Result<Wielded<'a, Sr4>, Msg> {
        let is_subduing = self.weapon.is_none() && !attacker.sheet.sort().is_a_thing() && *self.subdue;
        if is_subduing { attacker.weapon_for(&None, holds::is_bare_handed) } else { attacker.weapon(&self.weapon) }
    }

    /// The move that it needs first.
    pub fn closing(&self, fight: &Fight) -> Result<Option<Path>, Msg> {
        let attacker = &fight[self.who];
        if attacker.footing.at.is_none() && attacker.links.is_empty() {
            return Ok(None);
        }
        let is_melee =
            reach::between(attacker, &fight[self.target()])? == Ground::Astral || self.weapon(attacker)?.1.is_melee();
        if is_melee { closing::path(fight, self.who, self.target(), &self.distance.meters) } else { Ok(None) }
    }

    /// Blind fire already costs all that not seeing the target does, and no aura is invisible.
    pub fn aimed_at(&self, plan: &Plan) -> Option<Id> {
        plan.targets.first().copied().filter(|_| !*self.circumstances.blind && !matches!(plan.threat, Threat::Astral))
    }

    /// One, or with two guns two.
    pub fn plans(&self, fight: &Fight) -> Result<Vec<Plan<'_>>, Msg> {
        let attacker = &fight[self.who];
        let gunner = Gunner::of(fight, self.who, &self.by)?;
        for target in &self.targets {
            if reach::between(attacker, &fight[*target])? == Ground::Astral {
                return Ok(vec![self.in_the_astral(fight, gunner)?]);
            }
        }
        let weapon = self.weapon(attacker)?;
        if weapon.1.is_melee() {
            return Ok(vec![self.in_melee(fight, gunner, weapon)?]);
        }
        defense::check_way(&self.circumstances)?;
        let shot = Shot::plan(attacker, weapon, *self.mode, &self.wide)?;
        let has_two_hands = !attacker.sheet.can_be_driven();
        if has_two_hands && self.second.is_some() {
            return self.with_two_guns(fight, gunner, (weapon, shot));
        }
        let choke = if weapon.1.is_shotgun() && weapon.1.fires_flechette() { *self.choke } else { Choke::Narrow };
        self.check_targets(choke.most_targets())?;
        let recoil = if attacker.sheet.has_pilot() || attacker.sheet.is_vehicle() {
            0
        } else {
            shot.recoil(weapon.1, attacker.state.phase.rounds)
        };
        let own = gunner.pool(fight, weapon.1, *self.circumstances.specialty);
        let aim = Aim { gun: weapon, shot, choke, own, recoil, targets: &self.targets, also_at: None };
        Ok(vec![self.shooting(fight, gunner, aim)?])
    }

    fn check_targets(&self, most: usize) -> Result<(), Msg> {
        match self.targets.len() {
            0 => refuse!("no-target"),
            count if count > most => refuse!("sr4-too-many-targets", most = most),
            _ => Ok(()),
        }
    }

    fn with_two_guns(
        &self,
        fight: &Fight,
        gunner: Gunner,
        (first, shot): (Wielded<Sr4>, Shot),
    ) -> Result<Vec<Plan<'_>>, Msg> {
        let attacker = &fight[self.who];
        let second = attacker.weapon(&self.second)?;
        if second.0 == first.0 || second.1.is_melee() {
            refuse!("sr4-no-second-gun", weapon = second.1.title());
        }
        self.check_targets(2)?;
        // A revolver keeps up with an automatic for one shot.
        let is_alike = |mode: &FireMode| mode.rounds() == shot.mode.rounds();
        let mode = second.1.fire_modes().find(is_alike).unwrap_or(shot.mode);
        let other_shot = Shot::plan(attacker, second, Some(mode), &self.wide)?;
        let phase = &attacker.state.phase;
        let recoil_of = |(slot, gun): Wielded<Sr4>, shot: Shot| {
            let alone = if attacker.holds(slot) { phase.rounds - phase.paired_rounds.values().sum::<i32>() } else { 0 };
            shot.recoil(gun, alone + phase.paired_rounds.get(&slot).unwrap_or(&0))
        };
        let recoil = recoil_of(first, shot) + recoil_of(second, other_shot);
        let whole = |gun: &Weapon| attacker.marksmanship(gun, gun.skill()).total();
        let own = |gun: &Weapon, dice: i32| {
            attacker.wielding(Pool::of("half pool", dice), gun, *self.circumstances.specialty)
        };
        let off_hand = own(second.1, whole(second.1) / 2).plus_if(!attacker.sheet.ambidextrous, "offhand", -2);
        let (at_first, at_last) = (&self.targets[..1], &self.targets[self.targets.len() - 1..]);
        let aim = Aim {
            gun: first,
            shot,
            choke: Choke::Narrow,
            own: own(first.1, half(whole(first.1))),
            recoil,
            targets: at_first,
            also_at: None,
        };
        let other_aim =
            Aim { gun: second, shot: other_shot, own: off_hand, targets: at_last, also_at: Some(self.target()), ..aim };
        let other = self.shooting(fight, gunner, other_aim)?;
        let blow = Blow { roll: roll::SOAK_2, ..other.blow };
        let other = Plan { test: other.test.named(roll::ATTACK_2), defense: roll::DEFENSE_2, blow, ..other };
        Ok(vec![self.shooting(fight, gunner, aim)?, other])
    }

    fn shooting<'a>(&self, fight: &Fight, gunner: Gunner, aim: Aim<'a, '_>) -> Result<Plan<'a>, Msg> {
        let Aim { gun: gun @ (slot, weapon), shot, choke, own, recoil, targets, also_at } = aim;
        let attacker = &fight[self.who];
        let target = &fight[targets[0]];
        let to = situation::farthest(fight, attacker, targets);
        let line = LineOfFire::of(weapon, attacker, fight.meters_to(attacker, targets, to));
        let is_point_blank = self.distance.is_point_blank(line);
        // Against someone prone, a few meters mean something even to a weapon with no ranges.
        let needs_no_ranges =
            is_point_blank && target.is_prone() && self.distance.range.is_none() && !line.has_ranges();
        let range = if needs_no_ranges { Range::Short } else { self.distance.range(line, || weapon.title())? };
        let earlier = &attacker.state.phase.targets;
        let others = earlier
            .iter()
            .chain(also_at.iter().filter(|first| !earlier.contains(first)))
            .filter(|other| !targets.contains(other));
        let pool = (self.circumstances.hinder(&fight[gunner.marksman], own, Outlook::of_a_shot(fight, attacker, to)))
            .and(self.circumstances.through_cover(fight, attacker, targets, to))
            .and(fight.jolting(attacker, targets))
            .plus(situation::range_reason(fight, targets), range.modifier(fight))
            .plus("recoil", -recoil)
            .plus("other targets", -2 * others.count() as i32)
            .plus("aim", hands::aim_for(attacker, gun, target.id));
        let threat = Threat::Ranged { spread: shot.wide_penalty() + choke.spread(), is_point_blank };
        let mut plan = Plan { shot: Some((shot, line)), ..self.plan(fight, gunner, gun, targets, pool, threat)? };
        let blow = &mut plan.blow;
        (blow.burst, blow.bullets) = (shot.narrow_bonus(), blow.bullets * shot.rounds);
        (blow.damage, blow.code.ap) = (blow.damage.plus(-choke.spread()), blow.code.ap + choke.spread());
        if !matches!(shot.mode, FireMode::Long | FireMode::Full) {
            self.call_shot(fight, &mut plan);
        }
        Ok(Plan { slot: Some(slot), ..plan })
    }

    fn in_melee(&self, fight: &Fight, gunner: Gunner, wielded @ (_, weapon): Wielded<Sr4>) -> Result<Plan<'_>, Msg> {
        self.check_targets(1)?;
        let (attacker, target) = (&fight[self.who], &fight[self.target()]);
        let own = gunner.pool(fight, weapon, *self.circumstances.specialty);
        let outlook = Outlook::on(fight, attacker, attacker.body().and(target.body()));
        let (defend, their_reach) = defense::stance(fight, attacker, target, *self.circumstances.defend)?;
        let reach = attacker.sheet.reach + weapon.reach() - their_reach;
        let pool = (self.circumstances.hinder(&fight[gunner.marksman], own, outlook))
            .plus_if(self.charge.unwrap_or_else(|| closing::is_charging(attacker)), "charge", 2)
            .plus("friends", self.friends.unwrap_or_else(|| fight.friends(attacker, target)).min(4))
            .plus("reach", reach.max(0))
            .plus_if(target.is_prone(), situation::reason("target prone", target.presence.hidden), 3);
        let threat = Threat::Melee { longer_reach: (-reach).max(0), defend, is_a_grip: false };
        let mut plan = self.plan(fight, gunner, wielded, &self.targets, pool, threat)?;
        self.call_shot(fight, &mut plan);
        Ok(plan)
    }

    /// What a shot and a blow have in common.
    fn plan<'a>(
        &self,
        fight: &Fight,
        gunner: Gunner,
        (slot, weapon): Wielded<Sr4>,
        targets: &'a [Id],
        pool: Pool,
        threat: Threat,
    ) -> Result<Plan<'a>, Msg> {
        let attacker = &fight[self.who];
        let grapple = if let [target] = targets { self.grapple(attacker, weapon, &fight[*target])? } else { None };
        let blow = match grapple {
            Some(_) => Blow::of_weapon(fight, weapon, attacker, &Resistance::default()),
            None => Blow {
                barrier: self.barrier_armor(fight)?,
                ..Blow::of_weapon(fight, weapon, attacker, &self.resistance)
            },
        };
        let test = gunner.test(roll::ATTACK, pool.plus_if(grapple == Some(Grapple::Disarm), "disarm", -4));
        Ok(Plan { targets, slot: Some(slot), shot: None, gunner, test, threat, defense: roll::DEFENSE, blow, grapple })
    }

    fn grapple(&self, attacker: &Combatant, weapon: &Weapon, target: &Combatant) -> Result<Option<Grapple>, Msg> {
        if target.sheet.sort().is_a_thing() || target.id == attacker.id {
            return Ok(None);
        }
        let can_grab = !attacker.sheet.sort().is_a_thing() && holds::is_bare_handed(weapon);
        let wanted = [
            (can_grab && *self.subdue).then_some(Grapple::Subdue),
            (weapon.is_melee() && *self.trip).then_some(Grapple::Trip),
            self.disarm.then_some(Grapple::Disarm),
        ];
        if wanted.iter().flatten().count() > 1 {
            refuse!("sr4-one-grapple");
        }
        Ok(wanted.into_iter().flatten().next())
    }

    fn barrier_armor(&self, fight: &Fight) -> Result<i32, Msg> {
        let Some(text) = self.barrier.as_deref() else { return Ok(0) };
        if fight.named(text).is_none() && !text.contains(char::is_alphabetic) {
            return typed::number(text, 0, 99);
        }
        let barrier = reach::barrier(fight, fight.find(text)?, &self.targets)?;
        reach::check_body(barrier)?;
        Ok(barrier.rating(Stat::Ballistic))
    }

    fn in_the_astral(&self, fight: &Fight, gunner: Gunner) -> Result<Plan<'_>, Msg> {
        self.check_targets(1)?;
        defense::check_way(&self.circumstances)?;
        let (attacker, target) = (&fight[self.who], &fight[self.target()]);
        let (slot, focus) = self.weapon.is_some().then(|| attacker.weapon(&self.weapon)).transpose()?.unzip();
        if let Some(mundane) = focus.filter(|weapon| weapon.focus == 0) {
            refuse!("sr4-no-focus", weapon = mundane.title());
        }
        if *self.called == Some(Called::Armor) {
            refuse!("sr4-no-astral-armor");
        }
        let own = astral::attack_pool(attacker, focus).plus_if(*self.circumstances.specialty, "specialty", SPECIALTY);
        let test = gunner.test(roll::ATTACK, self.circumstances.hinder(attacker, own, Outlook::default()));
        let blow = astral::blow(attacker, target, focus, *self.lethal);
        let mut plan = Plan {
            targets: &self.targets,
            slot,
            shot: None,
            gunner,
            test,
            threat: Threat::Astral,
            defense: roll::DEFENSE,
            blow,
            grapple: None,
        };
        self.call_shot(fight, &mut plan);
        Ok(plan)
    }

    fn call_shot(&self, fight: &Fight, Plan { targets, test: Test(test), blow, grapple, .. }: &mut Plan) {
        if grapple.is_some() {
            return;
        }
        match *self.called {
            None => {}
            Some(Called::One) => blow.called = 1,
            Some(Called::Two) => blow.called = 2,
            Some(Called::Three) => blow.called = 3,
            Some(Called::Four) => blow.called = 4,
            Some(Called::Armor) => {
                let target = &fight[targets[0]];
                test.pool.add("called", -blow.against(fight, target).armor_rating(target));
                blow.armor = Armor::None;
            }
        }
        test.pool.add("called", -blow.called);
    }
}

/// How one gun is fired.
struct Aim<'a, 'g> {
    gun: Wielded<'g, Sr4>,
    shot: Shot,
    choke: Choke,
    /// The shooter's dice, before wounds and circumstances.
    own: Pool,
    recoil: i32,
    targets: &'a [Id],
    /// Whom the other gun is fired at.
    also_at: Option<Id>,
}
