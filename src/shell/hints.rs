//! A game's controls, in the words of the device in hand.

use super::Arcade;
use crate::cabinet::{Sign, Steering};
use crate::input::{Binding, Device};
use crate::sim::Action;
use crate::ui::Hint;

/// How to steer. Several people at one keyboard get a hint each.
pub fn control_hints(sign: &Sign, people: usize, arcade: &Arcade) -> Vec<Hint> {
    match arcade.ui.device {
        Device::Touch => touch_hints(sign, arcade.store.settings().touch_buttons),
        Device::Keyboard if people > 1 => {
            // More than two players have room for only their steering.
            let hints = |player| player_hints(sign, player, arcade).into_iter().take(if people > 2 { 1 } else { 2 });
            (0..people).flat_map(hints).collect()
        }
        _ => {
            let hint = |alike: &[(Action, &str)]| {
                Hint::new(keys(0, &mut alike.iter().map(|(action, _)| *action), arcade), alike[0].1)
            };
            sign.controls.chunk_by(|a, b| a.1 == b.1).map(hint).collect()
        }
    }
}

/// The keys with which one of several players steers, under their number, and the one with which they fire.
pub fn player_hints(sign: &Sign, player: usize, arcade: &Arcade) -> [Hint; 2] {
    let ways = [Action::Up, Action::Left, Action::Down, Action::Right];
    let steering = keys(player, &mut ways.into_iter().filter(|action| purpose(sign, *action).is_some()), arcade);
    let fire = keys(player, &mut [Action::Fire].into_iter(), arcade);
    [Hint::new(steering, format!("P{}", player + 1)), Hint::new(fire, purpose(sign, Action::Fire).unwrap_or_default())]
}

/// What an action does, if the stage has a use for it.
pub fn purpose(sign: &Sign, action: Action) -> Option<&'static str> {
    sign.controls.iter().find(|(used, _)| *used == action).map(|(_, does)| *does)
}

fn keys(player: usize, actions: &mut dyn Iterator<Item = Action>, arcade: &Arcade) -> String {
    let labels = actions.map(|action| arcade.bindings().label(Binding::Player(player, action), arcade.ui.device));
    labels.map(|label| if player == 3 { label.replace("Num ", "#") } else { label }).collect::<Vec<_>>().join(" ")
}

fn touch_hints(sign: &Sign, has_buttons: bool) -> Vec<Hint> {
    const BUTTONS: [&str; 8] = ["←", "→", "↑", "↓", "Dot", "Clockwise", "Anticlockwise", "Square"];
    const NUDGES: &[(&str, &str)] = &[("Drag", "Shift"), ("Tap", "Turn"), ("Flick ↓", "Drop"), ("Flick ↑", "Hold")];
    let gestures: &[_] = match sign.steering {
        Steering::Poke => &[("Tap", "Add"), ("Drag", "Throw or stir")],
        _ if has_buttons => {
            return sign.controls.iter().map(|(action, does)| Hint::new(BUTTONS[*action as usize], *does)).collect();
        }
        Steering::Slide => &[("Drag", "Move"), ("Tap", "Launch")],
        Steering::Swipe => &[("Swipe", "Turn")],
        Steering::Nudge if purpose(sign, Action::Hold).is_some() => NUDGES,
        Steering::Nudge => &NUDGES[..3],
        Steering::Stick => &[("Drag", "Drive")],
    };
    gestures.iter().map(|(gesture, does)| Hint::new(*gesture, *does)).collect()
}
