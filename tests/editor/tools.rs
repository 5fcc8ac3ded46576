//! Each tool, by mouse.

use crate::player::{BLANK, Player};
use quadcade::draw::Canvas;
use quadcade::editor::Exit;
use quadcade::games::GAMES;
use quadcade::input::{Event, Finger, Key, Phase};
use quadcade::sim::Cell;
use quadcade::ui::Request;

#[test]
fn a_fast_brush_leaves_no_gap_and_is_one_step_to_undo() {
    let mut player = Player::editing(BLANK);
    player.drag((0, 0), (3, 3));
    assert_eq!(player.grid(), ["r....", ".r...", "..r..", "...r."]);
    player.press(&["Undo"]);
    assert_eq!(player.text(), BLANK);
    player.press(&["Redo", "Eraser"]);
    player.dab((1, 1));
    player.press(&["Brush"]);
    player.finger = Finger::RightMouse;
    player.dab((2, 2));
    assert_eq!(player.grid(), ["r....", ".....", ".....", "...r."]);
}

#[test]
fn a_press_outside_the_grid_says_how_to_make_room() {
    let mut player = Player::editing(BLANK);
    player.dab((2, 4));
    assert!(player.notices().contains("Resize") && player.text() == BLANK);
}

#[test]
fn box_fill_line_and_picker() {
    let mut player = Player::editing(BLANK);
    player.press(&["Box", "Steel #"]);
    player.drag((3, 3), (0, 0));
    player.press(&["Fill", "Colour g"]);
    player.dab((1, 1));
    assert_eq!(player.grid(), ["####.", "#gg#.", "#gg#.", "####."]);
    player.press(&["Picker"]);
    player.dab((0, 0));
    player.press(&["Line"]);
    player.drag((4, 1), (4, 9));
    player.press(&["Box", "Box", "Colour y"]);
    player.drag((0, 0), (2, 2));
    assert_eq!(player.grid(), ["yyy#.", "yyy##", "yyy##", "#####"]);
}

#[test]
fn the_mirror_paints_every_quarter_and_turns_arrows_round() {
    let mut player = Player::editing(BLANK.replace("Bricks", "Snake"));
    player.press(&["Mirror", "Start >"]);
    player.dab((0, 1));
    player.dab((2, 2));
    player.press(&["Mirror", "Mirror", "Start v"]);
    player.dab((1, 0));
    assert_eq!(player.grid(), [".v.v.", ">...<", "..>..", ".^.^."]);
}

#[test]
fn the_mirror_turns_half_tiles_and_corners_round() {
    let mut player = Player::editing(BLANK.replace("Bricks", "Tanks"));
    player.press(&["Mirror", "Mirror", "Mirror", "Brick corner F"]);
    player.dab((0, 0));
    player.press(&["Half brick ^"]);
    player.dab((1, 0));
    assert_eq!(player.grid(), ["F^.^7", ".....", ".....", "L_._J"]);
}

