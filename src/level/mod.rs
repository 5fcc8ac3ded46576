//! Level files: their shape, their problems, and the packs that hold them.

pub mod built_in;
mod encoding;
mod envelope;
mod grid;
pub mod import;
mod layout;
mod node;
mod pack;
mod problem;
mod reader;
mod record;
mod schema;
pub mod share;
mod starter;

pub use encoding::Encoding;
pub use envelope::{Envelope, MAX_FILE_BYTES, code_of, decode};
pub use layout::quoted;
pub use node::{Entry, Node};
pub use pack::{Backdrop, PACK_FILE, PackInfo, split_number};
pub use problem::{Problem, Severity, excerpt, nearest, suggestion};
pub use reader::{Header, Reader};
pub use record::{MAX_TEXT, Record};
pub use schema::{COMMON_FIELDS, Field, Kind, MAX_SIDE, Schema, Tile};
