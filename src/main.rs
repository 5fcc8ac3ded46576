//! The desktop program. Android and the web start from `platform` instead.

fn main() -> std::process::ExitCode {
    quadcade::cli::main()
}
