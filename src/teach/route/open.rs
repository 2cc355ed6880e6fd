//! The way to one of many solutions. Nothing has to be ruled out: see what a group of cells must make, and try numbers
//! that do it.

use std::sync::Arc;

use super::reason::{Link, Reason};
use super::school::{self, Crossing, Tally, few_ways};
use crate::search::{Control, Solution, Stopped, find_where};
use crate::teach::deduce::combination::{Reading, empty_terms, read};
use crate::teach::deduce::ways::MAX_LISTED;
use crate::teach::deduce::{Combination, Effect, Move, Position};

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

/// The next step where no easy rule applies. The solution may be replaced by another that agrees with the position.
pub(super) fn next(position: &Position<'_>, solution: &mut Solution, control: &Control) -> Result<Link, Stopped> {
    let covers = covers(position);
    let overlap = covers.last().filter(|all| all.added.len() == position.gaps.len() && all.rounds == 1);
    if let Some(link) = covers.iter().find_map(|cover| settling(position, cover)) {
        return Ok(link);
    }
    if let Some(crossing) = Crossing::find(position) {
        return Ok(Reason::Crossing(crossing).into());
    }
    let with_ways = (0..position.gaps.len()).filter_map(|line| Some((few_ways(position, line)?.len(), line)));
    let shared: Vec<usize> = overlap.iter().flat_map(|all| empty_terms(position, all)).map(|term| term.0).collect();
    let (aim, cells) = if let Some((_, line)) = with_ways.min() {
        (Aim::Ways(line), position.empty_in(line).collect())
    } else if position.puzzle.lists_only_addends() {
        (built(position), position.empty().filter(|&cell| !position.figure().is_total(cell)).collect())
    } else if let Some(all) = overlap.filter(|_| !shared.is_empty()) {
        (Aim::Shared(all.clone()), shared)
    } else if let Some(pairs) = school::smallest_with_largest(position) {
        let mut values = solution.units.clone();
        pairs.iter().for_each(|&(cell, value)| values[cell] = value);
        *solution = Solution::new(position.puzzle, values);
        (Aim::Pairs, pairs.into_iter().map(|pair| pair.0).collect())
    } else if Tally::of(position).is_some() {
        return Ok(Reason::CountWays.into());
    } else {
        tightest_line(position)
    };
    let mut effect = Effect::placing(cells.iter().map(|&cell| (cell, solution.units[cell])).collect());
    if matches!(aim, Aim::Shared(_)) && cells.len() == 1 && position.sums.as_ref().is_some_and(|sums| sums.len() > 1) {
        effect.sums = Some(vec![solution.sum_units]);
    }
    let differs = |other: &Solution| cells.iter().any(|&cell| other.units[cell] != solution.units[cell]);
    let is_choice = match find_where(&position.remaining(), &control.with_effort(EFFORT), differs) {
        Err(Stopped::Effort) => true,
        other => other?.is_some(),
    };
    Ok(Reason::Try(Attempt { aim, effect, is_choice }).into())
}

/// The sets of lines that hold every number: those that do not cross, and last all the lines.
fn covers(position: &Position<'_>) -> Vec<Arc<Combination>> {
    let lines = position.gaps.len();
    let apart = (0..lines.min(MAX_STARTS)).map(|first| position.figure().lines_apart_from(first));
    let sets = apart.chain([(0..lines).collect()]);
    sets.filter_map(|set| Combination::of_every_number(position.puzzle, &set)).map(Arc::new).collect()
}

/// The step that gives the sum, or a lone shared cell, or the few values that those can have.
fn settling(position: &Position<'_>, cover: &Arc<Combination>) -> Option<Link> {
    if empty_terms(position, cover).len() > 1 {
        return None;
    }
    let is_short = !matches!(read(position, cover)?, Reading::Cases(cases) if cases.len() > MAX_LISTED);
    Some(Link::from(Move::Combine(cover.clone()))).filter(|link| is_short && link.effect(position).is_some())
}

fn built(position: &Position<'_>) -> Aim {
    if !position.puzzle.uses_all_addends() {
        return Aim::Start;
    }
    let figure = position.figure();
    let upwards = figure.totals_upwards().unwrap_or_default();
    let mut counts = Vec::new();
    for addend in figure.addend_cells() {
        let mut often: Vec<i64> = (0..position.values.len()).map(|cell| (cell == addend).into()).collect();
        figure.add_upwards(&upwards, &mut often);
        counts.push((addend, often));
    }
    for &(total, _) in upwards.iter().filter(|total| position.values[total.0].is_some()) {
        let terms: Vec<(usize, i64)> = counts.iter().map(|(addend, often)| (*addend, often[total])).collect();
        if terms.iter().all(|term| term.1 > 0) && terms.iter().any(|term| term.1 > 1) {
            return Aim::Built(total, terms);
        }
    }
    Aim::Start
}

/// The gaps of the line that leaves the least choice, or else the cells that are on no line.
fn tightest_line(position: &Position<'_>) -> (Aim, Vec<usize>) {
    let has_goal = |line: usize| {
        position.shortfall(line).is_some() && position.empty_in(line).all(|cell| position.figure().sign(line, cell) > 0)
    };
    let candidates = |line: usize| position.empty_in(line).map(|cell| position.candidates(cell).len()).sum::<usize>();
    let unfinished = (0..position.gaps.len()).filter(|&line| position.gaps[line] > 0);
    let Some(line) = unfinished.min_by_key(|&line| (!has_goal(line), position.gaps[line], candidates(line))) else {
        return (Aim::Start, position.empty().collect());
    };
    let gaps = position.empty_in(line).filter(|&cell| position.figure().sign(line, cell) > 0).collect();
    (if has_goal(line) { Aim::Line(line) } else { Aim::Start }, gaps)
}
