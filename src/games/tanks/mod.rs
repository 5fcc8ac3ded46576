//! Tanks: a battle seen from above, to keep the headquarters standing.

mod bot;
mod checks;
mod level;
mod map;
mod route;
mod rules;
mod space;
mod terrain;
#[cfg(test)]
mod tests;
mod tiles;
mod view;

pub use view::TanksView;
