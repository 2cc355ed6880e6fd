//! Stage 4, for `solve`: one solution, or a listing of them.

mod guess;
mod source;
mod stream;

use std::fmt;

use crate::puzzle::{Puzzle, Sum, Symmetry};
use crate::search::addends;
use crate::search::find::source::Source;
use crate::search::find::stream::{Stream, Want};
use crate::search::model::bounds::Sums;
use crate::search::model::structure::Structure;
use crate::search::unlisted::floor;
use crate::search::{Control, NoSolution, Solution, SolveError, Stopped, products, unlisted};

/// Finds one solution: the same one on every machine. Each seed picks its own.
pub fn solve(puzzle: &Puzzle, seed: Option<u64>, control: &Control) -> Result<Solution, SolveError> {
    find_seeded(puzzle, seed, control)?.ok_or_else(|| NoSolution::of(puzzle, control).into())
}

/// Which solutions to list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    /// Every placement, in constant memory.
    All,
    /// One of each essentially different kind.
    Distinct,
    /// The least in cell order of those that turns of a built-in's drawing map onto each other.
    UpToRotation,
    /// The least in cell order of those that turns and flips map onto each other. For a square, that is Frénicle's form.
    UpToReflection,
}

/// Lists solutions as they are found, in the same order on every machine. Fails unless there is at least one,
/// and with [`Stopped::Infinite`] if there is no end to them.
pub fn solutions(
    puzzle: &Puzzle,
    listing: Listing,
    seed: Option<u64>,
    control: &Control,
) -> Result<Solutions, SolveError> {
    if puzzle.floor.is_some() {
        let listed = floor::bounded(puzzle, control)?;
        find(&listed, control)?.ok_or_else(|| NoSolution::of(puzzle, control))?;
        return solutions(&listed, listing, seed, control);
    } else if puzzle.takes_any_number() && unlisted::free_cells(puzzle, control)?.is_some_and(|free| free > 0) {
        return Err(Stopped::Infinite.into());
    }
    // A search for one may skip symmetric copies, so it proves "none" far sooner than a listing would.
    let puzzle = solve(puzzle, None, control)?.settling(puzzle);
    let want = if listing == Listing::Distinct { Want::Distinct } else { Want::Every };
    let rivals = match (listing, puzzle.figure.drawing_symmetries(&puzzle.clues)) {
        (Listing::UpToRotation, Some((all, kept))) => {
            kept.into_iter().filter(|&symmetry| !all.flips(symmetry)).collect()
        }
        (Listing::UpToReflection, Some((_, kept))) => kept,
        _ => Vec::new(),
    };
    Ok(Solutions { source: Source::new(&puzzle, want, seed, control)?, puzzle, rivals })
}

/// The iterator from [`solutions`]. After an error it ends.
pub struct Solutions {
    puzzle: Puzzle,
    source: Source,
    /// A solution is left out if one of these symmetries makes a lesser one of it.
    rivals: Vec<Symmetry>,
}

impl Solutions {
    fn is_least(&self, numbers: &[i64]) -> bool {
        let Some(builtin) = &self.puzzle.figure.builtin else { return true };
        let image = |symmetry| (0..numbers.len()).map(move |cell| &numbers[builtin.symmetries.moved(symmetry, cell)]);
        self.rivals.iter().all(|&symmetry| numbers.iter().le(image(symmetry)))
    }
}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").field("has_ended", &matches!(self.source, Source::Ended)).finish_non_exhaustive()
    }
}

impl Iterator for Solutions {
    type Item = Result<Solution, Stopped>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            match self.source.next(&self.puzzle) {
                Ok(Some(solution)) if self.is_least(&solution.units) => return Some(Ok(solution)),
                Ok(Some(_)) => {}
                ended => {
                    self.source = Source::Ended;
                    return ended.err().map(Err);
                }
            }
        }
    }
}

/// A solution, or `None` if it is proved that there is none.
pub(crate) fn find(puzzle: &Puzzle, control: &Control) -> Result<Option<Solution>, Stopped> {
    find_seeded(puzzle, None, control)
}

