use super::*;
use crate::games::tanks::rules::feel::{PARTNER_RESPAWN, RELOAD};
use crate::games::tanks::rules::{Shot, Side};
use crate::games::tanks::space::centre_of;
use crate::sim::{Difficulty, seconds};

fn top_row(battle: &Battle) -> String {
    battle.grid().lines().remove(0)
}

fn enemy_shot(battle: &mut Battle, x: i32, y: i32) {
    let at = centre_of(Cell::new(x, y));
    battle.shots.push(Shot { at, heading: Direction::Down, speed: 16, by: Side::Enemy, heavy: false, age: 0 });
}

#[test]
fn a_brick_takes_four_shots_and_shows_until_the_last() {
    let mut battle = yard("", "BBB ... .1.");
    let after_a_shot = |_| {
        play(&mut battle, "0:fire", 0.5);
        top_row(&battle)
    };
    assert_eq!([1, 2, 3, 4].map(after_a_shot), ["BBB", "BBB", "BBB", "B.B"]);
}

#[test]
fn shots_cross_water_trees_and_ice() {
    let mut battle = yard("", "_ ~ T - 1");
    play(&mut battle, "0:+fire", 2.0);
    assert_eq!(battle.grid().lines()[..4], [".", "~", "T", "-"]);
}

#[test]
fn only_the_top_gun_breaks_steel() {
    for (gun, left) in [(0, "#"), (2, "#"), (3, ".")] {
        let mut battle = yard(&format!("gun: {gun},"), "# . 1");
        play(&mut battle, "0:+fire", 2.0);
        assert_eq!(top_row(&battle), left);
    }
}

#[test]
fn holding_fire_keeps_firing_and_an_early_press_is_kept() {
    let shots = |keys: &str| {
        let events = play(&mut yard("", "# 1"), keys, 10.0 * seconds(RELOAD));
        count(&events, |event| matches!(event, Event::Fired { by: Side::Player(0), .. }))
    };
    assert_eq!([shots("0:+fire"), shots("0:fire"), shots("0:fire 0.1:fire")], [10, 1, 2]);
}

#[test]
fn the_twin_gun_has_two_shots_in_the_air() {
    for (gun, expected) in [(1, 1), (2, 2)] {
        let mut battle = yard(&format!("gun: {gun},"), &(". ".repeat(14) + "1"));
        play(&mut battle, "0:+fire", 0.6);
        assert_eq!(battle.shots.len(), expected);
    }
}

#[test]
fn shots_cancel_at_every_range() {
    for delay in 0..40 {
        let mut battle = yard("gun: 3,", ". . . . . 1");
        enemy_shot(&mut battle, 0, 0);
        let events = play(&mut battle, &format!("{}:fire", seconds(delay)), 1.0);
        assert_eq!(count(&events, |event| matches!(event, Event::Cancelled { .. })), 1);
        assert_eq!(battle.lives, 3);
    }
}

#[test]
fn each_breed_takes_its_hits_and_gives_its_points() {
    for (breed, hits, points) in
        [(Breed::Basic, 1, 100), (Breed::Fast, 1, 200), (Breed::Power, 1, 300), (Breed::Armour, 4, 400)]
    {
        let mut battle = yard("", ". . 1");
        park(&mut battle, breed, 0, 0);
        let events = play(&mut battle, "0:+fire", 3.0);
        assert_eq!(count(&events, |event| matches!(event, Event::Dented { .. })), hits - 1);
        assert_eq!(battle.score, points);
    }
}

#[test]
fn a_hit_costs_a_life_and_an_upgrade_and_the_tank_returns_shielded() {
    let mut battle = yard("", ". . 1");
    battle.players[0].gun = 2;
    enemy_shot(&mut battle, 0, 0);
    play(&mut battle, "", 2.0);
    enemy_shot(&mut battle, 0, 0);
    play(&mut battle, "", 1.0);
    assert_eq!((battle.lives, battle.players[0].gun, battle.players[0].tank.is_some()), (2, 1, true));
}

#[test]
fn the_last_life_ends_the_stage() {
    let mut battle = yard("lives: 1,", ". 1");
    enemy_shot(&mut battle, 0, 0);
    play(&mut battle, "", 1.0);
    assert_eq!((battle.outcome, battle.lives), (Outcome::Lost, 0));
}

#[test]
fn a_player_can_lose_their_own_headquarters_except_on_easy() {
    for (difficulty, outcome, row) in
        [(Difficulty::Normal, Outcome::Lost, "."), (Difficulty::Easy, Outcome::Running, "H")]
    {
        let mut battle = start("", &with_enemies_sealed("H . 1"), &Setup { difficulty, ..Setup::solo(1) });
        play(&mut battle, "0:+fire", 3.0);
        assert_eq!((battle.outcome, top_row(&battle).as_str()), (outcome, row));
    }
}

#[test]
fn a_friend_is_stunned_and_not_hurt() {
    let mut battle = start("", &with_enemies_sealed("2. .. 1."), &party(2, 0));
    battle.players[1].shield = 0;
    play_all(&mut battle, 0.8, &["0:fire", "0.3:+right"]);
    assert_eq!((battle.players[1].tank.unwrap().at, battle.lives), (centre_of(Cell::new(0, 0)), 6));
}

#[test]
fn a_computer_partner_costs_no_lives() {
    let mut battle = start("", &with_enemies_sealed(".. 21"), &party(1, 1));
    battle.players[1].shield = 0;
    enemy_shot(&mut battle, 0, 0);
    play(&mut battle, "", 1.0);
    assert_eq!((battle.players[1].tank, battle.lives), (None, 3));
    play(&mut battle, "", seconds(PARTNER_RESPAWN));
    assert!(battle.players[1].tank.is_some());
}
