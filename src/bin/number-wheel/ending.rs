//! Every way in which a command ends other than well, with its message and exit code.

use std::io::{self, Write};
use std::process::ExitCode;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use number_wheel::puzzle::{InputError, Place, Puzzle, printable};
use number_wheel::render::RenderError;
use number_wheel::search::{Control, SolveError, Stopped, free_cells};

use crate::args::Format;
use crate::output::{self, FAULT};

pub const INTERRUPTED: u8 = 130;
/// The characters of a file's line that are shown on each side of a mistake.
const CONTEXT: usize = 100;

pub enum Ending {
    /// A proved no, which the command has already said.
    No,
    /// Undecided, which the command has already said.
    Undecided(Stopped),
    /// Bad usage, or a file that cannot be read or written.
    Bad(String),
    /// A mistake in the named input.
    Input(String, InputError),
    /// Standard output failed.
    Output(io::Error),
}

impl From<io::Error> for Ending {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl Ending {
    /// Says that a command ends without its result.
    pub fn without_result(stopped: Option<Stopped>, reason: &str, sentence: &str, format: Format) -> Self {
        let said = if format.json {
            output::json(&outcome(stopped, reason))
        } else if stopped.is_some() {
            sentence.lines().for_each(output::note);
            Ok(())
        } else {
            output::text(&format!("{sentence}\n"))
        };
        said.map_or_else(Self::Output, |()| stopped.map_or(Self::No, Self::Undecided))
    }

    pub fn unsolved(error: impl Into<SolveError>, format: Format) -> Self {
        match error.into() {
            SolveError::NoSolution(proof) => {
                Self::without_result(None, &proof.to_string(), &format!("No solution: {proof}."), format)
            }
            SolveError::Undecided(Stopped::PastLimit) => Self::Bad(Stopped::PastLimit.to_string()),
            SolveError::Undecided(why) => {
                Self::without_result(Some(why), &why.to_string(), &format!("Undecided: {why}."), format)
            }
        }
    }

    /// The same for work on one puzzle, which may have turned out to have no end.
    pub fn of_puzzle(error: impl Into<SolveError>, puzzle: &Puzzle, format: Format) -> Self {
        let error = error.into();
        if error != SolveError::Undecided(Stopped::Infinite) {
            return Self::unsolved(error, format);
        }
        let free = free_cells(puzzle, &Control::default()).ok().flatten().unwrap_or_default();
        let cells = format!("{} {} free", output::counted(free, "cell"), if free == 1 { "is" } else { "are" });
        Self::Bad(format!(
            "with any numbers there are infinitely many solutions, since {cells}; list the numbers, as in --numbers 1..20"
        ))
    }

    /// The same, with some advice ahead of the reason if there is no solution.
    pub fn advised(error: SolveError, puzzle: &Puzzle, advice: Option<String>, format: Format) -> Self {
        let (SolveError::NoSolution(proof), Some(advice)) = (&error, advice) else {
            return Self::of_puzzle(error, puzzle, format);
        };
        let sentence = format!("{advice}\nNo solution: {proof}.");
        Self::without_result(None, &format!("{advice} As it is, {proof}"), &sentence, format)
    }

    pub fn undrawn(error: RenderError, puzzle: &Puzzle, format: Format) -> Self {
        match error {
            RenderError::Unsolved(error) => Self::of_puzzle(error, puzzle, format),
            other => Self::Bad(other.to_string()),
        }
    }

    pub fn report(self) -> ExitCode {
        let message = match self {
            Self::No => return ExitCode::from(1),
            Self::Undecided(Stopped::Cancelled) => return ExitCode::from(INTERRUPTED),
            Self::Undecided(_) => return ExitCode::from(3),
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            Self::Output(error) => format!("cannot write the output: {error}"),
            Self::Bad(message) => message.lines().map(printable).collect::<Vec<_>>().join("\n"),
            Self::Input(source, error) => match error.place() {
                Some(place) => format!(
                    "{}:{}:{}: {}\n{}",
                    printable(&source),
                    place.line,
                    place.column,
                    error.message(),
                    excerpt(place)
                ),
                None => format!("{}: {}", printable(&source), error.message()),
            },
        };
        // There is nowhere left to report a failure of standard error.
        let _ = writeln!(anstream::stderr(), "{FAULT}error:{FAULT:#} {message}");
        ExitCode::from(2)
    }
}

fn excerpt(place: &Place) -> String {
    let skipped = (place.column - 1).saturating_sub(CONTEXT);
    let text: String = place.text.chars().skip(skipped).take(2 * CONTEXT).collect();
    let offset = |chars: usize| text.char_indices().nth(chars - skipped).map_or(text.len(), |(at, _)| at);
    let mistake = AnnotationKind::Primary.span(offset(place.column - 1)..offset(place.column - 1 + place.length));
    let snippet = Snippet::source(&text).line_start(place.line).annotation(mistake);
    Renderer::styled().render(&[annotate_snippets::Group::with_level(Level::ERROR).element(snippet)])
}

/// The last line of JSON, where a command ends without its result.
pub fn outcome(stopped: Option<Stopped>, reason: &str) -> serde_json::Value {
    serde_json::json!({ "outcome": if stopped.is_some() { "undecided" } else { "none" }, "reason": reason })
}
