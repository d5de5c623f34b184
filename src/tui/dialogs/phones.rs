//! The players' link as a QR code, and who has taken which seat.

use crossterm::event::{KeyCode, KeyEvent};
use qrcode::{Color as Module, EcLevel, QrCode};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::{Dialog, Reply};
use crate::players::{Phones, Sitter};
use crate::text::{Msg, msg, plain};
use crate::tui::hints::{self, Hint};
use crate::tui::keymap::{Action, AtHome};
use crate::tui::lines::{self, Text};
use crate::tui::look::{BOLD, DIM, FOCUS, WARNING};
use crate::tui::state::State;

/// The light modules round the code.
const MARGIN: usize = 4;
/// White on black from the 256 colors, which no theme changes.
const INK: Style = Style::new().fg(Color::Indexed(231)).bg(Color::Indexed(16));
const LEAST_LIST_WIDTH: u16 = 24;

enum Row {
    Back,
    Seat(Sitter),
    Lock,
    Renew,
    Stop,
}

#[derive(Default)]
pub struct Sharing {
    chosen: usize,
    trouble: Option<Msg>,
}

impl Sharing {
    pub fn open(state: &mut State) -> Result<Self, Msg> {
        Ok(Self { chosen: 0, trouble: state.share()?.err() })
    }

    fn rows(phones: &Phones) -> Vec<Row> {
        let seats = phones.sitters().into_iter().map(Row::Seat);
        [Row::Back].into_iter().chain(seats).chain([Row::Lock, Row::Renew, Row::Stop]).collect()
    }

    fn list(&self, phones: &Phones, state: &State, area: Rect) -> Vec<Text> {
        let width = usize::from(area.width);
        let mut lines = lines::paragraph(state.say(&msg!("share-scan")), Style::new(), width);
        let unsaved = phones.unsaved().map(|cause| msg!("share-unsaved", cause = cause));
        let offline = phones.network().is_none().then(|| msg!("share-no-network"));
        for trouble in self.trouble.iter().chain(&unsaved).chain(&offline) {
            lines.extend(lines::paragraph(state.say(trouble), WARNING, width));
        }
        if let Some(network) = phones.network().filter(|_| phones.has_other_networks()) {
            let network = msg!("share-network", name = &network.name);
            lines.push(Line::styled(plain::cut(&state.say(&network), width), BOLD));
        }
        lines.push(Line::default());
        let rows = Self::rows(phones);
        let room = usize::from(area.height).saturating_sub(lines.len());
        for (place, row) in rows.iter().enumerate().skip(lines::window(rows.len(), room, self.chosen)) {
            let (label, detail) = match row {
                Row::Back => (msg!("share-back"), String::new()),
                Row::Seat(Sitter { name, is_seated, is_connected, .. }) => {
                    let detail = msg!("share-seat", seated = *is_seated, connected = *is_connected);
                    (Msg::text(name), state.say(&detail))
                }
                Row::Lock => (msg!("share-lock", locked = phones.is_locked()), String::new()),
                Row::Renew => (msg!("share-renew"), String::new()),
                Row::Stop => (msg!("share-stop"), String::new()),
            };
            let label = plain::fit(&state.say(&label), width.min(40).saturating_sub(plain::width(&detail)));
            let style = if place == self.chosen { FOCUS } else { Style::new() };
            lines.push(Line::from(vec![Span::styled(label, style), Span::styled(detail, style.patch(DIM))]));
        }
        lines
    }
}

