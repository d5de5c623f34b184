//! The command in progress: being filled in, or waiting for the table's dice. It belongs to the session and not to
//! a dialog, so that anything can answer it. Nothing is applied until the last answer is in.

use std::rc::Rc;

use super::{Draft, Intent, Session};
use crate::command::{Command, Key, Kind, Value};
use crate::dice::{Given, Roll};
use crate::fight::{Id, Mode, Offer, Stop};
use crate::text::{Msg, names, typed};

/// One change can bring another: a weapon goes, then its fire mode, then the wide burst.
const MOST_KNOCK_ONS: usize = 4;

/// Who began a command.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Origin {
    #[default]
    Gm,
    /// The GM opened what was proposed for this character.
    Proposal(Id),
    /// A player ended their phase, and the GM has no form open for what follows.
    Phone,
}

#[derive(Default)]
pub struct Pending {
    pub origin: Origin,
    /// With its seed, and the answers so far.
    pub intent: Intent,
    pub draft: Draft,
    /// It was tried in earnest, so the tracker's own dice are on the table.
    pub under_way: bool,
    /// The questions answered so far, a batch at a time.
    answered: Vec<Vec<Key>>,
    /// The phones' answers that still stand.
    pub receipts: Vec<Receipt>,
}

/// A phone's answer.
#[derive(Clone)]
pub struct Receipt {
    /// The number that the question had on the phone.
    pub id: u64,
    pub key: Key,
    pub roll: Roll,
    pub given: Given,
}

pub enum Progress {
    /// It was played and saved. The notice is about what the log does not show.
    Done(Option<Msg>),
    /// It is pending, with questions for the table.
    Asks,
}

impl Pending {
    /// A player's opening roll is asked for at once, unless the GM has yet to accept their proposal. Anything later
    /// waits until it is under way.
    pub fn questions(&self) -> &[Offer] {
        let asks_roll = self.draft.questions.iter().all(|question| question.roll.is_some());
        let asks_at_once = self.origin == Origin::Gm && asks_roll && !self.draft.has_rolls();
        if self.under_way || asks_at_once { &self.draft.questions } else { &[] }
    }

    /// The same, to be changed and drafted anew.
    fn reopened(&self) -> Self {
        let (intent, answered, receipts) = (self.intent.clone(), self.answered.clone(), self.receipts.clone());
        Self { intent, answered, receipts, draft: Draft::default(), ..*self }
    }

    fn is_as_advised(&self, key: &Key) -> bool {
        let value = self.intent.command.get(key).map(Value::to_string);
        self.draft.offers.iter().any(|offer| offer.key == *key && offer.advised == value)
    }

    pub fn can_take_back(&self) -> bool {
        !self.answered.is_empty()
    }
}

impl Session {
    pub fn pending(&self) -> Option<&Rc<Pending>> {
        self.pending.as_ref()
    }

    /// Makes an intent the pending one, to be filled in.
    pub fn begin(&mut self, intent: Intent) {
        self.begin_from(Origin::Gm, intent);
        if let Some(remembered) = self.pending.clone().filter(|pending| !pending.intent.amends()) {
            remembered.draft.offers.iter().filter(|offer| offer.is_unfit).for_each(|offer| self.revise(offer, None));
        }
        self.advise(|pending, offer| pending.intent.command.get(&offer.key).is_none());
    }

    /// Gives the advised value to each field that `follows` advice. A correction keeps what it had.
    fn advise(&mut self, follows: impl Fn(&Pending, &Offer) -> bool) {
        let Some(pending) = self.pending.clone().filter(|it| it.origin == Origin::Gm && !it.intent.amends()) else {
            return;
        };
        let mut intent = pending.intent.clone();
        for offer in pending.draft.offers.iter().filter(|offer| follows(&pending, offer)) {
            if let Some(advised) = &offer.advised {
                intent.command.set(offer.key.clone(), advised.as_str());
            }
        }
        if intent.command != pending.intent.command {
            self.hold(Pending { intent, ..pending.reopened() }, &[]);
        }
    }

    pub(super) fn begin_from(&mut self, origin: Origin, intent: Intent) {
        // An amended command keeps all that it had. A remembered one keeps what this actor can use.
        let given = intent.command.values.iter().map(|(key, _)| key.clone());
        let suspect = if intent.amends() { Vec::new() } else { given.collect() };
        self.hold(Pending { origin, intent, ..Pending::default() }, &suspect);
    }

    /// Plays an intent at once, unless the table must be asked something.
    pub fn submit(&mut self, origin: Origin, intent: Intent) -> Result<Progress, Msg> {
        self.attempt(Pending { origin, intent, ..Pending::default() })
    }

