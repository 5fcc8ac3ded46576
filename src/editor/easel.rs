//! The tools: what pressing on a cell, dragging and letting go would do to a level, whichever device does it.

use super::clip::{Clip, clearing};
use super::document::{Dab, Document, EMPTY};
use super::region::{self, Flip, Region};
use crate::sim::{Cell, Direction, Grid};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Brush,
    Eraser,
    Fill,
    Line,
    Box,
    Picker,
    Select,
    Resize,
    Pan,
}

impl Tool {
    pub fn lays_tiles(self) -> bool {
        matches!(self, Self::Brush | Self::Fill | Self::Line | Self::Box)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mirror {
    #[default]
    Off,
    Sideways,
    Over,
    Both,
}

impl Mirror {
    pub fn flips(self) -> &'static [Flip] {
        [&[][..], &[Flip::Sideways], &[Flip::Over], &[Flip::Sideways, Flip::Over]][self as usize]
    }

    pub fn next(self) -> Self {
        [Self::Sideways, Self::Over, Self::Both, Self::Off][self as usize]
    }
}

enum Work {
    /// Where the brush has been.
    Trail(Grid<bool>),
    Fill,
    Line,
    Box,
    Pick,
    Select,
    /// The clip's place when the stroke began, and whether it leaves a hole there.
    Carry {
        clip: Clip,
        from: Region,
        moves: bool,
    },
    Resize(Vec<Direction>),
}

struct Stroke {
    work: Work,
    tile: char,
    start: Cell,
    end: Cell,
}

#[derive(Default)]
pub struct Easel {
    pub tool: Tool,
    pub solid_box: bool,
    pub mirror: Mirror,
    pub layer: usize,
    pub selection: Option<Region>,
    /// The tile in hand for each layer.
    tiles: Vec<char>,
    stroke: Option<Stroke>,
}

impl Easel {
    /// Drops whatever a change to the level has made meaningless.
    pub fn follow(&mut self, document: &Document) {
        self.stroke = None;
        self.layer = self.layer.min(document.layers().len().saturating_sub(1));
        self.selection = self.selection.map(|selection| document.bounds().confine(selection));
        let tiles = document.layers().iter().enumerate().map(|(place, layer)| {
            let held = self.tiles.get(place).copied().filter(|tile| layer.knows(*tile));
            held.or(layer.symbols().next()).unwrap_or(EMPTY)
        });
        self.tiles = tiles.collect();
    }

    pub fn tile(&self) -> char {
        self.tiles.get(self.layer).copied().unwrap_or(EMPTY)
    }

    /// Choosing the box again switches between hollow and solid.
    pub fn take_tool(&mut self, tool: Tool) {
        self.solid_box ^= tool == Tool::Box && self.tool == tool;
        self.selection = self.selection.filter(|_| tool == Tool::Select || tool == Tool::Pan);
        (self.tool, self.stroke) = (tool, None);
    }

    pub fn take_tile(&mut self, tile: char) {
        if let Some(held) = self.tiles.get_mut(self.layer) {
            *held = tile;
        }
        if !self.tool.lays_tiles() {
            self.take_tool(Tool::Brush);
        }
    }

    pub fn is_busy(&self) -> bool {
        self.stroke.is_some()
    }

    /// Whether the stroke is one that needs two places, and has had only one.
    pub fn awaits_end(&self) -> bool {
        let spans = |work: &Work| !matches!(work, Work::Trail(_) | Work::Fill | Work::Pick);
        self.stroke.as_ref().is_some_and(|stroke| spans(&stroke.work) && stroke.start == stroke.end)
    }

    /// `erasing` makes any tool that lays tiles lay empty ones.
    pub fn begin(&mut self, document: &Document, cell: Cell, erasing: bool) {
        let bounds = document.bounds();
        let work = match (self.tool, self.selection.filter(|selection| selection.contains(cell))) {
            (Tool::Fill, _) => Work::Fill,
            (Tool::Line, _) => Work::Line,
            (Tool::Box, _) => Work::Box,
            (Tool::Picker, _) if !erasing => Work::Pick,
            (Tool::Select, Some(from)) if !erasing => Work::Carry { clip: Clip::of(document, from), from, moves: true },
            (Tool::Select, None) if !erasing => Work::Select,
            (Tool::Resize, _) if !erasing => Work::Resize(edges_near(bounds, cell)),
            (Tool::Pan, _) if !erasing => return,
            _ => Work::Trail(Grid::new(bounds.width(), bounds.height(), false)),
        };
        let tile = if erasing || self.tool == Tool::Eraser { EMPTY } else { self.tile() };
        self.stroke = Some(Stroke { work, tile, start: cell, end: cell });
        self.drag(cell);
    }

    /// Carries a clip with its first cell at `cell`, until the stroke is finished.
    pub fn carry(&mut self, clip: Clip, cell: Cell) {
        let work = Work::Carry { from: clip.region(cell), clip, moves: false };
        (self.tool, self.stroke) = (Tool::Select, Some(Stroke { work, tile: EMPTY, start: cell, end: cell }));
    }

