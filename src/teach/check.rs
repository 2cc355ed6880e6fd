//! Marking somebody's answer.

use crate::language::{Voice, phrase};
use crate::puzzle::{Answer, Number, Puzzle};
use crate::search::{Control, SolveError, free_cells, solve, with_extreme_sum};
use crate::teach::flaws::{Entries, Fault, Finding, Flaw};
use crate::teach::words::flaws as words;

/// What an answer is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// The answer is full and right.
    Solved,
    /// The answer has empty cells, and some solution agrees with it.
    Completable,
    /// No solution agrees with it.
    Wrong,
    /// No fault showed before the search was stopped.
    Undecided,
}

/// The result of [`check`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marking {
    /// What the answer is worth.
    pub verdict: Verdict,
    /// Everything that is wrong with it.
    pub faults: Vec<Fault>,
    /// The sum that the lines were held to, if there is one yet.
    pub(crate) sum: Option<Number>,
    /// Nothing is wrong but that the numbers are not the usual ones, from 1 up. The first fault says so.
    pub(crate) has_other_numbers: bool,
}

/// A [`Marking`] before it has words.
pub(crate) struct Assessment {
    pub(crate) verdict: Verdict,
    pub(crate) findings: Vec<Finding>,
    sum: Option<Number>,
    pub(crate) has_other_numbers: bool,
}

impl Assessment {
    pub(crate) fn worded(self, voice: Voice) -> Marking {
        let faults = self.findings.into_iter().map(|finding| finding.worded(voice)).collect();
        Marking { verdict: self.verdict, faults, sum: self.sum, has_other_numbers: self.has_other_numbers }
    }
}

/// Marks a full or partial answer. One that does not fit the puzzle's cells is wrong.
pub fn check(puzzle: &Puzzle, answer: &Answer, control: &Control) -> Marking {
    judge(puzzle, answer, control).worded(Voice { multiplies: puzzle.times, ..puzzle.language.into() })
}

pub(crate) fn judge(puzzle: &Puzzle, answer: &Answer, control: &Control) -> Assessment {
    let Some(entries) = Entries::new(puzzle, answer) else {
        let values = answer.values().len();
        let count = puzzle.cells().len();
        let id = if values == count { "fault-other-size" } else { "fault-other-puzzle" };
        let sentence = phrase!(id, values = phrase!("values", count = values), count);
        let findings = vec![Finding { cells: Vec::new(), sentences: vec![sentence] }];
        return Assessment { verdict: Verdict::Wrong, findings, sum: None, has_other_numbers: false };
    };
    let settled = with_extreme_sum(puzzle, control);
    let given = settled.as_ref().ok().and_then(Puzzle::sum);
    let yardstick = entries.yardstick(given);
    let flaws = entries.flaws(yardstick.as_ref());
    let has_other_numbers = matches!(flaws[..], [Flaw::OtherNumbers { .. }]);
    let (mut findings, sum) = match puzzle.times {
        true => super::product_flaws::findings(&entries, given),
        false => (Vec::new(), yardstick.map(|yardstick| entries.scale.number(yardstick.sum))),
    };
    findings.extend(words::faults(&entries, &flaws));
    let judged = |verdict, findings| Assessment { verdict, findings, sum, has_other_numbers };
    if !findings.is_empty() {
        return judged(Verdict::Wrong, findings);
    }
    let completed = match settled {
        settled if entries.is_full() => settled.map(drop),
        settled => settled.and_then(|settled| completion(&entries.as_puzzle(&settled), control)),
    };
    match completed {
        Ok(()) => judged(if entries.is_full() { Verdict::Solved } else { Verdict::Completable }, Vec::new()),
        Err(SolveError::Undecided(_)) => judged(Verdict::Undecided, Vec::new()),
        Err(SolveError::NoSolution(proof)) => {
            let dead_end = match proof.short_reason() {
                Some(reason) => phrase!("fault-dead-end", reason),
                None => phrase!("fault-dead-end-searched"),
            };
            judged(Verdict::Wrong, vec![Finding { cells: entries.filled().collect(), sentences: vec![dead_end] }])
        }
    }
}

/// With any numbers, elimination says that there is one, and no natural one need be looked for.
fn completion(puzzle: &Puzzle, control: &Control) -> Result<(), SolveError> {
    if puzzle.takes_any_number() && free_cells(puzzle, control)?.is_some() {
        return Ok(());
    }
    solve(puzzle, None, control).map(drop)
}
