use super::*;
use crate::games::tanks::rules::feel::ANNOUNCEMENT;
use crate::games::tanks::rules::{Mood, Side};
use crate::games::tanks::space::centre_of;
use crate::sim::{Difficulty, seconds};

fn arrivals(events: &[Event]) -> usize {
    count(events, |event| matches!(event, Event::Arrived { side: Side::Enemy, .. }))
}

#[test]
fn an_enemy_is_announced_before_it_arrives() {
    let mut battle = battle("", "E...1");
    assert_eq!(play(&mut battle, "", seconds(ANNOUNCEMENT)), [Event::Announced]);
    assert_eq!(arrivals(&play(&mut battle, "", 0.05)), 1);
}

#[test]
fn an_arrival_waits_while_a_tank_is_parked_on_its_entry() {
    let mut battle = battle("", "E1.");
    assert_eq!(arrivals(&play(&mut battle, "0:+left", 10.0)), 0);
    assert_eq!(arrivals(&play(&mut battle, "0:+right", 0.5)), 1);
}

#[test]
fn a_blocked_arrival_moves_to_a_free_entry() {
    let mut battle = battle("enemies: [(Basic, 1)],", "E1...E");
    let events = play(&mut battle, "0:+left", 4.0);
    assert!(events.contains(&Event::Arrived { at: centre_of(Cell::new(5, 0)), side: Side::Enemy }));
}

#[test]
fn enemies_come_in_the_order_listed_and_no_more_than_the_limit() {
    for (difficulty, expected) in [(Difficulty::Easy, 3), (Difficulty::Normal, 4), (Difficulty::Hard, 5)] {
        let fields = "enemies: [(Fast, 1), (Armour, 2), (Power, 9)], spawn_every: 0.5,";
        let mut battle = start(fields, "E.E.E ..... ..... ##### 1....", &Setup { difficulty, ..Setup::solo(1) });
        play(&mut battle, "", 30.0);
        battle.enemies.sort_by_key(|enemy| enemy.number);
        let breeds: Vec<_> = battle.enemies.iter().map(|enemy| enemy.breed).collect();
        assert_eq!(breeds, [Breed::Fast, Breed::Armour, Breed::Armour, Breed::Power, Breed::Power][..expected]);
    }
}

#[test]
fn an_enemy_roams_then_hunts_then_lays_siege() {
    let mut battle = battle("enemies: [(Basic, 1)], patience: 4,", "E.. ### 1.H");
    let mood_after = |wait| {
        play(&mut battle, "", wait);
        battle.mood(&battle.enemies[0])
    };
    assert_eq!([3.0, 4.0, 4.0].map(mood_after), [Mood::Roam, Mood::Hunt, Mood::Siege]);
}

/// The only way from the top to the bottom winds past water and steel, and through brick.
const WINDING: &str = "E...... ~~~~~~. ######. ....... .###### B###### ....... #####.#";

#[test]
fn a_siege_finds_its_way_round_water_and_steel_and_digs_through_brick() {
    for seed in 0..10 {
        let rows = format!("{WINDING} 1#H...#");
        let mut battle = start("enemies: [(Basic, 1)], patience: 0,", &rows, &Setup::solo(seed));
        play(&mut battle, "", 25.0);
        assert_eq!((battle.outcome, battle.base_strength), (Outcome::Lost, 0), "seed {seed}");
        assert_eq!(battle.ending().headline.as_deref(), Some("Headquarters lost"));
    }
}

#[test]
fn hunters_find_a_player_who_keeps_still() {
    for seed in 0..10 {
        let mut battle = start("lives: 1, patience: 0,", &format!("{WINDING} 1.....#"), &Setup::solo(seed));
        play(&mut battle, "", 40.0);
        assert_eq!(battle.lives, 0, "seed {seed}");
    }
}

#[test]
fn a_headquarters_on_an_island_is_shot_from_the_shore() {
    let mut battle = battle("patience: 0,", "E...... ...~~~. ...~H~. ##.~~~. 1#.....");
    play(&mut battle, "", 10.0);
    assert_eq!(battle.base_strength, 0);
}

#[test]
fn a_roaming_enemy_leaves_the_headquarters_alone() {
    let mut battle = battle("enemies: [(Basic, 1)], patience: 600,", "E....H#1");
    let events = play(&mut battle, "", 60.0);
    assert!(count(&events, |event| matches!(event, Event::Fired { .. })) > 0);
    assert_eq!(battle.base_strength, 1);
}

#[test]
fn enemies_lose_track_of_a_player_under_trees() {
    let last_seen = |rows: &str| {
        let mut battle = yard("", rows);
        play(&mut battle, "0:+right", 3.0);
        battle.players[0].last_seen.x / 2
    };
    assert_eq!((last_seen("1....."), last_seen("1TTTTT")), (5, 0));
}

#[test]
fn an_enemy_cannot_keep_a_player_from_coming_back() {
    let mut battle = yard("", "1..");
    battle.players[0].tank = None;
    park(&mut battle, Breed::Armour, 0, 0);
    play(&mut battle, "", 0.1);
    assert_eq!((player_at(&battle), battle.enemies.len(), battle.score), (centre_of(Cell::new(0, 0)), 0, 0));
}
