//! Everything that a form shows about an intent, found by trying it on a copy of the fight.

use super::Intent;
use super::referee::{Handler, Referee};
use super::setting::Setting;
use crate::command::{Command, Grammar, Key, Kind, RollKey, Spec, TARGET, WHO, verbs};
use crate::dice::{Given, Roll};
use crate::fight::scene::Mark;
use crate::fight::{Choice, Event, Fight, Happening, Mode, Offer, Offers, Prospects, Role, Ruleset, Stop, Usage, Verb};
use crate::text::{Msg, msg};

#[derive(Default)]
pub struct Draft {
    pub offers: Vec<Offer>,
    pub notes: Vec<Msg>,
    pub marks: Vec<Mark>,
    /// The rolls that it opens with. Their results mean nothing.
    pub pools: Vec<Roll>,
    pub warnings: Vec<Msg>,
    pub refusal: Option<Msg>,
    pub odds: Option<Result<Prospects, Msg>>,
    /// What the table must answer next, and what has happened up to there.
    pub questions: Vec<Offer>,
    pub so_far: Vec<Event>,
    /// What it holds and can no longer use.
    pub unused: Vec<Key>,
}

impl Draft {
    pub fn has_rolls(&self) -> bool {
        self.so_far.iter().any(|event| event.roll().is_some())
    }

    pub(super) fn of<R: Ruleset>(referee: &Referee<R>, intent: &Intent) -> Self {
        let setting = referee.setting(intent);
        let fight = &*setting.before;
        let mut intent = intent.clone();
        let mut draft =
            Self { refusal: referee.table.grammar.check(&mut intent.command, fight).err(), ..Self::default() };
        match referee.handler(intent.command.verb) {
            Ok(Handler::Verb(verb)) => {
                Offers { fields: draft.offers, notes: draft.notes, marks: draft.marks } =
                    verb.offers(&setting.play(&intent, Mode::Preview), &intent.command);
                if !verb.spec.uses_files {
                    draft.preview(&referee.table.grammar, &setting, verb, &intent);
                }
                if draft.refusal.is_none() && !verb.spec.uses_files {
                    draft.try_out(&setting, verb, &intent);
                }
                let made: Vec<&Roll> =
                    referee.replaced(intent.back).into_iter().flat_map(|last| last.rolls()).collect();
                draft.offer_more(fight, &verb.spec, &intent.command, &made);
            }
            Ok(Handler::Chore(chore)) => {
                let mut offers = Offers::of(&chore.spec);
                if let Some(form) = chore.form {
                    form(referee, &intent.command, &mut offers);
                }
                draft.offers = offers.fields;
            }
            Err(cause) => draft.refusal = Some(cause),
        }
        draft
    }

    /// Finds its pools and the fields that apply. A value that is half typed is left out, so that no field flickers.
    fn preview<R: Ruleset>(&mut self, grammar: &Grammar, setting: &Setting<R>, verb: &Verb<R>, intent: &Intent) {
        let Some(command) = grammar.readable_part(&intent.command) else { return };
        let intent = Intent { command, ..intent.clone() };
        let mut preview = setting.play(&intent, Mode::Preview);
        if let Ok(usage) = Usage::of(verb, &mut preview, &intent.command) {
            self.offers.retain(|offer| usage.takes(&offer.key));
            self.unused = usage.unused.into_iter().map(|(key, _)| key).collect();
        }
        // A preview is worth what it shows, even if it stops short.
        for event in preview.events.into_iter().filter(|_| self.refusal.is_none()) {
            match event.what {
                Happening::Roll(roll) => self.pools.push(*roll),
                Happening::Line(Role::Warning, _, warning) => self.warnings.push(warning),
                _ => {}
            }
        }
    }

