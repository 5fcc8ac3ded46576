//! Stages made ready to draw small: by another thread, one a frame, and only while they are in sight.

use crate::cabinet::{Play, Stage};
use crate::library::Pack;
use crate::platform::errand::Errand;
use crate::platform::storage::{self, Stamp};
use crate::sim::Setup;
use std::sync::Arc;

struct Thumbnail {
    stage_id: String,
    /// Of its file, from before that was read.
    stamp: Option<Stamp>,
    /// None if it cannot be played.
    play: Option<Play>,
}

#[derive(Default)]
pub struct Thumbnails {
    ready: Vec<Thumbnail>,
    coming: Option<Errand<Thumbnail>>,
}

impl Thumbnails {
    /// Keeps only these, and says whether the picture is still changing.
    pub fn follow(&mut self, in_sight: &[(&Arc<Pack>, usize)]) -> bool {
        let arrived = self.coming.take().map(|errand| self.ready.push(errand.finish())).is_some();
        self.ready.retain(|ready| in_sight.iter().any(|(pack, index)| pack.stage_ids[*index] == ready.stage_id));
        let missing = in_sight.iter().find(|(pack, index)| self.find(&pack.stage_ids[*index]).is_none());
        self.coming = missing.map(|&(pack, index)| {
            let pack = pack.clone();
            Errand::start(move || Thumbnail {
                stage_id: pack.stage_ids[index].clone(),
                stamp: stamp(&pack, index),
                play: pack.stage(index).ok().map(|stage| Play::new(&stage, Setup::solo(1))),
            })
        });
        arrived || self.coming.is_some()
    }

    pub fn get(&self, stage_id: &str) -> Option<&Play> {
        self.find(stage_id)?.play.as_ref()
    }

    /// As [`Pack::stage`], without reading it again if it has not changed.
    pub fn stage(&self, pack: &Pack, index: usize) -> Result<Stage, String> {
        let ready = self.find(&pack.stage_ids[index]).filter(|ready| ready.stamp == stamp(pack, index));
        ready.and_then(|ready| ready.play.as_ref()).map_or_else(|| pack.stage(index), |play| Ok(play.stage.clone()))
    }

    fn find(&self, stage_id: &str) -> Option<&Thumbnail> {
        self.ready.iter().find(|ready| ready.stage_id == stage_id)
    }
}

fn stamp(pack: &Pack, index: usize) -> Option<Stamp> {
    pack.entries[index].path().and_then(storage::stamp)
}
