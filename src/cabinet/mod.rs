//! What a game must supply, and the one thing that plays any game: the window, `sim`, `check --solve`, the menu's
//! previews and the editor all go through [`Play`].

mod game;
mod machine;
mod plan;
mod play;
mod reading;
mod rules;
mod trial;
mod view;

pub use game::{Cabinet, Game};
pub use play::{Play, Snapshot};
pub use reading::{Content, Reading, Stage};
pub use rules::{Bot, Ending, Knob, Rules, Terms};
pub use trial::{DEFAULT_SECONDS, Proof, prove, trial};
pub use view::{Gauge, Moment, Sight, Sign, Steering, View};
