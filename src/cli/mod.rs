//! The command line: arguments in, text and exit codes out.

mod args;
mod commands;
mod disk;
mod ending;
mod files;
mod folders;
mod input;
mod interrupt;
mod kinds;
mod mend;
mod output;
mod parser;
mod progress;
mod work;

use std::process::ExitCode;

use crate::assignment;
use clap::{CommandFactory, Parser};

use ending::Ending;
use parser::{Cli, Command};

/// Runs the program on its arguments.
pub fn main() -> ExitCode {
    run(Cli::parse_from(mend::mended(std::env::args_os()))).map_or_else(Ending::report, |()| ExitCode::SUCCESS)
}

fn run(cli: Cli) -> Result<(), Ending> {
    let Some(command) = cli.command else {
        let mut generator = cli.rand.library().srand(cli.seed.unwrap_or_else(assignment::seed_from_clock));
        return Ok(assignment::run(&mut generator, &mut std::io::stdout().lock())?);
    };
    match command {
        Command::Odds(args) => commands::odds::run(&args),
        Command::Mark(args) => commands::mark::run(&args),
        Command::Rubric => commands::about::rubric(),
        Command::Solve(args) => commands::solve::run(&args),
        Command::Count(args) => commands::count::run(&args),
        Command::Check(args) => commands::check::run(&args),
        Command::Explain(args) => commands::explain::run(&args),
        Command::Generate(args) => commands::generate::run(&args),
        Command::Draw(args) => commands::draw::run(&args),
        Command::Figures(format) => commands::about::figures(format),
        Command::Completions { shell } => commands::about::completions(shell, Cli::command()),
        Command::Licences => commands::about::licences(),
    }
}
