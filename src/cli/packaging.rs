//! `quadcade packaging`, a hidden command for those who build packages.

use super::console::Console;
use clap::{Command, CommandFactory};
use clap_complete::aot::{Bash, Fish, Zsh, generate_to};
use std::path::{Path, PathBuf};
use std::{fs, io};

const NAME: &str = "quadcade";

#[derive(clap::Args)]
pub struct Arguments {
    /// Where they go, laid out as under /usr/share
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub fn run(Arguments { folder }: &Arguments, console: &mut Console) -> io::Result<()> {
    if let Err(error) = write(folder) {
        console.fail(&format!("cannot write into {}: {error}", folder.display()));
    }
    Ok(())
}

fn write(share: &Path) -> io::Result<()> {
    let folder = |name| fs::create_dir_all(share.join(name)).map(|()| share.join(name));
    clap_mangen::generate_to(public(), folder("man/man1")?)?;
    generate_to(Bash, &mut public(), NAME, folder("bash-completion/completions")?)?;
    generate_to(Fish, &mut public(), NAME, folder("fish/vendor_completions.d")?)?;
    generate_to(Zsh, &mut public(), NAME, folder("zsh/vendor-completions")?)?;
    Ok(())
}

/// The command line without this command, which completions would offer though it is hidden.
fn public() -> Command {
    let all = super::Arguments::command();
    Command::new(NAME)
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .after_help(super::AFTER_HELP)
        .args(all.get_arguments().cloned())
        .subcommands(all.get_subcommands().filter(|command| !command.is_hide_set()).cloned())
}
