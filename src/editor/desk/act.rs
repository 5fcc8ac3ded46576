//! Everything that can be asked of the editor, with its name and its keys.

use crate::draw::{self, Icon};
use crate::editor::easel::{Easel, Mirror, Tool};
use crate::editor::icons;
use crate::editor::region::Flip;
use crate::input::{Button, Event, Key, PadButton};
use crate::sim::Direction;
use Chord::{Command, CommandShift, Pad, Plain};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Act {
    Tool(Tool),
    Mirror,
    Tile(char),
    StepTile(i32),
    Layer(usize),
    NextLayer,
    Undo,
    Redo,
    SelectAll,
    Copy,
    Cut,
    Paste,
    Clear,
    Flip(Flip),
    /// Moves an edge outwards by this many cells.
    Grow(Direction, i32),
    AskSize,
    ZoomIn,
    ZoomOut,
    Fit,
    Play,
    Bot,
    Share,
    Export,
    /// Says more about the problem that is showing.
    Problem,
    NextProblem,
    /// Counted from 0.
    EditLine(usize),
    Settings,
    Text,
    Keys,
    More,
    Save,
    Overwrite,
    SaveCopy,
    Reload,
    Discard,
    Leave,
    Stages,
}

#[derive(Clone, Copy, PartialEq)]
enum Chord {
    Plain(Key),
    Command(Key),
    CommandShift(Key),
    Pad(PadButton),
}

/// In the order of the help page, with the keys as they are shown.
const SHORTCUTS: &[(Act, &str, &[Chord])] = &[
    (Act::Play, "F5", &[Plain(Key::F5), Pad(PadButton::Start)]),
    (Act::Bot, "F6", &[Plain(Key::F6)]),
    (Act::Save, "Ctrl+S", &[Command(Key::S)]),
    (Act::Undo, "Ctrl+Z", &[Command(Key::Z)]),
    (Act::Redo, "Ctrl+Y", &[Command(Key::Y), CommandShift(Key::Z)]),
    (Act::Tool(Tool::Brush), "B", &[Plain(Key::B)]),
    (Act::Tool(Tool::Eraser), "E", &[Plain(Key::E)]),
    (Act::Tool(Tool::Fill), "F", &[Plain(Key::F)]),
    (Act::Tool(Tool::Line), "L", &[Plain(Key::L)]),
    (Act::Tool(Tool::Box), "R", &[Plain(Key::R)]),
    (Act::Tool(Tool::Picker), "I", &[Plain(Key::I)]),
    (Act::Tool(Tool::Select), "S", &[Plain(Key::S)]),
    (Act::Tool(Tool::Resize), "G", &[Plain(Key::G)]),
    (Act::Tool(Tool::Pan), "H", &[Plain(Key::H)]),
    (Act::Mirror, "M", &[Plain(Key::M)]),
    (Act::StepTile(-1), "[", &[Plain(Key::LeftBracket), Plain(Key::PageUp), Pad(PadButton::LeftShoulder)]),
    (Act::StepTile(1), "]", &[Plain(Key::RightBracket), Plain(Key::PageDown), Pad(PadButton::RightShoulder)]),
    (Act::NextLayer, "N", &[Plain(Key::N)]),
    (Act::SelectAll, "Ctrl+A", &[Command(Key::A)]),
    (Act::Copy, "Ctrl+C", &[Command(Key::C)]),
    (Act::Cut, "Ctrl+X", &[Command(Key::X)]),
    (Act::Paste, "Ctrl+V", &[Command(Key::V)]),
    (Act::Clear, "Delete", &[Plain(Key::Delete), Plain(Key::Backspace), Pad(PadButton::West)]),
    (Act::ZoomIn, "+", &[Plain(Key::Equal), Plain(Key::KpAdd)]),
    (Act::ZoomOut, "−", &[Plain(Key::Minus), Plain(Key::KpSubtract)]),
    (Act::Fit, "0", &[Plain(Key::Key0), Plain(Key::Kp0), Plain(Key::Home)]),
    (Act::Keys, "F1", &[Plain(Key::F1)]),
    (Act::Settings, "F2", &[Plain(Key::F2)]),
    (Act::Text, "F3", &[Plain(Key::F3)]),
    (Act::More, "F4", &[Plain(Key::F4), Pad(PadButton::Select)]),
    (Act::Problem, "F8", &[Plain(Key::F8)]),
    (Act::Stages, "Ctrl+O", &[Command(Key::O), Command(Key::N)]),
];

impl Act {
    pub fn of(event: &Event) -> Option<Self> {
        let (Event::Press(button, held) | Event::Repeat(button, held)) = *event else { return None };
        let chord = match button {
            Button::Key(key) if held.command && held.shift => CommandShift(key),
            Button::Key(key) if held.command => Command(key),
            Button::Key(key) => Plain(key),
            Button::Pad(_, button) => Pad(button),
        };
        let (act, ..) = SHORTCUTS.iter().find(|(_, _, chords)| chords.contains(&chord))?;
        let repeats = matches!(act, Self::Undo | Self::Redo | Self::StepTile(_) | Self::ZoomIn | Self::ZoomOut);
        (event.is_press() || repeats).then_some(*act)
    }

