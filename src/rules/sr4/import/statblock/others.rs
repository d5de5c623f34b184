//! Lines within a block whose figures are not its own: those of a drone, of another plane, or of a variant.

use std::ops::Range;

use super::attributes::{self, field};
use super::labels::{self, Label};
use super::lines::Line;
use super::{armor, skills};
use crate::rules::sr4::character::Sheet;
use crate::rules::sr4::import::figures::numbers;
use crate::text::names;

#[rustfmt::skip]
const PLANES: [&str; 14] = [
    "astral", "astralstats", "astralattributes", "astralform", "astralplane", "planastral", "matrix", "matrixstats",
    "matrixattributes", "inthematrix", "matrice", "vr", "hotsim", "coldsim",
];

const MOST_FIGURES: usize = 20;

/// `written` is the block as it stands, and `left` what its name and its figures leave of it.
pub fn find(written: &[Line], left: &[Line], attributes: &Range<usize>) -> Vec<Range<usize>> {
    let (mut found, mut given, mut at) = (Vec::new(), Vec::new(), 0);
    while at < written.len() {
        let is_a_title = !left[at].is_blank() && !attributes.contains(&at) && label(&written[at]).is_none();
        let end = if at < attributes.start { attributes.start } else { written.len() };
        let opens_paragraph = at >= attributes.end && written[at - 1].is_blank();
        let length = is_a_title.then(|| {
            let lines = &written[at..end];
            opens_paragraph.then(|| variant(lines, &given)).flatten().or_else(|| titled_figures(lines))
        });
        let is_doubtful = !attributes.contains(&at) && has_passes_below(&written[at..end]);
        if let Some(length) = length.flatten().or(is_doubtful.then_some(2)) {
            found.push(at..at + length);
            at += length;
            continue;
        }
        let new = label(&written[at]).filter(|label| !given.contains(label));
        given.extend(new);
        at += 1;
    }
    found
}

/// One that the tracker has a use for.
fn label(line: &Line) -> Option<Label> {
    labels::head(line).map(|head| head.label).filter(|label| ![Label::Other, Label::Aside].contains(label))
}

/// What stands before its first figure.
fn opening(line: &Line) -> Option<&str> {
    let start = line.text.find(|letter: char| letter.is_ascii_digit())?;
    Some(line.text[..start].trim_end_matches([' ', '\t', ':', '=']))
}

fn gives_a_skill(line: &Line) -> bool {
    opening(line).is_some_and(|name| skills::is_one(name, "1"))
}

fn gives_an_attribute(line: &Line) -> bool {
    opening(line).and_then(field).is_some_and(attributes::is_one_of_the_eight)
}

/// Passes right under an astral or Matrix initiative may be its own, unless those come next.
fn has_passes_below(lines: &[Line]) -> bool {
    let is_elsewhere = |at: usize| lines.get(at).and_then(opening).is_some_and(attributes::is_elsewhere);
    is_elsewhere(0)
        && numbers(&lines[0].text).count() == 1
        && opening(&lines[0]).is_some_and(|label| names::fold(label).contains("init"))
        && lines.get(1).and_then(opening).and_then(field) == Some(Sheet::KEYS.passes)
        && !is_elsewhere(2)
}

/// The length of a paragraph that gives their skills or their armor a second time, under a title of its own.
fn variant(lines: &[Line], given: &[Label]) -> Option<usize> {
    let is_a_name = labels::head(&lines[0]).is_none() && !lines[0].text.ends_with('.');
    let paragraph = || lines.iter().take_while(|line| !line.is_blank());
    let repeats = |label: Label| [Label::Skills, Label::Armor].contains(&label) && given.contains(&label);
    (is_a_name && paragraph().filter_map(label).any(repeats)).then(|| paragraph().count())
}

/// The length of a title and the figures under it, if it names a plane or they hold an attribute.
fn titled_figures(lines: &[Line]) -> Option<usize> {
    let first = &lines[0];
    let (title, rest) = first.text.split_once(':').unwrap_or((&first.text, ""));
    let is_a_plane = PLANES.contains(&names::fold(title).as_str());
    let on_its_line = || lines.iter().take_while(|line| line.number == first.number).count();
    if is_a_plane && (!rest.trim().is_empty() || on_its_line() > 1) {
        return Some(on_its_line());
    }
    let is_a_figure = |line: &&Line| match label(line) {
        // Only a person's armor has two ratings.
        Some(Label::Armor) => opening(line).is_some() && armor::first_pair(&line.text).is_none(),
        Some(label) => (Label::Boxes..=Label::Initiative).contains(&label),
        None => opening(line).is_some() && !gives_a_skill(line),
    };
    let below = || lines[1..].iter().take(MOST_FIGURES);
    // Skills are slow to tell, so they are looked for last.
    if !is_a_plane && !below().take_while(|line| opening(line).is_some()).any(gives_an_attribute) {
        return None;
    }
    let figures: Vec<&Line> = below().take_while(is_a_figure).collect();
    (is_a_plane || figures.iter().copied().any(gives_an_attribute)).then_some(1 + figures.len())
}
