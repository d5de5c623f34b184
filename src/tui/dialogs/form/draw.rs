//! Lays a form out.

use std::ops::Range;

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::grid::{self, BRACKETS, Need};
use super::{Focus, Form, candidates, field};
use crate::command::{Kind, Spec, Value, verbs};
use crate::dice::{Pool, Roll, RollName, Unit};
use crate::fight::{Event, Happening, Offer, Prospect, Prospects, Role};
use crate::forecast::odds_chart;
use crate::game::Origin;
use crate::text::{Arg, Msg, msg, plain};
use crate::tui::hints::{self, Hint};
use crate::tui::keymap::{self, Action, Filling};
use crate::tui::lines::{self, Text};
use crate::tui::look::{BOLD, DIM, FOCUS, KEY, WARNING};
use crate::tui::state::State;

/// A form with more fields than this says how to find one.
const FEW_FIELDS: usize = 16;
const MOST_ROWS_OF_A_VALUE: usize = 8;
const LEAST_ANSWER: usize = 13;
const MOST_POOLS: usize = 5;
/// The odds of many need the room more than their pools do.
const POOLS_IN_A_CROWD: usize = 2;
const MOST_PINNED_WARNINGS: usize = 4;
const MOST_RECENT: usize = 5;
const PHONE_MARK: usize = 11;

/// The form's lines as they are laid out.
struct Page<'a> {
    form: &'a Form,
    state: &'a State,
    width: usize,
    lines: Vec<Text>,
    warnings: Range<usize>,
    focus_line: usize,
    cursor_column: Option<usize>,
}

pub fn form(form: &Form, buffer: &mut Buffer, state: &State) -> Option<Position> {
    let mut page = Page {
        form,
        state,
        width: lines::dialog_width(buffer.area),
        lines: Vec::new(),
        warnings: 0..0,
        focus_line: 0,
        cursor_column: None,
    };
    page.fields();
    if !form.only_asks {
        // A grid of odds takes the rows that can be spared, so that the map stays in sight above the form.
        if page.grid().is_some() {
            page.section(|page| {
                page.notes();
                page.pools();
            });
        } else {
            page.section(Page::notes);
            page.section(Page::pools);
        }
    }
    page.section(Page::questions);
    // These stay in sight, however far the fields scroll.
    let is_pinned = page.warnings.end == page.lines.len() && page.warnings.len() <= MOST_PINNED_WARNINGS;
    let mut foot = if is_pinned { page.lines.split_off(page.warnings.start) } else { Vec::new() };
    foot.extend(candidates::lines(form, state, page.width));
    foot.extend(form.refusal().iter().flat_map(|cause| lines::wrap(&lines::refusal(state.lang, cause), page.width)));
    let inside = lines::dialog(
        buffer,
        &title(form, state),
        hints::line(state.lang, &keys(form, state)),
        page.lines.len() + foot.len(),
    );
    form.draw_marks(buffer, inside.y - 1, state);
    let height = usize::from(inside.height).saturating_sub(foot.len()).max(1);
    let top = lines::window(page.lines.len(), height, page.focus_line);
    lines::put(buffer, inside, page.lines[top..].iter().take(height).chain(&foot));
    lines::scrollbar(buffer, inside.right() + 1, inside, top, page.lines.len().saturating_sub(height));
    page.cursor_column.map(|column| Position::new(inside.x + column as u16, inside.y + (page.focus_line - top) as u16))
}

