//! A beam search for good orders of a small figure's cells.
//!
//! An order grows by one free choice at a time, together with the group of variables that the choice determines.
//! After each, only the few orders that promise the smallest search tree are kept.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::freedom::{Freedom, Set};
use crate::search::bits::members;
use crate::search::model::greedy::lines_at;
use crate::search::model::linear::Echelon;
use crate::search::model::system::System;
use crate::search::{Control, Stopped};

/// About how often a computed cell's value is in the range of the numbers at all.
const IN_RANGE: f64 = 0.6;
/// What each node at the end of an unfinished order is expected to cost further down.
const COST_BELOW_A_NODE: f64 = 8.0;
/// Variables are numbered afresh here: the sum, and then the open cells that are on a line.
const SUM: usize = 0;

/// The start of an order.
struct Opening {
    order: Vec<usize>,
    placed: Set,
    freedom: Freedom,
    size: TreeSize,
}

/// An estimate of the search tree under an opening.
#[derive(Clone, Copy)]
struct TreeSize {
    /// The nodes at its last depth.
    leaves: f64,
    /// The work to reach them all.
    cost: f64,
}

/// An opening with one more choice.
struct Extension<'a> {
    opening: &'a Opening,
    group: Set,
    size: TreeSize,
    score: f64,
}

/// A group in the order in which it is placed.
struct Arranged {
    variables: Vec<usize>,
    /// How many at the front move step for step with the first, and so filter its candidates.
    in_step: usize,
}

struct Beam<'a> {
    system: &'a System,
    /// Each variable's number in the system.
    originals: Vec<usize>,
    /// For each variable, those on just the same lines, itself included.
    twins: Vec<Set>,
    /// How many lines each is on.
    degrees: Vec<usize>,
    lines: Vec<Vec<usize>>,
}

/// The most promising orders, best first. There are none if the figure is too large.
pub(super) fn orders(
    system: &System,
    echelon: &Echelon,
    width: usize,
    control: &Control,
) -> Result<Vec<Vec<usize>>, Stopped> {
    if system.open.len() >= Set::BITS as usize {
        return Ok(Vec::new());
    }
    let lines_at = lines_at(system);
    let (on_lines, loose): (Vec<usize>, Vec<usize>) = system.open.iter().partition(|&&cell| !lines_at[cell].is_empty());
    let beam = Beam::new(system, &on_lines, &lines_at);
    let mut openings = vec![beam.root(echelon)];
    while openings.first().is_some_and(|best| !beam.is_finished(best)) {
        control.check()?;
        openings = beam.best(beam.extensions(&openings), width);
    }
    let mut orders = Vec::new();
    for opening in openings.iter().filter(|opening| beam.is_finished(opening)) {
        orders.push(
            opening.order.iter().map(|&variable| beam.originals[variable]).chain(loose.iter().copied()).collect(),
        );
    }
    Ok(orders)
}

impl<'a> Beam<'a> {
    fn new(system: &'a System, cells: &[usize], lines_at: &[Vec<usize>]) -> Self {
        let mut lines = vec![Vec::new(); system.line_rows().len()];
        let mut on_same_lines: HashMap<&[usize], Set> = HashMap::new();
        for (variable, &cell) in (SUM + 1..).zip(cells) {
            *on_same_lines.entry(&lines_at[cell]).or_default() |= 1 << variable;
            lines_at[cell].iter().for_each(|&line| lines[line].push(variable));
        }
        let twins =
            [1 << SUM].into_iter().chain(cells.iter().map(|&cell| on_same_lines[&lines_at[cell][..]])).collect();
        let originals = [&[system.sum_variable()], cells].concat();
        let degrees = originals.iter().map(|&original| lines_at[original].len()).collect();
        Self { system, originals, twins, degrees, lines }
    }

    /// What is known from the start, and then the sum if there are few enough to try each.
    fn root(&self, echelon: &Echelon) -> Opening {
        let freedom = Freedom::new(echelon, &self.originals);
        let (placed, size) = (freedom.fixed(), TreeSize { leaves: 1.0, cost: 0.0 });
        let root = Opening { order: members(placed).collect(), placed, freedom, size };
        if !self.system.has_few_sums() || placed & 1 << SUM != 0 {
            return root;
        }
        root.extended(&members(root.freedom.determined_by(SUM, placed)).collect::<Vec<_>>(), size)
    }

    fn is_finished(&self, opening: &Opening) -> bool {
        opening.order.len() == self.originals.len()
    }

