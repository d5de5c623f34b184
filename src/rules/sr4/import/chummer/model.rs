//! A weapon and the parts that are on it, which a save and the data folder write alike.

use std::collections::BTreeMap;

use roxmltree::Node;

use super::categories::{self, is_melee};
use super::xml::Element;
use super::{Remarks, Topic};
use crate::fight::sheet::field::Field;
use crate::fight::sheet::{Listed, SkillName};
use crate::rules::sr4::character::{DamageCode, Modes, Ranges, Selector, Tables, Weapon, skills};
use crate::rules::sr4::import::figures::{self, HEAVY, numbers};

const MOST_PARTS: usize = 99;
const SMARTGUN: &str = "Smartgun";
const FOCUS: &str = "Weapon Focus";
/// The recoil group of what is held or hangs under the barrel.
const GRIPS: i32 = 1;

/// An accessory or a mod.
#[derive(Clone, Copy)]
pub struct Part<'a, 'input> {
    pub node: Node<'a, 'input>,
    pub rating: i32,
}

impl Part<'_, '_> {
    fn is(self, name: &str) -> bool {
        self.node.value("name").contains(name)
    }

    /// What it adds to the pool.
    fn dice(self) -> i32 {
        match self.node.value("dicepool") {
            "Rating" => self.rating,
            "-Rating" => -self.rating,
            _ => self.node.number("dicepool"),
        }
    }
}

pub struct Model<'a, 'input> {
    name: String,
    node: Node<'a, 'input>,
    parts: Vec<Part<'a, 'input>>,
}

impl<'a, 'input> Model<'a, 'input> {
    pub fn new(name: String, node: Node<'a, 'input>, parts: impl Iterator<Item = Part<'a, 'input>>) -> Self {
        Self { name, node, parts: parts.take(MOST_PARTS).collect() }
    }

    pub fn is_smart(&self) -> bool {
        self.has(SMARTGUN)
    }

    fn has(&self, part: &str) -> bool {
        self.parts.iter().any(|own| own.is(part))
    }

    fn sum(&self, tag: &str) -> i32 {
        self.parts.iter().map(|part| part.node.number(tag)).sum()
    }

    /// With what its parts add to the `code` and the `ranges` that it has without them.
    pub fn weapon(
        &self,
        mut code: DamageCode,
        ranges: Option<Ranges>,
        has_smartlink: bool,
        tables: &Tables,
        remarks: &mut Remarks,
    ) -> Weapon {
        code.value = (code.value + self.sum("dvbonus")).clamp(code.value.min(0), 9999);
        code.ap = (code.ap + self.sum("apbonus")).clamp(-99, 99);
        let is_melee = is_melee(self.node);
        let skill = categories::skill(self.node).unwrap_or_else(|| {
            remarks.add(Topic::WeaponSkill, &self.name);
            if is_melee { skills::UNARMED } else { skills::PISTOLS }.into()
        });
        let foci = self.parts.iter().filter(|part| part.is(FOCUS));
        let in_hand = Weapon {
            name: self.name.clone(),
            skill: SkillName::<skills::Known>::parse(&skill).ok(),
            damage: Some(code),
            bonus: self.bonus(has_smartlink),
            focus: foci.map(|part| part.rating.max(part.dice())).fold(0, i32::max).min(99),
            reach: Some(self.node.number("reach").clamp(-99, 99)).filter(|reach| *reach != 0),
            ..Weapon::default()
        };
        if is_melee {
            return in_hand;
        }
        let class = categories::class_of(self.node, tables);
        if ranges.or(class.and_then(|class| class.ranges)).is_none() {
            remarks.add(Topic::Ranges, &self.name);
        }
        let percent = (100 + self.sum("rangebonus")).clamp(1, 999);
        let ranges = ranges.map(|ranges| match ranges {
            Ranges::Meters(limits) => Ranges::Meters(limits.map(|limit| percent_of(limit, percent).min(99_999))),
            by_strength => by_strength,
        });
        Weapon {
            class: class.cloned().map(Listed::Row),
            modes: self.modes(remarks),
            clip: self.clip(remarks),
            // Left to its class, a shotgun's ranges follow what it is loaded with.
            ranges: ranges.filter(|own| class.is_none_or(|class| class.ranges != Some(*own))),
            recoil_comp: self.recoil_comp(remarks),
            heavy: (in_hand.skill() == HEAVY || class.is_some_and(|class| class.heavy == Some(true))).then_some(true),
            ..in_hand
        }
    }

