//! The search for one symmetry that takes one partition to another.

use std::collections::HashMap;

use super::partition::{Graph, Partition};
use crate::search::{Control, Stopped};

/// The vertices that a symmetry moves, each with where it goes.
pub(super) type Moves = Vec<(usize, usize)>;

pub(super) struct Matching<'a> {
    pub(super) graph: &'a Graph,
    pub(super) left: Partition,
    pub(super) right: Partition,
}

/// A left vertex, the right vertices still to try against it, and the mark to come back to.
type Branch = (usize, Vec<usize>, [usize; 2]);

impl Matching<'_> {
    pub(super) fn marks(&self) -> [usize; 2] {
        [self.left.mark(), self.right.mark()]
    }

    pub(super) fn undo(&mut self, marks: [usize; 2]) {
        self.left.undo(marks[0]);
        self.right.undo(marks[1]);
    }

    /// Singles out a vertex on each side. Do the two sides still look alike?
    pub(super) fn pair(&mut self, left: usize, right: usize) -> bool {
        self.left.single_out(self.graph, left) == self.right.single_out(self.graph, right)
    }

    /// Finds a symmetry that takes each left block to the right block of its name. `alike_at` marks where the two
    /// sides were last the same, if ever, so that only what has moved since is looked at.
    pub(super) fn find(&mut self, alike_at: Option<[usize; 2]>, control: &Control) -> Result<Option<Moves>, Stopped> {
        let mut branches: Vec<Branch> = Vec::new();
        loop {
            let differing = self.differing(alike_at);
            if let Some(moves) = self.guess(&differing) {
                return Ok(Some(moves));
            }
            if let Some(&vertex) =
                differing.iter().find(|&&vertex| self.left.members(self.left.block[vertex]).len() > 1)
            {
                branches.push((vertex, self.right.members(self.left.block[vertex]).to_vec(), self.marks()));
            }
            loop {
                control.check()?;
                let Some((vertex, images, marks)) = branches.last_mut() else { return Ok(None) };
                self.undo(*marks);
                match images.pop() {
                    Some(image) if self.pair(*vertex, image) => break,
                    Some(_) => {}
                    None => drop(branches.pop()),
                }
            }
        }
    }

    fn differing(&self, alike_at: Option<[usize; 2]>) -> Vec<usize> {
        let mut vertices: Vec<usize> = match alike_at {
            Some([left, right]) => self.left.moved_since(left).chain(self.right.moved_since(right)).collect(),
            None => (0..self.graph.neighbours.len()).collect(),
        };
        vertices.retain(|&vertex| self.left.block[vertex] != self.right.block[vertex]);
        vertices.sort_unstable();
        vertices.dedup();
        vertices
    }

    /// Tries the map that moves as little as it can. It is right at once for twins and for interchangeable lines.
    fn guess(&self, differing: &[usize]) -> Option<Moves> {
        let by_block = |side: &Partition| {
            let mut vertices = differing.to_vec();
            vertices.sort_by_key(|&vertex| side.block[vertex]);
            vertices
        };
        let moves: Moves = by_block(&self.left).into_iter().zip(by_block(&self.right)).collect();
        let image: HashMap<usize, usize> = moves.iter().copied().collect();
        let keeps_edges = |&(from, to): &(usize, usize)| {
            let mut mapped: Vec<usize> =
                self.graph.neighbours[from].iter().map(|other| *image.get(other).unwrap_or(other)).collect();
            mapped.sort_unstable();
            self.left.block[from] == self.right.block[to] && mapped == self.graph.neighbours[to]
        };
        moves.iter().all(keeps_edges).then_some(moves)
    }
}
