//! Playing by touch, by pad, and without seeing colours.

use crate::player::{DEAD_END, Player, write};
use quadcade::cabinet::{Reading, trial};
use quadcade::draw::{Canvas, Quad, Rect, Vec2, vec2};
use quadcade::games::GAMES;
use quadcade::input::{Device, Event, Finger, Key, PadButton, Phase, Touch};
use quadcade::shell::Screen;
use quadcade::sim::{Direction, Grid, Party, Script, Setup};
use quadcade::ui::Display;
use serde_json::Value;
use tempfile::tempdir;

const PHONE: Vec2 = Vec2::new(390.0, 844.0);
const NAVIGATION_BAR: f32 = 48.0;

fn pick_up_phone(player: &mut Player) {
    player.display = Display { pixels: PHONE, density: 1.0, insets: [0.0, 0.0, 0.0, NAVIGATION_BAR] };
    player.app.arcade.ui.device = Device::Touch;
    player.wait(2.5);
}

fn touch(finger: u64, phase: Phase, at: Vec2) -> Event {
    Event::Touch(Touch { finger: Finger::Touch(finger), phase, at })
}

#[test]
fn in_play_nothing_is_drawn_under_a_phones_navigation_bar_with_buttons_or_without() {
    for (game, buttons) in GAMES.iter().flat_map(|game| [(game, false), (game, true)]) {
        let home = tempdir().unwrap();
        let mut player = Player::playing(home.path(), game.id);
        player.app.arcade.store.edit_settings(|settings| settings.touch_buttons = buttons);
        pick_up_phone(&mut player);
        player.lines();
        let lowest = player.canvas.sprites.iter().flatten().map(|corner| corner.position.y).fold(0.0, f32::max);
        assert!((PHONE.y / 2.0..=PHONE.y - NAVIGATION_BAR).contains(&lowest), "{}: {lowest}", game.id);
    }
}

