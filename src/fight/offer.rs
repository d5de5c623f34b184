//! Form fields and questions as data, so that the screen can draw any game's dialogs.

use super::scene::Mark;
use super::sheet::{Fields, Item, Sheet};
use super::{Combatant, EntryKind, Ruleset, Wielded};
use crate::command::{Key, Kind, Param, Shown, Spec, Value};
use crate::dice::{Given, Roll, RollName};
use crate::text::{Arg, Msg, Word, msg};

/// Of a table's rows. A search of the library finds the others.
pub const MOST_SUGGESTED: usize = 100;

/// Its value is what the GM would type.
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

    /// Each once.
    pub fn terms<'a>(words: impl IntoIterator<Item = &'a str>) -> Vec<Self> {
        let mut choices: Vec<Self> = Vec::new();
        for word in words {
            if choices.iter().all(|choice| choice.value != word) {
                choices.push(Self::term(word));
            }
        }
        choices
    }

    pub fn word(word: impl Word) -> Self {
        Self::term(word.word())
    }

    pub fn text(text: &str) -> Self {
        Self::new(text, Msg::text(text))
    }
}

/// The part of the library that a field searches. Its entries are never [`Choice`]s, since there may be thousands.
#[derive(Clone, Debug)]
pub struct Shelf {
    pub kind: EntryKind,
    pub takes: Takes,
    /// What the fight already has of that kind, which hides the library's namesakes.
    pub own: Vec<Choice>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Takes {
    /// An entry's name, or a new one.
    AnyName,
    OneEntry,
    /// An entry as soon as its name holds what is typed, or else a new name.
    EntryOrName,
    /// With commas between them.
    Entries,
}

/// A value that the GM can give to a command.
#[derive(Clone, Debug)]
pub struct Offer {
    pub key: Key,
    pub label: Msg,
    pub kind: Kind,
    /// What the arrow keys go through.
    pub choices: Vec<Choice>,
    /// Whether nothing but the choices will do.
    pub closed: bool,
    pub shelf: Option<Shelf>,
    /// What holds if nothing is given.
    pub preset: String,
    /// The preset is only that of the first of several, so giving it changes the others.
    pub is_for_several: bool,
    /// The value given suits the rest of the command less than the preset does, so it is not worth remembering.
    pub is_unfit: bool,
    /// What the GM's form fills in, where that is more useful than the preset. It follows the other fields until it
    /// is changed.
    pub advised: Option<String>,
    /// How a value that is no choice reads, where that depends on the language. What it reads as is also taken.
    pub wording: Option<Choice>,
    /// The preset is a text on a sheet, to be amended or emptied.
    pub is_editable: bool,
    pub rare: bool,
    pub required: bool,
    /// The roll that a question asks for.
    pub roll: Option<Box<Roll>>,
    /// A lone number in answer is what the die shows, and not the roll's result.
    pub wants_face: bool,
    pub can_fumble: bool,
    /// What hangs on the roll, as far as its roller may know.
    pub stake: Option<Box<Msg>>,
    /// It comes of something that the command set off, such as a cue or a gas.
    pub is_a_sequel: bool,
    /// How many points, such as Edge, there are to spend on it.
    pub points_left: i32,
    /// It is asked again for this reason, with the earlier answer as its preset.
    pub doubt: Option<Msg>,
}

impl Offer {
    pub fn new(key: impl Into<Key>, label: Msg, kind: Kind) -> Self {
        let choices = match kind {
            Kind::Word(words) => words.iter().map(|word| Choice::term(word)).collect(),
            _ => Vec::new(),
        };
        let key = key.into();
        let closed = !choices.is_empty();
        let preset = String::new();
        Self {
            key,
            label,
            kind,
            choices,
            closed,
            shelf: None,
            preset,
            is_for_several: false,
            is_unfit: false,
            advised: None,
            wording: None,
            is_editable: false,
            rare: false,
            required: false,
            roll: None,
            wants_face: false,
            can_fumble: false,
            stake: None,
            is_a_sequel: false,
            points_left: 0,
            doubt: None,
        }
    }

    pub fn preset(self, preset: impl ToString) -> Self {
        Self { preset: preset.to_string(), ..self }
    }

    /// Refuses an answer that is no roll, with what this roll would take.
    pub fn check(&self, answer: &Value) -> Result<(), Msg> {
        match &self.roll {
            Some(roll) if !answer.is_empty() && Given::parse(&answer.to_string()).is_err() => {
                let takes = roll.unit.takes(self.can_fumble);
                Err(msg!("bad-answer", text = Arg::quoted(&answer.to_string()), takes = takes))
            }
            _ => Ok(()),
        }
    }

    /// An answer to this question, as a command would give it.
    pub fn spell(&self, answer: Value) -> Value {
        match Given::parse(&answer.to_string()) {
            Ok(Given::Called { result, .. }) if self.wants_face && self.insisting(&answer).is_none() => {
                Value::Text(Given::Faces(vec![result]).to_string())
            }
            _ => answer,
        }
    }

    /// The result that an answer stands by, if it repeats the one that was doubted.
    pub fn insisting(&self, answer: &Value) -> Option<(RollName, i32)> {
        let given = Given::parse(&answer.to_string()).ok().filter(|given| given.to_string() == self.preset);
        let Given::Called { result, .. } = given? else { return None };
        Some((self.key.roll()?.roll, result))
    }

