//! A list's position: it glides to where it is sent, and coasts after a flick.

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Scroll {
    pub offset: f32,
    pub target: f32,
    /// How fast a finger has lately been dragging, in units a second.
    speed: f32,
    dragged: f32,
}

impl Scroll {
    pub fn jump(&mut self, to: f32, most: f32) {
        self.offset = to.clamp(0.0, most);
        self.target = self.offset;
    }

    pub fn drag(&mut self, by: f32, most: f32) {
        self.jump(self.offset + by, most);
        self.dragged += by;
    }

    pub fn let_go(&mut self) {
        self.target += self.speed * 0.25;
    }

    pub fn advance(&mut self, seconds: f32, most: f32) {
        if seconds > 0.0 {
            self.speed += (std::mem::take(&mut self.dragged) / seconds - self.speed) * (seconds * 20.0).min(1.0);
        }
        self.target = self.target.clamp(0.0, most);
        let gap = self.target - self.offset;
        self.offset = if gap.abs() < 0.5 { self.target } else { self.offset + gap * (seconds * 14.0).min(1.0) };
    }

    pub fn is_moving(&self) -> bool {
        self.offset != self.target
    }
}
