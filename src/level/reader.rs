//! What a game reads its level through. It gathers every problem rather than stop at the first.

use super::grid::Rows;
use super::problem::Problems;
use super::schema::FORMAT;
use super::{Envelope, Field, Kind, Node, Problem, Record, Schema};
use crate::sim::{Cell, Grid};

/// The fields that every level has.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Header {
    pub name: String,
    pub author: String,
    pub hint: String,
    pub lives: u8,
}

type NamedGrid = (&'static str, Grid<char>);

pub struct Reader<'a> {
    pub header: Header,
    /// The game's own fields, each checked against its kind.
    pub fields: Record<'a>,
    envelope: &'a Envelope<'a>,
    max_size: (i32, i32),
    layers: Vec<Layer<'a>>,
    problems: Problems,
}

struct Layer<'a> {
    name: &'static str,
    rows: Rows<'a>,
    grid: Grid<char>,
}

impl<'a> Reader<'a> {
    pub fn new(envelope: &'a Envelope<'a>, schema: &Schema, default_name: &str) -> Result<Self, Problem> {
        if let Some(format) = envelope.entry("format").map(|entry| entry.value)
            && let Some(newer) = format.whole().filter(|number| *number > FORMAT)
        {
            let message = format!("this level has format {newer}, and this version reads format {FORMAT}");
            return Err(Problem::error(message, "Update Quadcade to open it.").at(format.span()));
        }
        let mut problems = Problems::default();
        let fields = Record::check(&envelope.entries, schema.all_fields(), &mut |problem| problems.add(problem));
        let header = Header {
            name: Some(fields.text("name")).filter(|name| !name.is_empty()).unwrap_or_else(|| default_name.into()),
            author: fields.text("author"),
            hint: fields.text("hint"),
            lives: fields.whole("lives") as u8,
        };
        Ok(Self { header, fields, envelope, max_size: schema.max_size, layers: Vec::new(), problems })
    }

    /// The field `name` as full-width rows, in the table's letter case with `.` for empty; no rows if it is left out or
    /// past the limits. `own` are the tiles that this level defines for itself.
    pub fn grid(&mut self, name: &str, own: &[char]) -> Grid<char> {
        let field = self.fields.field(name);
        let tiles = if let Kind::Grid(tiles) = field.kind { tiles } else { &[] };
        let report = &mut |problem| self.problems.add(problem);
        let rows = Rows::read(self.fields.node(name).unwrap_or(Node::new("[]")), self.max_size, report);
        let grid = rows.tiles(tiles, own, report);
        self.layers.push(Layer { name: field.name, rows, grid: grid.clone() });
        grid
    }

    /// Stands in for a `grid` that was left out, where the game has a default one.
    pub fn assume_grid(&mut self, grid: Grid<char>) {
        if let Some(layer) = self.layers.iter_mut().find(|layer| layer.name == "grid") {
            layer.grid = grid;
        }
    }

    /// Checks a nested `(name: value)` against its own table.
    pub fn record(&mut self, node: Node<'a>, table: &'static [Field]) -> Record<'a> {
        let entries = node.fields().unwrap_or_else(|| {
            let remedy = format!("Write it like `({}: {})`.", table[0].name, table[0].example);
            self.report(Problem::error("fields in round brackets should be here", remedy).at(node.span()));
            Vec::new()
        });
        Record::check(&entries, table, &mut |problem| self.problems.add(problem))
    }

    /// Whether an error has been found, after which a complaint about the level as a whole may only be its echo.
    pub fn has_errors(&self) -> bool {
        self.problems.has_error
    }

    /// Reports a problem that already has its place.
    pub fn report(&mut self, problem: Problem) {
        self.problems.add(problem);
    }

    /// Reports a problem at the field `name`, or at the game's name if the field is left out.
    pub fn report_field(&mut self, name: &str, problem: Problem) {
        self.report(problem.at(self.envelope.entry(name).map_or(self.envelope.name, |entry| entry.key).span()));
    }

    /// Reports a problem at the first of `cells` in the grid `name`, and marks them all.
    pub fn report_cells(&mut self, name: &str, cells: Vec<Cell>, problem: Problem) {
        let layer = self.layers.iter().find(|layer| layer.name == name);
        let span = layer.zip(cells.first()).and_then(|(layer, cell)| layer.rows.span(*cell));
        let problem = Problem { cells, ..problem };
        match span {
            Some(span) => self.report(problem.at(span)),
            None => self.report_field(name, problem),
        }
    }

    /// Warns of these cells of `grid`, if there are any.
    pub fn warn_of(&mut self, cells: Vec<Cell>, message: &str, remedy: &str) {
        if !cells.is_empty() {
            self.report_cells("grid", cells, Problem::warning(message, remedy));
        }
    }

    /// The grids that were read, by name, and the problems in the order of the file.
    pub fn finish(self) -> (Header, Vec<NamedGrid>, Vec<Problem>) {
        (self.header, self.layers.into_iter().map(|layer| (layer.name, layer.grid)).collect(), self.problems.finish())
    }
}
