//! What a player may propose, read off the command table and tried on the fight as they know it.

use std::borrow::Cow;

use crate::command::{Command, Doers, Key, Kind, Param, Point, Proposable, Roster, TARGET, Whom};
use crate::dice::{Roll, Seed};
use crate::fight::scene::{Footing, Mark, Pace, Path};
use crate::fight::sheet::Sheet;
use crate::fight::sources::SheetsAlone;
use crate::fight::{
    Approach, Calls, Choice, Combatant, Event, Fight, Id, Link, Mode, Offer, Play, Ruleset, Side, Status, Stop, Usage,
    Verb,
};
use crate::text::{Arg, Msg, msg, names, refuse};

/// A figure with more values than this is no choice for a phone.
const MOST_NUMBERS: i32 = 30;

/// The action of a passenger who fires their vehicle's weapon.
const GUNNERY: &str = "gunnery";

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
    /// As the actions list it.
    pub action: &'static str,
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

/// A verb, as one combatant may use it.
struct Row<'a, R: Ruleset> {
    action: &'static str,
    verb: &'a Verb<R>,
    proposable: &'a Proposable,
    /// Whom the command is about: themselves, or the vehicle whose gun they fire.
    doer: Id,
}

impl<R: Ruleset> Repertoire for Rehearsal<R> {
    fn actions(&self, who: Id) -> Vec<Action> {
        let mut actions: Vec<Action> = self.rows(who).filter_map(|row| self.action(who, &row)).collect();
        // Blows first, since they are most of a fight.
        actions.sort_by_key(|action| action.targets.iter().all(|target| !self.opposes(who, &self.fight[*target])));
        actions
    }

    fn plan(&self, wish: &Wish) -> Result<Plan, Msg> {
        let Some(actor) = self.fight.get(wish.who) else { refuse!("phone-no-seat") };
        let action = names::keyword(&wish.verb);
        let Some(row) = self.rows(wish.who).find(|row| row.action == action) else {
            refuse!("phone-no-action", action = Arg::quoted(&wish.verb))
        };
        if !actor.is_up() {
            refuse!("phone-cannot-act", who = actor.person());
        }
        if let Some(target) = wish.target {
            self.check_target(&row, target)?;
        }
        let (mut command, mut selections) = self.fill_in(wish, &row)?;
        let details = selections.iter().filter_map(|selection| selection.detail(&command)).collect();
        let outcome = self.rehearse(&row, &mut command, &mut selections);
        let trip = row.spot().filter(|_| outcome.is_ok()).and_then(|_| self.trip(wish.who, row.verb, &command));
        Ok(Plan { action: row.action, command, selections, details, outcome, trip })
    }
}

