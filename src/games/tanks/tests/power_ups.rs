use super::*;
use crate::games::tanks::rules::feel::{FORTIFY, FREEZE, LIFE_EVERY, SHIELD};
use crate::games::tanks::space::{HALF, centre_of};
use crate::games::tanks::terrain::Patch;
use crate::sim::seconds;

#[test]
fn guns_add_up_to_three_and_a_life_adds_one() {
    let mut battle = yard("", "1****+");
    play(&mut battle, "0:+right", 2.0);
    let carry = battle.status().carry;
    assert_eq!((carry.upgrades[0], carry.lives, carry.score), (3, 4, 2500));
}

#[test]
fn a_shield_turns_shots_until_it_runs_out() {
    let mut battle = battle("patience: 0, lives: 1,", "E....O1");
    let events = play(&mut battle, "0:+left 0.2:-left", seconds(SHIELD));
    assert!(count(&events, |event| matches!(event, Event::Deflected { .. })) > 2);
    assert_eq!(battle.lives, 1);
    play(&mut battle, "", 5.0);
    assert_eq!(battle.lives, 0);
}

#[test]
fn frozen_enemies_neither_move_nor_fire_and_then_thaw() {
    let mut battle = battle("enemies: [(Fast, 1)],", "E..... ###### 1C....");
    play(&mut battle, "2:+right", 2.2);
    let before = battle.enemies[0].tank.at;
    let events = play(&mut battle, "", seconds(FREEZE) - 0.3);
    assert_eq!(count(&events, |event| matches!(event, Event::Fired { .. })), 0);
    assert_eq!(battle.enemies[0].tank.at, before);
    play(&mut battle, "", 0.3);
    assert_ne!(battle.enemies[0].tank.at, before);
}

#[test]
fn a_bomb_destroys_every_enemy_for_no_points_of_theirs() {
    let mut battle = battle("enemies: [(Armour, 3)],", "E.E.E ##### 1!...");
    play(&mut battle, "9:+right", 10.0);
    assert_eq!((battle.outcome, battle.score), (Outcome::Won, 500));
}

#[test]
fn fortifying_builds_round_a_tank_closes_behind_it_and_leaves_brick() {
    let mut battle = yard("", "...... ...... .H.W1. ......");
    let walls = |battle: &Battle, wall| battle.map.fort.iter().filter(|it| battle.terrain.patch(**it) == wall).count();
    battle.players[0].tank = Some(Tank::on(Cell::new(2, 2), Direction::Right));
    battle.players[0].tank.as_mut().unwrap().at.x += HALF / 2;
    play(&mut battle, "", 0.5);
    assert_eq!(walls(&battle, Patch::Steel), 10);
    play(&mut battle, "0:+right", 1.0);
    assert_eq!(walls(&battle, Patch::Steel), 12);
    play(&mut battle, "", seconds(FORTIFY));
    assert_eq!(walls(&battle, Patch::BRICK), 12);
}

#[test]
fn a_fort_never_buries_a_start_or_an_entry() {
    assert!(battle("", "1HE").map.fort.is_empty());
}

#[test]
fn a_carrier_drops_a_power_up_where_the_player_can_drive() {
    for seed in 0..30 {
        let mut battle = start("", &with_enemies_sealed("..~... B.~... ..~... .1~..."), &Setup::solo(seed));
        park(&mut battle, Breed::Basic, 1, 0);
        battle.enemies[0].carrier = true;
        play(&mut battle, "0:fire", 1.0);
        let [pickup] = battle.pickups[..] else { panic!("{:?}", battle.pickups) };
        assert!(pickup.tile.x < 2 && pickup.tile.y < 2 && !battle.terrain.blocks(centre_of(pickup.tile)));
    }
}

#[test]
fn passing_a_score_mark_earns_a_life() {
    let mut battle = yard("", "1**");
    battle.score = LIFE_EVERY - 1;
    play(&mut battle, "0:+right", 1.0);
    assert_eq!(battle.lives, 4);
}
