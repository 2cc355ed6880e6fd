//! The assignment alone, from the same files as the whole program's.

#[allow(dead_code, reason = "only the whole program imitates other systems")]
#[path = "../src/assignment/rand.rs"]
mod rand;
#[path = "../src/assignment/wheel.rs"]
mod wheel;

use std::io;
use std::process::ExitCode;

use rand::{CLibrary, seed_from_clock};

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).map(|argument| argument.display().to_string()).collect();
    let seed = match &arguments[..] {
        [] => Some(seed_from_clock()),
        [flag, seed] if flag == "--seed" => seed.parse().ok(),
        [both] => both.strip_prefix("--seed=").and_then(|seed| seed.parse().ok()),
        _ => None,
    };
    let Some(seed) = seed else {
        eprintln!(
            "error: this takes only --seed N, from 0 to {}; for all else, use `cargo run --release --`",
            u32::MAX
        );
        return ExitCode::from(2);
    };
    match wheel::run(&mut CLibrary::Glibc.srand(seed), &mut io::stdout()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("error: cannot write the output: {error}");
            ExitCode::from(2)
        }
        _ => ExitCode::SUCCESS,
    }
}
