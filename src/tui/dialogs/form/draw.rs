//! Lays a form out.

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::phones::ROLL_FOR_THEM;
use super::shortcuts::FIND;
use super::spots::PICK;
use super::{Focus, Form, field};
use crate::command::{Kind, Spec, Value, verbs};
use crate::dice::{Pool, Roll, RollName, Unit};
use crate::fight::view::Card;
use crate::fight::{Event, Happening, Offer, Prospect, Prospects, Role};
use crate::forecast::odds_chart;
use crate::game::Origin;
use crate::text::{Arg, Msg, msg, plain};
use crate::tui::hints::{self, Hint};
use crate::tui::keymap::Action;
use crate::tui::lines::{self, Text};
use crate::tui::look::{BOLD, DIM, FOCUS, KEY, WARNING};
use crate::tui::state::State;

const LEAST_COLUMNS: usize = 3;
const USUAL_COLUMN: usize = 25;
/// A form with more fields than this says how to find one.
const FEW_FIELDS: usize = 16;
const USUAL_LABEL: usize = 12;
const MOST_CANDIDATE_ROWS: usize = 4;
const MOST_POOLS: usize = 5;
/// The odds of many need the room more than their pools do.
const POOLS_IN_A_CROWD: usize = 2;
const MOST_RECENT: usize = 5;
const PHONE_MARK: usize = 11;
/// For "‹ " and " ›".
const BRACKETS: usize = 4;

/// The form's lines as they are laid out.
struct Page<'a> {
    form: &'a Form,
    state: &'a State,
    width: usize,
    lines: Vec<Text>,
    focus_line: usize,
    cursor_column: Option<usize>,
}

