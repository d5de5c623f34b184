//! Form fields and questions as data, so that the screen can draw any game's dialogs.

use super::{Combatant, Fields, Fight, Item, Ruleset, Weapon};
use crate::command::{Command, Kind, Param, Shown, Spec};
use crate::dice::Roll;
use crate::text::{Msg, Word, msg, names};

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub value: String,
    pub label: Msg,
}

impl Choice {
    pub fn new(value: impl ToString, label: Msg) -> Self {
        Self { value: value.to_string(), label }
    }

    pub fn term(word: &str) -> Self {
        Self::new(word, Msg::term(word))
    }
}

/// A value that the GM can give to a command.
#[derive(Clone, Debug)]
pub struct Offer {
    pub key: String,
    pub label: Msg,
    pub kind: Kind,
    /// What the arrow keys go through.
    pub choices: Vec<Choice>,
    /// Whether nothing but the choices will do.
    pub closed: bool,
    /// What holds if nothing is given.
    pub preset: String,
    pub rare: bool,
    pub required: bool,
    /// The roll that a question asks for.
    pub roll: Option<Box<Roll>>,
}

impl Offer {
    pub fn new(key: impl Into<String>, label: Msg, kind: Kind) -> Self {
        let choices = match kind {
            Kind::Word(words) => words.iter().map(|word| Choice::term(word)).collect(),
            _ => Vec::new(),
        };
        let closed = !choices.is_empty();
        Self {
            key: key.into(),
            label,
            kind,
            choices,
            closed,
            preset: String::new(),
            rare: false,
            required: false,
            roll: None,
        }
    }

    pub fn preset(self, preset: impl ToString) -> Self {
        Self { preset: preset.to_string(), ..self }
    }

    pub fn among(mut self, choices: impl IntoIterator<Item = Choice>) -> Self {
        self.limit_to(choices);
        self
    }

    pub fn limit_to(&mut self, choices: impl IntoIterator<Item = Choice>) {
        (self.choices, self.closed) = (choices.into_iter().collect(), true);
    }
}

impl From<&Param> for Offer {
    fn from(param: &Param) -> Self {
        let offer = Self::new(param.name, Msg::term(param.name), param.kind);
        Self { rare: param.shown == Shown::Rarely, required: param.required, ..offer }
    }
}

/// The fields of one form.
pub struct Offers(pub Vec<Offer>);

impl Offers {
    pub fn edit(&mut self, key: &str, edit: impl FnOnce(&mut Offer)) {
        self.0.iter_mut().find(|offer| offer.key == key).map(edit);
    }

    pub fn hide(&mut self, keys: &[&str]) {
        self.0.retain(|offer| !keys.contains(&offer.key.as_str()));
    }

    pub fn hide_unless(&mut self, usable: bool, keys: &[&str]) {
        if !usable {
            self.hide(keys);
        }
    }

    pub fn preset(&mut self, key: &str, preset: impl ToString) {
        self.edit(key, |offer| offer.preset = preset.to_string());
    }

    pub fn limit(&mut self, key: &str, choices: impl IntoIterator<Item = Choice>) {
        self.edit(key, |offer| offer.limit_to(choices));
    }

    pub fn suggest(&mut self, key: &str, choices: impl IntoIterator<Item = Choice>) {
        self.edit(key, |offer| offer.choices = choices.into_iter().collect());
    }

    pub fn preset_fields<F: Fields>(&mut self, fields: &F) {
        F::params().iter().for_each(|param| self.preset(param.name, fields.get(param.name)));
    }

    /// Presets the fields of an improvised opponent that belong to their first weapon.
    pub fn preset_quick<R: Ruleset>(&mut self, weapon: &R::Weapon) {
        let quick = R::Weapon::params().into_iter().filter(|param| R::QUICK_FIELDS.contains(&param.name));
        quick.for_each(|param| self.preset(param.name, weapon.get(param.name)));
    }

    /// Fits the form of a command that edits one of `items`, or adds another.
    pub fn for_items<T: Item>(&mut self, items: &[T], command: &Command) {
        let chosen = items.iter().find(|item| names::same(item.name(), command.text("name")));
        self.preset_fields(chosen.unwrap_or(&T::default()));
        self.preset("name", "");
        self.suggest("name", items.iter().map(|item| Choice::new(item.name(), Msg::text(item.name()))));
        self.hide_unless(chosen.is_some(), &["drop"]);
        for needed in T::NEEDS.iter().filter(|_| chosen.is_none()) {
            self.edit(needed, |offer| (offer.required, offer.preset) = (true, String::new()));
        }
    }
}

/// The form for a command, given the values chosen so far.
pub fn offers<R: Ruleset>(fight: &Fight<R>, spec: &Spec, command: &Command) -> Offers {
    let mut offers = Offers(spec.params.iter().filter(|param| param.shown != Shown::Never).map(Offer::from).collect());
    if let Ok(who) = fight.who(command) {
        fit_to(&fight[who], command, &mut offers);
    }
    R::tailor(fight, command, &mut offers);
    offers
}

fn fit_to<R: Ruleset>(who: &Combatant<R>, command: &Command, offers: &mut Offers) {
    let usable = who.weapons().filter(|(_, weapon)| command.verb != "reload" || weapon.is_gun());
    offers.limit("weapon", usable.map(|found| Choice::new(found.1.name(), who.describe_weapon(found))));
    match super::commands::weapon_at_hand(who, &Command::new(command.verb)) {
        Ok((_, weapon)) => offers.preset("weapon", weapon.name()),
        Err(_) => offers.hide(&["weapon"]),
    }
    match command.verb {
        "clear" => {
            let labels = who.effects.iter().map(|effect| Choice::new(&effect.label, Msg::label(&effect.label)));
            offers.limit("label", labels);
        }
        "test" => {
            let skills = R::skills(&who.sheet).into_iter().flat_map(super::Skills::iter);
            offers.suggest("skill", skills.map(|(name, _)| Choice::term(name)));
        }
        "stabilize" => offers.edit("by", |offer| offer.label = msg!("medic-or-none")),
        "init" => offers.preset("score", who.place.score.map(|score| score.to_string()).unwrap_or_default()),
        "weapon" => offers.for_items(R::weapons(&who.sheet), command),
        "set" => {
            offers.preset_fields(&R::sheet_now(who));
            offers.preset("name", &who.name);
            offers.preset("side", who.side.word());
            offers.preset("dice", who.dice.word());
            offers.preset("notes", &who.notes);
            offers.preset("status", who.fate.overruled.map_or("auto", Word::word));
        }
        _ => {}
    }
}