pub(super) fn find_seeded(puzzle: &Puzzle, seed: Option<u64>, control: &Control) -> Result<Option<Solution>, Stopped> {
    if puzzle.floor.is_some() {
        return floor::solution(puzzle, seed, control);
    } else if puzzle.times {
        return products::solution(puzzle, seed, control);
    } else if puzzle.takes_any_number() {
        return unlisted::solution(puzzle, seed, control);
    } else if addends::is_needed(puzzle) {
        return addends::solution(puzzle, seed, control);
    }
    let Some(structure) = Structure::new(puzzle) else { return Ok(None) };
    let numbers = match puzzle.sum {
        Sum::Min | Sum::Max => extreme(puzzle, structure.sums, seed, control)?,
        _ => first(puzzle, structure, seed, control)?,
    };
    Ok(numbers.map(|numbers| Solution::new(puzzle, numbers)))
}

/// The first solution that is wanted, or `None` if it is proved that none is. The numbers must be listed.
pub(crate) fn find_where(
    puzzle: &Puzzle,
    control: &Control,
    mut is_wanted: impl FnMut(&Solution) -> bool,
) -> Result<Option<Solution>, Stopped> {
    let mut source = Source::new(puzzle, Want::Few, None, control)?;
    while let Some(solution) = source.next(puzzle)? {
        if is_wanted(&solution) {
            return Ok(Some(solution));
        }
    }
    Ok(None)
}

/// A solution other than a known one, or `None` if it is proved that there is no other. The numbers must be listed.
pub(crate) fn another(puzzle: &Puzzle, known: &[i64], control: &Control) -> Result<Option<Vec<i64>>, Stopped> {
    Ok(find_where(puzzle, control, |solution| solution.units != known)?.map(|other| other.units))
}

/// Is there a solution other than a known one?
pub(crate) fn has_another(puzzle: &Puzzle, known: &[i64], control: &Control) -> Result<bool, Stopped> {
    if puzzle.floor.is_some() {
        return floor::has_another(puzzle, known, control);
    } else if puzzle.times && puzzle.takes_any_number() {
        return Ok(!products::Lattice::new(puzzle, control)?.is_ok_and(|lattice| lattice.is_unique()));
    } else if puzzle.takes_any_number() {
        return Ok(unlisted::free_cells(puzzle, control)? != Some(0));
    }
    Ok(another(puzzle, known, control)?.is_some())
}

/// The puzzle with a sum of `min` or `max` replaced by that sum.
pub(crate) fn with_extreme_sum(puzzle: &Puzzle, control: &Control) -> Result<Puzzle, SolveError> {
    match puzzle.sum {
        Sum::Min | Sum::Max => Ok(solve(puzzle, None, control)?.settling(puzzle)),
        _ => Ok(puzzle.clone()),
    }
}

pub(super) fn first(
    puzzle: &Puzzle,
    structure: Structure,
    seed: Option<u64>,
    control: &Control,
) -> Result<Option<Vec<i64>>, Stopped> {
    Stream::new(puzzle, structure, Want::One, seed, control)?.map_or(Ok(None), |mut stream| stream.next())
}

/// Searches ever wider stretches of sums from the wanted end, then halves the stretch that has a solution.
fn extreme(puzzle: &Puzzle, sums: Sums, seed: Option<u64>, control: &Control) -> Result<Option<Vec<i64>>, Stopped> {
    let sign = if puzzle.sum == Sum::Min { 1 } else { -1 };
    let ordered = |a: i64, b: i64| (a.min(b), a.max(b));
    // Sums are multiplied by the sign here, so that the least is always wanted.
    let (mut low, mut high) = ordered(sign * sums.0, sign * sums.1);
    let (mut best, mut stretch) = (None, 0_i64);
    while low <= high {
        let end = if best.is_some() { low + (high - low) / 2 } else { high.min(low.saturating_add(stretch)) };
        let narrowed = Structure::within(puzzle, ordered(sign * low, sign * end));
        match narrowed.map_or(Ok(None), |narrowed| first(puzzle, narrowed, seed, control))? {
            Some(numbers) => {
                high = sign * Solution::new(puzzle, numbers.clone()).sum_units - 1;
                best = Some(numbers);
            }
            None => (low, stretch) = (end + 1, stretch.saturating_mul(2).saturating_add(1)),
        }
    }
    Ok(best)
}
