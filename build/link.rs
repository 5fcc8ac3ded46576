//! Linker options that take a fifth off the Linux release binary.

use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

/// A release build aborts on a panic and has no symbols, so nothing reads its unwinding tables. The standard library
/// brings them whatever the compiler is told.
const NO_UNWINDING: &str = "SECTIONS { /DISCARD/ : { *(.eh_frame .gcc_except_table*) } } INSERT AFTER .text;";

pub fn tightly(out: &Path) -> io::Result<()> {
    let setting = |name| env::var(name).unwrap_or_default();
    let is_release = setting("PROFILE") == "release" && setting("DEBUG") == "false";
    if !(is_release && setting("CARGO_CFG_TARGET_OS") == "linux" && setting("TARGET") == setting("HOST")) {
        return Ok(());
    }
    let (script, source, program) = (out.join("discard.ld"), out.join("empty.rs"), out.join("empty"));
    fs::write(&script, NO_UNWINDING)?;
    fs::write(&source, "fn main() {}")?;
    let no_unwinding = format!("-Wl,--no-eh-frame-hdr,-T,{}", script.display());
    // Linkers and C libraries differ in which of these they take, so each is tried on an empty program.
    for option in [&no_unwinding, "-Wl,--icf=all,-O2", "-Wl,-z,pack-relative-relocs"] {
        let mut rustc = Command::new(setting("RUSTC"));
        rustc.args(setting("CARGO_ENCODED_RUSTFLAGS").split_terminator('\x1f'));
        rustc.args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
        rustc.args(["-Cpanic=abort", &format!("-Clink-arg={option}"), "-o"]).args([&program, &source]);
        if rustc.output()?.status.success() && Command::new(&program).output().is_ok_and(|run| run.status.success()) {
            println!("cargo::rustc-link-arg-bin=quadcade={option}");
        }
    }
    Ok(())
}
