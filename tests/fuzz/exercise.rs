//! All that the program may do with something that has loaded.

use quadcade::audio::Audio;
use quadcade::cabinet::{Play, Reading};
use quadcade::draw::{Canvas, Rect, Vec2};
use quadcade::input::{Button, Event, Key, Modifiers};
use quadcade::level::Problem;
use quadcade::shell::{App, Launch};
use quadcade::sim::{Action, Command, Difficulty, Party, Pointer, Random, Setup};
use quadcade::store::Store;
use quadcade::ui::Display;

const TICKS: usize = 240;
/// Ticks times bytes of state, so that a box of 65,536 balls gets only a few.
const WORK: usize = 4 << 20;
const SCREEN: Vec2 = Vec2::new(320.0, 240.0);

/// Each problem can be shown at its place.
pub fn problems(problems: &[Problem], text: &str) {
    for problem in problems {
        assert!(text.get(problem.span.clone()).is_some(), "{problem:?}");
        assert!(!problem.message.is_empty() && !problem.remedy.is_empty(), "{problem:?}");
    }
}

/// Draws the level as the editor would, errors or not, and plays it if it has none. Returns whether it played.
pub fn level(reading: &Reading, canvas: &mut Canvas) -> bool {
    problems(&reading.problems, &reading.text);
    if let Some(draft) = reading.draft() {
        for (name, grid) in draft.game.schema.layers().iter().filter_map(|(name, _)| Some((name, draft.layer(name)?))) {
            canvas.frame(SCREEN, 16.0, |canvas| draft.draw_tiles(name, grid, canvas));
        }
    }
    let Some(stage) = reading.playable() else { return false };
    let mut random = Random::new(reading.text.len() as u64);
    let party = Party { people: random.below(5) as u8, computers: random.below(3) as u8 };
    let difficulty = *random.pick(&Difficulty::ALL).unwrap();
    let mut played = Play::new(stage, Setup { party, difficulty, ..Setup::solo(random.below(99).into()) });
    play(&mut played, canvas);
    if !played.is_over() && !stage.game.sign.toy {
        Play::resume(played.snapshot()()).expect("a real game can be continued");
    }
    true
}

/// The bot plays, then random input; then the game is rewound and shown.
pub fn play(play: &mut Play, canvas: &mut Canvas) {
    let mut random = Random::new(play.setup.seed);
    let ticks = (WORK / serde_json::to_string(&play.snapshot()()).unwrap().len()).clamp(2, TICKS);
    play.keep_history();
    show(play, canvas);
    play.set_autopilot(true);
    (0..ticks).for_each(|_| play.tick_shown(&[]));
    play.set_autopilot(false);
    (0..ticks).for_each(|_| play.tick_shown(&[(); 4].map(|()| command(&mut random))));
    show(play, canvas);
    play.rewind(10);
}

fn command(random: &mut Random) -> Command {
    let mut command = Command::holding(*random.pick(&Action::ALL).unwrap());
    if random.percent(10) {
        command.press(*random.pick(&Action::ALL).unwrap());
    }
    let [x, y] = [(); 2].map(|()| random.below(1 << 16) as u16);
    command.pointer = random.percent(10).then_some(Pointer { x, y, down: x % 2 == 0 });
    command
}

fn show(play: &mut Play, canvas: &mut Canvas) {
    play.advance(0.1);
    canvas.frame(SCREEN, 1.0, |canvas| _ = play.draw(canvas, Rect::sized(SCREEN), None, 0.5));
    let _ = (play.grid(), play.gauges(&canvas.palette), play.prompt(), play.feats(), play.ending());
}

/// Opens the arcade, and presses each key after a pause. Returns it as it is then.
pub fn arcade(store: Store, launch: Launch, keys: &[Key], canvas: &mut Canvas) -> App {
    let display = Display::new(SCREEN.x, SCREEN.y);
    let mut app = App::new(store, Audio::silent(), display, 1, launch);
    for button in keys.iter().copied().map(Button::Key) {
        (0..30).for_each(|_| _ = app.update(display, [], 0.05));
        app.update(display, [Event::Press(button, Modifiers::default()), Event::Release(button)], 0.05);
        app.draw(canvas);
    }
    app
}
