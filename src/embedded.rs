//! The files inside the binary, as `build/pack.rs` compressed them.

use std::sync::LazyLock;

macro_rules! unpacked {
    ($name:literal) => {
        miniz_oxide::inflate::decompress_to_vec(include_bytes!(concat!(env!("OUT_DIR"), "/", $name)))
            .expect("the build compressed it")
    };
}

/// The plain face and the bold one.
pub static FONTS: LazyLock<[Vec<u8>; 2]> =
    LazyLock::new(|| [unpacked!("Manrope-Medium.ttf"), unpacked!("Manrope-Bold.ttf")]);

/// The path and text of each `levels/GAME/PACK/FILE.ron`, in play order.
pub static LEVELS: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
    let mut parts = String::from_utf8(unpacked!("levels")).expect("the build read it as text").leak().split('\0');
    std::iter::from_fn(|| parts.next().zip(parts.next())).collect()
});
