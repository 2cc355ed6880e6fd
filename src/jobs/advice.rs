//! What to say where the puzzle that was read may not be the one that was meant.

use super::{Source, Task, command, totals_grid};
use crate::language::{Phrase, phrase};
use crate::puzzle::{Answer, Number, Puzzle, Spec, Sum};
use crate::search::{self, Control, free_cells};

/// The steps for finding out whether some advice would help.
const EFFORT: u64 = 5_000_000;

impl Task {
    /// What to say first of a puzzle with no solution.
    pub(super) fn advice(&self, control: &Control) -> Vec<Phrase> {
        let puzzle = &self.puzzle;
        if let Some(how) = self.source.file.as_ref().and_then(|file| totals_grid::how_to_ask(file, self.voice)) {
            return vec![phrase!("grid-fits", how)];
        }
        if let Some(how) = self.how_to_multiply(control) {
            return vec![how];
        } else if !self.assumes_numbers && !puzzle.is_unlisted() && is_solved_with_any_totals(puzzle, control) {
            return vec![phrase!("totals-listed")];
        }
        let clues: Vec<i64> = puzzle.clues.iter().flatten().copied().collect();
        // A bare figure has always meant the numbers from 1, and any numbers would solve it with all cells alike.
        let is_bare = clues.is_empty()
            && !puzzle.figure.has_equations()
            && puzzle.totals.iter().all(|total| total.number().is_none());
        if !self.assumes_numbers || puzzle.takes_any_number() || is_bare {
            return Vec::new();
        }
        let assumed = phrase!("numbers-assumed", count = puzzle.clues.len());
        match with_any_numbers(puzzle, control) {
            Some(otherwise) => vec![assumed, otherwise],
            None if clues.iter().any(|clue| puzzle.numbers.binary_search(clue).is_err()) => vec![assumed],
            None => Vec::new(),
        }
    }

    /// What to say if nobody said that the lines add, and there is a solution where they multiply.
    fn how_to_multiply(&self, control: &Control) -> Option<Phrase> {
        let puzzle = &self.puzzle;
        let source = Source { times: Some(true), ..self.source.clone() };
        let is_worth_trying = self.source.times.is_none() && !puzzle.times && puzzle.clues.iter().flatten().count() > 1;
        let other = is_worth_trying.then(|| source.load_within(self.voice.front, control).ok())??;
        let found = search::find(&other.puzzle, &control.with_effort(EFFORT)).ok()??;
        // A few numbers would fit any figure, so the clues must say more than is needed.
        let is_telling = other.puzzle.takes_any_number() && found.values().iter().all(|value| value.denominator() == 1);
        let command =
            command::in_full(&[vec!["solve".to_owned(), other.name()], source.as_typed(&other.puzzle)].concat());
        (is_telling && free_cells(puzzle, control) == Ok(None)).then(|| phrase!("advice-times", command))
    }

    /// What to say of an answer that is right, but in other numbers.
    pub(super) fn how_to_allow(&self, answer: &Answer) -> Phrase {
        if !self.voice.has_flags() {
            return phrase!("allow-by-control");
        }
        let full: Option<Vec<Number>> = answer.values().iter().copied().collect();
        let own = full.and_then(|values| Spec::from(&self.puzzle).with_numbers(values).reuse(false).build().ok());
        match own.filter(|own| !own.has_default_numbers()) {
            Some(own) => phrase!("allow-yours", list = own.numbers_in_full()),
            None => phrase!("allow-others"),
        }
    }
}

/// What to say if any numbers would solve it.
fn with_any_numbers(puzzle: &Puzzle, control: &Control) -> Option<Phrase> {
    let open = Spec::from(puzzle).with_any_numbers();
    let with_sum = |sum: Option<Number>| open.clone().with_sum(sum.map_or(Sum::Any, Sum::Given)).build().ok();
    let sum = search::solve(&with_sum(puzzle.sum())?, None, control).ok()?.shared_sum();
    let free = |sum| free_cells(&with_sum(sum)?, control).ok();
    Some(match sum {
        // Every solution has this sum if giving it leaves as many cells free.
        Some(sum) if puzzle.sum().is_none() && free(Some(sum))? == free(None)? => phrase!("numbers-assumed-sum", sum),
        _ => phrase!("numbers-assumed-solved"),
    })
}

fn is_solved_with_any_totals(puzzle: &Puzzle, control: &Control) -> bool {
    let freed = Spec::from(puzzle).any_totals(true).build().ok().filter(Puzzle::lists_only_addends);
    freed.is_some_and(|freed| search::solve(&freed, None, &control.with_effort(EFFORT)).is_ok())
}
