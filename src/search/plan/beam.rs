//! A beam search for good orders of a small figure's cells.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use crate::search::model::greedy::lines_at;
use crate::search::model::linear::{Echelon, PRIME};
use crate::search::model::system::System;
use crate::search::{Control, Dice, Stopped};

/// About how often a computed cell's value is in the range of the numbers at all.
const IN_RANGE: f64 = 0.6;

/// Part of an order. Variables are counted here from 0, the sum, through the cells that are on a line.
#[derive(Clone)]
struct Prefix {
    order: Vec<usize>,
    placed: u128,
    /// Each variable's value in as many random solutions as there are freedoms left. A variable that is zero in all
    /// is determined, and two whose values are in proportion determine each other.
    samples: Vec<Vec<u64>>,
    /// Estimated nodes at this depth, and at all depths so far.
    nodes: f64,
    cost: f64,
}

struct Beam<'a> {
    system: &'a System,
    variables: Vec<usize>,
    /// For each variable, those on just the same lines.
    twins: Vec<u128>,
    /// How many lines each is on.
    degrees: Vec<usize>,
    lines: Vec<Vec<usize>>,
}

/// The most promising orders, best first, by a beam search on estimated nodes. None if the figure is too large.
pub(crate) fn orders(
    system: &System,
    echelon: &Echelon,
    width: usize,
    control: &Control,
) -> Result<Vec<Vec<usize>>, Stopped> {
    let lines_at = lines_at(system);
    let (on_lines, loose): (Vec<usize>, Vec<usize>) = system.open.iter().partition(|&&cell| !lines_at[cell].is_empty());
    if system.open.len() >= 128 {
        return Ok(Vec::new());
    }
    let variables: Vec<usize> = [system.sum_variable()].into_iter().chain(on_lines).collect();
    let mut classes: HashMap<&[usize], u128> = HashMap::new();
    for (index, &cell) in variables.iter().enumerate().skip(1) {
        *classes.entry(&lines_at[cell]).or_default() |= 1 << index;
    }
    let twins = variables
        .iter()
        .enumerate()
        .map(|(index, &cell)| if index == 0 { 1 } else { classes[&lines_at[cell][..]] })
        .collect();
    let mut dice = Dice::new(0, 0);
    let sample = |_| {
        let values = echelon.sample(false, &mut dice);
        variables.iter().map(|&variable| values[variable]).collect()
    };
    let samples = (0..echelon.freedom() + 1).map(sample).collect();
    let mut lines = vec![Vec::new(); system.line_rows().len()];
    for (index, &cell) in variables.iter().enumerate().skip(1) {
        lines_at[cell].iter().for_each(|&line| lines[line].push(index));
    }
    let degrees = variables.iter().map(|&variable| lines_at[variable].len()).collect();
    let beam = Beam { system, variables, twins, degrees, lines };
    let orders =
        beam.search(Prefix { order: Vec::new(), placed: 0, samples, nodes: 1.0, cost: 0.0 }, width, control)?;
    Ok(orders
        .iter()
        .map(|order| order.iter().map(|&index| beam.variables[index]).chain(loose.iter().copied()).collect())
        .collect())
}

