//! The commands, and the arguments that several of them share.

use std::time::Duration;

use clap::{Args, Parser, Subcommand, ValueEnum};
use number_wheel::assignment::CLibrary;

use crate::commands::{check, count, draw, explain, generate, odds, solve};

const EXAMPLES: &str = "\
Examples:
  number-wheel                          run the assignment
  number-wheel --seed 1                 the same run as C++ after srand(1)
  number-wheel odds --attempts 9000     is 9,000 attempts normal?
  number-wheel explain wheel:11         why the centre is 1, 6 or 11
  number-wheel count star:6             how many answers there are
  number-wheel solve triangle:4 --sum 20
  ./a.out | number-wheel check wheel:11 -
  number-wheel generate star:6 --count 30 --output class.pdf

Exit codes: 0 done, 1 a proved no, 2 bad input, 3 undecided, 130 stopped by Ctrl-C.";

/// Put 1 to 11 in a wheel so that every line has the same sum, by shuffling until it works.
///
/// With no command, this is the course's assignment, exactly. The commands answer for any equal-sum puzzle.
#[derive(Parser)]
#[command(name = "number-wheel", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true, max_term_width = 100)]
pub struct Cli {
    /// Print what the C++ program prints after srand(N), for N from 0 to 4294967295 [default: from the clock]
    #[arg(long, value_name = "N", value_parser = whole::<u32, 0, { u32::MAX as u64 }>, allow_negative_numbers = true)]
    pub seed: Option<u32>,
    /// Whose rand() to imitate
    #[arg(long, value_name = "R", default_value = "glibc", ignore_case = true)]
    pub rand: Rand,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Run the assignment on many seeds, and set the attempts beside the theory
    Odds(odds::Args),
    /// Find one solution, or list them
    Solve(solve::Args),
    /// Count the solutions exactly
    Count(count::Args),
    /// Mark a full or partial answer
    Check(check::Args),
    /// Show the reasoning, step by step
    Explain(explain::Args),
    /// Make new puzzles with one solution each
    Generate(generate::Args),
    /// Draw a puzzle in the terminal, or as a picture, worksheet or page
    Draw(draw::Args),
    /// List the built-in figures
    Figures(Format),
    /// Print completions for a shell
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    /// Print the licences of the program and of its font
    #[command(alias = "licenses")]
    Licences,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Rand {
    Glibc,
    Msvc,
    Macos,
}

impl Rand {
    pub fn library(self) -> CLibrary {
        match self {
            Self::Glibc => CLibrary::Glibc,
            Self::Msvc => CLibrary::Msvc,
            Self::Macos => CLibrary::Macos,
        }
    }
}

#[derive(Args, Clone, Copy)]
pub struct Format {
    /// Print JSON, one object a line
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct PuzzleArgs {
    /// A built-in such as star:6, a TOML file, or - for that file on standard input
    #[arg(default_value = "wheel:11")]
    pub puzzle: String,
    /// The numbers, such as 1..11, -5..5, 2..22:2 or 1,1,2,3 [default: from 1, one for each cell]
    #[arg(long, value_name = "LIST", allow_hyphen_values = true, help_heading = "Puzzle")]
    pub numbers: Option<String>,
    /// What every line makes: a number, any, min or max [default: any]
    #[arg(long, allow_hyphen_values = true, help_heading = "Puzzle")]
    pub sum: Option<String>,
    /// Cells that are given, such as A=4,K=11
    #[arg(long, value_name = "PAIRS", allow_hyphen_values = true, help_heading = "Puzzle")]
    pub clues: Option<String>,
    /// Let any number be used any number of times
    #[arg(long, value_name = "yes|no", num_args = 0..=1, require_equals = true, default_missing_value = "yes", value_parser = yes_or_no, help_heading = "Puzzle")]
    pub reuse: Option<bool>,
}

#[derive(Args)]
pub struct Threads {
    /// Threads to work on; no result depends on it [default: all cores]
    #[arg(long, value_name = "N", value_parser = whole::<usize, 1, 1024>, allow_negative_numbers = true, help_heading = "Limits")]
    pub threads: Option<usize>,
}

#[derive(Args)]
pub struct Limits {
    /// Stop undecided, with exit code 3, after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true, help_heading = "Limits")]
    pub time_limit: Option<Duration>,
    #[command(flatten)]
    pub threads: Threads,
}

/// A whole number within limits, with a message that names them.
pub fn whole<T: TryFrom<u64>, const LEAST: u64, const MOST: u64>(text: &str) -> Result<T, String> {
    let number = text.trim().parse().ok().filter(|number| (LEAST..=MOST).contains(number));
    number
        .and_then(|number| T::try_from(number).ok())
        .ok_or_else(|| format!("give a whole number from {LEAST} to {MOST}"))
}

pub fn yes_or_no(text: &str) -> Result<bool, String> {
    match text.to_lowercase().as_str() {
        "yes" | "true" => Ok(true),
        "no" | "false" => Ok(false),
        _ => Err("give yes or no".to_owned()),
    }
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.trim().parse::<f64>().ok().filter(|seconds| seconds.is_finite() && *seconds >= 0.0);
    let limit = seconds.map(|seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX));
    limit.ok_or_else(|| "give seconds, from 0, such as 10 or 0.5".to_owned())
}
