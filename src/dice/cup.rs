//! Seeded dice. Saved fights rely on these streams, so a test pins them.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use smallvec::SmallVec;

/// Seeds form a tree: a fight's, a step's, a roll's. No roll disturbs another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seed(pub u64);

impl Seed {
    pub fn random() -> Self {
        Self(rand::random())
    }

    pub fn branch(self, index: u64) -> Self {
        // SplitMix64's mixing step: near inputs give unrelated outputs.
        let mut mixed = self.0.rotate_left(23) ^ index.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        Self(mixed ^ (mixed >> 31))
    }

    pub fn named(self, name: &str) -> Self {
        self.branch(name.bytes().fold(0, |hash: u64, byte| hash.wrapping_mul(131).wrapping_add(byte.into())))
    }

    /// A fair pick from `0..count`.
    pub fn pick(self, count: usize) -> usize {
        below(self.0, count as u64) as usize
    }
}

/// Spelled out here because `rand`'s ranges may map bits differently in another version.
fn below(bits: u64, bound: u64) -> u64 {
    ((u128::from(bits) * u128::from(bound)) >> 64) as u64
}

/// The dice of one roll: first those that the table typed, then the tracker's.
pub struct Cup<'a> {
    /// How many dice the roll asks for.
    pub dice: i32,
    sides: i32,
    typed: &'a [i32],
    stream: Xoshiro256PlusPlus,
    /// Off the heap, since a forecast makes millions of rolls.
    faces: SmallVec<[i32; 24]>,
}

impl<'a> Cup<'a> {
    pub fn new(seed: Seed, dice: i32, sides: i32, typed: &'a [i32]) -> Self {
        let faces = SmallVec::new();
        Self { dice, sides, typed, stream: Xoshiro256PlusPlus::seed_from_u64(seed.0), faces }
    }

    pub fn roll(&mut self, dice: i32) -> &[i32] {
        let start = self.faces.len();
        self.faces.resize(start + dice.max(0) as usize, 0);
        let faces = &mut self.faces[start..];
        let sides = self.sides as u64;
        faces.fill_with(|| 1 + below(self.stream.next_u64(), sides) as i32);
        faces.iter_mut().zip(self.typed.iter().skip(start)).for_each(|(face, typed)| *face = *typed);
        faces
    }

    pub fn roll_all(&mut self) -> &[i32] {
        self.roll(self.dice)
    }

    /// Those that have been rolled, in order.
    pub fn faces(&self) -> &[i32] {
        &self.faces
    }

    pub fn into_faces(self) -> Vec<i32> {
        self.faces.into_vec()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stream_never_changes() {
        let mut cup = Cup::new(Seed(1).branch(7).named("attack"), 12, 6, &[]);
        assert_eq!(cup.roll_all(), [3, 3, 3, 2, 3, 1, 4, 5, 2, 4, 5, 2]);
    }

    #[test]
    fn typed_faces_come_first() {
        let rolled = Cup::new(Seed(1), 4, 6, &[]).roll_all().to_vec();
        assert_eq!(Cup::new(Seed(1), 4, 6, &[1, 1]).roll_all(), [1, 1, rolled[2], rolled[3]]);
    }

    #[test]
    fn every_face_is_as_likely() {
        let mut counts = [0; 6];
        for step in 0..60_000 {
            counts[Cup::new(Seed(3).branch(step).named("soak"), 1, 6, &[]).roll_all()[0] as usize - 1] += 1;
        }
        assert!(counts.iter().all(|count| (9_650..10_350).contains(count)), "{counts:?}");
    }
}