    pub fn among(self, choices: impl IntoIterator<Item = Choice>) -> Self {
        Self { choices: choices.into_iter().collect(), closed: true, ..self }
    }
}

impl From<&Param> for Offer {
    fn from(param: &Param) -> Self {
        let offer = Self::new(param.name, Msg::term(param.name), param.kind).preset(param.preset.unwrap_or(""));
        Self { rare: param.shown == Shown::Rarely, required: param.required, ..offer }
    }
}

/// One form.
pub struct Offers {
    pub fields: Vec<Offer>,
    /// What the GM should have in sight while filling it in.
    pub notes: Vec<Msg>,
    pub marks: Vec<Mark>,
}

impl Offers {
    pub fn of(spec: &Spec) -> Self {
        Self {
            fields: spec.params.iter().filter(|param| param.shown != Shown::Never).map(Offer::from).collect(),
            notes: Vec::new(),
            marks: Vec::new(),
        }
    }

    fn find(&mut self, key: &'static str) -> Option<&mut Offer> {
        self.fields.iter_mut().find(|offer| offer.key == Key::Option(key))
    }

    pub fn edit(&mut self, key: &'static str, edit: impl FnOnce(&mut Offer)) {
        if let Some(offer) = self.find(key) {
            edit(offer);
        }
    }

    pub fn hide(&mut self, keys: &[&'static str]) {
        self.fields.retain(|offer| !matches!(offer.key, Key::Option(name) if keys.contains(&name)));
    }

    /// Hides all the others.
    pub fn keep(&mut self, keys: &[&'static str]) {
        self.fields.retain(|offer| matches!(offer.key, Key::Option(name) if keys.contains(&name)));
    }

    pub fn make_rare(&mut self, keys: &[&'static str]) {
        keys.iter().for_each(|key| self.edit(key, |offer| offer.rare = true));
    }

    pub fn make_usual(&mut self, keys: &[&'static str]) {
        keys.iter().for_each(|key| self.edit(key, |offer| offer.rare = false));
    }

    pub fn hide_unless(&mut self, usable: bool, keys: &[&'static str]) {
        if !usable {
            self.hide(keys);
        }
    }

    pub fn preset(&mut self, key: &'static str, preset: impl ToString) {
        self.edit(key, |offer| offer.preset = preset.to_string());
    }

    /// A default that follows from positions, which is always in sight.
    pub fn follows(&mut self, key: &'static str, preset: impl ToString, reason: Msg) {
        if self.find(key).is_some() {
            self.preset(key, preset);
            self.make_usual(&[key]);
            self.notes.push(reason);
        }
    }

    pub fn label(&mut self, key: &'static str, label: Msg) {
        self.edit(key, |offer| offer.label = label);
    }

    pub fn limit(&mut self, key: &'static str, choices: impl IntoIterator<Item = Choice>) {
        self.edit(key, |offer| (offer.choices, offer.closed) = (choices.into_iter().collect(), true));
    }

    /// The numbers that are worth offering. The rule still judges one that is typed.
    pub fn bound(&mut self, key: &'static str, least: i32, most: i32) {
        self.edit(key, |offer| offer.kind = Kind::Number(least, most.max(least)));
    }

    pub fn suggest(&mut self, key: &'static str, choices: impl IntoIterator<Item = Choice>) {
        self.edit(key, |offer| offer.choices = choices.into_iter().collect());
    }

    /// Lets a field search the library.
    pub fn browse(&mut self, key: &'static str, kind: EntryKind, takes: Takes, own: impl IntoIterator<Item = Choice>) {
        self.edit(key, |offer| offer.shelf = Some(Shelf { kind, takes, own: own.into_iter().collect() }));
    }

    /// Moves a field to just after another.
    pub fn put_after(&mut self, key: &'static str, other: &'static str) {
        let place = |key: &'static str| self.fields.iter().position(|offer| offer.key == Key::Option(key));
        if let (Some(from), Some(to)) = (place(key), place(other)) {
            let offer = self.fields.remove(from);
            self.fields.insert(to + usize::from(to < from), offer);
        }
    }

    pub fn preset_fields<F: Fields>(&mut self, fields: &F) {
        F::NAMES.iter().for_each(|name| self.preset_field(name, fields));
    }

    pub fn preset_field(&mut self, name: &'static str, fields: &impl Fields) {
        self.preset(name, fields.get(name));
        self.word(name, Choice::new(fields.get(name), fields.wording(name)));
    }

    pub fn word(&mut self, key: &'static str, wording: Choice) {
        self.edit(key, |offer| offer.wording = Some(wording));
    }

    /// For a form that edits a sheet.
    pub fn make_editable(&mut self) {
        self.fields.iter_mut().for_each(|offer| offer.is_editable = matches!(offer.kind, Kind::Text | Kind::Prose));
    }

    /// Offers the weapons that suit a command, with the one that it would use preset.
    pub fn weapons<R: Ruleset>(&mut self, key: &'static str, who: &Combatant<R>, suits: fn(&R::Weapon) -> bool) {
        let choice = |found: Wielded<R>| Choice::new(found.1.name(), who.describe_weapon(found));
        self.limit(key, who.weapons().filter(|(_, weapon)| suits(weapon)).map(choice));
        match who.weapon_for(&None, suits) {
            Ok((_, weapon)) => self.preset(key, weapon.name()),
            Err(_) => self.hide(&[key]),
        }
    }

    /// For the form of a newcomer, whose first weapon is used with one of these skills.
    pub fn weapon_skill<R: Ruleset>(&mut self, key: &'static str, sheet: &R::Sheet, skills: &[&str]) {
        self.label(key, msg!("weapon-skill"));
        self.suggest(key, Choice::terms(skills.iter().copied()));
        if sheet.weapons().is_empty() {
            self.preset_field(key, &sheet.improvised_weapon());
        }
    }

    pub fn skills<R: Ruleset>(&mut self, key: &'static str, who: &Combatant<R>) {
        self.suggest(key, who.sheet.skills().into_iter().flat_map(|skills| skills.names()).map(Choice::term));
    }
}
