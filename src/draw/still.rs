//! Parts of the picture that seldom change, kept as their quads.

use super::{Canvas, Quad, hash};
use std::hash::Hash;
use std::rc::Rc;

/// The ground, and the sprites.
pub(super) type Still = Rc<[Vec<Quad>; 2]>;

impl Canvas {
    /// Runs `draw` only if it has not lately run in the same place with the same `key`, which holds all that it looks
    /// at. It must add no swarm or mosaic. A development build runs it anyway, to find keys that leave something out.
    #[inline(always)]
    pub fn still(&mut self, key: impl Hash, draw: &dyn Fn(&mut Self)) {
        self.still_by_hash(hash(key), draw);
    }

    fn still_by_hash(&mut self, key: u64, draw: &dyn Fn(&mut Self)) {
        let key = hash((key, self.outlook()));
        let kept = self.atlas.still(key);
        if let Some([ground, sprites]) =
            kept.as_deref().filter(|_| !cfg!(debug_assertions) && self.transcript.is_none())
        {
            self.ground.extend_from_slice(ground);
            return self.sprites.extend_from_slice(sprites);
        }
        let (ground, sprites) = (self.ground.len(), self.sprites.len());
        draw(self);
        let drawn = Rc::new([self.ground[ground..].to_vec(), self.sprites[sprites..].to_vec()]);
        debug_assert!(kept.is_none_or(|kept| kept == drawn), "a still has changed under the same key");
        self.atlas.keep_still(key, drawn);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::{Colour, Rect, vec2};

    fn draw_square(canvas: &mut Canvas, scale: f32, side: f32) {
        canvas.frame(vec2(100.0, 100.0), scale, |canvas| {
            canvas.still("square", &|canvas| canvas.rect(Rect::new(0.0, 0.0, side, side), Colour::TEXT));
        });
    }

    #[test]
    fn a_still_follows_the_scale() {
        let mut canvas = Canvas::default();
        for scale in [1.0, 2.0, 1.0] {
            draw_square(&mut canvas, scale, 10.0);
            assert_eq!(canvas.sprites[0][2].position, vec2(10.0, 10.0) * scale);
        }
    }

    #[test]
    #[cfg(debug_assertions)]
    #[should_panic = "a still has changed"]
    fn a_key_that_leaves_something_out_is_found() {
        let mut canvas = Canvas::default();
        draw_square(&mut canvas, 1.0, 10.0);
        draw_square(&mut canvas, 1.0, 20.0);
    }
}