/// "Attack · Ganger 1 → Kestrel".
fn title(form: &Form, state: &State) -> String {
    let command = form.command();
    let asks_initiative = |question: &Offer| question.roll.as_ref().is_some_and(|roll| roll.is(RollName::INIT));
    let is_initiative = form.only_asks && form.questions().iter().any(asks_initiative);
    let title = if is_initiative || form.only_asks && command.verb == verbs::NEXT {
        msg!("new-turn")
    } else {
        Spec::title(command.verb)
    };
    let title = if form.pending.intent.amends() { msg!("amending", title = title) } else { title };
    let names = |key: &'static str| match command.named(key) {
        [first, _, _, ..] => {
            Msg::text(format!("{} +{}", plain::plain(state.view.name(*first)), command.named(key).len() - 1))
        }
        few => Msg::text(Arg::list(few.iter().map(|who| state.view.name(*who)))),
    };
    let cast: Vec<String> = form.picked.iter().map(|key| state.say(&names(key))).collect();
    if cast.is_empty() { state.say(&title) } else { format!("{} · {}", state.say(&title), cast.join(" → ")) }
}

fn rolls_if_empty(question: &Offer) -> bool {
    question.roll.is_some() && !question.closed && question.doubt.is_none()
}

/// The key of an action, as it is written on screen.
fn key_for(action: Filling, state: &State) -> Option<String> {
    state.keymap.form.key(action).map(|key| state.say(&keymap::label(key)))
}

fn keys(form: &Form, state: &State) -> Vec<Hint> {
    let hint = |actions: &[Filling], does: Msg| Hint::bound(&state.keymap.form, actions, does);
    if let Some(typed) = &form.finding {
        return vec![
            Hint::new(key_for(Filling::Find, state).unwrap_or_default() + typed, msg!("does-find")),
            Hint::keys([KeyCode::Enter], msg!("does-choose")),
        ];
    }
    let enter = match form.focus {
        _ if form.needs_its_match() => msg!("does-choose"),
        Focus::Field(_) if !form.questions().is_empty() => msg!("does-ask"),
        Focus::More => msg!("does-show"),
        _ => msg!("does-go"),
    };
    let mut keys = vec![hint(&[Filling::Go], enter)];
    let is_waiting = !form.awaited(state).is_empty();
    keys.extend(is_waiting.then(|| hint(&[Filling::RollForThem], msg!("does-roll"))));
    keys.extend(form.focused().and_then(|(offer, _)| match form.focus {
        Focus::Question(_) if is_waiting => None,
        Focus::Question(_) if rolls_if_empty(offer) => Some(Hint::new(msg!("empty-key"), msg!("does-roll"))),
        _ if form.spot_field().is_some() => Some(hint(&[Filling::PickSpot], msg!("does-pick-spot"))),
        _ if offer.kind.names_someone() && offer.choices.is_empty() => Some(Hint::new("a-z", msg!("does-tag"))),
        _ if offer.shelf.is_some() => Some(Hint::new("a-z", msg!("does-search-library"))),
        _ if field::takes_text(offer) && offer.choices.is_empty() => None,
        _ => Some(hint(&[Filling::Less, Filling::More], msg!("does-change"))),
    }));
    keys.extend(form.squad(state).map(|_| hint(&[Filling::Squad], msg!("does-whole-squad"))));
    keys.push(hint(&[Filling::Next], msg!("does-fields")));
    if form.draft().odds.is_some() && !form.has_rolled() {
        keys.push(Hint::bound(&state.keymap.fight, &[Action::Odds], msg!("does-odds")));
    }
    keys.push(hint(&[Filling::Cancel], msg!("does-cancel")));
    if form.draft().offers.len() > FEW_FIELDS && !form.only_asks {
        keys.push(hint(&[Filling::Find], msg!("does-find")));
    }
    keys
}

