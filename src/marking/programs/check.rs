//! The checks, and what each one found.

use std::io;

use super::{Slip, SourceLine};

/// One thing that a program is marked on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Check {
    /// It builds.
    Compiles,
    /// The two global constants are there, with their values.
    Constants,
    /// `fillTheWheel`, alone, gives 1 to 11.
    Fill,
    /// `randomizeTheContents`, alone, makes the required swaps, and does not seed.
    Shuffle,
    /// `matchingSums`, alone, is right on solutions and near misses.
    Matching,
    /// `displayWheelContents`, alone, prints the course's layout.
    Display,
    /// `main` does its part, given sound functions.
    Main,
    /// As handed in, it prints the required run, and keeps to its own memory.
    Runs,
}

impl Check {
    /// Every check.
    pub(crate) const ALL: &[Self] = &[
        Self::Compiles,
        Self::Constants,
        Self::Fill,
        Self::Shuffle,
        Self::Matching,
        Self::Display,
        Self::Main,
        Self::Runs,
    ];

    /// Its name in a rubric or a table.
    pub(crate) fn name(self) -> &'static str {
        ["compiles", "constants", "fill", "shuffle", "matching", "display", "main", "runs"][self as usize]
    }
}

/// The result of one check.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CheckResult {
    pub(crate) check: Check,
    /// `None` if it could not be tried.
    pub(crate) passed: Option<bool>,
    /// The kind of slip in a few words, which are the same for every student who makes it.
    pub(crate) slip: Option<&'static str>,
    /// For the student: the input, what happened, and what should have. It is empty if the check passed.
    pub(crate) note: String,
    /// The small slips that alone made it fail. There are none if it passed, or failed for more.
    pub(crate) due_to: Vec<Slip>,
    /// Where the fault is.
    pub(crate) place: Option<SourceLine>,
    /// Its note only points to an earlier one.
    pub(crate) is_echo: bool,
}

/// What a student got wrong.
pub(super) struct Failing {
    pub(super) kind: &'static str,
    pub(super) note: String,
    pub(super) spot: Spot,
}

/// Where a fault is. The words are looked for in the function that is being checked.
#[derive(Clone)]
pub(super) enum Spot {
    /// The note names this place already.
    Told(SourceLine),
    /// The line with one of these words, if there is just one.
    Only(&'static [&'static str]),
    /// The first line with one of these words.
    First(&'static [&'static str]),
    /// The last line with one of these words.
    Last(&'static [&'static str]),
    /// We know no more than the function.
    Heading,
}

/// The loop of a function that has just one.
pub(super) const LOOP: Spot = Spot::Only(&["for", "while"]);

/// Why a check did not reach its end. Only a fault may cost points.
pub(super) enum Stop {
    Fault(Failing),
    /// We could not try it, as this sentence says.
    Ours(String),
    /// It reaches for our hooks, or needs them, as this sentence says. Then no check's result can be trusted.
    Suspect(String),
    Workshop(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Workshop(error)
    }
}

pub(super) type Tried<T = ()> = Result<T, Stop>;

pub(super) fn fault<T>(kind: &'static str, note: impl Into<String>) -> Tried<T> {
    fault_at(Spot::Heading, kind, note)
}

pub(super) fn fault_at<T>(spot: Spot, kind: &'static str, note: impl Into<String>) -> Tried<T> {
    Err(Stop::Fault(Failing { kind, note: note.into(), spot }))
}

impl CheckResult {
    pub(super) fn untried(check: Check, why: &str) -> Self {
        Self { check, passed: None, slip: None, note: why.to_owned(), due_to: Vec::new(), place: None, is_echo: false }
    }

    pub(super) fn passed(check: Check) -> Self {
        Self { passed: Some(true), ..Self::untried(check, "") }
    }

    pub(super) fn failed(check: Check, Failing { kind, note, spot }: Failing) -> Self {
        let place = if let Spot::Told(place) = spot { Some(place) } else { None };
        Self { passed: Some(false), slip: Some(kind), place, ..Self::untried(check, &note) }
    }

    /// Makes a failed run point to the faults that were told before it.
    pub(super) fn echo(&mut self) {
        self.note = "As handed in, it does not print the required run. Mend the faults above first.".to_owned();
        self.is_echo = true;
    }

    /// Did it pass, but for any small slips?
    pub(super) fn is_sound(&self) -> bool {
        self.passed == Some(true) || !self.due_to.is_empty()
    }
}
