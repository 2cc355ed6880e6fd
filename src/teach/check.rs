//! Marking somebody's answer.

use std::collections::BTreeMap;

use crate::language::{Voice, phrase};
use crate::puzzle::{Answer, Linear, Number, Puzzle, Variable};
use crate::search::{Control, General, SolveError, free_cells, solve, with_extreme_sum};
use crate::teach::algebra::slips;
use crate::teach::flaws::{Entries, Fault, Finding, Flaw};
use crate::teach::follow::first_failure;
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
    /// The last fault ends with one question.
    pub(crate) fn worded(mut self, voice: Voice) -> Marking {
        let has_several = self.findings.len() > 1;
        if let Some(last) = self.findings.last_mut() {
            last.sentences.push(if has_several { phrase!("ask-first") } else { last.question.clone() });
        }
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
        let findings = vec![Finding::new(Vec::new(), vec![sentence], phrase!("ask-again"))];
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
    let general = General::of(puzzle, control).ok().flatten();
    if findings.is_empty() {
        findings
            .extend(wrong_expression(puzzle, answer, general.as_ref()).or_else(|| followed(&entries, answer, given)));
    }
    let judged = |verdict, findings| Assessment { verdict, findings, sum, has_other_numbers };
    if !findings.is_empty() {
        return judged(Verdict::Wrong, findings);
    }
    let completed = match settled {
        settled if entries.is_full() && !puzzle.figure.has_equations() => settled.map(drop),
        settled => settled.and_then(|settled| completion(&entries.as_puzzle(&settled).with_entries(answer), control)),
    };
    match completed {
        Ok(()) if is_finished(&entries, answer, general.as_ref()) => judged(Verdict::Solved, Vec::new()),
        Ok(()) => judged(Verdict::Completable, Vec::new()),
        Err(SolveError::Undecided(_)) => judged(Verdict::Undecided, Vec::new()),
        Err(SolveError::NoSolution(proof)) => {
            let dead_end = match proof.short_reason() {
                _ if puzzle.takes_any_number() && puzzle.floor.is_none() && !puzzle.times => {
                    phrase!("fault-dead-end-lines")
                }
                Some(reason) if !proof.is_abstract => phrase!("fault-dead-end", reason),
                _ => phrase!("fault-dead-end-searched"),
            };
            judged(
                Verdict::Wrong,
                vec![Finding::new(entries.filled().collect(), vec![dead_end], phrase!("ask-change"))],
            )
        }
    }
}

/// Where the lines give every cell in terms of letters, an entry must be just that, unless it gives a letter a number.
fn wrong_expression(puzzle: &Puzzle, answer: &Answer, general: Option<&General>) -> Option<Finding> {
    let general = general?;
    let mut entries = answer.expressions.clone();
    let numbers = answer.values().iter().enumerate().filter(|&(cell, _)| puzzle.clues[cell].is_none());
    entries.extend(numbers.filter_map(|(cell, value)| Some((Variable::Cell(cell), Linear::number((*value)?.exact())))));
    let sets_a_letter = entries.iter().any(|(&variable, entry)| {
        entry.as_number().is_some() && (variable.letter().is_some() || puzzle.figure.expression(variable).is_some())
    });
    let has_expressions = entries.values().any(|entry| entry.as_number().is_none());
    let is_symbolic =
        has_expressions || (general.has_free_letters() && !sets_a_letter && puzzle.figure.has_equations());
    is_symbolic.then(|| slips::first_wrong(puzzle, general, &entries))?
}

fn followed(entries: &Entries<'_>, answer: &Answer, sum: Option<Number>) -> Option<Finding> {
    let mut values: BTreeMap<Variable, _> = sum.map(|sum| (Variable::Sum, sum.exact())).into_iter().collect();
    values.extend(
        entries
            .filled()
            .filter_map(|cell| Some((Variable::Cell(cell), entries.scale.number(entries.values[cell]?).exact()))),
    );
    values.extend(
        answer.expressions.iter().filter_map(|(&variable, entry)| Some((variable, entry.as_number()?.clone()))),
    );
    first_failure(entries.puzzle, values)
}

/// Each cell has a number, or an expression whose letters are free or have been found.
fn is_finished(entries: &Entries<'_>, answer: &Answer, general: Option<&General>) -> bool {
    let is_settled = |letter: &Variable| {
        answer.expressions.contains_key(letter)
            || general.is_some_and(|general| general.value(*letter).as_number().is_none())
    };
    (0..entries.values.len()).filter(|&cell| entries.values[cell].is_none()).map(Variable::Cell).all(|cell| {
        let written = answer.expressions.get(&cell).cloned().or_else(|| entries.puzzle.figure.expression(cell));
        written.is_some_and(|written| written.variables().iter().all(is_settled))
    })
}

/// With any numbers, elimination says that there is one, and no natural one need be looked for.
fn completion(puzzle: &Puzzle, control: &Control) -> Result<(), SolveError> {
    if puzzle.takes_any_number() && puzzle.floor.is_none() && free_cells(puzzle, control)?.is_some() {
        return Ok(());
    }
    solve(puzzle, None, control).map(drop)
}