    fn try_out<R: Ruleset>(&mut self, setting: &Setting<R>, verb: &Verb<R>, intent: &Intent) {
        let mut attempt = setting.play(intent, Mode::Screen);
        match verb.play(&mut attempt, &intent.command) {
            Ok(()) => {}
            Err(Stop::Refused(cause)) => self.refusal = Some(cause),
            Err(Stop::Ask(questions)) => (self.questions, self.so_far) = (questions, attempt.events),
        }
        if self.refusal.is_none() {
            self.odds = verb.odds(&setting.play(intent, Mode::Screen), &intent.command);
        }
    }

    /// Adds the fields that go with its rolls: a correction of each that was `made`, and the points to spend on any.
    fn offer_more<R: Ruleset>(&mut self, fight: &Fight<R>, spec: &Spec, command: &Command, made: &[&Roll]) {
        let is_volley = spec.verb == verbs::ATTACK && command.has_several_actors();
        // In a volley, the target's rolls go by each attacker's name, which only a question or a given roll tells.
        let key_of = |roll: &Roll| {
            let is_nameless = is_volley && !command.named(WHO).contains(&roll.who.id);
            if is_nameless { None } else { Some(RollKey::of(spec.roll(&roll.name)?, fight.get(roll.who.id)?.id)) }
        };
        let mut more: Vec<Offer> =
            made.iter().filter_map(|roll| Some(correction(command, key_of(roll)?, roll))).collect();
        if is_volley && !made.is_empty() {
            more.extend(command.values.iter().filter_map(|(key, _)| {
                let Key::Roll(RollKey { roll, owner: Some(attacker) }) = key else { return None };
                let label = msg!("against-attacker", what = roll.title(), who = fight.get(*attacker)?.person());
                Some(Offer::new(key.clone(), label, Kind::Roll))
            }));
        }
        let so_far = self.so_far.iter().filter_map(Event::roll);
        let known =
            self.pools.iter().chain(made.iter().copied()).chain(so_far).filter_map(|roll| Some((key_of(roll)?, roll)));
        let asked =
            self.questions.iter().filter_map(|question| Some((question.key.roll()?, question.roll.as_deref()?)));
        let asked = asked.map(|(key, roll)| (if is_volley { key } else { RollKey::of(key.roll, roll.who.id) }, roll));
        for (key, roll) in known.chain(asked) {
            // A newcomer is only in the fight that was tried out.
            let Some(roller) = fight.get(roll.who.id).map(|roller| roller.id) else { continue };
            let is_asked = self.questions.iter().any(|question| question.key == Key::Roll(key));
            let is_in_title = command.actor() == Some(roller) || command.named(TARGET) == [roller] && !is_volley;
            let opponent = command.opponent_of(roller).and_then(|opponent| fight.get(opponent));
            let payer = fight.hands(roller);
            for mut offer in R::boost_offers(key.roll, &fight[payer], opponent) {
                if let Key::Boost(_, boosted) = &mut offer.key
                    && boosted.owner == Some(payer)
                {
                    *boosted = key;
                }
                if let Some(attacker) =
                    offer.key.roll().filter(|boosted| *boosted == key).and(key.owner).filter(|owner| *owner != roller)
                {
                    offer.label = msg!("against-attacker", what = offer.label, who = fight.name(attacker));
                } else if !is_in_title {
                    offer.label = msg!("about-someone", who = roll.who.clone(), remark = offer.label);
                }
                if !is_in_title {
                    offer.rare = !is_asked || self.questions.len() > 1;
                }
                more.push(offer);
            }
        }
        for offer in more {
            if self.offers.iter().all(|known| known.key != offer.key) {
                self.offers.push(offer);
            }
        }
    }
}

/// The field in which a roll of the last command can be corrected.
fn correction(command: &Command, key: RollKey, roll: &Roll) -> Offer {
    let label = msg!("amend-roll", who = roll.who.clone(), roll = roll.title());
    let offer = Offer::new(Key::Roll(key), label, Kind::Roll);
    match command.get(&Key::Roll(key.for_all())) {
        Some(given) => Offer { wording: Some(Choice::new(given, given.title())), ..offer.preset(given) },
        None => offer.preset(format!("{} ({})", Given::AUTO, roll.reading.result)),
    }
}
