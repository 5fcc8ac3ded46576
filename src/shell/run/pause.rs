//! The pause menu.

use super::{Phase, RESUME_BEAT, Run};
use crate::editor::Opening;
use crate::input::{Event, Key};
use crate::shell::help::Help;
use crate::shell::screen::Step;
use crate::shell::{Arcade, Screen};
use crate::ui::{Dialog, Pick, sounds};

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Resume,
    Restart,
    Help,
    Settings,
    Edit,
    Quit,
}

pub fn dialog(run: &Run) -> Dialog<Choice> {
    let stage = &run.play.stage;
    let has_file = run.course.pack.entries[run.course.index].path().is_some();
    let mut answers = vec![
        (Choice::Resume, "Resume"),
        (Choice::Restart, "Restart"),
        (Choice::Help, "How to play"),
        (Choice::Settings, "Settings"),
        (Choice::Edit, if has_file { "Edit" } else { "Remix" }),
        (Choice::Quit, "Quit to menu"),
    ];
    if run.from_editor {
        answers.truncate(4);
        answers.push((Choice::Quit, "Back to the editor"));
    }
    let hint = if stage.header.hint.is_empty() { String::new() } else { format!(". {}", stage.header.hint) };
    let feats: Vec<_> = run.play.feats().into_iter().map(|feat| feat.about).collect();
    let stars = if feats.is_empty() { String::new() } else { format!("\nFor stars: {}", feats.join(" · ")) };
    Dialog::new("Paused", format!("{}{hint}{stars}", stage.terms.goal.trim_end_matches('.')), &answers)
}

pub fn handle(event: &Event, run: &mut Run, arcade: &mut Arcade) {
    let Phase::Paused(dialog) = &mut run.phase else { return };
    match dialog.handle(event, &mut arcade.ui) {
        Some(Pick::Chose(choice)) => follow(choice, run, arcade),
        // A phone's Back goes up a screen each time, where Esc returns to the game.
        Some(_) if event.key() == Some(Key::Back) => follow(Choice::Quit, run, arcade),
        Some(_) => follow(Choice::Resume, run, arcade),
        None => {}
    }
}

pub fn follow(choice: Choice, run: &mut Run, arcade: &mut Arcade) {
    match choice {
        Choice::Resume => {
            arcade.ui.play(sounds::CHOOSE);
            run.count_in(RESUME_BEAT);
        }
        Choice::Restart => *run = run.again(arcade),
        Choice::Help => arcade.open(Screen::Help(Help::new(run.play.stage.game))),
        Choice::Settings => arcade.open(Screen::Settings(Box::default())),
        Choice::Edit => {
            let file = run.course.pack.entries[run.course.index].path();
            let opening =
                file.map_or_else(|| Opening::Remix(run.play.stage.clone()), |path| Opening::File(path.into()));
            let editor = Screen::editor(opening, arcade);
            arcade.open(editor);
        }
        Choice::Quit => arcade.go(Step::Back),
    }
}
