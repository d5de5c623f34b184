//! What the panes draw and the dialogs act on: the fight, and where the GM is looking.

use std::rc::Rc;

use ratatui::text::Line;

use super::keymap::Keymap;
use super::lines::{self, Text};
use super::look::{ALARM, WARNING};
use crate::command::Command;
use crate::fight::view::View;
use crate::fight::{Done, Event, Id, Mode};
use crate::game::{Game, Opening, Order, Session};
use crate::store::{Home, Waker};
use crate::text::{Lang, Msg};

/// How far back in the log a form looks for a combatant's last choices.
const MEMORY: usize = 500;

pub struct Desk {
    pub session: Session,
    pub lang: Lang,
    pub keymap: Rc<Keymap>,
    pub home: Home,
    pub wake: Option<Waker>,
    pub view: View,
    /// As it was before the last step, to show what changed.
    pub earlier: Option<View>,
    pub selected: Option<Id>,
    /// The row that a picker is on. The selection comes back when it closes.
    pub pointed: Option<Id>,
    /// The targets picked so far.
    pub marked: Vec<Id>,
    /// Shown until the next key.
    pub notice: Option<Text>,
    pub shows_odds: bool,
    /// Lines typed at the prompt.
    pub typed: Vec<String>,
}

impl Desk {
    pub fn new(session: Session, opening: &Opening, lang: Lang, keymap: Rc<Keymap>) -> Self {
        let view = session.game.view();
        let selected = view.clock.active.or(view.order.first().copied());
        let notice =
            (!session.remarks.is_empty()).then(|| Line::styled(lang.say(&Msg::row(session.remarks.clone())), WARNING));
        let (home, wake) = (opening.home.clone(), opening.screen.clone());
        Self {
            session,
            lang,
            keymap,
            home,
            wake,
            view,
            earlier: None,
            selected,
            pointed: None,
            marked: Vec::new(),
            notice,
            shows_odds: true,
            typed: Vec::new(),
        }
    }

    pub fn game(&self) -> &dyn Game {
        &*self.session.game
    }

    pub fn say(&self, message: &Msg) -> String {
        self.lang.say(message)
    }

    pub fn refuse(&mut self, cause: &Msg) {
        self.notice = Some(lines::refusal(self.lang, cause));
    }

    pub fn play(&mut self, order: &Order) -> Done {
        let order = Order { command: self.game().grammar().bind(&(&order.command).into())?, amends: order.amends };
        let notice = self.session.play(&order, Mode::Screen)?;
        let earlier = std::mem::replace(&mut self.view, self.session.game.view());
        let (clock, was) = (&self.view.clock, &earlier.clock);
        let moved_on = (clock.active, clock.turn, clock.pass) != (was.active, was.turn, was.pass);
        let kept = self.selected.filter(|who| self.view.card(*who).is_some());
        self.selected =
            clock.active.filter(|_| moved_on).or(kept).or(clock.active).or(self.view.order.first().copied());
        self.earlier = Some(earlier);
        self.notice = notice.map(|notice| Line::raw(self.say(&notice))).or_else(|| self.alarms());
        Ok(())
    }

    /// A fall, a bleeding tick or a death stays in sight, however short the log pane is.
    fn alarms(&self) -> Option<Text> {
        let alarms = self.game().log().last()?.events.iter().filter(|event| matches!(event, Event::Alarm(_)));
        let text = self.say(&Msg::row(alarms.map(Event::text)));
        (!text.is_empty()).then(|| Line::styled(format!(" {text} "), ALARM))
    }

    pub fn highlighted(&self) -> Option<Id> {
        self.pointed.or(self.selected)
    }

    /// One step goes round the ends of the roster; a longer one stops at them.
    pub fn row_after(&self, rows: isize) -> Option<Id> {
        let order = &self.view.order;
        let row = (order.iter().position(|who| Some(*who) == self.highlighted())? as isize).saturating_add(rows);
        let count = order.len() as isize;
        Some(order[if rows.abs() == 1 { row.rem_euclid(count) } else { row.clamp(0, count - 1) } as usize])
    }

    /// The last command with this verb, by anyone or by one combatant. It comes from the log,
    /// so it follows undo and outlives a restart.
    pub fn last(&self, verb: &str, by: Option<Id>) -> Option<Command> {
        let game = self.game();
        let lines = game.log().iter().rev().take(MEMORY).filter(|entry| entry.verb() == verb);
        let mut commands = lines.filter_map(|entry| game.grammar().reread(&entry.line).ok());
        commands.find(|command| by.is_none_or(|who| game.find(command.text("who")) == [who]))
    }
}
