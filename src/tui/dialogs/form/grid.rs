//! Where a form's fields go. Every label begins at a column's edge and every box at a column's stop, so they line up.

const USUAL_COLUMN: usize = 25;
const LEAST_COLUMNS: usize = 2;
const LEAST_LABEL: usize = 4;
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

#[derive(Clone, Copy)]
struct Grid {
    width: usize,
    columns: usize,
    /// From a column's edge to its stop.
    indent: usize,
}

/// In the grid that takes the fewest rows, and has the fewest boxes a column away from their labels.
pub fn lay_out(needs: &[Need], width: usize) -> Vec<Place> {
    let indents = |columns: usize| LEAST_LABEL..=(width / columns).saturating_sub(2 * BRACKETS).max(LEAST_LABEL);
    let grids = (LEAST_COLUMNS..=(width / USUAL_COLUMN).max(LEAST_COLUMNS))
        .flat_map(|columns| indents(columns).map(move |indent| Grid { width, columns, indent }));
    grids.map(|grid| grid.fill(needs)).min_by_key(|(_, cost)| *cost).map_or(Vec::new(), |(places, _)| places)
}

impl Grid {
    /// Past the last column, it is just beyond the row's end.
    fn edge(self, column: usize) -> usize {
        if column < self.columns { column * (self.width / self.columns) } else { self.width + 1 }
    }

    /// The place of a field that begins in this column, and the first column after it. None if the row has no room.
    fn fit(self, need: Need, column: usize) -> Option<(Place, usize)> {
        let label = self.edge(column);
        let after_label = label + need.label;
        let (value, end) = match need.value {
            Some(room) => {
                let mut stops = (column..self.columns).map(|column| self.edge(column) + self.indent);
                let stop = stops.find(|stop| *stop > after_label)?;
                (stop, stop + room + BRACKETS)
            }
            None => (label, after_label),
        };
        let next = (column + 1..=self.columns).find(|next| self.edge(*next) > end)?;
        let room = self.edge(next).saturating_sub(value + BRACKETS + 1);
        Some((Place { begins_a_row: column == 0, label, is_below: false, value, room }, next))
    }

    fn whole_row(self, need: Need) -> Place {
        let room = self.width.saturating_sub(self.indent + BRACKETS);
        Place { begins_a_row: true, label: 0, is_below: need.label >= self.indent, value: self.indent, room }
    }

    fn fill(self, needs: &[Need]) -> (Vec<Place>, usize) {
        let (mut places, mut cost, mut free) = (Vec::new(), 0, 0);
        for &need in needs {
            let fitted = self.fit(need, free).or_else(|| self.fit(need, 0));
            let (place, next) = fitted.unwrap_or((self.whole_row(need), self.columns));
            let is_astray = place.value > place.label + self.indent;
            let is_wrapped = need.value.is_some_and(|value| value < WHOLE_ROW && value > place.room);
            cost += [place.begins_a_row, place.is_below, is_astray, is_wrapped].into_iter().filter(|it| *it).count();
            places.push(place);
            free = next;
        }
        (places, cost)
    }
}
