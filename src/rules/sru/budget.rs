//! What is left to spend on making a character. Going past it is only a warning, since the GM may allow anything.

use super::origins::{Extra, Level, Race};
use super::ratings::Stat;
use super::sheet::Sheet;
use super::tradition;
use crate::fight::sheet::Sheet as _;
use crate::text::{Msg, Word, msg};

const SPECIALTY_COST: i32 = 2;
const TOP_SKILLS: usize = 2;
const DRAWBACKS_A_BONUS: i32 = 10;
/// Under this name, `bought` counts the specialties that karma paid for.
pub const SPECIALTIES: &str = Sheet::KEYS.specialties;

struct Allowance {
    attributes: i32,
    skills: i32,
    /// What an extra of skills adds.
    more_skills: i32,
    /// The highest that points buy. The free top skills are one or two above it.
    highest_skill: i32,
    has_top_skills: bool,
    milieux: i32,
    bonuses: i32,
    armor: Option<i32>,
    commlink: i32,
}

impl Level {
    #[rustfmt::skip]
    fn allowance(self) -> Allowance {
        match self {
            Self::Punk => Allowance {
                attributes: 18, skills: 25, more_skills: 5, highest_skill: 3, has_top_skills: false,
                milieux: 5, bonuses: 3, armor: Some(4), commlink: 3,
            },
            Self::Runner => Allowance {
                attributes: 20, skills: 35, more_skills: 5, highest_skill: 3, has_top_skills: true,
                milieux: 7, bonuses: 5, armor: Some(5), commlink: 4,
            },
            Self::Veteran => Allowance {
                attributes: 22, skills: 55, more_skills: 10, highest_skill: 4, has_top_skills: true,
                milieux: 9, bonuses: 6, armor: None, commlink: 5,
            },
        }
    }
}

/// What is left of each. It goes below 0 when it is overspent.
pub struct Budget {
    attributes: i32,
    skills: i32,
    milieux: i32,
    bonuses: i32,
    /// The maximums that are broken.
    excesses: Vec<Msg>,
}

impl Sheet {
    /// Of those for making a character.
    pub fn broken_rules(&self) -> impl Iterator<Item = Msg> {
        Budget::of(self).into_iter().flat_map(Budget::warnings).chain(tradition::warnings(&self.tradition))
    }

    /// Before karma raised it.
    fn at_creation(&self, name: &str, rating: i32) -> i32 {
        (rating - self.bought.rating(name)).max(0)
    }

    fn taken(&self, extra: Extra) -> i32 {
        self.extras.iter().filter(|taken| **taken == extra).count() as i32
    }
}

impl Budget {
    /// None for a sheet with no level.
    pub fn of(sheet: &Sheet) -> Option<Self> {
        let allowed = sheet.level?.allowance();
        let gifts = [Stat::Magic, Stat::Resonance, Stat::EssenceLost]
            .map(|gift| sheet.at_creation(gift.word(), sheet.base(gift)));
        let costs = gifts.iter().sum::<i32>() + sheet.race.map_or(0, Race::cost) + sheet.extras.len() as i32;
        let mut budget = Self {
            attributes: allowed.attributes + 2 * sheet.taken(Extra::Attributes),
            skills: allowed.skills + allowed.more_skills * sheet.taken(Extra::Skills),
            milieux: allowed.milieux - sheet.milieux.iter().map(|milieu| milieu.rating).sum::<i32>(),
            bonuses: allowed.bonuses + sheet.drawbacks / DRAWBACKS_A_BONUS - costs,
            excesses: Vec::new(),
        };
        budget.buy_attributes(sheet);
        budget.buy_skills(sheet, &allowed);
        budget.check_gear(sheet, &allowed);
        Some(budget)
    }

    fn buy_attributes(&mut self, sheet: &Sheet) {
        for attribute in Stat::ATTRIBUTES {
            let racial = sheet.race.map_or(0, |race| race.modifier(attribute));
            let cost = sheet.at_creation(attribute.word(), sheet.base(attribute)) - racial;
            self.attributes -= cost;
            if !(1..=6).contains(&cost) {
                self.excesses.push(msg!(
                    "sru-attribute-range",
                    name = attribute.term(),
                    least = 1 + racial,
                    most = 6 + racial
                ));
            }
        }
    }

    fn buy_skills(&mut self, sheet: &Sheet, allowed: &Allowance) {
        let mut skills: Vec<(&str, i32)> = sheet
            .skills
            .iter()
            .map(|skill| (skill.name.as_str(), sheet.at_creation(&skill.name, skill.rating)))
            .collect();
        if allowed.has_top_skills {
            let mut take_free = |above: i32| {
                let place = skills.iter().position(|(_, rating)| *rating == allowed.highest_skill + above);
                place.map(|place| skills.remove(place))
            };
            let taken =
                if take_free(2).is_some() { TOP_SKILLS } else { (0..TOP_SKILLS).filter_map(|_| take_free(1)).count() };
            self.bonuses += (TOP_SKILLS - taken) as i32;
        }
        for (skill, rating) in skills {
            self.skills -= rating;
            if rating > allowed.highest_skill {
                self.excesses.push(msg!("sru-above", name = Msg::term(skill), most = allowed.highest_skill));
            }
        }
        let in_names = sheet.skills.iter().filter(|skill| skill.specialty.is_some()).count() as i32;
        self.skills -= SPECIALTY_COST * sheet.at_creation(SPECIALTIES, sheet.specialties.count() + in_names);
    }

    fn check_gear(&mut self, sheet: &Sheet, allowed: &Allowance) {
        for (gear, rating, most) in
            [(Stat::Armor, sheet.worn_armor(), allowed.armor), (Stat::Commlink, sheet.commlink, Some(allowed.commlink))]
        {
            if let Some(most) = most.filter(|most| rating > *most) {
                self.excesses.push(msg!("sru-above", name = gear.term(), most = most));
            }
        }
    }

    pub fn counters(&self) -> [(&'static str, i32); 4] {
        [
            ("attribute_points", self.attributes),
            ("skill_points", self.skills),
            ("milieu_points", self.milieux),
            ("bonuses", self.bonuses),
        ]
    }

    pub fn describe(&self) -> Msg {
        msg!(
            "sru-budget",
            attributes = self.attributes,
            skills = self.skills,
            milieux = self.milieux,
            bonuses = self.bonuses
        )
    }

    pub fn warnings(self) -> Vec<Msg> {
        let overspent = self.counters().into_iter().filter(|(_, left)| *left < 0);
        overspent
            .map(|(counter, left)| msg!("sru-overspent", what = Msg::term(counter), by = -left))
            .chain(self.excesses)
            .collect()
    }
}