pub fn form(form: &Form, buffer: &mut Buffer, state: &State) -> Option<Position> {
    let mut page = Page {
        form,
        state,
        width: lines::dialog_width(buffer.area),
        lines: Vec::new(),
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
    page.candidates();
    let refusal =
        form.refusal().map(|cause| lines::wrap(&lines::refusal(state.lang, cause), page.width)).unwrap_or_default();
    let inside = lines::dialog(
        buffer,
        &title(form, state),
        hints::line(state.lang, &keys(form, state)),
        page.lines.len() + refusal.len(),
    );
    form.draw_marks(buffer, inside.y - 1, state);
    // The refusal stays in sight, however far the fields scroll.
    let height = usize::from(inside.height).saturating_sub(refusal.len()).max(1);
    let top = lines::window(page.lines.len(), height, page.focus_line);
    lines::put(buffer, inside, page.lines[top..].iter().take(height).chain(&refusal));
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

fn keys(form: &Form, state: &State) -> Vec<Hint> {
    if let Some(typed) = &form.finding {
        return vec![
            Hint::new(format!("{FIND}{typed}"), msg!("does-find")),
            Hint::keys([KeyCode::Enter], msg!("does-choose")),
        ];
    }
    let enter = match (form.focus, form.focused()) {
        (Focus::Field(_), _) if !form.questions().is_empty() => msg!("does-ask"),
        (Focus::More, _) => msg!("does-show"),
        _ => msg!("does-go"),
    };
    let mut keys = vec![Hint::keys([KeyCode::Enter], enter)];
    let is_waiting = !form.awaited(state).is_empty();
    keys.extend(is_waiting.then(|| Hint::keys([KeyCode::Char(ROLL_FOR_THEM)], msg!("does-roll"))));
    keys.extend(form.focused().and_then(|(offer, _)| match form.focus {
        Focus::Question(_) if is_waiting => None,
        Focus::Question(_) if rolls_if_empty(offer) => Some(Hint::new(msg!("empty-key"), msg!("does-roll"))),
        _ if form.spot_field().is_some() => Some(Hint::keys([KeyCode::Char(PICK)], msg!("does-pick-spot"))),
        _ if offer.kind.names_someone() && offer.choices.is_empty() => Some(Hint::new("a-z", msg!("does-tag"))),
        _ if field::takes_text(offer) && offer.choices.is_empty() => None,
        _ => Some(Hint::keys([KeyCode::Left, KeyCode::Right], msg!("does-change"))),
    }));
    keys.push(Hint::keys([KeyCode::Tab], msg!("does-fields")));
    if form.draft().odds.is_some() && !form.has_rolled() {
        keys.push(Hint::bound(&state.keymap.fight, &[Action::Odds], msg!("does-odds")));
    }
    keys.push(Hint::cancel());
    if form.draft().offers.len() > FEW_FIELDS && !form.only_asks {
        keys.push(Hint::keys([KeyCode::Char(FIND)], msg!("does-find")));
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

    /// Fields flow over as many columns as the window has room for, and each takes as many as it needs.
    fn fields(&mut self) {
        let form = self.form;
        let columns = (self.width / USUAL_COLUMN).max(LEAST_COLUMNS);
        let column = self.width / columns;
        let mut free = 0;
        for focus in form.stops() {
            let (label, offer) = match focus {
                Focus::Field(index) => {
                    (self.state.say(&form.draft().offers[index].label), Some(&form.draft().offers[index]))
                }
                Focus::More => (self.state.say(&msg!("form-more")), None),
                Focus::Question(_) => break,
            };
            let label = plain::capitalized(&plain::cut(&label, self.width / 2));
            let key = if let Focus::Field(index) = focus { form.key_of(index) } else { None };
            let key = key.map(|key| format!("{key} ")).unwrap_or_default();
            let room = offer.map_or(0, |offer| field::room(offer, self.state));
            // Short labels are padded, so that the values line up.
            let label_width = (key.len() + plain::width(&label))
                .max((column - BRACKETS - 1).saturating_sub(room + 1).min(USUAL_LABEL));
            let span = (label_width + room + BRACKETS + 2).div_ceil(column).min(columns);
            if span > free {
                self.lines.push(Line::default());
                free = columns;
            }
            let start = (columns - free) * column;
            free -= span;
            match offer {
                Some(offer) => {
                    self.append(start, Span::styled(key, KEY));
                    self.append(0, Span::raw(label));
                    let room = room.min((span * column).saturating_sub(label_width + BRACKETS + 2));
                    self.value(focus, offer, form.command().get(&offer.key), start + label_width + 1, room);
                }
                None => self.append(start, Span::styled(label, if form.focus == focus { FOCUS } else { DIM })),
            }
            if form.focus == focus {
                self.focus_line = self.lines.len() - 1;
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

    fn value(&mut self, focus: Focus, offer: &Offer, value: Option<&Value>, column: usize, room: usize) {
        let is_focused = self.form.focus == focus;
        let input = &self.form.editor.input;
        let preset = if rolls_if_empty(offer) { "" } else { &offer.preset };
        let mut text = field::shown(offer, value.unwrap_or(&preset.into()), self.state);
        if is_focused && field::takes_text(offer) {
            let is_verbatim = value.is_some_and(|value| plain::plain(&value.to_string()) == text);
            let scroll = if is_verbatim { input.visual_scroll(room) } else { 0 };
            self.cursor_column =
                Some(column + 2 + if is_verbatim { input.visual_cursor().saturating_sub(scroll).min(room) } else { 0 });
            text = plain::split_at_width(&text, scroll).1.into();
        }
        let (open, close) =
            if field::takes_text(offer) && offer.choices.is_empty() { ("[ ", " ]") } else { ("‹ ", " ›") };
        let text = if field::takes_text(offer) {
            plain::fit(&text, room)
        } else {
            plain::cut(if text.is_empty() { "-" } else { &text }, room)
        };
        let style = match (is_focused, value) {
            (true, _) => FOCUS,
            (false, Some(_)) => BOLD,
            (false, None) => Style::new(),
        };
        let brackets = if is_focused { KEY } else { DIM };
        self.append(column, Span::styled(open, brackets));
        self.append(0, Span::styled(text, style));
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
                msg!("aside", main = roll.title(), aside = plain::cut(&roll.who.name, 12))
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
        for warning in &draft.warnings {
            self.push_wrapped(state.say(warning), WARNING);
        }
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
        let label_width = labels.iter().map(|label| plain::width(label)).fold(0, usize::max).min(self.width - 18);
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
            if form.focus == Focus::Question(index) {
                self.focus_line = self.lines.len() - 1;
            }
        }
        let awaited = form.awaited(state);
        if !awaited.is_empty() {
            let waiting = msg!("phone-waiting", who = Arg::list(awaited), key = ROLL_FOR_THEM.to_string());
            self.push_wrapped(state.say(&waiting), if form.is_waiting { WARNING } else { DIM });
        }
    }

    /// Lists what the field in focus can take: tags, since the form may hide the roster, or suggestions.
    fn candidates(&mut self) {
        let (state, Some((offer, _))) = (self.state, self.form.focused()) else { return };
        let unbroken = |text: &str| Span::styled(text.trim_end().replace(' ', "\u{a0}") + "  ", DIM);
        let tagged =
            |card: &Card| [Span::styled(card.id.tag() + "\u{a0}", KEY), unbroken(&plain::fit_name(&card.name, 12))];
        let all: Text = match offer.kind {
            Kind::Who | Kind::Targets if offer.choices.is_empty() => state.view.cards.iter().flat_map(tagged).collect(),
            _ if offer.choices.is_empty() || offer.closed && !matches!(offer.kind, Kind::Who | Kind::Targets) => return,
            _ => [Span::styled("←→ ", KEY)]
                .into_iter()
                .chain(offer.choices.iter().map(|choice| unbroken(&state.say(&choice.label))))
                .collect(),
        };
        let mut rows = lines::wrap(&all, self.width - 1);
        if rows.len() > MOST_CANDIDATE_ROWS {
            rows.truncate(MOST_CANDIDATE_ROWS);
            rows[MOST_CANDIDATE_ROWS - 1].push_span("…");
        }
        self.lines.extend(rows);
    }
}
