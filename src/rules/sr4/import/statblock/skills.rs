//! Skills, whose figures may be ratings or whole dice pools.

use super::Reading;
use super::labels::says_pool;
use crate::fight::SkillFigures;
use crate::fight::sheet::field::Field;
use crate::fight::sheet::{Sheet as _, Skill, SkillList, SkillMap};
use crate::rules::sr4::character::skills::{Known, usual_attribute};
use crate::rules::sr4::import::figures::numbers;
use crate::text::{Arg, Msg, names, refuse, typed};

/// Without a rare quality, no rating is higher.
const BEST_RATING: i32 = 6;

/// One of the rules' skills, as a list gives it.
struct Entry {
    /// With its first figure as its rating.
    skill: Skill,
    /// That in `4 (6)` or `4/6`, and not that in `4 (+2)`.
    second: Option<i32>,
    /// Only a space parts the two, as under the headings `Rating` and `Pool`.
    is_in_columns: bool,
    /// What is called so.
    pool: Option<i32>,
}

/// Whether these are a skill's name and its figures.
pub fn is_one(name: &str, figures: &str) -> bool {
    figures.starts_with(|first: char| first.is_ascii_digit())
        && Skill::new::<Known>(name, 0).is_ok_and(|skill| Known::recognize(&skill.name).is_some())
}

/// `Dodge 2 Pistols 3` is two skills.
pub fn apart(item: &str) -> Vec<&str> {
    let (mut skills, mut start, mut is_rated) = (Vec::new(), 0, false);
    let mut at = 0;
    for word in typed::outside_brackets(item, &[' ']) {
        at += item[at..].find(word).unwrap_or(0);
        let goes_on = says_pool(word) || ["de", "des", "des:"].contains(&names::fold(word).as_str());
        if is_rated && word.starts_with(char::is_alphabetic) && !goes_on {
            skills.push(item[start..at].trim_end());
            (start, is_rated) = (at, false);
        }
        is_rated |= word.starts_with(|first: char| first.is_ascii_digit());
        at += word.len();
    }
    skills.push(&item[start..]);
    skills
}

/// The skill itself, or those of the group.
fn members(name: &str) -> Vec<&str> {
    Known::GROUPS.iter().find(|(group, _)| *group == name).map_or(vec![name], |(_, skills)| skills.to_vec())
}

impl Entry {
    /// `Pistols (Revolvers) 4 (+2)`, `Pistols: 4 [Revolvers] Pool: 9 (11)`, `Pistols 9 dice`.
    fn read(item: &str) -> Option<Self> {
        let item =
            item.to_lowercase().replace('[', "(").replace(']', ")").replace("d6", " dice").replace("dés", "dice");
        let (name, figures) = item.split_at(item.find(|letter: char| letter.is_ascii_digit())?);
        let (name, figures) = match name.strip_suffix('+').and_then(|_| item.split_once(')')) {
            Some((name, figures)) => (format!("{name})"), figures),
            None => (name.trim_end_matches([' ', ':', '=', '.', '-', '–', '(']).to_owned(), figures),
        };
        let label = ["pool", "réserve", "reserve"].iter().find_map(|word| figures.find(word));
        let (own, pool) = match label.map(|at| figures.split_at(at)) {
            Some((own, pool)) => (own, numbers(pool).next().or(numbers(own).last())),
            None => (figures, numbers(figures).last().filter(|_| says_pool(figures))),
        };
        let aside = own.split(['(', ')']).nth(1).filter(|aside| aside.starts_with(char::is_alphabetic));
        let name = aside.map_or(name.clone(), |aside| format!("{name} ({aside})"));
        let mut stated = numbers(own.split('+').next()?);
        let skill = Skill::new::<Known>(&name, stated.next()?.min(99)).ok()?;
        Known::recognize(&skill.name)?;
        let second = stated.next();
        stated.next().is_none().then_some(Self { skill, second, is_in_columns: !own.contains(['(', '/']), pool })
    }
}

impl Reading<'_> {
    /// That which a skill is rolled with.
    fn attribute_of(&self, skill: &str) -> i32 {
        members(skill).first().and_then(|skill| usual_attribute(skill)).map_or(0, |stat| self.sheet.base(stat))
    }

    /// Bare figures are ratings, unless one is too high for that and all would do as pools.
    pub(super) fn figures_of(&self, items: &[String], who: &str) -> Result<SkillFigures, Msg> {
        if let Some(stated) = self.figures {
            return Ok(stated);
        }
        let entries = items.iter().filter_map(|item| Some((item, Entry::read(item)?)));
        let bare: Vec<_> = entries.filter(|(_, entry)| entry.pool.is_none()).collect();
        let could_be_a_pool = |skill: &Skill| {
            let rating = skill.rating - self.attribute_of(&skill.name);
            rating > 0 || rating == -1
        };
        match bare.iter().find(|(_, entry)| entry.skill.rating > BEST_RATING) {
            Some((item, _)) if bare.iter().all(|(_, entry)| could_be_a_pool(&entry.skill)) => {
                refuse!("statblock-pools", who = who, skill = Arg::quoted(item))
            }
            _ => Ok(SkillFigures::Ratings),
        }
    }

    /// Returns the items that were not understood.
    pub(super) fn train(&mut self, items: Vec<String>, figures: SkillFigures) -> Vec<String> {
        let mut read = |item: &str| match Entry::read(item) {
            Some(entry) => self.train_in(entry, figures),
            None => self.train_in_another(item, figures),
        };
        items.into_iter().filter(|item| read(item).is_none()).collect()
    }

    fn train_in(
        &mut self,
        Entry { mut skill, second, is_in_columns, pool }: Entry,
        figures: SkillFigures,
    ) -> Option<()> {
        let first = skill.rating;
        let holds_the_attribute =
            |second: &i32| *second >= first + self.attribute_of(&skill.name) - i32::from(first == 0);
        // Nothing raises a rating by more than half, and a specialization adds 2.
        let is_a_pool = |second: &i32| {
            holds_the_attribute(second) && (is_in_columns || *second > first + first / 2 && *second != first + 2)
        };
        let Some(pool) = pool.or((figures == SkillFigures::Pools).then_some(first)).or(second.filter(is_a_pool)) else {
            if is_in_columns && second.is_some() {
                return None;
            }
            let is_specialized = skill.specialty.is_some() && second == Some(first + 2);
            skill.rating = second.filter(|_| !is_specialized).unwrap_or(first).min(99);
            return self.sheet.skills.insert(skill).ok();
        };
        for member in members(&skill.name) {
            let rating = (pool - self.attribute_of(member)).min(99);
            let mut own = Skill::new::<Known>(member, rating).ok()?;
            own.specialty.clone_from(&skill.specialty);
            match rating {
                1.. => self.sheet.skills.insert(own).ok()?,
                // It is what anyone would roll.
                _ if rating == -1 || pool == 0 => {}
                _ => return None,
            }
        }
        Some(())
    }

    /// A skill that the rules do not know has no attribute to take out of a pool.
    fn train_in_another(&mut self, item: &str, figures: SkillFigures) -> Option<()> {
        let rated = ["Pool", "Réserve"].iter().find_map(|label| Some(item.split_once(label)?.0));
        let rated = rated.or((figures == SkillFigures::Ratings).then_some(item))?;
        let skills = SkillMap::<Known>::parse(rated).ok()?;
        let is_whole = |skill: &&Skill| names::without_number(&skill.name) == skill.name;
        self.sheet.skills.insert(skills.iter().find(is_whole)?.clone()).ok()
    }
}
