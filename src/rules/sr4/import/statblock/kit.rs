//! One weapon, or one item of gear, as a list gives it.

use super::lines::items;
use super::{Reading, Topic};
use crate::fight::sheet::field::{Field, Pair};
use crate::fight::sheet::{Listed, MOST_ITEMS, row_named};
use crate::rules::sr4::character::{Ammo, Class, Gear, Selector, Weapon, skills};
use crate::rules::sr4::import::figures::{self, Figures, numbers};
use crate::rules::sr4::import::{arm, tidy_name};
use crate::text::{find_word, names, plain, typed};

const MELEE: [&str; 3] = ["blades", "clubs", skills::UNARMED];
const GUNS: [&str; 3] = ["automatics", "longarms", "pistols"];
const ADDED_ARMOR: [&str; 8] =
    ["+", "helmet", "shield", "form-fitting", "securetech", "casque", "bouclier", "moulante"];
/// Makers, and what only a gun is fitted with.
#[rustfmt::skip]
const OF_GUNS: [&str; 22] = [
    "ak", "ares", "beretta", "browning", "ceska", "colt", "defiance", "enfield", "fichetti", "fn", "hammerli", "hk", "ingram",
    "mossberg", "remington", "ruger", "steyr", "uzi", "walther", "yamaha", "laser", "smartgun",
];
const WORDS_LOOKED_AT: usize = 8;

/// The ratings in "armor jacket (8/6)".
pub fn armor_in(text: &str) -> Option<(i32, i32)> {
    let mut words = text.split([' ', '(', ')', '[', ']', ',']);
    words.find_map(|word| Pair::parse(Some(word).filter(|word| word.contains('/') && !word.starts_with('+'))?).ok())
}

/// The best of the pieces, and those that add to it. Chummer prints these without their `+`.
pub fn worn_together(pieces: &[String]) -> Option<(i32, i32)> {
    let (mut best, mut added) = ((0, 0), (0, 0));
    // Under a piece come its mods.
    for piece in pieces.iter().filter(|piece| !piece.starts_with('+')) {
        let (ballistic, impact) = armor_in(&piece.replace('+', "").replace('\t', " "))?;
        let name = names::fold(piece);
        if ADDED_ARMOR.iter().any(|word| name.contains(word)) {
            added = ((added.0 + ballistic).min(99), (added.1 + impact).min(99));
        } else {
            best = (best.0.max(ballistic), best.1.max(impact));
        }
    }
    Some(((best.0 + added.0).min(99), (best.1 + added.1).min(99)))
}

/// Its name, and what its last brackets hold.
fn split(item: &str) -> (&str, &str) {
    let square = item.split_once('[').map(|(name, rest)| (name, rest.trim_end().trim_end_matches(']')));
    let round = || item.split_once('(').map(|(name, rest)| (name, rest.trim_end().strip_suffix(')').unwrap_or(rest)));
    square.or_else(round).map_or((item, ""), |(name, inside)| (name.trim(), inside))
}

/// Its runs of one to three words, the longest first.
fn phrases(text: &str) -> Vec<String> {
    let words: Vec<&str> = text.split([' ', '(', ')']).filter(|word| !word.is_empty()).take(WORDS_LOOKED_AT).collect();
    (1..=3).rev().flat_map(|length| words.windows(length).map(|run| run.join(" ")).collect::<Vec<_>>()).collect()
}

