//! Compresses the levels and the fonts, for `src/embedded.rs`.

use std::path::Path;
use std::{fs, io};
use walkdir::WalkDir;

/// Each file's path and text, in play order, with a zero byte after each.
pub fn levels(out: &Path) -> io::Result<()> {
    println!("cargo::rerun-if-changed=levels");
    let entries = WalkDir::new("levels").min_depth(3).max_depth(3).into_iter().collect::<Result<Vec<_>, _>>()?;
    let mut paths: Vec<_> = entries.iter().map(|entry| entry.path().to_string_lossy().replace('\\', "/")).collect();
    paths.retain(|path| path.ends_with(".ron"));
    paths.sort_by(|a, b| natord::compare(a, b));
    let mut all = String::new();
    for path in paths {
        let text = fs::read_to_string(&path).map_err(|error| io::Error::other(format!("{path}: {error}")))?;
        all += &format!("{path}\0{}\0", text.trim_start_matches('\u{feff}').replace('\0', " "));
    }
    write(&out.join("levels"), all.as_bytes())
}

pub fn fonts(out: &Path) -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets/fonts");
    for name in ["Manrope-Medium.ttf", "Manrope-Bold.ttf"] {
        write(&out.join(name), &fs::read(Path::new("assets/fonts").join(name))?)?;
    }
    Ok(())
}

fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::write(path, miniz_oxide::deflate::compress_to_vec(bytes, 10))
}
