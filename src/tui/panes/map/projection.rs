//! Meters to cells and back, at a zoom that fits everything.

use ratatui::layout::{Position, Rect};

use crate::command::{FARTHEST, Point};

/// A cell is about twice as tall as it is wide.
const TALLNESS: f64 = 2.0;
/// The closest zoom, in meters to a column.
const FINEST: f64 = 0.25;
/// The columns and rows that are kept free for the labels at the edges.
const MARGIN: (u16, u16) = (8, 2);
const LONGEST_RULE: f64 = 12.0;

#[derive(Clone, Copy)]
pub struct Projection {
    pub area: Rect,
    center: (f64, f64),
    /// Meters to a column.
    scale: f64,
}

impl Projection {
    pub fn fitting(points: &[Point], area: Rect) -> Self {
        let extent = |axis: fn(&Point) -> i32| {
            let all = points.iter().map(axis);
            let [least, most] = [all.clone().min(), all.max()].map(|end| f64::from(end.unwrap_or(0)));
            (least.midpoint(most), most - least)
        };
        let (x, width) = extent(|point| point.0);
        let (y, height) = extent(|point| point.1);
        let room = |cells: u16, margin: u16| f64::from(cells.saturating_sub(margin).max(1));
        let scale = (width / room(area.width, MARGIN.0)).max(height / TALLNESS / room(area.height, MARGIN.1));
        Self { area, center: (x, y), scale: scale.max(FINEST) }
    }

    pub fn x_bounds(self) -> [f64; 2] {
        [-0.5, 0.5].map(|half| self.center.0 + half * f64::from(self.area.width) * self.scale)
    }

    pub fn y_bounds(self) -> [f64; 2] {
        [-0.5, 0.5].map(|half| self.center.1 + half * f64::from(self.area.height) * self.scale * TALLNESS)
    }

    /// The nearest, for a point that is out of sight.
    pub fn cell(self, Point(x, y): Point) -> Position {
        let column = (f64::from(x) - self.x_bounds()[0]) / self.scale;
        let row = (self.y_bounds()[1] - f64::from(y)) / self.scale / TALLNESS;
        let within = |cells: f64, size: u16| (cells as u16).min(size.saturating_sub(1));
        Position::new(self.area.x + within(column, self.area.width), self.area.y + within(row, self.area.height))
    }

    pub fn point(self, cell: Position) -> Option<Point> {
        let x = self.x_bounds()[0] + (f64::from(cell.x) - f64::from(self.area.x) + 0.5) * self.scale;
        let y = self.y_bounds()[1] - (f64::from(cell.y) - f64::from(self.area.y) + 0.5) * self.scale * TALLNESS;
        let [x, y] = [x, y].map(|meters| (meters.round() as i32).clamp(-FARTHEST, FARTHEST));
        self.area.contains(cell).then_some(Point(x, y))
    }

    /// A round number of meters, and the columns that it takes.
    pub fn rule(self) -> (i32, usize) {
        let round = (0..7).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i32.pow(power)));
        let meters = round.take_while(|meters| f64::from(*meters) / self.scale <= LONGEST_RULE).last().unwrap_or(1);
        (meters, (f64::from(meters) / self.scale).round() as usize)
    }
}
