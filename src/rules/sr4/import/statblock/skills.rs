//! Skills, whose figures may be ratings or whole dice pools.

use super::labels::{Label, says_pool};
use super::lists::List;
use super::{Reading, Thing, attributes};
use crate::fight::SkillFigures;
use crate::fight::sheet::field::Field;
use crate::fight::sheet::{Sheet as _, Skill, SkillList, SkillMap};
use crate::rules::sr4::character::skills::{Known, usual_attribute};
use crate::rules::sr4::import::figures::numbers;
use crate::text::{Arg, Msg, names, refuse, typed};

/// A rare quality allows one more.
const BEST_RATING: i32 = 6;
/// Beside a word for pools, these say that a list gives ratings too.
const BOTH: [&str; 5] = ["rating", "indice", "bracket", "parenth", "crochet"];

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
        let goes_on = says_pool(word)
            || item[..at].trim_end().ends_with('+')
            || ["de", "des", "des:"].contains(&names::fold(word).as_str());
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

/// `Skills (rating/pool)`, `Skills (dice pool in brackets)`.
fn gives_both(list: &List) -> bool {
    let title = names::fold(&list.title);
    says_pool(&title) && BOTH.iter().any(|word| title.contains(word))
}

/// The skill itself, or those of the group.
fn members(name: &str) -> Vec<&str> {
    Known::GROUPS.iter().find(|(group, _)| *group == name).map_or(vec![name], |(_, skills)| skills.to_vec())
}