    /// Whether a command that a phone began is waiting, with no form.
    pub fn is_unattended(&self) -> bool {
        self.pending.as_ref().is_some_and(|pending| pending.origin == Origin::Phone)
    }

    /// The GM takes the pending command over.
    pub fn attend(&mut self) {
        if let Some(pending) = self.pending.clone() {
            self.hold(Pending { origin: Origin::Gm, ..pending.reopened() }, &[]);
        }
    }

    /// Changes one field of the pending command, or with None empties it.
    pub fn revise(&mut self, offer: &Offer, value: Option<Value>) {
        let Some(pending) = self.pending.clone() else { return };
        let mut intent = pending.intent.clone();
        let mut receipts = pending.receipts.clone();
        receipts.retain(|receipt| receipt.key != offer.key);
        match value {
            Some(value) => intent.command.set(offer.key.clone(), value),
            None => intent.command.unset(&offer.key),
        }
        // Points spent on a roll change it, so a player who called it is asked again.
        if let Key::Boost(_, roll) = offer.key {
            let is_that_roll = |key: &Key| *key == Key::Roll(roll) || *key == Key::Roll(roll.for_all());
            intent.command.values.retain(|(key, value)| !is_that_roll(key) || value.to_string() == Given::AUTO);
        }
        // A choice that was filled in for a half-typed name would override the entry that it turns out to be.
        if offer.shelf.is_some() {
            let is_filled_in = |other: &&Offer| {
                let given = intent.command.get(&other.key).map(Value::to_string);
                other.closed && other.required && given.as_deref() == usual(other)
            };
            let filled_in = Vec::from_iter(pending.draft.offers.iter().filter(is_filled_in));
            filled_in.iter().for_each(|other| intent.command.unset(&other.key));
        }
        // While a value is half typed the draft is incomplete, and says nothing about the other fields.
        let fields = pending.draft.offers.iter().map(|offer| offer.key.clone()).filter(|key| !key.is_someones_roll());
        // What a file brought goes with it, though.
        let suspect = if offer.closed || offer.kind == Kind::File { fields.collect() } else { Vec::new() };
        self.hold(Pending { intent, receipts, ..pending.reopened() }, &suspect);
        self.advise(|_, other| other.key != offer.key && pending.is_as_advised(&other.key));
    }

    /// Tries the pending command with answers to some of its questions. A refusal leaves it as it was.
    pub fn answer(&mut self, answers: Vec<(Key, Value)>) -> Result<Progress, Msg> {
        self.answer_with(answers, None)
    }

    pub fn answer_by_phone(&mut self, receipt: Receipt) -> Result<Progress, Msg> {
        self.answer_with(vec![(receipt.key.clone(), Value::Text(receipt.given.to_string()))], Some(receipt))
    }

    fn answer_with(&mut self, answers: Vec<(Key, Value)>, receipt: Option<Receipt>) -> Result<Progress, Msg> {
        let Some(pending) = self.pending.clone() else { return Ok(Progress::Done(None)) };
        let receipts = pending.receipts.iter().cloned().chain(receipt).collect();
        let mut intent = pending.intent.clone();
        let mut answered = pending.answered.clone();
        if !answers.is_empty() {
            answered.push(answers.iter().map(|(key, _)| key.clone()).collect());
        }
        for (key, mut value) in answers {
            if let Some(question) = pending.draft.questions.iter().find(|question| question.key == key) {
                question.check(&value)?;
                intent.insisted.extend(question.insisting(&value));
                value = question.spell(value);
            }
            intent.command.set(key, value);
        }
        self.attempt(Pending { intent, answered, receipts, ..pending.reopened() })
    }

    /// Why the dice cannot give this answer, if they cannot.
    pub fn doubt(&self, key: &Key, answer: Value) -> Option<Msg> {
        let pending = self.pending.as_ref()?;
        let question = pending.draft.questions.iter().find(|question| question.key == *key)?;
        let mut intent = pending.intent.clone();
        intent.command.set(key.clone(), question.spell(answer));
        self.game.draft(&intent).questions.into_iter().find(|again| again.key == *key)?.doubt
    }

    /// Why this answer would be refused, were it the only one.
    pub fn refusal(&self, key: &Key, answer: Value) -> Option<Msg> {
        let pending = self.pending.as_ref()?;
        let question = pending.draft.questions.iter().find(|question| question.key == *key)?;
        question.check(&answer).err().or_else(|| {
            let mut intent = pending.intent.clone();
            intent.command.set(key.clone(), question.spell(answer));
            self.game.draft(&intent).refusal
        })
    }

