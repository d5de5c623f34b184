//! The `option` verb, whose form shows what the printing implies.

use super::character::Options;
use super::{Play, Sr4, Verb};
use crate::fight::verbs::edits::{self, SetOptionsIn};
use crate::fight::{Offers, verb};
use crate::text::Word;

pub fn verbs() -> Vec<Verb> {
    vec![verb("option", edits::option).form(form).into()]
}

fn form(play: &Play, set: &SetOptionsIn<Sr4>, offers: &mut Offers) {
    edits::option_form(play, set, offers);
    let mut options = play.options.clone();
    // What is half typed says nothing yet.
    set.options.apply(&mut options).ok();
    offers.preset(Options::KEYS.wounds, options.wound_rule().word());
    offers.preset(Options::KEYS.knockdown, options.knocks_down());
}