    fn bonus(&self, has_smartlink: bool) -> i32 {
        let sights = if self.is_smart() && has_smartlink { 2 } else { self.has("Laser Sight").into() };
        let others = self.parts.iter().filter(|part| ![SMARTGUN, "Laser Sight", FOCUS].iter().any(|own| part.is(own)));
        (sights + others.map(|part| part.dice()).sum::<i32>()).clamp(-99, 99)
    }

    /// Bows and thrown weapons have none, which makes them single-shot.
    fn modes(&self, remarks: &mut Remarks) -> Vec<Selector> {
        let own = self.node.value("mode");
        let texts = [own].into_iter().chain(self.parts.iter().map(|part| part.node.value("addmode")));
        let words = texts.flat_map(|text| text.split(|letter: char| !letter.is_alphabetic()));
        let mut modes: Vec<Selector> = words.filter_map(|word| Modes::parse(word).ok()).flatten().collect();
        modes.sort_unstable();
        modes.dedup();
        if modes.is_empty() && own.contains(char::is_alphabetic) {
            remarks.add(Topic::Figure, &format!("{} ({own})", self.name));
        }
        if modes.is_empty() { vec![Selector::Ss] } else { modes }
    }

    /// `15(c)`, `2x12(c)`, `10(ml)x4`, `50(c) or 100(belt)`.
    fn clip(&self, remarks: &mut Remarks) -> Option<i32> {
        let replaced = self.parts.iter().map(|part| part.node.value("ammoreplace")).rfind(|text| !text.is_empty());
        let text = replaced.unwrap_or(self.node.value("ammo"));
        let first_choice = text.split(" or ").next()?;
        let factors = numbers(first_choice).take(if first_choice.contains('x') { 2 } else { 1 });
        let own = factors.reduce(i32::saturating_mul).filter(|clip| *clip > 0)?.min(9999);
        let clip = percent_of(own, 100 + self.sum("ammobonus").clamp(-99, 999)).clamp(1, 9999);
        if numbers(text).count() > 1 {
            remarks.add(Topic::Clip, &format!("{} {clip} ({text})", self.name));
        }
        Some(clip)
    }

    /// Parts of one group do not add up, but for a foregrip and a sling.
    /// Old saves have no groups, and count what is built in twice.
    fn recoil_comp(&self, remarks: &mut Remarks) -> i32 {
        let rating = |node: Node| figures::recoil_comp(node.value("rc"));
        let parts = || self.parts.iter().map(|part| part.node);
        let is_old = !parts().any(|part| part.child("rcgroup").is_some());
        let is_a_grip = |name| parts().any(|part| part.value("name") == name && part.number("rcgroup") == GRIPS);
        let mut groups = BTreeMap::from_iter((is_a_grip("Foregrip") && is_a_grip("Sling")).then_some((GRIPS, 2)));
        let mut built_in = 0;
        let mut loose = 0;
        for part in parts() {
            match part.number("rcgroup") {
                0 if is_old && part.is_true("included") => built_in += rating(part),
                0 => loose += rating(part),
                group => {
                    let best = groups.entry(group).or_insert(i32::MIN);
                    *best = rating(part).max(*best);
                }
            }
        }
        if parts().chain([self.node]).any(|part| part.value("rc").contains('(')) {
            remarks.add(Topic::Stock, &self.name);
        }
        let own = if built_in > 0 { rating(self.node).max(built_in) } else { rating(self.node) };
        (own + loose + groups.values().sum::<i32>()).clamp(0, 99)
    }
}

/// Rounded up.
fn percent_of(figure: i32, percent: i32) -> i32 {
    (figure * percent + 99) / 100
}