    /// Goes back to the questions before, to mend a slip.
    pub fn take_back(&mut self) {
        let Some(pending) = self.pending.clone() else { return };
        let mut intent = pending.intent.clone();
        let mut answered = pending.answered.clone();
        answered.pop().iter().flatten().for_each(|key| intent.command.unset(key));
        self.hold(Pending { intent, answered, ..pending.reopened() }, &[]);
    }

    /// Takes back one answer, and the later ones to questions that only it led to.
    pub fn retract(&mut self, retracted: &Key) {
        let Some(mut pending) = self.pending.as_deref().map(Pending::reopened) else { return };
        let Some(batch) = pending.answered.iter().position(|batch| batch.contains(retracted)) else { return };
        let given = pending.intent.command.clone();
        let since = pending.answered.split_off(batch).concat();
        since.iter().for_each(|key| pending.intent.command.unset(key));
        for key in since.into_iter().filter(|key| key != retracted) {
            let is_asked = self.game.draft(&pending.intent).questions.iter().any(|question| question.key == key);
            if let (true, Some(value)) = (is_asked, given.get(&key)) {
                pending.intent.command.set(key.clone(), value.clone());
                pending.answered.push(vec![key]);
            }
        }
        self.hold(pending, &[]);
    }

    pub fn cancel(&mut self) {
        self.pending = None;
    }

    fn attempt(&mut self, pending: Pending) -> Result<Progress, Msg> {
        let mut checked = pending.intent.clone();
        self.game.check(&mut checked)?;
        match self.play(&checked, Mode::Screen) {
            Ok(notice) => {
                if let Origin::Proposal(who) = pending.origin {
                    self.replace_proposal(who, None);
                }
                Ok(Progress::Done(notice))
            }
            Err(Stop::Refused(cause)) => Err(cause),
            Err(Stop::Ask(_)) => {
                self.hold(Pending { under_way: true, ..pending }, &[]);
                Ok(Progress::Asks)
            }
        }
    }

    /// Works out its draft. Of the `suspect` keys, those that it does not offer lose their values.
    fn hold(&mut self, mut pending: Pending, suspect: &[Key]) {
        for _ in 0..MOST_KNOCK_ONS {
            pending.draft = self.game.draft(&pending.intent);
            let drafted = pending.intent.command.clone();
            pending.intent.command.values.retain(|(key, _)| !pending.draft.unused.contains(key));
            keep_to_offers(&mut pending.intent.command, &pending.draft.offers, suspect);
            if pending.intent.command == drafted {
                break;
            }
        }
        pending.receipts.retain(|receipt| pending.intent.command.get(&receipt.key).is_some());
        let own_file = self.path().map(|path| path.display().to_string());
        for offer in pending.draft.offers.iter_mut().filter(|offer| offer.kind == Kind::File) {
            offer.choices.retain(|choice| Some(&choice.value) != own_file.as_ref());
        }
        self.pending = Some(Rc::new(pending));
    }
}

/// What a choice that must be made is, until the GM makes it.
fn usual(offer: &Offer) -> Option<&str> {
    let choices = offer.choices.iter().map(|choice| choice.value.as_str());
    [offer.preset.as_str()].into_iter().chain(choices).find(|usual| !usual.is_empty())
}

/// Drops stale values, and gives one to each field that needs one and can have one.
fn keep_to_offers(command: &mut Command, offers: &[Offer], suspect: &[Key]) {
    command.values.retain(|(key, _)| !suspect.contains(key) || offers.iter().any(|offer| offer.key == *key));
    for switch in offers.iter().filter(|offer| offer.kind == Kind::Flag && offer.required) {
        if command.get(&switch.key).is_none() {
            command.set(switch.key.clone(), Value::Flag(typed::flag(&switch.preset) == Ok(true)));
        }
    }
    for offer in offers.iter().filter(|offer| offer.closed) {
        let choices = offer.choices.iter().map(|choice| (choice.value.as_str(), choice.value.as_str()));
        let Some(given) = command.get(&offer.key).map(Value::to_string) else {
            if let (true, Some(usual)) = (offer.required, usual(offer)) {
                command.set(offer.key.clone(), usual);
            }
            continue;
        };
        match names::search(&given, choices) {
            Ok(Some(choice)) if choice == given => {}
            Ok(Some(choice)) => command.set(offer.key.clone(), choice),
            _ if suspect.contains(&offer.key) => command.unset(&offer.key),
            _ => {}
        }
    }
}
