//! What one output is worth.

use serde::Serialize;

use super::origin::Origin;
use super::slips::Defect;
use super::{Scheme, Submission, words};
use crate::assignment::CLibrary;

/// The mark of one output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// What it is worth.
    pub verdict: Judgement,
    /// Whether its wheel is solved, if one could be read.
    pub(crate) is_solved: Option<bool>,
    /// How it is laid out.
    pub(crate) format: Formatting,
    /// Whether the required program prints it.
    pub(crate) run: Reproduction,
    /// The attempts that it claims.
    pub(crate) attempts: Option<i64>,
    /// The seed that gives it, with or without a slip.
    pub seed: Option<u32>,
    /// The C library of that run.
    pub(crate) library: Option<CLibrary>,
    /// The slips that it shows.
    pub(crate) causes: Vec<Cause>,
    /// Sentences for the student. One about the format goes on to show the line expected and the line found.
    pub notes: Vec<String>,
}

/// The verdict on an output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Judgement {
    /// A solved wheel, with no cause, and with a format and a run that do not differ.
    Right,
    /// Anything else that holds a wheel.
    Wrong,
    /// It holds no wheel.
    Unreadable,
}

/// How an output compares with the course's layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Formatting {
    /// The course's layout, byte for byte.
    Exact,
    /// Different only in what the course leaves open, or in what a shell or an editor added.
    Allowed,
    /// Different in wording, column width or order.
    Differs,
}

/// Whether the required program prints an output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Reproduction {
    /// It does, on a seed that fits.
    Matches,
    /// A program with a known slip does, or the given seed does not.
    Differs,
    /// No seed was found, which is never held against the student.
    Unknown,
}

/// A slip in a student's program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Cause {
    /// The wheel is filled without 11.
    Fill,
    /// A broken swap, or a loop that runs past the end.
    LostValue,
    /// Not all five lines are compared.
    LinesSkipped,
    /// The counter stays 0, or is out by one.
    Counter,
    /// `srand` is never called.
    NotSeeded,
    /// The shuffle starts at index 1.
    ShuffleStart,
    /// The shuffle stops one early.
    ShuffleEnd,
    /// The shuffle swaps with `rand() % 10`.
    ShuffleRange,
    /// The wheel is filled again before each shuffle.
    Refill,
}

impl Report {
    pub(super) fn new(submission: &Submission, origin: Option<Origin>, scheme: &Scheme) -> Self {
        let wheel = submission.wheel.as_ref().ok();
        let defect = wheel.and_then(Defect::of);
        let mut causes: Vec<Cause> = defect.iter().map(Defect::cause).collect();
        let is_miscounted = submission.has_impossible_count() || origin.is_some_and(|origin| origin.is_miscounted);
        causes.extend(is_miscounted.then_some(Cause::Counter));
        causes.extend(origin.filter(|origin| origin.is_unseeded).map(|_| Cause::NotSeeded));
        causes.extend(origin.and_then(|origin| origin.slip).iter().flat_map(|slip| slip.causes()));
        let run = match origin {
            Some(_) if causes.is_empty() => Reproduction::Matches,
            None if scheme.seed.is_none() || wheel.is_none() => Reproduction::Unknown,
            _ => Reproduction::Differs,
        };
        let is_right =
            causes.is_empty() && submission.formatting != Formatting::Differs && run != Reproduction::Differs;
        Self {
            verdict: match wheel {
                None => Judgement::Unreadable,
                Some(_) if is_right => Judgement::Right,
                Some(_) => Judgement::Wrong,
            },
            is_solved: wheel.map(|_| defect.is_none()),
            format: submission.formatting,
            run,
            attempts: submission.attempts,
            seed: origin.map(|origin| origin.hit.seed),
            library: origin.map(|origin| origin.hit.library),
            causes,
            notes: words::notes(submission, origin, scheme),
        }
    }
}

impl Submission {
    /// The wheel is as it was filled, so a count of 0 is true.
    pub(super) fn is_unshuffled(&self) -> bool {
        self.wheel
            .as_ref()
            .is_ok_and(|wheel| wheel[..wheel.len() - 1].windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1])))
    }

    pub(super) fn has_impossible_count(&self) -> bool {
        self.wheel.is_ok()
            && self.attempts.is_some_and(|attempts| attempts < 0 || (attempts == 0 && !self.is_unshuffled()))
    }
}
