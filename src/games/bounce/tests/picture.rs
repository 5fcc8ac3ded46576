use super::toy;
use crate::cabinet::View;
use crate::draw::{Canvas, Rect, Vec2, vec2};
use crate::games::bounce::BounceView;
use crate::games::testing;

fn picture(fields: &str, room: Vec2) -> Canvas {
    let (toy, mut canvas) = (toy(fields), Canvas::default());
    testing::draw(&BounceView::new(&toy), &toy, room, &mut canvas);
    canvas
}

#[test]
fn every_ball_is_drawn_unless_it_is_deeply_buried() {
    let room = vec2(800.0, 600.0);
    assert_eq!(picture("balls: 200000, radius: 3.5", room).dots.len(), 200_000);
    assert_eq!(picture("balls: 2000, radius: 3.5, look: Classic", room).dots.len(), 2 * 2000);
    assert!((290..700).contains(&picture("balls: 200000, radius: 100", room).sprites.len()));
}

#[test]
fn every_look_and_tile_stays_inside_a_room_of_any_shape() {
    for look in ["Mixed", "Rainbow", "Heat", "Compass", "Classic"] {
        for room in [vec2(1.0, 1.0), vec2(120.0, 90.0), vec2(3.0, 900.0), vec2(390.0, 844.0)] {
            let canvas = picture(&format!(r#"look: {look}, pour: 0, grid: [".#JL7Fo*", "^>v<+xp."]"#), room);
            assert!(room.x < 100.0 || canvas.sprites.len() > 30);
            assert!(
                canvas.sprites.iter().flatten().all(|corner| Rect::sized(room).inset(-0.1).contains(corner.position))
            );
        }
    }
}
