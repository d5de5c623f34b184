//! Commands that hurt, heal and reload without a roll.

use crate::command::{Command, Kind, Spec};
use crate::fight::{Combatant, Done, Item, Row, Ruleset, Scene, Status, Weapon, say};
use crate::text::{Msg, Word, refuse};

pub fn rows<R: Ruleset>() -> Vec<Row<R>> {
    vec![
        (Spec::on("damage").arg("amount", Kind::Amount), |scene, command| {
            let who = scene.who(command)?;
            R::hurt(scene, who, R::amount(command.text("amount"))?);
            Ok(())
        }),
        (Spec::on("heal").arg("amount", Kind::Amount), |scene, command| {
            let who = scene.who(command)?;
            R::heal(scene, who, R::amount(command.text("amount"))?);
            Ok(())
        }),
        (Spec::on("stabilize").option("by", Kind::Who), stabilize),
        (Spec::on("reload").option("weapon", Kind::Text), reload),
    ]
}

pub fn stabilize<R: Ruleset>(scene: &mut Scene<R>, command: &Command) -> Done {
    let patient = scene.who(command)?;
    if scene[patient].status() != Status::Dying {
        refuse!(
            "not-dying",
            who = scene.name(patient),
            tag = patient.to_string(),
            status = scene[patient].status().term()
        );
    }
    if let Some(medic) = scene.option(command, "by")? {
        say!(scene, "tends", medic = scene.name(medic), who = scene.name(patient));
        if !R::tend(scene, patient, medic)? {
            say!(scene, "still-dying", who = scene.name(patient));
            return Ok(());
        }
    }
    scene.change(patient, |scene| scene[patient].stabilize());
    Ok(())
}

impl<R: Ruleset> Combatant<R> {
    pub fn stabilize(&mut self) {
        self.fate.stable = true;
        if self.fate.overruled == Some(Status::Dying) {
            self.fate.overruled = (R::status(self) != Status::Dying).then_some(Status::Stable);
        }
    }
}

/// The weapon that a command means. For a plain `reload` with a knife in hand, that is the first gun.
pub fn weapon_at_hand<'a, R: Ruleset>(who: &'a Combatant<R>, command: &Command) -> Result<(usize, &'a R::Weapon), Msg> {
    let held = who.weapon(command)?;
    let wants_gun = command.verb == "reload" && command.get("weapon").is_none() && !held.1.is_gun();
    Ok(who.weapons().find(|(_, weapon)| wants_gun && weapon.is_gun()).unwrap_or(held))
}

pub fn reload<R: Ruleset>(scene: &mut Scene<R>, command: &Command) -> Done {
    let who = scene.who(command)?;
    let (slot, weapon) = weapon_at_hand(&scene[who], command)?;
    if !weapon.is_gun() {
        refuse!("no-clip", weapon = weapon.title());
    }
    let clip = weapon.clip().unwrap_or(0);
    say!(scene, "reloads", who = scene.name(who), weapon = weapon.name(), rounds = clip);
    scene[who].load(slot, clip);
    Ok(())
}
