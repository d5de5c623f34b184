//! What a player may propose, read off the command table and tried on the fight as they know it.

use std::borrow::Cow;

use crate::command::{Command, Key, Kind, Point, Proposable, TARGET, Whom};
use crate::dice::{Roll, Seed};
use crate::fight::scene::{Footing, Mark, Pace, Path};
use crate::fight::sources::SheetsAlone;
use crate::fight::{
    Approach, Calls, Choice, Combatant, Event, Fight, Id, Mode, Offer, Play, Ruleset, Status, Stop, Usage, Verb,
};
use crate::text::{Arg, Msg, msg, names, refuse};

/// A figure with more values than this is no choice for a phone.
const MOST_NUMBERS: i32 = 30;

/// What a player asks for. Nothing in it has been checked.
#[derive(Clone, Debug, PartialEq)]
pub struct Wish {
    pub who: Id,
    pub verb: String,
    pub target: Option<Id>,
    pub options: Vec<(String, String)>,
}

/// One of an action's options, with the value that it has.
pub struct Selection {
    pub name: &'static str,
    pub choices: Vec<Choice>,
    pub value: String,
    /// It may be left with no value.
    pub is_optional: bool,
}

pub struct Plan {
    pub command: Command,
    pub selections: Vec<Selection>,
    /// What it chose, in words.
    pub details: Vec<Msg>,
    /// The character's own first roll if they make one, or else why it cannot be done.
    pub outcome: Result<Option<Roll>, Msg>,
    /// None unless it is a move that can be made.
    pub trip: Option<Trip>,
}

pub struct Trip {
    pub path: Path,
    /// What they have before it. None where there is no limit.
    pub left: Option<Pace>,
}

pub struct Action {
    pub verb: &'static str,
    pub targets: Vec<Id>,
    /// Every value that each option can have, with one choice or another of the first.
    pub options: Vec<(&'static str, Vec<String>)>,
    /// The option that takes a place or a bare spot, instead of a target.
    pub spot: Option<&'static str>,
    /// One way of doing it that works, and its roll.
    pub usual: Wish,
    pub roll: Option<Roll>,
}

pub trait Repertoire: Send + Sync {
    fn actions(&self, who: Id) -> Vec<Action>;
    /// Refuses whatever the actions do not list.
    fn plan(&self, wish: &Wish) -> Result<Plan, Msg>;
}

pub(super) struct Rehearsal<R: Ruleset> {
    pub fight: Fight<R>,
    /// Those in the fight whom the players may pick.
    pub in_sight: Vec<Id>,
    pub sources: SheetsAlone<R>,
}

impl<R: Ruleset> Repertoire for Rehearsal<R> {
    fn actions(&self, who: Id) -> Vec<Action> {
        let mut actions: Vec<Action> = self.rows().filter_map(|(verb, row)| self.action(who, verb, row)).collect();
        // Blows first, since they are most of a fight.
        actions.sort_by_key(|action| action.targets.iter().all(|target| !self.opposes(who, &self.fight[*target])));
        actions
    }

    fn plan(&self, wish: &Wish) -> Result<Plan, Msg> {
        let Some((verb, row)) = self.rows().find(|(verb, _)| verb.spec.verb == names::keyword(&wish.verb)) else {
            refuse!("phone-no-action", action = Arg::quoted(&wish.verb))
        };
        let Some(actor) = self.fight.get(wish.who) else { refuse!("phone-no-seat") };
        if !actor.is_up() {
            refuse!("phone-cannot-act", who = actor.person());
        }
        if let Some(target) = wish.target {
            self.check_target(actor, verb, row, target)?;
        }
        let (mut command, mut selections) = self.fill_in(wish, verb, row)?;
        let details = selections.iter().filter_map(|selection| selection.detail(&command)).collect();
        let outcome = self.rehearse(wish.who, verb, &mut command, &mut selections);
        let trip = spot(verb, row).filter(|_| outcome.is_ok()).and_then(|_| self.trip(wish.who, verb, &command));
        Ok(Plan { command, selections, details, outcome, trip })
    }
}

impl<R: Ruleset> Rehearsal<R> {
    fn rows(&self) -> impl Iterator<Item = (&Verb<R>, &Proposable)> {
        let is_offered = |verb: &&Verb<R>| self.sources.commands.grammar.is_offered(&verb.spec);
        self.sources
            .commands
            .verbs
            .iter()
            .filter(is_offered)
            .filter_map(|verb| Some((verb, verb.spec.proposable.as_ref()?)))
    }

    /// A player who is hidden knows where they stand, and the others do not.
    fn preview(&self, who: Id) -> Play<'_, R> {
        let mut fight = Cow::Borrowed(&self.fight);
        let is_unseen =
            |one: &Combatant<R>| one.id != who && one.footing.at.is_some() && !self.in_sight.contains(&one.id);
        for unseen in self.fight.ids_of(is_unseen) {
            fight.to_mut()[unseen].footing = Footing::default();
        }
        Play::new(fight, &self.sources, Seed(0), Mode::Preview)
    }

