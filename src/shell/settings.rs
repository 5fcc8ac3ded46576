//! The settings.

use super::keys::Keys;
use super::screen::{Scene, Step};
use super::{Arcade, Screen};
use crate::cabinet::Knob;
use crate::draw::Canvas;
use crate::games::GAMES;
use crate::input::Event;
use crate::platform::host::HAS_WINDOW;
use crate::store::{NAME_LIMIT, Settings};
use crate::ui::{Answer, Control, Look, Menu, Pace, Page, Pick, Prompt};

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Heading,
    Effects,
    Music,
    Mute,
    FullScreen,
    Gentle,
    ColourBlind,
    Speed,
    TouchButtons,
    Keys,
    Name,
    Knob(Knob),
}

#[derive(Default)]
pub struct Options {
    menu: Menu<Choice>,
    naming: Option<Prompt>,
}

fn page(arcade: &Arcade) -> Page<Choice> {
    let (ui, settings) = (&arcade.ui, arcade.store.settings());
    let mut page = Page::titled(ui, "Settings", 560.0).hints(&[
        (Control::Move, "Choose and adjust"),
        (Control::Confirm, "Change"),
        (Control::Back, "Back"),
    ]);
    // One column, since Left and Right adjust.
    page.begin_list(page.body);
    let stepper = |choice, label: &str, value: String| (choice, Look::Stepper(label.into(), value));
    let switch = |choice, label: &str, on| (choice, Look::Switch(label.into(), on));
    let volume = |level: u8| if level == 0 { "Off".into() } else { level.to_string() };
    let mut section = |heading: &str, rows: Vec<(Choice, Look)>| {
        page.list_heading(Choice::Heading, heading);
        page.list_rows(ui.row(), 1, rows);
    };
    section(
        "Sound",
        vec![
            stepper(Choice::Effects, "Effects", volume(settings.effects_volume)),
            stepper(Choice::Music, "Music", volume(settings.music_volume)),
            switch(Choice::Mute, "Mute", settings.muted),
        ],
    );
    let mut picture =
        Vec::from_iter(HAS_WINDOW.then(|| switch(Choice::FullScreen, "Full screen", settings.full_screen)));
    picture.push(switch(Choice::Gentle, "Less shake, no flashes", settings.reduced_motion));
    picture.push(switch(Choice::ColourBlind, "Colour-blind palette", settings.colour_blind));
    section("Picture", picture);
    section(
        "Play",
        vec![
            (Choice::Keys, Look::Value("Keys".into(), "Change".into())),
            switch(Choice::TouchButtons, "On-screen buttons for touch", settings.touch_buttons),
            stepper(Choice::Speed, "Game speed", format!("{} %", settings.game_speed)),
            (Choice::Name, Look::Value("Your name".into(), arcade.player_name().into())),
        ],
    );
    for game in GAMES.iter().filter(|game| !game.sign.knobs.is_empty()) {
        let row = |knob: &Knob| {
            stepper(Choice::Knob(*knob), knob.label, format!("{} {}", knob.value(&settings.knobs), knob.unit))
        };
        section(game.title(), game.sign.knobs.iter().map(row).collect());
    }
    page
}

fn change(settings: &mut Settings, choice: Choice, by: i32) {
    let nudge = |value: &mut u8, step: i32| *value = value.saturating_add_signed((by * step) as i8);
    match choice {
        Choice::Effects => nudge(&mut settings.effects_volume, 1),
        Choice::Music => nudge(&mut settings.music_volume, 1),
        Choice::Speed => nudge(&mut settings.game_speed, 10),
        Choice::Mute => settings.muted ^= true,
        Choice::FullScreen => settings.full_screen ^= true,
        Choice::Gentle => settings.reduced_motion ^= true,
        Choice::ColourBlind => settings.colour_blind ^= true,
        Choice::TouchButtons => settings.touch_buttons ^= true,
        Choice::Knob(knob) => {
            _ = settings
                .knobs
                .insert(knob.key.into(), (knob.value(&settings.knobs) + by * knob.step).clamp(knob.low, knob.high))
        }
        Choice::Heading | Choice::Keys | Choice::Name => {}
    }
}

impl Scene for Options {
    fn handle(&mut self, event: &Event, arcade: &mut Arcade) {
        if let Some(prompt) = &mut self.naming {
            let Some(answer) = prompt.handle(event, &mut arcade.ui) else { return };
            self.naming = None;
            if let Answer::Entered(name) = answer {
                arcade.store.edit_settings(|settings| settings.player_name = name);
            }
            return;
        }
        match self.menu.handle(event, &page(arcade), &mut arcade.ui) {
            Some(Pick::Chose(Choice::Keys)) => arcade.open(Screen::Keys(Keys::default())),
            Some(Pick::Chose(Choice::Name)) => {
                self.naming = Some(Prompt::new("Your name", &arcade.store.settings().player_name, NAME_LIMIT))
            }
            Some(Pick::Chose(choice)) => arcade.store.edit_settings(|settings| change(settings, choice, 1)),
            Some(Pick::Stepped(choice, by)) => {
                if choice == Choice::Speed
                    && by < 0
                    && arcade.store.settings().game_speed == *Settings::GAME_SPEEDS.end()
                {
                    arcade.ui.notify("Slower games earn stars, but no high score.");
                }
                arcade.store.edit_settings(|settings| change(settings, choice, by));
            }
            Some(Pick::Back) => arcade.go(Step::Back),
            _ => {}
        }
    }

    fn advance(&mut self, seconds: f32, arcade: &mut Arcade) -> Pace {
        self.menu.advance(seconds, &page(arcade))
    }

    fn draw(&self, canvas: &mut Canvas, arcade: &Arcade) {
        self.menu.draw(&page(arcade), canvas, arcade.house_accent());
        self.naming.as_ref().inspect(|prompt| prompt.draw(canvas, &arcade.ui, arcade.house_accent()));
    }

    fn takes_keys(&self) -> bool {
        self.naming.is_some()
    }
}
