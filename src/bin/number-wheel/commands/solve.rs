//! `solve`: one solution, or a stream of them.

use std::io;

use number_wheel::puzzle::Puzzle;
use number_wheel::search::{Control, Listing, Solution, SolveError, solutions, solve};

use crate::args::{Common, Format, whole};
use crate::ending::Ending;
use crate::output::{self, STRONG, counted};
use crate::progress::Pace;
use crate::work::Work;

#[derive(clap::Args)]
pub struct Args {
    /// List every solution, as it is found
    #[arg(long)]
    all: bool,
    /// List at most this many
    #[arg(long, value_name = "N", value_parser = whole::<u64, 1, { u64::MAX }>, allow_negative_numbers = true)]
    limit: Option<u64>,
    /// List one of each essentially different kind
    #[arg(long)]
    distinct: bool,
    /// Pick another solution, or another order
    #[arg(long, value_name = "N", value_parser = whole::<u64, 0, { u64::MAX }>, allow_negative_numbers = true)]
    seed: Option<u64>,
    #[command(flatten)]
    common: Common,
}

pub fn run(args: &Args) -> Result<(), Ending> {
    let work = Work::start("Searching", Pace::Unknown, &args.common.limits)?;
    let puzzle = args.common.puzzle.load()?;
    if args.all || args.distinct || args.limit.is_some() {
        return work.run(|control| list(args, &puzzle, control, &work));
    }
    let solution =
        work.run(|control| solve(&puzzle, args.seed, control)).map_err(|error| unsolved(args, &puzzle, error))?;
    Ok(print(&puzzle, &solution, &output::heading(&puzzle), args.common.format)?)
}

fn unsolved(args: &Args, puzzle: &Puzzle, error: SolveError) -> Ending {
    Ending::advised(error, args.common.puzzle.numbers_advice(puzzle), args.common.format)
}

fn list(args: &Args, puzzle: &Puzzle, control: &Control, work: &Work) -> Result<(), Ending> {
    let unsolved = |error| work.print(|| unsolved(args, puzzle, error));
    let listing = if args.distinct { Listing::Distinct } else { Listing::All };
    let mut listed = 0;
    for solution in solutions(puzzle, listing, args.seed, control).map_err(unsolved)? {
        let solution = control.check().and(solution).map_err(|stopped| unsolved(stopped.into()))?;
        listed += 1;
        let opening = if listed == 1 { output::heading(puzzle) } else { "\n".to_owned() };
        work.print(|| {
            print(puzzle, &solution, &format!("{opening}{STRONG}Solution {listed}{STRONG:#}\n\n"), args.common.format)
        })?;
        if Some(listed) == args.limit || output::is_closed() {
            return Ok(());
        }
    }
    let all = counted(listed, if args.distinct { "essentially different solution" } else { "solution" });
    if !args.common.format.json {
        work.print(|| output::text(&format!("\nThat is all: {all}.\n")))?;
    }
    Ok(())
}

fn print(puzzle: &Puzzle, solution: &Solution, heading: &str, format: Format) -> io::Result<()> {
    #[derive(serde::Serialize)]
    struct Line<'a, N> {
        sum: N,
        cells: &'a [String],
        values: Vec<N>,
    }
    if format.json {
        output::json(&Line { sum: solution.sum(), cells: puzzle.cells(), values: solution.values() })
    } else {
        output::text(&format!("{heading}{}", output::solution(puzzle, solution)))
    }
}