    fn trip(&self, who: Id, verb: &Verb<R>, command: &Command) -> Option<Trip> {
        let marks = verb.offers(&self.preview(who), command).marks;
        let path = marks.into_iter().find_map(|mark| if let Mark::Path(path) = mark { Some(path) } else { None })?;
        Some(Trip { path, left: self.fight.pace_left(who) })
    }

    fn opposes(&self, who: Id, other: &Combatant<R>) -> bool {
        self.fight[who].side.opposes(other.side)
    }

    /// None if there is no way for them to do it.
    fn action(&self, who: Id, verb: &Verb<R>, row: &Proposable) -> Option<Action> {
        let actor = self.fight.get(who).filter(|actor| actor.is_up())?;
        let mut targets = self.in_sight.clone();
        targets.retain(|target| self.check_target(actor, verb, row, *target).is_ok());
        targets.sort_by_key(|target| (!self.opposes(who, &self.fight[*target]), *target != who));
        // Foes are all alike here, so one stands for them all.
        let (foes, friends): (Vec<Id>, Vec<Id>) = targets.iter().partition(|one| self.opposes(who, &self.fight[**one]));
        let tried: Vec<Option<Id>> = foes.into_iter().take(1).chain(friends).map(Some).chain([None]).collect();

        let bare = Wish { who, verb: verb.spec.verb.into(), target: tried[0], options: Vec::new() };
        let (_, selections) = self.fill_in(&bare, verb, row).ok()?;
        let choosing = |first: &Selection, choice: &Choice| Wish {
            options: vec![(first.name.into(), choice.value.clone())],
            ..bare.clone()
        };
        let first = selections.first().into_iter();
        let others: Vec<Wish> = first.flat_map(|first| first.choices.iter().map(|one| choosing(first, one))).collect();
        // Someone alone on a bare floor can still go to a spot.
        let spot = spot(verb, row);
        let on_the_spot = spot
            .zip(actor.footing.at)
            .map(|(option, at)| Wish { options: vec![(option.into(), at.to_string())], ..bare.clone() });
        let ways = [&bare].into_iter().chain(&others).chain(&on_the_spot);
        let mut ways = ways.flat_map(|way| tried.iter().map(|target| Wish { target: *target, ..way.clone() }));
        let (usual, roll) = ways.find_map(|way| self.plan(&way).ok()?.outcome.ok().map(|roll| (way, roll)))?;

        let dependent = others.iter().filter(|_| row.options.len() > 1);
        let dependent = dependent.filter_map(|way| self.fill_in(way, verb, row).ok()).flat_map(|(_, more)| more);
        let all: Vec<Selection> = selections.into_iter().chain(dependent).collect();
        let values = |option: &&'static str| {
            let mut values: Vec<String> = Vec::new();
            for choice in all.iter().filter(|selection| selection.name == *option).flat_map(|one| &one.choices) {
                if !values.contains(&choice.value) {
                    values.push(choice.value.clone());
                }
            }
            all.iter().any(|selection| selection.name == *option).then_some((*option, values))
        };
        Some(Action {
            verb: verb.spec.verb,
            targets,
            options: row.options.iter().filter_map(values).collect(),
            spot,
            usual,
            roll,
        })
    }

    fn check_target(&self, actor: &Combatant<R>, verb: &Verb<R>, row: &Proposable, target: Id) -> Result<(), Msg> {
        let Some(target) = self.fight.get(target).filter(|_| self.in_sight.contains(&target) || target == actor.id)
        else {
            refuse!("phone-no-target")
        };
        let is_an_opponent = actor.side.opposes(target.side);
        let is_allowed = match row.whom {
            Whom::Nobody => false,
            Whom::Opponents => is_an_opponent,
            Whom::Friends => !is_an_opponent,
            Whom::Either => true,
        };
        let is_no_goal = spot(verb, row).is_some() && (target.id == actor.id || target.footing.at.is_none());
        if is_an_opponent && target.status() != Status::Up {
            refuse!("phone-target-out", who = target.person());
        }
        let meant = Approach { verb: verb.spec.verb, who: actor.id };
        if !is_allowed || is_no_goal || row.target == TARGET && R::approach(&self.fight, meant, target)? != meant {
            refuse!("phone-wrong-target", who = target.person());
        }
        Ok(())
    }

    /// Goes through the options as a form would, so that each has the choices that the earlier ones leave it.
    fn fill_in(&self, wish: &Wish, verb: &Verb<R>, row: &Proposable) -> Result<(Command, Vec<Selection>), Msg> {
        let mut command = Command::new(verb.spec.verb);
        if !verb.spec.is_by_the_active {
            command.set(row.actor, wish.who);
        }
        wish.target.iter().for_each(|target| command.set(row.target, *target));
        let preview = self.preview(wish.who);
        let mut offers = verb.offers(&preview, &command).fields;
        let mut selections: Vec<Selection> = Vec::new();
        for &name in &row.options {
            let Some(offer) = offers.iter().find(|offer| offer.key == Key::Option(name)) else { continue };
            let is_a_spot = offer.kind == Kind::Spot;
            let choices = choices(offer);
            let among = |value: &str| choices.iter().find(|choice| names::same(&choice.value, value));
            // A switch is off unless the form says otherwise.
            let usual = if offer.kind == Kind::Flag && offer.preset.is_empty() { "false" } else { &offer.preset };
            let preset = among(usual).or(choices.first().filter(|_| offer.required || !usual.is_empty()));
            let mut bare_spot = None;
            let chosen = match wish.options.iter().find(|(option, _)| names::keyword(option) == name) {
                Some(_) if command.option(name).is_some() => refuse!("spot-or-targets"),
                Some((_, value)) if is_a_spot && let Some(point) = Point::parse(value) => {
                    Some(&*bare_spot.insert(Choice::text(&point?.to_string())))
                }
                Some((_, value)) => Some(
                    among(value).ok_or_else(|| msg!("phone-no-choice", option = name, value = Arg::quoted(value)))?,
                ),
                None => preset.filter(|preset| offer.required || preset.value != usual),
            };
            let value = chosen.or(preset).map(|choice| choice.value.clone()).unwrap_or_default();
            if chosen.is_some() {
                command.set(name, value.clone());
                // What is still lacking is refused later.
                self.sources.commands.grammar.check(&mut command, &self.fight).ok();
                offers = verb.offers(&preview, &command).fields;
            }
            if !choices.is_empty() || is_a_spot {
                selections.push(Selection { name, is_optional: preset.is_none(), choices, value });
            }
        }
        let is_listed = |option: &str| selections.iter().any(|selection| selection.name == names::keyword(option));
        match wish.options.iter().find(|(option, _)| !is_listed(option)) {
            Some((option, _)) => refuse!("phone-no-option", option = Arg::quoted(option)),
            None => Ok((command, selections)),
        }
    }

    /// Leaves only the selections that the rule has a use for.
    fn rehearse(
        &self,
        who: Id,
        verb: &Verb<R>,
        command: &mut Command,
        selections: &mut Vec<Selection>,
    ) -> Result<Option<Roll>, Msg> {
        let needs_a_target = verb.spec.proposable.iter().filter_map(|row| verb.spec.param(row.target));
        if needs_a_target.into_iter().any(|target| target.required && command.option(target.name).is_none()) {
            refuse!("phone-needs-target");
        }
        self.sources.commands.grammar.check(command, &self.fight)?;
        if verb.spec.is_by_the_active {
            let has_a_phase = self.fight.clock.running && self.fight[who].takes_turns();
            return if has_a_phase { Ok(None) } else { Err(msg!("phone-not-your-phase")) };
        }
        let mut preview = self.preview(who);
        preview.calls = Calls::of(command);
        let usage = Usage::of(verb, &mut preview, command).map_err(|stop| match stop {
            Stop::Refused(cause) => cause,
            Stop::Ask(_) => msg!("phone-refused"),
        })?;
        if let Some((_, reason)) = usage.unused.first() {
            return Err(reason.clone());
        }
        selections.retain(|selection| usage.takes(&Key::Option(selection.name)));
        Ok(preview.events.iter().filter_map(Event::roll).find(|roll| roll.who.id == who).cloned())
    }
}

