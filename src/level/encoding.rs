//! How a text file is saved. A general library for this would bring 170 KiB of tables for encodings that no level uses.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Encoding {
    #[default]
    Utf8,
    /// With a byte-order mark.
    Utf8Marked,
    Utf16Little,
    Utf16Big,
}

impl Encoding {
    /// By the byte-order mark.
    pub fn of(bytes: &[u8]) -> Self {
        match bytes {
            [0xef, 0xbb, 0xbf, ..] => Self::Utf8Marked,
            [0xff, 0xfe, ..] => Self::Utf16Little,
            [0xfe, 0xff, ..] => Self::Utf16Big,
            _ => Self::Utf8,
        }
    }

    /// The text without its mark. An error holds it too, with U+FFFD for whatever is damaged.
    pub fn decode(bytes: &[u8]) -> Result<String, String> {
        let utf8 = |bytes: &[u8]| String::from_utf8(bytes.into()).map_err(|_| String::from_utf8_lossy(bytes).into());
        let utf16 = |unit: fn([u8; 2]) -> u16| {
            let (pairs, odd) = bytes[2..].as_chunks();
            // Half a unit at the end is damage, like half a surrogate pair.
            let units: Vec<u16> = pairs.iter().copied().map(unit).chain(odd.iter().map(|_| 0xd800)).collect();
            String::from_utf16(&units).map_err(|_| String::from_utf16_lossy(&units))
        };
        match Self::of(bytes) {
            Self::Utf8 => utf8(bytes),
            Self::Utf8Marked => utf8(&bytes[3..]),
            Self::Utf16Little => utf16(u16::from_le_bytes),
            Self::Utf16Big => utf16(u16::from_be_bytes),
        }
    }

    pub fn bytes(self, text: &str) -> Vec<u8> {
        let marked = || format!("\u{feff}{text}");
        match self {
            Self::Utf8 => text.into(),
            Self::Utf8Marked => marked().into(),
            Self::Utf16Little => marked().encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Big => marked().encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Encoding::{self, *};

    #[test]
    fn text_survives_each_encoding_and_a_cut_is_damage() {
        for encoding in [Utf8, Utf8Marked, Utf16Little, Utf16Big] {
            let bytes = encoding.bytes("aé🐍");
            assert_eq!((Encoding::of(&bytes), Encoding::decode(&bytes)), (encoding, Ok("aé🐍".into())));
            assert!(Encoding::decode(&bytes[..bytes.len() - 1]).is_err_and(|text| text.starts_with("aé\u{fffd}")));
        }
    }
}
