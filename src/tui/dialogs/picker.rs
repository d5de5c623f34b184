//! Asks for a command's combatants by tag, with the roster in full view, then hands over to its form.

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::form::Form;
use super::spots::{self, Spots};
use super::tags::{self, Tags};
use super::{Dialog, Reply, likely};
use crate::command::{Command, Key, Kind, Likely, Param, Point, Shown, Spec, Spot, TARGET, Value, WHO, verbs};
use crate::fight::sheet::Sort;
use crate::fight::view::Card;
use crate::fight::{Id, Side, Status};
use crate::text::{Arg, Msg, Word, msg, names, plain, refuse};
use crate::tui::hints::{self, Hint};
use crate::tui::keymap::{self, Subject};
use crate::tui::panes::MapUse;
use crate::tui::state::{self, State};

/// The option that centers an area.
const AT: &str = "at";
/// The option that names a vehicle's gunner, or a medic.
pub const BY: &str = "by";

struct Picker {
    command: Command,
    param: Param,
    /// The command whose options the form opens with, if it is not the actor's own last one.
    model: Option<Command>,
    tags: Tags,
    /// For a command that can be aimed at a spot instead.
    spots: Option<Spots>,
    /// For someone aboard an armed vehicle: the command with its weapon, or back with their own.
    other_gun: Option<Command>,
}

pub fn begin(verb: &'static str, subject: Subject, model: Option<Command>, state: &mut State) -> Result<Reply, Msg> {
    let mut command = Command::new(state.game().grammar().spec(verb)?.verb);
    // At a campaign's home nobody is active, and the cursor may be on a scene.
    if let (Subject::Active, Some(actor), None) = (subject, state.actor(), state.home()) {
        command.set(WHO, actor);
    }
    go_on(command, model, state)
}

/// For the actor's whole squad.
pub fn begin_together(verb: &'static str, state: &mut State) -> Result<Reply, Msg> {
    let Some(leader) = state.actor() else { refuse!("nobody-here") };
    let squad = squad(state, leader, |card| card.status == Status::Up && !card.presence.offstage);
    go_on(Command::new(verb).with(WHO, Value::Who(squad)), None, state)
}

/// This one, and those of their name and side who are `wanted`.
fn squad(state: &State, who: Id, wanted: fn(&Card) -> bool) -> Vec<Id> {
    let kin = |card: &Card| (names::fold(names::without_number(&card.name)), card.side);
    let own = state.view.card(who).map(kin);
    let members = state.view.cards.iter().filter(|card| card.id == who || wanted(card) && Some(kin(card)) == own);
    members.map(|card| card.id).collect()
}

/// Picks the next combatant that the command lacks, or opens its form, or plays it if it needs none.
fn go_on(mut command: Command, model: Option<Command>, state: &mut State) -> Result<Reply, Msg> {
    let spec = state.game().grammar().spec(command.verb)?.clone();
    spec.check_moment(state.view.clock.running)?;
    let actor = command.named(WHO).first().copied();
    let own_last = command.actor().and_then(|actor| state.game().recall(spec.verb, Some(actor)));
    if let Some(actor) = actor {
        Form::check_usable(&command, actor, state)?;
    }
    let is_picked = |param: &&Param| param.kind.names_someone() && param.shown == Shown::Always;
    let is_lacking = |param: &&Param| command.option(param.name).is_none() && command.option(AT).is_none();
    if let Some(param) = spec.placed().filter(is_picked).find(is_lacking) {
        if state.view.cards.is_empty() {
            refuse!("nobody-here");
        }
        let is_beyond = |card: &&Card| param.name == TARGET && state.game().approach(&command, card.id).is_err();
        state.out_of_reach = state.view.cards.iter().filter(is_beyond).map(|card| card.id).collect();
        // If nobody will do, the refusal of the likeliest one says why.
        let others = state.view.cards.iter().filter(|card| Some(card.id) != actor);
        if let Some(anyone) = others.min_by_key(|card| match spec.likely {
            Likely::Ride => !card.sort.carries(),
            Likely::Vehicle => !card.sort.carries() || Some(card.hands) == actor,
            _ => false,
        }) && state.out_of_reach.len() == state.view.cards.len()
        {
            state.game().approach(&command, anyone.id)?;
        }
        state.pointed = match actor {
            Some(actor) => likely::target(state, actor, spec.likely, own_last.as_ref()),
            None => likely::subject(state, spec.likely),
        };
        let takes_a_spot = param.kind == Kind::Targets && spec.verb != verbs::ATTACK && spec.param(AT).is_some();
        let spots = (takes_a_spot && param.name == TARGET && state.has_a_floor()).then(Spots::default);
        let other_gun = at_the_mount(&command, state);
        let mut picker = Picker { command, param: *param, model, tags: Tags::default(), spots, other_gun };
        let has_no_choice = spec.likely == Likely::Ride && state.out_of_reach.len() + 1 == state.view.cards.len();
        return Ok(match state.pointed.filter(|_| has_no_choice && param.name == TARGET) {
            Some(only) => picker.finish(&[only], state),
            None => Reply::open(picker),
        });
    }
    if spec.verb == verbs::MOVE {
        return super::destination::ask(command, state);
    }
    if spec.remembered
        && let Some(last) = model.filter(|model| model.verb == spec.verb).or(own_last)
    {
        let has_a_position =
            actor.and_then(|actor| state.view.card(actor)).is_some_and(|card| card.footing.at.is_some());
        let lasts = |param: &&Param| !(param.is_fleeting || param.is_situational && has_a_position);
        for param in spec.params.iter().filter(lasts).filter(|param| !param.placed || param.kind == Kind::Text) {
            if let Some(value) = last.option(param.name) {
                command.set(param.name, value.clone());
            }
        }
    }
    let form = Form::of(command.clone(), state);
    let takes_only_who = spec.params.iter().all(|param| param.placed && param.kind.names_someone())
        && spec.rolls.is_empty()
        && actor.is_some();
    if form.has_fields() && !takes_only_who { Ok(Reply::open(form)) } else { super::run(command, state) }
}

