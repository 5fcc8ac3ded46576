//! What `check` says of a level whose fields are each valid.

use super::goal::{Goal, Progress, Supply};
use super::level::Level;
use super::piece::Shape;
use super::solid::{each_row, top_of};
use crate::level::{Problem, Reader};
use crate::sim::{Cell, Direction, counted};
use crate::store::Ranking;

impl Level {
    pub(super) fn check_well(&self, reader: &mut Reader) {
        let solid = self.well.solid();
        let row_cells = |row| (0..solid.width).map(|x| Cell::new(x, solid.height - 1 - row)).collect();
        let span = |shape: &&Shape| shape.form(Direction::Up).width;
        if let Some(widest) = self.pieces.as_deref().unwrap_or(&Shape::ALL).iter().max_by_key(span)
            && span(&widest) > solid.width
        {
            let message = format!("the well is {} wide, too narrow for the {} piece", solid.width, widest.letter());
            reader.report_field("grid", Problem::error(message, format!("Make it {} wide or more.", span(&widest))));
        }
        for row in each_row(solid.full_rows()) {
            reader.warn_of(row_cells(row), "this row is already full, and goes with the first piece", "Leave a gap.");
        }
        let headroom = solid.height - top_of(solid.used_rows());
        if self.garbage > 0 && self.garbage as i32 >= headroom {
            let message = format!("{} of garbage would fill the well", counted(self.garbage, "row"));
            reader.report_field("garbage", Problem::error(message, "Ask for fewer, or add empty rows to the grid."));
        } else if self.pieces.is_none() && solid.is_grounded(solid.entering(Shape::O)) && solid.width >= 4 {
            reader.warn_of(
                row_cells(solid.height - 1),
                "the stack reaches the top of the well, where pieces come in",
                "The grid is the whole well: add empty rows above the stack.",
            );
        }
    }

    pub(super) fn check_goal(&self, reader: &mut Reader) {
        let (goal, rubble) = (self.mode.goal, self.well.rubble_rows());
        if self.rival.is_some() && goal != Goal::Versus {
            reader.report_field("rival", Problem::warning("there is no rival in this stage", "Add `goal: Versus`."));
        }
        if self.mode.ranking == Ranking::Time && matches!(goal, Goal::Endless | Goal::Seconds(_)) {
            let problem = Problem::warning("this stage cannot be won any sooner", "Rank it by `Score`.");
            reader.report_field("rank", problem);
        }
        if goal == Goal::Dig && rubble == 0 && self.garbage == 0 {
            let problem = Problem::error("there is nothing to dig", "Put `#` in the grid, or add `garbage: 8`.");
            reader.report_field("goal", problem);
        }
        // Garbage brings cells of its own, so counting proves nothing.
        let counts = self.garbage == 0 && self.mode.garbage_every.is_none();
        let supply = self.pieces.as_ref().map_or(Supply::ENDLESS, |pieces| Supply::of(pieces.iter().copied()));
        let shortfall = |supply| goal.shortfall(self.well.solid(), Progress { rubble, ..Progress::default() }, supply);
        if counts && shortfall(supply).is_none() {
            let given = self.pieces.as_ref().map_or(0, Vec::len) as u32;
            let problem = match shortfall(Supply::ENDLESS).map(|cells| cells.div_ceil(4)) {
                None => Problem::warning(
                    "the well can never be emptied: pieces of four cells will always leave some over",
                    "Add or remove a filled cell or two.",
                ),
                Some(needed) if needed > given => Problem::warning(
                    format!("this goal takes at least {}, and `pieces` has {given}", counted(needed, "piece")),
                    "Add pieces, or ask for less.",
                ),
                Some(_) => Problem::warning(
                    "these pieces cannot reach this goal",
                    "A spin needs a T, a quad an I, and each step of a combo a piece.",
                ),
            };
            reader.report_field("goal", problem);
        }
    }
}
