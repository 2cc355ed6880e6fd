//! `generate`: new puzzles with one solution each.

use std::io;

use clap::ValueEnum;
use number_wheel::assignment::seed_from_clock;
use number_wheel::puzzle::Puzzle;
use number_wheel::render::{rule, values_as_text};
use number_wheel::search::Control;
use number_wheel::teach::{Batch, Difficulty, Generated, Request, Shortfall, generate};
use serde_json::json;

use crate::args::{Common, whole, yes_or_no};
use crate::ending::{self, Ending};
use crate::files::{FileArgs, Kind, Target};
use crate::interrupt;
use crate::output::{self, STRONG, counted};
use crate::progress::Pace;
use crate::work::Work;

#[derive(clap::Args)]
pub struct Args {
    /// The grade
    #[arg(long, default_value = "easy", ignore_case = true)]
    difficulty: GradeName,
    /// How many puzzles, up to the limit of 10,000
    #[arg(long, value_name = "N", default_value = "1", value_parser = whole::<usize, 1, 10_000>, allow_negative_numbers = true)]
    count: usize,
    /// The same seed gives the same puzzles, everywhere and always [default: from the clock]
    #[arg(long, value_name = "N", value_parser = whole::<u64, 0, { u64::MAX }>, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Whether each puzzle shows its sum [default: as suits the grade]
    #[arg(long, value_name = "yes|no", value_parser = yes_or_no)]
    show_sum: Option<bool>,
    /// Give each puzzle its own evenly spaced numbers
    #[arg(long, conflicts_with_all = ["numbers", "sum", "clues"])]
    vary_numbers: bool,
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    file: FileArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum GradeName {
    Easy,
    Medium,
    Hard,
}

pub fn run(args: &Args) -> Result<(), Ending> {
    let work = Work::start("Generating", Pace::Slowing, &args.common.limits)?;
    let base = args.common.puzzle.load()?;
    let mut request = Request::new(args.seed.unwrap_or_else(|| (seed_from_clock() % 1_000_000).into()));
    request.difficulty = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard][args.difficulty as usize];
    (request.count, request.show_sum, request.vary_numbers) = (args.count, args.show_sum, args.vary_numbers);
    let mut target = args.file.target(&args.common.puzzle, &base, command(args, &base, &request))?;
    if args.count > 1 && target.as_ref().is_some_and(|target| matches!(target.kind, Kind::Svg | Kind::Toml)) {
        return Err(Ending::Bad("a .svg or .toml file holds one puzzle; use .pdf or .html for more".to_owned()));
    }
    interrupt::keep_work();
    let (batch, written) = work.run(|control| {
        let batch = generate(&base, &request, control).map_err(|error| Ending::Bad(error.to_string()))?;
        // The small print makes just these puzzles again, however many were asked for.
        request.count = batch.puzzles.len();
        let written = target.as_mut().filter(|_| request.count > 0).map(|target| {
            target.set_command(command(args, &base, &request));
            write(target, &batch, args)
        });
        Ok::<_, Ending>((batch, written))
    })?;
    // Even if the file failed, the seed and the puzzles are shown, so that the work is not lost.
    if let Some(Ok(message)) = &written {
        output::note(message);
    }
    if !args.common.format.json {
        output::text(&format!("{}Seed {}\n", output::heading(&base), request.seed))?;
    }
    for (made, number) in batch.puzzles.iter().zip(1..) {
        print(args, &request, made, number, target.is_none())?;
    }
    written.transpose()?;
    batch.shortfall.map_or(Ok(()), |shortfall| Err(too_few(args, &request, &shortfall)))
}

/// No limit applies here: what has been found is worth the moment that it takes to write.
fn write(target: &Target, batch: &Batch, args: &Args) -> Result<String, Ending> {
    let puzzles: Vec<Puzzle> = batch.puzzles.iter().map(|made| made.puzzle.clone()).collect();
    let contents = target.render(&puzzles, None, &Control::default());
    target.write(&contents.map_err(|error| Ending::undrawn(error, args.common.format))?)?;
    Ok(format!("Wrote {} to {}.", counted(puzzles.len(), "puzzle"), target.path.display()))
}

fn too_few(args: &Args, request: &Request, Shortfall { stopped, reason, .. }: &Shortfall) -> Ending {
    if args.common.format.json {
        let mut last = ending::outcome(*stopped, reason);
        last["seed"] = request.seed.into();
        return output::json(&last).map_or_else(Ending::Output, |()| stopped.map_or(Ending::No, Ending::Undecided));
    }
    let sentence = output::paragraph("", &format!("Too few puzzles: {reason}."));
    Ending::without_result(*stopped, reason, &format!("\n{}", sentence.trim_end()), args.common.format)
}

/// The arguments that make this batch again.
fn command(args: &Args, base: &Puzzle, request: &Request) -> Vec<String> {
    let mut flags = format!("--difficulty {} --count {} --seed {}", request.difficulty, request.count, request.seed);
    flags.extend(request.show_sum.map(|shown| if shown { " --show-sum yes" } else { " --show-sum no" }));
    flags.extend(request.vary_numbers.then_some(" --vary-numbers"));
    let puzzle =
        args.common.puzzle.recreating(base).into_iter().take(if request.vary_numbers { 1 } else { usize::MAX });
    let reuse = args.common.puzzle.reuse.filter(|_| request.vary_numbers).map(|reuse| format!("--reuse={reuse}"));
    ["generate".to_owned()].into_iter().chain(puzzle).chain(reuse).chain(flags.split(' ').map(str::to_owned)).collect()
}

fn print(args: &Args, request: &Request, made: &Generated, number: usize, is_drawn: bool) -> io::Result<()> {
    let (puzzle, grade) = (&made.puzzle, request.difficulty);
    let mut arguments = args.common.puzzle.recreating(puzzle);
    if request.vary_numbers && !arguments.iter().any(|argument| argument == "--numbers") {
        arguments.extend(["--numbers".to_owned(), format!("1..{}", puzzle.cells().len())]);
    }
    if args.common.format.json {
        let mut value = json!({ "seed": request.seed, "clues": super::clues(puzzle), "sum": puzzle.sum(), "difficulty": grade, "solution": made.solution.values() });
        if request.vary_numbers {
            value["numbers"] = json!(puzzle.numbers());
        }
        value["args"] = json!(arguments);
        return output::json(&value);
    }
    let arguments = output::command_line(&arguments);
    if !is_drawn {
        return output::text(&format!("{number:2}. {arguments}\n"));
    }
    let (rule, drawing) =
        (output::paragraph("", &rule(puzzle)), values_as_text(puzzle, &puzzle.clues(), output::width()));
    output::text(&format!("\n{STRONG}Puzzle {number}{STRONG:#} ({grade}): {arguments}\n{rule}\n{drawing}"))
}
