//! How Snake looks and sounds. A cell is 1 wide.

mod answers;
mod body;
mod fruit;
mod gauges;
mod guides;
mod head;
mod orientation;
mod portals;
mod sounds;
mod spine;
#[cfg(test)]
mod tests;
mod walls;

use super::board::Pose;
use super::crop::Fruit;
use super::level::Level;
use super::rules::{Event, Snake};
use super::serpent::{Phase, Serpent};
use super::starts;
use crate::audio::Tune;
use crate::cabinet::{Gauge, Moment, Sight, Sign, Steering, View};
use crate::draw::{Canvas, Colour, Effects, Hue, Palette, Rect, Vec2, decay, ease_out, vec2};
use crate::games::views::{Fading, scrolling};
use crate::sim::{Action, Cell, Command, Direction, Grid, Party, Seat};
use body::Figure;
use orientation::{Orientation, THUMBNAIL};
use walls::Masonry;

const SPROUT_SECONDS: f32 = 0.35;
/// Cells a second at which a meal travels down the body.
const GULP_SPEED: f32 = 16.0;
/// How far a snake notices fruit, in cells.
const EYESIGHT: i32 = 5;
/// With cells smaller than the first on screen, the view follows a lone player at the second.
const SMALLEST_CELL: f32 = 3.5;
const FOLLOWED_CELL: f32 = 10.0;

pub struct SnakeView {
    masonry: Masonry,
    moods: Vec<Mood>,
    /// New fruit.
    sprouts: Fading<Cell, 32>,
    /// On the board.
    camera: Vec2,
    /// As last drawn, so that effects start in the right place.
    orientation: std::cell::Cell<Orientation>,
}

/// What animates a snake besides its motion.
#[derive(Clone, Default)]
struct Mood {
    /// How far each meal is from the head, in cells.
    gulps: Vec<f32>,
    /// Where its pupils point, up to 1 long.
    gaze: Vec2,
    /// How far its mouth is open, from 0 to 1.
    gape: f32,
    /// What it is in the act of swallowing.
    mouthful: Option<(Cell, Fruit)>,
}

/// The fraction of a turn that makes an upward icon point along `direction`.
fn bearing(direction: Vec2) -> f32 {
    direction.x.atan2(-direction.y) / std::f32::consts::TAU
}

fn hue(seat: usize) -> Hue {
    const HUES: [Hue; 6] = [Hue::Green, Hue::Orange, Hue::Cyan, Hue::Yellow, Hue::Purple, Hue::Red];
    HUES[seat % HUES.len()]
}

impl View for SnakeView {
    type Rules = Snake;

    const SIGN: Sign = Sign {
        blurb: "Eat and grow",
        how_to: &[
            "Steer to the apples, and keep off walls, poison and snakes. You can press the next turn early.",
            "An edge with no wall leads to the opposite one.",
            "Eat apples in quick succession to multiply their points.",
            "With other snakes about, the first to the goal wins. A rival that crashes loses three apples.",
        ],
        accent: Hue::Green,
        tune: Tune(include_str!("../music.tune")),
        controls: &[
            (Action::Left, "Steer"),
            (Action::Right, "Steer"),
            (Action::Up, "Steer"),
            (Action::Down, "Steer"),
            (Action::Fire, "Dash"),
        ],
        steering: Steering::Swipe,
        countdown: true,
        hearts: true,
        computers: "Rivals",
        largest_party: Party { people: 4, computers: 5 },
        knobs: &[],
        toy: false,
        showcase: include_str!("../showcase.ron"),
    };

    fn new(game: &Snake) -> Self {
        Self {
            masonry: Masonry::of(&game.board.terrain, game.settings.walls),
            moods: vec![Mood::default(); game.snakes.len()],
            sprouts: Fading::default(),
            orientation: Default::default(),
            camera: game.snakes[0].head().cell.centre(),
        }
    }

    fn window(&self, game: &Snake, room: Vec2) -> Rect {
        let orientation = Orientation::for_room(game.board.terrain.extent(), room);
        let whole = orientation.point(game.board.terrain.extent());
        let is_legible = (room / whole).min_element() >= SMALLEST_CELL;
        if is_legible || room.min_element() < THUMBNAIL || game.people().count() > 1 {
            return Rect::sized(whole);
        }
        scrolling::window(whole, room / FOLLOWED_CELL, orientation.point(self.camera))
    }