#[test]
fn once_buttons_are_chosen_one_finger_holds_left_while_another_turns_the_piece() {
    let home = tempdir().unwrap();
    let file = write(home.path(), "a.ron", r#"Stack(pieces: "TT")"#);
    let column_and_facing = || {
        let mut player = Player::playing(home.path(), &file);
        pick_up_phone(&mut player);
        let corner = PHONE - vec2(0.0, NAVIGATION_BAR);
        let (left, turn) = (vec2(37.0, corner.y - 99.0), corner - vec2(37.0, 130.0));
        player.send([touch(1, Phase::Down, left)]);
        player.send([touch(2, Phase::Down, turn), touch(2, Phase::Up, turn)]);
        player.wait(1.0);
        let state: Value = serde_json::from_str(&player.state()).unwrap();
        let piece = &state["state"]["players"][0]["falling"]["piece"];
        (piece["x"].clone(), piece["facing"].clone())
    };
    assert_eq!(
        column_and_facing(),
        (4.into(), "Right".into()),
        "as gestures, a tap turns and a still finger does nothing"
    );
    let mut player = Player::at_menu(home.path());
    player.tap("Settings");
    player.display = Display::new(PHONE.x, 2.0 * PHONE.y);
    player.wait(0.5);
    player.tap("On-screen buttons");
    drop(player);
    assert_eq!(column_and_facing(), (0.into(), "Right".into()));
}

#[test]
fn game_keys_do_nothing_to_a_paused_game_nor_does_the_one_that_resumes_it() {
    let state_after = |keys: &[Key]| {
        let home = tempdir().unwrap();
        let mut player = Player::playing(home.path(), "stack");
        player.wait(2.5);
        player.keys(&[Key::P]);
        let paused = player.state();
        player.keys(keys);
        assert!(!player.is_paused() && player.state() == paused, "{keys:?}");
        player.wait(1.5);
        player.state()
    };
    let others = [Key::Left, Key::Right, Key::Down, Key::Up, Key::X, Key::Z, Key::C, Key::End, Key::RightShift];
    for fire in [Key::Space, Key::Enter] {
        assert_eq!(state_after(&[&others[..], &[fire]].concat()), state_after(&[Key::P]));
    }
}

#[test]
fn a_pad_drives_the_pause_menu_the_screens_behind_it_and_the_result() {
    use PadButton::{East, South, Start};
    let [down, right] = [Direction::Down, Direction::Right].map(PadButton::Arrow);
    let home = tempdir().unwrap();
    let mut player = Player::playing(home.path(), write(home.path(), "a.ron", DEAD_END));
    player.pad(&[Start, down, down, South]);
    assert!(matches!(player.app.screen(), Screen::Help(_)));
    player.pad(&[East, down, South, right]);
    assert_eq!(player.app.arcade.store.settings().effects_volume, 9);
    player.pad(&[down, down, down, down, down, down, South]);
    assert!(matches!(player.app.screen(), Screen::Keys(_)));
    player.pad(&[East, East, East]);
    player.finish();
    player.pad(&[South]);
    assert!(matches!(player.app.screen(), Screen::Run(_)));
    player.finish();
    player.pad(&[East]);
    assert!(!matches!(player.app.screen(), Screen::Run(_) | Screen::GameOver(_)));
}

/// What is drawn, with no colour at all: less than a greyscale picture shows.
fn shape(canvas: &mut Canvas, draw: impl FnMut(&mut Canvas)) -> Vec<(Vec2, Vec2)> {
    canvas.frame(Vec2::splat(64.0), 64.0, draw);
    canvas.ground.iter().chain(&canvas.sprites).flatten().map(|corner| (corner.position, corner.uv)).collect()
}

#[test]
fn tiles_drops_and_tanks_that_act_differently_differ_by_more_than_colour() {
    let mut alike = Vec::new();
    for game in GAMES {
        let stage = Reading::of_text(game.schema.starter, "").into_stage().unwrap();
        let (mut canvas, mut shapes) = (Canvas::default(), Vec::new());
        let (layer, tiles) = game.schema.layers()[0];
        for (tile, symbol) in tiles.iter().flat_map(|tile| tile.symbols.chars().map(move |symbol| (tile, symbol))) {
            let is_only_paint = matches!((game.id, tile.name), ("bricks", "Colour") | ("bounce", "Start"));
            if is_only_paint && !tile.symbols.starts_with(symbol) {
                continue;
            }
            let shape = shape(&mut canvas, |canvas| stage.draw_tiles(layer, &Grid::new(1, 1, symbol), canvas));
            shapes.push((format!("{} {symbol}", tile.name), shape));
        }
        shapes.extend((game.sights)().iter().map(|sight| (sight.name.into(), shape(&mut canvas, &sight.draw))));
        for (place, (name, shape)) in shapes.iter().enumerate() {
            let twin = shapes[..place].iter().find(|(_, other)| other == shape);
            alike.extend(twin.map(|(other, _)| format!("{}: {other} and {name}", game.id)));
        }
    }
    assert_eq!(alike, [""; 0]);
}

#[test]
fn every_snake_has_markings_of_its_own() {
    const SIDE: f32 = 720.0;
    let lanes = Grid::from_fn(18, 18, |cell| if cell.x == 1 && cell.y % 3 == 1 { '>' } else { '.' });
    let level = format!("Snake(length: 8, food: 0, rivals: 2, grid: {:?})", lanes.lines());
    let stage = Reading::of_text(level, "").into_stage().unwrap();
    let setup = Setup { party: Party { people: 4, computers: 0 }, ..Setup::solo(1) };
    let (play, mut canvas) = (trial(&stage, setup, 100, Some(Script::default())), Canvas::default());
    canvas.frame(Vec2::splat(SIDE), 1.0, |canvas| _ = play.draw(canvas, Rect::sized(Vec2::splat(SIDE)), None, 1.0));
    let lane = |quad: &Quad| ((quad[0].position.y + quad[2].position.y) / 2.0 / (SIDE / 6.0)) as usize;
    for seat in 0..6 {
        let (own, others): (Vec<Quad>, Vec<Quad>) = canvas.sprites.iter().partition(|quad| lane(quad) == seat);
        let special = own.iter().filter(|quad| others.iter().all(|other| other[0].uv != quad[0].uv));
        assert!(special.count() > 1, "seat {seat}");
    }
}
