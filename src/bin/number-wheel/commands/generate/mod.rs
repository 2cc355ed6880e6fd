//! `generate`: new puzzles with one solution each, alone or as a handout of several parts.

use std::io;
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use number_wheel::assignment::seed_from_clock;
use number_wheel::jobs::{Failure, Front, Made, Order, Source};
use number_wheel::language::phrase;
use number_wheel::render::{command_line, rule, values_as_text};
use number_wheel::search::Control;
use number_wheel::teach::{Dealt, Difficulty};
use serde_json::{Value, json};

use crate::args::{Common, Speech, whole, yes_or_no};
use crate::ending::{self, Ending};
use crate::files::{FileArgs, Target};
use crate::interrupt;
use crate::output::{self, STRONG, grouped};
use crate::progress::Pace;
use crate::work::Work;

const PLANNED: &str = "Planned sheets";
const GRADED: [&str; 2] = ["difficulty", "vary_numbers"];

#[derive(clap::Args)]
#[command(mut_arg("puzzle", |puzzle| puzzle.index(1)))]
pub struct Args {
    /// More figures for the same handout
    #[arg(index = 2, value_name = "PUZZLE")]
    others: Vec<PathBuf>,
    /// The grade, or several with commas between [default: easy]
    #[arg(long, ignore_case = true, value_delimiter = ',', action = clap::ArgAction::Set)]
    difficulty: Vec<GradeName>,
    /// Plan the sheet by level: 1, 2 or 3, or several with commas between [default: 2]
    #[arg(long, value_name = "N", value_delimiter = ',', value_parser = whole::<u8, 1, 3>, conflicts_with_all = GRADED, help_heading = PLANNED)]
    level: Vec<u8>,
    /// Keep every number, total and sum from 0 to N
    #[arg(long, value_name = "N", value_parser = whole::<u32, 1, 1_000_000>, allow_negative_numbers = true, conflicts_with_all = GRADED, help_heading = PLANNED)]
    within: Option<u32>,
    /// Give just these cells, such as D,E,F
    #[arg(long, value_name = "CELLS", conflicts_with_all = GRADED, help_heading = PLANNED)]
    give: Option<String>,
    /// Use fractions, and print them over N, unreduced
    #[arg(long, value_name = "N", value_parser = whole::<u32, 2, 1000>, allow_negative_numbers = true, conflicts_with_all = GRADED, help_heading = PLANNED)]
    denominator: Option<u32>,
    /// Put all the levels on one sheet
    #[arg(long, help_heading = PLANNED)]
    mix: bool,
    /// Show the first puzzle of level 1 worked, on a worksheet or a page
    #[arg(long, requires = "output", help_heading = PLANNED)]
    example: bool,
    /// How many puzzles of each figure at each grade or level, up to the limit of 10,000 in all
    #[arg(long, value_name = "N", default_value = "1", value_parser = whole::<usize, 1, 10_000>, allow_negative_numbers = true)]
    count: usize,
    /// Make this many versions of the whole handout, with no puzzle in common
    #[arg(long, value_name = "N", value_parser = whole::<usize, 1, 10_000>, allow_negative_numbers = true)]
    versions: Option<usize>,
    /// The same seed gives the same puzzles, everywhere and always [default: from the clock]
    #[arg(long, value_name = "N", value_parser = whole::<u64, 0, { u64::MAX }>, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Whether each puzzle shows its sum [default: as suits the grade]
    #[arg(long, value_name = "yes|no", value_parser = yes_or_no)]
    show_sum: Option<bool>,
    /// Give each puzzle its own evenly spaced numbers
    #[arg(long, conflicts_with_all = ["numbers", "sum", "clues", "from"])]
    vary_numbers: bool,
    /// With --numbers any, the numbers that the hidden solution comes from [default: small whole ones]
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    from: Option<String>,
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    speech: Speech,
    #[command(flatten)]
    file: FileArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum GradeName {
    Easy,
    Medium,
    Hard,
}

impl Args {
    fn paths(&self) -> Vec<&Path> {
        [self.common.puzzle.path()].into_iter().chain(self.others.iter().map(PathBuf::as_path)).collect()
    }

    fn order(&self) -> Result<Order, Ending> {
        let sources = self.paths().into_iter().map(|path| self.common.puzzle.source(path)).collect::<Result<_, _>>()?;
        let mut order = Order::new(sources, self.seed.unwrap_or_else(|| (seed_from_clock() % 1_000_000).into()));
        let grades = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];
        if !self.difficulty.is_empty() {
            let multiplies = |source: &Source| source.load(Front::Flags).is_ok_and(|task| task.puzzle().multiplies());
            if order.sources.iter().any(multiplies) {
                return Err(Ending::Bad(output::say(phrase!("plan-products"))));
            }
            order.difficulty = self.difficulty.iter().map(|&grade| grades[grade as usize]).collect();
        }
        order.from = self.from.clone();
        order.level = self.level.clone();
        order.within = self.within;
        order.give = self.give.clone();
        order.denominator = self.denominator;
        order.mix = self.mix;
        order.count = self.count;
        order.versions = self.versions;
        order.show_sum = self.show_sum;
        order.vary_numbers = self.vary_numbers;
        order.options = self.file.options();
        order.options.example = self.example;
        Ok(order)
    }
}

