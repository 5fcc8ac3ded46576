use super::*;
use crate::cabinet::{Play, Reading};
use crate::games::testing::level_text;
use crate::sim::Setup;

const PHONE: Vec2 = vec2(374.0, 690.0);
const DESKTOP: Vec2 = vec2(900.0, 600.0);

/// 27 by 15, with the snake in the middle.
fn wide_board(heading: char) -> Play {
    let row = ".".repeat(27) + " ";
    let rows = format!("{}{heading:.^27} {}", row.repeat(7), row.repeat(7));
    let stage = Reading::of_text(level_text::<Snake>("food: 0, length: 1,", &rows), "wide").into_stage().unwrap();
    Play::new(&stage, Setup::solo(1))
}

#[test]
fn a_wide_board_stands_on_end_on_a_phone_but_not_in_a_thumbnail() {
    let shapes = [PHONE, DESKTOP, vec2(600.0, 640.0), vec2(120.0, 200.0)].map(|room| wide_board('>').shape(room));
    assert_eq!(shapes, [vec2(15.0, 27.0), vec2(27.0, 15.0), vec2(27.0, 15.0), vec2(27.0, 15.0)]);
}

#[test]
fn a_snake_goes_the_way_pressed_on_the_screen_and_rewinds_along_the_same_way() {
    let mut canvas = Canvas::default();
    for room in [PHONE, DESKTOP] {
        let mut whereabouts = |play: &Play| {
            canvas.frame(room, 1.0, |canvas| _ = play.draw(canvas, Rect::sized(room), None, 1.0));
            // The eyes are drawn last.
            canvas.sprites.last().unwrap()[0].position
        };
        for way in Direction::ALL {
            let way_on_screen = Orientation::AsDrawn.towards(way);
            let is_across = (way_on_screen.x != 0.0) == (room == DESKTOP);
            let mut play = wide_board(if is_across { 'v' } else { '>' });
            play.keep_history();
            whereabouts(&play);
            play.tick(&[Command::tap(way.action())]);
            (0..29).for_each(|_| play.tick(&[]));
            let (before, board) = (whereabouts(&play), play.grid());
            (0..24).for_each(|_| play.tick(&[]));
            assert!((whereabouts(&play) - before).normalize().dot(way_on_screen) > 0.99, "{way:?} in {room}");
            play.rewind(24);
            assert_eq!(play.grid().lines(), board.lines());
        }
    }
}
