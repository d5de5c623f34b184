//! A skill test, and the Drama points that change its dice.

use super::sheet::Attribute;
use super::{Combatant, Fight, Framewerk, Scene, reading, turn};
use crate::command::{Boost, Command, Kind, Spec};
use crate::dice::{Chances, Cup, Pool, Reading, Roll, Unit, half};
use crate::fight::{Done, Id, Offer, Request, Row, Table, say};
use crate::text::{Msg, Word, msg, refuse};

const UNTESTED: &[&str] = &["init", "damage", "armor", "bullets"];
pub const BOOSTS: [Boost; 2] = [
    Boost { name: "drama", kind: Kind::Number(0, 99), never_on: UNTESTED },
    Boost { name: "hinder", kind: Kind::Number(0, 99), never_on: UNTESTED },
];
const CRITICAL_MARGIN: i32 = 10;

pub fn rows() -> Vec<Row<Framewerk>> {
    let spec = Spec::on("test")
        .arg("skill", Kind::Text)
        .option("attribute", Kind::of::<Attribute>())
        .option("difficulty", Kind::POINTS)
        .option("mod", Kind::MODIFIER)
        .rare("against", Kind::Who);
    vec![(spec.rolls(&["test"]), test)]
}

pub fn drama_left(combatant: &Combatant) -> i32 {
    (combatant.sheet.drama - combatant.state.drama_spent).max(0)
}

/// Whose points `hinder` spends on a roll.
fn opponent(fight: &Fight, command: &Command, roll: &str) -> Result<Option<Id>, Msg> {
    match roll {
        "attack" => Ok(fight.targets(command)?.first().copied()),
        "defense" => fight.who(command).map(Some),
        _ => fight.option(command, "against"),
    }
}

pub fn offers(fight: &Fight, command: &Command, roll: &str, roller: Id) -> Vec<Offer> {
    let payers = [Some(roller), opponent(fight, command, roll).ok().flatten()];
    let offer = |(boost, payer): (&Boost, Option<Id>)| {
        let left = drama_left(&fight[payer?]);
        let label = msg!("fw-drama-on", boost = boost.name, roll = Roll::title_of(roll), left = left);
        (left > 0 && !UNTESTED.contains(&roll))
            .then(|| Offer::new(format!("{}.{roll}.{roller}", boost.name), label, boost.kind))
    };
    BOOSTS.iter().zip(payers).filter_map(offer).collect()
}

pub struct Test {
    request: Request,
    unskilled: bool,
    /// Who pays how many Drama points for it.
    costs: Vec<(Id, i32)>,
}

impl Test {
    /// `bonus` holds the attribute and the circumstances. The roller's own modifiers are added here.
    pub fn new(name: &'static str, roller: &Combatant, skill: &str, bonus: Pool) -> Self {
        let level = roller.sheet.skills.rating(skill);
        let pool = if level > 0 { Pool::of(skill.to_owned(), level) } else { Pool::of("unskilled, halved", 1) };
        let bonus = roller.modified(bonus).plus_if(name != "defense", "actions", turn::penalty(roller));
        Self {
            request: Request { bonus, ..Request::new(name, roller.id, pool, 10, Unit::Total) },
            unskilled: level == 0,
            costs: Vec::new(),
        }
    }

    pub fn with_drama(mut self, fight: &Fight, command: &Command, table: &Table) -> Result<Self, Msg> {
        let Request { name, who, pool, .. } = &mut self.request;
        let points = |boost: &str| table.boost(boost, name, *who).and_then(|points| points.parse().ok()).unwrap_or(0);
        let (drama, hinder): (i32, i32) = (points("drama"), points("hinder"));
        self.costs.extend((drama > 0).then_some((*who, drama)));
        if hinder > 0 {
            self.costs.push((opponent(fight, command, name)?.ok_or_else(|| msg!("fw-hinder-who"))?, hinder));
        }
        for (payer, points) in &self.costs {
            fight[*payer].afford("drama", drama_left(&fight[*payer]), *points)?;
        }
        pool.add("drama", drama);
        pool.add("hinder", -hinder.min(pool.total() - 1));
        Ok(self)
    }

    fn read(unskilled: bool, cup: &mut Cup) -> Reading {
        let reading = reading::read(cup.roll_all());
        Reading { result: if unskilled { half(reading.result) } else { reading.result }, ..reading }
    }

    pub fn roll(self, scene: &mut Scene) -> Done<Reading> {
        let Self { request, unskilled, costs } = self.with_drama(scene, scene.command, &scene.table)?;
        let reading = scene.roll(request, |cup| Self::read(unskilled, cup))?;
        for (payer, points) in costs {
            scene[payer].state.drama_spent += points;
            say!(
                scene,
                "spends",
                who = scene.name(payer),
                stock = Msg::term("drama"),
                amount = points,
                left = drama_left(&scene[payer])
            );
        }
        Ok(reading)
    }

    /// The chance of each total, critical failures left out.
    pub fn chances(self, fight: &Fight, command: &Command, table: &Table) -> Result<Chances, Msg> {
        let Self { request, unskilled, .. } = self.with_drama(fight, command, table)?;
        let total = |reading: i32| request.bonus.total() + if unskilled { half(reading) } else { reading };
        Ok(match request.called(table, |cup| Self::read(unskilled, cup))? {
            Some(called) if called.fumble => Chances::default(),
            Some(called) => Chances::certain(called.result),
            None => reading::chances(request.pool.dice()).map(total),
        })
    }
}

pub fn usual_attribute(skill: &str) -> Option<Attribute> {
    match skill {
        "fighting" | "armed fighting" | "dodge" => Some(Attribute::Agility),
        "marksman" => Some(Attribute::Perception),
        _ => None,
    }
}

fn test(scene: &mut Scene, command: &Command) -> Done {
    let roller = &scene[scene.who(command)?];
    let (who, skill) = (roller.id, roller.sheet.skills.find(command.text("skill"))?);
    let Some(attribute) = command.word("attribute").or(usual_attribute(&skill)) else {
        refuse!("fw-which-attribute", skill = skill)
    };
    let bonus = Pool::of(attribute.word(), roller.sheet.attribute(attribute)).plus("mod", command.number_or_0("mod"));
    let mut test = Test::new("test", roller, &skill, bonus);
    test.request.threshold = command.number("difficulty");
    let reading = test.roll(scene)?;
    scene.tell_test(who, &skill);
    if reading.succeeded() && reading.result >= command.number_or_0("difficulty") + CRITICAL_MARGIN {
        say!(scene, "fw-critical");
    }
    Ok(())
}
