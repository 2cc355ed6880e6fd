//! Hints for whatever right entries a pupil has made, worked out beforehand for a page that holds no solver.

use std::collections::{BTreeSet, VecDeque};

use super::{AlgebraWalk, Rungs, sums};
use crate::puzzle::Puzzle;
use crate::search::{Control, General, Solution, Stopped, has_another};
use crate::teach::deduce::{Effect, Move, Position};
use crate::teach::frozen::rules::{self, Rules};
use crate::teach::route::Walk;
use crate::teach::route::products::ProductPosition;
use crate::teach::route::reason::{Link, follow};

#[derive(serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Hint {
    /// The cells, other than clues, that must be filled for it to apply.
    pub(super) needs: Vec<usize>,
    /// The hint takes the sum as known, which the puzzle does not show.
    pub(super) needs_sum: bool,
    /// The cells that it fills. With none, it gives the sum.
    pub(super) gives: Vec<usize>,
    /// The hint is about one line, whatever else is filled.
    pub(super) is_easy: bool,
    #[serde(flatten)]
    pub(super) rungs: Rungs,
}

/// A hint for each line's last gap, for each full line, and for up to so many of the positions on which those are no help.
pub(crate) fn table(
    puzzle: &Puzzle,
    solution: &Solution,
    most_positions: usize,
    rules: &Rules,
    control: &Control,
) -> Result<Vec<Hint>, Stopped> {
    let has_letters = puzzle.is_algebra() || !puzzle.letters().is_empty();
    if has_letters
        && let Some(walk) =
            AlgebraWalk::new(puzzle, solution, !has_another(puzzle, &solution.units, control)?, control)?
    {
        return walk.hints(General::of(puzzle, control)?.is_some_and(|general| general.has_free_letters()));
    } else if puzzle.times {
        return super::products::hints(&ProductPosition::new(puzzle, &solution.units), control);
    }
    let Some(start) = Position::new(puzzle) else { return Ok(Vec::new()) };
    let with = |cells: &[usize]| {
        let mut position = start.clone();
        position.apply(&Effect::placing(cells.iter().map(|&cell| (cell, solution.units[cell])).collect()));
        position
    };
    let mut hints = Vec::new();
    for line in 0..puzzle.lines().len() {
        control.check()?;
        let empty: Vec<usize> = start.empty_in(line).collect();
        let needs_sum = start.shortfall(line).is_none();
        if needs_sum {
            hints.push(Hint::new(with(&empty), &start, &[Move::FullLine(line).into()], true));
        }
        for &cell in &empty {
            let mut position = with(&empty.iter().copied().filter(|&other| other != cell).collect::<Vec<_>>());
            position.sums = Some(vec![solution.sum_units]);
            hints.push(Hint { needs_sum, ..Hint::new(position, &start, &[Move::LastCell(line).into()], true) });
        }
    }

    // The positions along the explanation come first, and then those that a guess leads to.
    let mut walk = Walk::new(start.clone(), Some(solution.clone()), true, rules, control)?.hasty().for_hints();
    let (mut seen, mut waiting) = (BTreeSet::new(), VecDeque::from([(start.clone(), true)]));
    while let Some((position, is_on_the_way)) = waiting.pop_front() {
        let position = after_easy_lines(position);
        let filled = filled_since(&start, &position);
        if position.empty_cells == 0 || (!is_on_the_way && seen.len() >= most_positions) || !seen.insert(filled.clone())
        {
            continue;
        }
        let mut known = with(&filled);
        if hints.iter().any(|hint| hint.gives.is_empty() && hint.needs.iter().all(|cell| filled.contains(cell))) {
            known.sums = Some(vec![solution.sum_units]);
        }
        walk.restart(known);
        while walk.position.empty_cells == position.empty_cells {
            hints.push(next_hint(&mut walk, &start)?);
        }
        waiting.push_front((with(&filled_since(&start, &walk.position)), is_on_the_way));
        waiting.extend(
            position
                .empty()
                .take(most_positions.saturating_sub(seen.len()))
                .map(|cell| (with(&[&filled[..], &[cell]].concat()), false)),
        );
    }
    Ok(hints)
}

/// The steps to the next cell, or to the sum if that comes first, so that a page need prove it only once.
fn next_hint(walk: &mut Walk<'_>, start: &Position<'_>) -> Result<Hint, Stopped> {
    let (before, mut links) = (walk.position.clone(), Vec::new());
    while (walk.position.empty_cells, walk.position.sum()) == (before.empty_cells, before.sum()) {
        links.extend(walk.advance()?);
    }
    Ok(Hint { needs_sum: before.sum() != start.sum(), ..Hint::new(before, start, &links, false) })
}

fn after_easy_lines(mut position: Position<'_>) -> Position<'_> {
    while let Some((_, effect)) = rules::easy(&position).filter(|(rule, _)| !matches!(rule, Move::LastNumber)) {
        position.apply(&effect);
    }
    position
}

fn filled_since(start: &Position<'_>, position: &Position<'_>) -> Vec<usize> {
    start.empty().filter(|&cell| position.values[cell].is_some()).collect()
}

impl Hint {
    fn new(position: Position<'_>, start: &Position<'_>, links: &[Link], is_easy: bool) -> Self {
        let needs = filled_since(start, &position);
        let mut after = position.clone();
        follow(&mut after, links);
        Self {
            needs,
            needs_sum: false,
            gives: filled_since(&position, &after),
            is_easy,
            rungs: Rungs::of_steps(&sums::told(position, links, true)),
        }
    }
}