    pub fn with_keys() -> impl Iterator<Item = (Self, &'static str)> {
        SHORTCUTS.iter().map(|(act, keys, _)| (*act, *keys))
    }

    pub fn keys(self) -> Option<&'static str> {
        Self::with_keys().find(|(act, _)| *act == self).map(|(_, keys)| keys)
    }

    /// Whether it makes sense with the grid out of sight.
    pub fn works_anywhere(self) -> bool {
        matches!(self, Self::Play | Self::Bot | Self::Save | Self::Undo | Self::Redo | Self::Stages)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Tool(tool) => {
                ["Brush", "Eraser", "Fill", "Line", "Box", "Picker", "Select", "Resize", "Pan"][tool as usize]
            }
            Self::Mirror => "Mirror",
            Self::Tile(_) => "Tile",
            Self::StepTile(..0) => "Previous tile",
            Self::StepTile(_) => "Next tile",
            Self::Layer(_) => "Layer",
            Self::NextLayer => "Next layer",
            Self::Undo => "Undo",
            Self::Redo => "Redo",
            Self::SelectAll => "Select all",
            Self::Copy => "Copy",
            Self::Cut => "Cut",
            Self::Paste => "Paste",
            Self::Clear => "Clear",
            Self::Flip(Flip::Sideways) => "Flip across",
            Self::Flip(Flip::Over) => "Flip over",
            Self::Grow(Direction::Left | Direction::Right, ..0) => "Narrower",
            Self::Grow(Direction::Left | Direction::Right, _) => "Wider",
            Self::Grow(_, ..0) => "Shorter",
            Self::Grow(..) => "Taller",
            Self::AskSize => "Type a size",
            Self::ZoomIn => "Zoom in",
            Self::ZoomOut => "Zoom out",
            Self::Fit => "Show it all",
            Self::Play => "Play it",
            Self::Bot => "Let the bot try",
            Self::Share => "Share a code",
            Self::Export => "Export the file",
            Self::Problem => "Problems",
            Self::NextProblem => "Next problem",
            Self::EditLine(_) => "Edit that line",
            Self::Settings => "Stage settings",
            Self::Text => "Edit as text",
            Self::Keys => "Keys",
            Self::More => "More",
            Self::Save => "Save",
            Self::Overwrite => "Overwrite it",
            Self::SaveCopy => "Save as a copy",
            Self::Reload => "Load the file",
            Self::Discard => "Don't save",
            Self::Leave => "Back",
            Self::Stages => "Your stages",
        }
    }

    /// How to use it, where its name does not say.
    pub fn about(self, easel: &Easel) -> &'static str {
        match self {
            Self::Tool(Tool::Brush) => "Drag to paint.",
            Self::Tool(Tool::Eraser) => "Drag to empty cells.",
            Self::Tool(Tool::Fill) => "Paints a patch of like cells.",
            Self::Tool(Tool::Line) => "Drag from end to end.",
            Self::Tool(Tool::Box) if easel.solid_box => "Drag a solid box. Choose it again for a hollow one.",
            Self::Tool(Tool::Box) => "Drag a hollow box. Choose it again for a solid one.",
            Self::Tool(Tool::Picker) => "Takes up the tile in a cell.",
            Self::Tool(Tool::Select) => "Drag a box, then drag inside it to move it.",
            Self::Tool(Tool::Resize) => "Drag any edge of the grid.",
            Self::Tool(Tool::Pan) => "Drag to move the view.",
            Self::Mirror => match easel.mirror {
                Mirror::Off => "Off. Turn it on to paint both halves at once.",
                Mirror::Sideways => "Left and right.",
                Mirror::Over => "Top and bottom.",
                Mirror::Both => "All four quarters.",
            },
            _ => "",
        }
    }

    /// With how far it is turned.
    pub fn icon(self, easel: &Easel) -> Option<(Icon, f32)> {
        use icons::*;
        let icon = match self {
            Self::Tool(Tool::Box) if easel.solid_box => SOLID_BOX,
            Self::Tool(tool) => [BRUSH, ERASER, FILL, LINE, BOX, PICKER, SELECT, RESIZE, PAN][tool as usize],
            Self::Mirror => return Some((MIRROR, if easel.mirror == Mirror::Over { 0.25 } else { 0.0 })),
            Self::Leave => return Some((draw::icons::CHEVRON, 0.75)),
            Self::Undo => UNDO,
            Self::Redo => REDO,
            Self::ZoomIn => ZOOM_IN,
            Self::ZoomOut => ZOOM_OUT,
            Self::Fit => FIT,
            Self::Play => draw::icons::PLAY,
            Self::Bot => BOT,
            Self::Settings => SETTINGS,
            Self::More => MORE,
            Self::Save => SAVE,
            _ => return None,
        };
        Some((icon, 0.0))
    }
}
