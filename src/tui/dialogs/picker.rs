//! Asks for a command's combatants by tag, with the roster in full view, then hands over to its form.

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::text::{Line, Span};

use super::form::Form;
use super::tags::{self, Tags};
use super::{Dialog, Reply};
use crate::command::{Command, Kind, Param, Spec};
use crate::fight::view::Card;
use crate::fight::{Id, Status};
use crate::text::{Msg, msg, plain, refuse};
use crate::tui::desk::Desk;
use crate::tui::hints::{self, Hint};
use crate::tui::keymap::{self, Subject};
use crate::tui::lines;
use crate::tui::look::FOCUS;

struct Picker {
    command: Command,
    param: Param,
    /// The command whose options the form opens with, if it is not the actor's own last one.
    model: Option<Command>,
    tags: Tags,
}

pub fn begin(verb: &'static str, subject: Subject, model: Option<Command>, desk: &mut Desk) -> Result<Reply, Msg> {
    let mut command = Command::new(desk.game().grammar().spec(verb)?.verb);
    if let (Subject::Active, Some(actor)) = (subject, desk.view.clock.active.or(desk.selected)) {
        command.set("who", actor);
    }
    go_on(command, model, desk)
}

/// Picks the next combatant that the command lacks, or opens its form, or plays it if it needs none.
fn go_on(mut command: Command, model: Option<Command>, desk: &mut Desk) -> Result<Reply, Msg> {
    let spec = desk.game().grammar().spec(command.verb)?.clone();
    let actor = desk.game().find(command.text("who")).first().copied();
    let own_last = actor.and_then(|actor| desk.last(spec.verb, Some(actor)));
    if let Some(actor) = actor {
        Form::check_usable(&command, actor, desk)?;
    }
    if let Some(param) =
        spec.placed().find(|param| matches!(param.kind, Kind::Who | Kind::Targets) && command.get(param.name).is_none())
    {
        if desk.view.cards.is_empty() {
            refuse!("nobody-here");
        }
        desk.pointed = match actor {
            Some(actor) => likely_target(desk, actor, own_last.as_ref()),
            None => likely_subject(desk, spec.verb),
        };
        return Ok(Reply::open(Picker { command, param: *param, model, tags: Tags::default() }));
    }
    let remembered = model.or(own_last).filter(|_| spec.remembered).unwrap_or_default();
    for param in spec.params.iter().filter(|param| !param.placed || param.kind == Kind::Text) {
        remembered.get(param.name).inspect(|value| command.set(param.name, value));
    }
    let form = Form::new(command.clone().into(), desk);
    if form.has_fields() { Ok(Reply::open(form)) } else { super::run(command.into(), desk) }
}

/// The selected row, unless the command plainly means someone else.
fn likely_subject(desk: &Desk, verb: &str) -> Option<Id> {
    let is_meant = |card: &&Card| match verb {
        "stabilize" => card.status == Status::Dying,
        "act" => card.place.holding || desk.selected == Some(card.id) && desk.view.clock.active != Some(card.id),
        _ => false,
    };
    desk.selected
        .and_then(|who| desk.view.card(who))
        .into_iter()
        .chain(desk.view.ordered())
        .find(is_meant)
        .map(|card| card.id)
}

/// Their last target while it is up, else the first opponent who is.
fn likely_target(desk: &Desk, actor: Id, last: Option<&Command>) -> Option<Id> {
    let (view, side) = (&desk.view, desk.view.card(actor)?.side);
    let last = last.map(|last| desk.game().find(last.text("target"))).unwrap_or_default();
    let candidates =
        last.iter().filter_map(|who| view.card(*who)).chain(view.ordered().filter(|card| card.side.opposes(side)));
    candidates.into_iter().find(|card| card.status == Status::Up).map(|card| card.id)
}

impl Picker {
    /// An attack takes one tag and no Enter. Its form takes more, where the game allows them.
    fn takes_several(&self) -> bool {
        self.param.kind == Kind::Targets && self.command.verb != "attack"
    }

    fn finish(&mut self, picked: &[Id], desk: &mut Desk) -> Reply {
        let command = self.command.clone().with(self.param.name, tags::written(picked));
        go_on(command, self.model.take(), desk).unwrap_or_else(|cause| super::refuse(&cause, desk))
    }

    fn pick(&mut self, who: Option<Id>, desk: &mut Desk) -> Reply {
        let Some(who) = who else { return Reply::Stay };
        desk.pointed = Some(who);
        if self.takes_several() {
            tags::toggle(&mut desk.marked, who);
            return Reply::Stay;
        }
        self.finish(&[who], desk)
    }
}

impl Dialog for Picker {
    fn press(&mut self, key: KeyEvent, desk: &mut Desk) -> Reply {
        match key.code {
            KeyCode::Esc => return Reply::Close,
            code if let Some(rows) = keymap::rows(code) => desk.pointed = desk.row_after(rows),
            KeyCode::Backspace => self.tags.typed.clear(),
            KeyCode::Char(letter) if letter.is_ascii_alphabetic() => {
                let who = self.tags.push(letter, &desk.view);
                return self.pick(who, desk);
            }
            _ if !self.tags.typed.is_empty() => {
                let who = self.tags.finish(&desk.view);
                let mut reply = self.pick(who, desk);
                // A digit ends a short tag, and is also the start of the amount.
                if let (Reply::Open(form), KeyCode::Char('0'..='9')) = (&mut reply, key.code) {
                    form.press(key, desk);
                }
                return reply;
            }
            KeyCode::Enter if !desk.marked.is_empty() => return self.finish(&desk.marked.clone(), desk),
            KeyCode::Enter => return self.finish(&Vec::from_iter(desk.highlighted()), desk),
            KeyCode::Char(' ') if self.takes_several() => return self.pick(desk.highlighted(), desk),
            _ => {}
        }
        Reply::Stay
    }

    fn draw(&self, buffer: &mut Buffer, desk: &Desk) -> Option<Position> {
        let short = |who: Id| plain::cut(&plain::plain(desk.view.name(who)), 14);
        let title = Spec::title(self.command.verb);
        let question = match desk.game().find(self.command.text("who")).first() {
            Some(actor) => msg!("pick-target", title = title, who = short(*actor)),
            None => msg!("pick-who", title = title),
        };
        let enter = |does: Msg| Hint::keys([KeyCode::Enter], does);
        let keys = match desk.highlighted() {
            _ if !self.tags.typed.is_empty() => vec![
                Hint::keys([KeyCode::Char(' ')], msg!("does-short-tag", tag = &self.tags.typed)),
                Hint::new(msg!("letter-key"), msg!("does-longer-tag")),
            ],
            Some(selected) if desk.marked.is_empty() => {
                let mut keys = vec![enter(Msg::text(short(selected)))];
                if self.takes_several() {
                    keys.push(Hint::new("a b c", msg!("does-several")));
                }
                keys.push(Hint::cancel());
                keys
            }
            _ => vec![
                enter(msg!("does-go-with", tags = Msg::row(desk.marked.iter().map(|who| who.tag())))),
                Hint::new(msg!("tag-key"), msg!("does-one-more")),
                Hint::cancel(),
            ],
        };
        let question = Span::styled(format!(" {} {}", desk.say(&question), self.tags.typed), FOCUS);
        let keys = hints::fitted(
            hints::line(desk.lang, &keys),
            usize::from(buffer.area.width).saturating_sub(question.width()),
        );
        lines::put_over(buffer, buffer.area, &[Line::from_iter([question].into_iter().chain(keys.spans))]);
        None
    }
}
