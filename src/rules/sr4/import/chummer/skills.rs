//! Active skills. Ratings take in Chummer's bonus dice, so that pools come out as it shows them.

use roxmltree::Node;

use super::xml::Element;
use super::{Save, Topic};
use crate::fight::sheet::Skill;
use crate::rules::sr4::character::{Sheet, skills};

/// A skill of the sheet, and its specialization. For an exotic skill, that is the weapon which it is for.
pub struct Specialty<'a> {
    pub skill: String,
    pub text: &'a str,
    pub is_exotic: bool,
    pub is_for_combat: bool,
}

/// An exotic skill is one skill for each weapon.
pub fn skill_name(name: &str, weapon: &str) -> String {
    if name.starts_with("Exotic") && !weapon.is_empty() { format!("{name} ({weapon})") } else { name.into() }
}

impl<'a> Save<'a, '_> {
    pub(super) fn read_skills(&mut self, sheet: &mut Sheet) -> Vec<Specialty<'a>> {
        let is_wounded = sheet.physical.or(sheet.stun).is_some();
        let mut specialties = Vec::new();
        for node in self.root.list("skills").filter(|skill| !skill.is_true("knowledge")) {
            let rating = self.rating(node, is_wounded, sheet.magic).min(99);
            let name = skill_name(node.value("name"), node.value("spec"));
            if rating <= 0 {
                continue;
            }
            let skill = Skill::new::<skills::Known>(&name, rating);
            let Ok(skill) = skill.and_then(|skill| sheet.skills.insert(skill.clone()).map(|()| skill.name)) else {
                self.remarks.add(Topic::Skill, &name);
                continue;
            };
            let text = node.value("spec");
            let is_exotic = name.starts_with("Exotic");
            match node.value("skillcategory") {
                _ if text.is_empty() => {}
                "Magical Active" => self.remarks.add(Topic::Specialty, &format!("{name} ({text})")),
                category => {
                    specialties.push(Specialty { skill, text, is_exotic, is_for_combat: category == "Combat Active" })
                }
            }
        }
        specialties
    }

    /// A skill with no rating of its own may come from an activesoft.
    fn rating(&self, skill: Node, is_wounded: bool, magic: i32) -> i32 {
        let rating = skill.number("rating");
        let attribute = skill.value("attribute");
        let Some(total) = skill.value("totalvalue").parse::<i16>().ok().filter(|total| *total > 0) else {
            return rating;
        };
        // The tracker counts wounds itself.
        let unhurt = i32::from(total) - self.improvements.sum("ConditionMonitor");
        let dice = match unhurt - self.attribute(attribute) {
            dice if dice < rating && attribute == "MAG" => unhurt - magic,
            dice => dice,
        };
        let hides_wounds = is_wounded && !self.improvements.has("ConditionMonitor");
        if dice > rating || dice > 0 && !hides_wounds { dice } else { rating }
    }
}
