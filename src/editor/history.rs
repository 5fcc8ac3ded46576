//! Undo and redo without limit. A step holds only the bytes that it changed.

#[derive(Default)]
pub struct History {
    done: Vec<Step>,
    undone: Vec<Step>,
}

/// In order.
struct Step(Vec<Hunk>);

struct Hunk {
    /// How many unchanged bytes lie between the hunk before and this one.
    skip: usize,
    old: Box<str>,
    new: Box<str>,
}

impl History {
    pub fn record(&mut self, old: &str, new: &str) {
        self.undone.clear();
        self.done.push(Step::between(old, new));
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self, text: &str) -> Option<String> {
        shift(&mut self.done, &mut self.undone, text)
    }

    pub fn redo(&mut self, text: &str) -> Option<String> {
        shift(&mut self.undone, &mut self.done, text)
    }
}

/// Takes back the last step of `from`, which makes it a step to take back from `to`.
fn shift(from: &mut Vec<Step>, to: &mut Vec<Step>, mut text: &str) -> Option<String> {
    let mut step = from.pop()?;
    let mut changed = String::with_capacity(text.len());
    for hunk in &mut step.0 {
        changed += &text[..hunk.skip];
        changed += &hunk.old;
        text = &text[hunk.skip + hunk.new.len()..];
        std::mem::swap(&mut hunk.old, &mut hunk.new);
    }
    to.push(step);
    Some(changed + text)
}

impl Step {
    /// Line by line where none was added or removed, so that a line down a large grid costs a few bytes a row.
    fn between(old: &str, new: &str) -> Self {
        let pairs: Vec<_> = match old.split_inclusive('\n').count() == new.split_inclusive('\n').count() {
            true => old.split_inclusive('\n').zip(new.split_inclusive('\n')).collect(),
            false => vec![(old, new)],
        };
        let (mut hunks, mut skip) = (Vec::new(), 0);
        for (old, new) in pairs {
            let head = shared(old.chars(), new.chars());
            let (old, new) = (&old[head..], &new[head..]);
            skip += head;
            if old != new {
                let tail = shared(old.chars().rev(), new.chars().rev());
                let [old, new] = [old, new].map(|text| text[..text.len() - tail].into());
                hunks.push(Hunk { skip: std::mem::replace(&mut skip, tail), old, new });
            }
        }
        Self(hunks)
    }
}

/// In bytes.
fn shared(a: impl Iterator<Item = char>, b: impl Iterator<Item = char>) -> usize {
    a.zip(b).take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    #[test]
    fn a_line_down_a_large_grid_is_a_small_step() {
        let step = Step::between(&"..........\n".repeat(256), &"....#.....\n".repeat(256));
        assert_eq!(step.0.iter().map(|hunk| hunk.old.len() + hunk.new.len()).sum::<usize>(), 512);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn every_text_comes_back_both_ways(texts in prop::collection::vec("[aéè\n]{0,8}", 2..8)) {
            let mut history = History::default();
            texts.windows(2).for_each(|pair| history.record(&pair[0], &pair[1]));
            for pair in texts.windows(2).rev() {
                prop_assert_eq!(&history.undo(&pair[1]).unwrap(), &pair[0]);
            }
            prop_assert!(!history.can_undo());
            for pair in texts.windows(2) {
                prop_assert_eq!(&history.redo(&pair[0]).unwrap(), &pair[1]);
            }
        }
    }
}
