//! Everything that a form shows about an order, found by trying it on a copy of the fight.

use super::play::Play;
use super::{Game, Order, outside};
use crate::command::{Command, Kind, Line};
use crate::dice::{Given, Roll};
use crate::fight::{self, Event, Fight, Mode, Odds, Offer, Ruleset, Stop};
use crate::forecast;
use crate::text::{Msg, msg};

#[derive(Default)]
pub struct Draft {
    pub offers: Vec<Offer>,
    /// The rolls that it opens with. Their results mean nothing.
    pub pools: Vec<Roll>,
    pub warnings: Vec<Msg>,
    pub refusal: Option<Msg>,
    pub odds: Option<Result<Odds, Msg>>,
    /// What the table must answer next, and what has happened up to there.
    pub questions: Vec<Offer>,
    pub so_far: Vec<Event>,
}

impl Draft {
    pub fn has_rolls(&self) -> bool {
        self.so_far.iter().any(|event| event.roll().is_some())
    }

    pub(super) fn of<R: Ruleset>(play: &Play<R>, order: &Order) -> Self {
        let (fight, mut draft) = (play.before(order), Self::default());
        let Ok(spec) = play.grammar.spec(order.command.verb) else { return draft };
        let command = play.grammar.bind(&Line::from(&order.command));
        let mut offers = fight::offers(&fight, spec, command.as_ref().unwrap_or(&order.command));
        play.tailor(&order.command, &mut offers);
        draft.offers = offers.0;
        match command {
            Ok(_) if outside::touches_files(spec.verb) => {}
            Ok(command) => draft.try_out(play, &fight, &Order { command, amends: order.amends }),
            Err(cause) => draft.refusal = Some(cause),
        }
        let made = play.log().last().filter(|_| order.amends).into_iter().flat_map(|last| last.rolls());
        let asked = draft.questions.iter().filter_map(|question| question.roll.as_deref());
        let mut extra: Vec<Offer> = made.clone().filter_map(|roll| correction(&fight, &order.command, roll)).collect();
        for roll in draft.pools.iter().chain(made).chain(draft.so_far.iter().filter_map(Event::roll)).chain(asked) {
            let Some(roller) = fight.named(&roll.who) else { continue };
            let is_actor = fight.who(&order.command) == Ok(roller);
            let is_asked = draft.questions.iter().any(|question| question.key == format!("{}.{roller}", roll.name));
            let is_one_of_several = !is_actor && fight.targets(&order.command).is_ok_and(|targets| targets.len() > 1);
            for mut offer in R::roll_offers(&fight, &order.command, &roll.name, roller) {
                if is_one_of_several {
                    offer.label = msg!("about-someone", who = &roll.who, remark = offer.label);
                    offer.rare = !is_asked || draft.questions.len() > 1;
                }
                extra.push(offer);
            }
        }
        for offer in extra {
            if draft.offers.iter().all(|known| known.key != offer.key) {
                draft.offers.push(offer);
            }
        }
        draft
    }

    fn try_out<R: Ruleset>(&mut self, play: &Play<R>, fight: &Fight<R>, order: &Order) {
        let preview = play.attempt(order, Mode::Preview);
        for event in preview.events {
            match event {
                Event::Roll(roll) => self.pools.push(roll),
                Event::Warn(warning) => self.warnings.push(warning),
                _ => {}
            }
        }
        let attempt = play.attempt(order, Mode::Screen);
        match attempt.outcome {
            Ok(()) => {}
            Err(Stop::Refused(cause)) => self.refusal = Some(cause),
            Err(Stop::Ask(questions)) => (self.questions, self.so_far) = (questions, attempt.events),
        }
        let spec = play.grammar.spec(order.command.verb).ok().filter(|spec| forecast::has_odds(spec.verb));
        self.odds = spec.filter(|_| self.refusal.is_none()).map(|spec| forecast::odds(fight, spec, &order.command));
    }
}

/// The field in which a roll of the last command can be corrected.
fn correction<R: Ruleset>(fight: &Fight<R>, command: &Command, roll: &Roll) -> Option<Offer> {
    let key = format!("{}.{}", roll.name, fight.named(&roll.who)?);
    let label = msg!("amend-roll", who = &roll.who, roll = roll.title());
    let preset =
        command.get(&roll.name).map_or_else(|| format!("{} ({})", Given::AUTO, roll.reading.result), String::from);
    Some(Offer::new(key, label, Kind::Text).preset(preset))
}
