//! A toxin, or a foe's spell, is felt and never named.

use crate::dice::Roll;
use crate::fight::{Combatant, Detail, Effect, Fight, Ruleset, Side, Tie};
use crate::text::Msg;

const SPELL: &str = "spell";

/// The labels of the effects on someone that the players may not know, each with the word that stands for it.
#[derive(Clone, Default)]
pub struct Guises(Vec<(String, &'static str)>);

impl Guises {
    pub(super) fn of<'a, R: Ruleset>(bearers: impl IntoIterator<Item = (&'a Fight<R>, &'a Combatant<R>)>) -> Self {
        let hidden = |(fight, bearer): (&'a Fight<R>, &'a Combatant<R>)| {
            bearer.effects.iter().filter_map(move |effect| Some((effect.name.text().into(), guise(fight, effect)?)))
        };
        Self(bearers.into_iter().flat_map(hidden).collect())
    }

    pub fn of_label(&self, label: &str) -> Option<&'static str> {
        self.0.iter().find(|(hidden, _)| hidden == label).map(|(_, guise)| *guise)
    }

    pub fn veil(&self, message: &Msg) -> Msg {
        message.relabelled(&|label| self.of_label(label))
    }

    pub fn veil_roll(&self, roll: &Roll) -> Roll {
        let [pool, bonus] = [&roll.pool, &roll.bonus].map(|sum| sum.clone().relabelled(|label| self.of_label(label)));
        Roll { pool, bonus, ..roll.clone() }
    }
}

pub(super) fn guise<R: Ruleset>(fight: &Fight<R>, effect: &Effect<R>) -> Option<&'static str> {
    let is_from_a_foe = effect.source.and_then(|source| fight.get(source)).is_some_and(|one| one.side == Side::Foes);
    let is_kept_up = matches!(effect.tie, Tie::Share(_));
    effect.detail.guise().or((is_from_a_foe && is_kept_up && !effect.is_in_plain_sight()).then_some(SPELL))
}
