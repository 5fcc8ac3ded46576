//! Stages made ready to draw small, a few each frame and only while they are in sight.

use crate::cabinet::Play;
use crate::library::Pack;
use crate::sim::Setup;
use std::collections::HashMap;

const READ_PER_FRAME: usize = 1;

/// By stage id. A stage that cannot be played has none.
#[derive(Default)]
pub struct Thumbnails(HashMap<String, Option<Play>>);

impl Thumbnails {
    /// Keeps only these, and says whether any are still to come.
    pub fn follow(&mut self, in_sight: &[(&Pack, usize)]) -> bool {
        self.0.retain(|id, _| in_sight.iter().any(|(pack, index)| pack.stage_ids[*index] == *id));
        let missing: Vec<_> =
            in_sight.iter().filter(|(pack, index)| !self.0.contains_key(&pack.stage_ids[*index])).collect();
        for (pack, index) in missing.iter().take(READ_PER_FRAME) {
            let play = pack.stage(*index).ok().map(|stage| Play::new(&stage, Setup::solo(1)));
            self.0.insert(pack.stage_ids[*index].clone(), play);
        }
        !missing.is_empty()
    }

    pub fn get(&self, stage_id: &str) -> Option<&Play> {
        self.0.get(stage_id)?.as_ref()
    }
}
