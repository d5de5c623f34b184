//! Tables of attributes that are laid out in another way, made into lines such as any block has.

use super::attributes::{self, field};
use super::finds::{LEAST_CELLS, words};
use super::labels::Label;
use super::lines::Line;
use crate::fight::MOST_COMBATANTS;
use crate::text::names;

const LONGEST_HEADINGS: usize = 500;
const NATURAL: [&str; 4] = ["natural", "base", "naturel", "naturelle"];
const AUGMENTED: [&str; 7] = ["augmented", "aug", "modified", "total", "augmente", "augmentee", "modifie"];

pub fn unfold(lines: Vec<Line>) -> Vec<Line> {
    let (mut unfolded, mut at) = (Vec::new(), 0);
    while at < lines.len() {
        let table = with_augmented_column(&lines[at..]).or_else(|| with_named_rows(&lines[at..]));
        let (length, plain) = table.unwrap_or_else(|| (1, vec![lines[at].clone()]));
        unfolded.extend(plain);
        at += length;
    }
    unfolded
}

/// Under `Natural` and `Augmented`, `Agility 2 4` is `Agility 2 (4)`. Returns how many lines it took, and what they say.
fn with_augmented_column(lines: &[Line]) -> Option<(usize, Vec<Line>)> {
    let mut headings = lines[0].text.rsplit([' ', '\t']).map(names::slug);
    let (last, before) = (headings.next()?, headings.next()?);
    if !AUGMENTED.contains(&last.as_str()) || !NATURAL.contains(&before.as_str()) {
        return None;
    }
    let row = |line: &Line| {
        let (label, figures) = line.text.split_at(line.text.find(|letter: char| letter.is_ascii_digit())?);
        field(label.trim_end())?;
        match words(figures)[..] {
            [natural, raised] if !attributes::is_blank(raised) && natural != raised => {
                Some(Line::new(line.number, &format!("{label}{natural} ({raised})")))
            }
            [natural] | [natural, _] => Some(Line::new(line.number, &format!("{label}{natural}"))),
            _ => None,
        }
    };
    let rows: Vec<Line> = lines[1..].iter().map_while(row).collect();
    (!rows.is_empty()).then(|| (rows.len() + 1, rows))
}

/// Under `Name B A R S`, each row is a block.
fn with_named_rows(lines: &[Line]) -> Option<(usize, Vec<Line>)> {
    let (first, headings) = lines[0].text.split_once([' ', '\t']).filter(|(_, rest)| rest.len() <= LONGEST_HEADINGS)?;
    if Label::exactly(first)? != Label::Name || words(headings).into_iter().filter_map(field).count() < LEAST_CELLS {
        return None;
    }
    let block = |line: &Line| {
        let words = words(&line.text);
        let (name, figures) = words.split_at(words.iter().rposition(|word| !attributes::is_value(word))? + 1);
        let block = [String::new(), format!("Name: {}", name.join(" ")), headings.into(), figures.join(" ")];
        (figures.len() > LEAST_CELLS / 2).then(|| block.map(|text| Line::new(line.number, &text)))
    };
    let blocks: Vec<_> = lines[1..].iter().take(MOST_COMBATANTS + 1).map_while(block).collect();
    (!blocks.is_empty()).then(|| (blocks.len() + 1, blocks.concat()))
}
