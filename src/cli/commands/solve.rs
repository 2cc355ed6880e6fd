//! `solve`: one solution, or a stream of them.

use std::collections::BTreeMap;
use std::io;

use crate::jobs::{Asked, Task};
use crate::language::phrase;
use crate::puzzle::{Linear, Number, Puzzle, Variable};
use crate::render::plain_answers;
use crate::search::{Control, General, Listing, Solution, SolveError, solutions};
use crate::spreadsheet::{self, Field};
use serde_json::json;

use crate::cli::args::{Common, Speech, whole};
use crate::cli::ending::Ending;
use crate::cli::output::{self, STRONG, grouped};
use crate::cli::progress::Pace;
use crate::cli::work::Work;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Say what a cell, or cells added and taken away, can come to, such as "A + B" or "sum - K"
    #[arg(long, value_name = "CELLS", allow_hyphen_values = true, conflicts_with_all = ["all", "limit", "distinct", "up_to", "csv", "seed"])]
    ask: Option<String>,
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
    #[command(flatten)]
    speech: Speech,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum UpTo {
    Rotation,
    Reflection,
}

pub(crate) fn run(args: &Args) -> Result<(), Ending> {
    output::speak(args.speech.lang);
    let work = Work::start("Searching", Pace::Unknown, &args.common.limits)?;
    let task = args.common.puzzle.load(&work.control)?;
    if args.up_to.is_some() && task.puzzle().builtin_name().is_none() {
        return Err(Ending::Bad(output::say(phrase!("terminal-up-to"))));
    }
    if let Some(question) = &args.ask {
        let asked = work.run(|control| task.ask(question, control));
        return print_answer(args, task.puzzle(), &asked.map_err(|failure| Ending::of(failure, args.common.format))?);
    }
    if args.all || args.distinct || args.up_to.is_some() || args.limit.is_some() {
        return work.run(|control| list(args, &task, control, &work));
    }
    let solved = work
        .run(|control| task.solve(args.seed, control))
        .map_err(|failure| Ending::of(failure, args.common.format))?;
    print(args, task.puzzle(), &solved.solution, solved.general.as_ref(), None)?;
    if args.csv || args.common.format.json {
        solved.endless.iter().for_each(|endless| output::note(endless));
        return Ok(());
    }
    for remark in solved.why_extreme.iter().chain(&solved.endless) {
        output::text(&output::paragraph("", remark))?;
    }
    Ok(())
}

fn print_answer(args: &Args, puzzle: &Puzzle, asked: &Asked) -> Result<(), Ending> {
    if args.common.format.json {
        let reach = asked.reach.as_ref();
        let (least, greatest) = (reach.map(|reach| reach.least.0), reach.map(|reach| reach.greatest.0));
        let values = reach.and_then(|reach| reach.values.as_ref());
        return Ok(output::json(
            &json!({ "ask": args.ask, "least": least, "greatest": greatest, "values": values, "expression": asked.expression.as_ref().map(Linear::plain) }),
        )?);
    }
    let mut text = output::heading(puzzle) + &output::paragraph("", &asked.text);
    for (caption, solution) in &asked.examples {
        text += &format!("\n{STRONG}{caption}{STRONG:#}\n\n{}", output::solution(puzzle, solution, None));
    }
    Ok(output::text(&text)?)
}

fn list(args: &Args, task: &Task, control: &Control, work: &Work) -> Result<(), Ending> {
    let puzzle = task.puzzle();
    let unsolved = |error: SolveError| work.print(|| Ending::of(task.failure(error, control), args.common.format));
    let (listing, kind) = match args.up_to {
        Some(UpTo::Rotation) => (Listing::UpToRotation, "rotation"),
        Some(UpTo::Reflection) => (Listing::UpToReflection, "reflection"),
        None if args.distinct => (Listing::Distinct, "distinct"),
        None => (Listing::All, "all"),
    };
    let mut listed = 0;
    for solution in solutions(puzzle, listing, args.seed, control).map_err(unsolved)? {
        let solution = control.check().and(solution).map_err(|stopped| unsolved(stopped.into()))?;
        listed += 1;
        work.print(|| print(args, puzzle, &solution, None, Some(listed)))?;
        if Some(listed) == args.limit || output::is_closed() {
            return Ok(());
        }
    }
    if !args.common.format.json && !args.csv {
        let all = output::say(phrase!("terminal-all", number = grouped(listed), count = listed as usize, kind));
        work.print(|| output::text(&format!("\n{all}\n")))?;
    }
    Ok(())
}

/// One solution, with its number if it is in a list.
fn print(
    args: &Args,
    puzzle: &Puzzle,
    solution: &Solution,
    general: Option<&General>,
    number: Option<u64>,
) -> io::Result<()> {
    #[derive(serde::Serialize)]
    struct SolutionRow<'a> {
        sum: Option<String>,
        cells: &'a [String],
        values: Vec<String>,
        #[serde(skip_serializing_if = "BTreeMap::is_empty")]
        letters: BTreeMap<char, Number>,
    }
    let is_first = number.is_none_or(|number| number == 1);
    let sum = solution
        .shared_sum()
        .map(|sum| general.map_or_else(|| sum.to_string(), |general| general.value(Variable::Sum).plain()));
    let values = plain_answers(solution, general);
    let letters = general.map_or_else(|| solution.letters(puzzle), |general| general.fixed(puzzle));
    if args.common.format.json {
        return output::json(&SolutionRow { sum, cells: puzzle.cells(), values, letters });
    } else if args.csv {
        if is_first {
            let names = puzzle.cells().iter().map(|name| spreadsheet::as_text(name, Field::CellName));
            output::text(&spreadsheet::csv([["sum".to_owned()].into_iter().chain(names).collect()]))?;
        }
        let sum = sum.map(as_field).unwrap_or_default();
        return output::text(&format!("{sum},{}\n", values.into_iter().map(as_field).collect::<Vec<_>>().join(",")));
    }
    let opening = if is_first { output::heading(puzzle) } else { "\n".to_owned() };
    let label = number.map(|number| output::say(phrase!("terminal-solution", number = number.to_string())));
    let label = label.map(|label| format!("{STRONG}{label}{STRONG:#}\n\n")).unwrap_or_default();
    output::text(&format!("{opening}{label}{}", output::solution(puzzle, solution, general)))
}

/// A spreadsheet takes `1/2` for a date, and `0 1/2` for a half.
fn as_field(text: String) -> String {
    if text.contains(|c: char| !c.is_ascii_digit() && !"-./".contains(c)) {
        return spreadsheet::as_text(&text, Field::CellName);
    }
    let Some(number) = text.contains('/').then(|| text.parse::<Number>().ok()).flatten() else { return text };
    let (sign, top, bottom) =
        (if text.starts_with('-') { "-" } else { "" }, number.numerator().abs(), number.denominator());
    format!("{sign}{} {}/{bottom}", top / bottom, top % bottom)
}
