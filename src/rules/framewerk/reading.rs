//! Reading a handful of d10: the best of the highest die, one set, or one straight.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use crate::dice::{Chances, MOST_DICE, Reading};

const SHORTEST_STRAIGHT: i32 = 3;
/// Branches this unlikely are dropped. All of them together stay far below 1e-12.
const NEGLIGIBLE: f64 = 1e-22;

/// What `count` dice that show `face` are worth as a set, and as the top of a straight of `run` faces.
fn worth(face: i32, count: i32, run: i32) -> (i32, i32) {
    (face * count, if run >= SHORTEST_STRAIGHT { (face - run + 1..=face).sum() } else { 0 })
}

fn is_fumble(ones: i32, dice: i32) -> bool {
    dice > 0 && 2 * ones >= dice
}

pub fn read(faces: &[i32]) -> Reading {
    let count = |face: i32| faces.iter().filter(|shown| **shown == face).count() as i32;
    let mut best = Reading { fumble: is_fumble(count(1), faces.len() as i32), ..Reading::default() };
    let mut run = 0;
    for face in 1..=10 {
        let count = count(face);
        run = if count > 0 { run + 1 } else { 0 };
        let (set, straight) = worth(face, count, run);
        if set.max(straight) > best.result {
            best.result = set.max(straight);
            best.kept = if set >= straight { vec![face; count as usize] } else { (face - run + 1..=face).collect() };
        }
    }
    best
}

/// The chance of each reading that is no critical failure. What is missing from 1 is the chance of one.
pub fn chances(dice: i32) -> &'static Chances {
    static KNOWN: [OnceLock<Chances>; MOST_DICE as usize + 1] = [const { OnceLock::new() }; _];
    KNOWN[dice.clamp(0, MOST_DICE) as usize].get_or_init(|| work_out(dice))
}

/// Deals the dice out face by face, keeping only the dice left, the run under way and the best so far.
fn work_out(dice: i32) -> Chances {
    let mut states = BTreeMap::from([((dice, 0), Chances::certain(0))]);
    for face in 1..=10 {
        let mut next: BTreeMap<(i32, i32), Chances> = BTreeMap::new();
        for ((left, run), best) in states {
            let counts =
                if face == 10 { Chances::certain(left) } else { Chances::successes(left, 1.0 / f64::from(11 - face)) };
            let likelihood = best.chance_of(|_| true);
            for (count, chance) in counts.iter().filter(|(_, chance)| chance * likelihood > NEGLIGIBLE) {
                if face == 1 && is_fumble(count, dice) {
                    continue;
                }
                let run = if count > 0 { run + 1 } else { 0 };
                let (set, straight) = worth(face, count, run);
                // With no dice left, no run goes on.
                let state = if count == left { (0, 0) } else { (left - count, run) };
                next.entry(state).or_default().mix_at_least(&best, set.max(straight), chance);
            }
        }
        states = next;
    }
    states.values().flat_map(Chances::iter).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The best sum of any subset that is one die, a set or a straight.
    fn by_subsets(faces: &[i32]) -> i32 {
        let sums = (1..1u32 << faces.len()).filter_map(|mask| {
            let mut picked: Vec<i32> =
                (0..faces.len()).filter(|die| mask >> die & 1 == 1).map(|die| faces[die]).collect();
            picked.sort();
            let steps = |step| picked.windows(2).all(|pair| pair[1] - pair[0] == step);
            (steps(0) || picked.len() >= 3 && steps(1)).then(|| picked.iter().sum())
        });
        sums.max().unwrap()
    }

    #[test]
    fn the_reading_and_its_chances_agree_with_brute_force() {
        for dice in 1..=5 {
            let outcomes = 10i32.pow(dice);
            let mut counted = Chances::default();
            for outcome in 0..outcomes {
                let faces: Vec<i32> = (0..dice).map(|die| outcome / 10i32.pow(die) % 10 + 1).collect();
                let reading = read(&faces);
                if faces.is_sorted() || dice < 5 {
                    assert_eq!(reading.result, by_subsets(&faces), "{faces:?}");
                    assert_eq!(reading.kept.iter().sum::<i32>(), reading.result);
                }
                counted.add(reading.result, if reading.fumble { 0.0 } else { 1.0 / f64::from(outcomes) });
            }
            let exact = chances(dice as i32).table();
            let counted = counted.table();
            assert_eq!(exact.len(), counted.len());
            assert!(exact.iter().zip(counted).all(|(exact, counted)| (exact - counted).abs() < 1e-12));
        }
    }

    #[test]
    fn a_large_pool_loses_no_chance() {
        let fumble = Chances::successes(40, 0.1).chance_of(|ones| ones >= 20);
        assert!((chances(40).chance_of(|_| true) + fumble - 1.0).abs() < 1e-12);
    }
}
