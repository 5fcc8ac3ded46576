//! Drawing what is round the level: the buttons, the palette and the line of advice.

use super::act::Act;
use super::layout::Layout;
use super::{Desk, Zone};
use crate::cabinet::Stage;
use crate::draw::{Canvas, Colour, Hue, Rect, Style, vec2};
use crate::editor::easel::{Mirror, Tool};
use crate::editor::look::{ACCENT, CAPTION, RADIUS, advice, draw_button, draw_problem, draw_swatch, draw_words, title};
use crate::input::Device;
use crate::level::Tile;
use crate::ui::{Control, Hint, Ui, draw_hints};

const LABEL: Style = Style::bold(13.5);
const OWN_TILE: Tile = Tile::new("", "Your own", "A tile that this stage defines.");

impl Desk {
    pub(super) fn draw_buttons(&self, canvas: &mut Canvas, layout: &Layout, stage: &Stage, ui: &Ui) {
        self.draw_name(canvas, layout.name);
        let (button, field) = (self.buttons.focused(&layout.buttons), self.form.menu.focused(&layout.fields));
        let marks_button = self.marks(Zone::Buttons, button.map(|widget| self.buttons.place(widget)));
        let marks_field = self.marks(Zone::Fields, field.map(|widget| self.form.menu.place(widget)));
        let tip = button
            .filter(|widget| marks_button && widget.choice != Act::Problem)
            .map(|widget| self.tip(widget.choice, ui));
        let tip = tip.or(field.filter(|_| marks_field).map(|widget| self.form.about(widget.choice).into()));
        self.draw_status(canvas, layout.status, tip.filter(|_| ui.device != Device::Touch), ui);
        self.buttons.draw_with(&layout.buttons, canvas, ACCENT, |canvas, act, area, focused| match act {
            Act::Tile(tile) => self.draw_tile(canvas, stage, tile, area, focused && marks_button),
            Act::Problem if focused && marks_button => canvas.outline(area, RADIUS, 2.0, Colour::TEXT),
            Act::Problem => {}
            _ => self.draw_act(canvas, act, area, focused && marks_button, ui),
        });
        self.form.draw(&layout.fields, canvas, marks_field);
        if layout.hints.h > 0.0 {
            self.draw_footer(canvas, layout.hints, ui);
        }
    }

    /// Whether the focus of a menu is to be marked, given the place of the widget that has it.
    fn marks(&self, zone: Zone, focused: Option<Rect>) -> bool {
        let is_hovered = self.mouse.zip(focused).is_some_and(|(mouse, area)| area.contains(mouse));
        self.zone == zone || is_hovered && !self.pen.is_down()
    }

    fn draw_name(&self, canvas: &mut Canvas, mut area: Rect) {
        area.cut_right(14.0);
        let width = canvas.label(&self.origin.name(), area, Style::bold(15.0));
        if self.has_changes() || self.origin.seen.is_none() {
            canvas.disc(area.at(0.0, 0.5) + vec2(width + 9.0, 1.0), 4.0, canvas.palette[Hue::Yellow]);
        }
    }

    pub(super) fn label(&self, act: Act) -> String {
        match act {
            Act::Tile(tile) => format!("{} {tile}", self.family(tile).name),
            Act::Layer(layer) => title(self.document.layers()[layer].name),
            _ => act.name().into(),
        }
    }

