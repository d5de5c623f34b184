//! The commlink, its programs, and a technomancer's complex forms.

use roxmltree::Node;

use super::xml::Element;
use super::{Save, Topic};
use crate::fight::sheet::{Skill, Skills};
use crate::rules::sr4::character::{Sheet, programs};

const CONTROL_RIG_DICE: i32 = 2;

/// An upgrade replaces the figure of what it is in.
fn figure(commlink: Node, tag: &str) -> i32 {
    let rated = commlink.descendants().filter(|part| part.has_tag_name("gear") && part.number(tag) > 0);
    let (upgrades, stock): (Vec<Node>, Vec<Node>) = rated.partition(|part| part.value("category").ends_with("Upgrade"));
    if upgrades.is_empty() { stock } else { upgrades }.iter().map(|part| part.number(tag)).fold(0, i32::max).min(99)
}

fn learn(programs: &mut Skills, node: Node) {
    if node.number("rating") > 0 && node.value("name") != "Autosoft" {
        // One that finds no room is of no use in a fight, since those come first.
        Skill::new::<programs::Known>(node.value("name"), node.number("rating").min(99))
            .and_then(|program| programs.insert(program))
            .ok();
    }
}

impl Save<'_, '_> {
    pub(super) fn read_matrix(&mut self, sheet: &mut Sheet) {
        let commlinks = self.gear.iter().copied().filter(|gear| gear.value("category") == "Commlink");
        let rated = commlinks
            .map(|link| (link.is_true("active"), ["response", "system", "firewall"].map(|tag| figure(link, tag))));
        if let Some((_, figures)) =
            rated.rev().max_by_key(|(is_active, figures)| (*is_active, figures.iter().sum::<i32>()))
        {
            [sheet.response, sheet.system, sheet.firewall] = figures;
        }
        if self.root.is_true("resenabled") {
            sheet.resonance = self.attribute("RES");
        }
        if self.worn().any(|name| name == "Control Rig") {
            sheet.control_rig = CONTROL_RIG_DICE;
        }
        let bought = self.gear.iter().copied().filter(|gear| gear.value("category") == "Matrix Programs");
        let all: Vec<Node> = self.root.list("techprograms").chain(bought).collect();
        for soft in all.iter().filter(|node| node.value("name") == "Autosoft") {
            self.remarks.add(Topic::Autosoft, soft.value("extra"));
        }
        let (known, others): (Vec<Node>, Vec<Node>) =
            all.into_iter().partition(|node| programs::is_known(node.value("name")));
        known.into_iter().chain(others).for_each(|node| learn(&mut sheet.programs, node));
    }
}
