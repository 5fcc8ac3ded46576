use super::*;
use crate::games::snake::crop::Fruit;
use crate::sim::Grid;

#[test]
fn food_grows_the_snake_at_once_and_the_goal_wins() {
    assert_eq!(after("", ">..o....", 0.3, ""), "sss>....");
    assert_eq!(after("growth: 3,", ">..o......", 0.7, ""), "..sssss>..");
    let mut game = start("food: 0, goal: 2,", ">o.o.o..");
    play(&mut game, 1.0, "");
    assert_eq!((game.outcome, game.ticks, game.status().carry.score), (Outcome::Won, 36, 30));
}

#[test]
fn a_combo_lapses() {
    let mut game = start("food: 0,", &format!(">oo{}o.", ".".repeat(40)));
    play(&mut game, 4.4, "");
    assert_eq!(game.status().carry.score, 10 + 20 + 10);
}

#[test]
fn filling_the_board_wins_on_that_tick() {
    let mut game = start("food: 0, length: 1,", "###### #>ooo# #oooo# #oooo# #oooo# ######");
    play(&mut game, 9.0, "0.3:down 0.4:left 0.7:down 0.8:right 1.1:down 1.2:left");
    assert_eq!((game.outcome, game.ticks), (Outcome::Won, 15 * 12));
    assert_eq!(game.ending().headline.as_deref(), Some("Board filled"));
}

#[test]
fn poison_costs_a_life_even_at_the_end_of_a_full_corridor() {
    let mut game = start("food: 0, lives: 1,", "#>.x..#");
    play(&mut game, 1.0, "");
    assert_eq!((game.outcome, picture(&game).as_str()), (Outcome::Lost, "#s>x..#"));
}

#[test]
fn food_finds_the_only_free_cell_and_never_one_that_is_sealed_off() {
    for seed in 0..50 {
        assert_eq!(picture(&start_with("", "####### #>.#..# #######", &Setup::solo(seed))), "####### #>o#..# #######");
    }
}

#[test]
fn food_keeps_out_of_blind_alleys_while_there_is_other_room() {
    for seed in 0..50 {
        let game = start_with("food: 3,", "######## #>.....# #..##### ########", &Setup::solo(seed));
        assert_eq!(picture(&game), "######## #>o....# #oo##### ########");
    }
}

#[test]
fn the_board_is_topped_up_counting_only_food_in_reach() {
    let mut game = start("food: 3,", "########## >o........ .......... ########## #o########");
    assert_eq!(game.crop.count(Fruit::Food), 4);
    play(&mut game, 0.1, "");
    assert_eq!((game.snakes[0].tally.eaten, game.crop.count(Fruit::Food)), (1, 4));
}

#[test]
fn timers_bring_fruit_on_time() {
    let mut game = start("food: 0, speed: 1, food_every: 0.2, poison_every: 0.3,", &empty(30, 30));
    play(&mut game, 0.9, "");
    assert_eq!((game.crop.count(Fruit::Food), game.crop.count(Fruit::Poison)), (4, 3));
}

#[test]
fn poison_that_stays_never_shuts_a_way_on_a_small_board_or_a_large() {
    assert_full_of_poison_and_open(start(
        "food: 0, speed: 1, length: 1, lives: 99, poison_every: 0.05,",
        &empty(16, 16),
    ));
    assert_full_of_poison_and_open(start(
        "food: 0, speed: 1, length: 1, lives: 99, poison_every: 0.01,",
        &empty(50, 50),
    ));
}

fn assert_full_of_poison_and_open(mut game: Snake) {
    play(&mut game, 10.0, "");
    let is_lasting = |cell| game.crop.at(cell) == Some(Fruit::Poison) && game.crop.fuse(cell).is_none();
    let lasting: Vec<_> = game.board.cells.iter().copied().filter(|cell| is_lasting(*cell)).collect();
    assert!(lasting.len() > game.board.cells.len() / 16 && !game.crop.fuses().is_empty());
    let clear = Grid::from_fn(game.board.width(), game.board.height(), |cell| !is_lasting(cell));
    let round_the_edges =
        |cell, starts: &mut Vec<_>| starts.extend(game.board.around(cell).into_iter().filter(|cell| clear[*cell]));
    let reached = clear.flood_with_leaps(vec![game.board.starts[0].cell], &round_the_edges);
    assert_eq!(reached.values().iter().filter(|reached| !**reached).count(), lasting.len());
}

#[test]
fn poison_with_a_time_withers() {
    let mut game = start("food: 0, speed: 1, poison_every: 0.6, poison_lasts: 0.2,", &empty(16, 16));
    let counts = [0.7, 0.2].map(|seconds| (play(&mut game, seconds, ""), game.crop.count(Fruit::Poison)).1);
    assert_eq!(counts, [1, 0]);
}

#[test]
fn a_star_fruit_is_worth_less_as_it_withers_and_then_is_gone() {
    let points = [(20, 120), (1, 120), (20, 11)].map(|(gap, lasts)| {
        let mut game = start("food: 0, speed: 60,", &empty(200, 1));
        game.crop.plant(crate::sim::Cell::new(gap, 0), Fruit::Bonus, Some(lasts));
        play(&mut game, 1.0, "");
        assert_eq!((game.snakes[0].length, game.snakes[0].tally.eaten), (3, 0));
        game.status().carry.score
    });
    assert_eq!(points, [190, 250, 0]);
}

#[test]
fn a_lemon_takes_a_third_and_never_the_head() {
    assert_eq!(after("length: 6,", ">......-..", 0.7, ""), "....sss>..");
    assert_eq!(after("length: 1,", ">-..", 0.1, ""), ".>..");
}

#[test]
fn a_frost_berry_slows_for_seven_seconds() {
    let rows = empty(100, 1).replacen('.', "~", 1);
    assert_eq!(after("length: 1,", &rows, 7.1, "").find('>'), Some(1 + 42));
    assert_eq!(after("length: 1,", &rows, 8.1, "").find('>'), Some(1 + 42 + 10));
}

#[test]
fn a_heart_gives_a_life_up_to_the_limit() {
    for (lives, then) in [(3, 4), (99, 99)] {
        let mut game = start(&format!("food: 0, lives: {lives},"), ">+....");
        play(&mut game, 0.1, "");
        assert_eq!(game.status().carry.lives, then);
    }
}

#[test]
fn food_speeds_a_snake_up_where_the_level_asks() {
    let rows = empty(40, 1).replacen('.', "o", 1);
    assert_eq!(after("speed_up: 5,", &rows, 1.1, "").find('>'), Some(1 + 15));
}

#[test]
fn stars_are_for_a_clean_run_and_a_quick_one() {
    let stars = |fields: &str, script| {
        let mut game = start(&format!("food: 0, goal: 1, {fields}"), "#>...# #o#### #.####");
        play(&mut game, 5.0, script);
        game.feats().iter().map(|feat| feat.met).collect::<Vec<_>>()
    };
    assert_eq!(stars("par: 1,", "0:down"), [true, true]);
    assert_eq!(stars("par: 1,", "1.5:down"), [false, false]);
    assert_eq!(stars("par: 3,", "1.5:down"), [false, true]);

    let mut endless = start("food: 0,", &empty(200, 1).replacen('.', "o", 45));
    play(&mut endless, 5.0, "");
    assert_eq!(endless.feats().iter().map(|feat| feat.met).collect::<Vec<_>>(), [true, true, false]);
}
