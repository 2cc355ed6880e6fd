//! `generate`: new puzzles with one solution each, alone or as a handout of several parts.

use std::io;
use std::path::PathBuf;

use clap::ValueEnum;
use number_wheel::assignment::seed_from_clock;
use number_wheel::puzzle::{Number, Puzzle};
use number_wheel::render::{Exercise, command_line, rule, values_as_text};
use number_wheel::search::Control;
use number_wheel::teach::{Dealt, Difficulty, Handout, Request, Shortfall, handout};
use serde_json::json;

use crate::args::{Common, PuzzleArgs, whole, yes_or_no};
use crate::ending::{self, Ending};
use crate::files::{FileArgs, Kind, Target};
use crate::interrupt;
use crate::output::{self, STRONG, counted};
use crate::progress::Pace;
use crate::work::Work;

const LONG_LISTS: &str = "Note: with this many numbers, a pupil must write out dozens of ways to complete a line. \
    With `--numbers any --from LIST`, the puzzles need only adding and taking away.";

#[derive(clap::Args)]
#[command(mut_arg("puzzle", |puzzle| puzzle.index(1)))]
pub struct Args {
    /// More figures for the same handout
    #[arg(index = 2, value_name = "PUZZLE")]
    others: Vec<PathBuf>,
    /// The grade, or several with commas between
    #[arg(long, default_value = "easy", ignore_case = true, value_delimiter = ',', action = clap::ArgAction::Set)]
    difficulty: Vec<GradeName>,
    /// How many puzzles of each figure at each grade, up to the limit of 10,000 in all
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
    file: FileArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum GradeName {
    Easy,
    Medium,
    Hard,
}

/// What was asked for, checked.
struct Order<'a> {
    args: &'a Args,
    /// Each figure's arguments and its puzzle.
    sources: Vec<(PuzzleArgs, Puzzle)>,
    figures: Vec<String>,
    grades: Vec<Difficulty>,
    request: Request,
}

pub fn run(args: &Args) -> Result<(), Ending> {
    let work = Work::start("Generating", Pace::Slowing, &args.common.limits)?;
    let order = Order::new(args)?;
    let mut target = args.file.target(&order.sources, order.command(args.count))?;
    let is_single = order.sources.len() * order.grades.len() * args.versions.unwrap_or(1) == 1;
    if (args.count > 1 || !is_single)
        && target.as_ref().is_some_and(|target| matches!(target.kind, Kind::Svg | Kind::Toml))
    {
        return Err(Ending::Bad("a .svg or .toml file holds one puzzle; use .pdf or .html for more".to_owned()));
    }
    interrupt::keep_work();
    let bases: Vec<Puzzle> = order.sources.iter().map(|(_, base)| base.clone()).collect();
    let (made, written) = work.run(|control| {
        let made = handout(&bases, &order.grades, args.versions.unwrap_or(1), &order.request, control);
        let made = made.map_err(|error| Ending::Bad(error.to_string()))?;
        let written = target.as_mut().filter(|_| !made.puzzles.is_empty()).map(|target| {
            // The small print of a batch that was cut short makes just these puzzles again.
            target.set_command(order.command(if is_single { made.puzzles.len() } else { args.count }));
            order.write(target, &made)
        });
        Ok::<_, Ending>((made, written))
    })?;
    // Even if the file failed, the seed and the puzzles are shown, so that the work is not lost.
    if let Some(Ok(message)) = &written {
        output::note(message);
    }
    order.print_all(&made, target.is_none())?;
    if made.needs_long_lists {
        output::note(LONG_LISTS);
    }
    written.transpose()?;
    made.shortfall.map_or(Ok(()), |shortfall| Err(order.too_few(&shortfall)))
}

impl<'a> Order<'a> {
    fn new(args: &'a Args) -> Result<Self, Ending> {
        let mut first = args.common.puzzle.clone();
        // A list for the hidden solution goes with any numbers, so it need not be said twice.
        first.numbers = first.numbers.or_else(|| args.from.as_ref().map(|_| "any".to_owned()));
        let others = args.others.iter().map(|path| PuzzleArgs { puzzle: Some(path.clone()), ..first.clone() });
        let loaded = [first.clone()].into_iter().chain(others).map(|source| source.load().map(|base| (source, base)));
        let sources: Vec<(PuzzleArgs, Puzzle)> = loaded.collect::<Result<_, _>>()?;
        if args.show_sum.is_some() && !sources.iter().any(|(_, base)| base.has_shared_sum()) {
            output::note("Warning: --show-sum does nothing here, since every line has a total of its own.");
        }
        let mut request = Request::new(args.seed.unwrap_or_else(|| (seed_from_clock() % 1_000_000).into()));
        (request.count, request.show_sum, request.vary_numbers) = (args.count, args.show_sum, args.vary_numbers);
        request.from = args
            .from
            .as_deref()
            .map(Number::list)
            .transpose()
            .map_err(|error| Ending::Input("--from".to_owned(), error))?;
        let grades = args
            .difficulty
            .iter()
            .map(|&grade| [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard][grade as usize]);
        let figures = sources.iter().map(|(source, _)| source.figure()).collect();
        Ok(Self { args, sources, figures, grades: grades.collect(), request })
    }

