//! Parts a text into blocks: each is a set of attributes, with a name before it and lists around it.

use super::attributes::{self, field, is_natural};
use super::finds::{self, Find, LEAST_CELLS};
use super::labels::{self, Label};
use super::lines::{Line, Mark};
use super::{naming, others};
use crate::fight::{Cell, MOST_COMBATANTS};
use crate::text::{Arg, Msg, refuse};

/// The most lines between two attributes of one block.
const WIDEST_GAP: usize = 6;
/// So many attributes were meant as a block.
const LEAST_MEANT: usize = 4;

#[derive(Default)]
pub struct Block<'a> {
    pub name: String,
    /// The attributes, and the figures that share their lines.
    pub cells: Vec<Cell<'a>>,
    /// The other labelled figures.
    pub strays: Vec<Cell<'a>>,
    /// Everything else. A line is blank where it held only figures or the name.
    pub lines: Vec<Line>,
}

/// The attributes of one block.
struct Set<'a> {
    /// Its places among the finds.
    finds: Vec<usize>,
    cells: Vec<Cell<'a>>,
}

pub fn blocks(written: &[Line]) -> Result<Vec<Block<'_>>, Msg> {
    let finds = finds::all(written)?;
    let sets = sets(&finds)?;
    if sets.is_empty() {
        return Ok(Vec::new());
    }
    let mut is_taken: Vec<bool> = finds.iter().map(|find| !find.cells.iter().any(is_natural)).collect();
    let strays: Vec<&Find> = finds.iter().zip(&is_taken).filter(|(_, is_stray)| **is_stray).map(|(it, _)| it).collect();
    sets.iter().flat_map(|set| &set.finds).for_each(|place| is_taken[*place] = true);
    let mut lines = written.to_vec();
    for (find, _) in finds.iter().zip(is_taken).filter(|(_, is_taken)| *is_taken) {
        lines[find.lines.clone()].iter_mut().for_each(|line| (line.text, line.mark) = Default::default());
        lines[find.lines.start].text = find.rest.join("; ");
    }

    let span = |set: &Set| finds[set.finds[0]].lines.start..finds[set.finds[set.finds.len() - 1]].lines.end;
    let is_a_list = |line: &Line| labels::head(line).is_some_and(|head| head.label == Label::Skills);
    let lists_come_first = lines[..span(&sets[0]).start].iter().any(is_a_list);
    let (mut blocks, mut starts, mut free) = (Vec::new(), Vec::new(), 0);
    let spans: Vec<_> = sets.iter().map(span).collect();
    for set in sets {
        let span = span(&set);
        // A name may share its line with the first attributes.
        let before = &mut lines[free..=span.start];
        let (name, start) = naming::take_name(before, blocks.is_empty() || lists_come_first);
        starts.push(if blocks.is_empty() { 0 } else { free + start });
        blocks.push(Block { name, cells: set.cells, ..Block::default() });
        free = span.end;
    }
    let owner = |at: usize| starts.partition_point(|start| *start <= at) - 1;
    for (place, (span, &start)) in spans.iter().zip(&starts).enumerate() {
        let own = start..starts.get(place + 1).copied().unwrap_or(lines.len());
        let foreign = others::find(&written[own.clone()], &lines[own], &(span.start - start..span.end - start));
        for at in foreign.into_iter().flatten().map(|at| start + at) {
            lines[at] = Line { mark: Mark::Foreign, ..written[at].clone() };
        }
    }
    for find in strays.iter().filter(|find| lines[find.lines.start].mark != Mark::Foreign) {
        blocks[owner(find.lines.start)].strays.extend(&find.cells);
    }
    lines.into_iter().enumerate().for_each(|(at, line)| blocks[owner(at)].lines.push(line));
    Ok(blocks)
}

/// What is left over, such as the skill `Con 3`, is no attribute.
fn sets<'a>(finds: &[Find<'a>]) -> Result<Vec<Set<'a>>, Msg> {
    let mut sets: Vec<Set> = Vec::new();
    let mut end = 0;
    for (place, find) in finds.iter().enumerate().filter(|(_, find)| find.cells.iter().any(is_natural)) {
        let repeats = |set: &Set| {
            let lacking = attributes::missing(&set.cells);
            find.cells
                .iter()
                .filter(|cell| is_natural(cell))
                .any(|cell| !lacking.contains(&field(cell.heading).unwrap_or("")))
        };
        match sets.last_mut() {
            Some(set) if find.lines.start <= end + WIDEST_GAP && !repeats(set) => {
                set.finds.push(place);
                set.cells.extend(&find.cells);
            }
            _ => sets.push(Set { finds: vec![place], cells: find.cells.clone() }),
        }
        end = find.lines.end;
    }
    sets.retain(|set| {
        set.cells.len() >= LEAST_CELLS || set.cells.iter().filter(|it| is_natural(it)).count() >= LEAST_MEANT
    });
    for set in &sets {
        // One row may leave an attribute out. Among scattered ones, it is more likely written in a way that was not read.
        let missing = attributes::missing(&set.cells);
        let mut unread = finds[set.finds[0]].rest.iter().flat_map(|rest| rest.split([' ', '\t']));
        let is_unread = unread.any(|word| field(word).is_some_and(|field| missing.contains(&field)));
        if !missing.is_empty() && (is_unread || set.finds.len() > 1 || set.cells.len() < LEAST_CELLS) {
            refuse!(
                "statblock-lacks",
                line = set.cells[0].line,
                missing = Arg::list(missing.into_iter().map(Msg::term))
            );
        }
    }
    if sets.len() > MOST_COMBATANTS {
        refuse!("too-many-combatants", most = MOST_COMBATANTS);
    }
    Ok(sets)
}
