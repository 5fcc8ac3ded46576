//! A preset: its fields, and what `check` says of them.

use super::arena::Arena;
use super::course::Course;
use super::dials::{Dial, MAX_BALLS, Settings};
use super::tile::{Piece, TILES};
use crate::level::{Field, Kind, MAX_SIDE, Problem, Reader, Schema};
use crate::sim::{Cell, Grid, ticks};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Look {
    Mixed,
    Rainbow,
    Heat,
    Compass,
    Classic,
}

const LOOKS: [Look; 5] = [Look::Mixed, Look::Rainbow, Look::Heat, Look::Compass, Look::Classic];

const fn number(dial: Dial) -> Kind {
    Kind::Number(dial.range().0, dial.range().1)
}

pub const SCHEMA: Schema = Schema {
    name: "Bounce",
    fields: &[
        Field::new("balls", Kind::Whole(0, MAX_BALLS as i32), "How many balls there are.").or("30"),
        Field::new("radius", number(Dial::Size), "A ball's radius, in a box with the area of 640 x 480.").or("12"),
        Field::new("speed", number(Dial::Speed), "How fast balls start, in the same units a second.").or("200"),
        Field::new("gravity", number(Dial::Gravity), "The pull downward; 600 looks natural.").or("0").like("600"),
        Field::new("collide", Kind::Flag, "Whether balls hit each other.").or("false").like("true"),
        Field::new("elasticity", number(Dial::Bounce), "The percentage of its speed that a bounce keeps.").or("100"),
        Field::new("variety", Kind::Number(0.0, 50.0), "How much smaller a ball may be, in percent.")
            .or("0")
            .like("30"),
        Field::new(
            "look",
            Kind::Choice(&["Mixed", "Rainbow", "Heat", "Compass", "Classic"]),
            "Colours: at random, in bands, by speed, by heading, or yellow on white.",
        )
        .or("Mixed"),
        Field::new("pour", Kind::Number(0.0, 600.0), "The seconds that spouts take to pour every ball.").or("10"),
        Field::new("drain_every", Kind::Number(5.0, 600.0), "Keeps drains shut for this many seconds at a time.")
            .like("20"),
        Field::new(
            "grid",
            Kind::Grid(TILES),
            "The obstacles. Left out, the box is empty and takes the window's shape.",
        )
        .like("[\"...\", \".#.\", \"...\"]"),
    ],
    max_size: (MAX_SIDE, MAX_SIDE),
    starter: r####"Bounce(balls: 120, radius: 9, gravity: 450, collide: true, elasticity: 70, grid: [
        "........+.......",
        "................",
        "................",
        ".....o..o..o....",
        "................",
        "...o..o..o..o...",
        "................",
        "................",
        "L.....*..*.....J",
        "#L............J#",
        "##L..........J##",
        "###L...xx...J###",
    ])"####,
};

/// What a preset fixes.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Design {
    /// From 0 to 1.
    pub variety: f32,
    pub look: Look,
    pub pour_ticks: u32,
    /// How long drains stay shut. Without it they never close.
    pub shut_ticks: Option<u32>,
}

pub struct Level {
    pub settings: Settings,
    pub design: Design,
    pub arena: Arena,
}

impl Level {
    pub fn read(reader: &mut Reader) -> Self {
        let grid = reader.grid("grid", &[]);
        let fields = &reader.fields;
        let number = |name: &str| fields.number(name) as f32;
        let level = Self {
            settings: Settings {
                balls: fields.whole("balls") as u32,
                radius: number("radius"),
                speed: number("speed"),
                gravity: number("gravity"),
                elasticity: number("elasticity"),
                collide: fields.flag("collide"),
            },
            design: Design {
                variety: number("variety") / 100.0,
                look: LOOKS[fields.choice("look").unwrap_or(0)],
                pour_ticks: ticks(fields.number("pour")),
                shut_ticks: fields.has("drain_every").then(|| ticks(fields.number("drain_every"))),
            },
            arena: Arena::new((!grid.values().is_empty()).then(|| Arc::new(Course::from(grid.clone())))),
        };
        if !reader.has_errors() {
            level.check_room(reader);
            level.check_works(&grid, reader);
        }
        level
    }

    fn check_room(&self, reader: &mut Reader) {
        let Settings { balls, radius, collide, .. } = self.settings;
        let (alone, together) = (self.arena.largest_ball(), self.arena.largest_crowd_ball(balls));
        if alone == 0.0 {
            reader.report_field("grid", Problem::error("the grid has no room for a ball", "Empty some cells."));
        } else if radius > alone {
            let message = format!("balls this large fit nowhere, so they will shrink to a radius of {alone:.1}");
            reader.report_field("radius", Problem::warning(message, "Lower `radius`, or make wider gaps."));
        } else if collide && radius > together {
            let message =
                format!("{balls} colliding balls do not fit, so they will shrink to a radius of {together:.2}");
            reader.report_field("balls", Problem::warning(message, "Lower `balls` or `radius`."));
        }
    }

    fn check_works(&self, grid: &Grid<char>, reader: &mut Reader) {
        let cells_of = |wanted: fn(Piece) -> bool| grid.cells_with(|symbol| wanted(Piece::of(*symbol)));
        let (spouts, drains) = (cells_of(|piece| piece == Piece::Spout), cells_of(|piece| piece == Piece::Drain));
        for (field, tiles, tile) in [("pour", &spouts, "spout, `+`"), ("drain_every", &drains, "drain, `x`")] {
            if reader.fields.has(field) && tiles.is_empty() {
                let problem = Problem::warning(format!("`{field}` does nothing here"), format!("Add a {tile}."));
                reader.report_field(field, problem);
            }
        }
        let Some(course) = &self.arena.course else { return };
        let radius = self.settings.radius.min(self.arena.largest_ball());
        let tight = |(_, at): &(&Cell, _)| self.arena.clear_place_near(*at, radius).is_none();
        let blocked: Vec<Cell> =
            spouts.iter().zip(course.spouts.clone()).filter(tight).map(|(cell, _)| *cell).collect();
        if !blocked.is_empty() {
            let problem = Problem::warning("a ball does not fit at this spout", "Clear the cells round it.");
            reader.report_cells("grid", blocked, problem);
        }
        let starts = cells_of(|piece| matches!(piece, Piece::Start(_)));
        if !spouts.is_empty() && !starts.is_empty() {
            let problem = Problem::warning("no ball starts here, since there is a spout", "Keep one or the other.");
            reader.report_cells("grid", starts.clone(), problem);
        }
        let sources = if spouts.is_empty() { starts } else { spouts };
        let reached =
            grid.map(|symbol| !matches!(Piece::of(*symbol), Piece::Block | Piece::Slope(_))).flood(sources.clone());
        let sealed: Vec<Cell> = drains.into_iter().filter(|cell| !sources.is_empty() && !reached[*cell]).collect();
        if !sealed.is_empty() {
            reader.report_cells("grid", sealed, Problem::warning("no ball can reach this drain", "Open a way to it."));
        }
    }
}
