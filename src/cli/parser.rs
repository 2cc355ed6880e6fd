//! The program's commands, and its own two flags.

use clap::{Parser, Subcommand};

use crate::cli::args::{JsonFlag, RandName, whole};
use crate::cli::commands::{check, count, draw, explain, generate, mark, odds, solve};

const EXAMPLES: &str = "\
Examples:
  number-wheel                          run the assignment
  number-wheel --seed 1                 the same run as C++ after srand(1)
  number-wheel odds --attempts 9000     is 9,000 attempts normal?
  number-wheel explain wheel:11         why the centre is 1, 6 or 11
  number-wheel count star:6             how many answers there are
  number-wheel solve triangle:4 --sum 20
  ./a.out | number-wheel mark           is my program right?
  number-wheel mark --run class.zip     compile, run and score a class's programs
  number-wheel generate star:6 --count 30 --output class.pdf

Exit codes: 0 done, 1 a proved no, 2 bad input, 3 undecided, 130 stopped by Ctrl-C.";

/// Put 1 to 11 in a wheel so that every line has the same sum, by shuffling until it works.
///
/// With no command, this is the course's assignment, exactly. The commands answer for any equal-sum puzzle.
#[derive(Parser)]
#[command(name = "number-wheel", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true, max_term_width = 100)]
pub(crate) struct Cli {
    /// Print what the C++ program prints after srand(N), for N from 0 to 4294967295 [default: from the clock]
    #[arg(long, value_name = "N", value_parser = whole::<u32, 0, { u32::MAX as u64 }>, allow_negative_numbers = true)]
    pub(crate) seed: Option<u32>,
    /// Whose rand() to imitate
    #[arg(long, value_name = "R", default_value = "glibc", ignore_case = true)]
    pub(crate) rand: RandName,
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Run the assignment on many seeds, and set the attempts beside the theory
    Odds(odds::Args),
    /// Mark students' programs or their output, and say what slip is behind a wrong one
    Mark(mark::Args),
    /// Print a rubric for `mark --run`, with every key at a suggested value
    Rubric,
    /// Find one solution, or list them
    Solve(solve::Args),
    /// Count the solutions exactly
    Count(count::Args),
    /// Mark a full or partial answer
    Check(check::Args),
    /// Show the reasoning, step by step
    Explain(explain::Args),
    /// Make new puzzles with one solution each
    Generate(Box<generate::Args>),
    /// Draw a puzzle in the terminal, or as a picture, worksheet or page
    Draw(draw::Args),
    /// List the built-in figures
    Figures(JsonFlag),
    /// Print completions for a shell
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    /// Print the licences of the program, its font and the libraries in it
    #[command(alias = "licenses")]
    Licences,
}
