//! The widgets that every screen is made of. A screen lays out a [`Page`] of choices; a [`Menu`] turns input into one of
//! them, and draws the page.

mod context;
mod cursor;
mod dialog;
mod hints;
mod look;
mod menu;
mod page;
mod prompt;
mod scroll;
pub mod sounds;
mod toast;
mod words;

pub use context::{Display, Pace, Request, Ui};
pub use dialog::Dialog;
pub use hints::{Control, HINT_ROW, Hint, draw_hint, draw_hints, hint_width};
pub use look::{LOGO_HUES, draw_card, draw_focus, draw_logo, draw_sheet, draw_stars};
pub use menu::{Menu, Pick, stepped};
pub use page::{GAP, Look, PADDING, Page, Widget};
pub use prompt::{Answer, Prompt};
pub use words::{paragraph_height, typeset};