    pub fn drag(&mut self, cell: Cell) {
        let Some(stroke) = &mut self.stroke else { return };
        if let Work::Trail(trail) = &mut stroke.work {
            region::line(stroke.end, cell).for_each(|cell| _ = trail.get_mut(cell).map(|seen| *seen = true));
        }
        stroke.end = cell;
    }

    pub fn cancel(&mut self) {
        self.stroke = None;
    }

    /// The level's text once the stroke is done, if it has a bearing on that.
    pub fn finish(&mut self, document: &Document) -> Option<String> {
        let (dabs, marquee) = (self.dabs(document), self.marquee(document));
        let stroke = self.stroke.take()?;
        match stroke.work {
            Work::Pick => match *document.layers().get(self.layer)?.grid.get(stroke.end)? {
                EMPTY => self.take_tool(Tool::Eraser),
                tile => self.take_tile(tile),
            },
            Work::Select => {
                let missed = stroke.start == stroke.end && !document.bounds().contains(stroke.end);
                self.selection = marquee.filter(|_| !missed);
            }
            Work::Resize(_) => return document.reframed(marquee.filter(|frame| *frame != document.bounds())?),
            Work::Carry { .. } => self.selection = marquee.map(|region| document.bounds().confine(region)),
            Work::Trail(_) | Work::Fill | Work::Line | Work::Box => {}
        }
        if dabs.is_empty() { None } else { document.painted(&dabs) }
    }

    /// The rectangle to outline: what is selected or carried, or the grid's size to be.
    pub fn marquee(&self, document: &Document) -> Option<Region> {
        let Some(Stroke { work, start, end, .. }) = &self.stroke else { return self.selection };
        let (across, down) = (end.x - start.x, end.y - start.y);
        match work {
            Work::Select => Some(document.bounds().confine(Region::between(*start, *end))),
            Work::Carry { from, .. } => Some(from.at(from.min.offset(across, down))),
            Work::Resize(edges) => Some(edges.iter().fold(document.bounds(), |frame, edge| {
                frame.grown(*edge, edge.delta().0 * across + edge.delta().1 * down, document.max_size())
            })),
            _ => self.selection,
        }
    }

    /// What the stroke would paint if it ended now.
    pub fn dabs(&self, document: &Document) -> Vec<Dab> {
        let (Some(stroke), Some(layer)) = (&self.stroke, document.layers().get(self.layer)) else { return Vec::new() };
        let bounds = document.bounds();
        let cells: Vec<Cell> = match &stroke.work {
            Work::Trail(trail) => trail.iter().filter(|(_, seen)| **seen).map(|(cell, _)| cell).collect(),
            Work::Fill => region::patch(&layer.grid, stroke.end),
            Work::Line => region::line(stroke.start, stroke.end).collect(),
            Work::Box => {
                let frame = Region::between(stroke.start, stroke.end);
                let is_drawn = |cell: &Cell| frame.contains(*cell) && (self.solid_box || frame.has_on_edge(*cell));
                bounds.confine(frame).cells().filter(is_drawn).collect()
            }
            Work::Carry { moves: true, .. } if stroke.start == stroke.end => return Vec::new(),
            Work::Carry { clip, from, moves } => {
                let mut dabs = if *moves { clearing(document, *from) } else { Vec::new() };
                dabs.extend(clip.dabs(document, self.marquee(document).unwrap_or(*from).min));
                return dabs;
            }
            Work::Pick | Work::Select | Work::Resize(_) => return Vec::new(),
        };
        let mut dabs: Vec<Dab> =
            cells.into_iter().map(|cell| Dab { layer: self.layer, cell, tile: stroke.tile }).collect();
        for flip in self.mirror.flips() {
            let image =
                |dab: &Dab| Dab { cell: flip.cell(dab.cell, bounds), tile: layer.flipped(dab.tile, *flip), ..*dab };
            // Images first, so that on the mirror's line the tile in hand wins.
            dabs = dabs.iter().map(image).chain(dabs.iter().copied()).collect();
        }
        dabs
    }
}

/// The edge that a press takes hold of, or the two that meet at a corner.
fn edges_near(bounds: Region, cell: Cell) -> Vec<Direction> {
    let share = |at: i32, size: i32| ((at as f32 + 0.5) / size as f32 - 0.5).clamp(-0.5, 0.5);
    let (across, down) = (share(cell.x, bounds.width()), share(cell.y, bounds.height()));
    let reach = across.abs().max(down.abs()).min(0.35);
    let sideways = (across.abs() >= reach).then_some(if across < 0.0 { Direction::Left } else { Direction::Right });
    let upright = (down.abs() >= reach).then_some(if down < 0.0 { Direction::Up } else { Direction::Down });
    sideways.into_iter().chain(upright).collect()
}