pub fn run(args: &Args) -> Result<(), Ending> {
    output::speak(args.speech.lang);
    let work = Work::start("Generating", Pace::Slowing, &args.common.limits)?;
    let (order, is_json) = (args.order()?, args.common.format.json);
    let target = args.file.target(&args.paths(), &order.options)?;
    interrupt::keep_work();
    let (made, written) = work.run(|control| {
        let made = order.make(Front::Flags, target.as_ref().map(|target| target.format), control);
        let made = made.map_err(|failure| Ending::of(failure, args.common.format))?;
        let written = match &target {
            Some(target) if !made.puzzles.is_empty() => Some(write(args, target, &made)),
            _ => None,
        };
        Ok::<_, Ending>((made, written))
    })?;
    output::notes(&made.notes);
    // Even if the file failed, the seed and the puzzles are shown, so that the work is not lost.
    if let Some(Ok(message)) = &written {
        output::note(message);
    }
    if is_json {
        made.puzzles.iter().try_for_each(|dealt| output::json(&as_json(&order, &made, dealt)))?;
    } else {
        print(&order, &made, target.is_none())?;
    }
    written.transpose()?;
    let Some(Failure::Unmet { stopped, reason, text, .. }) = made.shortfall else { return Ok(()) };
    let said = if is_json {
        let mut last = ending::outcome(stopped, &reason);
        last["seed"] = order.seed.into();
        output::json(&last)
    } else if stopped.is_some() {
        output::paragraph("", &text).lines().for_each(output::note);
        Ok(())
    } else {
        output::text(&format!("\n{}", output::paragraph("", &text)))
    };
    Err(Ending::unmet(stopped, said))
}

/// No limit applies here: what has been found is worth the moment that it takes to write.
fn write(args: &Args, target: &Target, made: &Made) -> Result<String, Ending> {
    let contents = made.file(target.format, &Control::default());
    target.write(&contents.map_err(|failure| Ending::of(failure, args.common.format))?)?;
    let (count, path) = (made.puzzles.len(), target.path.display().to_string());
    Ok(output::say(phrase!("terminal-wrote-puzzles", number = grouped(count), count, path)))
}

fn as_json(order: &Order, made: &Made, dealt: &Dealt) -> Value {
    let puzzle = &dealt.puzzle;
    let mut value = json!({ "seed": order.seed, "clues": super::clues(puzzle), "sum": puzzle.sum(), "difficulty": dealt.grade, "solution": dealt.solution.values() });
    if order.vary_numbers || puzzle.takes_any_number() {
        value["numbers"] = super::numbers(puzzle);
    }
    (value["args"], value["figure"]) = (json!(made.arguments(dealt)), json!(made.tasks[dealt.base].name()));
    value["times"] = puzzle.multiplies().into();
    if order.is_planned() || puzzle.multiplies() {
        value["level"] = json!(dealt.level);
    }
    if order.versions.is_some() {
        value["version"] = dealt.version.into();
    }
    value
}

fn print(order: &Order, made: &Made, is_drawn: bool) -> io::Result<()> {
    let heading = if let [task] = &made.tasks[..] { output::heading(task.puzzle()) } else { String::new() };
    output::text(&format!("{heading}{}\n", output::say(phrase!("terminal-seed", seed = order.seed.to_string()))))?;
    for (name, sheet) in made.sheets() {
        if let Some(name) = name {
            output::text(&format!("\n{STRONG}{name}{STRONG:#}\n"))?;
        }
        for (dealt, number) in sheet.iter().zip(1_usize..) {
            let (puzzle, arguments) = (&dealt.puzzle, command_line(&made.arguments(dealt)));
            if is_drawn {
                let name = output::say(phrase!("terminal-puzzle", number));
                let grade = match dealt.level {
                    Some(level) => output::say(phrase!("terminal-level", level = usize::from(level))),
                    None => output::say(phrase!("grade", grade = dealt.grade.to_string())),
                };
                let drawing = values_as_text(puzzle, &puzzle.clues(), output::width());
                let rule = output::paragraph("", &rule(puzzle));
                output::text(&format!("\n{STRONG}{name}{STRONG:#} ({grade}): {arguments}\n{rule}\n{drawing}"))?;
            } else {
                output::text(&format!("{number:2}. {arguments}\n"))?;
            }
        }
    }
    Ok(())
}
