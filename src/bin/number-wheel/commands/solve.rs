//! `solve`: one solution, or a stream of them.

use std::io;

use number_wheel::puzzle::{Number, Puzzle};
use number_wheel::search::{Control, Listing, Solution, SolveError, free_cells, solutions, solve, why_extreme};

use crate::args::{Common, whole};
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
    /// List one for each that `count` counts up to rotation, or up to reflection too: the least in cell order
    #[arg(long, value_name = "KIND", ignore_case = true, conflicts_with = "distinct")]
    up_to: Option<UpTo>,
    /// Print a table for a spreadsheet: the sum and the cells, with a row for each solution
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Pick another solution, or another order
    #[arg(long, value_name = "N", value_parser = whole::<u64, 0, { u64::MAX }>, allow_negative_numbers = true)]
    seed: Option<u64>,
    #[command(flatten)]
    common: Common,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum UpTo {
    Rotation,
    Reflection,
}

pub fn run(args: &Args) -> Result<(), Ending> {
    let work = Work::start("Searching", Pace::Unknown, &args.common.limits)?;
    let puzzle = args.common.puzzle.load()?;
    if args.up_to.is_some() && puzzle.builtin_name().is_none() {
        return Err(Ending::Bad(
            "--up-to needs the drawing of a built-in figure; for your own, use --distinct".to_owned(),
        ));
    }
    if args.all || args.distinct || args.up_to.is_some() || args.limit.is_some() {
        return work.run(|control| list(args, &puzzle, control, &work));
    }
    let solution =
        work.run(|control| solve(&puzzle, args.seed, control)).map_err(|error| unsolved(args, &puzzle, error))?;
    print(args, &puzzle, &solution, None)?;
    let is_for_people = !args.csv && !args.common.format.json;
    if is_for_people && let Some(reason) = why_extreme(&puzzle, &solution) {
        output::text(&output::paragraph("", &reason))?;
    }
    if let Some(free @ 1..) =
        puzzle.takes_any_number().then(|| free_cells(&puzzle, &Control::default())).and_then(Result::ok).flatten()
    {
        let more = format!("There are infinitely many more, since {} can be chosen freely.", counted(free, "cell"));
        if is_for_people { output::text(&(more + "\n"))? } else { output::note(&more) }
    }
    Ok(())
}

fn unsolved(args: &Args, puzzle: &Puzzle, error: SolveError) -> Ending {
    Ending::advised(error, puzzle, args.common.puzzle.numbers_advice(puzzle), args.common.format)
}

fn list(args: &Args, puzzle: &Puzzle, control: &Control, work: &Work) -> Result<(), Ending> {
    let unsolved = |error| work.print(|| unsolved(args, puzzle, error));
    let (listing, noun, ending) = match args.up_to {
        Some(UpTo::Rotation) => (Listing::UpToRotation, "solution", " up to rotation"),
        Some(UpTo::Reflection) => (Listing::UpToReflection, "solution", " up to rotation and reflection"),
        None if args.distinct => (Listing::Distinct, "essentially different solution", ""),
        None => (Listing::All, "solution", ""),
    };
    let mut listed = 0;
    for solution in solutions(puzzle, listing, args.seed, control).map_err(unsolved)? {
        let solution = control.check().and(solution).map_err(|stopped| unsolved(stopped.into()))?;
        listed += 1;
        work.print(|| print(args, puzzle, &solution, Some(listed)))?;
        if Some(listed) == args.limit || output::is_closed() {
            return Ok(());
        }
    }
    if !args.common.format.json && !args.csv {
        work.print(|| output::text(&format!("\nThat is all: {}{ending}.\n", counted(listed, noun))))?;
    }
    Ok(())
}

/// One solution, with its number if it is in a list.
fn print(args: &Args, puzzle: &Puzzle, solution: &Solution, number: Option<u64>) -> io::Result<()> {
    #[derive(serde::Serialize)]
    struct Printed<'a> {
        sum: Option<Number>,
        cells: &'a [String],
        values: Vec<Number>,
    }
    let (is_first, sum, values) = (number.is_none_or(|number| number == 1), solution.shared_sum(), solution.values());
    if args.common.format.json {
        return output::json(&Printed { sum, cells: puzzle.cells(), values });
    } else if args.csv {
        if is_first {
            output::csv(&[["sum".to_owned()]
                .into_iter()
                .chain(puzzle.cells().iter().map(|name| as_heading(name)))
                .collect()])?;
        }
        return output::csv_row(
            [sum.map(|sum| sum.to_string()).unwrap_or_default()]
                .into_iter()
                .chain(values.iter().map(Number::to_string)),
        );
    }
    let opening = if is_first { output::heading(puzzle) } else { "\n".to_owned() };
    let label = number.map(|number| format!("{STRONG}Solution {number}{STRONG:#}\n\n")).unwrap_or_default();
    output::text(&format!("{opening}{label}{}", output::solution(puzzle, solution)))
}

/// A cell's name, marked as text if a spreadsheet would take it for a formula.
fn as_heading(name: &str) -> String {
    if name.starts_with(['-', '@']) { format!("'{name}") } else { name.to_owned() }
}