/// The same command by the vehicle that they are aboard, with them as its gunner, if it has anyone to fire at.
fn at_the_mount(command: &Command, state: &State) -> Option<Command> {
    state.game().grammar().spec(command.verb).ok()?.param(BY)?;
    let &[gunner] = command.named(WHO) else { return None };
    let vehicle = state.view.card(state.view.card(gunner)?.vehicle()?).filter(|card| card.sort == Sort::Vehicle)?;
    let mounted = command.clone().with(WHO, vehicle.id).with(BY, gunner);
    state.view.cards.iter().any(|card| state.game().approach(&mounted, card.id).is_ok()).then_some(mounted)
}

impl Picker {
    /// An attack takes one tag and no Enter. Its form takes more, where the game allows them.
    fn takes_several(&self) -> bool {
        self.param.kind == Kind::Targets && self.command.verb != verbs::ATTACK
    }

    /// What is done to someone can be done to them all.
    fn takes_the_party(&self, state: &State) -> bool {
        let has_target = state.game().grammar().spec(self.command.verb).is_ok_and(|spec| spec.param(TARGET).is_some());
        self.takes_several() || !has_target
    }

    fn finish(&mut self, picked: &[Id], state: &mut State) -> Reply {
        let likely = state.game().grammar().spec(self.command.verb).map(|spec| spec.likely).unwrap_or_default();
        let picked = match *picked {
            [one] if likely == Likely::Offstage => squad(state, one, |card| card.presence.offstage),
            [one] if likely == Likely::Broken => squad(state, one, Card::is_broken),
            _ => picked.to_vec(),
        };
        state.out_of_reach.clear();
        let command = match picked.first().filter(|_| self.param.name == TARGET) {
            Some(target) => state.game().approach(&self.command, *target),
            None => Ok(self.command.clone()),
        };
        let model = self.model.take();
        let command = command.map(|command| command.with(self.param.name, Value::Who(picked)));
        command.and_then(|command| go_on(command, model, state)).unwrap_or_else(|cause| super::refuse(&cause, state))
    }

    fn aim_at(&mut self, spot: Spot, state: &mut State) -> Reply {
        state.out_of_reach.clear();
        state.pointed = None;
        let command = self.command.clone().with(AT, Value::Spot(spot));
        go_on(command, self.model.take(), state).unwrap_or_else(|cause| super::refuse(&cause, state))
    }

    /// "30 m, long", from whoever acts.
    fn range_to(&self, target: Id, state: &State) -> Option<Msg> {
        let actor = *self.command.named(WHO).first().filter(|actor| **actor != target)?;
        let meters = state::distance(&state.view, state.view.card(actor)?, state.view.card(target)?)?;
        let band = state.game().band(actor, meters).filter(|_| self.command.verb == verbs::ATTACK);
        Some(Msg::text(Arg::list([msg!("map-meters", meters = meters)].into_iter().chain(band))))
    }

    fn pick(&mut self, who: Option<Id>, state: &mut State) -> Reply {
        let Some(who) = who else { return Reply::Stay };
        state.pointed = Some(who);
        if self.takes_several() {
            tags::toggle(&mut state.marked, who);
            return Reply::Stay;
        }
        self.finish(&[who], state)
    }
}