impl Dialog for Sharing {
    fn press(&mut self, key: KeyEvent, state: &mut State) -> Reply {
        let Some(phones) = &state.phones else { return Reply::Close };
        let rows = Self::rows(phones);
        self.chosen = self.chosen.min(rows.len() - 1);
        match (key.code, &rows[self.chosen]) {
            (KeyCode::Up, _) => self.chosen = (self.chosen + rows.len() - 1) % rows.len(),
            (KeyCode::Down, _) => self.chosen = (self.chosen + 1) % rows.len(),
            (KeyCode::Left, _) => self.trouble = phones.change_network(-1).err(),
            (KeyCode::Right, _) => self.trouble = phones.change_network(1).err(),
            (KeyCode::Enter, Row::Seat(sitter)) => phones.free(sitter.id),
            (KeyCode::Enter, Row::Lock) => phones.toggle_lock(),
            (KeyCode::Enter, Row::Renew) => self.trouble = phones.renew_link().err(),
            (KeyCode::Enter, Row::Stop) => {
                state.phones = None;
                return Reply::Close;
            }
            // The players are waiting, so a key of the fight does its work at once.
            _ => {
                let action = state
                    .keymap
                    .in_fight(key)
                    .filter(|action| !matches!(action, Action::Phones | Action::AtHome(AtHome::Play)));
                return action.map_or(Reply::Close, |action| super::perform(action, state));
            }
        }
        Reply::Stay
    }

    fn is_a_command(&self) -> bool {
        false
    }

    fn draw(&self, buffer: &mut Buffer, state: &State) -> Option<Position> {
        let phones = state.phones.as_ref()?;
        let is_on_a_seat = matches!(Self::rows(phones).get(self.chosen), Some(Row::Seat(_)));
        let networks = if phones.has_other_networks() { vec![KeyCode::Left, KeyCode::Right] } else { Vec::new() };
        let keys = [
            Hint::keys([KeyCode::Up, KeyCode::Down], msg!("does-choose")),
            Hint::keys([KeyCode::Enter], if is_on_a_seat { msg!("does-free") } else { msg!("does-go") }),
            Hint::keys(networks, msg!("does-network")),
            Hint::keys([KeyCode::Esc], msg!("does-close")),
        ];
        let inside =
            lines::boxed(buffer, buffer.area, &state.say(&msg!("share-title")), hints::line(state.lang, &keys));
        let link = phones.link();
        let address = lines::paragraph(link.clone(), BOLD, inside.width.into());
        let above = Rect { height: inside.height - lines::put_over(buffer, inside, &address).height, ..inside };
        let room = above.width.saturating_sub(LEAST_LIST_WIDTH);
        let mut code = qr_code(&link, state.is_ascii);
        let width = code.first().map_or(0, Line::width) as u16;
        let width = if code.len() <= above.height.into() && width <= room {
            width
        } else {
            code = lines::paragraph(state.say(&msg!("share-no-room")), WARNING, (room / 2).into());
            room / 2
        };
        lines::put(buffer, Rect { width, ..above }, &code);
        let list = Rect { x: above.x + width + 2, width: above.width - width - 2, ..above };
        lines::put(buffer, list, &self.list(phones, state, list));
        None
    }
}

/// The light modules are what is drawn, so that a dark terminal shows it right even with no colors.
fn qr_code(link: &str, is_ascii: bool) -> Vec<Text> {
    let Ok(code) = QrCode::with_error_correction_level(link, EcLevel::L) else { return Vec::new() };
    let inner = MARGIN..MARGIN + code.width();
    let side = code.width() + 2 * MARGIN;
    let is_light = |x: usize, y: usize| {
        !inner.contains(&x) || !inner.contains(&y) || code[(x - MARGIN, y - MARGIN)] == Module::Light
    };
    if is_ascii {
        let module = |x: usize, y: usize| Span::styled("  ", if is_light(x, y) { INK.reversed() } else { INK });
        return (0..side).map(|y| (0..side).map(|x| module(x, y)).collect()).collect();
    }
    let pair = |x: usize, y: usize| match (is_light(x, y), is_light(x, y + 1)) {
        (true, true) => '█',
        (true, false) => '▀',
        (false, true) => '▄',
        (false, false) => ' ',
    };
    (0..side).step_by(2).map(|y| Line::styled(String::from_iter((0..side).map(|x| pair(x, y))), INK)).collect()
}
