use super::*;
use crate::cabinet::{Bot, Play, Reading, Stage, trial};
use crate::games::tanks::bot::TankBot;
use crate::level::built_in;
use crate::sim::{Action, Command, Difficulty, Seat};

fn shipped(pack: usize) -> Vec<Stage> {
    let stage = |file: &built_in::File| Reading::of_text(file.text, file.id).into_stage().unwrap();
    built_in::packs("tanks")[pack].files.iter().map(stage).collect()
}

#[test]
fn a_win_is_tallied_and_starred() {
    let mut battle = battle("enemies: [(Basic, 2), (Power, 1)], bonus_every: 0, par: 2, gun: 2,", "E . . . . . 1");
    play(&mut battle, "0:+fire", 30.0);
    assert_eq!((battle.outcome, battle.score), (Outcome::Won, 500));
    assert_eq!(battle.ending().tally[..2], [("Basic × 2".into(), "200".into()), ("Power × 1".into(), "300".into())]);
    assert_eq!(battle.feats().iter().map(|feat| feat.met).collect::<Vec<_>>(), [true, false]);
}

#[test]
fn survival_sends_larger_waves_and_mends_the_fort_between_them() {
    let mut battle = battle("mode: Survival, enemies: [(Basic, 1)], gun: 2,", "E#.. .#.. .#.. 1#.H");
    play(&mut battle, "0:+fire", 3.0);
    assert_eq!((battle.outcome, battle.waves.wave, battle.enemies_left()), (Outcome::Running, 2, 3));
    assert_eq!(battle.grid().lines()[2..4], [".#BB", ".#BH"]);
}

#[test]
fn a_duel_goes_to_whoever_first_has_the_knockouts() {
    for (setup, keys, outcome, headline) in [
        (party(2, 0), ["0:right 0:+fire", ""], Outcome::Won, "Player 1 wins"),
        (party(2, 0), ["", "0:left 0:+fire"], Outcome::Won, "Player 2 wins"),
        (party(1, 0), ["", "0:left 0:+fire"], Outcome::Lost, "Computer wins"),
    ] {
        let mut battle = start("mode: Duel, rounds: 2, bonus_every: 0,", "1...2", &setup);
        play_all(&mut battle, 20.0, &keys);
        assert_eq!((battle.outcome, battle.ending().headline.as_deref()), (outcome, Some(headline)));
        assert_eq!(battle.players[0].kills + battle.players[1].kills, 2);
    }
}

#[test]
fn a_lone_duellist_meets_a_computer_as_strong_as_the_difficulty() {
    let battle = start("mode: Duel,", "1.2", &Setup { difficulty: Difficulty::Hard, ..Setup::solo(1) });
    assert_eq!(battle.seats(), [Seat::Person, Seat::Computer(Difficulty::Hard)]);
}

#[test]
fn trees_hide_a_duellist_from_the_computer() {
    let fires_at = |x: i32| {
        let mut battle = battle("mode: Duel,", "1T.~~~2");
        (battle.players[0].tank, battle.players[0].shield) = (Some(Tank::on(Cell::new(x, 0), Direction::Up)), 0);
        TankBot::new(1, None, 1).command(&battle).is_held(Action::Fire)
    };
    assert_eq!((fires_at(1), fires_at(2)), (false, true));
}

#[test]
fn a_second_player_with_no_start_of_their_own_follows_the_first() {
    let mut battle = start("", &with_enemies_sealed("1.."), &party(2, 0));
    assert_eq!(battle.players[1].tank, None);
    play(&mut battle, "0:+right", 1.0);
    assert!(battle.players[1].tank.is_some());
}

#[test]
fn a_computer_partner_wins_the_first_stage_for_an_idle_player() {
    let play = trial(&shipped(0)[0], party(1, 1), ticks(120.0), Some("".parse().unwrap()));
    assert_eq!(play.status().outcome, Outcome::Won);
}

#[test]
fn doing_nothing_loses_every_stage() {
    for stage in (0..3).flat_map(shipped) {
        let play = trial(&stage, Setup::solo(1), ticks(300.0), Some("".parse().unwrap()));
        assert_eq!(play.status().outcome, Outcome::Lost, "{}", stage.header.name);
    }
}

#[test]
fn tanks_appear_on_every_stage_of_a_run_with_keys_held_throughout() {
    let (stages, mut carry) = (shipped(0), None);
    assert!(stages.len() > 10);
    for (number, stage) in stages.iter().enumerate() {
        let setup = Setup { stage: number as u32, carry, ..Setup::solo(1) };
        let mut battle = Battle::start(&read(&stage.text).0, &setup);
        play(&mut battle, "0:+fire 0:+up", 1.5);
        assert!(battle.players[0].tank.is_some() && !battle.enemies.is_empty(), "{}", stage.header.name);
        carry = Some(battle.status().carry);
    }
}

#[test]
fn a_saved_battle_plays_on_as_the_original_does() {
    let json = |play: &Play| serde_json::to_string(&play.snapshot()()).unwrap();
    let mut original = trial(&shipped(2)[0], Setup::solo(3), ticks(25.0), None);
    original.set_autopilot(false);
    let mut resumed = Play::resume(serde_json::from_str(&json(&original)).unwrap()).unwrap();
    for play in [&mut original, &mut resumed] {
        (0..ticks(20.0)).for_each(|_| play.tick(&[Command::holding(Action::Left)]));
    }
    assert!(original.ticks() > ticks(30.0));
    assert_eq!(json(&original), json(&resumed));
}

#[test]
fn an_impossible_saved_battle_is_refused() {
    let level = read(&text("", "E.B.1")).0;
    let damages: [fn(&mut Battle); 6] = [
        |battle| battle.players.clear(),
        |battle| battle.players[0].gun = 9,
        |battle| battle.players[0].tank = Some(Tank::on(Cell::new(2, 0), Direction::Up)),
        |battle| battle.players[0].tank.as_mut().unwrap().at.x = i32::MAX,
        |battle| battle.waves.wave = 0,
        |battle| park(battle, Breed::Basic, 4, 0),
    ];
    for damage in damages {
        let mut battle = Battle::start(&level, &Setup::solo(1));
        assert!(battle.is_sound(&level));
        damage(&mut battle);
        assert!(!battle.is_sound(&level));
    }
}
