//! The rules' random stream: the same on every platform, and saved with the game.

use oorandom::Rand32;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Random((u64, u64));

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Rand32::new(seed).state())
    }

    /// From 0 up to but not including `bound`; 0 when `bound` is 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        // An edited save could hold an even increment, with which the generator may never give a value.
        let mut generator = Rand32::from_state((self.0.0, self.0.1 | 1));
        let value = generator.rand_range(0..bound.max(1));
        self.0 = generator.state();
        value
    }

    /// From `low` to `high`, both included.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.below(high.abs_diff(low) + 1) as i32
    }

    pub fn percent(&mut self, chance: u32) -> bool {
        self.below(100) < chance
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len() as u32) as usize)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeSet;

    #[test]
    fn a_state_of_zeros_still_gives_values() {
        assert!(Random((0, 0)).below(3) < 3);
    }

    #[test]
    fn a_shuffle_reaches_every_order() {
        let mut random = Random::new(1);
        let shuffled = |_| {
            let mut items = [0, 1, 2, 3];
            random.shuffle(&mut items);
            items
        };
        assert_eq!((0..500).map(shuffled).collect::<BTreeSet<_>>().len(), 24);
    }

    #[test]
    fn a_range_includes_both_ends_below_zero() {
        let mut random = Random::new(2);
        assert_eq!((0..99).map(|_| random.between(-1, 1)).collect::<BTreeSet<_>>(), BTreeSet::from([-1, 0, 1]));
    }
}