    /// Every next choice, the most promising first. Of twins, and of cells that determine each other, one stands for all.
    fn extensions<'o>(&self, openings: &'o [Opening]) -> Vec<Extension<'o>> {
        let mut extensions = Vec::new();
        for opening in openings {
            let mut covered = opening.placed;
            for cell in SUM + 1..self.originals.len() {
                let is_first_twin = members(self.twins[cell] & !opening.placed).next() == Some(cell);
                if covered >> cell & 1 == 0 && is_first_twin {
                    let group = opening.freedom.determined_by(cell, opening.placed);
                    covered |= group;
                    let size = self.estimate(opening, group);
                    extensions.push(Extension {
                        opening,
                        group,
                        size,
                        score: size.cost + COST_BELOW_A_NODE * size.leaves,
                    });
                }
            }
        }
        extensions.sort_by(|a, b| a.score.total_cmp(&b.score));
        extensions
    }

    /// The first few that differ in pattern. Ties go by pattern, so that the order in which cells were typed decides nothing.
    fn best(&self, extensions: Vec<Extension<'_>>, width: usize) -> Vec<Opening> {
        let (mut seen, mut best) = (HashSet::new(), Vec::new());
        for tied in extensions.chunk_by(|a, b| a.score == b.score) {
            let mut tied: Vec<_> = tied.iter().map(|extension| (self.pattern(extension), extension)).collect();
            tied.sort_by_key(|&(pattern, _)| pattern);
            for (pattern, &Extension { opening, group, size, .. }) in tied {
                if seen.insert(pattern) {
                    best.push(opening.extended(&self.arranged(opening, group).variables, size));
                }
                if best.len() == width {
                    return best;
                }
            }
        }
        best
    }

    /// A hash of which cells are placed and which come next, the same for any two that a symmetry swaps.
    /// It is two rounds of colour refinement, in which each cell takes in the hashes of its lines.
    fn pattern(&self, Extension { opening, group, .. }: &Extension<'_>) -> u64 {
        let colour = |variable: usize| (opening.placed >> variable & 1) as u64 + 2 * (group >> variable & 1) as u64;
        let mut hashes: Vec<u64> = (0..self.originals.len()).map(colour).collect();
        for _ in 0..2 {
            let before = hashes.clone();
            for line in &self.lines {
                let of_line = scrambled(unordered(line.iter().map(|&variable| before[variable])));
                for &variable in line {
                    hashes[variable] = hashes[variable].wrapping_add(of_line);
                }
            }
        }
        unordered(hashes.into_iter())
    }

    /// First the cell that the most others move step for step with, since only those can filter it. The sum goes last.
    fn arranged(&self, opening: &Opening, group: Set) -> Arranged {
        let (cells, pace) = (group & !(1 << SUM), |cell| opening.freedom.pace(cell));
        let in_step_with = |cell: usize| members(cells).filter(|&other| pace(other) == pace(cell)).count();
        let mut variables: Vec<usize> = members(cells).collect();
        variables.sort_by_key(|&cell| Reverse((in_step_with(cell), self.degrees[cell])));
        let in_step = in_step_with(variables[0]);
        variables.extend(members(group & 1 << SUM));
        Arranged { variables, in_step }
    }

    /// A choice multiplies the nodes by the numbers left. Each cell that it determines keeps only the nodes in which
    /// its value is one of those.
    fn estimate(&self, opening: &Opening, group: Set) -> TreeSize {
        let Arranged { variables, in_step } = self.arranged(opening, group);
        let span = self.system.top() as f64 + 1.0;
        let (mut placed, mut nodes, mut past_the_filters) = (opening.placed, opening.size.leaves, 0.0);
        for (nth, cell) in variables.into_iter().filter(|&variable| variable != SUM).enumerate() {
            let used = if self.system.structure.reuse { 0 } else { (placed & !(1 << SUM)).count_ones() as usize };
            let left = (self.system.values.len().saturating_sub(used).max(1) as f64).min(span);
            placed |= 1 << cell;
            // Twins take their numbers in rising order.
            let twin_orders = f64::from((placed & self.twins[cell]).count_ones());
            nodes *= if nth == 0 { left } else { IN_RANGE * left / span } / twin_orders;
            if nth < in_step {
                past_the_filters = nodes;
            }
        }
        TreeSize { leaves: nodes, cost: opening.size.cost + opening.size.leaves + past_the_filters }
    }
}

impl Opening {
    /// Chooses the first of some variables, which determines the others.
    fn extended(&self, variables: &[usize], size: TreeSize) -> Self {
        let group: Set = variables.iter().map(|variable| 1 << variable).sum();
        debug_assert_eq!(self.placed & group, 0, "no variable is placed twice");
        let (order, freedom) = ([&self.order, variables].concat(), self.freedom.after(variables[0]));
        Self { order, placed: self.placed | group, freedom, size }
    }
}

/// Fibonacci hashing: 2^64 over the golden ratio spreads any difference over all the bits.
fn scrambled(hash: u64) -> u64 {
    (hash ^ hash >> 29).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(31)
}

/// One hash for many, whatever their order.
fn unordered(hashes: impl Iterator<Item = u64>) -> u64 {
    hashes.map(scrambled).fold(0, u64::wrapping_add)
}
