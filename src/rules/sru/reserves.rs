//! Reserves of tokens, and Essence points.

use super::sheet::{CombatStyle, Sheet, Tradition};
use super::{Combatant, Scene, Sru, wounds};
use crate::command::{Command, Kind, Spec};
use crate::dice::half;
use crate::fight::{Done, Id, Row, say};
use crate::text::{Arg, Msg, Word, msg, names, refuse, words};

words!(Reserve {
    Combat = "combat",
    Physical = "physical",
    Stealth = "stealth",
    Social = "social",
    Mental = "mental",
    Technical = "technical",
    Driving = "driving",
    Matrix = "matrix",
    Sorcery = "sorcery",
    Spirit = "spirit",
    Resonance = "resonance",
    Rigging = "rigging",
    Essence = "essence",
});
words!(Pace { Slow = "slow", Fast = "fast" });

const UNLABELLED_ESSENCE: i32 = 6;

pub fn rows() -> Vec<Row<Sru>> {
    let on_reserve = |verb: &'static str| Spec::on(verb).arg("reserve", Kind::of::<Reserve>());
    vec![
        (on_reserve("spend").arg("tokens", Kind::Number(1, 999)).option("label", Kind::Text), |scene, command| {
            spend(
                scene,
                scene.who(command)?,
                command.word("reserve").unwrap_or_default(),
                command.number_or_0("tokens"),
            )
        }),
        (on_reserve("recharge").arg("pace", Kind::of::<Pace>()).option("amount", Kind::POINTS), recharge),
    ]
}

impl Reserve {
    /// None if the character has no such reserve.
    pub fn size(self, sheet: &Sheet) -> Option<i32> {
        let built_on = |gift: i32, attribute: i32| (gift > 0).then_some(gift + attribute);
        let tradition = match sheet.tradition_attribute {
            Tradition::Logic => sheet.logic,
            Tradition::Charisma => sheet.charisma,
            Tradition::Intuition => sheet.intuition,
        };
        let points = if sheet.essence.is_empty() { UNLABELLED_ESSENCE } else { sheet.essence.len() as i32 };
        match self {
            Self::Combat => Some(match sheet.combat_style {
                CombatStyle::Basic => sheet.reaction + sheet.intuition,
                CombatStyle::Instinct => sheet.reaction + sheet.intuition + sheet.professionalism,
                CombatStyle::Tactics => sheet.logic + sheet.skills.rating("tactics") + sheet.professionalism,
            }),
            Self::Physical => Some(sheet.physique + sheet.agility),
            Self::Stealth => Some(sheet.agility + sheet.intuition),
            Self::Social => Some(sheet.charisma + sheet.intuition),
            Self::Mental => Some(sheet.intuition + sheet.logic),
            Self::Technical => Some(sheet.logic + sheet.agility),
            Self::Driving => Some(sheet.reaction + sheet.intuition),
            Self::Matrix => built_on(sheet.commlink, sheet.logic),
            Self::Sorcery => built_on(sheet.magic, tradition),
            Self::Spirit => built_on(sheet.magic, sheet.charisma),
            Self::Resonance => built_on(sheet.resonance, sheet.logic),
            Self::Rigging => built_on(sheet.rig, sheet.intuition),
            Self::Essence => Some((points - sheet.magic - sheet.resonance - sheet.essence_lost).max(0)),
        }
    }

    pub fn left(self, combatant: &Combatant) -> i32 {
        if self == Self::Essence {
            return essence_left(combatant).count() as i32;
        }
        (self.size(&combatant.sheet).unwrap_or(0) - combatant.state.spent.get(&self).unwrap_or(&0)).max(0)
    }

    fn size_for(self, combatant: &Combatant) -> Result<i32, Msg> {
        self.size(&combatant.sheet).ok_or_else(|| msg!("sru-no-reserve", who = &combatant.name, reserve = self.term()))
    }
}

/// The active points that are not spent, each with its label, if it has one. The last ones listed go inactive first.
pub fn essence_left(combatant: &Combatant) -> impl Iterator<Item = (usize, &str)> + Clone {
    let active = 0..Reserve::Essence.size(&combatant.sheet).unwrap_or(0) as usize;
    let label = |place: usize| (place, combatant.sheet.essence.get(place).map_or("", String::as_str));
    active.filter(|place| !combatant.state.essence_spent.contains(place)).map(label)
}

pub fn spend(scene: &mut Scene, who: Id, reserve: Reserve, tokens: i32) -> Done {
    let spender = &scene[who];
    reserve.size_for(spender)?;
    spender.afford(reserve.word(), reserve.left(spender), tokens)?;
    if tokens == 0 {
        return Ok(());
    }
    let mut stock = reserve.term();
    if reserve == Reserve::Essence {
        let named =
            scene.command.get("label").map(|label| names::pick("label", label, essence_left(spender))).transpose()?;
        let mut points: Vec<(usize, &str)> = essence_left(spender).collect();
        points.sort_by_key(|(place, _)| Some(*place) != named);
        let (places, labels): (Vec<usize>, Vec<&str>) = points.into_iter().take(tokens as usize).unzip();
        if !spender.sheet.essence.is_empty() {
            stock = msg!("aside", main = stock, aside = Arg::list(labels));
        }
        scene[who].state.essence_spent.extend(places);
    } else if scene.command.get("label").is_some() {
        refuse!("sru-label");
    } else {
        *scene[who].state.spent.entry(reserve).or_default() += tokens;
    }
    say!(scene, "spends", who = scene.name(who), stock = stock, amount = tokens, left = reserve.left(&scene[who]));
    Ok(())
}

fn recharge(scene: &mut Scene, command: &Command) -> Done {
    let (who, reserve): (Id, Reserve) = (scene.who(command)?, command.word("reserve").unwrap_or_default());
    let owner = &mut scene[who];
    let size = reserve.size_for(owner)?;
    let share = if command.word("pace") == Some(Pace::Fast) { half(half(size)) } else { half(size) };
    let (usual, modifier) = (command.number("amount").unwrap_or(share), wounds::marks(owner).recharge);
    let left = (reserve.left(owner) + (usual + modifier).max(0)).min(size);
    if reserve == Reserve::Essence {
        owner.state.essence_spent.retain(|place| *place < size as usize);
        owner.state.essence_spent.truncate((size - left) as usize);
    } else {
        owner.state.spent.insert(reserve, size - left);
        owner.state.spent.retain(|_, spent| *spent > 0);
    }
    say!(
        scene,
        "sru-recharges",
        who = scene.name(who),
        reserve = reserve.term(),
        usual = usual,
        modifier = modifier,
        left = left,
        size = size
    );
    Ok(())
}
