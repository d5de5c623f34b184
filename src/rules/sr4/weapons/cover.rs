//! Cover, which stays with whoever takes it.

use crate::command::{Shortcut, args};
use crate::fight::verbs::effects;
use crate::fight::{Done, Id, Offers, verb};
use crate::rules::sr4::character::{Condition, Cover, Hold};
use crate::rules::sr4::{Combatant, Effect, Fight, Scene, Verb};
use crate::text::Word;

args! {
    struct TakeCover {
        who: Id => placed,
        cover: Cover => placed,
    }
}

pub fn row() -> Verb {
    verb("cover", |scene, &TakeCover { who, cover }| take(scene, who, cover))
        .form(form)
        .shortcut(Shortcut::ByTag('b'))
        .into()
}

pub fn take(scene: &mut Scene, who: Id, cover: Cover) -> Done {
    if cover == Cover::None {
        scene.end_effects(who, |effect| effect.is(Condition::Cover));
        return Ok(());
    }
    effects::put(scene, who, Effect { detail: Hold { cover, ..Hold::default() }, ..Effect::known(Condition::Cover) })
}

/// The next after the one that they have, so that Enter always changes something.
fn form(scene: &Scene, take: &TakeCover, offers: &mut Offers) {
    let next = match scene[take.who].cover() {
        Cover::None => Cover::Partial,
        Cover::Partial => Cover::Good,
        Cover::Good => Cover::None,
    };
    offers.preset(TakeCover::KEYS.cover, next.word());
}

impl Combatant {
    pub fn cover(&self) -> Cover {
        self.effects.iter().map(|effect| effect.detail.cover).max().unwrap_or_default()
    }
}

impl Cover {
    fn dice(self) -> i32 {
        match self {
            Self::None => 0,
            Self::Partial => 2,
            Self::Good => 4,
        }
    }

    pub fn for_attacker(self, fight: &Fight) -> i32 {
        if fight.options.is_first_printing() { -self.dice() } else { 0 }
    }

    pub fn for_defender(self, fight: &Fight) -> i32 {
        if fight.options.is_first_printing() { 0 } else { self.dice() }
    }
}
