//! Marking somebody's answer.

use crate::language::phrase;
use crate::puzzle::{Answer, Number, Puzzle};
use crate::search::{Control, SolveError, free_cells, solve, with_extreme_sum};
use crate::teach::flaws::{Entries, Fault, Flaw};
use crate::teach::words::flaws as words;

/// What an answer is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// It is full and right.
    Solved,
    /// It has empty cells, and some solution agrees with it.
    Completable,
    /// No solution agrees with it.
    Wrong,
    /// No fault showed before the search was stopped.
    Undecided,
}

/// The result of [`check`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Marking {
    /// What the answer is worth.
    pub verdict: Verdict,
    /// Everything that is wrong with it.
    pub faults: Vec<Fault>,
    /// The sum that the lines were held to, if there is one yet.
    pub sum: Option<Number>,
    /// Nothing is wrong but that the numbers are not the usual ones, from 1 up. The first fault says so.
    pub has_other_numbers: bool,
}

/// Marks a full or partial answer. One that does not fit the puzzle's cells is wrong.
pub fn check(puzzle: &Puzzle, answer: &Answer, control: &Control) -> Marking {
    let Some(entries) = Entries::new(puzzle, answer) else {
        let (values, count) = (answer.values().len(), puzzle.cells().len());
        let id = if values == count { "fault-other-size" } else { "fault-other-puzzle" };
        let text = puzzle.say(&phrase!(id, values = phrase!("values", count = values), count));
        let faults = vec![Fault { cells: Vec::new(), text }];
        return Marking { verdict: Verdict::Wrong, faults, sum: None, has_other_numbers: false };
    };
    let settled = with_extreme_sum(puzzle, control);
    let yardstick = entries.yardstick(settled.as_ref().ok().and_then(Puzzle::sum));
    let flaws = entries.flaws(yardstick.as_ref());
    let has_other_numbers = matches!(flaws[..], [Flaw::OtherNumbers { .. }]);
    let sum = yardstick.map(|yardstick| entries.scale.number(yardstick.sum));
    let marking = |verdict, faults| Marking { verdict, faults, sum, has_other_numbers };
    if !flaws.is_empty() {
        return marking(Verdict::Wrong, words::faults(&entries, &flaws));
    }
    let completed = match settled {
        settled if entries.is_full() => settled.map(drop),
        settled => settled.and_then(|settled| completion(&entries.as_puzzle(&settled), control)),
    };
    match completed {
        Ok(()) => marking(if entries.is_full() { Verdict::Solved } else { Verdict::Completable }, Vec::new()),
        Err(SolveError::Undecided(_)) => marking(Verdict::Undecided, Vec::new()),
        Err(SolveError::NoSolution(proof)) => {
            let dead_end = proof
                .short_reason()
                .map_or(phrase!("fault-dead-end-searched"), |reason| phrase!("fault-dead-end", reason));
            marking(Verdict::Wrong, vec![Fault { cells: entries.filled().collect(), text: puzzle.say(&dead_end) }])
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
