//! Every level in Debian's packages, against a second and simpler reading of each file.

use super::*;
use quadcade::cabinet::{Proof, prove};
use std::path::Path;
use std::{env, fs};

/// The names and bytes of the files in a package's folder. Without the package, a test is skipped, except in CI.
fn files(package: &str, folder: &str) -> Option<Vec<(String, Vec<u8>)>> {
    if !Path::new(folder).is_dir() {
        assert!(env::var_os("CI").is_none(), "{package} is not installed");
        // Past the test harness, which would hide it.
        let notice = format!("skipped: {package} is not installed\n");
        std::io::Write::write_all(&mut std::io::stderr(), notice.as_bytes()).unwrap();
        return None;
    }
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    Some(paths.map(|path| (path.file_name().unwrap().to_string_lossy().into(), fs::read(path).unwrap())).collect())
}

/// `row` at `width`, with each of `theirs` as the same place of `ours` and all else empty.
fn translate(row: &str, width: usize, theirs: &str, ours: &str) -> String {
    let tile = |c| theirs.chars().zip(ours.chars()).find(|(from, _)| *from == c).map_or('.', |(_, to)| to);
    format!("{:.<width$}", row.chars().take(width).map(tile).collect::<String>())
}

fn printable(line: &str) -> &str {
    line.trim_matches(|c: char| c.is_whitespace() || c.is_control())
}

/// Returns how many levels there were.
fn compare_lbreakout(sets: Vec<(String, Vec<u8>)>) -> usize {
    let mut count = 0;
    for (name, bytes) in sets {
        let (set, text) = (Converted::of(&bytes, &name), import::text(&bytes));
        let lines: Vec<_> = text.lines().collect();
        let levels: Vec<_> = lines.windows(41).filter(|it| it[3].starts_with("Bricks:")).collect();
        assert_eq!(set.stages.len(), levels.len(), "{name}");
        for (stage, level) in set.stages.iter().zip(levels) {
            let (author, title) = (printable(level[1]), printable(level[2]));
            assert!(
                stage.header.author == author && (title.is_empty() || stage.header.name == title),
                "{name} {title}"
            );
            let bricks = level[4..22]
                .iter()
                .map(|row| translate(row, 14, "E#@abcvxyzdefghijkFGHIJK*!", "#=@c234hH+rogbypwsgbypws*&"));
            let bricks: String = bricks.collect();
            assert_eq!(rows(stage, "grid").concat(), bricks, "{name} {title}");
            let (theirs, ours) = ("012345g+-lsmbwfp?><jdc~!&*}{W", "123456gwn+sebfil?><jdc~rt*}{k");
            let bonuses: String = level[23..].iter().map(|row| translate(row, 14, theirs, ours)).collect();
            let held = |(bonus, brick)| if ".#".contains(brick) { '.' } else { bonus };
            let drops: String = bonuses.chars().zip(bricks.chars()).map(held).collect();
            assert_eq!(format!("{:.<252}", rows(stage, "drops").concat()), drops, "{name} {title}");
            assert!(drops == bonuses || stage.text.contains("// Note: a drop"), "{name} {title}");
            count += 1;
        }
    }
    count
}

#[test]
fn all_of_lbreakout2() {
    let Some(sets) = files("lbreakout2-data", "/usr/share/games/lbreakout2/levels") else { return };
    assert_eq!(compare_lbreakout(sets), 2416);
}

#[test]
fn all_of_kbreakout() {
    let Some(sets) = files("kbreakout", "/usr/share/kbreakout/levelsets") else { return };
    let (name, bytes) = &sets[0];
    let (set, text) = (Converted::of(bytes, name), import::text(bytes));
    let levels: Vec<_> = text.split("<Level ").skip(1).collect();
    assert_eq!((set.stages.len(), levels.len()), (22, 22));
    for (stage, level) in set.stages.iter().zip(levels) {
        let elements =
            |tag| level.split(tag).skip(1).map(|rest| rest.split('<').next().unwrap().split_once('>').unwrap());
        let (mut grid, mut number) = (vec![".".repeat(20); 24], 0);
        for (attributes, bricks) in elements("<Line") {
            number = attributes.split('"').nth(1).map_or(number + 1, |typed| typed.parse().unwrap());
            grid[number - 1] = translate(bricks, 20, "123456muxh", "rbgypo3%*?");
        }
        assert_eq!((&*stage.header.name, rows(stage, "grid")), (level.split('"').nth(1).unwrap(), grid));
        let gifts: usize = elements("<Gift").map(|(_, count)| count.parse::<usize>().unwrap()).sum();
        let kept =
            stage.text.lines().filter_map(|line| line.strip_suffix("),")?.split(", ").nth(1)?.parse::<usize>().ok());
        assert_eq!(kept.sum::<usize>(), gifts, "{}", stage.header.name);
        assert!(matches!(prove(stage), Proof::Won { .. }), "{}", stage.header.name);
    }
    set.assert_notes(&[]);
}

#[test]
fn all_of_gnome_nibbles() {
    let Some(levels) = files("gnome-nibbles", "/usr/share/gnome-nibbles/levels") else { return };
    assert_eq!(levels.len(), 26);
    for (name, bytes) in levels {
        let (stage, text) = (&Converted::of(&bytes, &name).stages[0], import::text(&bytes));
        let (theirs, ours) = ("┃━┗┛┏┓┻┣┫┳╋▲◀▼▶RSTUVrstu", "###########^<v>12345abcd");
        let expected: String = text.lines().map(|row| translate(row, 92, theirs, ours)).collect();
        let grid = rows(stage, "grid").concat();
        assert_eq!(grid.len(), 92 * 66, "{name}");
        for ((tile, expected), original) in grid.chars().zip(expected.chars()).zip(text.replace('\n', "").chars()) {
            // `+` is drawn in the other three cells of an entrance.
            assert!(tile == expected || original == '+' && tile.is_ascii_digit(), "{name}: {original} became {tile}");
        }
        assert!(matches!(prove(stage), Proof::Won { .. }), "{name}");
    }
}
