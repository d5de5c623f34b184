//! Fire modes, recoil, aiming, reloading and suppression.

use super::attack::{self, Range};
use super::defense::{self, Threat};
use super::gear::Ammo;
use super::hits::Test;
use super::soak::{self, Blow};
use super::weapon::Weapon;
use super::{Combatant, Scene, Sr4, actions};
use crate::command::{Command, Kind, Spec};
use crate::dice::Pool;
use crate::fight::{Done, Id, Row, Weapon as _, caution, commands, say};
use crate::text::{Msg, Word, words};

words!(FireMode { Ss = "ss", Sa = "sa", Burst = "burst", Long = "long", Full = "full" });

const SUPPRESSION_ROUNDS: i32 = 20;

pub fn rows() -> Vec<Row<Sr4>> {
    let suppression = Spec::on("suppress")
        .arg("target", Kind::Targets)
        .option("weapon", Kind::Text)
        .option("range", Kind::of::<Range>());
    let suppression = soak::options(attack::circumstances(suppression)).rolls(&["attack", "defense", "soak", "shock"]);
    vec![
        (suppression.remembered(), suppress),
        (Spec::on("aim"), aim),
        (Spec::on("reload").option("weapon", Kind::Text).option("ammo", Kind::of::<Ammo>()), reload),
    ]
}

impl FireMode {
    /// The last one used with this weapon, else its first.
    pub fn usual(shooter: &Combatant, weapon: &Weapon) -> Self {
        let last = shooter.state.modes.get(&weapon.name).filter(|last| weapon.fire_modes().any(|mode| mode == **last));
        last.copied().or_else(|| weapon.fire_modes().next()).unwrap_or_default()
    }

    pub fn rounds(self) -> i32 {
        match self {
            Self::Ss | Self::Sa => 1,
            Self::Burst => 3,
            Self::Long => 6,
            Self::Full => 10,
        }
    }

    pub fn action(self) -> i32 {
        if self == Self::Full { actions::COMPLEX } else { actions::SIMPLE }
    }

    pub fn title(self) -> Msg {
        Msg::new(format!("sr4-mode-{}", self.word()))
    }
}

#[derive(Clone, Copy)]
pub struct Shot {
    pub mode: FireMode,
    pub rounds: i32,
    wide: bool,
}

impl Shot {
    pub fn plan(shooter: &Combatant, (slot, weapon): (usize, &Weapon), command: &Command) -> Result<Self, Msg> {
        let mode = command.word("mode").unwrap_or_else(|| FireMode::usual(shooter, weapon));
        if !weapon.fire_modes().any(|own| own == mode) {
            return Err(weapon.lacks(mode));
        }
        shooter.check_rounds((slot, weapon), 1)?;
        let rounds = mode.rounds().min(shooter.rounds(slot).unwrap_or(i32::MAX));
        Ok(Self { mode, rounds, wide: command.flag("wide") })
    }

    pub fn narrow_bonus(self) -> i32 {
        if self.wide { 0 } else { self.rounds - 1 }
    }

    pub fn wide_penalty(self) -> i32 {
        self.rounds - 1 - self.narrow_bonus()
    }

    pub fn modify(self, pool: Pool, shooter: &Combatant, weapon: &Weapon, target: Id) -> Pool {
        let phase = &shooter.state.phase;
        let recoil = (phase.rounds + self.rounds - 1 - weapon.recoil_comp).max(0) * if weapon.heavy { 2 } else { 1 };
        let other_targets = phase.targets.iter().filter(|other| **other != target).count() as i32;
        pool.plus("recoil", -recoil)
            .plus("other targets", -2 * other_targets)
            .plus("aim", shooter.state.aim.min(most_aim(shooter, weapon)))
    }