impl Dialog for Picker {
    fn press(&mut self, key: KeyEvent, state: &mut State) -> Reply {
        let is_blank = self.tags.typed.is_empty() && state.marked.is_empty();
        if let Some(spots) = self.spots.as_mut().filter(|spots| is_blank && spots.takes(key)) {
            let spot = spots.press(key, &self.command, &Key::Option(AT), state);
            return spot.map_or(Reply::Stay, |spot| self.aim_at(spot, state));
        }
        match key.code {
            KeyCode::Esc => return Reply::Close,
            KeyCode::Tab if let Some(other) = &mut self.other_gun => std::mem::swap(&mut self.command, other),
            code if let Some(rows) = keymap::rows(code) => state.pointed = state.row_after(rows),

            KeyCode::Backspace => self.tags.typed.clear(),
            KeyCode::Char(letter) if letter.is_ascii_alphabetic() => {
                let who = self.tags.push(letter, &state.view);
                return self.pick(who, state);
            }
            _ if !self.tags.typed.is_empty() => {
                let who = self.tags.finish(&state.view);
                let mut reply = self.pick(who, state);
                // A digit ends a short tag, and is also the start of the amount.
                if let (Reply::Open(form), KeyCode::Char('0'..='9')) = (&mut reply, key.code) {
                    form.press(key, state);
                }
                return reply;
            }
            KeyCode::Enter if !state.marked.is_empty() => return self.finish(&state.marked.clone(), state),
            KeyCode::Enter => return self.finish(&Vec::from_iter(state.highlighted()), state),
            KeyCode::Char('*') if self.takes_the_party(state) => {
                let party = state.game().roster().find_all(Side::Players.word());
                return party.map_or(Reply::Stay, |party| self.finish(&party, state));
            }
            KeyCode::Char(' ') if self.takes_several() => return self.pick(state.highlighted(), state),
            _ => {}
        }
        Reply::Stay
    }

    fn map_use(&self, state: &State) -> MapUse {
        match self.spots.as_ref().filter(|_| state.marked.is_empty()) {
            Some(spots) if spots.has_a_cursor() => MapUse::Needed(spots.overlay()),
            Some(spots) => MapUse::Offered(spots.overlay()),
            None => MapUse::Usual,
        }
    }

    fn click(&mut self, point: Point, state: &mut State) -> Reply {
        self.aim_at(Spot::Point(point), state)
    }

    fn draw(&self, buffer: &mut Buffer, state: &State) -> Option<Position> {
        let short = |who: Id| plain::cut_name(state.view.name(who), 14);
        let title = Spec::title(self.command.verb);
        let question = match self.command.named(WHO).first() {
            Some(actor) => msg!("pick-target", title = title, who = short(*actor)),
            None => msg!("pick-who", title = title),
        };
        let enter = |does: Msg| Hint::keys([KeyCode::Enter], does);
        let spots = self.spots.as_ref().filter(|_| state.marked.is_empty());
        let keys = match state.highlighted() {
            _ if !self.tags.typed.is_empty() => vec![
                Hint::keys([KeyCode::Char(' ')], msg!("does-short-tag", tag = &self.tags.typed)),
                Hint::new(msg!("letter-key"), msg!("does-longer-tag")),
            ],
            _ if let Some(spots) = spots.filter(|spots| spots.has_a_cursor()) => {
                spots.hints().into_iter().chain([Hint::cancel()]).collect()
            }
            Some(selected) if state.marked.is_empty() => {
                let range = self.range_to(selected, state);
                let mut keys = vec![enter(Msg::row(
                    [Msg::text(short(selected))]
                        .into_iter()
                        .chain(range.map(|range| msg!("pick-range", range = range))),
                ))];
                keys.extend(spots.into_iter().flat_map(Spots::hints));
                if self.takes_several() {
                    keys.push(Hint::new("a b c", msg!("does-several")));
                }
                if self.takes_the_party(state) {
                    keys.push(Hint::new("*", Side::Players.term()));
                }
                keys.push(Hint::cancel());
                keys
            }
            _ => vec![
                enter(msg!("does-go-with", tags = Msg::row(state.marked.iter().map(|who| who.tag())))),
                Hint::new("a-z", msg!("does-one-more")),
                Hint::cancel(),
            ],
        };
        spots::ask(buffer, state, format!(" {} {}", state.say(&question), self.tags.typed), &keys);
        if let Some(spots) = spots {
            spots.draw_places(buffer, state);
        }
        if let Some(other) = &self.other_gun {
            let does = if other.option(BY).is_some() { msg!("does-mounted-gun") } else { msg!("does-own-weapon") };
            spots::put_above(buffer, hints::line(state.lang, &[Hint::keys([KeyCode::Tab], does)]));
        }
        None
    }
}