    fn family(&self, tile: char) -> &'static Tile {
        self.document.layers().get(self.easel.layer).and_then(|layer| layer.family(tile)).unwrap_or(&OWN_TILE)
    }

    fn tip(&self, act: Act, ui: &Ui) -> String {
        let keys =
            act.keys().filter(|_| ui.device == Device::Keyboard).map_or(String::new(), |keys| format!(" ({keys})"));
        let (name, about) = match act {
            Act::Tile(tile) => (self.family(tile).name.into(), self.family(tile).about),
            Act::Layer(layer) => {
                let name = self.document.layers()[layer].name;
                let field =
                    self.document.stage().and_then(|stage| stage.game.schema.all_fields().find(|it| it.name == name));
                (self.label(act), field.map_or("", |field| field.about))
            }
            _ => (self.label(act), act.about(&self.easel)),
        };
        format!("{name}{keys}{}{about}", if about.is_empty() { "" } else { ": " })
    }

    fn draw_status(&self, canvas: &mut Canvas, area: Rect, tip: Option<String>, ui: &Ui) {
        let pointed_at = self.problems().iter().find(|problem| problem.cells.contains(&self.pen.cursor));
        let words = match (tip, pointed_at.or(self.shown_problem())) {
            _ if self.easel.is_busy() && !self.pen.is_held() => "Choose the place, and press there.".into(),
            (Some(tip), _) => tip,
            (None, Some(problem)) => {
                let others = self.problems().len() - 1;
                let more = if others > 0 { format!(" (+{others} more)") } else { String::new() };
                return draw_problem(canvas, area, problem, &(advice(problem) + &more));
            }
            (None, None) if self.easel.tool == Tool::Brush => self.tip(Act::Tile(self.easel.tile()), ui),
            (None, None) => self.tip(Act::Tool(self.easel.tool), ui),
        };
        canvas.panel(area, RADIUS, Colour::FIELD);
        draw_words(canvas, &words, area.inset_by(12.0, 1.0), Style::dim(12.5));
    }

    fn draw_footer(&self, canvas: &mut Canvas, mut area: Rect, ui: &Ui) {
        let (bounds, cursor) = (self.document.bounds(), self.pen.cursor);
        let size = format!("{} × {}", bounds.width(), bounds.height());
        let place =
            if bounds.contains(cursor) { format!("{}, {}  of  {size}", cursor.x + 1, cursor.y + 1) } else { size };
        if area.w > 500.0 {
            canvas.label(&place, area.cut_right(126.0), Style::dim(12.0).right());
        }
        let hints: &[(Control, &str)] = match (self.zone, self.easel.tool) {
            (Zone::Grid, Tool::Resize) => &[(Control::Move, "Resize"), (Control::Key("Shift"), "The other edges")],
            (Zone::Grid, Tool::Pan) => &[(Control::Move, "Pan")],
            (Zone::Grid, tool) => &[(Control::Move, "Move"), (Control::Confirm, Act::Tool(tool).name())],
            _ => &[(Control::Move, "Choose"), (Control::Confirm, "Select")],
        };
        let always = [
            (Control::More, if self.zone == Zone::Grid { "Buttons" } else { "Next part" }),
            (Control::Key("F1"), "Keys"),
            (Control::Back, "Back"),
            (Control::Key("Right button"), "Erase"),
        ];
        let mut hints: Vec<_> =
            hints.iter().chain(&always).filter_map(|(key, does)| Hint::of(*key, does, ui.device)).collect();
        if ui.device == Device::Pad {
            hints.extend([Hint::new("LB RB", "Tile"), Hint::new("X", "Erase"), Hint::new("Start", "Play")]);
        }
        draw_hints(canvas, &hints, area, 0.0);
    }

    fn draw_act(&self, canvas: &mut Canvas, act: Act, area: Rect, focused: bool, ui: &Ui) {
        let is_on = match act {
            Act::Tool(tool) => tool == self.easel.tool,
            Act::Layer(layer) => layer == self.easel.layer,
            Act::Mirror => self.easel.mirror != Mirror::Off,
            _ => false,
        };
        let is_idle = match act {
            Act::Undo => !self.document.history().can_undo(),
            Act::Redo => !self.document.history().can_redo(),
            Act::Copy | Act::Cut | Act::Clear | Act::Flip(_) => self.easel.selection.is_none(),
            _ => false,
        };
        let fill = if act == Act::Play { Some(canvas.palette[Hue::Green]) } else { is_on.then_some(ACCENT) };
        let ink = fill.map_or(if is_idle { Colour::STEEL.darker(0.2) } else { Colour::TEXT }, |_| Colour::INK);
        draw_button(canvas, area, fill, focused);
        match act.icon(&self.easel).filter(|_| area.w < 90.0) {
            Some((icon, turns)) => {
                // A finger cannot hover to ask what an icon means.
                let is_named = ui.device == Device::Touch && matches!(act, Act::Tool(_) | Act::Mirror);
                let centre = area.centre() - vec2(0.0, if is_named { 7.0 } else { 0.0 });
                canvas.icon_turned(icon, centre, 20.0, turns, ink);
                if act == Act::Mirror && self.easel.mirror == Mirror::Both {
                    canvas.icon_turned(icon, centre, 20.0, 0.25, ink);
                }
                if is_named {
                    canvas.text(
                        act.name(),
                        centre + vec2(0.0, 20.0),
                        Style::bold(10.0).centred().colour(ink.alpha(0.8)),
                    );
                }
            }
            None => {
                let keys = act.keys().filter(|_| act == Act::Play && ui.device == Device::Keyboard);
                let words = keys.map_or(self.label(act), |keys| format!("{}  {keys}", act.name()));
                canvas.label(&words, area.inset_by(4.0, 0.0), LABEL.centred().colour(ink));
            }
        }
    }

    /// Its shape says whether it is a family's heading, a row with a name, or a bare swatch.
    fn draw_tile(&self, canvas: &mut Canvas, stage: &Stage, tile: char, area: Rect, focused: bool) {
        let (Some(layer), name) = (self.document.layers().get(self.easel.layer), self.family(tile).name) else {
            return;
        };
        if area.h < 20.0 {
            canvas.label(&name.to_uppercase(), area.moved(vec2(3.0, 4.0)), CAPTION);
            return;
        }
        draw_button(canvas, area, None, focused);
        let mut rest = area;
        let swatch = rest.cut_left(if area.w > 2.5 * area.h { area.h + 8.0 } else { area.w });
        // Tiles are made to be seen on the field.
        canvas.panel(swatch.inset(2.0), RADIUS - 2.0, Colour::FIELD);
        draw_swatch(canvas, stage, layer.name, tile, swatch.inset_by(4.0, area.h * 0.16).at_most(vec2(38.0, 32.0)));
        if tile == self.easel.tile() && self.easel.tool != Tool::Eraser {
            canvas.outline(area, RADIUS, 2.0, Colour::TEXT);
        }
        if rest.w > 0.0 {
            canvas.label(&tile.to_string(), rest.cut_right(26.0), Style::dim(12.5).centred());
            canvas.label(name, rest.inset_by(4.0, 0.0), LABEL);
        }
    }
}
