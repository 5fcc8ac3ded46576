//! The voices that sound together.

use super::voice::{Step, Voice};

/// At most `limit` voices. Past that the faintest fades out quickly to make way.
pub struct Choir {
    voices: Vec<Voice>,
    limit: usize,
    noise: u32,
}

impl Choir {
    pub fn new(limit: usize) -> Self {
        // The second half holds the voices that are making way.
        Self { voices: Vec::with_capacity(2 * limit), limit, noise: 1 }
    }

    pub fn add(&mut self, voice: Voice) {
        if self.voices.len() == 2 * self.limit {
            return;
        }
        if self.voices.iter().filter(|voice| !voice.is_yielding()).count() == self.limit {
            let staying = self.voices.iter_mut().filter(|voice| !voice.is_yielding());
            if let Some(faintest) = staying.min_by(|a, b| a.weight().total_cmp(&b.weight())) {
                faintest.make_way();
            }
        }
        self.voices.push(voice);
    }

    pub fn mix(&mut self, out: &mut Step) {
        self.voices.retain_mut(|voice| voice.mix(out, &mut self.noise));
    }

    pub fn is_empty(&self) -> bool {
        self.voices.is_empty()
    }

    pub fn clear(&mut self) {
        self.voices.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::voice::STEP;
    use crate::audio::{Tone, Wave};

    #[test]
    fn a_flood_of_voices_stays_within_the_limit_and_the_newest_is_heard() {
        let mut choir = Choir::new(4);
        let room = choir.voices.capacity();
        let mut out = [[0.0; 2]; STEP];
        for _ in 0..100 {
            choir.add(Voice::tone(&Tone::new(Wave::Sine, 200.0, 1.0), 0.0, 0.1));
        }
        (0..10).for_each(|_| choir.mix(&mut out));
        choir.add(Voice::tone(&Tone::new(Wave::Bell, 900.0, 1.0), 0.0, 1.0));
        (0..10).for_each(|_| choir.mix(&mut out));
        assert_eq!((choir.voices.len(), choir.voices.capacity()), (4, room));
        assert!(choir.voices.iter().any(|voice| voice.weight() > 0.3), "only the bell is that loud");
    }
}
