//! The effects that someone begins an encounter with, such as a drug or a sustained spell.

use serde::{Deserialize, Serialize};

use crate::command::Roster;
use crate::dice::is_default;
use crate::fight::figures::{Figures, Renumbering};
use crate::fight::sheet::field::{Int, Name};
use crate::fight::sheet::{Written, check_count};
use crate::fight::{Aftermath, Changes, Combatant, Condition, Effect, Ends, Fight, Id, Lasting, MINUTE, Ruleset, Tie};
use crate::text::{Msg, refuse};

#[derive(Serialize, Deserialize)]
#[serde(bound = "", rename = "WrittenEffect", deny_unknown_fields)]
pub struct WrittenEffect<R: Ruleset> {
    name: Written<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    changes: Option<Written<Changes<R>>>,
    /// The least that these ratings are.
    #[serde(skip_serializing_if = "Option::is_none")]
    at_least: Option<Written<Changes<R>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    damage: Option<Lasting<R::Amount>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    turns: Option<Written<Int<1, 9999>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    minutes: Option<Written<Int<1, 9_999_999>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds: Option<Written<Int<1, 59>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    source: Option<Written<Name>>,
    #[serde(default, skip_serializing_if = "is_default")]
    tie: Tie,
    /// What follows when its time is up.
    #[serde(skip_serializing_if = "Option::is_none")]
    then_damage: Option<Lasting<R::Amount>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    then: Vec<Self>,
    #[serde(default, skip_serializing_if = "is_default")]
    detail: R::Detail,
}

impl<R: Ruleset> WrittenEffect<R> {
    /// Whether it belongs to the encounter, and is not just how the fight has left them.
    pub fn keeps(fight: &Fight<R>, effect: &Effect<R>) -> bool {
        let is_passing = effect.is_wound || effect.is_an_exit || matches!(effect.ends, Ends::Phase(_));
        !is_passing && (fight.clock.turn == 0 || !effect.is_in_plain_sight())
    }

    pub fn all_of(fight: &Fight<R>, bearer: &Combatant<R>) -> Vec<Self> {
        bearer
            .effects
            .iter()
            .filter(|effect| Self::keeps(fight, effect))
            .map(|effect| Self::of(fight, effect))
            .collect()
    }

    /// For anyone in any fight, so without its ties to this one.
    pub fn loose(effect: &Effect<R>) -> Self {
        let ends = if matches!(effect.ends, Ends::Phase(_)) { Ends::Turns(1) } else { effect.ends };
        Self::of(&Fight::new(R::Options::default()), &Effect { ends, tie: Tie::default(), ..effect.clone() })
    }

    pub fn name(&self) -> &str {
        &self.name.0
    }

    /// Whether its damage suits its bearer is judged when it has one.
    pub fn unborne(&self) -> Result<Effect<R>, Msg> {
        self.effect(&Fight::new(R::Options::default()), None)
    }

    fn of(fight: &Fight<R>, effect: &Effect<R>) -> Self {
        let Effect { name, modifier, changes, floors, dice, damage, ends, source, tie, then, mut detail, .. } =
            effect.clone();
        let written = |changes: Changes<R>| (changes != Changes::default()).then_some(Written(changes));
        let seconds = if let Ends::Seconds(seconds) = ends { seconds } else { 0 };
        let Aftermath { damage: then_damage, effects: then } = then.map(|then| *then).unwrap_or_default();
        detail.renumber(&Renumbering::new());
        Self {
            name: Written(name.text().into()),
            changes: written(Changes { modifier, stats: changes, dice }),
            at_least: written(Changes { stats: floors, ..Changes::default() }),
            damage,
            turns: if let Ends::Turns(turns) = ends { Some(Written(turns)) } else { None },
            minutes: (seconds >= MINUTE).then_some(Written(seconds / MINUTE)),
            seconds: (seconds % MINUTE > 0).then_some(Written(seconds % MINUTE)),
            source: source.and_then(|source| fight.get(source)).map(|source| Written(source.name.clone())),
            tie,
            then_damage,
            then: then.iter().map(|later| Self::of(fight, later)).collect(),
            detail,
        }
    }

    fn effect(&self, fight: &Fight<R>, bearer: Option<&Combatant<R>>) -> Result<Effect<R>, Msg> {
        let minutes = self.minutes.as_ref().map_or(0, |minutes| minutes.0);
        let ends = match (&self.turns, minutes * MINUTE + self.seconds.as_ref().map_or(0, |seconds| seconds.0)) {
            (None, 0) => Ends::Never,
            (None, seconds) => Ends::Seconds(seconds),
            (Some(turns), 0) => Ends::Turns(turns.0),
            (Some(_), _) => refuse!("turns-or-until"),
        };
        if let Some(bearer) = bearer {
            self.damage
                .iter()
                .chain(&self.then_damage)
                .try_for_each(|damage| R::check_amount(bearer, damage.amount))?;
        }
        let effects = self.then.iter().map(|later| later.effect(fight, bearer)).collect::<Result<_, _>>()?;
        let then = Aftermath { damage: self.then_damage.clone(), effects };
        let mut detail = self.detail.clone();
        detail.renumber(&Renumbering::new());
        let effect = Effect {
            floors: self.at_least.iter().flat_map(|floors| floors.0.stats.clone()).collect(),
            damage: self.damage.clone(),
            ends,
            source: self.source.as_ref().map(|source| fight.find(&source.0)).transpose()?,
            tie: self.tie,
            then: (then != Aftermath::default()).then(|| then.into()),
            detail,
            ..Effect::labelled(&self.name.0)?
        };
        let effect = match &self.changes {
            Some(changes) => effect.changing(&changes.0, 1),
            None if is_default(&effect.detail) => R::Condition::usual(effect),
            None => effect,
        };
        if !effect.is_bounded() {
            refuse!("figure-too-large", most = crate::fight::figures::LARGEST_FIGURE as usize);
        }
        Ok(effect)
    }
}

pub fn give<R: Ruleset>(fight: &mut Fight<R>, squad: &[Id], effects: &[WrittenEffect<R>]) -> Result<(), Msg> {
    let clock = fight.clock.clone();
    for &who in squad {
        for written in effects {
            check_count(fight[who].effects.len())?;
            let effect = written.effect(fight, Some(&fight[who]))?;
            fight[who].effects.push(effect);
            R::after_change(&mut fight[who], &clock);
        }
    }
    Ok(())
}
