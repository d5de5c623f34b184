//! Reads a character saved by Chummer for Shadowrun 4. `folder` reads its game data.

mod ammo;
mod armor;
mod categories;
mod damage;
mod folder;
mod gear;
mod improvements;
mod magic;
mod matrix;
mod model;
mod powers;
mod retinue;
mod skills;
mod vehicle;
mod weapons;
mod xml;

use roxmltree::Node;

use super::{Remarks, Topic, finish, tidy_name};
use crate::fight::scene::Pace;
use crate::fight::sheet::field::Field;
use crate::fight::{Imported, Recruit, Side};
use crate::rules::sr4::Sr4;
use crate::rules::sr4::character::{Essence, Kind, MOST_SAVED, Metatype, Movement, Sheet, Tables, Vision};
use crate::text::{Arg, Msg, Word, refuse};
pub use folder::DATA_FOLDER;
use improvements::Improvements;
use xml::Element;

const NEEDED: [&str; 8] = ["BOD", "AGI", "REA", "STR", "CHA", "INT", "LOG", "WIL"];
const OTHERS: [&str; 5] = ["EDG", "MAG", "RES", "INI", "ESS"];

/// A save being read. What rules look up for each weapon or skill is gathered once.
struct Save<'a, 'input> {
    root: Node<'a, 'input>,
    tables: &'a Tables,
    attributes: Vec<(&'a str, i32)>,
    improvements: Improvements<'a>,
    /// All of it, whatever it is inside, but for that of vehicles.
    gear: Vec<Node<'a, 'input>>,
    remarks: Remarks,
}

pub fn read(text: &str, stem: &str, tables: &Tables) -> Result<Imported<Sr4>, Msg> {
    let document = xml::parse(text)?;
    let root = document.root_element();
    check(root)?;
    let name =
        [root.value("alias"), root.value("name"), stem].into_iter().find_map(tidy_name).unwrap_or("Runner".into());
    let total = |node: Node| node.value("totalvalue").parse().unwrap_or_else(|_| node.number("value")).clamp(0, 99);
    let attribute =
        |name: &'static str| Some((name, total(root.list("attributes").find(|node| node.value("name") == name)?)));
    let mut save = Save {
        root,
        tables,
        attributes: NEEDED.into_iter().chain(OTHERS).filter_map(attribute).collect(),
        improvements: Improvements::of(root),
        gear: ["gears", "armors", "cyberwares", "weapons"]
            .into_iter()
            .flat_map(|list| root.within(list, "gear"))
            .collect(),
        remarks: Remarks::default(),
    };
    let sheet = save.sheet();
    let retinue = save.retinue();
    finish(Recruit::new(&name, Side::Players, sheet), retinue, save.remarks, tables)
}

fn check(root: Node) -> Result<(), Msg> {
    if root.has_tag_name("characters") {
        refuse!("chummer-printed");
    }
    if !root.has_tag_name("character") {
        refuse!("chummer-other-xml", root = Arg::quoted(root.tag_name().name()));
    }
    if !["", "SR4"].contains(&root.value("gameedition")) {
        refuse!("chummer-edition", edition = Arg::quoted(root.value("gameedition")));
    }
    let given: Vec<&str> = root.list("attributes").map(|attribute| attribute.value("name")).collect();
    if given.is_empty() {
        refuse!("chummer-no-attributes");
    }
    let unknown: Vec<Arg> = given
        .iter()
        .filter(|name| !NEEDED.contains(name) && !OTHERS.contains(name))
        .take(12)
        .map(|name| Arg::quoted(name))
        .collect();
    let missing: Vec<&str> = NEEDED.into_iter().filter(|name| !given.contains(name)).collect();
    if !missing.is_empty() && !unknown.is_empty() {
        refuse!("chummer-odd-attributes", unknown = Arg::list(unknown), missing = Arg::list(missing));
    }
    Ok(())
}

/// The first rates of `10/25, Swim 5` or `Fly 20/60`.
fn movement(creature: Node) -> Option<Pace> {
    creature.value("movement").split([',', ' ']).find_map(|rates| Movement::parse(rates).ok())
}

impl<'a> Save<'a, '_> {
    fn attribute(&self, name: &str) -> i32 {
        self.attributes.iter().find(|(own, _)| *own == name).map_or(0, |(_, total)| *total)
    }

    /// A mystic adept casts with a part of it.
    fn magic(&self) -> i32 {
        let root = self.root;
        let whole = self.attribute("MAG");
        let is_split = root.is_true("adept") && root.is_true("magician") && root.number("magsplitmagician") > 0;
        match root.is_true("magenabled") {
            true if is_split => root.number("magsplitmagician").min(whole),
            true => whole,
            false => 0,
        }
    }

