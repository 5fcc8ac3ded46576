use super::{assert_balls_are_clear, read, send};
use crate::cabinet::Rules;
use crate::games::bounce::dials::{Dial, Settings};
use crate::games::bounce::rules::Bounce;
use crate::games::testing;
use crate::level::Problem;
use crate::sim::{Action, Command, Grid, Pointer, Random, Setup};

fn any_level(balls: u32, random: &mut Random) -> String {
    let mut notch = |dial: Dial| *random.pick(dial.notches()).unwrap();
    let [radius, speed, gravity, elasticity] = [Dial::Size, Dial::Speed, Dial::Gravity, Dial::Bounce].map(&mut notch);
    let mut side = || *random.pick(&[0, 1, 2, 7, 12, 20, 30, 60, 256]).unwrap();
    let (width, height, density) = (side(), side(), random.below(50));
    let tiles: Vec<char> = "####JL7Fo*^>v<+xrb".chars().collect();
    let rows =
        Grid::from_fn(width, height, |_| if random.percent(density) { *random.pick(&tiles).unwrap() } else { '.' });
    format!(
        "Bounce(balls: {balls}, radius: {radius}, speed: {speed}, gravity: {gravity}, elasticity: {elasticity}, \
         collide: {}, variety: {}, pour: {}, grid: {:?})",
        random.percent(50),
        random.below(51),
        random.below(3),
        rows.lines()
    )
}

fn fiddle(command: &mut Command, random: &mut Random) {
    let action = *random.pick(&Action::ALL).unwrap();
    match random.below(60) {
        0..=3 => command.press(action),
        4..=8 => {
            let [x, y] = [(); 2].map(|()| random.below(1 << 16) as u16);
            command.pointer = Some(Pointer { x, y, down: random.percent(60) });
        }
        9 => command.room = Some([(); 2].map(|()| *random.pick(&[0, 1, 30, 390, 800, 4000]).unwrap())),
        _ => {}
    }
}

/// Half way through, a copy that was saved and loaded joins in, and must end the same.
/// Clicks and dials add balls without end, so those past `most_balls` are taken away. Returns the ticks played.
fn play(seed: u64, ticks: u32, most_balls: u32) -> u32 {
    let mut random = Random::new(seed);
    let (level, problems) = read(&any_level(random.below(most_balls + 1), &mut random));
    if problems.iter().any(Problem::is_error) {
        return 0;
    }
    let mut toy = Bounce::start(&level, &Setup::solo(seed));
    let (mut pending, mut copy) = (Command::default(), None);
    for tick in 0..ticks {
        fiddle(&mut pending, &mut random);
        let command = pending.take();
        if tick == ticks / 2 {
            copy = Some(testing::reloaded(&toy));
        }
        for toy in copy.iter_mut().chain([&mut toy]) {
            if toy.world.settings.balls > most_balls {
                toy.world.set(Settings { balls: most_balls, ..toy.world.settings });
            }
            send(toy, command);
        }
        assert_balls_are_clear(&toy);
        let world = &toy.world;
        let has_spouts = world.arena.course.as_ref().is_some_and(|course| !course.spouts.is_empty());
        let missing = world.settings.balls - world.balls.len() as u32;
        assert!(missing == 0 || has_spouts, "seed {seed} lost {missing} balls");
        assert!(world.balls.iter().filter(|ball| ball.held).count() <= usize::from(toy.press.is_some()));
    }
    assert_eq!(copy.unwrap().world.balls, toy.world.balls, "seed {seed}");
    ticks
}

#[test]
fn no_input_on_any_level_loses_a_ball() {
    assert!((0..120).map(|seed| play(seed, 500, 75)).sum::<u32>() > 100 * 500);
}

#[test]
#[ignore = "takes minutes"]
fn soak() {
    // Each size of crowd gets the same share of the time, and a game outlasts the mapping of its course.
    testing::soak(|seed| {
        let most_balls = [2, 3, 5, 20, 75][seed as usize % 5];
        play(seed, 40_000 / most_balls, most_balls)
    });
}
