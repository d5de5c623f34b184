//! Exact distributions over whole numbers.

/// The chance of each value. It may add up to less than 1, as one branch of a larger outcome.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chances {
    lowest: i32,
    weights: Vec<f64>,
}

impl Chances {
    pub fn certain(value: i32) -> Self {
        Self { lowest: value, weights: vec![1.0] }
    }

    /// The number of successes among `dice` that each succeed with `chance`, which is below 1.
    pub fn successes(dice: i32, chance: f64) -> Self {
        let dice = dice.max(0);
        let odds = chance / (1.0 - chance);
        let mut weight = (1.0 - chance).powi(dice);
        let weights = (0..=dice).map(|hits| {
            let next = weight * odds * f64::from(dice - hits) / f64::from(hits + 1);
            std::mem::replace(&mut weight, next)
        });
        Self { lowest: 0, weights: weights.collect() }
    }

    /// The sum of `dice` dice.
    pub fn sum(dice: i32, sides: i32) -> Self {
        let die = Self { lowest: 1, weights: vec![1.0 / f64::from(sides); sides.max(0) as usize] };
        (0..dice).fold(Self::certain(0), |sum, _| sum.plus(&die))
    }

    pub fn iter(&self) -> impl Iterator<Item = (i32, f64)> {
        (self.lowest..).zip(self.weights.iter().copied()).filter(|(_, weight)| *weight > 0.0)
    }

    pub fn add(&mut self, value: i32, weight: f64) {
        if self.weights.is_empty() {
            self.lowest = value;
        } else if value < self.lowest {
            self.weights.splice(..0, std::iter::repeat_n(0.0, (self.lowest - value) as usize));
            self.lowest = value;
        }
        let index = (value - self.lowest) as usize;
        if index >= self.weights.len() {
            self.weights.resize(index + 1, 0.0);
        }
        self.weights[index] += weight;
    }

    /// Adds in a branch that is taken with the given chance.
    pub fn mix(&mut self, branch: &Self, chance: f64) {
        branch.iter().for_each(|(value, weight)| self.add(value, weight * chance));
    }

    /// As [`Self::mix`], with the branch's values raised to `least`.
    pub fn mix_at_least(&mut self, branch: &Self, least: i32, chance: f64) {
        let start = least.max(branch.lowest);
        let (raised, rest) = branch.weights.split_at(branch.weights.len().min((start - branch.lowest) as usize));
        self.add(start + rest.len().saturating_sub(1) as i32, 0.0);
        self.add(start, raised.iter().sum::<f64>() * chance);
        let sums = &mut self.weights[(start - self.lowest) as usize..];
        sums.iter_mut().zip(rest).for_each(|(sum, weight)| *sum += weight * chance);
    }

    /// Makes a whole of a branch: all that it lacks of 1 comes to 0.
    pub fn or_zero(mut self) -> Self {
        self.add(0, (1.0 - self.chance_of(|_| true)).max(0.0));
        self
    }

    pub fn shifted(mut self, by: i32) -> Self {
        self.lowest += by;
        self
    }

    pub fn map(&self, rule: impl Fn(i32) -> i32) -> Self {
        self.iter().map(|(value, weight)| (rule(value), weight)).collect()
    }

    /// What `rule` makes of this and an independent roll.
    pub fn with(&self, other: &Self, rule: impl Fn(i32, i32) -> i32) -> Self {
        let mut joint = Self::default();
        for (value, weight) in self.iter() {
            other.iter().for_each(|(against, chance)| joint.add(rule(value, against), weight * chance));
        }
        joint
    }

    pub fn plus(&self, other: &Self) -> Self {
        let mut weights = vec![0.0; (self.weights.len() + other.weights.len()).saturating_sub(1)];
        for (offset, chance) in other.weights.iter().enumerate() {
            weights.iter_mut().skip(offset).zip(&self.weights).for_each(|(sum, weight)| *sum += weight * chance);
        }
        Self { lowest: self.lowest + other.lowest, weights }
    }

    pub fn chance_of(&self, wanted: impl Fn(i32) -> bool) -> f64 {
        self.iter().filter(|(value, _)| wanted(*value)).fold(0.0, |sum, (_, weight)| sum + weight)
    }

    pub fn mean(&self) -> f64 {
        self.iter().fold(0.0, |mean, (value, weight)| mean + f64::from(value) * weight)
    }

    /// The chances of 0, 1, 2 and so on, up to the last value that can happen.
    pub fn table(&self) -> Vec<f64> {
        let mut table = Vec::new();
        for (value, weight) in self.iter().filter(|(value, _)| *value >= 0) {
            table.resize(value as usize, 0.0);
            table.push(weight);
        }
        table
    }
}

impl FromIterator<(i32, f64)> for Chances {
    fn from_iter<I: IntoIterator<Item = (i32, f64)>>(weighted: I) -> Self {
        let mut chances = Self::default();
        weighted.into_iter().for_each(|(value, weight)| chances.add(value, weight));
        chances
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn known_distributions() {
        assert!((Chances::sum(2, 6).chance_of(|total| total == 7) - 1.0 / 6.0).abs() < 1e-15);
        assert!((Chances::successes(200, 1.0 / 3.0).mean() - 200.0 / 3.0).abs() < 1e-9);
        let margin = Chances::sum(1, 2).with(&Chances::sum(1, 2), |one, other| one - other);
        assert_eq!(margin.iter().collect::<Vec<_>>(), [(-1, 0.25), (0, 0.5), (1, 0.25)]);
        assert_eq!(Chances::certain(2).table(), [0.0, 0.0, 1.0]);
    }
}
