//! Where a form's fields go. Every label begins at a column's edge and its box at that column's stop, so they line up.
//! A field takes one column, or the rest of its row.

use std::ops::Range;

const USUAL_COLUMN: usize = 25;
const LEAST_COLUMNS: usize = 2;
const FEW_COLUMNS: usize = 3;
const LEAST_LABEL: usize = 4;
/// Room for a number's box, or a short label.
const SHORT_PART: usize = 10;
const FARTHEST_MOVE: isize = 12;
const COST_OF_A_ROW: usize = 2;
/// Among three columns or more, for a field that leaves one unused, so that rows do not differ in their number.
const COST_OF_A_HOLE: usize = 2;
const COST_OF_A_BOX_BELOW: usize = 5;
/// For "‹ " and " ›".
pub const BRACKETS: usize = 4;
/// The width of a value that wants a row of its own.
pub const WHOLE_ROW: usize = 1000;

/// The widths that a field needs.
#[derive(Clone, Copy)]
pub struct Need {
    pub label: usize,
    /// None for a label alone.
    pub value: Option<usize>,
}

#[derive(Clone, Copy)]
pub struct Place {
    pub begins_a_row: bool,
    pub label: usize,
    /// The label is too long to have the box beside it.
    pub is_below: bool,
    /// Where the box opens.
    pub value: usize,
    /// Inside the box, up to the next field's column. A longer value goes on below.
    pub room: usize,
}

/// Each column's edge and its stop, from the left, then where one more column would begin.
#[derive(Clone)]
struct Grid(Vec<usize>);

/// In the grid that takes the fewest rows, and has the fewest holes.
pub fn lay_out(needs: &[Need], width: usize) -> Vec<Place> {
    let most_columns = (width / USUAL_COLUMN).max(LEAST_COLUMNS);
    let best_with = |columns: usize| {
        let indents = LEAST_LABEL..=(width / columns).saturating_sub(2 * BRACKETS).max(LEAST_LABEL);
        let even = indents.map(|indent| Grid::even(width, columns, indent)).min_by_key(|grid| grid.cost(needs))?;
        // Rows are scarce only on a small screen.
        Some(if most_columns <= FEW_COLUMNS { even.fitted_to(needs) } else { even })
    };
    let grids = (LEAST_COLUMNS..=most_columns).filter_map(best_with);
    let best = grids
        .chain(Grid::after_long_labels(needs, width).map(|grid| grid.fitted_to(needs)))
        .min_by_key(|grid| grid.cost(needs));
    best.map_or(Vec::new(), |grid| grid.fill(needs).map(|(place, _)| place).collect())
}

impl Grid {
    fn even(width: usize, columns: usize, indent: usize) -> Self {
        let edges = (0..columns).map(|column| column * (width / columns));
        Self(edges.flat_map(|edge| [edge, edge + indent]).chain([width + 1]).collect())
    }

    /// Two columns, the first of which has room for labels that an even grid cannot take.
    fn after_long_labels(needs: &[Need], width: usize) -> Option<Self> {
        let stop = needs.iter().map(|need| need.label + 1).max()?;
        let marks = vec![0, stop, stop + SHORT_PART, stop + 2 * SHORT_PART, width + 1];
        (stop + 2 * BRACKETS > width / 2 && stop + 3 * SHORT_PART <= width).then_some(Self(marks))
    }

    /// Moves a run of its edges and stops, for as long as that makes it better.
    fn fitted_to(self, needs: &[Need]) -> Self {
        let last = self.0.len() - 1;
        let runs = (1..last).flat_map(|from| (from + 1..=last).map(move |to| from..to));
        let moved = runs.flat_map(|run| (1..=FARTHEST_MOVE).flat_map(|by| [by, -by]).map(move |by| (run.clone(), by)));
        let best = moved.filter_map(|(run, by)| self.moved(run, by)).min_by_key(|grid| grid.cost(needs));
        match best {
            Some(better) if better.cost(needs) < self.cost(needs) => better.fitted_to(needs),
            _ => self,
        }
    }

    fn moved(&self, run: Range<usize>, by: isize) -> Option<Self> {
        let mut marks = self.0.clone();
        marks[run].iter_mut().for_each(|mark| *mark = mark.saturating_add_signed(by));
        marks.is_sorted_by(|left, right| left + LEAST_LABEL <= *right).then_some(Self(marks))
    }

    fn columns(&self) -> usize {
        self.0.len() / 2
    }

    fn edge(&self, column: usize) -> usize {
        self.0[2 * column]
    }

    fn stop(&self, column: usize) -> usize {
        self.0[2 * column + 1]
    }

    /// The place of a field that begins in this column, and the first column after it. None if the row has no room.
    fn fit(&self, need: Need, column: usize) -> Option<(Place, usize)> {
        let label = (column < self.columns()).then(|| self.edge(column))?;
        let after_label = label + need.label;
        let (value, end) = match need.value {
            Some(room) => {
                let stop = Some(self.stop(column)).filter(|stop| *stop > after_label)?;
                (stop, stop + room + BRACKETS)
            }
            None => (label, after_label),
        };
        let next = [column + 1, self.columns()].into_iter().find(|next| self.edge(*next) > end)?;
        let room = self.edge(next).saturating_sub(value + BRACKETS + 1);
        Some((Place { begins_a_row: column == 0, label, is_below: false, value, room }, next))
    }

    fn whole_row(&self, need: Need) -> (Place, usize) {
        let value = self.stop(0);
        let room = self.edge(self.columns()).saturating_sub(value + BRACKETS + 1);
        (Place { begins_a_row: true, label: 0, is_below: need.label >= value, value, room }, self.columns())
    }

    /// Each field's place, and what that costs.
    fn fill(&self, needs: &[Need]) -> impl Iterator<Item = (Place, usize)> {
        let mut free = 0;
        needs.iter().map(move |&need| {
            let beside = self.fit(need, free).map(|fitted| (fitted, free));
            let ((place, next), column) =
                beside.unwrap_or_else(|| (self.fit(need, 0).unwrap_or_else(|| self.whole_row(need)), 0));
            let leaves_one = column == 0 && (1..self.columns()).contains(&free);
            free = next;
            let spans = next > column + 1 && need.value.is_some_and(|value| value < WHOLE_ROW);
            let is_wrapped = need.value.is_some_and(|value| value < WHOLE_ROW && value > place.room);
            let costs = [
                (place.begins_a_row, COST_OF_A_ROW),
                (is_wrapped, COST_OF_A_ROW),
                (place.is_below, COST_OF_A_BOX_BELOW),
                ((spans || leaves_one) && self.columns() > LEAST_COLUMNS, COST_OF_A_HOLE),
            ];
            (place, costs.into_iter().filter(|(applies, _)| *applies).map(|(_, cost)| cost).sum())
        })
    }

    fn cost(&self, needs: &[Need]) -> usize {
        self.fill(needs).map(|(_, cost)| cost).sum()
    }
}