impl Reading<'_> {
    fn class_in(&self, text: &str) -> Option<&Class> {
        phrases(text).iter().find_map(|phrase| row_named(&self.tables.classes, phrase))
    }

    pub(super) fn arm(&mut self, item: &str, has_smartlink: bool) -> Option<()> {
        let (name, inside) = split(item);
        let Figures { mut weapon, mut words } = Figures::read(items(inside).take(MOST_ITEMS), self.sheet.magic);
        let pool = weapon.pool.take();
        let is_said_to_be_melee = words.extract_if(.., |word| *word == figures::MELEE).count() > 0;
        // What the brackets call it comes before its name, but what comes with a pool is more likely an accessory.
        let class = words.first().copied();
        let hints: Vec<&str> =
            if pool.is_some() { [Some(name), class] } else { [class, Some(name)] }.into_iter().flatten().collect();
        let suits = |skill: &&str| weapon.is_melee() || !MELEE.contains(skill);
        let skill = hints.iter().filter_map(|hint| figures::skill_for(hint)).find(suits);
        let fits = |class: &&Class| skill.is_none_or(|skill| class.skill.as_deref() == Some(skill));
        let class = hints.iter().filter_map(|hint| self.class_in(hint)).find(fits).cloned();
        if weapon.damage.is_none() && (class.is_none() || words.len() > 1 || numbers(inside).next().is_some()) {
            return None;
        }
        weapon.name = tidy_name(&plain::capitalized(name))?;
        let skill =
            skill.map(String::from).or(class.as_ref().and_then(|class| class.skill.clone())).unwrap_or_else(|| {
                let is_a_gun =
                    names::slug(item).split('-').any(|word| OF_GUNS.contains(&word)) || weapon.recoil_comp > 0;
                self.guess_skill(
                    &weapon,
                    pool,
                    !weapon.is_melee() || is_a_gun && !is_said_to_be_melee && weapon.reach.is_none(),
                )
            });
        if weapon.is_melee() && class.is_none() && !MELEE.contains(&skill.as_str()) {
            weapon.modes =
                vec![if ["archery", skills::THROWING].contains(&skill.as_str()) { Selector::Ss } else { Selector::Sa }];
        }
        let says = |text: &str, stem: &str| names::fold(text).contains(stem);
        weapon.bonus = if has_smartlink && says(item, "smart") { 2 } else { says(item, "laser").into() };
        let ammo = |word: &&str| phrases(word).iter().find_map(|phrase| row_named(&self.tables.ammo, phrase));
        weapon.ammo = words.iter().find_map(ammo).cloned().map_or(Ammo::Regular, Ammo::Special);
        let is_read = |word: &&str| {
            figures::skill_for(word).is_some()
                || self.class_in(word).is_some()
                || ammo(word).is_some()
                || says(word, "smart")
                || says(word, "laser")
        };
        let unread: Vec<&str> = words.iter().copied().filter(|word| !is_read(word)).collect();
        let specialties =
            self.sheet.skills.iter().filter(|own| own.name == skill).filter_map(|own| own.specialty.as_deref());
        weapon.specialty =
            specialties.into_iter().any(|specialty| says(item, names::fold(specialty).trim_end_matches('s')));
        if let Some(pool) = pool {
            // It holds every bonus already, and this way it still follows Agility.
            (weapon.bonus, weapon.specialty) = ((pool - self.pool_with(&skill)).clamp(-99, 99), false);
        }
        if !unread.is_empty() {
            self.keep(&format!("{name}: {}", unread.join(", ")));
        }
        let heavy = (skill == figures::HEAVY).then_some(true);
        arm(
            &mut self.sheet,
            Weapon { skill: Some(skill), heavy, class: class.map(Listed::Row), ..weapon }.filled_in(),
            &mut self.remarks,
        );
        Some(())
    }

    fn pool_with(&self, skill: &str) -> i32 {
        let rating = self.sheet.skills.rating(skill);
        self.sheet.agility + if rating > 0 { rating } else { -1 }
    }

    /// Of those that could serve, the likeliest that its pool allows, or else their best.
    fn guess_skill(&mut self, weapon: &Weapon, pool: Option<i32>, is_a_gun: bool) -> String {
        self.remarks.add(Topic::WeaponSkill, &weapon.name);
        let mut possible = if is_a_gun { GUNS } else { MELEE };
        if weapon.is_automatic() {
            possible.reverse();
        }
        let fit = |skill: &&str| match (pool, self.sheet.skills.rating(skill)) {
            (Some(pool), rating) => (self.pool_with(skill) <= pool, rating.min(1)),
            (None, rating) => (true, rating),
        };
        possible.into_iter().max_by_key(fit).unwrap_or_default().into()
    }

    /// `medkit (Rating 4)`, `Jazz (2 doses)`, `2 frag grenades`, `stim patch 4 x2`, and armor.
    pub(super) fn carry(&mut self, item: &str) -> Option<()> {
        if let Some(armor) = armor_in(item) {
            if self.sheet.armor == (0, 0) {
                self.sheet.armor = armor;
            }
            // Which of several is worn, or whether they add up, is for the GM to see.
            return (self.sheet.armor == armor).then_some(());
        }
        let singular = |phrase: &String| {
            [phrase.as_str(), phrase.trim_end_matches('s'), phrase.trim_end_matches("es")].map(String::from)
        };
        let known = |name: String| {
            let gear = Gear::unlisted(&name, self.tables);
            let row = gear
                .drug
                .as_ref()
                .map(Listed::name)
                .or(gear.toxin.as_ref().map(Listed::name))
                .or(gear.grenade.as_ref().map(Listed::name));
            let name = row.or(find_word(&name, &["medkit"]).map(|_| "Medkit"))?.to_owned();
            Some(Gear { name, ..gear })
        };
        let text = item.replace("timulant", "tim");
        let mut gear = phrases(split(&text).0).iter().flat_map(singular).find_map(known)?;
        let is_a_grenade = names::fold(item).contains("grenade");
        if gear.grenade.is_some() != is_a_grenade && gear.name != "flash-bang" && gear.toxin.is_none() {
            return None;
        }
        (gear.rating, gear.count) = rating_and_count(item, gear.name == "Medkit" || gear.name.ends_with("patch"));
        let is_new = !self.sheet.gear.iter().any(|other| other.name == gear.name);
        (is_new && self.sheet.gear.len() < MOST_ITEMS).then(|| self.sheet.gear.push(gear))
    }
}

/// A bare number after its name is the rating of what `has_rating`, and else how many there are.
fn rating_and_count(item: &str, has_rating: bool) -> (Option<i32>, Option<i32>) {
    let text: String = item.to_lowercase().chars().map(typed::ascii_sign).collect();
    let words: Vec<&str> =
        text.split([' ', '(', ')', '[', ']', ',']).filter(|word| !word.is_empty()).take(2 * WORDS_LOOKED_AT).collect();
    let mut rating = None;
    let mut count = None;
    for (place, word) in words.iter().enumerate() {
        let Some(number) = typed::number(word.trim_matches(['x', 'r']), 0, 99).ok() else { continue };
        let before = place.checked_sub(1).map_or("", |before| words[before]);
        let after = words.get(place + 1).unwrap_or(&"");
        let is_a_count = place == 0 || word.contains('x') || before == "x" || after.starts_with("dose");
        let is_a_rating = word.starts_with('r') || ["rating", "indice"].contains(&before) || has_rating && !is_a_count;
        *if is_a_rating { &mut rating } else { &mut count } = Some(number);
    }
    (rating, count)
}
