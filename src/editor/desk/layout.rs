//! Where the editor's parts go, in a roomy window, a small sideways one, or an upright one.

use super::Desk;
use super::act::Act;
use super::viewport::Projection;
use crate::draw::{Rect, Vec2};
use crate::editor::easel::Tool;
use crate::editor::form::Spot;
use crate::editor::region::Flip;
use crate::input::Device;
use crate::sim::Direction;
use crate::ui::{GAP, Look, Page, Ui};

const MARGIN: f32 = 10.0;
/// Between buttons that belong together.
const TIGHT: f32 = 4.0;
const PALETTE_WIDTH: f32 = 156.0;
const FIELDS_WIDTH: f32 = 180.0;

const TOOLS: [Act; 12] = [
    Act::Tool(Tool::Brush),
    Act::Tool(Tool::Eraser),
    Act::Tool(Tool::Fill),
    Act::Tool(Tool::Line),
    Act::Tool(Tool::Box),
    Act::Tool(Tool::Picker),
    Act::Tool(Tool::Select),
    Act::Tool(Tool::Resize),
    Act::Tool(Tool::Pan),
    Act::Mirror,
    Act::Undo,
    Act::Redo,
];

pub struct Layout {
    /// Every button but the fields'. Its list is the palette.
    pub buttons: Page<Act>,
    /// Empty where there is no room for them beside the grid.
    pub fields: Page<Spot>,
    pub view: Projection,
    pub name: Rect,
    pub status: Rect,
    pub hints: Rect,
}

struct Builder<'a> {
    desk: &'a Desk,
    page: Page<Act>,
    /// The side of a button.
    side: f32,
    name: Rect,
}

impl Layout {
    pub fn of(desk: &Desk, ui: &Ui) -> Self {
        let (mut body, side) = (ui.safe().inset(MARGIN), ui.row());
        let has_hints = ui.device != Device::Touch && body.h >= 380.0;
        let hints = if has_hints { body.cut_bottom(26.0).moved(Vec2::Y * 6.0) } else { Rect::default() };
        let mut builder = Builder { desk, page: Page::bare(ui), side, name: Rect::default() };
        let mut fields = Page::bare(ui);
        let least_pitch = if ui.device == Device::Touch { side + TIGHT } else { side };
        let roomy_width = PALETTE_WIDTH + FIELDS_WIDTH + 3.0 * GAP + TOOLS.len() as f32 * least_pitch;
        let mut canvas = if ui.is_tall() {
            builder.upright(body)
        } else if body.w >= roomy_width && body.h >= 400.0 {
            builder.roomy(body, &mut fields)
        } else {
            builder.sideways(body)
        };
        let mut status = canvas.cut_bottom(side);
        canvas.cut_bottom(GAP);
        let zooms = [Act::ZoomOut, Act::ZoomIn, Act::Fit];
        builder
            .cut_right(&mut status, if ui.device != Device::Touch && canvas.w >= 460.0 { &zooms } else { &zooms[2..] });
        if !desk.problems().is_empty() {
            builder.page.add(Act::Problem, status, Look::Custom);
        }
        // Resizing needs somewhere to drag an edge to.
        let margin = if desk.easel.tool == Tool::Resize { canvas.size() * 0.18 } else { Vec2::splat(MARGIN) };
        let cell_height = desk.document.stage().map_or(1.0, |stage| stage.cell_height());
        let view = desk.viewport.project(canvas, desk.document.bounds(), cell_height, margin, ui.display.scale());
        Self { buttons: builder.page, fields, view, name: builder.name, status, hints }
    }
}