impl Beam<'_> {
    fn search(&self, mut root: Prefix, width: usize, control: &Control) -> Result<Vec<Vec<usize>>, Stopped> {
        let count = self.variables.len();
        root.order = (0..count).filter(|&variable| root.samples[0][variable] == 0).collect();
        root.placed = root.order.iter().map(|variable| 1 << variable).sum();
        if self.system.has_few_sums() && root.placed & 1 == 0 {
            root = root.after(&members(root.determined_by(0)).collect::<Vec<_>>(), 1.0, 0.0);
        }
        let mut beam = vec![root];
        while beam.first().is_some_and(|best| best.order.len() < count) {
            control.check()?;
            let mut moves = Vec::new();
            for prefix in &beam {
                let mut covered = prefix.placed;
                for cell in 1..count {
                    if covered >> cell & 1 == 0 && (self.twins[cell] & !prefix.placed).trailing_zeros() as usize == cell
                    {
                        let group = prefix.determined_by(cell);
                        covered |= group;
                        let (nodes, cost) = self.estimate(prefix, group);
                        moves.push((cost + 8.0 * nodes, prefix, group, nodes, cost));
                    }
                }
            }
            moves.sort_by(|a, b| a.0.total_cmp(&b.0));
            // Ties go by shape, so that the order in which cells were typed decides nothing.
            let mut seen = HashSet::new();
            let mut next = Vec::new();
            for tied in moves.chunk_by(|a, b| a.0 == b.0) {
                if next.len() >= width {
                    break;
                }
                let mut shaped: Vec<_> = tied.iter().map(|step| (self.shape(step.1.placed, step.2), step)).collect();
                shaped.sort_by_key(|&(shape, _)| shape);
                let fresh = shaped.into_iter().filter(|&(shape, _)| seen.insert(shape)).take(width - next.len());
                next.extend(fresh.map(|(_, &(_, prefix, group, nodes, cost))| {
                    prefix.after(&self.arranged(prefix, group).0, nodes, cost)
                }));
            }
            beam = next;
        }
        Ok(beam.into_iter().map(|prefix| prefix.order).filter(|order| order.len() == count).collect())
    }

    /// A hash of which cells are placed and which come next, the same for any two that a symmetry swaps.
    fn shape(&self, placed: u128, group: u128) -> u64 {
        let mixed = |hash: u64| (hash ^ hash >> 29).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(31);
        let state = |variable: usize| (placed >> variable & 1) as u64 + 2 * (group >> variable & 1) as u64;
        let mut hashes: Vec<u64> = (0..self.variables.len()).map(state).collect();
        for _ in 0..2 {
            let before = hashes.clone();
            for line in &self.lines {
                let whole = mixed(line.iter().fold(0, |whole, &variable| mixed(before[variable]).wrapping_add(whole)));
                line.iter().for_each(|&variable| hashes[variable] = hashes[variable].wrapping_add(whole));
            }
        }
        hashes.into_iter().fold(0, |whole, hash| mixed(hash).wrapping_add(whole))
    }

    /// Some variables that determine each other, with the best one to choose first, and how many of them move step
    /// for step with it. Those come next, since only they can filter its candidates.
    fn arranged(&self, prefix: &Prefix, group: u128) -> (Vec<usize>, usize) {
        let pace = |variable: usize| prefix.samples[0][variable].min(PRIME - prefix.samples[0][variable]);
        let in_step = |variable: usize| members(group & !1).filter(|&other| pace(other) == pace(variable)).count();
        let mut cells: Vec<usize> = members(group & !1).collect();
        cells.sort_by_key(|&cell| Reverse((in_step(cell), self.degrees[cell])));
        let filtering = in_step(cells[0]);
        (cells.into_iter().chain(members(group & 1)).collect(), filtering)
    }

    fn estimate(&self, prefix: &Prefix, group: u128) -> (f64, f64) {
        let (arranged, filtering) = self.arranged(prefix, group);
        let system = self.system;
        let span = system.top() as f64 + 1.0;
        let mut placed = prefix.placed;
        let mut nodes = prefix.nodes;
        let mut tried = 0.0;
        for (index, variable) in arranged.into_iter().filter(|&variable| variable != 0).enumerate() {
            let used = if system.structure.reuse { 0 } else { (placed >> 1).count_ones() as usize };
            let left = (system.values.len().saturating_sub(used).max(1) as f64).min(span);
            placed |= 1 << variable;
            // Twins take their numbers in rising order.
            let orders = f64::from((placed & self.twins[variable]).count_ones());
            nodes *= if index == 0 { left } else { IN_RANGE * left / span } / orders;
            if index < filtering {
                tried = nodes;
            }
        }
        (nodes, prefix.cost + prefix.nodes + tried)
    }
}

fn members(group: u128) -> impl Iterator<Item = usize> {
    let rest = std::iter::successors(Some(group), |&rest| Some(rest & rest.wrapping_sub(1)));
    rest.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

impl Prefix {
    fn determined_by(&self, chosen: usize) -> u128 {
        let (first, second) = (&self.samples[0], &self.samples[self.samples.len().min(2) - 1]);
        let in_proportion = |&other: &usize| {
            self.placed >> other & 1 == 0
                && first[other] * second[chosen] % PRIME == first[chosen] * second[other] % PRIME
        };
        (0..first.len()).filter(in_proportion).map(|other| 1 << other).sum()
    }

    /// Chooses the first of some variables, which determines the others.
    fn after(&self, variables: &[usize], nodes: f64, cost: f64) -> Self {
        let (chosen, group) = (variables[0], variables.iter().map(|variable| 1 << variable).sum::<u128>());
        let (kept, last) = (self.samples.len().max(2) - 1, &self.samples[self.samples.len() - 1]);
        let cleared = |sample: &Vec<u64>| {
            sample
                .iter()
                .zip(last)
                .map(|(own, other)| (own * last[chosen] + (PRIME - other) * sample[chosen]) % PRIME)
                .collect()
        };
        let order = [&self.order, variables].concat();
        Self {
            order,
            placed: self.placed | group,
            samples: self.samples[..kept].iter().map(cleared).collect(),
            nodes,
            cost,
        }
    }
}
