//! Their vehicles, drones, spirits and sprites.

use roxmltree::Node;

use super::weapons::{Wielder, is_grenade, with_underbarrels};
use super::xml::Element;
use super::{Save, Topic, vehicle};
use crate::fight::sheet::{Listed, MOST_ITEMS, Sheet as _, row_named};
use crate::fight::{Recruit, Roller, Side};
use crate::rules::sr4::Sr4;
use crate::rules::sr4::character::{Kind, MOST_FORCE, Sheet, SpiritType};
use crate::rules::sr4::import::{free_name, tidy_name};

const MOST_FOLLOWERS: usize = 50;

impl Save<'_, '_> {
    pub(super) fn retinue(&mut self) -> Vec<Recruit<Sr4>> {
        let mut retinue: Vec<Recruit<Sr4>> = Vec::new();
        for node in self.root.list("vehicles").chain(self.root.list("spirits")) {
            if retinue.len() == MOST_FOLLOWERS {
                self.remarks.add(Topic::Surplus, node.value("name"));
                continue;
            }
            let sheet = match node.value("type") {
                _ if node.has_tag_name("vehicle") => self.vehicle(node),
                "Sprite" => self.sprite(node),
                _ => self.spirit(node),
            };
            // What follows is a size, or a form.
            let model = node.value("name").split([',', '(']).next().unwrap_or_default();
            let name = [node.value("vehiclename"), node.value("crittername"), model].into_iter().find_map(tidy_name);
            let name = free_name(&name.unwrap_or("Follower".into()), retinue.iter().map(|other| &other.name));
            let mut follower = Recruit::new(&name, Side::Players, sheet);
            (follower.dice, follower.presence.offstage) = (Roller::Auto, true);
            retinue.push(follower);
        }
        retinue
    }

    fn vehicle(&mut self, node: Node) -> Sheet {
        let mut sheet = vehicle::sheet(node, &mut self.remarks);
        for soft in node.within("gears", "gear") {
            let name = format!("{} {}", soft.value("name"), soft.value("extra"));
            if name.to_lowercase().contains("autosoft") || soft.value("category").contains("Autosoft") {
                vehicle::load_autosoft(&mut sheet, &name, soft.number("rating"));
            }
        }
        let mounted = node.list("mods").flat_map(|mount| mount.list("weapons")).chain(node.list("weapons"));
        for gun in mounted.flat_map(with_underbarrels).filter(|gun| !is_grenade(*gun)).take(MOST_ITEMS) {
            if let Some(weapon) = self.weapon(gun, &Wielder::default()) {
                vehicle::mount(&mut sheet, weapon, &mut self.remarks);
            }
        }
        let changes_figures =
            |part: &Node| part.children().any(|child| child.has_tag_name("bonus") && child.has_children());
        node.list("mods")
            .filter(changes_figures)
            .for_each(|part| self.remarks.add(Topic::VehicleMod, part.value("name")));
        sheet
    }

    fn spirit(&mut self, node: Node) -> Sheet {
        let name = node.value("name");
        let mut words = name.split(|letter: char| !letter.is_alphabetic()).take(8);
        let listed =
            words.find_map(|word| row_named(&self.tables.spirits, if word == "Beast" { "beasts" } else { word }));
        let spirit = listed.cloned().unwrap_or_else(|| {
            self.remarks.add(Topic::Spirit, name);
            SpiritType { name: tidy_name(name).unwrap_or("spirit".into()), ..SpiritType::default() }
        });
        let mut sheet = Sheet {
            spirit: Some(Listed::Row(spirit)),
            force: node.number("force").clamp(1, MOST_FORCE),
            services: node.number("services").clamp(0, 99),
            bound: node.value("bound").eq_ignore_ascii_case("true"),
            ..Sheet::default()
        };
        // A fault in the tables is reported when the whole character is completed.
        sheet.follow(&[Sheet::KEYS.spirit], self.tables).ok();
        sheet
    }

    fn sprite(&mut self, node: Node) -> Sheet {
        self.remarks.add(Topic::Sprite, node.value("name"));
        let rating = node.number("force").clamp(1, 99);
        Sheet {
            kind: Kind::Program,
            pilot: rating,
            response: rating,
            system: rating,
            firewall: rating,
            ..Sheet::default()
        }
    }
}