impl Selection {
    /// None while it is left to its default.
    fn detail(&self, command: &Command) -> Option<Msg> {
        let name = Msg::term(self.name);
        let listed = self.choices.iter().find(|choice| choice.value == self.value);
        let label = listed.map_or(Msg::text(&self.value), |choice| choice.label.clone());
        command.option(self.name).filter(|_| !self.value.is_empty())?;
        match self.value.as_str() {
            "false" => None,
            "true" => Some(name),
            number if number.parse::<i32>().is_ok() => Some(msg!("rating", name = name, value = label)),
            _ => Some(label),
        }
    }
}

/// The option that holds an action's target, if it takes any spot as well.
fn spot<R: Ruleset>(verb: &Verb<R>, row: &Proposable) -> Option<&'static str> {
    verb.spec.param(row.target).filter(|param| param.kind == Kind::Spot).map(|param| param.name)
}

fn choices(offer: &Offer) -> Vec<Choice> {
    match offer.kind {
        Kind::Flag => [false, true].map(|set| Choice::new(set, msg!("flag", set = set))).into(),
        Kind::Number(least, most) if most - least < MOST_NUMBERS => {
            (least..=most).map(|number| Choice::new(number, Msg::text(number))).collect()
        }
        _ => offer.choices.clone(),
    }
}
