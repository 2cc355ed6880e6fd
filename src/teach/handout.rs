//! Several figures and grades together, in as many versions as there are pupils.

use super::generate::validate;
use super::shortfall::Lack;
use super::{Difficulty, Generated, Request, Shortfall, generate};
use crate::puzzle::{InputError, Puzzle};
use crate::search::{Control, Solution};

/// A puzzle of a handout.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Dealt {
    /// The puzzle, with its clues, and with its sum if that is shown.
    pub puzzle: Puzzle,
    /// Its one solution.
    pub solution: Solution,
    /// The index of the puzzle that it was made from.
    pub base: usize,
    /// Its grade.
    pub grade: Difficulty,
    /// Its level, from 1 to 3, on a planned sheet.
    pub level: Option<u8>,
    /// Its version, from 1.
    pub version: usize,
}

/// The result of [`handout`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Handout {
    /// The puzzles, by version, then by base, and then by grade.
    pub puzzles: Vec<Dealt>,
    /// Why there are too few, if there are. Unless the work was stopped, it counts as proved if any part's shortfall is.
    pub shortfall: Option<Shortfall>,
    /// As for a [`Batch`](super::Batch), of any part.
    pub needs_long_lists: bool,
}

/// Makes the request's count of puzzles from each base at each grade, in each of some versions.
///
/// Each part is what [`generate`] gives with the same seed, dealt out in order, so no two versions share a puzzle.
pub fn handout(
    bases: &[Puzzle],
    grades: &[Difficulty],
    versions: usize,
    request: &Request,
    control: &Control,
) -> Result<Handout, InputError> {
    let parts: Vec<(usize, Difficulty)> =
        (0..bases.len()).flat_map(|base| grades.iter().map(move |&grade| (base, grade))).collect();
    let part_request = |difficulty, times: usize| Request {
        difficulty,
        count: request.count.saturating_mul(versions).saturating_mul(times),
        ..request.clone()
    };
    for &(base, grade) in &parts {
        validate(&bases[base], &part_request(grade, parts.len()))?;
    }

    let (mut puzzles, mut lacks, mut needs_long_lists) = (Vec::new(), Vec::new(), false);
    for &(base, grade) in &parts {
        let so_far = puzzles.len() as u64;
        let all = (request.count * versions * parts.len()) as u64;
        let outer = control.clone();
        let batch = generate(
            &bases[base],
            &part_request(grade, 1),
            &control.clone().on_progress(move |done, _| outer.report(so_far + done, all)),
        )?;
        for (nth, Generated { puzzle, solution }) in batch.puzzles.into_iter().enumerate() {
            puzzles.push(Dealt { puzzle, solution, base, grade, level: None, version: 1 + nth / request.count });
        }
        needs_long_lists |= batch.needs_long_lists;
        for mut lack in batch.shortfall.into_iter().flat_map(|shortfall| shortfall.lacks) {
            if parts.len() > 1 {
                lack.of = Some(bases[base].short_name().into());
            }
            lacks.push(lack);
        }
    }
    puzzles.sort_by_key(|dealt| dealt.version);
    let stops: Vec<_> = lacks.iter().map(Lack::stopped).collect();
    // That is the time limit or Ctrl-C if either has come, and otherwise a proved shortfall.
    let weightiest = control.check().err();
    let shortfall = match stops.first() {
        None => None,
        Some(_) if stops.contains(&weightiest) => Some(Shortfall::new(weightiest, lacks, &bases[0])),
        Some(&first) => Some(Shortfall::new(first, lacks, &bases[0])),
    };
    Ok(Handout { puzzles, shortfall, needs_long_lists })
}
