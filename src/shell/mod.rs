//! The arcade around the games: a stack of screens, driven by events and time, that draws to a canvas. Nothing here
//! needs a window, so tests walk through it without one.

mod about;
mod app;
mod arcade;
mod browse;
mod course;
mod daily;
mod game_over;
mod help;
mod hints;
mod keys;
mod menu;
mod previews;
mod receive;
mod run;
mod scores;
mod screen;
mod settings;
mod shelf;
mod splash;
mod table;

pub use app::{App, Launch};
pub use arcade::Arcade;
pub use daily::Day;
pub use screen::Screen;