    fn whereabouts(game: &Snake, seat: usize, room: Vec2) -> Option<Vec2> {
        Some(Orientation::for_room(game.board.terrain.extent(), room).centre(game.board.starts.get(seat)?.cell))
    }

    fn steer(game: &Snake, command: Command) -> Command {
        let room = command.room.map_or(Vec2::ZERO, |[width, height]| vec2(width.into(), height.into()));
        Orientation::for_room(game.board.terrain.extent(), room).steer(command)
    }

    fn react(&mut self, game: &Snake, event: Event, effects: &mut Effects) {
        match event {
            Event::Ate { seat, cell, fruit, .. } => {
                self.moods[seat].gulps.push(0.0);
                self.moods[seat].mouthful = Some((cell, fruit));
            }
            Event::Sprouted { cell, .. } => self.sprouts.add(cell),
            Event::Returned { seat } => self.moods[seat] = Mood::default(),
            _ => {}
        }
        answers::Answer { game, orientation: self.orientation.get(), effects }.to(event);
    }

    fn advance(&mut self, game: &Snake, seconds: f32, effects: &mut Effects) {
        self.sprouts.advance(seconds / SPROUT_SECONDS);
        let orientation = self.orientation.get();
        let ease = |rate: f32| 1.0 - decay(rate, seconds);
        self.camera = self.camera.lerp(game.snakes[0].head().cell.centre(), ease(5.0));
        for (seat, (mood, snake)) in self.moods.iter_mut().zip(&game.snakes).enumerate() {
            mood.gulps.retain_mut(|gulp| {
                *gulp += GULP_SPEED * seconds;
                *gulp < snake.body.len().min(40) as f32 + 2.0
            });
            mood.mouthful.take_if(|(cell, _)| *cell != snake.head().cell);
            let ahead = orientation.towards(snake.head().left);
            let morsel = nearest_fruit(game, snake.head().cell, EYESIGHT).map(|way| orientation.point(way));
            // The eyes answer a key at once, though the turn waits for the next cell.
            let gaze =
                snake.turns.front().map(|turn| orientation.towards(*turn)).or(morsel.map(Vec2::normalize_or_zero));
            mood.gaze = mood.gaze.lerp(gaze.unwrap_or(ahead * 0.6), ease(25.0));
            let is_in_range = morsel.is_some_and(|offset| offset.length() < 2.5 && offset.dot(ahead) >= 0.0);
            mood.gape += (f32::from(is_in_range) - mood.gape) * ease(20.0);
            if snake.dashing && snake.phase == Phase::Moving && seconds * 40.0 > effects.random(0.0, 1.0) {
                let tail = snake.body.back().map_or(Vec2::ZERO, |tail| orientation.centre(tail.cell));
                effects.sparks(tail, effects.palette[hue(seat)], 1, 1.2);
            }
        }
    }

    fn draw(&self, game: &Snake, moment: Moment, canvas: &mut Canvas) {
        let board = &game.board;
        let orientation = Orientation::for_room(board.terrain.extent(), moment.room);
        self.orientation.set(orientation);
        let whole = orientation.point(board.terrain.extent());
        canvas.still((self.masonry.key, orientation as u8), &|canvas| {
            draw_floor(canvas, whole);
            self.masonry.draw(canvas, &board.terrain, orientation);
        });
        portals::draw_all(canvas, &board.terrain, &board.links, orientation, moment.seconds);
        if let Some(exit) = game.wild_exit {
            portals::draw_wild_exit(canvas, orientation.centre(exit), moment.seconds);
        }
        self.draw_crop(game, orientation, moment.seconds, canvas);
        // Wrecks lie under the living, and players over rivals.
        for is_on_board in [false, true] {
            for (seat, snake) in game.snakes.iter().enumerate().rev().filter(|(_, it)| it.is_on_board() == is_on_board)
            {
                Figure::in_play(game, seat, &self.moods[seat], orientation, moment).draw(canvas, board, snake);
            }
        }
        guides::draw_starts(game, orientation, moment, canvas);
        if moment.window.size() != whole {
            guides::draw_compass(game, orientation, moment.window, canvas);
        }
    }

    fn adapt_sign(game: &Snake, sign: &mut Sign) {
        // Each of several players has their lives on their own gauge.
        sign.hearts = game.people().count() < 2;
    }

    fn gauges(game: &Snake, palette: &Palette) -> Vec<Gauge> {
        gauges::of(game, palette)
    }

