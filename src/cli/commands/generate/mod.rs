//! `generate`: new puzzles with one solution each, alone or as a handout of several parts.

mod booklet;
mod listing;

use std::path::PathBuf;

use crate::assignment::seed_from_clock;
use crate::failure::Failure;
use crate::jobs::{Front, Order, Source};
use crate::language::phrase;
use crate::render::Options;
use crate::search::{Control, Stopped};
use crate::teach::Difficulty;
use clap::ValueEnum;

use crate::cli::args::{Common, Speech, whole, yes_or_no};
use crate::cli::ending::{self, Ending};
use crate::cli::files::{FileArgs, Target};
use crate::cli::input;
use crate::cli::interrupt;
use crate::cli::output::{self, grouped};
use crate::cli::progress::Pace;
use crate::cli::work::Work;

const PLANNED: &str = "Planned sheets";
const GRADED: [&str; 2] = ["difficulty", "vary_numbers"];
const TRAITS: [&str; 4] = ["carry", "zero", "negative", "repeat"];
/// What only a booklet's own keys may say.
const IN_A_BOOKLET: [&str; 24] = [
    "algebra",
    "letters",
    "tables",
    "puzzle",
    "others",
    "numbers",
    "sum",
    "clues",
    "times",
    "reuse",
    "any_totals",
    "difficulty",
    "level",
    "within",
    "give",
    "denominator",
    "with",
    "without",
    "mix",
    "count",
    "versions",
    "show_sum",
    "vary_numbers",
    "from",
];

#[derive(clap::Args)]
#[command(mut_arg("puzzle", |puzzle| puzzle.index(1)))]
pub(crate) struct Args {
    /// More figures for the same handout
    #[arg(index = 2, value_name = "PUZZLE")]
    others: Vec<PathBuf>,
    /// Make all the sheets that this file lists, as one PDF or page
    #[arg(long, value_name = "FILE", conflicts_with_all = IN_A_BOOKLET)]
    booklet: Option<PathBuf>,
    /// Make just these weeks of the booklet, such as 3 or 1..4,7
    #[arg(long, value_name = "LIST", requires = "booklet")]
    week: Option<String>,
    /// Make just these groups of the booklet, with commas between
    #[arg(long, value_name = "NAMES", value_delimiter = ',', requires = "booklet")]
    group: Vec<String>,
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
    /// What every solution must have, with commas between
    #[arg(long, value_name = "WORDS", value_delimiter = ',', ignore_case = true, value_parser = TRAITS, help_heading = PLANNED)]
    with: Vec<String>,
    /// What no solution may have
    #[arg(long, value_name = "WORDS", value_delimiter = ',', ignore_case = true, value_parser = TRAITS, help_heading = PLANNED)]
    without: Vec<String>,
    /// Put expressions in the cells: to collect like terms, or to find a letter
    #[arg(long, value_name = "KIND", ignore_case = true, value_parser = ["terms", "equation"], conflicts_with_all = GRADED, help_heading = PLANNED)]
    algebra: Option<String>,
    /// The letters of an algebra sheet, such as a,b [default: x]
    #[arg(long, value_name = "LETTERS", requires = "algebra", help_heading = PLANNED)]
    letters: Option<String>,
    /// Practise these times tables, such as 2,5,10, on bond:2 or a table
    #[arg(long, value_name = "LIST", allow_hyphen_values = true, conflicts_with_all = GRADED, help_heading = PLANNED)]
    tables: Option<String>,
    /// Put all the levels on one sheet
    #[arg(long, help_heading = PLANNED)]
    mix: bool,
    /// Show the first puzzle of the lowest level worked, on a worksheet or a page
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
    fn paths(&self) -> Vec<PathBuf> {
        input::expanded(&[&[self.common.puzzle.path().to_owned()], &self.others[..]].concat())
    }

