//! The arcade without a window: real events in, and the words on the screen out.

mod access;
mod copies;
mod flow;
mod guidance;
mod layout;
mod list;
mod memory;
mod monkey;
mod own_stages;
mod player;
mod timing;
