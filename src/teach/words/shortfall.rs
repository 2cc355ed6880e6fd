//! Why a batch has too few puzzles, and what to change.

use crate::puzzle::{Puzzle, Sum, counted, listed};
use crate::search::{SolveError, Stopped};
use crate::teach::Request;

pub(crate) fn reason(base: &Puzzle, request: &Request, found: usize, ended: &Result<(), SolveError>) -> String {
    let (grade, advice) = (request.difficulty, advice(base, request));
    let puzzles = counted(found, &format!("{grade} puzzle"));
    match ended {
        Ok(()) if found == 0 => format!("there are no {grade} puzzles here; {advice}"),
        Ok(()) => format!("there {} only {puzzles} here; {advice}", if found == 1 { "is" } else { "are" }),
        Err(SolveError::NoSolution(proof)) => {
            let numbers = if base.takes_any_number() { "other numbers in --from" } else { "other numbers" };
            format!("there is no solution to start from, since {proof}; try {numbers}, clues or another sum")
        }
        Err(SolveError::Undecided(Stopped::Effort)) => {
            format!("gave up after finding {puzzles}, though there may be more; {advice}")
        }
        Err(SolveError::Undecided(stopped)) => format!("{stopped}, after {puzzles}"),
    }
}

/// The library otherwise names no flag, but these strings are released.
fn advice(base: &Puzzle, request: &Request) -> String {
    let is_fixed = base.sum != Sum::Any || base.clues.iter().any(Option::is_some);
    let changes = [
        Some("another --difficulty"),
        Some("a larger figure"),
        is_fixed.then_some("no --sum or --clues"),
        request.show_sum.map(|_| "no --show-sum"),
        (!request.vary_numbers && !is_fixed && !base.takes_any_number()).then_some("--vary-numbers"),
        base.takes_any_number().then_some("a longer --from"),
    ];
    format!("try {}", listed(changes.into_iter().flatten(), "or"))
}

/// The reasons of several parts of a handout, each under its figure's name.
pub(crate) fn of_parts<'a>(reasons: impl Iterator<Item = (Option<&'a Puzzle>, &'a str)>) -> String {
    let named = |(base, reason): (Option<&Puzzle>, &str)| {
        base.map_or(reason.to_owned(), |base| format!("for {}, {reason}", base.short_name()))
    };
    let mut sentences: Vec<String> = reasons.map(named).collect();
    // A figure's grades often fail for one reason.
    sentences.dedup();
    sentences.join("; and ")
}