    fn draw_tiles(level: &Level, _layer: &str, grid: &Grid<char>, canvas: &mut Canvas) {
        let (terrain, links) = super::board::survey(grid);
        if grid.values().len() > 1 {
            draw_floor(canvas, grid.extent());
        }
        Masonry::of(&terrain, level.settings.walls).draw(canvas, &terrain, Orientation::AsDrawn);
        portals::draw_all(canvas, &terrain, &links, Orientation::AsDrawn, 0.0);
        for cell in canvas.visible_cells(grid.width(), grid.height(), Vec2::ONE) {
            if let Some(fruit) = Fruit::of(grid[cell]) {
                fruit::draw(canvas, fruit, cell.centre(), 1.0);
            }
        }
        for (seat, start) in starts::drawn(grid).enumerate() {
            draw_portrait(canvas, seat, Seat::Person, start);
        }
    }

    fn sights() -> Vec<Sight> {
        let pose = Pose { cell: Cell::new(0, 0), heading: Direction::Down };
        let rival = move |canvas: &mut Canvas| draw_portrait(canvas, 1, Seat::Computer(Default::default()), pose);
        vec![Sight::new("Rival", "Races you to the goal. Make it crash into you for 100 points.", rival)]
    }
}

impl SnakeView {
    fn draw_crop(&self, game: &Snake, orientation: Orientation, seconds: f32, canvas: &mut Canvas) {
        let is_sparse = game.crop.total() < 24;
        for cell in orientation.visible_cells(canvas, &game.board.terrain) {
            let Some(fruit) = game.crop.at(cell) else { continue };
            let (at, grown) = (orientation.centre(cell), self.sprouts.progress(cell));
            let overshoot = 0.35 * (grown * std::f32::consts::PI).sin();
            let pulse = (seconds * 4.0 + (cell.x + 2 * cell.y) as f32).sin() * f32::from(fruit != Fruit::Poison);
            if is_sparse {
                fruit::draw_glow(canvas, fruit, at, 0.8 + 0.2 * pulse);
            }
            fruit::draw(canvas, fruit, at - vec2(0.0, 0.04 * pulse), ease_out(grown) + overshoot);
        }
        for fuse in game.crop.fuses() {
            if let Some(fruit) = game.crop.at(fuse.cell) {
                fruit::draw_fuse(canvas, fruit, orientation.centre(fuse.cell), fuse.left as f32 / fuse.whole as f32);
            }
        }
    }
}

/// The way to the nearest good fruit within `reach` cells each way.
fn nearest_fruit(game: &Snake, from: Cell, reach: i32) -> Option<Vec2> {
    let rows = (from.y - reach).max(0)..(from.y + reach + 1).min(game.board.height());
    let columns = (from.x - reach).max(0)..(from.x + reach + 1).min(game.board.width());
    let cells = rows.flat_map(|y| columns.clone().map(move |x| Cell::new(x, y)));
    let good = cells.filter(|cell| game.crop.at(*cell).is_some_and(|fruit| fruit != Fruit::Poison));
    good.map(|cell| cell.centre() - from.centre()).min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))
}

/// A faint chequer, by which to judge rows and columns. Its squares are larger on a large board.
fn draw_floor(canvas: &mut Canvas, size: Vec2) {
    let shown = canvas.visible().size().min(size);
    let side = (shown.x * shown.y / 1100.0).sqrt().max(5.0 * canvas.pixel()).ceil();
    let count = (size / side).ceil();
    for square in canvas.visible_cells(count.x as i32, count.y as i32, Vec2::splat(side)) {
        if (square.x + square.y) % 2 == 1 {
            let area = Rect::around(square.centre() * side, Vec2::splat(side));
            canvas.tint(area.intersection(Rect::sized(size)), Colour::DIM.alpha(0.045));
        }
    }
}

fn draw_portrait(canvas: &mut Canvas, seat: usize, who: Seat, pose: Pose) {
    let (at, ahead) = (pose.cell.centre(), Orientation::AsDrawn.towards(pose.heading));
    let mood = Mood { gaze: ahead * 0.6, ..Mood::default() };
    let (figure, snake) = (Figure::still(seat, &mood), Serpent::new(who, pose, 1, 1));
    canvas.line(at - ahead * 0.28, at, 0.42, figure.skin(canvas, &snake).colour.darker(0.25));
    head::draw(canvas, &figure, &snake, at + ahead * 0.05, ahead, 0.8);
}