#[test]
fn a_selection_moves_copies_and_flips_with_all_its_layers() {
    let mut player = Player::editing(r#"Bricks(grid: ["rg...", ".....", "....."], drops: ["w"])"#);
    player.press(&["Select"]);
    player.drag((0, 0), (1, 0));
    player.drag((1, 0), (2, 1));
    assert_eq!((player.grid(), player.layer("drops")), (rows("..... .rg.. ....."), rows(". .w...")));
    player.press(&["Copy", "Flip across", "Paste"]);
    player.dab((3, 2));
    assert_eq!((player.grid(), player.layer("drops")), (rows("..... .gr.. ...rg"), rows(". ..w.. ...w.")));
    player.press(&["Cut"]);
    assert_eq!(player.grid(), rows("..... .gr.. ....."));
}

fn rows(words: &str) -> Vec<String> {
    words.split(' ').map(String::from).collect()
}

#[test]
fn rows_from_a_text_editor_can_be_pasted() {
    let mut player = Player::editing(BLANK);
    player.ctrl(Key::V);
    assert_eq!(player.ui.requests, [Request::Paste]);
    player.send(Event::Pasted("Dear all".into()));
    assert!(player.notices().contains("Copy some cells"));
    player.send(Event::Pasted("    \"r#\",\r\n    \" 2\",\r\n".into()));
    player.dab((1, 1));
    assert_eq!(player.grid(), rows("..... .r#.. ..2.. ....."));
}

#[test]
fn any_edge_can_be_dragged_and_the_layers_stay_in_line() {
    let mut player = Player::editing(r#"Bricks(grid: ["rgb", "yyy", "ooo"], drops: [".w"])"#);
    player.press(&["Resize"]);
    player.drag((0, 0), (-1, -1));
    player.drag((2, 3), (2, 2));
    assert_eq!((player.grid(), player.layer("drops")), (rows(".... .rgb .yyy"), rows(".... ..w. ....")));
    player.press(&["Narrower", "Type a size"]);
    player.enter("257 x 2");
    assert!(player.notices().contains("256 x 256"));
    player.enter("4×2");
    assert_eq!(player.grid(), rows(".... .rg."));
}

#[test]
fn a_layer_or_a_grid_that_was_left_out_is_added_when_painted() {
    let mut player = Player::editing(r#"Bricks(grid: ["rr", "rr"])"#);
    player.press(&["Drops"]);
    player.dab((1, 1));
    assert_eq!(player.layer("drops")[0], "..");
    assert_ne!(player.layer("drops")[1], "..");
    let mut player = Player::editing("Stack()");
    player.dab((0, 19));
    assert_eq!((player.grid().len(), player.grid()[19].as_str()), (20, "#........."));
}

#[test]
fn a_problem_is_marked_on_its_cells_before_the_stroke_ends() {
    let mut player = Player::editing(r####"Bricks(grid: ["###", "#r#", "#.#"])"####);
    assert_eq!(player.workshop.problems(), []);
    player.press(&["Steel #"]);
    player.touch(Phase::Down, player.centre((1, 2)));
    assert_eq!(player.workshop.problems()[0].cells, [Cell::new(1, 1)]);
    player.keys(&[Key::Escape]);
    assert_eq!(player.workshop.problems(), []);
}

#[test]
fn an_unknown_tile_stays_until_it_is_erased() {
    let mut player = Player::editing(r#"Bricks(grid: ["r¤."])"#);
    player.dab((2, 0));
    assert_eq!(player.grid(), ["r¤r"]);
    player.press(&["Eraser"]);
    player.dab((1, 0));
    assert_eq!((player.grid(), player.workshop.problems()), (rows("r.r"), &[][..]));
}

#[test]
fn undo_has_no_limit() {
    let mut player = Player::editing(BLANK);
    for _ in 0..1500 {
        player.keys(&[Key::PageDown, Key::Space]);
    }
    (0..1499).for_each(|_| player.ctrl(Key::Z));
    assert_eq!(player.grid()[0], "o....");
}

#[test]
fn every_game_starts_a_stage_that_can_be_tested_by_hand_and_by_the_bot() {
    for game in GAMES {
        let mut player = Player::with(&[]);
        player.press(&[game.title()]);
        for (key, by_bot) in [(Key::F5, false), (Key::F6, true)] {
            player.keys(&[key]);
            assert!(
                matches!(player.exit.take(), Some(Exit::Test { stage, bot }) if stage.game == game && bot == by_bot)
            );
        }
        player.ctrl(Key::S);
        assert_eq!(player.file(&format!("{}-1.ron", game.id)), game.schema.starter_text());
    }
}

#[test]
fn the_largest_grid_takes_about_a_quad_a_cell_at_any_zoom() {
    let row = |y: usize| format!("{:?},", "2*9!".repeat(65)[y % 4..][..256].to_owned());
    let mut player = Player::editing(format!("Bricks(grid: [{}])", (0..256).map(row).collect::<String>()));
    let mut canvas = Canvas::default();
    for _ in 0..16 {
        player.draw(&mut canvas);
        let quads = canvas.ground.len() + canvas.sprites.len();
        assert!((100..70_000).contains(&quads), "{quads}");
        player.press(&["Zoom in"]);
    }
}
