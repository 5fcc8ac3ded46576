//! Choosing a key for every action of every player.

use super::Arcade;
use super::screen::{Scene, Step};
use crate::draw::Canvas;
use crate::input::{Binding, Button, Event, Key, key_label};
use crate::sim::{Action, MAX_PLAYERS};
use crate::ui::{Control, Look, Menu, Pace, Page, Pick, sounds, stepped};

const ACTIONS: [&str; 8] = ["Left", "Right", "Up", "Down", "Fire or drop", "Turn", "Turn back", "Hold"];
const SHARED: [&str; 4] = ["Pause", "Rewind", "Mute", "Full screen"];

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Heading,
    Player,
    Binding(Binding),
    Reset,
}

#[derive(Default)]
pub struct Keys {
    player: usize,
    /// The binding that the next key is for.
    listening: Option<Binding>,
    menu: Menu<Choice>,
}

fn name(binding: Binding) -> String {
    match binding {
        Binding::Player(player, action) => format!("player {}'s {}", player + 1, ACTIONS[action as usize]),
        _ => {
            Binding::SHARED.iter().zip(SHARED).filter(|(shared, _)| **shared == binding).map(|(_, name)| name).collect()
        }
    }
}

impl Keys {
    fn page(&self, arcade: &Arcade) -> Page<Choice> {
        let ui = &arcade.ui;
        let mut page = Page::titled(ui, "Keys", 720.0).hints(match self.listening {
            Some(_) => &[(Control::Back, "Cancel")],
            None => &[(Control::Move, "Choose"), (Control::Confirm, "Change"), (Control::Back, "Back")],
        });
        let row = |(binding, name): (Binding, &str)| {
            let keys: Vec<_> = arcade.bindings().keys(binding).iter().map(|key| key_label(key)).collect();
            let value = match keys.is_empty() {
                _ if self.listening == Some(binding) => "Press a key…".into(),
                true => "None".into(),
                false => keys.join("  or  "),
            };
            (Choice::Binding(binding), Look::Value(name.into(), value))
        };
        let columns = if ui.is_tall() { 1 } else { 2 };
        page.begin_list(page.body);
        page.list_rows(ui.row(), 1, [(Choice::Player, Look::Stepper("Player".into(), (self.player + 1).to_string()))]);
        page.list_rows(
            ui.row(),
            columns,
            Action::ALL.map(|action| Binding::Player(self.player, action)).into_iter().zip(ACTIONS).map(row),
        );
        page.list_heading(Choice::Heading, "Everyone");
        page.list_rows(ui.row(), columns, Binding::SHARED.into_iter().zip(SHARED).map(row));
        page.list_rows(ui.row(), 1, [(Choice::Reset, Look::Button("Put all keys back".into()))]);
        page
    }
}

impl Scene for Keys {
    fn handle(&mut self, event: &Event, arcade: &mut Arcade) {
        if let Some(binding) = self.listening {
            match *event {
                Event::Press(Button::Key(Key::Unknown), _) => {
                    return arcade.ui.refuse("That key has no name in this layout. Try another.");
                }
                Event::Press(Button::Key(key), _) if !matches!(key, Key::Escape | Key::Back) => {
                    if let Some(old) =
                        arcade.bindings().meaning(Button::Key(key), MAX_PLAYERS).filter(|old| *old != binding)
                    {
                        arcade.ui.notify(format!("That key was {}, and no longer is.", name(old)));
                    }
                    let keys = arcade.bindings().rebound(binding, key);
                    arcade.store.edit_settings(|settings| settings.keys = keys);
                    arcade.ui.play(sounds::CHOOSE);
                }
                _ if event.is_press() => arcade.ui.play(sounds::BACK),
                _ => return,
            }
            return self.listening = None;
        }
        match self.menu.handle(event, &self.page(arcade), &mut arcade.ui) {
            Some(Pick::Chose(Choice::Binding(binding))) => self.listening = Some(binding),
            Some(Pick::Chose(Choice::Reset)) => arcade.store.edit_settings(|settings| settings.keys.clear()),
            Some(Pick::Stepped(_, by)) => self.player = stepped(self.player, by, MAX_PLAYERS),
            Some(Pick::Back) => arcade.go(Step::Back),
            _ => {}
        }
    }

    fn advance(&mut self, seconds: f32, arcade: &mut Arcade) -> Pace {
        self.menu.advance(seconds, &self.page(arcade))
    }

    fn draw(&self, canvas: &mut Canvas, arcade: &Arcade) {
        self.menu.draw(&self.page(arcade), canvas, arcade.house_accent());
    }

    fn takes_keys(&self) -> bool {
        self.listening.is_some()
    }
}
