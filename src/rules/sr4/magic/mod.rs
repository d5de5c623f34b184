//! Spells. `casting` is the verb; `plan` works a casting out; `countering`, `resisting` and `workings` are what it meets and does.

pub mod casting;
mod countering;
mod plan;
mod resisting;
mod workings;

pub use plan::Cast;

use super::character::skills::COUNTERSPELLING;
use super::character::{Condition, Spell};
use super::{Effect, Play, Verb};
use crate::fight::sheet::{Item, check_unique, names_of};
use crate::fight::verbs::Someone;
use crate::fight::verbs::effects::Labelled;
use crate::fight::verbs::items::EditItem;
use crate::fight::{Choice, Done, EntryKind, MOST_SUGGESTED, Offers, Takes, caution, verb};

/// For each spell that they sustain.
const SUSTAINING: i32 = -2;

pub fn verbs() -> Vec<Verb> {
    vec![
        casting::row(),
        verb("sustain", sustain).into(),
        verb("protect", protect).into(),
        verb("spell", learn).form(learn_form).into(),
    ]
}

fn sustain(play: &mut Play, Labelled { who, label }: &Labelled) -> Done {
    play.check_up(*who)?;
    play.put(*who, Effect { modifier: SUSTAINING, source: Some(*who), ..Effect::labelled(label)? })
}

fn protect(play: &mut Play, &Someone { who }: &Someone) -> Done {
    if play[who].sheet.skills.rating(COUNTERSPELLING) == 0 {
        caution!(play, "sr4-cannot-counter", who = play.name(who));
    }
    play.put(who, Effect::known(Condition::Counterspelling))
}

fn learn(play: &mut Play, edit: &EditItem<Spell>) -> Done {
    let table = &play.tables().spells;
    let spells = &mut play[edit.who].sheet_mut().spells;
    let slot = edit.apply("spell", spells)?;
    spells.iter_mut().try_for_each(|spell| spell.complete(table))?;
    check_unique(spells)?;
    edit.tell(play, |play| play[edit.who].sheet.spells[slot].describe());
    Ok(())
}

fn learn_form(play: &Play, edit: &EditItem<Spell>, offers: &mut Offers) {
    let known = &play[edit.who].sheet.spells;
    let key = Spell::KEYS;
    edit.fit(known, offers);
    let listed = play.tables();
    let listed = listed.spells.iter().take(MOST_SUGGESTED).map(Item::name);
    offers.suggest(key.name, Choice::terms(names_of(known).into_iter().chain(listed)));
    offers.browse(key.name, EntryKind::Spell, Takes::AnyName, Choice::terms(names_of(known)));
    offers.make_rare(&[
        key.does,
        key.resisted,
        key.per_hit,
        key.least_hits,
        key.most_hits,
        key.passes_by_hits,
        key.least_force,
    ]);
}
