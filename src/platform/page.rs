//! The web page around the game. `packaging/web/site/quadcade.js` is the other side, and each call there is a JSON
//! message that may have an answer.

use serde::Serialize;
use serde::de::DeserializeOwned;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Returns the length of the answer.
    fn page_call(message: *const u8, length: usize) -> usize;
    fn page_answer(into: *mut u8);
}

#[derive(Serialize)]
#[serde(tag = "call", rename_all = "camelCase")]
pub enum Call<'a> {
    Read {
        key: &'a str,
    },
    Write {
        key: &'a str,
        value: &'a str,
    },
    Remove {
        key: &'a str,
    },
    Keys,
    /// What has happened since the last time.
    News,
    Share {
        code: &'a str,
    },
    Paste,
    PickFile,
    Download {
        name: &'a str,
        text: &'a str,
    },
    IsTouchScreen,
    WakeSpeaker,
}

pub fn call<Answer: DeserializeOwned>(call: &Call) -> Answer {
    let message = serde_json::to_vec(call).expect("a call is plain data");
    // SAFETY: the page reads only the message, and writes only as many bytes as it said.
    let answer = unsafe {
        let mut answer = vec![0; page_call(message.as_ptr(), message.len())];
        page_answer(answer.as_mut_ptr());
        answer
    };
    serde_json::from_str(&String::from_utf8_lossy(&answer)).expect("the page answers in the agreed shape")
}

/// The page holds bytes as strings, a character to a byte.
pub fn bytes_of(text: &str) -> Vec<u8> {
    text.chars().map(|letter| letter as u8).collect()
}

pub fn text_of(bytes: &[u8]) -> String {
    bytes.iter().copied().map(char::from).collect()
}