impl<'a> Page<'a> {
    fn shown_odds(&self) -> Option<&'a Result<Prospects, Msg>> {
        self.form.draft().odds.as_ref().filter(|_| self.state.shows_odds && !self.form.has_rolled())
    }

    /// Those whose odds are listed by name, if any are.
    fn grid(&self) -> Option<&'a [Prospect]> {
        self.shown_odds()?.as_ref().ok().filter(|prospects| prospects.needs_names).map(|prospects| &*prospects.each)
    }

    /// Sets a part off with a blank line, if it has anything to show.
    fn section(&mut self, fill: fn(&mut Self)) {
        let start = self.lines.len();
        if start > 0 {
            self.lines.push(Line::default());
        }
        let with_gap = self.lines.len();
        fill(self);
        if self.lines.len() == with_gap {
            self.lines.truncate(start);
        }
    }

    fn push_wrapped(&mut self, text: String, style: Style) {
        self.lines.extend(lines::paragraph(text, style, self.width));
    }

    fn key_of(&self, field: usize) -> Option<String> {
        key_for(self.form.shortcut_to(field)?, self.state)
    }

    /// A field's key, if it has one, in a margin of this width, and its label.
    fn label(&self, field: Option<usize>, margin: usize) -> Text {
        let (form, state) = (self.form, self.state);
        let key = plain::fit(&field.and_then(|index| self.key_of(index)).unwrap_or_default(), margin);
        let label = state.say(&field.map_or(msg!("form-more"), |index| form.draft().offers[index].label.clone()));
        let style = match field {
            Some(_) => Style::new(),
            None if form.focus == Focus::More => FOCUS,
            None => DIM,
        };
        Line::from(vec![Span::styled(key, KEY), Span::styled(plain::capitalized(&label), style)])
    }

    fn room(&self, index: usize) -> usize {
        let (form, offer) = (self.form, &self.form.draft().offers[index]);
        let is_being_typed =
            form.focus == Focus::Field(index) && !form.editor.is_untouched() && field::takes_text(offer);
        let value = if is_being_typed { form.editor.found.as_ref() } else { form.command().get(&offer.key) };
        field::room(offer, value, self.state)
    }

    fn fields(&mut self) {
        let form = self.form;
        // None stands for "More".
        let has_more = form.stops().contains(&Focus::More);
        let fields = Vec::from_iter(form.fields().map(Some).chain(has_more.then_some(None)));
        let margin = form.fields().filter_map(|index| self.key_of(index)).map(|key| plain::width(&key) + 1).max();
        let labels = Vec::from_iter(fields.iter().map(|field| self.label(*field, margin.unwrap_or(0))));
        let need = |(field, label): (&Option<usize>, &Text)| Need {
            label: label.width(),
            value: field.map(|index| self.room(index)),
        };
        let needs = Vec::from_iter(fields.iter().zip(&labels).map(need));
        for ((field, label), place) in fields.into_iter().zip(labels).zip(grid::lay_out(&needs, self.width)) {
            if place.begins_a_row {
                self.lines.extend(lines::wrap(&label, self.width));
            } else {
                label.into_iter().for_each(|span| self.append(place.label, span));
            }
            self.lines.extend(place.is_below.then(Line::default));
            match field {
                Some(index) => {
                    let offer = &form.draft().offers[index];
                    let is_a_number = matches!(offer.kind, Kind::Number(..) | Kind::Count);
                    let room = if is_a_number { self.room(index).min(place.room) } else { place.room };
                    self.value(Focus::Field(index), offer, form.command().get(&offer.key), place.value, room);
                }
                None if form.focus == Focus::More => self.focus_line = self.lines.len() - 1,
                None => {}
            }
        }
    }

    /// Adds to the last line, at a column.
    fn append(&mut self, column: usize, span: Span<'static>) {
        if let Some(line) = self.lines.last_mut() {
            let padding = " ".repeat(column.saturating_sub(line.width()));
            line.extend([padding.into(), span]);
        }
    }

    /// A long one goes on below, but for while it is being typed: then it scrolls.
    fn value(&mut self, focus: Focus, offer: &Offer, value: Option<&Value>, column: usize, room: usize) {
        let (is_focused, is_text) = (self.form.focus == focus, field::takes_text(offer));
        let editor = &self.form.editor;
        let preset = if rolls_if_empty(offer) { "" } else { &offer.preset };
        let mut text = field::shown(offer, value.unwrap_or(&preset.into()), self.state);
        if is_focused {
            self.focus_line = self.lines.len().saturating_sub(1);
        }
        if is_focused && is_text {
            let is_verbatim = value.is_some_and(|value| plain::plain(&value.to_string()) == text);
            let scroll = if is_verbatim && !editor.is_untouched() { editor.input.visual_scroll(room) } else { 0 };
            let cursor = if is_verbatim { editor.input.visual_cursor().saturating_sub(scroll).min(room) } else { 0 };
            self.cursor_column = Some(column + 2 + cursor);
            if !editor.is_untouched() {
                text = plain::cut(plain::split_at_width(&text, scroll).1, room);
            }
        }
        let is_free = is_text && (offer.choices.is_empty() || offer.shelf.is_some());
        let (open, close) = if is_free { ("[ ", " ]") } else { ("‹ ", " ›") };
        let style = match (is_focused, value) {
            (true, _) => FOCUS,
            (false, Some(_)) => BOLD,
            (false, None) => Style::new(),
        };
        let brackets = if is_focused { KEY } else { DIM };
        let text = plain::cut(if text.is_empty() && !is_text { "-" } else { &text }, MOST_ROWS_OF_A_VALUE * room);
        self.append(column, Span::styled(open, brackets));
        for (row, piece) in plain::wrap(&text, room).into_iter().enumerate() {
            self.lines.extend((row > 0).then(Line::default));
            self.append(column + 2, Span::styled(if is_text { plain::fit(piece, room) } else { piece.into() }, style));
        }
        self.append(0, Span::styled(close, brackets));
    }

    fn notes(&mut self) {
        if let Origin::Proposal(who) = self.form.pending.origin
            && let Some(proposal) = self.state.session.proposal_of(who)
        {
            self.push_wrapped(self.state.say(&self.state.describe(proposal)), KEY);
        }
        for note in &self.form.draft().notes {
            self.push_wrapped(self.state.say(note), Style::new());
        }
    }

    fn pools(&mut self) {
        let draft = self.form.draft();
        let state = self.state;
        let title = |roll: &Roll| {
            let is_one_of_several = draft.pools.iter().filter(|other| other.name == roll.name).count() > 1;
            let title = if is_one_of_several {
                msg!("aside", main = roll.title(), aside = plain::cut_name(&roll.who.name, 12))
            } else {
                roll.title()
            };
            plain::capitalized(&state.say(&title))
        };
        // A squad's like pools are shown once.
        let is_volley = self.form.command().has_several_actors();
        let mut pools: Vec<&Roll> = draft.pools.iter().collect();
        pools.dedup_by(|one, earlier| {
            is_volley && one.name == earlier.name && (one.pool == earlier.pool || one.who == earlier.who)
        });
        if self.grid().is_some() {
            pools.retain(|roll| roll.unit != Unit::Total || roll.bonus != Pool::default());
        }
        let is_crowded = self.grid().is_some_and(|each| each.len() > MOST_POOLS);
        pools.truncate(if is_crowded { POOLS_IN_A_CROWD } else { MOST_POOLS });
        let title_width = pools.iter().map(|roll| plain::width(&title(roll))).fold(0, usize::max) + 2;
        for roll in pools {
            // With no dice to roll, the outcome is already known.
            let certain = roll
                .reading
                .success
                .map(|success| Msg::row([Msg::text("→"), msg!("outcome-success", success = success)]));
            let arithmetic = state.say(&Msg::row([roll.arithmetic()].into_iter().chain(certain)));
            for (row, piece) in plain::wrap(&arithmetic, self.width.saturating_sub(title_width)).into_iter().enumerate()
            {
                let label = plain::fit(&if row == 0 { title(roll) } else { String::new() }, title_width);
                self.lines.push(Line::from(vec![Span::styled(label, BOLD), piece.to_owned().into()]));
            }
        }
        match self.shown_odds() {
            Some(Ok(prospects)) => self.odds(prospects),
            Some(Err(why_not)) => self.push_wrapped(state.say(why_not), DIM),
            None => {}
        }
        let start = self.lines.len();
        for warning in &draft.warnings {
            self.push_wrapped(state.say(warning), WARNING);
        }
        self.warnings = start..self.lines.len();
    }

    fn odds(&mut self, prospects: &Prospects) {
        let (lang, style) = (self.state.lang, Style::new().green());
        if prospects.needs_names {
            let grid = odds_chart::grid(lang, &prospects.each, self.width);
            self.lines.extend(grid.into_iter().map(|row| Line::from(Span::styled(row, style))));
        } else {
            let histogram = odds_chart::histogram(lang, prospects.first(), 12).replace(' ', "\u{a0}");
            self.push_wrapped(format!("{}  {histogram}", odds_chart::summary(lang, prospects.first())), style);
        }
    }

    fn questions(&mut self) {
        let form = self.form;
        let state = self.state;
        let questions = self.form.questions();
        let is_volley = form.command().has_several_actors();
        let recent = |event: &Event| match &event.what {
            // The sentence that follows each says against whom.
            Happening::Roll(roll) if is_volley && roll.is(RollName::DEFENSE) => None,
            Happening::Roll(roll) if !roll.is(RollName::INIT) => {
                Some(msg!("rolled", who = roll.who.clone(), roll = roll.title(), outcome = roll.outcome()))
            }
            _ => event.role().filter(|role| *role != Role::Warning).map(|_| event.text()),
        };
        let events: &[Event] = if form.pending.under_way { &form.draft().so_far } else { &[] };
        let so_far: Vec<Msg> = events.iter().filter_map(recent).collect();
        for text in &so_far[so_far.len().saturating_sub(MOST_RECENT)..] {
            self.push_wrapped(state.say(text), Style::new());
        }
        if let Some(heard) = form.heard() {
            self.push_wrapped(state.say(&heard), if form.overtaken { WARNING } else { DIM });
        }
        let labels: Vec<String> = questions.iter().map(|question| state.say(&question.label)).collect();
        let choices =
            questions.iter().filter(|question| question.closed).map(|closed| field::room(closed, None, state));
        let least_room = choices.fold(LEAST_ANSWER, usize::max).min(self.width / 2);
        let widest_label = labels.iter().map(|label| plain::width(label)).fold(0, usize::max);
        let label_width = widest_label.min(self.width - least_room - BRACKETS - 1);
        for (index, (question, label)) in questions.iter().zip(labels).enumerate() {
            if let Some(doubt) = &question.doubt {
                self.push_wrapped(state.say(&msg!("asked-again", doubt = doubt.clone())), WARNING);
            }
            self.lines.extend(lines::paragraph(label, BOLD, label_width));
            let answer = form.answers[index].as_ref();
            let room = (self.width - label_width - BRACKETS - 1).min(match question.roll {
                Some(_) if form.is_on_a_phone(index, state) => 8,
                Some(_) => 24,
                None => 40,
            });
            self.value(Focus::Question(index), question, answer, label_width + 1, room);
            if form.is_on_a_phone(index, state) && self.width > label_width + room + BRACKETS + PHONE_MARK {
                self.append(0, Span::styled(format!(" {}", state.say(&msg!("phone-asked"))), DIM));
            }
        }
        let awaited = form.awaited(state);
        if !awaited.is_empty() {
            let waiting = match key_for(Filling::RollForThem, state) {
                Some(key) => msg!("phone-waiting", who = Arg::list(awaited), key = key),
                None => msg!("form-waiting", who = Arg::list(awaited)),
            };
            self.push_wrapped(state.say(&waiting), if form.is_waiting { WARNING } else { DIM });
        }
    }
}
