//! The checks, and what each one found.

use super::trial::Told;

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
}

pub(super) struct Slip {
    pub(super) kind: &'static str,
    pub(super) note: String,
}

pub(super) fn slip<T>(kind: &'static str, note: impl Into<String>) -> Result<T, Slip> {
    Err(Slip { kind, note: note.into() })
}

impl Finding {
    pub(super) fn untried(check: Check, why: &str) -> Self {
        Self { check, passed: None, slip: None, note: why.to_owned() }
    }

    pub(super) fn of(check: Check, result: Result<(), Slip>) -> Self {
        match result {
            Ok(()) => Self { check, passed: Some(true), slip: None, note: String::new() },
            Err(Slip { kind, note }) => Self { check, passed: Some(false), slip: Some(kind), note },
        }
    }

    pub(super) fn told(check: Check, told: Told) -> Self {
        match told {
            Some(result) => Self::of(check, result),
            None => Self::untried(check, "The program had to be stopped in an earlier check, so this was not tried."),
        }
    }
}
