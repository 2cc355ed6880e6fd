//! The few ways to make a line's total, where the list is for just the cells that are no line's total.

use super::super::by_numbers::choices;
use crate::teach::deduce::ways::MAX_LISTED;
use crate::teach::deduce::{Effect, Position};

const MAX_GAPS: usize = 4;

/// Each set of the numbers left that fills a line's gaps, if there are few.
pub(crate) fn few_ways(position: &Position<'_>, line: usize) -> Option<Vec<Vec<i64>>> {
    let (puzzle, figure) = (position.puzzle, position.figure());
    let has_list = puzzle.lists_only_addends() && !puzzle.reuse;
    if !has_list
        || !(2..=MAX_GAPS).contains(&position.gaps[line])
        || position.empty_in(line).any(|cell| figure.is_total(cell))
    {
        return None;
    }
    let total = position.shortfall(line)?;
    let mut left = puzzle.addends.to_vec();
    for value in figure.addend_cells().filter_map(|cell| position.values[cell]) {
        left.remove(left.iter().position(|&number| number == value)?);
    }
    let mut ways = choices(&left, position.gaps[line]);
    ways.retain(|way| way.iter().sum::<i64>() == total);
    ways.sort_unstable();
    ways.dedup();
    (1..=MAX_LISTED).contains(&ways.len()).then_some(ways)
}

/// Two lines cross in a cell, and just one number is in the ways of both.
#[derive(Clone, Debug)]
pub(crate) struct Crossing {
    pub(crate) cell: usize,
    pub(crate) lines: [usize; 2],
}

impl Crossing {
    /// The one with the fewest ways to list.
    pub(crate) fn find(position: &Position<'_>) -> Option<Self> {
        let mut all = Vec::new();
        for cell in position.empty().filter(|_| position.puzzle.lists_only_addends()) {
            for pair in choices(&position.figure().lines_at[cell], 2) {
                all.push(Self { cell, lines: [pair[0], pair[1]] });
            }
        }
        all.retain(|crossing| crossing.effect(position).is_some());
        all.into_iter()
            .min_by_key(|crossing| crossing.lines.iter().flat_map(|&line| few_ways(position, line)).flatten().count())
    }

    pub(crate) fn effect(&self, position: &Position<'_>) -> Option<Effect> {
        let mut common = few_ways(position, self.lines[0])?.concat();
        let others = few_ways(position, self.lines[1])?.concat();
        common.retain(|number| others.contains(number));
        let first = *common.first()?;
        let is_sure = position.values[self.cell].is_none() && common.iter().all(|&number| number == first);
        is_sure.then(|| Effect::placing(vec![(self.cell, first)]))
    }
}

#[cfg(test)]
mod tests {
    use super::super::puzzle;
    use super::*;

    #[test]
    fn a_small_total_has_one_way_and_meets_a_large_one_in_one_number() {
        let puzzle = puzzle("figure = 'grid:3x3'\nnumbers = '1..9'\nclues = '_ _ _ 6 / _ _ _ 15 / _ _ _ 24 / 20 _ _'");
        let position = Position::new(&puzzle).unwrap();
        assert_eq!(few_ways(&position, 0), Some(vec![vec![1, 2, 3]]));
        assert_eq!(Crossing::find(&position).unwrap().effect(&position), Some(Effect::placing(vec![(0, 3)])));
    }
}
