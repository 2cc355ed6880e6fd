//! The checks, and what each one found.

use std::io;

use super::{Place, Slip};

/// One thing that a program is marked on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Check {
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
    pub const ALL: &[Self] = &[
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
    pub fn name(self) -> &'static str {
        ["compiles", "constants", "fill", "shuffle", "matching", "display", "main", "runs"][self as usize]
    }
}

/// The result of one check.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// The check.
    pub check: Check,
    /// `None` if it could not be tried.
    pub passed: Option<bool>,
    /// The kind of slip in a few words, which are the same for every student who makes it.
    pub slip: Option<&'static str>,
    /// For the student: the input, what happened, and what should have. It is empty if the check passed.
    pub note: String,
    /// The small slips that alone made it fail. There are none if it passed, or failed for more.
    pub(crate) due_to: Vec<Slip>,
    /// Where the fault is.
    pub(crate) place: Option<Place>,
    /// Its note only points to an earlier one.
    pub(crate) is_echo: bool,
}

/// What a student got wrong.
pub(super) struct Fault {
    pub(super) kind: &'static str,
    pub(super) note: String,
    /// Where, if the note says so already.
    pub(super) place: Option<Place>,
}

/// Why a check did not reach its end. Only a fault may cost points.
pub(super) enum Stop {
    Fault(Fault),
    /// We could not try it, as this sentence says.
    Ours(String),
    Workshop(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Workshop(error)
    }
}

pub(super) type Tried<T = ()> = Result<T, Stop>;

pub(super) fn fault<T>(kind: &'static str, note: impl Into<String>) -> Tried<T> {
    Err(Stop::Fault(Fault { kind, note: note.into(), place: None }))
}

impl Finding {
    pub(super) fn untried(check: Check, why: &str) -> Self {
        Self { check, passed: None, slip: None, note: why.to_owned(), due_to: Vec::new(), place: None, is_echo: false }
    }

    pub(super) fn passed(check: Check) -> Self {
        Self { passed: Some(true), ..Self::untried(check, "") }
    }

    pub(super) fn failed(check: Check, Fault { kind, note, place }: Fault) -> Self {
        Self { passed: Some(false), slip: Some(kind), place, ..Self::untried(check, &note) }
    }

    /// Did it pass, but for any small slips?
    pub(super) fn is_sound(&self) -> bool {
        self.passed == Some(true) || !self.due_to.is_empty()
    }
}
