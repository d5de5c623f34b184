//! What a gun is loaded with.

use roxmltree::Node;

use super::xml::Element;
use super::{Save, Topic, categories};
use crate::fight::sheet::field::Field;
use crate::fight::sheet::row_named;
use crate::rules::sr4::character::{Ammo, DamageCode, Gear, Rounds, Weapon};
use crate::rules::sr4::import::{figures, tidy_name};
use crate::text::find_word;

/// "EX-Explosive" for "Ammo: EX-Explosive Rounds".
pub fn short_name(name: &str) -> &str {
    name.split_once(": ").map_or(name, |(_, own)| own).trim_end_matches(" Rounds")
}

impl<'a, 'input> Save<'a, 'input> {
    fn loaded(&self, weapon: Node) -> Option<Node<'a, 'input>> {
        let guid = Some(weapon.value("ammoloaded")).filter(|guid| !guid.is_empty())?;
        self.root.descendants().find(|gear| gear.has_tag_name("gear") && gear.value("guid") == guid)
    }

    /// For a launcher, what it is loaded with, or else the first thing that it could fire.
    pub(super) fn projectile(&self, launcher: Node) -> Option<Node<'a, 'input>> {
        let prefixes: &[&str] = match launcher.value("damage") {
            "Grenade" | "Toxin/Grenade" => &["Minigrenade:"],
            "Missile" => &["Missile:", "Rocket:"],
            "Rocket" => &["Rocket:"],
            "Mortar" => &["Mortar Round:"],
            _ => return None,
        };
        let hurts = |weapon: &Node| weapon.value("damage").starts_with(|first: char| first.is_ascii_digit());
        let named = |start: &str| {
            self.root.list("weapons").filter(hurts).find(|weapon| weapon.value("name").starts_with(start))
        };
        self.loaded(launcher)
            .and_then(|gear| named(gear.value("name")))
            .or_else(|| prefixes.iter().copied().find_map(named))
    }

    /// For a launcher whose owner has nothing that it could fire.
    pub(super) fn usual_projectile(&mut self, launcher: Node, name: &str) -> Option<DamageCode> {
        let fires_explosives = ["Grenade", "Missile", "Rocket"].contains(&launcher.value("damage"));
        let class = categories::class_of(launcher, self.tables).filter(|_| fires_explosives)?;
        self.remarks.add(Topic::Unloaded, name);
        Some(class.damage)
    }

    /// Spare rounds, for the guns of the category that they were bought for.
    pub(super) fn spare_rounds(&mut self, gear: Node) -> Gear {
        let kind = short_name(gear.value("name"));
        let kinds = Ammo::names(&self.tables.ammo);
        let ammo = find_word(kind.trim_end_matches(" Ammo"), &kinds).map(|place| kinds[place].to_owned());
        let class = categories::class(gear.value("extra"), self.tables).filter(|_| ammo.is_some());
        if ammo.is_none() {
            self.remarks.add(Topic::Counted, kind);
        }
        let name = class.map_or(kind.into(), |class| format!("{kind} ({})", class.name));
        let name = tidy_name(&name).unwrap_or("Rounds".into());
        Gear { name, ammo, class: class.map(|class| class.name.clone()), ..Gear::default() }
    }

    pub(super) fn load(&mut self, node: Node, weapon: &mut Weapon) {
        let Some(gear) = self.loaded(node) else { return };
        let Some(bonus) = gear.child("weaponbonus") else { return };
        let name = short_name(gear.value("name"));
        let listed = row_named(&self.tables.ammo, name);
        let kind = bonus.value("damagetype");
        let code = weapon.damage();
        let replaced = match (bonus.value("damagereplace"), bonus.value("apreplace")) {
            ("", "") => None,
            ("", ap) => {
                figures::with_ap(DamageCode { value: code.value + bonus.number("damage").clamp(0, 9), ..code }, ap)
            }
            (damage, ap) => DamageCode::parse(damage).ok().and_then(|code| figures::with_ap(code, ap)),
        };
        if replaced.is_none() && !bonus.value("damagereplace").is_empty() {
            self.remarks.add(Topic::Figure, &format!("{name} ({})", bonus.value("damagereplace")));
        }
        let stun = kind.contains('S');
        let flechette = kind.contains("(f)") || listed.is_some_and(|row| row.flechette);
        let rounds = Rounds {
            name: listed.map(|row| row.name.clone()).or_else(|| tidy_name(name)).unwrap_or("special".into()),
            dv: bonus.number("damage").clamp(-9, 9),
            ap: bonus.number("ap").clamp(-9, 9),
            stun: stun || listed.is_some_and(|row| row.stun),
            impact: stun || flechette || listed.is_some_and(|row| row.impact),
            flechette,
            becomes: replaced,
        };
        if rounds != (Rounds { name: rounds.name.clone(), ..Rounds::default() }) {
            weapon.ammo = Ammo::Special(rounds);
        }
        weapon.recoil_comp = (weapon.recoil_comp + bonus.number("rc")).clamp(0, 99);
        weapon.bonus = (weapon.bonus + bonus.number("pool")).clamp(-99, 99);
    }
}
