use super::*;
use crate::cabinet::View;
use crate::draw::{Canvas, Effects, Rect, vec2};
use crate::games::tanks::TanksView;

fn open_map(side: usize, first_row: &str) -> String {
    format!("{first_row:.<side$} {} {:.>side$}", format!("{} ", ".".repeat(side)).repeat(side - 2), "2")
}

#[test]
fn a_small_map_is_shown_whole() {
    let battle = battle("", &open_map(13, "1E"));
    for room in [vec2(900.0, 500.0), vec2(370.0, 600.0), vec2(100.0, 120.0)] {
        assert_eq!(TanksView::new(&battle).window(&battle, room), Rect::sized(vec2(13.0, 13.0)));
    }
}

#[test]
fn a_large_map_scrolls_with_the_player_and_stops_at_its_edge() {
    let mut battle = battle("lives: 99, patience: 600,", &open_map(64, "1").replacen("2", "E", 1));
    let (mut view, room) = (TanksView::new(&battle), vec2(800.0, 400.0));
    assert_eq!(view.window(&battle, room), Rect::new(0.0, 0.0, 30.0, 15.0));
    play(&mut battle, "0:+right", 20.0);
    view.advance(&battle, 5.0, &mut Effects::default());
    assert_eq!(view.window(&battle, room), Rect::new(34.0, 0.0, 30.0, 15.0));
}

#[test]
fn the_view_widens_to_hold_two_people() {
    let battle = start("", &open_map(40, "1E"), &party(2, 0));
    assert_eq!(TanksView::new(&battle).window(&battle, vec2(800.0, 400.0)), Rect::sized(vec2(40.0, 40.0)));
}

#[test]
fn a_huge_map_draws_only_what_is_in_sight() {
    let battle = battle("", &open_map(256, "1E").replace('.', "B"));
    let (view, mut canvas, room) = (TanksView::new(&battle), Canvas::default(), vec2(800.0, 600.0));
    testing::draw(&view, &battle, room, &mut canvas);
    assert!((300..1000).contains(&canvas.sprites.len()), "{}", canvas.sprites.len());
}
