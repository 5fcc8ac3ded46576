use super::*;
use crate::games::tanks::rules::feel::{LONGEST_SKID, PLAYER_SPEED};
use crate::games::tanks::space::{HALF, TILE, centre_of};

const OPEN: &str = "....... ....... ....... ...1... ....... ....... .......";

#[test]
fn the_newest_held_direction_wins_and_the_older_returns() {
    let facing_after = |keys: &str| {
        let mut battle = yard("", OPEN);
        play(&mut battle, keys, 0.4);
        let tank = battle.players[0].tank.unwrap();
        (tank.facing, tank.has_moved())
    };
    assert_eq!(facing_after("0:+left 0.1:+up"), (Direction::Up, true));
    assert_eq!(facing_after("0:+up 0.1:+left"), (Direction::Left, true));
    assert_eq!(facing_after("0:+left 0:+down"), (Direction::Down, true));
    assert_eq!(facing_after("0:+left 0.1:+up 0.2:-up"), (Direction::Left, true));
    assert_eq!(facing_after("0:right"), (Direction::Right, false));
}

#[test]
fn a_turn_slides_into_a_gap_from_half_a_tile_either_side() {
    for offset in -HALF..=HALF {
        let mut battle = yard("", "..... ##.## ..1..");
        battle.players[0].tank.as_mut().unwrap().at.x += offset;
        play(&mut battle, "0:+up", 1.0);
        assert_eq!(player_at(&battle), centre_of(Cell::new(2, 0)), "from {offset}");
    }
}

#[test]
fn firing_at_half_a_wall_digs_it_rather_than_slip_past() {
    let mut battle = yard("", "... .[. .1.");
    play(&mut battle, "0:+fire 0:+up", 2.0);
    assert_eq!(player_at(&battle), centre_of(Cell::new(1, 0)));
}

#[test]
fn walls_water_and_the_flag_stop_a_tank_and_trees_and_ice_do_not() {
    for (tile, stops) in [('B', true), ('#', true), ('~', true), ('H', true), ('T', false), ('-', false)] {
        let mut battle = yard("", &format!("1.{tile}."));
        play(&mut battle, "0:+right", 2.0);
        assert_eq!(player_at(&battle), centre_of(Cell::new(if stops { 1 } else { 3 }, 0)), "{tile}");
    }
}

#[test]
fn half_tiles_leave_their_other_half_free() {
    for (tile, room) in [(']', HALF), (')', HALF), ('7', HALF), ('J', HALF), ('[', 0), ('(', 0), ('^', 0), ('u', 0)] {
        let mut battle = yard("", &format!("1{tile}."));
        play(&mut battle, "0:+right", 1.0);
        assert_eq!(player_at(&battle).x, HALF + room, "{tile}");
    }
}

#[test]
fn ice_carries_a_tank_on_and_steering_back_shortens_the_skid() {
    let overshoot = |rows: &str, then: &str| {
        let mut battle = yard("", rows);
        play(&mut battle, "0:+right", 1.0);
        let released = player_at(&battle).x;
        let place = |_| {
            play(&mut battle, then, 1.0 / 120.0);
            player_at(&battle).x
        };
        (0..200).map(place).max().unwrap() - released
    };
    assert_eq!(overshoot("1.........", ""), 0);
    assert!((LONGEST_SKID..LONGEST_SKID + PLAYER_SPEED).contains(&overshoot("1---------", "")));
    assert!((1..TILE / 2).contains(&overshoot("1---------", "0:+left")));
}

#[test]
fn two_tanks_driving_at_one_gap_stop_nose_to_nose() {
    let mut battle = start("", &with_enemies_sealed("1.2"), &party(2, 0));
    play_all(&mut battle, 1.0, &["0:+right", "0:+left"]);
    assert_eq!(battle.players[1].tank.unwrap().at.x - player_at(&battle).x, TILE);
}
