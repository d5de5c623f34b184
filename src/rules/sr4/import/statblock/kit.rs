//! One weapon, or one item of gear, as a list gives it.

use super::armor::{self, Piece};
use super::lines::items;
use super::{Reading, Topic, accessories, weapons};
use crate::fight::sheet::{Item, Listed, MOST_ITEMS, row_named};
use crate::rules::sr4::character::{Class, Gear, Selector, Weapon, skills};
use crate::rules::sr4::import::figures::{self, Figures, numbers};
use crate::rules::sr4::import::{arm, tidy_name};
use crate::text::{find_word, names, plain, typed};

const MELEE: [&str; 3] = ["blades", "clubs", skills::UNARMED];
const GUNS: [&str; 3] = ["automatics", "longarms", "pistols"];
/// Makers, and what only a gun is fitted with.
#[rustfmt::skip]
const OF_GUNS: [&str; 22] = [
    "ak", "ares", "beretta", "browning", "ceska", "colt", "defiance", "enfield", "fichetti", "fn", "hammerli", "hk", "ingram",
    "mossberg", "remington", "ruger", "steyr", "uzi", "walther", "yamaha", "laser", "smartgun",
];
const OF_VEHICLES: [&str; 5] = ["acc", "accel", "acceleration", "speed", "vitesse"];
const WORDS_LOOKED_AT: usize = 8;

/// Its name, and what its last brackets hold.
fn split(item: &str) -> (&str, &str) {
    let square = item.split_once('[').map(|(name, rest)| (name, rest.trim_end().trim_end_matches(']')));
    let round = || item.split_once('(').map(|(name, rest)| (name, rest.trim_end().strip_suffix(')').unwrap_or(rest)));
    square.or_else(round).map_or((item, ""), |(name, inside)| (name.trim(), inside))
}

/// `AK-97 (6P) w/ laser sight` is `AK-97 (6P, w/ laser sight)`.
fn with_tail_inside(item: &str) -> String {
    match item.rsplit_once([')', ']']) {
        Some((head, tail)) if tail.contains(char::is_alphanumeric) => {
            format!("{head}, {}{}", tail.trim(), &item[head.len()..=head.len()])
        }
        _ => item.into(),
    }
}

/// Its runs of one to three words, the longest first.
fn phrases(text: &str) -> Vec<String> {
    let words: Vec<&str> = text.split([' ', '(', ')']).filter(|word| !word.is_empty()).take(WORDS_LOOKED_AT).collect();
    (1..=3).rev().flat_map(|length| words.windows(length).map(|run| run.join(" ")).collect::<Vec<_>>()).collect()
}

impl Reading<'_> {
    fn class_in(&self, text: &str) -> Option<&Class> {
        phrases(text).iter().find_map(|phrase| row_named(&self.reference.tables.classes, phrase))
    }

    /// A class comes before the library's weapon of the same name.
    fn listed_weapon(&mut self, name: &str) -> Option<Weapon> {
        row_named(&self.reference.tables.classes, name)
            .is_none()
            .then(|| self.listed(name, |tables| &tables.weapons))?
    }

    pub(super) fn arm(&mut self, item: &str, has_smartlink: bool) -> Option<()> {
        let item = &with_tail_inside(item);
        let (name, inside) = split(item);
        let Figures { mut weapon, mut words } = Figures::read(items(inside).take(MOST_ITEMS), self.sheet.magic);
        let is_stated = weapon.damage.is_some();
        // A code that cannot be read is not replaced by another.
        let may_be_listed = is_stated || !words.iter().any(|word| weapons::has_figures(word));
        let warned = self.warnings.len();
        if may_be_listed && let Some(mut row) = self.listed_weapon(name) {
            if is_stated {
                // A block that gives the figures also says what the gun is fitted with.
                row.bonus = 0;
                self.warnings.truncate(warned);
            }
            weapon.lay_over(&mut row);
            weapon = row;
        }
        let (pool, own_skill) = (weapon.pool.take(), weapon.skill.take());
        let is_said_to_be_melee = words.extract_if(.., |word| *word == figures::MELEE).count() > 0;
        // What the brackets call it comes before its name, but what comes with a pool is more likely an accessory.
        let class = words.first().copied();
        let hints: Vec<&str> =
            if pool.is_some() { [Some(name), class] } else { [class, Some(name)] }.into_iter().flatten().collect();
        let suits = |skill: &&str| weapon.is_melee() || !MELEE.contains(skill);
        let skill = own_skill.as_deref().or(hints.iter().filter_map(|hint| figures::skill_for(hint)).find(suits));
        let fits = |class: &&Class| skill.is_none_or(|skill| class.skill.as_deref() == Some(skill));
        let own_class = weapon.class.as_ref().and_then(Listed::row);
        let hinted = || hints.iter().filter_map(|hint| self.class_in(hint)).find(fits);
        let class = if own_skill.is_some() { own_class } else { hinted() }.cloned();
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
        if weapon.is_melee() && class.is_none() && own_skill.is_none() && !MELEE.contains(&skill.as_str()) {
            weapon.modes =
                vec![if ["archery", skills::THROWING].contains(&skill.as_str()) { Selector::Ss } else { Selector::Sa }];
        }
        let says = |text: &str, stem: &str| names::fold(text).contains(stem);
        let (fitted, spare): (Vec<&str>, Vec<&str>) = words.iter().partition(|word| accessories::is_fitted(word));
        let has = |stem: &str| fitted.iter().chain([&name]).any(|word| says(word, stem));
        weapon.bonus = weapon.bonus.max(if has_smartlink && has("smart") { 2 } else { has("laser").into() });
        let table = &self.reference.tables.ammo;
        let ammo = |word: &str| phrases(word).iter().find_map(|phrase| row_named(table, phrase));
        let rounds = fitted.iter().find_map(|word| ammo(word));
        let is_read = |word: &str| {
            figures::skill_for(word).is_some()
                || self.class_in(word).is_some()
                || ammo(word).is_some_and(|these| Some(these) == rounds)
                || says(word, "smart")
                || says(word, "laser")
        };
        let unread: Vec<&str> = fitted.iter().copied().filter(|word| !is_read(word)).chain(spare).collect();
        if let Some(rounds) = rounds {
            let usual = if is_stated { class.as_ref().map(|class| class.damage) } else { weapon.damage };
            self.load(&mut weapon, rounds.clone(), usual);
        }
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
        let heavy = weapon.heavy.or((skill == figures::HEAVY).then_some(true));
        let class = class.map(Listed::Row).or(weapon.class.take());
        arm(&mut self.sheet, Weapon { skill: Some(skill), heavy, class, ..weapon }.filled_in(), &mut self.remarks);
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
        // Two figures after others, or after their label, are such as a vehicle's acceleration.
        let is_armor = armor::first_pair(item).is_some_and(|(before, ..)| {
            numbers(before).next().is_none() && !names::slug(before).split('-').any(|word| OF_VEHICLES.contains(&word))
        });
        if is_armor {
            return self.carry_armor(Piece::read(item)?);
        }
        let singular = |phrase: &String| {
            [phrase.as_str(), phrase.trim_end_matches('s'), phrase.trim_end_matches("es")].map(String::from)
        };
        let known = |name: String| {
            let gear = Gear::unlisted(&name, self.reference.tables);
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
