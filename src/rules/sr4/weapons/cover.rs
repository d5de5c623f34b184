//! Cover, which stays with whoever takes it.

use super::situation::reason;
use crate::command::{Moment, Point, Shortcut, args};
use crate::dice::Pool;
use crate::fight::{Done, Id, Offers, verb};
use crate::rules::sr4::character::{Condition, Cover, Hold};
use crate::rules::sr4::{Combatant, Effect, Fight, Play, Verb};
use crate::text::Word;

args! {
    struct TakeCover {
        who: Id => placed,
        cover: Cover => placed,
    }
}

pub fn row() -> Verb {
    verb("cover", |play, &TakeCover { who, cover }| take(play, who, cover))
        .form(form)
        .proposed(&[TakeCover::KEYS.cover])
        .shortcut(Shortcut::ByTag('b'))
        .hinted(Moment::SomePhases)
        .into()
}

pub fn take(play: &mut Play, who: Id, cover: Cover) -> Done {
    if cover == Cover::None {
        play.end_effects(who, |effect| effect.is(Condition::Cover));
        return Ok(());
    }
    play.put(who, Effect { detail: Hold { cover, ..Hold::default() }, ..Effect::known(Condition::Cover) })
}

/// The next after the one that they have, so that Enter always changes something.
fn form(play: &Play, take: &TakeCover, offers: &mut Offers) {
    let next = match play[take.who].cover() {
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

impl Fight {
    /// What their own cover costs someone who shoots or casts from behind it.
    pub fn hampering(&self, attacker: &Combatant, to: Option<Point>) -> Pool {
        let dice = if self.options.is_first_printing() { -1 } else { -2 };
        let label = reason("from cover", self.shelter(attacker, to).is_some_and(|place| place.hidden));
        Pool::default().plus_if(self.cover_against(attacker, to) == Cover::Good, label, dice)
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