    fn order(&self) -> Result<Order, Ending> {
        let sources = self.paths().iter().map(|path| self.common.puzzle.source(path)).collect::<Result<_, _>>()?;
        let mut order = Order::new(sources, self.seed.unwrap_or_else(any_seed));
        let grades = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];
        if !self.difficulty.is_empty() {
            let multiplies = |source: &Source| source.load(Front::Flags).is_ok_and(|task| task.puzzle().multiplies());
            if order.sources.iter().any(multiplies) {
                return Err(Ending::Bad(output::say(phrase!("plan-products"))));
            }
            order.is_graded = true;
            order.difficulty = self.difficulty.iter().map(|&grade| grades[grade as usize]).collect();
        }
        order.from = self.from.clone();
        order.level = self.level.clone();
        order.within = self.within;
        order.give = self.give.clone();
        order.denominator = self.denominator;
        order.with = self.with.clone();
        order.without = self.without.clone();
        order.algebra = self.algebra.clone();
        order.letters = self.letters.clone();
        order.tables = self.tables.clone();
        order.mix = self.mix;
        order.count = self.count;
        order.versions = self.versions;
        order.show_sum = self.show_sum;
        order.vary_numbers = self.vary_numbers;
        order.options = self.options();
        Ok(order)
    }

    fn options(&self) -> Options {
        let mut options = self.file.options();
        options.example = self.example;
        options
    }

    /// Writes so many puzzles, and returns what to say of that.
    fn write(
        &self,
        target: &Target,
        contents: Result<Vec<u8>, Failure>,
        count: usize,
        shortfall: Option<&Failure>,
    ) -> Result<String, Ending> {
        let is_cut_short =
            matches!(shortfall.and_then(Failure::stopped), Some(Stopped::TimeLimit | Stopped::Cancelled));
        let contents = contents.map_err(|failure| Ending::of(failure, self.common.format))?;
        let path = target.path.display().to_string();
        Ok(output::say(if target.write(&contents, is_cut_short)? {
            phrase!("terminal-wrote-puzzles", number = grouped(count), count, path)
        } else {
            phrase!("terminal-left", path)
        }))
    }

    fn end(&self, shortfall: Option<Failure>, seed: u64) -> Result<(), Ending> {
        let Some(shortfall) = shortfall else { return Ok(()) };
        let (stopped, text) = (shortfall.stopped(), shortfall.to_string());
        let said = if self.common.format.json {
            let mut last = ending::outcome(&shortfall);
            last["seed"] = seed.into();
            output::json(&last)
        } else if stopped.is_some() {
            output::paragraph("", &text).lines().for_each(output::note);
            Ok(())
        } else {
            output::text(&format!("\n{}", output::paragraph("", &text)))
        };
        Err(Ending::unmet(stopped, said))
    }
}

fn any_seed() -> u64 {
    (seed_from_clock() % 1_000_000).into()
}

pub(crate) fn run(args: &Args) -> Result<(), Ending> {
    output::speak(args.speech.lang);
    let work = Work::start("Generating", Pace::Slowing, &args.common.limits)?;
    if let Some(path) = &args.booklet {
        return booklet::run(args, path, &work);
    }
    let order = args.order()?;
    let target = args.file.target(&order.options)?;
    interrupt::keep_work();
    let (made, written) = work.run(|control| {
        let made = order.make(Front::Flags, target.as_ref().map(|target| target.format), control);
        let made = made.map_err(|failure| Ending::of(failure, args.common.format))?;
        // No limit applies to the file: what has been found is worth the moment that it takes to write.
        let write = |target: &Target| {
            args.write(
                target,
                made.file(target.format, &Control::default()),
                made.puzzles.len(),
                made.shortfall.as_ref(),
            )
        };
        let written = target.as_ref().filter(|_| !made.puzzles.is_empty()).map(write);
        Ok::<_, Ending>((made, written))
    })?;
    output::notes(&made.notes);
    // Even if the file failed, the seed and the puzzles are shown, so that the work is not lost.
    if let Some(Ok(message)) = &written {
        output::note(message);
    }
    if args.common.format.json {
        made.puzzles.iter().try_for_each(|dealt| output::json(&listing::as_json(&order, &made, dealt)))?;
    } else {
        let heading = if let [task] = &made.tasks[..] { output::heading(task.puzzle()) } else { String::new() };
        output::text(&format!("{heading}{}\n", output::say(phrase!("terminal-seed", seed = order.seed.to_string()))))?;
        if !matches!(written, Some(Ok(_))) {
            listing::print(&made, target.is_none())?;
        }
    }
    written.transpose()?;
    args.end(made.shortfall, order.seed)
}
