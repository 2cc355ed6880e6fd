//! The sums and differences of whole lines that are worth a look. They depend on the figure, not on the clues.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use crate::puzzle::{Figure, Puzzle};
use crate::teach::deduce::combination::{Combination, Weights, covering, with_sign};

/// How many sets of lines are tried one by one, and the most cells that such a set may leave.
const MAX_SETS: usize = 40_000;
const MAX_CELLS_LEFT: usize = 4;
/// The most cells that a natural set, or the difference of two lines, may leave.
const MAX_CELLS_IN_PLAIN: usize = 100;
/// Figures with more lines or cells than this get only their plainest combinations.
const MAX_LINES_COMBINED: usize = 64;
const MAX_CELLS_COMBINED: usize = 400;

struct CatalogueBuilder<'a> {
    puzzle: &'a Puzzle,
    found: Vec<Arc<Combination>>,
    /// The sums, rounds and terms of those found.
    seen: HashSet<(i64, i64, Weights)>,
}

/// The natural combinations, and then the others from the fewest lines up.
pub(super) fn build(puzzle: &Puzzle) -> Vec<Arc<Combination>> {
    let figure = &*puzzle.figure;
    let mut builder = CatalogueBuilder { puzzle, found: Vec::new(), seen: HashSet::new() };
    for lines in natural_sets(figure) {
        builder.add(&lines.into_iter().map(|line| (line, 1)).collect::<Vec<_>>(), true);
    }
    let lines = figure.lines.len();
    if lines <= MAX_LINES_COMBINED && figure.names.len() <= MAX_CELLS_COMBINED {
        let mut sets: Vec<Vec<(usize, i64)>> = (0..lines).map(|line| vec![(line, 1)]).collect();
        let mut tried = 0;
        while !sets.is_empty() {
            tried += sets.iter().map(|set| 2 * (lines - 1 - set[set.len() - 1].0)).sum::<usize>();
            if tried > MAX_SETS {
                break;
            }
            let grown = |set: &Vec<(usize, i64)>| {
                let later = (set[set.len() - 1].0 + 1..lines).flat_map(|line| [(line, 1), (line, -1)]);
                later.map(|next| [&set[..], &[next]].concat()).collect::<Vec<_>>()
            };
            sets = sets.iter().flat_map(grown).collect();
            sets.iter().for_each(|set| builder.add(set, false));
        }
    }
    builder.found
}

fn natural_sets(figure: &Figure) -> Vec<Vec<usize>> {
    let lines = figure.lines.len();
    let through_a_cell = figure.lines_at.iter().filter(|lines| lines.len() > 2).take(MAX_CELLS_COMBINED).cloned();
    let sets = (0..lines.min(MAX_LINES_COMBINED))
        .map(|first| figure.lines_apart_from(first))
        .chain(through_a_cell)
        .chain([(0..lines).collect()]);
    let sets: BTreeSet<(usize, Vec<usize>)> = sets.filter(|set| set.len() > 1).map(|set| (set.len(), set)).collect();
    sets.into_iter().map(|(_, set)| set).collect()
}

impl CatalogueBuilder<'_> {
    fn add(&mut self, lines: &[(usize, i64)], is_natural: bool) {
        let figure = &self.puzzle.figure;
        let (sums, way_up, cover) = covering(figure, lines);
        let most_rounds =
            if self.puzzle.uses_all_numbers() { cover.iter().copied().max().unwrap_or(0).clamp(0, 3) } else { 0 };
        for rounds in 0..=most_rounds {
            let left = cover.iter().filter(|&&times| times != rounds).count();
            let is_difference = lines.len() == 2 && lines[0].1 != lines[1].1 && rounds == 0;
            let leaves_most = left == cover.len() || (rounds == 0 && most_rounds > 0);
            let is_plain = is_difference || (is_natural && !leaves_most);
            if left > if is_plain { MAX_CELLS_IN_PLAIN } else { MAX_CELLS_LEFT } {
                continue;
            }
            let terms: Vec<(usize, i64)> =
                cover.iter().map(|times| times - rounds).enumerate().filter(|term| term.1 != 0).collect();
            if self.seen.insert((sums, rounds, terms.clone())) {
                let [added, subtracted] = [way_up, -way_up].map(|sign| with_sign(lines, sign));
                self.found.push(Arc::new(Combination { added, subtracted, rounds, terms, sums, is_natural }));
            }
        }
    }
}
