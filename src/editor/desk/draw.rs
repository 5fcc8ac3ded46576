//! Drawing the level, and the marks on it.

use super::layout::Layout;
use super::viewport::Projection;
use super::{Desk, SETTINGS, Sheet, Zone};
use crate::cabinet::Stage;
use crate::draw::{Canvas, Colour, Rect, Style, Vec2, vec2};
use crate::editor::easel::Tool;
use crate::editor::look::{ACCENT, RADIUS, mark};
use crate::editor::region::Flip;
use crate::input::Device;
use crate::sim::Grid;
use crate::ui::Ui;

/// Cells narrower than this, in screen units, get no grid lines.
const LEAST_LINED_CELL: f32 = 9.0;

impl Desk {
    pub fn draw(&self, canvas: &mut Canvas, ui: &Ui) {
        match (self.sheet(), self.document.stage()) {
            (Sheet::Grid, Some(stage)) => {
                let layout = Layout::of(self, ui);
                canvas.panel(layout.view.area, RADIUS, Colour::INK.mix(Colour::FIELD, 0.45));
                canvas.clipped(layout.view.area, |canvas| {
                    self.draw_level(canvas, &layout.view, stage);
                    self.draw_marks(canvas, &layout.view, ui);
                });
                self.draw_buttons(canvas, &layout, stage, ui);
            }
            (Sheet::Settings, _) => self.form.draw(&self.form.page(ui, SETTINGS), canvas, true),
            _ => self.draw_rows(canvas, ui),
        }
        self.form.draw_prompt(canvas, ui);
        if let Some(popup) = &self.popup {
            popup.draw(canvas, ui);
        }
    }

    fn draw_level(&self, canvas: &mut Canvas, view: &Projection, stage: &Stage) {
        let whole = view.region(view.bounds);
        canvas.ground(whole, Colour::FIELD.mix(Colour::PANEL, 0.35));
        let layers = self.preview.as_ref().map_or(self.document.layers(), |preview| &preview.layers);
        for (place, layer) in layers.iter().enumerate() {
            // A layer in hand stands out from what is under it.
            let opacity = if place < self.easel.layer { 0.4 } else { 1.0 };
            canvas.within(view.area, view.window(), |canvas| {
                canvas.faded(opacity, |canvas| stage.draw_grid(layer.name, &layer.grid, canvas));
            });
        }
        if view.cell.x >= LEAST_LINED_CELL {
            let (seen, pixel, colour) = (view.seen(), canvas.pixel(), Colour::PANEL.mix(Colour::LINE, 0.3));
            for x in seen.min.x + 1..=seen.max.x {
                canvas.ground(Rect { x: whole.x + x as f32 * view.cell.x, w: pixel, ..whole }, colour);
            }
            for y in seen.min.y + 1..=seen.max.y {
                canvas.ground(Rect { y: whole.y + y as f32 * view.cell.y, h: pixel, ..whole }, colour);
            }
        }
        canvas.outline(whole.inset(-2.0), 3.0, 1.0, Colour::LINE);
    }

    fn draw_marks(&self, canvas: &mut Canvas, view: &Projection, ui: &Ui) {
        let whole = view.region(view.bounds);
        for flip in self.easel.mirror.flips() {
            let size = if *flip == Flip::Sideways { vec2(1.5, whole.h + 16.0) } else { vec2(whole.w + 16.0, 1.5) };
            canvas.rect(Rect::around(whole.centre(), size), ACCENT.alpha(0.7));
        }
        self.draw_faults(canvas, view);
        let frame = self.easel.marquee(&self.document);
        if self.easel.tool == Tool::Resize {
            let frame = frame.unwrap_or(view.bounds);
            let area = view.region(frame).inset(-3.0);
            canvas.outline(area, 4.0, 2.0, ACCENT);
            for handle in (0..9).filter(|handle| *handle != 4) {
                canvas.disc(
                    area.inset(1.0).at((handle % 3) as f32 / 2.0, (handle / 3) as f32 / 2.0),
                    6.0,
                    Colour::TEXT,
                );
            }
            let size = format!("{} × {}", frame.width(), frame.height());
            canvas.text(&size, view.area.min() + vec2(12.0, 18.0), Style::bold(16.0));
        } else if let Some(frame) = frame {
            canvas.rect(view.region(frame), ACCENT.alpha(0.16));
            canvas.outline(view.region(frame).inset(-2.0), 3.0, 2.0, ACCENT);
        }
        let is_pointed_at = self.mouse.is_none_or(|mouse| view.area.contains(mouse)) && self.zone == Zone::Grid;
        let has_cursor = ui.device != Device::Touch && !matches!(self.easel.tool, Tool::Resize | Tool::Pan);
        if is_pointed_at && has_cursor && view.bounds.contains(self.pen.cursor) {
            let area = view.cell_area(self.pen.cursor);
            canvas.outline(
                Rect::around(area.centre(), area.size().max(Vec2::splat(5.0)) + 3.0),
                4.0,
                2.0,
                Colour::TEXT,
            );
        }
    }

    /// Each patch of cells at fault gets one outline.
    fn draw_faults(&self, canvas: &mut Canvas, view: &Projection) {
        if self.problems().iter().all(|problem| problem.cells.is_empty()) {
            return;
        }
        let mut colours = Grid::new(view.bounds.width(), view.bounds.height(), None);
        for is_error in [false, true] {
            for problem in self.problems().iter().filter(|problem| problem.is_error() == is_error) {
                let colour = mark(canvas, problem).1;
                problem.cells.iter().for_each(|cell| _ = colours.get_mut(*cell).map(|marked| *marked = Some(colour)));
            }
        }
        let width = if view.cell.x >= LEAST_LINED_CELL { 2.5 } else { 1.0 };
        let mut edges = Vec::new();
        for (cell, colour) in view.seen().cells().filter_map(|cell| Some((cell, colours[cell]?))) {
            let sides = [(0.5, 0.0), (1.0, 0.5), (0.5, 1.0), (0.0, 0.5)];
            for (neighbour, (across, down)) in cell.neighbours().into_iter().zip(sides) {
                if colours.get(neighbour) != Some(&Some(colour)) {
                    let area = view.cell_area(cell);
                    let length = if across == 0.5 { vec2(area.w, 0.0) } else { vec2(0.0, area.h) };
                    edges.push((Rect::around(area.at(across, down), length + width), colour));
                }
            }
        }
        // A dark border keeps the line clear of tiles of its own colour.
        if view.cell.x >= LEAST_LINED_CELL {
            edges.iter().for_each(|(edge, _)| canvas.rect(edge.inset(-1.5), Colour::INK));
        }
        edges.into_iter().for_each(|(edge, colour)| canvas.rect(edge, colour));
    }
}
