//! An attack: opposed tests, then damage dice by the margin.

use super::sheet::{self, Weapon};
use super::skill_test::Test;
use super::wounds::{self, ArmorType};
use super::{Combatant, Fight, Framewerk, Scene, turn};
use crate::command::{Command, Kind, Spec};
use crate::dice::{Cup, Expression, MOST_DICE, Pool, Reading, Unit, half};
use crate::fight::{self, Done, Id, Request, Row, Weapon as _, caution, say};
use crate::text::{Arg, Msg, Word, refuse, words};

words!(FireMode { Single = "single", Burst = "burst", Auto = "auto", Suppress = "suppress" });
words!(Range { Medium = "medium", Short = "short", Long = "long", Extreme = "extreme" });

/// Turns the sum of the bullets roll into a number of bullets.
type Count = fn(i32) -> i32;

const MOST_SUPPRESSED: usize = 10;
const DEFENSES: &[&str] = &["dodge", "armed fighting", "fighting", "none"];

pub fn rows() -> Vec<Row<Framewerk>> {
    let attack_spec = Spec::on("attack")
        .arg("target", Kind::Targets)
        .option("weapon", Kind::Text)
        .option("mode", Kind::of::<FireMode>())
        .option("range", Kind::of::<Range>())
        .option("mod", Kind::MODIFIER)
        .option("defend", Kind::Word(DEFENSES))
        .rare("defense_mod", Kind::MODIFIER);
    let resist_spec = Spec::on("resist").arg("amount", Kind::Amount).option("armor_type", Kind::of::<ArmorType>());
    vec![
        (attack_spec.rolls(&["attack", "defense", "bullets", "damage", "armor"]).remembered(), attack),
        (resist_spec.rare("mod", Kind::MODIFIER).rolls(&["armor"]), |scene, command| {
            let (who, points, armor) = resisted(scene, command)?;
            wounds::resist(scene, who, points, armor)
        }),
    ]
}

pub fn resisted(fight: &Fight, command: &Command) -> Result<(Id, i32, Option<Request>), Msg> {
    let who = fight.who(command)?;
    let armor =
        wounds::armor_roll(&fight[who], command.word("armor_type").unwrap_or_default(), command.number_or_0("mod"));
    Ok((who, fight::points(command.text("amount"))?, armor))
}

impl FireMode {
    /// For each target.
    pub fn rounds(self) -> i32 {
        match self {
            Self::Single => 1,
            Self::Burst | Self::Suppress => 3,
            Self::Auto => 5,
        }
    }
}

/// For the simulation.
pub fn every_way(combatant: &Combatant) -> Vec<Command> {
    let mut attacks = Vec::new();
    for (_, weapon) in combatant.weapons() {
        let modes = [FireMode::Single, FireMode::Burst, FireMode::Auto].into_iter();
        let usable =
            modes.filter(|mode| *mode == FireMode::Single || weapon.automatic && weapon.kind == sheet::Kind::Ranged);
        attacks.extend(usable.map(|mode| combatant.attack_with(weapon).with("mode", mode.word())));
    }
    attacks
}

/// The skills that can meet this weapon.
pub fn defenses(weapon: &Weapon, target: &Combatant) -> &'static [&'static str] {
    match weapon.kind {
        sheet::Kind::Ranged => &DEFENSES[..1],
        sheet::Kind::Melee if !target.sheet.natural_weapons => &DEFENSES[..2],
        sheet::Kind::Melee | sheet::Kind::Unarmed => &DEFENSES[..3],
    }
}

/// An attack worked out up to its first roll. Play and the odds both start from here.
pub struct Attack {
    who: Id,
    pub targets: Vec<Id>,
    slot: usize,
    weapon: Weapon,
    mode: FireMode,
    strength: i32,
}

impl Attack {
    pub fn plan(fight: &Fight, command: &Command) -> Result<(Self, Test), Msg> {
        let (attacker, targets) = (&fight[fight.who(command)?], fight.targets(command)?);
        let (slot, weapon) = attacker.weapon(command)?;
        let mode = command.word("mode").unwrap_or_default();
        match (mode, targets.len()) {
            (FireMode::Single | FireMode::Burst, 2..) => refuse!("fw-one-target"),
            (FireMode::Suppress, count) if count > MOST_SUPPRESSED => {
                refuse!("fw-most-suppressed", most = MOST_SUPPRESSED)
            }
            _ => attacker.check_rounds((slot, weapon), mode.rounds() * targets.len() as i32)?,
        }
        let sheet = &attacker.sheet;
        let range = if mode == FireMode::Suppress { Range::Short } else { command.word("range").unwrap_or_default() };
        let bonus = match weapon.kind {
            sheet::Kind::Ranged => {
                Pool::of("perception", sheet.perception).plus("range", [0, 2, -2, -6][range as usize])
            }
            sheet::Kind::Melee | sheet::Kind::Unarmed => Pool::of("agility", sheet.agility),
        };
        let test = Test::new("attack", attacker, weapon.skill(), bonus.plus("mod", command.number_or_0("mod")));
        Ok((Self { who: attacker.id, targets, slot, weapon: weapon.clone(), mode, strength: sheet.strength }, test))
    }

