//! The order in which cells are filled, which matters more than any tuning.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap, HashSet};

use super::linear::{Echelon, PRIME};
use super::model::Model;
use super::{Control, Dice, Stopped};

/// The sum, and then always the line with the fewest empty cells. Cheap at any size.
pub(super) fn greedy(model: &Model) -> Vec<usize> {
    let lines_at = lines_at(model);
    let mut empty: Vec<usize> = model.line_rows().iter().map(|row| row.terms.len() - 1).collect();
    let mut waiting: BTreeSet<(usize, usize)> = empty.iter().copied().zip(0..).collect();
    let mut placed = vec![false; model.sum + 1];
    let mut order = vec![model.sum];
    placed[model.sum] = true;
    while let Some((_, line)) = waiting.pop_first() {
        let mut cells: Vec<usize> =
            model.rows[line].terms.iter().map(|term| term.0).filter(|&cell| !placed[cell]).collect();
        cells.sort_by_key(|&cell| Reverse(lines_at[cell].len()));
        for cell in cells {
            placed[cell] = true;
            order.push(cell);
            for &other in &lines_at[cell] {
                if waiting.remove(&(empty[other], other)) {
                    empty[other] -= 1;
                    waiting.insert((empty[other], other));
                }
            }
        }
    }
    order.extend(model.open.iter().filter(|&&cell| !placed[cell]));
    order
}

/// Moves the sum from the front of a greedy order to just after the first full line.
pub(super) fn with_late_sum(model: &Model, mut order: Vec<usize>) -> Vec<usize> {
    let shortest = model.line_rows().iter().map(|row| row.terms.len()).min().unwrap_or(1);
    order[..shortest].rotate_left(1);
    order
}

pub(super) fn lines_at(model: &Model) -> Vec<Vec<usize>> {
    let mut lines_at = vec![Vec::new(); model.sum + 1];
    for (line, row) in model.line_rows().iter().enumerate() {
        for &(cell, _) in &row.terms {
            lines_at[cell].push(line);
        }
    }
    lines_at
}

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
    model: &'a Model,
    variables: Vec<usize>,
    /// For each variable, those on just the same lines.
    twins: Vec<u128>,
}

/// The most promising orders, best first, by a beam search on estimated nodes. None if the figure is too large.
pub(super) fn beam(
    model: &Model,
    echelon: &Echelon,
    width: usize,
    control: &Control,
) -> Result<Vec<Vec<usize>>, Stopped> {
    let lines_at = lines_at(model);
    let (on_lines, loose): (Vec<usize>, Vec<usize>) = model.open.iter().partition(|&&cell| !lines_at[cell].is_empty());
    if model.open.len() >= 128 {
        return Ok(Vec::new());
    }
    let variables: Vec<usize> = [model.sum].into_iter().chain(on_lines).collect();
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
    let beam = Beam { model, variables, twins };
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
        if self.model.has_few_sums() && root.placed & 1 == 0 {
            root = root.after(0, root.determined_by(0), 1.0, 0.0);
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
                        let (nodes, cost) = self.estimate(prefix, cell, group);
                        moves.push((cost + 8.0 * nodes, prefix, cell, group, nodes, cost));
                    }
                }
            }
            moves.sort_by(|a, b| a.0.total_cmp(&b.0));
            let mut seen = HashSet::new();
            let fresh = moves.into_iter().filter(|&(_, prefix, _, group, ..)| {
                (prefix.placed | group).count_ones() as usize == count || seen.insert(prefix.placed | group)
            });
            beam = fresh
                .take(width)
                .map(|(_, prefix, cell, group, nodes, cost)| prefix.after(cell, group, nodes, cost))
                .collect();
        }
        Ok(beam.into_iter().map(|prefix| prefix.order).filter(|order| order.len() == count).collect())
    }

    fn estimate(&self, prefix: &Prefix, cell: usize, group: u128) -> (f64, f64) {
        let model = self.model;
        let span = model.top() as f64 + 1.0;
        let mut placed = prefix.placed;
        let mut nodes = prefix.nodes;
        let mut tried = 0.0;
        for (index, variable) in members(cell, group).filter(|&variable| variable != 0).enumerate() {
            let used = if model.problem.reuse { 0 } else { (placed >> 1).count_ones() as usize };
            let left = (model.values.len().saturating_sub(used).max(1) as f64).min(span);
            placed |= 1 << variable;
            // Twins take their numbers in rising order.
            let orders = f64::from((placed & self.twins[variable]).count_ones());
            nodes *= if index == 0 { left } else { IN_RANGE * left / span } / orders;
            // Candidates are filtered by the first computed cells before any is tried.
            if index < 3 {
                tried = nodes;
            }
        }
        (nodes, prefix.cost + prefix.nodes + tried)
    }
}

/// The chosen variable, and then the others that it determines.
fn members(chosen: usize, group: u128) -> impl Iterator<Item = usize> {
    let rest = std::iter::successors(Some(group & !(1 << chosen)), |&rest| Some(rest & rest.wrapping_sub(1)));
    [chosen].into_iter().chain(rest.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize))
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

    fn after(&self, chosen: usize, group: u128, nodes: f64, cost: f64) -> Self {
        let (kept, last) = (self.samples.len().max(2) - 1, &self.samples[self.samples.len() - 1]);
        let cleared = |sample: &Vec<u64>| {
            sample
                .iter()
                .zip(last)
                .map(|(own, other)| (own * last[chosen] + (PRIME - other) * sample[chosen]) % PRIME)
                .collect()
        };
        let order = self.order.iter().copied().chain(members(chosen, group)).collect();
        Self {
            order,
            placed: self.placed | group,
            samples: self.samples[..kept].iter().map(cleared).collect(),
            nodes,
            cost,
        }
    }
}
