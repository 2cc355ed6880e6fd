//! The sums and differences of whole lines that are worth a look. They depend on the figure, not on the clues.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use crate::puzzle::{Figure, Puzzle};

/// How many sets of lines are tried one by one, and the most cells that such a set may leave.
const MAX_SETS: usize = 40_000;
const MAX_CELLS_LEFT: usize = 4;
/// The most cells that a natural set, or the difference of two lines, may leave.
const MAX_CELLS_IN_PLAIN: usize = 100;
/// Figures with more lines or cells than this get only their plainest combinations.
const MAX_LINES_COMBINED: usize = 64;
const MAX_CELLS_COMBINED: usize = 400;

type Weights = Vec<(usize, i64)>;

/// The added lines less the subtracted ones hold every number `rounds` times, and each term's cell so many more times.
#[derive(Debug)]
pub(crate) struct Combination {
    pub(crate) added: Vec<usize>,
    pub(crate) subtracted: Vec<usize>,
    pub(crate) rounds: i64,
    pub(crate) terms: Weights,
    /// How many sums it makes.
    pub(crate) sums: i64,
    /// A person would think of it unprompted: all lines, those through a cell, or some that do not cross.
    pub(crate) is_natural: bool,
}

impl Combination {
    /// Of lines that each count so many times, with no rounds.
    pub(crate) fn of(figure: &Figure, lines: &[(usize, i64)]) -> Self {
        let (sums, way_up, cover) = covering(figure, lines);
        let terms = cover.into_iter().enumerate().filter(|term| term.1 != 0).collect();
        let [added, subtracted] = [way_up, -way_up].map(|sign| with_sign(lines, sign));
        Self { added, subtracted, rounds: 0, terms, sums, is_natural: false }
    }

    /// What the lines' own numbers make.
    pub(crate) fn own_totals(&self, puzzle: &Puzzle) -> i128 {
        let of = |lines: &[usize]| {
            lines.iter().filter_map(|&line| puzzle.totals[line].number()).map(i128::from).sum::<i128>()
        };
        of(&self.added) - of(&self.subtracted)
    }
}

/// How many sums some lines make, the sign that keeps that from being below 0, and how often they then count each cell.
fn covering(figure: &Figure, lines: &[(usize, i64)]) -> (i64, i64, Vec<i64>) {
    let sums: i64 = lines.iter().filter(|line| figure.totals[line.0].is_shared()).map(|line| line.1).sum();
    let way_up = if sums < 0 { -1 } else { 1 };
    let mut cover = vec![0; figure.names.len()];
    for &(line, times) in lines {
        figure.terms(line).for_each(|(cell, sign)| cover[cell] += sign * times * way_up);
    }
    (sums.abs(), way_up, cover)
}

/// The lines that count with this sign, each as often as it does.
fn with_sign(lines: &[(usize, i64)], sign: i64) -> Vec<usize> {
    lines.iter().flat_map(|&(line, times)| std::iter::repeat_n(line, (times * sign).max(0) as usize)).collect()
}

struct Builder<'a> {
    puzzle: &'a Puzzle,
    found: Vec<Arc<Combination>>,
    /// The sums, rounds and terms of those found.
    seen: HashSet<(i64, i64, Weights)>,
}

/// The natural combinations, and then the others from the fewest lines up.
pub(super) fn build(puzzle: &Puzzle) -> Vec<Arc<Combination>> {
    let figure = &*puzzle.figure;
    let mut builder = Builder { puzzle, found: Vec::new(), seen: HashSet::new() };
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

impl Builder<'_> {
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
