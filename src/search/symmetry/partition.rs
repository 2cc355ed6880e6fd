//! A figure as a graph, and partitions of its vertices into blocks that cannot yet be told apart.

use std::collections::{BTreeMap, VecDeque};

use crate::puzzle::{Figure, Linear, Total};

/// The cells, then the lines, with each line joined to its cells. A line whose total is a cell is joined to that one
/// through a vertex of its own, so that no symmetry can take a total for an addend.
pub(crate) struct Graph {
    pub(super) cells: usize,
    /// Each vertex's neighbours, in rising order.
    pub(super) neighbours: Vec<Vec<usize>>,
    /// For each vertex after the cells, a number that it shares with just those that could take its place.
    roles: Vec<usize>,
}

/// The roles that are not a line's own number, which come after them.
const SHARING: usize = 0;
const ADDING_TO_A_CELL: usize = 1;
const LINK: usize = 2;

impl Graph {
    pub(crate) fn new<N: Ord + Copy>(cells: usize, lines: &[Vec<usize>], totals: &[Total<N>]) -> Self {
        let mut numbers: Vec<N> = totals.iter().filter_map(|total| total.number()).collect();
        numbers.sort_unstable();
        let mut graph = Self { cells, neighbours: vec![Vec::new(); cells], roles: Vec::new() };
        for (line, total) in lines.iter().zip(totals) {
            match *total {
                Total::Shared => graph.add(SHARING, line),
                Total::Number(own) => graph.add(LINK + 1 + numbers.partition_point(|&other| other < own), line),
                Total::Cell(cell) => {
                    graph.add(ADDING_TO_A_CELL, line);
                    graph.add(LINK, &[cell, graph.neighbours.len() - 1]);
                }
            }
        }
        graph
    }

    /// A figure's lines, and a vertex for each equation, joined to each of its cells through one for the weight.
    pub(crate) fn of(figure: &Figure) -> Self {
        let mut graph = Self::new(figure.names.len(), &figure.lines, &figure.totals);
        let mut roles = BTreeMap::new();
        let mut role = |key: (bool, Linear)| {
            let next = LINK + 1 + figure.lines.len() + roles.len();
            *roles.entry(key).or_insert(next)
        };
        for relation in figure.moved_relations(|cell| cell) {
            let vertex = graph.neighbours.len();
            let rest = relation
                .with(|&variable| if variable.cell().is_some() { Linear::zero() } else { Linear::of(variable) });
            graph.add(role((false, rest)), &[]);
            for (cell, weight) in relation.terms().filter_map(|(variable, weight)| Some((variable.cell()?, weight))) {
                graph.add(role((true, Linear::number(weight.clone()))), &[cell, vertex]);
            }
        }
        graph
    }

    fn add(&mut self, role: usize, neighbours: &[usize]) {
        let vertex = self.neighbours.len();
        neighbours.iter().for_each(|&other| self.neighbours[other].push(vertex));
        self.neighbours.push(neighbours.to_vec());
        self.neighbours[vertex].sort_unstable();
        self.roles.push(role);
    }
}

/// Each block is a stretch of `order`, named by where it starts. Names never depend on how vertices are numbered.
#[derive(Clone)]
pub(super) struct Partition {
    order: Vec<usize>,
    position: Vec<usize>,
    pub(super) block: Vec<usize>,
    end: Vec<usize>,
    /// The blocks split off so far, for undoing.
    splits: Vec<usize>,
    hits: Vec<usize>,
    queued: Vec<bool>,
}

impl Partition {
    /// The stable partition that starts from the cells' colours, and a hash of how it came about.
    pub(super) fn new<C: Ord>(graph: &Graph, colours: &[C]) -> (Self, u64) {
        let size = graph.neighbours.len();
        let mut order: Vec<usize> = (0..size).collect();
        order[..graph.cells].sort_by_key(|&cell| &colours[cell]);
        let role = |vertex: usize| vertex.checked_sub(graph.cells).map(|nth| graph.roles[nth]);
        order[graph.cells..].sort_by_key(|&vertex| role(vertex));
        let (mut position, mut block, mut end) = (vec![0; size], vec![0; size], vec![0; size]);
        let (mut start, mut queue) = (0, VecDeque::new());
        for alike in order.chunk_by(|&a, &b| colours.get(a) == colours.get(b) && role(a) == role(b)) {
            for (offset, &vertex) in alike.iter().enumerate() {
                (position[vertex], block[vertex]) = (start + offset, start);
            }
            queue.push_back(start);
            end[start] = start + alike.len();
            start += alike.len();
        }
        let mut partition =
            Self { order, position, block, end, splits: Vec::new(), hits: vec![0; size], queued: vec![false; size] };
        let trace = partition.refine(graph, queue);
        (partition, trace)
    }