impl Entry {
    /// `Pistols (Revolvers) 4 (+2)`, `Pistols: 4 [Revolvers] Pool: 9 (11)`, `Pistols 9 dice`, `Pistols 4 + Agility 4 = 8`.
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
            None if let Some((_, sum)) = figures.split_once('=') => {
                (figures.split([' ', '+', '(', '=']).next()?, Some(numbers(sum).next()?))
            }
            None => (figures, numbers(figures).last().filter(|_| says_pool(figures))),
        };
        let aside = own.split(['(', ')']).nth(1).filter(|aside| aside.starts_with(char::is_alphabetic));
        let name = aside.map_or(name.clone(), |aside| format!("{name} ({aside})"));
        let mut stated = numbers(own.split('+').next()?);
        let mut skill = Skill::new::<Known>(&name, stated.next()?.min(99)).ok()?;
        // `Perception (INT)` only names its attribute.
        skill.specialty.take_if(|aside| attributes::field(aside).is_some_and(attributes::is_one_of_the_eight));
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

    /// By how much its second figure is over its rating and its attribute. None if it may be a specialization's.
    fn surplus(&self, Entry { skill, second, pool, .. }: &Entry) -> Option<i32> {
        let second =
            second.filter(|second| pool.is_none() && (skill.specialty.is_none() || *second != skill.rating + 2))?;
        Some(second - skill.rating - self.attribute_of(&skill.name) + i32::from(skill.rating == 0))
    }

    /// Whether each second figure is just the first with its attribute.
    fn are_sums(&self, entries: &[Entry]) -> bool {
        let mut surpluses = entries.iter().filter_map(|entry| self.surplus(entry)).peekable();
        surpluses.peek().is_some() && surpluses.all(|surplus| surplus == 0)
    }

    /// Whether one of them has a second figure that can only be a pool, since nothing raises a rating by more than half.
    fn show_a_pool(&self, entries: &[Entry]) -> bool {
        entries.iter().filter(|entry| self.surplus(entry) >= Some(0)).any(|entry| {
            let first = entry.skill.rating;
            entry.is_in_columns || entry.second > Some(first + first / 2) && entry.second != Some(first + 2)
        })
    }

    /// Figures are ratings, unless one is too high for that or each could be a pool.
    pub(super) fn figures_of(&self, lists: &[&List], who: &str) -> Result<SkillFigures, Msg> {
        if let Some(stated) = self.figures {
            return Ok(stated);
        }
        let items = lists.iter().filter(|list| !gives_both(list)).flat_map(|list| list.items());
        let entries = items.filter_map(|item| Entry::read(&item).map(|entry| (item, entry)));
        let (items, bare): (Vec<String>, Vec<Entry>) = entries.filter(|(_, entry)| entry.pool.is_none()).unzip();
        let could_be_pools = bare.iter().all(|Entry { skill, .. }| {
            let rating = skill.rating - self.attribute_of(&skill.name);
            rating > 0 || rating == -1
        });
        let best = BEST_RATING + i32::from(!could_be_pools);
        let could_be_sums = self.are_sums(&bare) && !self.show_a_pool(&bare);
        let is_doubtful = |entry: &Entry| entry.skill.rating > best || could_be_sums && self.surplus(entry).is_some();
        match bare.iter().position(is_doubtful) {
            Some(place) => refuse!("statblock-pools", who = who, skill = Arg::quoted(&items[place])),
            None => Ok(SkillFigures::Ratings),
        }
    }

    /// Returns the items that were not understood.
    pub(super) fn train(&mut self, list: &List, figures: SkillFigures) -> Vec<String> {
        let mut items = list.items();
        let entries: Vec<Entry> = items.iter().filter_map(|item| Entry::read(item)).collect();
        let has_both = gives_both(list);
        let seconds_are_pools = match figures {
            SkillFigures::Pools => self.are_sums(&entries),
            SkillFigures::Ratings => self.show_a_pool(&entries),
        };
        let earlier = self.sheet.skills.clone();
        items.retain(|item| {
            let Some(mut entry) = Entry::read(item) else { return self.train_in_another(item, figures).is_none() };
            let first = entry.skill.rating;
            let is_a_pool = has_both || seconds_are_pools && self.surplus(&entry) >= Some(0);
            let second = entry.second.filter(|_| is_a_pool).map(|second| second.max(first));
            entry.pool = entry.pool.or(second).or((figures == SkillFigures::Pools).then_some(first));
            // A pool may hold bonuses, so it raises no rating that was given.
            let is_rated = list.label == Label::Pools && earlier.rating(&entry.skill.name) > 0;
            self.train_in(entry, is_rated).is_none()
        });
        items
    }

    /// None if it is not understood, or belies what was said of the same skill.
    fn train_in(&mut self, entry: Entry, is_rated: bool) -> Option<()> {
        let thing = Thing::Skill(entry.skill.name.clone(), entry.skill.specialty.clone());
        let skills = self.rated(entry)?;
        let agrees = skills.iter().all(|skill| self.sheet.skills.rating(&skill.name) == skill.rating);
        let is_repeated = self.stated.contains(&thing);
        if is_rated || is_repeated {
            return agrees.then_some(());
        }
        let is_trained = !skills.is_empty();
        skills.into_iter().try_for_each(|skill| self.sheet.skills.insert(skill)).ok()?;
        self.stated.extend(is_trained.then_some(thing));
        Some(())
    }

    /// The skill with its rating, or for a group's pool each of its skills.
    fn rated(&self, Entry { mut skill, second, is_in_columns, pool }: Entry) -> Option<Vec<Skill>> {
        let Some(pool) = pool else {
            let first = skill.rating;
            let is_specialized = skill.specialty.is_some() && second == Some(first + 2);
            skill.rating = second.filter(|_| !is_specialized).unwrap_or(first).min(99);
            return (!is_in_columns || second.is_none()).then(|| vec![skill]);
        };
        let mut skills = Vec::new();
        for member in members(&skill.name) {
            let rating = (pool - self.attribute_of(member)).min(99);
            let mut own = Skill::new::<Known>(member, rating).ok()?;
            own.specialty.clone_from(&skill.specialty);
            match rating {
                1.. => skills.push(own),
                // It is what anyone would roll.
                _ if rating == -1 || pool == 0 => {}
                _ => return None,
            }
        }
        Some(skills)
    }

    /// A skill that the rules do not know has no attribute to take out of a pool.
    fn train_in_another(&mut self, item: &str, figures: SkillFigures) -> Option<()> {
        let rated = ["Pool", "Réserve"].iter().find_map(|label| Some(item.split_once(label)?.0));
        let rated = rated.or((figures == SkillFigures::Ratings).then_some(item))?;
        let skills = SkillMap::<Known>::parse(rated).ok()?;
        let is_whole =
            |skill: &&Skill| numbers(&skill.name).next().is_none() && attributes::field(&skill.name).is_none();
        self.sheet.skills.insert(skills.iter().find(is_whole)?.clone()).ok()
    }
}
