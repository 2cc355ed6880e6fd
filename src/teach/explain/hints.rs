//! Hints for whatever right entries a pupil has made, worked out beforehand for a page that holds no solver.

use std::collections::{BTreeSet, VecDeque};

use super::Rungs;
use crate::puzzle::Puzzle;
use crate::search::{Control, Solution, Stopped};
use crate::teach::deduce::{Effect, Move, Slate};
use crate::teach::frozen::rules::{self, Rules};
use crate::teach::route::Walk;
use crate::teach::route::products::Progress;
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

/// A hint for each line's last gap, for each full line, and for up to so many of the slates on which those are no help.
pub(crate) fn table(
    puzzle: &Puzzle,
    solution: &Solution,
    most_slates: usize,
    rules: &Rules,
    control: &Control,
) -> Result<Vec<Hint>, Stopped> {
    if puzzle.times {
        return super::products::hints(&Progress::new(puzzle, &solution.units), control);
    }
    let Some(start) = Slate::new(puzzle) else { return Ok(Vec::new()) };
    let with = |cells: &[usize]| {
        let mut slate = start.clone();
        slate.apply(&Effect::placing(cells.iter().map(|&cell| (cell, solution.units[cell])).collect()));
        slate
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
            let mut slate = with(&empty.iter().copied().filter(|&other| other != cell).collect::<Vec<_>>());
            slate.sums = Some(vec![solution.sum_units]);
            hints.push(Hint { needs_sum, ..Hint::new(slate, &start, &[Move::LastCell(line).into()], true) });
        }
    }

    // The slates along the explanation come first, and then those that a guess leads to.
    let mut walk = Walk::new(start.clone(), Some(solution.clone()), true, rules, control)?.hasty().for_hints();
    let (mut seen, mut waiting) = (BTreeSet::new(), VecDeque::from([(start.clone(), true)]));
    while let Some((slate, is_on_the_way)) = waiting.pop_front() {
        let slate = after_easy_lines(slate);
        let filled = filled_since(&start, &slate);
        if slate.empty_cells == 0 || (!is_on_the_way && seen.len() >= most_slates) || !seen.insert(filled.clone()) {
            continue;
        }
        let mut known = with(&filled);
        if hints.iter().any(|hint| hint.gives.is_empty() && hint.needs.iter().all(|cell| filled.contains(cell))) {
            known.sums = Some(vec![solution.sum_units]);
        }
        walk.restart(known);
        while walk.slate.empty_cells == slate.empty_cells {
            hints.push(next_hint(&mut walk, &start)?);
        }
        waiting.push_front((with(&filled_since(&start, &walk.slate)), is_on_the_way));
        waiting.extend(
            slate
                .empty()
                .take(most_slates.saturating_sub(seen.len()))
                .map(|cell| (with(&[&filled[..], &[cell]].concat()), false)),
        );
    }
    Ok(hints)
}

/// The steps to the next cell, or to the sum if that comes first, so that a page need prove it only once.
fn next_hint(walk: &mut Walk<'_>, start: &Slate<'_>) -> Result<Hint, Stopped> {
    let (before, mut links) = (walk.slate.clone(), Vec::new());
    while (walk.slate.empty_cells, walk.slate.sum()) == (before.empty_cells, before.sum()) {
        links.extend(walk.advance()?);
    }
    Ok(Hint { needs_sum: before.sum() != start.sum(), ..Hint::new(before, start, &links, false) })
}

fn after_easy_lines(mut slate: Slate<'_>) -> Slate<'_> {
    while let Some((_, effect)) = rules::easy(&slate).filter(|(rule, _)| !matches!(rule, Move::LastNumber)) {
        slate.apply(&effect);
    }
    slate
}

fn filled_since(start: &Slate<'_>, slate: &Slate<'_>) -> Vec<usize> {
    start.empty().filter(|&cell| slate.values[cell].is_some()).collect()
}

impl Hint {
    fn new(slate: Slate<'_>, start: &Slate<'_>, links: &[Link], is_easy: bool) -> Self {
        let needs = filled_since(start, &slate);
        let mut after = slate.clone();
        follow(&mut after, links);
        Self { needs, needs_sum: false, gives: filled_since(&slate, &after), is_easy, rungs: Rungs::new(slate, links) }
    }
}
