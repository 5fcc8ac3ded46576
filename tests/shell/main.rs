//! The arcade without a window: real events in, and the words on the screen out.

mod flow;
mod layout;
mod memory;
mod monkey;
mod own_stages;
mod player;
mod timing;
