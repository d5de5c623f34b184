//! The character sheet, the encounter's options, and what changes in play.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::Biohazard;
use crate::dice::{Expression, RollName};
use crate::fight::figures::saved;
use crate::fight::sheet::field::{Clip, Flag, Int, Maybe, Name, Rating};
use crate::fight::sheet::{self, Item, Items, NoOptions, SkillList, SkillMap, SkillName, Skills, fields};
use crate::fight::{self, Id, Offers};
use crate::text::{Msg, msg, words};

words!(Stat { Agility = "agility" });
words!(Condition { Poison = "poison" });

const WEAPON_SKILLS: [&str; 5] = ["firearms", "handguns", "rifles", "shotguns", "melee"];

/// No rule looks one up by name: these are the ones that the catalogs translate.
pub struct Known;

impl SkillList for Known {
    fn known() -> Vec<&'static str> {
        vec!["dodge", "firearms", "first aid", "handguns", "melee", "rifles", "shotguns", "unarmed"]
    }
}

fields! {
    /// A house rule, for GMs who want the tracker to roll.
    pub struct Options {
        action_roll: Maybe<Expression> = None,
        target: Maybe<Int<-999, 9999>> = None,
    }
}

fields! {
    pub struct Sheet {
        hp: Int<1, 9999> = 10,
        agility: Rating = 3,
        ribbons: Rating = 0,
        /// As a foe, they are dying at 0 health, and not dead at once.
        lingers: Flag = false,
        skills: SkillMap<Known> = Skills::default(),
        weapons: Items<Weapon> = Vec::new(),
    }
}

impl sheet::Sheet<Biohazard> for Sheet {
    const ROLLS: &[RollName] =
        &[super::AID, RollName::ATTACK, RollName::DAMAGE, RollName::DEFENSE, RollName::INIT, RollName::TEST];
    const QUICK_FIELDS: &[&str] = &[Weapon::KEYS.damage, Self::KEYS.hp, Self::KEYS.agility];

    const CHARACTER_FIELDS: &[&str] =
        &[sheet::WEAPON, Weapon::KEYS.skill, Self::KEYS.hp, Self::KEYS.agility, Self::KEYS.ribbons, Self::KEYS.skills];

    fn base(&self, Stat::Agility: Stat) -> i32 {
        self.agility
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

    fn improvised_weapon(&self) -> Weapon {
        Weapon { skill: self.skills.best_of(&WEAPON_SKILLS).map(String::from), ..fight::Weapon::improvised() }
    }

    fn fit(&self, _: &NoOptions, offers: &mut Offers) {
        offers.weapon_skill::<Biohazard>(Weapon::KEYS.skill, self, &WEAPON_SKILLS);
    }
}

fields! {
    pub struct Weapon needs name, damage {
        name: Name = String::new(),
        damage: Expression = Expression::new(1, 6),
        skill: Maybe<SkillName<Known>> = None,
        /// In meters.
        range: Maybe<Int<0, 9999>> = None,
        /// Uses in a turn.
        rate: Int<1, 20> = 1,
        clip: Clip = None,
        /// A burst's damage dice.
        burst: Maybe<Expression> = None,
        custom: Flag = false,
    }
}

impl Item for Weapon {
    fn name(&self) -> &str {
        &self.name
    }
}

impl fight::Weapon for Weapon {
    fn improvised() -> Self {
        Self { name: "Weapon".into(), ..Self::default() }
    }

    fn unarmed() -> Option<&'static Self> {
        static UNARMED: LazyLock<Weapon> = LazyLock::new(|| Weapon {
            name: "Unarmed".into(),
            damage: Expression::new(1, 2),
            rate: 2,
            ..Weapon::default()
        });
        Some(&UNARMED)
    }

    fn clip(&self) -> Option<i32> {
        self.clip
    }

    fn is_gun(&self) -> bool {
        self.clip.is_some() || self.range.is_some() || self.burst.is_some()
    }

    /// A skill is only a bonus here, so a weapon may well name none.
    fn needs_skill(&self) -> Option<&str> {
        self.skill.as_deref()
    }

    fn summary(&self) -> Msg {
        let figures = [
            Some(Msg::text(self.damage.to_string())),
            (self.rate > 1).then(|| Msg::text(format!("x{}", self.rate))),
            self.burst.map(|burst| msg!("bio-burst", dice = burst.to_string())),
        ];
        Msg::row(figures.into_iter().flatten())
    }
}

saved! {
    pub struct State {
        /// Points of health lost.
        lost: i32,
        /// They were slain, or their seat came up while they were dying.
        dead: bool,
        aim: i32,
        /// With none, the aim serves against anyone.
        aimed_at: Option<Id>,
        action: Action,
        ribbons_spent: i32,
        record: Option<Record>,
    }
}

saved! {
    /// How much of the turn's one action is used.
    pub struct Action {
        attacks: i32,
        /// Used whole: by aiming, reloading or a burst.
        spent: bool,
    }
}

saved! {
    /// What an ink ribbon holds.
    pub struct Record {
        lost: i32,
        rounds: BTreeMap<String, i32>,
    }
}
