//! The envelope that every stored file has: `{"format": 1, "data": ...}`.

use crate::level::Encoding;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::num::NonZeroU64;
use std::{fmt, io};

const LIMIT_MIB: usize = 16;
/// The largest file that is read or written, in bytes.
pub const FILE_LIMIT: usize = LIMIT_MIB << 20;
/// In characters. A cause may quote the file.
const CAUSE_LIMIT: usize = 50;

/// What one file holds.
pub trait Stored: Serialize + DeserializeOwned {
    /// Raise it with any change of shape, a new field included: older versions then leave the file alone.
    const FORMAT: u64;

    /// Brings what was just read within its ranges, or says why it cannot be trusted.
    fn checked(self) -> Result<Self, Damage>;
}

#[derive(Debug, PartialEq, Eq)]
pub enum Damage {
    TooLarge,
    NotText,
    CutShort,
    Malformed {
        line: usize,
        cause: String,
    },
    Checksum,
    /// The file is whole, but its reader turned it down for this reason.
    Rejected(String),
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TooLarge => write!(f, "is larger than {LIMIT_MIB} MiB"),
            Self::NotText => write!(f, "is not UTF-8 text"),
            Self::CutShort => write!(f, "is cut short"),
            Self::Malformed { line, cause } => write!(f, "is damaged at line {line} ({cause})"),
            Self::Checksum => write!(f, "fails its checksum"),
            Self::Rejected(reason) => write!(f, "cannot be used ({reason})"),
        }
    }
}

impl From<serde_json::Error> for Damage {
    fn from(error: serde_json::Error) -> Self {
        if error.is_eof() {
            return Self::CutShort;
        }
        // The rest of the message is the position and a list of every valid name: too long for a notice.
        let message = error.to_string();
        let head = [", expected", " at line"].into_iter().filter_map(|rest| message.find(rest)).min();
        let cause = message[..head.unwrap_or(message.len())].chars().filter(|c| !c.is_control());
        Self::Malformed { line: error.line(), cause: cause.take(CAUSE_LIMIT).collect() }
    }
}

pub enum Decoded<T> {
    Whole(T),
    Newer,
    Damaged(Damage),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Envelope<F, T> {
    format: F,
    data: T,
}

/// All that is assumed of a newer version's file.
#[derive(Deserialize)]
struct Header {
    format: u64,
}

pub fn decode<T: Stored>(bytes: &[u8]) -> Decoded<T> {
    if bytes.len() > FILE_LIMIT {
        return Decoded::Damaged(Damage::TooLarge);
    }
    let Ok(text) = Encoding::decode(bytes) else { return Decoded::Damaged(Damage::NotText) };
    match serde_json::from_str::<Envelope<NonZeroU64, T>>(&text) {
        Ok(envelope) if envelope.format.get() > T::FORMAT => Decoded::Newer,
        Ok(envelope) => envelope.data.checked().map_or_else(Decoded::Damaged, Decoded::Whole),
        Err(_) if serde_json::from_str(&text).is_ok_and(|header: Header| header.format > T::FORMAT) => Decoded::Newer,
        Err(error) => Decoded::Damaged(error.into()),
    }
}

/// Refuses what [`decode`] would refuse, so that a file that opens is never replaced by one that does not.
pub fn encode<T: Stored>(data: &T) -> io::Result<Vec<u8>> {
    let mut bytes = serde_json::to_vec_pretty(&Envelope { format: T::FORMAT, data })?;
    bytes.push(b'\n');
    if bytes.len() > FILE_LIMIT { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
}
