//! What is shown round the field: the menu's card, the help page and the gauges.

use super::figures::{self, Pose, power_hue};
use super::paints::Paints;
use crate::audio::Tune;
use crate::cabinet::{Gauge, Sight, Sign, Steering};
use crate::draw::{Colour, Hue, Palette, Vec2};
use crate::games::tanks::level::Mode;
use crate::games::tanks::rules::feel::{FORTIFY, FREEZE, TOP_GUN};
use crate::games::tanks::rules::{Battle, Breed, Power};
use crate::sim::{Action, Party};

pub const SIGN: Sign = Sign {
    blurb: "Defend the flag",
    how_to: &[
        "Destroy every enemy tank, and keep the headquarters standing. One hit loses it, even from you.",
        "Enemies roam at first, then hunt you, then go for the headquarters.",
        "Hold fire to keep shooting. Shots cancel each other, and dig through brick.",
    ],
    accent: Hue::Orange,
    tune: Tune(include_str!("../music.tune")),
    controls: &[
        (Action::Left, "Drive"),
        (Action::Right, "Drive"),
        (Action::Up, "Drive"),
        (Action::Down, "Drive"),
        (Action::Fire, "Fire"),
    ],
    steering: Steering::Stick,
    countdown: false,
    hearts: true,
    computers: "Bots",
    largest_party: Party { people: 2, computers: 1 },
    knobs: &[],
    toy: false,
    showcase: r#"Tanks(
    mode: Survival,
    enemies: [(Basic, 2), (Fast, 1), (Power, 1), (Armour, 1)],
    at_once: 3,
    spawn_every: 1.5,
    bonus_every: 4,
    grid: [
        "E.....E",
        "..BBB..",
        ".......",
        "B#...#B",
        "...~...",
        "TB.~.BT",
        "TB...BT",
        "..J_L..",
        ".1]H[..",
    ],
)"#,
};

pub fn sights() -> Vec<Sight> {
    const MIDDLE: Vec2 = Vec2::splat(0.5);
    let enemy = |breed: Breed, about| {
        Sight::new(breed.name(), about, move |canvas| {
            figures::draw_enemy(canvas, Pose::at(MIDDLE), breed, breed.hits())
        })
    };
    vec![
        enemy(Breed::Basic, "Slow, with slow shots. 100 points."),
        enemy(Breed::Fast, "Quicker than you are. 200 points."),
        enemy(Breed::Power, "Its shots are twice as fast. 300 points."),
        enemy(Breed::Armour, "Takes four hits. 400 points."),
        Sight::new("Carrier", "Shoot a tank ringed with stars, and a power-up drops near you.", |canvas| {
            figures::draw_enemy(canvas, Pose::at(MIDDLE), Breed::Basic, 1);
            figures::draw_cargo(canvas, MIDDLE, 0.25);
        }),
        Sight::new("Raider", "A tank with a flag badge is going for the headquarters.", |canvas| {
            figures::draw_enemy(canvas, Pose::at(MIDDLE), Breed::Basic, 1);
            figures::draw_raider_badge(canvas, MIDDLE, 0.0);
        }),
    ]
}

pub fn gauges(battle: &Battle, palette: &Palette) -> Vec<Gauge> {
    let bar = |label: &str, value: String, part: u32, whole: u32, colour: Colour| {
        Gauge::bar(label, value, part as f32 / whole.max(1) as f32, colour)
    };
    let (mut gauges, rounds, players) = (Vec::new(), battle.plan.rounds, Paints::of(palette).players);
    if battle.plan.mode == Mode::Duel {
        for (seat, player) in battle.players.iter().enumerate() {
            let value = format!("{} / {rounds}", player.kills);
            gauges.push(bar(battle.player_name(seat), value, player.kills.min(rounds), rounds, players[seat]));
        }
        return gauges;
    }
    if battle.plan.mode == Mode::Survival {
        gauges.push(Gauge::value("Wave", battle.waves.wave.to_string(), palette[Hue::Orange]));
    }
    let left = battle.enemies_left();
    gauges.push(bar("Enemies", left.to_string(), left, battle.wave_size(), palette[Hue::Red]));
    for (seat, player) in battle.players.iter().enumerate() {
        let label = if battle.players.len() == 1 { "Gun" } else { ["Gun 1", "Gun 2"][seat] };
        let value = ["Plain", "Fast", "Twin", "Heavy"][usize::from(player.gun)];
        gauges.push(bar(label, value.into(), u32::from(player.gun) + 1, u32::from(TOP_GUN) + 1, players[seat]));
    }
    let timers =
        [("Freeze", battle.frozen, FREEZE, Power::Freeze), ("Fortify", battle.fortified, FORTIFY, Power::Fortify)];
    for (label, left, whole, power) in timers.into_iter().filter(|(_, left, ..)| *left > 0) {
        gauges.push(Gauge::timer(label, left, whole, palette[power_hue(power)]));
    }
    gauges
}
