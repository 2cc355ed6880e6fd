//! The way to one of many solutions. Nothing has to be ruled out: see what a group of cells must make, and try numbers
//! that do it.

use std::sync::Arc;

use super::reason::{Link, Reason};
use super::school::{self, Crossing, Tally, few_ways};
use crate::search::{Control, Solution, Stopped, find_where};
use crate::teach::deduce::combination::{Reading, empty_terms, read};
use crate::teach::deduce::ways::MAX_LISTED;
use crate::teach::deduce::{Combination, Effect, Move, Slate};

/// The search steps spent on showing that a try is the only way on. Past them it counts as a choice.
const EFFORT: u64 = 200_000;
/// Sets of lines that do not cross are looked for from this many of the lines.
const MAX_STARTS: usize = 64;

/// Numbers that are known to lead to a solution.
#[derive(Clone, Debug)]
pub(crate) struct Attempt {
    pub(crate) aim: Aim,
    pub(crate) effect: Effect,
    /// The numbers are a choice: it is not proved that every solution has them.
    pub(crate) is_choice: bool,
}

/// Why those cells are tried together.
#[derive(Clone, Debug)]
pub(crate) enum Aim {
    /// The cells are the ones that all the lines together count more than once.
    Shared(Arc<Combination>),
    /// Every unfinished line needs a pair that makes the same.
    Pairs,
    /// The cells are a line's gaps.
    Line(usize),
    /// The cells are the gaps of a line that has few ways.
    Ways(usize),
    /// This filled cell is built up from all the addends, each counted so often.
    Built(usize, Vec<(usize, i64)>),
    Start,
}

/// The next step where no easy rule applies. The solution may be replaced by another that agrees with the slate.
pub(super) fn next(slate: &Slate<'_>, solution: &mut Solution, control: &Control) -> Result<Link, Stopped> {
    let covers = covers(slate);
    let overlap = covers.last().filter(|all| all.added.len() == slate.gaps.len() && all.rounds == 1);
    if let Some(link) = covers.iter().find_map(|cover| settling(slate, cover)) {
        return Ok(link);
    }
    if let Some(crossing) = Crossing::find(slate) {
        return Ok(Reason::Crossing(crossing).into());
    }
    let with_ways = (0..slate.gaps.len()).filter_map(|line| Some((few_ways(slate, line)?.len(), line)));
    let shared: Vec<usize> = overlap.iter().flat_map(|all| empty_terms(slate, all)).map(|term| term.0).collect();
    let (aim, cells) = if let Some((_, line)) = with_ways.min() {
        (Aim::Ways(line), slate.empty_in(line).collect())
    } else if slate.puzzle.lists_only_addends() {
        (built(slate), slate.empty().filter(|&cell| !slate.figure().is_total(cell)).collect())
    } else if let Some(all) = overlap.filter(|_| !shared.is_empty()) {
        (Aim::Shared(all.clone()), shared)
    } else if let Some(pairs) = school::smallest_with_largest(slate) {
        let mut values = solution.units.clone();
        pairs.iter().for_each(|&(cell, value)| values[cell] = value);
        *solution = Solution::new(slate.puzzle, values);
        (Aim::Pairs, pairs.into_iter().map(|pair| pair.0).collect())
    } else if Tally::of(slate).is_some() {
        return Ok(Reason::CountWays.into());
    } else {
        tightest_line(slate)
    };
    let mut effect = Effect::placing(cells.iter().map(|&cell| (cell, solution.units[cell])).collect());
    if matches!(aim, Aim::Shared(_)) && cells.len() == 1 && slate.sums.as_ref().is_some_and(|sums| sums.len() > 1) {
        effect.sums = Some(vec![solution.sum_units]);
    }
    let differs = |other: &Solution| cells.iter().any(|&cell| other.units[cell] != solution.units[cell]);
    let is_choice = match find_where(&slate.remaining(), &control.with_effort(EFFORT), differs) {
        Err(Stopped::Effort) => true,
        other => other?.is_some(),
    };
    Ok(Reason::Try(Attempt { aim, effect, is_choice }).into())
}

/// The sets of lines that hold every number: those that do not cross, and last all the lines.
fn covers(slate: &Slate<'_>) -> Vec<Arc<Combination>> {
    let lines = slate.gaps.len();
    let apart = (0..lines.min(MAX_STARTS)).map(|first| slate.figure().lines_apart_from(first));
    let sets = apart.chain([(0..lines).collect()]);
    sets.filter_map(|set| Combination::of_every_number(slate.puzzle, &set)).map(Arc::new).collect()
}

/// The step that gives the sum, or a lone shared cell, or the few values that those can have.
fn settling(slate: &Slate<'_>, cover: &Arc<Combination>) -> Option<Link> {
    if empty_terms(slate, cover).len() > 1 {
        return None;
    }
    let is_short = !matches!(read(slate, cover)?, Reading::Cases(cases) if cases.len() > MAX_LISTED);
    Some(Link::from(Move::Combine(cover.clone()))).filter(|link| is_short && link.effect(slate).is_some())
}

fn built(slate: &Slate<'_>) -> Aim {
    if !slate.puzzle.uses_all_addends() {
        return Aim::Start;
    }
    let figure = slate.figure();
    let upwards = figure.totals_upwards().unwrap_or_default();
    let mut counts = Vec::new();
    for addend in figure.addend_cells() {
        let mut often: Vec<i64> = (0..slate.values.len()).map(|cell| (cell == addend).into()).collect();
        figure.add_upwards(&upwards, &mut often);
        counts.push((addend, often));
    }
    for &(total, _) in upwards.iter().filter(|total| slate.values[total.0].is_some()) {
        let terms: Vec<(usize, i64)> = counts.iter().map(|(addend, often)| (*addend, often[total])).collect();
        if terms.iter().all(|term| term.1 > 0) && terms.iter().any(|term| term.1 > 1) {
            return Aim::Built(total, terms);
        }
    }
    Aim::Start
}

/// The gaps of the line that leaves the least choice, or else the cells that are on no line.
fn tightest_line(slate: &Slate<'_>) -> (Aim, Vec<usize>) {
    let has_goal = |line: usize| {
        slate.shortfall(line).is_some() && slate.empty_in(line).all(|cell| slate.figure().sign(line, cell) > 0)
    };
    let candidates = |line: usize| slate.empty_in(line).map(|cell| slate.candidates(cell).len()).sum::<usize>();
    let unfinished = (0..slate.gaps.len()).filter(|&line| slate.gaps[line] > 0);
    let Some(line) = unfinished.min_by_key(|&line| (!has_goal(line), slate.gaps[line], candidates(line))) else {
        return (Aim::Start, slate.empty().collect());
    };
    let gaps = slate.empty_in(line).filter(|&cell| slate.figure().sign(line, cell) > 0).collect();
    (if has_goal(line) { Aim::Line(line) } else { Aim::Start }, gaps)
}
