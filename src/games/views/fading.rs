//! What is shown for a moment after an event.

/// Things that fade, oldest first, each with its progress from 0 to 1. The oldest gives way to keep at most `MOST`.
pub struct Fading<T, const MOST: usize = 1>(pub Vec<(T, f32)>);

impl<T, const MOST: usize> Default for Fading<T, MOST> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T, const MOST: usize> Fading<T, MOST> {
    pub fn add(&mut self, what: T) {
        self.add_begun(what, 0.0);
    }

    pub fn add_begun(&mut self, what: T, progress: f32) {
        if self.0.len() == MOST {
            self.0.remove(0);
        }
        self.0.push((what, progress));
    }

    pub fn advance(&mut self, by: f32) {
        self.0.retain_mut(|(_, progress)| {
            *progress += by;
            *progress < 1.0
        });
    }
}

impl<T: PartialEq, const MOST: usize> Fading<T, MOST> {
    /// Of the newest, or 1 if it has faded or was never there.
    pub fn progress(&self, what: T) -> f32 {
        self.0.iter().rfind(|(other, _)| *other == what).map_or(1.0, |(_, progress)| *progress)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_oldest_gives_way_and_the_rest_fade() {
        let mut fading = Fading::<char, 2>::default();
        for what in ['a', 'b', 'c'] {
            fading.add(what);
            fading.advance(0.25);
        }
        assert_eq!(['a', 'b', 'c'].map(|what| fading.progress(what)), [1.0, 0.5, 0.25]);
        fading.advance(0.5);
        assert_eq!(fading.0, [('c', 0.75)]);
    }
}