    /// The arguments that make this handout again.
    fn command(&self, count: usize) -> Vec<String> {
        let (args, (source, base)) = (self.args, &self.sources[0]);
        let grades: Vec<String> = self.grades.iter().map(Difficulty::to_string).collect();
        let mut flags = format!("--difficulty {} --count {count} --seed {}", grades.join(","), self.request.seed);
        flags.extend(args.versions.map(|versions| format!(" --versions {versions}")));
        flags.extend(args.show_sum.map(|shown| if shown { " --show-sum yes" } else { " --show-sum no" }));
        flags.extend(args.vary_numbers.then_some(" --vary-numbers"));
        let from = args.from.iter().flat_map(|list| ["--from".to_owned(), list.clone()]).collect();
        [
            vec!["generate".to_owned()],
            self.figures.clone(),
            source.as_typed(base),
            from,
            flags.split(' ').map(str::to_owned).collect(),
        ]
        .concat()
    }

    /// No limit applies here: what has been found is worth the moment that it takes to write.
    fn write(&self, target: &Target, made: &Handout) -> Result<String, Ending> {
        let exercise = |dealt| Exercise::dealt(dealt, self.args.versions.is_some());
        let exercises: Vec<Exercise> = made.puzzles.iter().map(exercise).collect();
        let contents = target.render(&exercises, None, &Control::default());
        target
            .write(&contents.map_err(|error| Ending::undrawn(error, &exercises[0].puzzle, self.args.common.format))?)?;
        Ok(format!("Wrote {} to {}.", counted(exercises.len(), "puzzle"), target.path.display()))
    }

    fn print_all(&self, made: &Handout, is_drawn: bool) -> io::Result<()> {
        let is_json = self.args.common.format.json;
        if !is_json {
            let heading = if let [(_, base)] = &self.sources[..] { output::heading(base) } else { String::new() };
            output::text(&format!("{heading}Seed {}\n", self.request.seed))?;
        }
        for version in made.puzzles.chunk_by(|a, b| a.version == b.version) {
            if self.args.versions.is_some() && !is_json {
                output::text(&format!("\n{STRONG}Version {}{STRONG:#}\n", version[0].version))?;
            }
            for (dealt, number) in version.iter().zip(1..) {
                if is_json { self.print_json(dealt)? } else { self.print(dealt, number, is_drawn)? }
            }
        }
        Ok(())
    }

    /// What any command takes to work on a puzzle.
    fn arguments(&self, dealt: &Dealt) -> Vec<String> {
        let mut flags = self.sources[dealt.base].0.recreating(&dealt.puzzle);
        if self.args.vary_numbers && !flags.iter().any(|flag| flag == "--numbers") {
            flags.extend(["--numbers".to_owned(), format!("1..{}", dealt.puzzle.cells().len())]);
        }
        [vec![self.figures[dealt.base].clone()], flags].concat()
    }

    fn print_json(&self, dealt: &Dealt) -> io::Result<()> {
        let puzzle = &dealt.puzzle;
        let mut value = json!({ "seed": self.request.seed, "clues": super::clues(puzzle), "sum": puzzle.sum(), "difficulty": dealt.grade, "solution": dealt.solution.values() });
        if self.args.vary_numbers || puzzle.takes_any_number() {
            value["numbers"] = super::numbers(puzzle);
        }
        (value["args"], value["figure"]) = (json!(self.arguments(dealt)), json!(self.figures[dealt.base]));
        if self.args.versions.is_some() {
            value["version"] = dealt.version.into();
        }
        output::json(&value)
    }

    fn print(&self, dealt: &Dealt, number: usize, is_drawn: bool) -> io::Result<()> {
        let (puzzle, grade, arguments) = (&dealt.puzzle, dealt.grade, command_line(&self.arguments(dealt)));
        if !is_drawn {
            return output::text(&format!("{number:2}. {arguments}\n"));
        }
        let (rule, drawing) =
            (output::paragraph("", &rule(puzzle)), values_as_text(puzzle, &puzzle.clues(), output::width()));
        output::text(&format!("\n{STRONG}Puzzle {number}{STRONG:#} ({grade}): {arguments}\n{rule}\n{drawing}"))
    }

    fn too_few(&self, Shortfall { stopped, reason, .. }: &Shortfall) -> Ending {
        if self.args.common.format.json {
            let mut last = ending::outcome(*stopped, reason);
            last["seed"] = self.request.seed.into();
            return output::json(&last).map_or_else(Ending::Output, |()| stopped.map_or(Ending::No, Ending::Undecided));
        }
        let sentence = output::paragraph("", &format!("Too few puzzles: {reason}."));
        Ending::without_result(*stopped, reason, &format!("\n{}", sentence.trim_end()), self.args.common.format)
    }
}
