//! The solutions that a key or a page holds. Effort is counted in steps, so the same puzzle gives the same bytes.

use std::collections::HashMap;

use super::words;
use crate::failure::{Failure, failure};
use crate::puzzle::{Number, Puzzle, Variable};
use crate::search::{Control, General, Kinds, Listing, Solution, SolveError, Stopped, solutions};

/// About a second of search.
const LISTING_EFFORT: u64 = 40_000_000;

/// Is "different" up to rotation and reflection for this figure, as the books count it?
pub(super) fn counted_by_drawing(puzzle: &Puzzle) -> bool {
    puzzle.figure.builtin.as_ref().is_some_and(|builtin| builtin.is_counted_by_drawing)
}

/// Numbers solutions from 0, so that two share a number unless the books would call them different.
pub(super) enum Shapes<'a> {
    Drawn { moves: Vec<Vec<usize>>, seen: HashMap<Vec<i64>, usize> },
    Essential { kinds: Kinds<(bool, i64)>, puzzle: &'a Puzzle },
}

impl<'a> Shapes<'a> {
    pub(super) fn new(puzzle: &'a Puzzle) -> Self {
        let Some((symmetries, kept)) =
            counted_by_drawing(puzzle).then(|| puzzle.figure.drawing_symmetries(&puzzle.clues)).flatten()
        else {
            return Self::Essential { kinds: Kinds::new(&puzzle.figure), puzzle };
        };
        let map = |symmetry| (0..puzzle.clues.len()).map(|cell| symmetries.moved(symmetry, cell)).collect();
        let moves = kept.into_iter().map(map);
        Self::Drawn { moves: moves.collect(), seen: HashMap::new() }
    }

    pub(super) fn number_of(&mut self, solution: &Solution, control: &Control) -> Result<usize, Stopped> {
        match self {
            Self::Essential { kinds, puzzle } => kinds.kind_of(puzzle.filling(&solution.units), control),
            Self::Drawn { moves, seen } => {
                let least = moves.iter().map(|moved| moved.iter().map(|&cell| solution.units[cell]).collect()).min();
                let next = seen.len();
                Ok(*seen.entry(least.unwrap_or_default()).or_insert(next))
            }
        }
    }
}

/// Hands solutions to `take` until it returns `false` or the effort or the time runs out.
/// Returns whether that was all of them.
pub(super) fn visit(
    puzzle: &Puzzle,
    listing: Listing,
    control: &Control,
    mut take: impl FnMut(Solution) -> Result<bool, Stopped>,
) -> Result<bool, SolveError> {
    let mut listing = || -> Result<bool, SolveError> {
        for solution in solutions(puzzle, listing, None, &control.with_effort(LISTING_EFFORT))? {
            if !take(solution?)? {
                return Ok(false);
            }
        }
        Ok(true)
    };
    match listing() {
        Err(SolveError::Undecided(Stopped::Effort | Stopped::TimeLimit | Stopped::Infinite | Stopped::Unbounded)) => {
            Ok(false)
        }
        ended => ended,
    }
}

/// Something that a file can do without, or nothing if the time limit came first.
pub(super) fn if_in_time<T>(result: Result<T, Stopped>) -> Result<Option<T>, Stopped> {
    match result {
        Err(Stopped::TimeLimit) => Ok(None),
        result => result.map(Some),
    }
}

/// Each cell's answer as programs read it.
pub(crate) fn plain_answers(solution: &Solution, general: Option<&General>) -> Vec<String> {
    let answer = |(cell, value): (usize, Number)| {
        general.map_or_else(|| value.to_string(), |general| general.value(Variable::Cell(cell)).plain())
    };
    solution.values().into_iter().enumerate().map(answer).collect()
}

/// The solution in terms of letters, if some are free and the lines fix all else.
pub(crate) fn free_letters(puzzle: &Puzzle) -> Option<General> {
    General::of(puzzle, &Control::default()).ok()?.filter(General::has_free_letters)
}

/// What a key or an example shows of one puzzle, in its notation.
#[derive(Clone)]
pub(super) struct Filled {
    pub(super) cells: Vec<String>,
    pub(super) sum: Option<String>,
    /// Such as "x = 5".
    pub(super) letters: Option<String>,
}

impl Filled {
    pub(super) fn new(puzzle: &Puzzle, solution: &Solution) -> Result<Self, Failure> {
        let (puzzle, units) = solution.fitted_to(puzzle).ok_or_else(|| failure!(Refused, "undrawn-foreign"))?;
        let general = free_letters(&puzzle);
        let shown = |variable: Variable, units: i64| {
            general
                .as_ref()
                .map_or_else(|| puzzle.scale.show(units), |general| puzzle.show_linear(&general.value(variable)))
        };
        Ok(Self {
            cells: units.iter().enumerate().map(|(cell, &units)| shown(Variable::Cell(cell), units)).collect(),
            sum: puzzle.has_shared_sum().then(|| shown(Variable::Sum, puzzle.sum_in(&units))),
            letters: words::letters_found(&puzzle, solution, general.as_ref())
                .map(|letters| letters.text(puzzle.language)),
        })
    }
}
