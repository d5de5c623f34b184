//! Which of the lines before a block's attributes is its name.

use super::labels::{self, Label};
use super::lines::{Line, Mark, flat};
use crate::rules::sr4::import::figures::numbers;
use crate::text::{names, plain, typed};

const LONGEST_NAME: usize = 70;

/// Takes the name out of the lines, the last of which is that of the first attribute. Returns it, and where the block begins.
pub fn take_name(lines: &mut [Line], may_precede_lists: bool) -> (String, usize) {
    let given = |label: Label| {
        lines.iter().enumerate().rev().find_map(|(at, line)| {
            let head = labels::head(line).filter(|head| head.label == label && !head.rest.is_empty())?;
            Some((at, flat(head.rest.split(['\t', ';']).next()?)))
        })
    };
    let labelled: Vec<(usize, String)> = [Label::Alias, Label::Name].into_iter().filter_map(given).collect();
    if let Some(start) = labelled.iter().map(|(at, _)| *at).min() {
        let (at, name) = labelled[0].clone();
        let others = lines[at].text.split_once(&name).map_or("", |(_, others)| others);
        lines[at].text = others.trim_start_matches(['\t', ';', ' ']).into();
        return (name, start);
    }
    let Some(at) = name_line(lines, may_precede_lists) else { return (String::new(), lines.len() - 1) };
    let name = std::mem::take(&mut lines[at]).flat().trim_end_matches([':', '-', '–', '—', ' ']).to_owned();
    // Chummer's summary gives the metatype after the name, and then the movement.
    let has_movement = lines.get(at + 1).and_then(labels::head).is_some_and(|head| head.label == Label::Movement);
    match typed::with_aside(&name).filter(|_| has_movement && name_and_rating(&name).1.is_none()) {
        Some((name, metatype)) => {
            lines[at].text = format!("Metatype: {metatype}");
            (name.into(), at)
        }
        None => (name, at),
    }
}

fn name_line(lines: &[Line], may_precede_lists: bool) -> Option<usize> {
    // `Guard: B 3, A 4` leaves `Guard:`.
    let shares_line =
        |at: usize| at + 1 == lines.len() && Label::of(lines[at].text.trim_end_matches(':')) == Label::Other;
    let is_a_name = |at: &usize| {
        let line = &lines[*at];
        let text = if shares_line(*at) { line.text.trim_end_matches(':') } else { &line.text };
        let (name, _) = name_and_rating(text);
        let is_plain = !name.is_empty() && !name.ends_with(['.', ',', ']']) && !name.contains(':');
        let is_a_title = Label::exactly(name).is_some() || line.mark == Mark::Bullet;
        is_plain && !is_a_title && name.chars().count() <= LONGEST_NAME && !name.starts_with(char::is_lowercase)
    };
    let is_a_list = |at: &usize| {
        let is_labelled = labels::head(&lines[*at]).is_some_and(|head| !head.label.introduces());
        is_labelled && !is_a_name(at) && name_and_rating(&lines[*at].text).1.is_none()
    };
    let after_lists = (0..lines.len() - 1).rfind(is_a_list).filter(|_| !may_precede_lists).map_or(0, |last| last + 1);
    let opens_paragraph = |at: &usize| *at == 0 || lines[at - 1].is_blank();
    // With no blank line to go by, it is the last that does not just describe them.
    let describes = |at: &usize| {
        let words = names::slug(&lines[*at].text);
        words.split('-').next().is_some_and(|first| ["male", "female", "homme", "femme"].contains(&first))
            || words.ends_with("male")
    };
    let candidates = || (after_lists..lines.len()).filter(is_a_name).filter(|at| !describes(at));
    // What follows the first attribute on its line is more often another column.
    let above = || candidates().filter(|at| at + 1 < lines.len() || lines[*at].text.ends_with(':'));
    above().rfind(opens_paragraph).or_else(|| above().next_back()).or_else(|| candidates().next_back())
}

/// "Guard" and 3, for "Guard (Professional Rating 3)".
pub fn name_and_rating(line: &str) -> (&str, Option<i32>) {
    let is_the_label = |rest: &str| {
        let start = names::fold(&rest.chars().take(24).collect::<String>());
        let is_short = start
            .strip_prefix("pr")
            .is_some_and(|figure| figure.trim_start_matches(':').starts_with(|first: char| first.is_ascii_digit()));
        is_short
            || ["professionalrating", "professionnalisme", "indicedeprof", "niveaudeprof"]
                .iter()
                .any(|label| start.starts_with(label))
    };
    let starts = line.match_indices([' ', '(', '[']).map(|(at, _)| at + 1).take(30);
    let label = [0].into_iter().chain(starts).find(|at| is_the_label(&line[*at..]));
    match label.and_then(|at| Some((at, numbers(&line[at..]).next()?))) {
        Some((at, rating)) => (line[..at].trim_end_matches([' ', '(', '[', ',', '-', '–', '—', ':']), Some(rating)),
        None => (line, None),
    }
}

/// Books print names in capitals.
pub fn unshouted(name: &str) -> String {
    if name.contains(char::is_lowercase) || name.chars().count() < 4 {
        return name.into();
    }
    name.split(' ').map(|word| plain::capitalized(&word.to_lowercase())).collect::<Vec<_>>().join(" ")
}
