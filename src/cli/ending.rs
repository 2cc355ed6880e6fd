//! Every way in which a command ends other than well, with its message and exit code.

use std::io::{self, Write};
use std::process::ExitCode;

use crate::failure::Failure;
use crate::language::phrase;
use crate::puzzle::{Place, printable};
use crate::search::Stopped;
use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use crate::cli::args::JsonFlag;
use crate::cli::output::{self, FAULT};

pub(crate) const INTERRUPTED: u8 = 130;
/// The characters of a file's line that are shown on each side of a mistake.
const CONTEXT: usize = 100;

pub(crate) enum Ending {
    /// A proved no, which the command has already said.
    No,
    /// Undecided, which the command has already said.
    Undecided(Stopped),
    /// Bad usage, or a file that cannot be read or written.
    Bad(String),
    /// Bad input, as the library found it.
    Refused(Failure),
    /// Standard output failed.
    Output(io::Error),
}

impl From<io::Error> for Ending {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<Failure> for Ending {
    fn from(failure: Failure) -> Self {
        Self::Refused(failure)
    }
}

impl Ending {
    /// Says why a job has no result.
    pub(crate) fn of(failure: Failure, format: JsonFlag) -> Self {
        if !failure.is_verdict() {
            return failure.into();
        }
        let said = if format.json {
            output::json(&outcome(&failure))
        } else if failure.stopped().is_some() {
            output::note(&failure.to_string());
            Ok(())
        } else {
            output::text(&format!("{failure}\n"))
        };
        Self::unmet(failure.stopped(), said)
    }

    pub(crate) fn unmet(stopped: Option<Stopped>, said: io::Result<()>) -> Self {
        said.map_or_else(Self::Output, |()| stopped.map_or(Self::No, Self::Undecided))
    }

    pub(crate) fn report(self) -> ExitCode {
        let message = match self {
            Self::No => return ExitCode::from(1),
            Self::Undecided(Stopped::Cancelled) => return ExitCode::from(INTERRUPTED),
            Self::Undecided(_) => return ExitCode::from(3),
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            Self::Output(error) => format!("cannot write the output: {error}"),
            Self::Bad(message) => by_lines(&message),
            Self::Refused(failure) => {
                output::notes(&failure.advice());
                described(&failure.in_language(output::language()))
            }
        };
        // There is nowhere left to report a failure of standard error.
        let _ = writeln!(anstream::stderr(), "{FAULT}{}{FAULT:#} {message}", output::say(phrase!("terminal-error")));
        ExitCode::from(2)
    }
}

fn by_lines(message: &str) -> String {
    message.lines().map(printable).collect::<Vec<_>>().join("\n")
}

fn described(failure: &Failure) -> String {
    match (&failure.input, failure.place()) {
        (Some(input), Some(place)) => {
            format!("{}:{}:{}: {}\n{}", printable(input), place.line, place.column, failure.message(), excerpt(place))
        }
        (Some(input), None) => format!("{}: {}", printable(input), failure.message()),
        (None, _) => by_lines(&failure.to_string()),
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
pub(crate) fn outcome(failure: &Failure) -> serde_json::Value {
    let outcome = if failure.stopped().is_some() { "undecided" } else { "none" };
    serde_json::json!({ "outcome": outcome, "reason": failure.reason() })
}
