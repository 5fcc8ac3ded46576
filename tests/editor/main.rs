//! The editor, driven by the events that a player would cause, with no window.

mod devices;
mod fields;
mod files;
mod monkey;
mod player;
mod recovery;
mod shelf;
mod tools;