impl<R: Ruleset> Rehearsal<R> {
    fn rows(&self, who: Id) -> impl Iterator<Item = Row<'_, R>> {
        let table = &self.sources.commands;
        let actor = self.fight.get(who);
        let sort = actor.map(|actor| actor.sheet.sort());
        let ride = actor.and_then(|actor| self.fight.linked(actor, Link::Aboard));
        // Its driver has its guns among its own actions.
        let turret = ride.filter(|ride| {
            ride.is_up()
                && ride.sheet.sort().is_a_thing()
                && ride.side != Side::Foes
                && self.fight.hands(ride.id) != who
        });
        let verbs = table.verbs.iter().filter_map(|verb| Some((verb, verb.spec.proposable.as_ref()?)));
        verbs.filter(|(verb, _)| table.grammar.is_offered(&verb.spec)).flat_map(move |(verb, proposable)| {
            let is_theirs = sort.is_some_and(|sort| match proposable.doers {
                Doers::Characters => !sort.is_a_thing(),
                Doers::Vehicles => sort.carries(),
                Doers::Both => true,
            });
            let own = is_theirs.then_some((verb.spec.verb, who));
            let mounted = proposable.gunner.and(turret).map(|turret| (GUNNERY, turret.id));
            own.into_iter().chain(mounted).map(move |(action, doer)| Row { action, verb, proposable, doer })
        })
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
    fn action(&self, who: Id, row: &Row<R>) -> Option<Action> {
        let actor = self.fight.get(who).filter(|actor| actor.is_up())?;
        let mut targets = self.in_sight.clone();
        targets.retain(|target| self.check_target(row, *target).is_ok());
        if targets.is_empty() && row.needs_a_target() && row.spot().is_none() {
            return None;
        }
        targets.sort_by_key(|target| (!self.opposes(who, &self.fight[*target]), *target != who));
        // Foes are all alike here, so one stands for them all.
        let (foes, friends): (Vec<Id>, Vec<Id>) = targets.iter().partition(|one| self.opposes(who, &self.fight[**one]));
        let nobody = (!row.needs_a_target() || row.spot().is_some()).then_some(None);
        let tried: Vec<Option<Id>> = foes.into_iter().take(1).chain(friends).map(Some).chain(nobody).collect();

        let bare = Wish { who, verb: row.action.into(), target: tried[0], options: Vec::new() };
        let (command, selections) = self.fill_in(&bare, row).ok()?;
        let choosing = |first: &Selection, choice: &Choice| Wish {
            options: vec![(first.name.into(), choice.value.clone())],
            ..bare.clone()
        };
        let first = selections.first().into_iter();
        let others: Vec<Wish> = first.flat_map(|first| first.choices.iter().map(|one| choosing(first, one))).collect();
        // Someone alone on a bare floor can still go to a spot.
        let spot = row.spot();
        let on_the_spot = spot
            .zip(actor.footing.at)
            .map(|(option, at)| Wish { options: vec![(option.into(), at.to_string())], ..bare.clone() });
        let ways = [&bare].into_iter().chain(&others).chain(&on_the_spot);
        let mut ways = ways.flat_map(|way| tried.iter().map(|target| Wish { target: *target, ..way.clone() }));
        let mut filled = Some(command);
        let (usual, roll) = ways.find_map(|way| {
            // The first way is the bare one.
            let mut command = filled.take().or_else(|| Some(self.fill_in(&way, row).ok()?.0))?;
            self.rehearse(row, &mut command, &mut Vec::new()).ok().map(|roll| (way, roll))
        })?;

        let dependent = others.iter().filter(|_| row.proposable.options.len() > 1);
        let dependent = dependent.filter_map(|way| self.fill_in(way, row).ok()).flat_map(|(_, more)| more);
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
            verb: row.action,
            targets,
            options: row.proposable.options.iter().filter_map(values).collect(),
            spot,
            usual,
            roll,
        })
    }

    fn check_target(&self, row: &Row<R>, target: Id) -> Result<(), Msg> {
        let actor = &self.fight[row.doer];
        let Some(target) = self.fight.get(target).filter(|_| self.in_sight.contains(&target) || target == actor.id)
        else {
            refuse!("phone-no-target")
        };
        let is_an_opponent = actor.side.opposes(target.side);
        let is_allowed = match row.proposable.whom {
            Whom::Nobody => false,
            Whom::Opponents => is_an_opponent,
            Whom::Friends => !is_an_opponent && !target.sheet.sort().is_a_thing(),
            Whom::Either => true,
        };
        let is_no_goal = row.spot().is_some() && (target.id == actor.id || target.footing.at.is_none());
        if is_an_opponent && target.status() != Status::Up {
            refuse!("phone-target-out", who = target.person());
        }
        let meant = Approach { verb: row.verb.spec.verb, who: actor.id };
        if !is_allowed
            || is_no_goal
            || row.proposable.target == TARGET && R::approach(&self.fight, meant, target)? != meant
        {
            refuse!("phone-wrong-target", who = target.person());
        }
        Ok(())
    }

    /// Goes through the options as a form would, so that each has the choices that the earlier ones leave it.
    fn fill_in(
        &self,
        wish: &Wish,
        &Row { verb, proposable: row, doer, .. }: &Row<R>,
    ) -> Result<(Command, Vec<Selection>), Msg> {
        let mut command = Command::new(verb.spec.verb);
        if !verb.spec.is_by_the_active {
            command.set(row.actor, doer);
        }
        if let Some(gunner) = row.gunner.filter(|_| doer != wish.who) {
            command.set(gunner, wish.who);
        }
        wish.target.iter().for_each(|target| command.set(row.target, *target));
        let preview = self.preview(wish.who);
        let mut offers = None;
        let mut selections: Vec<Selection> = Vec::new();
        for &name in &row.options {
            let form = offers.get_or_insert_with(|| verb.offers(&preview, &command).fields);
            // A switch that the GM's form tucks away would only lengthen a phone's.
            let is_handy = |offer: &&Offer| !(offer.rare && offer.kind == Kind::Flag);
            let Some(offer) = form.iter().find(|offer| offer.key == Key::Option(name)).filter(is_handy) else {
                continue;
            };
            let is_a_spot = offer.kind == Kind::Spot;
            let choices = self.choices(offer);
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
                // The GM may know a place that the rules laid by another name.
                let laid = self.fight.scene.place(&value).filter(|place| is_a_spot && place.is_passing);
                command.set(name, laid.map_or(value.clone(), |place| place.at.to_string()));
                // What is still lacking is refused later.
                self.sources.commands.grammar.check(&mut command, &self.fight).ok();
                offers = None;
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

    fn choices(&self, offer: &Offer) -> Vec<Choice> {
        // A tag would tell how many are hidden.
        let by_name = |choice: &Choice| {
            let who = self.fight.find(&choice.value).ok().filter(|who| self.in_sight.contains(who))?;
            Some(Choice::text(&self.fight[who].name))
        };
        match offer.kind {
            Kind::Flag => [false, true].map(|set| Choice::new(set, msg!("flag", set = set))).into(),
            Kind::Number(least, most) if most - least < MOST_NUMBERS => {
                (least..=most).map(|number| Choice::new(number, Msg::text(number))).collect()
            }
            Kind::Who => offer.choices.iter().filter_map(by_name).collect(),
            _ => offer.choices.clone(),
        }
    }

    /// Leaves only the selections that the rule has a use for.
    fn rehearse(
        &self,
        row: &Row<R>,
        command: &mut Command,
        selections: &mut Vec<Selection>,
    ) -> Result<Option<Roll>, Msg> {
        let &Row { verb, doer: who, .. } = row;
        if row.needs_a_target() && command.option(row.proposable.target).is_none() {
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

impl<R: Ruleset> Row<'_, R> {
    fn target(&self) -> Option<&Param> {
        self.verb.spec.param(self.proposable.target)
    }

    fn needs_a_target(&self) -> bool {
        self.target().is_some_and(|param| param.required)
    }

    /// The option that holds its target, if it takes any spot as well.
    fn spot(&self) -> Option<&'static str> {
        self.target().filter(|param| param.kind == Kind::Spot).map(|param| param.name)
    }
}