    pub fn fire(self, shooter: &mut Combatant, slot: usize, target: Id) {
        shooter.fire(slot, self.rounds);
        let state = &mut shooter.state;
        state.aim = 0;
        state.phase.rounds += self.rounds;
        if !state.phase.targets.contains(&target) {
            state.phase.targets.push(target);
        }
        match shooter.sheet.weapons.get(slot) {
            Some(weapon) if weapon.fire_modes().next() == Some(self.mode) => state.modes.remove(&weapon.name),
            weapon => weapon.and_then(|weapon| state.modes.insert(weapon.name.clone(), self.mode)),
        };
    }
}

fn most_aim(shooter: &Combatant, weapon: &Weapon) -> i32 {
    (shooter.sheet.skills.rating(weapon.skill()) / 2).max(1)
}

fn aim(scene: &mut Scene, command: &Command) -> Done {
    let who = scene.who(command)?;
    actions::spend(scene, who, actions::SIMPLE);
    let shooter = &scene[who];
    let guns = shooter.sheet.weapons.iter().filter(|weapon| !weapon.is_melee());
    let aim = (shooter.state.aim + 1).min(guns.map(|gun| most_aim(shooter, gun)).fold(1, i32::max));
    if aim == shooter.state.aim {
        caution!(scene, "aim-at-most", who = scene.name(who));
    }
    scene[who].state.aim = aim;
    say!(scene, "aims", who = scene.name(who), bonus = aim);
    Ok(())
}

fn reload(scene: &mut Scene, command: &Command) -> Done {
    let who = scene.who(command)?;
    actions::spend(scene, who, actions::SIMPLE);
    commands::reload(scene, command)?;
    if let Some(ammo) = command.word::<Ammo>("ammo") {
        let (slot, _) = commands::weapon_at_hand(&scene[who], command)?;
        scene[who].sheet_mut().weapons[slot].ammo = ammo;
        say!(scene, "sr4-loads-ammo", weapon = &scene[who].sheet.weapons[slot].name, ammo = ammo.term());
    }
    Ok(())
}

/// The weapon that a command names, else the one in hand if it will do, else the first that will.
pub fn suppressing_weapon<'a>(shooter: &'a Combatant, command: &Command) -> Result<(usize, &'a Weapon), Msg> {
    let held = shooter.weapon(command)?;
    let others = shooter.weapons().filter(|_| command.get("weapon").is_none());
    [held]
        .into_iter()
        .chain(others)
        .find(|(_, weapon)| weapon.is_automatic())
        .ok_or_else(|| held.1.lacks(FireMode::Full))
}

fn suppress(scene: &mut Scene, command: &Command) -> Done {
    let (who, targets) = (scene.who(command)?, scene.targets(command)?);
    actions::spend(scene, who, actions::COMPLEX);
    let shooter = &scene[who];
    let (slot, weapon) = suppressing_weapon(shooter, command)?;
    shooter.check_rounds((slot, weapon), 1)?;
    let rounds = SUPPRESSION_ROUNDS.min(shooter.rounds(slot).unwrap_or(i32::MAX));
    let pool = attack::hindered(shooter, weapon.attack_pool(&shooter.sheet), command)
        .plus("range", attack::range_modifier(scene, command))
        .plus("cover", defense::cover_for_attacker(scene, command));
    let (blow, title) = (Blow::of_weapon(weapon, &shooter.sheet, command), weapon.title());
    if rounds < SUPPRESSION_ROUNDS {
        caution!(scene, "sr4-short-suppression", rounds = rounds);
    }
    scene[who].fire(slot, rounds);
    scene[who].state.aim = 0;
    let hits = Test::new("attack", who, pool).hits(scene)?;
    say!(scene, "sr4-suppresses", who = scene.name(who), weapon = title, rounds = rounds, hits = hits);
    scene.each(&targets, |scene, target| {
        let pool = defense::pool(scene, &scene[who], &scene[target], Threat::Suppression, command);
        let against = defense::roll(scene, target, pool)?;
        say!(scene, "sr4-under-fire", who = scene.name(target), hits = against, caught = against < hits);
        if against < hits { blow.land(scene, target, 0) } else { Ok(()) }
    })?;
    Ok(())
}
