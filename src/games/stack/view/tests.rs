use super::*;
use crate::cabinet::{Play, Rules};
use crate::games::stack::tests::random_play::random_level;
use crate::games::stack::tests::{Table, shipped, stage};
use crate::games::testing::party;
use crate::sim::{Random, Setup};

#[test]
fn trays_and_wells_stay_apart_and_inside_the_window() {
    let random = &mut Random::new(4);
    for _ in 0..200 {
        let level = random_level(random);
        let state = Stack::start(&level, &party(random.between(1, 2) as u8, 0));
        for room in [vec2(1500.0, 1000.0), vec2(370.0, 640.0), vec2(120.0, 120.0)] {
            let layout = Layout::for_room(&state, room);
            let mut boxes = Vec::new();
            for station in &layout.stations {
                let parts = station
                    .trays
                    .into_iter()
                    .flat_map(|trays| trays.hold.into_iter().chain([trays.next]))
                    .chain([station.well]);
                boxes.extend(
                    parts.map(|part| Rect::between(station.to_field(part.min()), station.to_field(part.max()))),
                );
            }
            for (index, area) in boxes.iter().enumerate() {
                assert!(layout.window.contains(area.min()) && layout.window.contains(area.max()));
                assert!(boxes[..index].iter().all(|other| !other.overlaps(*area)));
            }
        }
    }
}

#[test]
fn a_phone_gives_most_of_its_width_to_the_player_s_well() {
    for id in ["marathon", "versus-rookie"] {
        let window = Layout::for_room(&Table::with(shipped(id), &Setup::solo(1)).state, vec2(370.0, 640.0)).window;
        assert!(window.w < 14.5, "{id}");
    }
}

#[test]
fn only_a_stage_with_hold_has_a_tray_for_it() {
    for (id, has_hold) in [("not-this-one", true), ("gift-box", false)] {
        for room in [vec2(1500.0, 1000.0), vec2(370.0, 640.0)] {
            let layout = Layout::for_room(&Table::with(shipped(id), &Setup::solo(1)).state, room);
            assert_eq!(layout.stations[0].trays.unwrap().hold.is_some(), has_hold, "{id}");
        }
    }
}

#[test]
fn every_kind_of_clear_is_announced() {
    let cases = [
        ("back-to-back", "cx<vx! x>>>>!", vec!["Back-to-back ×1", "Quad", "Combo ×2"]),
        ("first-spin", "xvx!", vec!["T-spin", "Double"]),
        ("first-line", "<<!", vec!["Single", "Perfect clear"]),
    ];
    for (id, keys, expected) in cases {
        let mut table = Table::with(shipped(id), &Setup::solo(1));
        let (mut view, mut effects) = (StackView::new(&table.state), Effects::default());
        for event in std::mem::take(&mut table.keys(keys).events) {
            view.advance(&table.state, 0.01, &mut effects);
            view.react(&table.state, event, &mut effects);
        }
        let notes = &view.motions[0].notes.0;
        assert_eq!(notes.iter().map(|(note, _)| note.text.as_str()).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn a_duel_is_drawn_in_few_quads() {
    let (mut play, mut canvas) = (Play::new(&stage(shipped("versus-champion")), Setup::solo(1)), Canvas::default());
    play.set_autopilot(true);
    let room = Rect::sized(vec2(1920.0, 1080.0));
    for _ in 0..60 {
        (0..60).for_each(|_| play.tick_shown(&[]));
        play.advance(0.5);
        canvas.frame(room.size(), 1.0, |canvas| _ = play.draw(canvas, room, None, 1.0));
        assert!((200..1400).contains(&canvas.sprites.len()), "{}", canvas.sprites.len());
    }
}