    /// None if the target gets no roll.
    pub fn defense(&self, target: &Combatant, command: &Command) -> Result<Option<Test>, Msg> {
        let allowed = defenses(&self.weapon, target);
        let best = allowed.iter().copied().rev().max_by_key(|skill| target.sheet.skills.rating(skill));
        let skill = command.get("defend").or(best).unwrap_or_default();
        if skill == "none" || !target.is_up() {
            return Ok(None);
        }
        if !allowed.contains(&skill) {
            refuse!("fw-bad-defense", skill = Msg::term(skill), allowed = Arg::list(allowed.iter().copied()));
        }
        let bonus = Pool::of("agility", target.sheet.agility).plus("mod", command.number_or_0("defense_mod"));
        Ok(Some(Test::new("defense", target, skill, bonus)))
    }

    /// The roll for the bullets that hit, and how it is read. None unless the fire is automatic.
    pub fn bullets(&self) -> Option<(Request, Count)> {
        let (dice, count): (Expression, Count) = match self.weapon.bullets {
            Some(dice) => (dice, |rolled| rolled),
            None => (Expression::new(1, 10), half),
        };
        (self.mode == FireMode::Auto).then(|| (Request::total("bullets", self.who, dice, Pool::default()), count))
    }

    pub fn damage(&self, margin: i32, bullets: i32) -> Request {
        let strength = match (self.weapon.kind, self.strength) {
            (sheet::Kind::Ranged, _) | (_, 4..=7) => 0,
            (_, ..=3) => -1,
            (_, strength) => (strength - 6) / 2,
        };
        let pool = (Pool::of("margin", (margin + 4) / 5).plus("weapon", self.weapon.damage * bullets.max(1)))
            .plus("strength", strength)
            .plus_if(matches!(self.mode, FireMode::Burst | FireMode::Suppress), "burst", 1);
        let correction = pool.total().clamp(1, MOST_DICE) - pool.total();
        Request::new("damage", self.who, pool.plus("limit", correction), 10, Unit::Total)
    }

    pub fn armor(&self, target: &Combatant) -> Option<Request> {
        wounds::armor_roll(
            target,
            if self.weapon.kind == sheet::Kind::Ranged { ArmorType::Ranged } else { ArmorType::Melee },
            0,
        )
    }
}

pub fn read_bullets(count: Count) -> impl Fn(&mut Cup) -> Reading {
    move |cup| Reading::of(count(cup.roll_all().iter().sum()))
}

fn attack(scene: &mut Scene, command: &Command) -> Done {
    let (attack, test) = Attack::plan(scene, command)?;
    let Attack { who, mode, ref weapon, ref targets, .. } = attack;
    // Checked now, so that a refusal never depends on the dice.
    targets.iter().try_for_each(|target| attack.defense(&scene[*target], command).map(drop))?;
    let in_phase = scene.acts(who);
    if mode != FireMode::Single && !weapon.automatic {
        caution!(scene, "fw-not-automatic", weapon = weapon.title());
    }
    if weapon.kind != sheet::Kind::Ranged && command.get("range").is_some() {
        caution!(scene, "option-unused", option = Msg::term("range"), weapon = weapon.title());
    }
    scene[who].fire(attack.slot, mode.rounds() * targets.len() as i32);
    let reading = test.roll(scene)?;
    if reading.fumble {
        turn::fumble(scene, who);
        return Ok(());
    }
    if mode == FireMode::Auto && in_phase {
        turn::use_up(scene, who);
    }
    scene.each(targets, |scene, target| strike(scene, &attack, reading.result, target))?;
    Ok(())
}

fn strike(scene: &mut Scene, attack: &Attack, total: i32, target: Id) -> Done {
    let defense = attack.defense(&scene[target], scene.command)?.map(|test| test.roll(scene)).transpose()?;
    let against = defense.filter(|reading| !reading.fumble).map_or(0, |reading| reading.result);
    say!(
        scene,
        "fw-attacks",
        who = scene.name(attack.who),
        target = scene.name(target),
        weapon = attack.weapon.title(),
        total = total,
        against = against,
    );
    if total <= against {
        say!(scene, "misses");
        return Ok(());
    }
    let on_target = |request: Request| Request { about: Some(target), ..request };
    let bullets = match attack.bullets() {
        Some((request, count)) => scene.roll(on_target(request), read_bullets(count))?.result,
        None => 1,
    };
    let points = scene.roll_sum(on_target(attack.damage(total - against, bullets)))?.result;
    wounds::resist(scene, target, points.max(0), attack.armor(&scene[target]))
}
