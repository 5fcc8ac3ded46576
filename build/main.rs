//! Packs what the binary embeds, and makes the release build small.

mod link;
mod pack;

fn main() -> std::io::Result<()> {
    let out = std::path::PathBuf::from(std::env::var_os("OUT_DIR").expect("Cargo sets it"));
    pack::levels(&out)?;
    pack::fonts(&out)?;
    link::tightly(&out)
}
