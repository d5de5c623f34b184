//! How the engine and the forms read a sheet.

use super::sheet::Sheet;

use super::Sru;
use super::budget::Budget;
use super::origins::Extra;
use super::ratings::Stat;
use super::skills::{FIREARMS, Known, WEAPON_SKILLS};
use super::tradition::{self, Brick};
use super::weapon::Weapon;
use crate::dice::RollName;
use crate::fight::sheet::{self, NoOptions, SkillList, Skills};
use crate::fight::{Choice, Offers, Weapon as _};
use crate::text::{Msg, Word, msg};

impl sheet::Sheet<Sru> for Sheet {
    const ROLLS: &[RollName] = &[RollName::ATTACK, RollName::INIT, RollName::TEST];
    const QUICK_FIELDS: &[&str] =
        &[Weapon::KEYS.damage, Self::KEYS.skills, Self::KEYS.armor, Self::KEYS.members, Self::KEYS.professionalism];

    const CHARACTER_FIELDS: &[&str] = {
        let key = Self::KEYS;
        &[
            sheet::WEAPON,
            Weapon::KEYS.skill,
            key.level,
            key.race,
            key.physique,
            key.agility,
            key.reaction,
            key.charisma,
            key.intuition,
            key.logic,
            key.magic,
            key.resonance,
            key.essence_lost,
            key.commlink,
            key.drawbacks,
            key.armor,
            key.skills,
            key.specialties,
            key.milieux,
            key.extras,
        ]
    };
    const NEW_CHARACTER: &[(&str, &str)] = &[(Self::KEYS.level, "runner"), (Self::KEYS.race, "human")];

    fn limits(stat: Stat) -> (i32, i32) {
        if stat == Stat::Professionalism { (0, 3) } else { (0, 999) }
    }

    fn base(&self, stat: Stat) -> i32 {
        match stat {
            Stat::Physique => self.physique,
            Stat::Agility => self.agility,
            Stat::Reaction => self.reaction,
            Stat::Charisma => self.charisma,
            Stat::Intuition => self.intuition,
            Stat::Logic => self.logic,
            Stat::Professionalism => self.professionalism,
            Stat::Magic => self.magic,
            Stat::Resonance => self.resonance,
            Stat::Commlink => self.commlink,
            Stat::Rig => self.rig,
            Stat::EssenceLost => self.essence_lost,
            Stat::Armor => self.armor_boxes(),
        }
    }

    fn weapons(&self) -> &Vec<Weapon> {
        &self.weapons
    }

    fn weapons_mut(&mut self) -> &mut Vec<Weapon> {
        &mut self.weapons
    }

    fn skills(&self) -> Option<&Skills> {
        Some(&self.skills)
    }

    fn known_skills() -> Vec<&'static str> {
        Known::known()
    }

    /// A gun, unless they can only fight in some other way.
    fn improvised_weapon(&self) -> Weapon {
        match self.skills.best_of(WEAPON_SKILLS).filter(|_| self.skills.rating(FIREARMS) == 0) {
            Some(skill) => Weapon { name: "Weapon".into(), skill: Some(skill.into()), ..Weapon::improvised() },
            None => Weapon::improvised(),
        }
    }

    fn doubts(&self) -> Vec<Msg> {
        let mut doubts = self.skills.doubts(&Known::known(), &self.weapons, true);
        doubts.extend(self.broken_rules());
        doubts
    }

    fn follow(&mut self, _: &[&str], _: &NoOptions) -> Result<(), Msg> {
        self.tradition.iter().try_for_each(|brick| Brick::read(brick).map(drop))
    }

    fn fit(&self, _: &NoOptions, offers: &mut Offers) {
        let key = Self::KEYS;
        offers.notes.extend(Budget::of(self).map(|budget| budget.describe()));
        offers.suggest(key.extras, Extra::ALL.iter().map(|extra| Choice::word(*extra)));
        offers.suggest(key.tradition, Choice::terms(tradition::plain_bricks()));
        offers.weapon_skill::<Sru>(Weapon::KEYS.skill, self, WEAPON_SKILLS);
        offers.label(key.skills, msg!("sru-skills-like"));
        if self.magic + self.resonance > 0 && self.level.is_some() {
            offers.make_usual(&[key.tradition, key.tradition_attribute]);
        }
    }
}