    fn sheet(&mut self) -> Sheet {
        let root = self.root;
        let improved = |kind: &str| self.improvements.sum(kind);
        let filled = |tag: &str| Some(root.number(tag).min(9999)).filter(|boxes| *boxes > 0);
        let threshold = improved("CMThreshold");
        let edge_spent = self.improvements.edge_spent;
        let essence = root.value("totaless").replace(',', ".").parse().map(|points: f64| points.ceil().to_string());
        let saved = |tag: &str| {
            root.value(tag).replace(',', ".").parse().map_or(0, |sum: f64| (sum as i32).clamp(0, MOST_SAVED))
        };
        let metatype = Metatype::parse(root.value("metatype")).unwrap_or(Metatype::Human);
        let faster = |rate: i32| (rate * (100 + improved("MovementPercent")) / 100).min(9999);
        let pace = movement(root).unwrap_or(metatype.pace());
        let mut sheet = Sheet {
            physical: filled("physicalcmfilled"),
            stun: filled("stuncmfilled"),
            body: self.attribute("BOD"),
            agility: self.attribute("AGI"),
            reaction: self.attribute("REA"),
            strength: self.attribute("STR"),
            charisma: self.attribute("CHA"),
            intuition: self.attribute("INT"),
            logic: self.attribute("LOG"),
            willpower: self.attribute("WIL"),
            edge: (self.attribute("EDG") + edge_spent).min(99),
            edge_spent: (edge_spent > 0).then_some(edge_spent),
            magic: self.magic(),
            passes: (1 + improved("InitiativePass") + improved("InitiativePassAdd")).clamp(1, 4),
            armor: (self.armor("b", "BallisticArmor"), self.armor("i", "ImpactArmor")),
            reach: improved("Reach"),
            initiative_bonus: improved("Initiative"),
            soak_bonus: improved("DamageResistance"),
            extra_boxes: improved("PhysicalCM"),
            extra_stun_boxes: improved("StunCM"),
            extra_overflow: improved("CMOverflow"),
            essence: essence.ok().and_then(|points| Essence::parse(&points).ok()).unwrap_or(Essence::WHOLE),
            // Old saves write pain tolerance as a positive threshold.
            pain_tolerance: (improved("CMThresholdOffset") + threshold.max(0)).clamp(0, 99),
            low_pain_tolerance: threshold < 0,
            vision: self.vision(metatype),
            metatype,
            movement: Some(Pace { walk: faster(pace.walk), run: faster(pace.run) })
                .filter(|own| *own != metatype.pace()),
            karma: saved("karma"),
            nuyen: saved("nuyen"),
            ambidextrous: self.worn().any(|name| name == "Ambidextrous"),
            ..Sheet::default()
        };
        if root.value("metatypecategory").contains("Spirit") && sheet.magic > 0 {
            sheet.kind = Kind::Spirit;
        }
        let specialties = self.read_skills(&mut sheet);
        powers::give(&self.powers(), &mut sheet, self.tables, &mut self.remarks);
        self.read_weapons(&mut sheet, &specialties);
        self.read_gear(&mut sheet);
        self.read_magic(&mut sheet);
        self.read_matrix(&mut sheet);
        self.improvements.remark(&mut self.remarks);
        root.list("martialartmaneuvers").for_each(|maneuver| self.remarks.add(Topic::Maneuver, maneuver.value("name")));
        sheet
    }

    /// The names of what is part of them, or what they have on.
    fn worn(&self) -> impl Iterator<Item = &'a str> + Clone {
        let root = self.root;
        let own = [
            ("qualities", "quality"),
            ("cyberwares", "cyberware"),
            ("powers", "power"),
            ("critterpowers", "critterpower"),
        ];
        let own = own.into_iter().flat_map(move |(list, item)| root.within(list, item));
        let is_on = |gear: &&Node| !gear.ancestors().any(|holder| holder.is_false("equipped"));
        own.chain(self.gear.iter().filter(is_on).copied())
            .map(|node| node.value("name"))
            .collect::<Vec<_>>()
            .into_iter()
    }

    fn vision(&self, metatype: Metatype) -> Vision {
        let powers = self.powers();
        let mut names: Vec<&str> = self.worn().collect();
        names.extend(powers.iter().flat_map(powers::Entry::senses));
        powers::vision(&names).unwrap_or(match metatype {
            Metatype::Dwarf | Metatype::Troll => Vision::Thermo,
            Metatype::Elf | Metatype::Ork => Vision::LowLight,
            Metatype::Human => Vision::Normal,
        })
    }
}
