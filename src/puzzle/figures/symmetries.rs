//! The symmetries of a drawing: the ways to turn it or flip it over that leave it looking the same.

use std::collections::BTreeMap;

use num_integer::Integer;

/// Any group of them. Each is one of a few starts, followed by some number of one smallest turn.
///
/// A large wheel has too many to write out, so it has two starts, plain and flipped, and many turns. A small group of
/// any other kind has a start for each of its members, and no turn.
#[derive(Debug)]
pub(crate) struct Symmetries {
    /// Where each start takes each cell, and whether it flips. The first moves nothing.
    starts: Vec<(Vec<usize>, bool)>,
    /// How many of the smallest turn make a full turn.
    turns: usize,
    /// The cycles of the smallest turn, and for each cell its cycle and its place there.
    cycles: Vec<Vec<usize>>,
    places: Vec<(usize, usize)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Symmetry {
    start: usize,
    turns: usize,
}

impl Symmetries {
    /// The symmetries of a flat figure, from where its smallest turn and one flip take each cell.
    pub(super) fn flat(
        cells: usize,
        turns: usize,
        turn: impl Fn(usize) -> usize,
        flip: impl Fn(usize) -> usize,
    ) -> Self {
        Self::new(vec![((0..cells).collect(), false), ((0..cells).map(flip).collect(), true)], turns, turn)
    }

    /// The symmetries of a figure that looks the same after a turn, and not in a mirror.
    pub(super) fn turning(cells: usize, turns: usize, turn: impl Fn(usize) -> usize) -> Self {
        Self::new(vec![((0..cells).collect(), false)], turns, turn)
    }

    /// Any small group, as where each member takes each cell and whether it flips. The first moves nothing.
    pub(super) fn listed(members: Vec<(Vec<usize>, bool)>) -> Self {
        Self::new(members, 1, |cell| cell)
    }

    fn new(starts: Vec<(Vec<usize>, bool)>, turns: usize, turn: impl Fn(usize) -> usize) -> Self {
        let mut places = vec![None; starts[0].0.len()];
        let mut cycles: Vec<Vec<usize>> = Vec::new();
        for first in 0..places.len() {
            let (mut cell, mut cycle) = (first, Vec::new());
            while places[cell].is_none() {
                places[cell] = Some((cycles.len(), cycle.len()));
                cycle.push(cell);
                cell = turn(cell);
            }
            if !cycle.is_empty() {
                debug_assert!(turns.is_multiple_of(cycle.len()));
                cycles.push(cycle);
            }
        }
        Self { starts, turns, cycles, places: places.into_iter().flatten().collect() }
    }

    pub(crate) fn moved(&self, symmetry: Symmetry, cell: usize) -> usize {
        let (cycle, place) = self.places[self.starts[symmetry.start].0[cell]];
        self.cycles[cycle][(place + symmetry.turns) % self.cycles[cycle].len()]
    }

    pub(crate) fn flips(&self, symmetry: Symmetry) -> bool {
        self.starts[symmetry.start].1
    }

    /// The symmetries that leave the clues as they are.
    pub(crate) fn keeping(&self, clues: &[Option<i64>]) -> Vec<Symmetry> {
        let clued: Vec<usize> = (0..clues.len()).filter(|&cell| clues[cell].is_some()).collect();
        let all = (0..self.starts.len()).flat_map(|start| (0..self.turns).map(move |turns| Symmetry { start, turns }));
        all.filter(|&symmetry| clued.iter().all(|&cell| clues[self.moved(symmetry, cell)] == clues[cell])).collect()
    }

    /// Sorts a group into sets whose members each leave equally many solutions as they are: one of each, and how many.
    pub(crate) fn alike(&self, group: &[Symmetry]) -> BTreeMap<Symmetry, usize> {
        let mut sets = BTreeMap::new();
        for same_start in group.chunk_by(|a, b| a.start == b.start) {
            for (index, &Symmetry { start, turns }) in same_start.iter().enumerate() {
                // Turns of one order fix the same solutions, and every other flip is the first one, turned.
                let turns = if start == 0 { turns.gcd(&self.turns) % self.turns } else { same_start[index % 2].turns };
                *sets.entry(Symmetry { start, turns }).or_default() += 1;
            }
        }
        sets
    }
}
