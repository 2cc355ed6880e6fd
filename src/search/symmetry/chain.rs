//! A stabiliser chain along the search's order of cells.

use std::collections::BTreeSet;

use num_bigint::BigUint;

use super::matching::{Matching, Moves};
use super::partition::{Graph, Partition};
use crate::search::{Control, Dice, Stopped};

/// The symmetries that keep the cells' colours, as they act on some cells in order.
///
/// A cell's orbit is where the symmetries that fix all earlier cells can take it. The orbits nest, so they form a
/// forest: a cell's orbit is the cell and its descendants. Asking each cell to be no less than its parent leaves one
/// solution of each kind, if its numbers all differ.
pub(crate) struct Chain {
    pub(crate) parents: Vec<Option<usize>>,
    /// How many symmetries there are.
    pub(crate) order: BigUint,
    base: Vec<usize>,
    generators: Vec<Moves>,
}

impl Chain {
    pub(crate) fn new<C: Ord>(
        graph: &Graph,
        colours: &[C],
        base: &[usize],
        control: &Control,
    ) -> Result<Self, Stopped> {
        let (mut left, _) = Partition::new(graph, colours);
        let descend = |&cell: &usize| {
            let mark = left.mark();
            left.single_out(graph, cell);
            mark
        };
        let marks: Vec<usize> = base.iter().map(descend).collect();
        let mut matching = Matching { graph, right: left.clone(), left };
        let mut chain =
            Self { parents: vec![None; graph.cells], order: 1_u8.into(), base: base.to_vec(), generators: Vec::new() };
        let mut orbits = Orbits::new(graph.cells);
        // Going up from the last cell, the symmetries already found save most of the searches.
        for (&cell, mark) in base.iter().zip(marks).rev() {
            let marks = [mark; 2];
            matching.undo(marks);
            let alike = matching.left.members(matching.left.block[cell]).to_vec();
            for &other in alike.iter().rev() {
                if orbits.size(cell) == alike.len() {
                    break;
                }
                if orbits.root(other) == orbits.root(cell) {
                    continue;
                }
                control.check()?;
                let found = if matching.pair(cell, other) { matching.find(Some(marks), control)? } else { None };
                matching.undo(marks);
                if let Some(mut moves) = found {
                    moves.retain(|&(from, _)| from < graph.cells);
                    moves.iter().for_each(|&(from, to)| orbits.join(from, to));
                    chain.generators.push(moves);
                }
            }
            chain.order *= orbits.size(cell);
            let root = orbits.root(cell);
            for orphan in std::mem::replace(&mut orbits.orphans[root], vec![cell]) {
                chain.parents[orphan] = (orphan != cell).then_some(cell);
            }
        }
        Ok(chain)
    }

    /// For each cell, how many in its orbit have its value, where that is more than itself.
    /// `counts` is scratch space, all zeros before and after.
    pub(crate) fn ties(&self, values: &[i64], counts: &mut [u32]) -> Vec<u32> {
        let mut ties = Vec::new();
        for &cell in self.base.iter().rev() {
            let tied = 1 + std::mem::take(&mut counts[cell]);
            if tied > 1 {
                ties.push(tied);
            }
            if let Some(parent) = self.parents[cell].filter(|&parent| values[parent] == values[cell]) {
                counts[parent] += tied;
            }
        }
        ties
    }

    /// Every symmetry, as the moves of the cells in the chain.
    pub(crate) fn elements(&self) -> Vec<Moves> {
        let identity: Vec<usize> = (0..self.parents.len()).collect();
        let on_base = |map: &Vec<usize>| {
            self.base.iter().map(|&cell| (cell, map[cell])).filter(|(from, to)| from != to).collect()
        };
        let mut found: BTreeSet<Moves> = BTreeSet::from([Vec::new()]);
        let mut fresh = vec![identity];
        while let Some(map) = fresh.pop() {
            for generator in &self.generators {
                let mut next = map.clone();
                apply(generator, &mut next);
                if found.insert(on_base(&next)) {
                    fresh.push(next);
                }
            }
        }
        found.into_iter().collect()
    }

    /// Moves the cells' values by some symmetry.
    pub(crate) fn scramble(&self, values: &mut [i64], dice: &mut Dice) {
        for generator in self.generators.iter().cycle().take(4 * self.generators.len()) {
            if dice.below(2) == 0 {
                apply(generator, values);
            }
        }
    }
}

fn apply<T: Copy>(moves: &Moves, items: &mut [T]) {
    let moved: Vec<T> = moves.iter().map(|&(from, _)| items[from]).collect();
    moves.iter().zip(moved).for_each(|(&(_, to), item)| items[to] = item);
}

/// Disjoint sets of cells, each with its members that have no parent yet.
struct Orbits {
    links: Vec<usize>,
    sizes: Vec<usize>,
    orphans: Vec<Vec<usize>>,
}

impl Orbits {
    fn new(cells: usize) -> Self {
        Self {
            links: (0..cells).collect(),
            sizes: vec![1; cells],
            orphans: (0..cells).map(|cell| vec![cell]).collect(),
        }
    }

    fn root(&self, mut cell: usize) -> usize {
        while self.links[cell] != cell {
            cell = self.links[cell];
        }
        cell
    }

    fn size(&self, cell: usize) -> usize {
        self.sizes[self.root(cell)]
    }

    fn join(&mut self, a: usize, b: usize) {
        let (a, b) = (self.root(a), self.root(b));
        let (small, large) = if self.sizes[a] < self.sizes[b] { (a, b) } else { (b, a) };
        if small != large {
            self.links[small] = large;
            self.sizes[large] += self.sizes[small];
            let orphans = std::mem::take(&mut self.orphans[small]);
            self.orphans[large].extend(orphans);
        }
    }
}
