//! Sorting fillings of a figure into kinds that no symmetry of the lines maps onto each other.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash};

use super::matching::Matching;
use super::partition::{Graph, Partition};
use crate::puzzle::Figure;
use crate::search::{Control, Stopped};

/// The kinds seen so far. A filling gives each cell a `C`.
pub(crate) struct Kinds<C> {
    graph: Graph,
    examples: Vec<Vec<C>>,
    /// Fillings of one kind hash alike, but so may others.
    by_hash: HashMap<u64, Vec<usize>>,
}

impl<C: Ord + Hash> Kinds<C> {
    pub(crate) fn new(figure: &Figure) -> Self {
        Self { graph: Graph::of(figure), examples: Vec::new(), by_hash: HashMap::new() }
    }

    /// The filling's kind. Kinds are numbered from 0 in the order in which they first come.
    pub(crate) fn kind_of(&mut self, filling: Vec<C>, control: &Control) -> Result<usize, Stopped> {
        let (hash, known) = self.look_up(&filling, control)?;
        Ok(known.unwrap_or_else(|| {
            self.by_hash.entry(hash).or_default().push(self.examples.len());
            self.examples.push(filling);
            self.examples.len() - 1
        }))
    }

    pub(crate) fn holds(&self, filling: &[C], control: &Control) -> Result<bool, Stopped> {
        Ok(self.look_up(filling, control)?.1.is_some())
    }

    /// The filling's hash, and its kind if that has been seen.
    fn look_up(&self, filling: &[C], control: &Control) -> Result<(u64, Option<usize>), Stopped> {
        let (partition, trace) = Partition::new(&self.graph, filling);
        let contents = sorted(filling);
        let hash = self.by_hash.hasher().hash_one((trace, &contents));
        for &kind in
            self.by_hash.get(&hash).into_iter().flatten().filter(|&&kind| sorted(&self.examples[kind]) == contents)
        {
            let (right, _) = Partition::new(&self.graph, &self.examples[kind]);
            if (Matching { graph: &self.graph, left: partition.clone(), right }).find(None, control)?.is_some() {
                return Ok((hash, Some(kind)));
            }
        }
        Ok((hash, None))
    }

    /// Is this the first filling of its kind?
    pub(crate) fn is_new(&mut self, filling: Vec<C>, control: &Control) -> Result<bool, Stopped> {
        let known = self.examples.len();
        Ok(self.kind_of(filling, control)? == known)
    }
}

fn sorted<C: Ord>(filling: &[C]) -> Vec<&C> {
    let mut contents: Vec<&C> = filling.iter().collect();
    contents.sort_unstable();
    contents
}