    pub(super) fn members(&self, block: usize) -> &[usize] {
        &self.order[block..self.end[block]]
    }

    /// A point to come back to.
    pub(super) fn mark(&self) -> usize {
        self.splits.len()
    }

    /// The vertices whose block has a new name since a mark.
    pub(super) fn moved_since(&self, mark: usize) -> impl Iterator<Item = usize> {
        self.splits[mark..].iter().flat_map(|&block| self.members(block)).copied()
    }

    pub(super) fn undo(&mut self, mark: usize) {
        for start in self.splits.drain(mark..).rev() {
            let parent = self.block[self.order[start - 1]];
            self.end[parent] = self.end[start];
            for &vertex in &self.order[start..self.end[start]] {
                self.block[vertex] = parent;
            }
        }
    }

    /// Gives a vertex a block of its own, and returns a hash of what follows from that.
    pub(super) fn single_out(&mut self, graph: &Graph, vertex: usize) -> u64 {
        let (block, last) = (self.block[vertex], self.end[self.block[vertex]] - 1);
        if last == block {
            return 0;
        }
        self.move_to(vertex, last);
        self.split(block, last);
        self.refine(graph, VecDeque::from([last]))
    }

    fn move_to(&mut self, vertex: usize, to: usize) {
        let from = self.position[vertex];
        self.order.swap(from, to);
        self.position[self.order[from]] = from;
        self.position[vertex] = to;
    }

    fn split(&mut self, block: usize, at: usize) {
        self.end[at] = std::mem::replace(&mut self.end[block], at);
        for &vertex in &self.order[at..self.end[at]] {
            self.block[vertex] = at;
        }
        self.splits.push(at);
    }

    /// Splits blocks by how many neighbours their vertices have in each queued block, until none splits.
    fn refine(&mut self, graph: &Graph, mut queue: VecDeque<usize>) -> u64 {
        queue.iter().for_each(|&block| self.queued[block] = true);
        let (mut trace, mut touched) = (0_u64, Vec::new());
        while let Some(splitter) = queue.pop_front() {
            self.queued[splitter] = false;
            touched.clear();
            for &neighbour in
                self.order[splitter..self.end[splitter]].iter().flat_map(|&vertex| &graph.neighbours[vertex])
            {
                if self.hits[neighbour] == 0 {
                    touched.push((self.block[neighbour], 0, neighbour));
                }
                self.hits[neighbour] += 1;
            }
            touched.iter_mut().for_each(|entry| entry.1 = std::mem::take(&mut self.hits[entry.2]));
            touched.sort_unstable();
            for in_block in touched.chunk_by(|a, b| a.0 == b.0) {
                let (block, first_new) = (in_block[0].0, self.splits.len());
                for alike in in_block.chunk_by(|a, b| a.1 == b.1) {
                    for part in [block, alike[0].1, alike.len()] {
                        trace = (trace.rotate_left(23) ^ part as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
                    }
                    let at = self.end[block] - alike.len();
                    if at > block {
                        alike.iter().zip(at..).for_each(|(entry, to)| self.move_to(entry.2, to));
                        self.split(block, at);
                    }
                }
                // The largest part tells nothing that the whole and the other parts do not.
                let parts = || self.splits[first_new..].iter().copied().chain([block]);
                let skipped =
                    if self.queued[block] { Some(block) } else { parts().max_by_key(|&part| self.end[part] - part) };
                for part in parts().filter(|&part| Some(part) != skipped) {
                    self.queued[part] = true;
                    queue.push_back(part);
                }
            }
        }
        trace
    }
}