/// Each arrangement returns the place of the grid and the line under it.
impl Builder<'_> {
    fn roomy(&mut self, mut body: Rect, fields: &mut Page<Spot>) -> Rect {
        let (mut left, mut right) = (body.cut_left(PALETTE_WIDTH), body.cut_right(FIELDS_WIDTH));
        let mut middle = body.inset_by(1.5 * GAP, 0.0);
        let top = self.take_row(&mut left);
        self.heading(top);
        let tools = self.take_row(&mut middle);
        self.grid(tools, TOOLS.len(), &TOOLS);
        let mut play = self.take_row(&mut right);
        self.cut_right(&mut play, &[Act::Bot]);
        self.page.add(Act::Play, play, Look::Custom);
        let mut save = right.cut_bottom(self.side);
        right.cut_bottom(GAP);
        self.cut_right(&mut save, &[Act::More]);
        self.page.add(Act::Save, save, Look::Custom);
        self.desk.form.fill(fields, right, self.side.max(44.0), if self.side > 40.0 { self.side } else { 30.0 });
        self.layer_tabs(&mut left);
        self.panel(left, true);
        middle
    }

    fn sideways(&mut self, mut body: Rect) -> Rect {
        let (mut top, pitch) = (self.take_row(&mut body), self.side + TIGHT);
        self.page.add(Act::Play, top.cut_right(100.0), Look::Custom);
        top.cut_right(TIGHT);
        self.cut_right(&mut top, &[Act::Undo, Act::Redo, Act::Settings, Act::Save, Act::More, Act::Bot]);
        self.heading(top);
        let columns = if body.h >= 10.0 * pitch - TIGHT { 1 } else { 2 };
        let mut tools = body.cut_left(columns as f32 * pitch - TIGHT);
        tools.h = tools.h.min((10 / columns) as f32 * (pitch + 8.0));
        self.grid(tools, columns, &TOOLS[..10]);
        let mut right = body.cut_right(if body.w > 520.0 { 3.0 } else { 2.0 } * pitch - TIGHT + 0.5);
        self.layer_tabs(&mut right);
        self.panel(right, false);
        body.inset_by(GAP, 0.0)
    }

    fn upright(&mut self, mut body: Rect) -> Rect {
        let (mut top, pitch) = (self.take_row(&mut body), self.side + TIGHT);
        let acts = [Act::Save, Act::Settings, Act::More, Act::Play];
        self.cut_right(&mut top, &acts[usize::from(body.w < 360.0)..]);
        self.heading(top);
        // Half a row shows that there is more to scroll to.
        let mut panel = body.cut_bottom(if body.h > 700.0 { 3.5 } else { 2.5 } * pitch);
        body.cut_bottom(GAP);
        let rows = if body.w >= TOOLS.len() as f32 * pitch { 1 } else { 2 };
        self.grid(body.cut_bottom(rows as f32 * pitch - TIGHT), TOOLS.len() / rows, &TOOLS);
        body.cut_bottom(GAP);
        let tabs = self.tabs();
        if !tabs.is_empty() {
            self.grid(panel.cut_left(58.0).inset_by(0.0, 1.5).moved(Vec2::Y * 1.5), 1, &tabs);
            panel.cut_left(TIGHT);
        }
        self.panel(panel, false);
        body
    }

    fn take_row(&self, area: &mut Rect) -> Rect {
        let row = area.cut_top(self.side);
        area.cut_top(GAP);
        row
    }

    fn heading(&mut self, mut row: Rect) {
        self.page.add(Act::Leave, row.cut_left(self.side), Look::Custom);
        row.cut_left(GAP);
        self.name = row;
    }

    fn cut_right(&mut self, row: &mut Rect, acts: &[Act]) {
        let area = row.cut_right(acts.len() as f32 * (self.side + TIGHT) - TIGHT);
        row.cut_right(TIGHT);
        self.grid(area, acts.len(), acts);
    }

    fn grid(&mut self, area: Rect, columns: usize, acts: &[Act]) {
        for (index, act) in acts.iter().enumerate() {
            self.page.add(*act, area.cell(columns, acts.len().div_ceil(columns), TIGHT, index), Look::Custom);
        }
    }

    fn tabs(&self) -> Vec<Act> {
        let count = self.desk.document.layers().len();
        (0..count).filter(|_| count > 1 && self.tool_acts().is_empty()).map(Act::Layer).collect()
    }

    fn layer_tabs(&mut self, area: &mut Rect) {
        let tabs = self.tabs();
        if !tabs.is_empty() {
            let row = area.cut_top(self.side);
            area.cut_top(2.0);
            self.grid(row, tabs.len(), &tabs);
        }
    }

    /// What takes the palette's place for a tool that lays no tiles.
    fn tool_acts(&self) -> &'static [Act] {
        use Direction::{Down, Right};
        match self.desk.easel.tool {
            Tool::Select => &[
                Act::Copy,
                Act::Cut,
                Act::Paste,
                Act::Clear,
                Act::Flip(Flip::Sideways),
                Act::Flip(Flip::Over),
                Act::SelectAll,
            ],
            Tool::Resize => {
                &[Act::Grow(Right, -1), Act::Grow(Right, 1), Act::Grow(Down, -1), Act::Grow(Down, 1), Act::AskSize]
            }
            Tool::Pan => &[Act::ZoomOut, Act::ZoomIn],
            _ => &[],
        }
    }

    /// `named` gives each family of tiles its name.
    fn panel(&mut self, area: Rect, named: bool) {
        self.page.begin_list(area);
        let (acts, side) = (self.tool_acts(), self.side);
        let Some(layer) = self.desk.document.layers().get(self.desk.easel.layer).filter(|_| acts.is_empty()) else {
            return self.list(side, if area.w > 240.0 { 2 + acts.len() / 7 } else { 1 }, acts);
        };
        let swatch = if named && side < 40.0 { 32.0 } else { side };
        let columns = ((area.w + TIGHT) / (swatch + TIGHT)).max(1.0) as usize;
        let tiles: Vec<char> = layer.symbols().collect();
        for family in tiles.chunk_by(|a, b| !named || layer.family(*a) == layer.family(*b)) {
            let acts: Vec<Act> = family.iter().map(|tile| Act::Tile(*tile)).collect();
            let has_heading = named && family.len() > 1;
            if has_heading {
                self.page.list_rows(10.0, 1, [(acts[0], Look::Decoration)]);
            }
            self.list(swatch, if named && !has_heading { 1 } else { columns }, &acts);
        }
    }

    fn list(&mut self, height: f32, columns: usize, acts: &[Act]) {
        let (first, list) = (self.page.widgets.len(), self.page.list);
        self.page.list_rows(height + TIGHT - GAP, columns, acts.iter().map(|act| (*act, Look::Custom)));
        for (index, widget) in self.page.widgets[first..].iter_mut().enumerate() {
            widget.area = Rect { y: widget.area.y, h: height, ..list }.cell(columns, 1, TIGHT, index % columns);
        }
    }
}
