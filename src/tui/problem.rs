//! A mistake in a file, shown in a box with its line.

use ratatui::buffer::Buffer;
use ratatui::style::Style;
use ratatui::text::Line;

use super::hints::{self, Hint};
use super::lines::{self, Text};
use super::look::DANGER;
use crate::store::Problem;
use crate::text::{Lang, Msg};

pub fn draw(buffer: &mut Buffer, lang: Lang, title: &Msg, problem: &Problem, close: Hint) {
    let styled = |(index, line): (usize, String)| Line::styled(line, if index == 0 { DANGER } else { Style::new() });
    let width = lines::dialog_width(buffer.area);
    let styled = problem.lines_within(lang, width).into_iter().enumerate().map(styled);
    let text: Vec<Text> = styled.flat_map(|line| lines::wrap(&line, width)).collect();
    let inside = lines::dialog(buffer, &lang.say(title), hints::line(lang, &[close]), text.len());
    lines::put(buffer, inside, &text);
}
