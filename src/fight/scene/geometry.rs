//! Straight lines on a floor with no walls. Whatever is measured is rounded to the meter.

use crate::command::Point;

/// Halves go away from zero, also where a float falls just short of one.
fn rounded(meters: f64) -> i32 {
    (meters + 1e-7_f64.copysign(meters)).round() as i32
}

impl Point {
    fn offset_to(self, other: Self) -> (f64, f64) {
        (f64::from(other.0 - self.0), f64::from(other.1 - self.1))
    }

    /// One meter toward the other, or to the right if they are the same.
    fn heading(self, other: Self) -> (f64, f64) {
        let (x, y) = self.offset_to(other);
        if self == other { (1.0, 0.0) } else { (x / x.hypot(y), y / x.hypot(y)) }
    }

    fn along(self, (x, y): (f64, f64), meters: f64) -> Self {
        Self(rounded(f64::from(self.0) + x * meters), rounded(f64::from(self.1) + y * meters))
    }

    pub fn distance(self, other: Self) -> i32 {
        let (x, y) = self.offset_to(other);
        rounded((x * x + y * y).sqrt())
    }

    pub fn toward(self, other: Self, meters: i32) -> Self {
        self.along(self.heading(other), meters.into())
    }

    pub fn away_from(self, other: Self, meters: i32) -> Self {
        self.along(other.heading(self), meters.into())
    }

    /// As [`Self::away_from`], turned clockwise by so many degrees.
    pub fn veering(self, other: Self, degrees: i32, meters: i32) -> Self {
        let (x, y) = other.heading(self);
        let (sin, cos) = f64::from(degrees).to_radians().sin_cos();
        self.along((x * cos + y * sin, y * cos - x * sin), meters.into())
    }
}

/// A move, or a line of sight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Path {
    pub from: Point,
    pub to: Point,
    /// What a move counts as. It was whole before its end was rounded.
    pub meters: i32,
}

impl Path {
    pub fn between(from: Point, to: Point) -> Self {
        Self { from, to, meters: from.distance(to) }
    }

    /// How far along it comes nearest to a point, and how near.
    fn approach(self, point: Point) -> (f64, f64) {
        let (length_x, length_y) = self.from.offset_to(self.to);
        let (ahead_x, ahead_y) = self.from.heading(self.to);
        let (x, y) = self.from.offset_to(point);
        let along = (x * ahead_x + y * ahead_y).clamp(0.0, length_x.hypot(length_y));
        (along, (x - ahead_x * along).hypot(y - ahead_y * along))
    }

    pub fn comes_within(self, meters: i32, point: Point) -> bool {
        rounded(self.approach(point).1) <= meters
    }

    /// Its part up to where it is nearest to a point.
    pub fn up_to(self, point: Point) -> Self {
        let meters = rounded(self.approach(point).0);
        if meters >= self.meters { self } else { Self { to: self.from.toward(self.to, meters), meters, ..self } }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_sixth_of_a_turn_is_clockwise_and_halves_go_away_from_zero() {
        let landings = [0, 60, 120, 180, 240, 300].map(|degrees| Point(0, 0).veering(Point(-9, 0), degrees, 3));
        assert_eq!(landings, [Point(3, 0), Point(2, -3), Point(-2, -3), Point(-3, 0), Point(-2, 3), Point(2, 3)]);
    }

    #[test]
    fn a_path_touches_only_what_lies_beside_it() {
        let path = Path::between(Point(0, 0), Point(10, 0));
        let near =
            [Point(5, 2), Point(5, 3), Point(12, 0), Point(13, 0), Point(-2, 1)].map(|at| path.comes_within(2, at));
        assert_eq!(near, [true, false, true, false, true]);
        assert_eq!(path.up_to(Point(4, 7)), Path::between(Point(0, 0), Point(4, 0)));
    }
}
