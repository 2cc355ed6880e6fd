//! An odd ring of lines with two gaps each, as in an arithmagon. Their totals count each gap twice.

use std::collections::VecDeque;

use crate::teach::deduce::{Effect, Position};

/// With more such lines, the ring is too hard to see.
const MAX_LINES: usize = 64;

#[derive(Clone, Debug)]
pub(crate) struct Ring {
    /// The first is the one that is found.
    pub(crate) cells: Vec<usize>,
    /// Each joins the cell with its index to the next.
    pub(crate) lines: Vec<usize>,
}

/// A line's two gaps, if what they must make together is known.
fn gaps(position: &Position<'_>, line: usize) -> Option<[usize; 2]> {
    position.shortfall(line).filter(|_| position.gaps[line] == 2)?;
    let added = position.figure().lines[line].iter().copied().filter(|&cell| position.values[cell].is_none());
    added.collect::<Vec<_>>().try_into().ok()
}

impl Ring {
    pub(crate) fn find(position: &Position<'_>) -> Option<Self> {
        let joins: Vec<(usize, [usize; 2])> =
            (0..position.gaps.len()).filter_map(|line| Some((line, gaps(position, line)?))).collect();
        if !(3..=MAX_LINES).contains(&joins.len()) {
            return None;
        }
        position.empty().filter_map(|start| Self::through(start, &joins)).min_by_key(|ring| ring.lines.len())
    }

    /// Paths spread out from a cell, until a line joins the ends of two that are equally long.
    fn through(start: usize, joins: &[(usize, [usize; 2])]) -> Option<Self> {
        let mut paths = vec![Self { cells: vec![start], lines: Vec::new() }];
        let mut waiting = VecDeque::from([0]);
        while let Some(index) = waiting.pop_front() {
            let path = paths[index].clone();
            let end = path.cells[path.lines.len()];
            for &(line, ends) in joins.iter().filter(|(_, ends)| ends.contains(&end)) {
                let next = if ends[0] == end { ends[1] } else { ends[0] };
                match paths.iter().find(|other| other.cells.last() == Some(&next)) {
                    Some(other) if other.lines.len() == path.lines.len() => return Some(path.joined(line, other)),
                    Some(_) => {}
                    None => {
                        waiting.push_back(paths.len());
                        paths.push(Self {
                            cells: [&path.cells[..], &[next]].concat(),
                            lines: [&path.lines[..], &[line]].concat(),
                        });
                    }
                }
            }
        }
        None
    }

    fn joined(mut self, line: usize, back: &Self) -> Self {
        self.cells.extend(back.cells[1..].iter().rev());
        self.lines.push(line);
        self.lines.extend(back.lines.iter().rev());
        self
    }

    /// What each line's gaps must make.
    pub(crate) fn totals(&self, position: &Position<'_>) -> Option<Vec<i64>> {
        self.lines.iter().map(|&line| gaps(position, line).and(position.shortfall(line))).collect()
    }

    pub(crate) fn effect(&self, position: &Position<'_>) -> Option<Effect> {
        let totals = self.totals(position)?;
        let twice: i128 = totals.iter().copied().map(i128::from).sum();
        let others: i128 = totals.iter().skip(1).step_by(2).copied().map(i128::from).sum();
        let value = i64::try_from(twice / 2 - others).ok()?;
        (twice % 2 == 0).then(|| position.forcing(self.cells[0], value))
    }
}

#[cfg(test)]
mod tests {
    use super::super::puzzle;
    use super::*;

    fn placed(file: &str) -> Option<Vec<(usize, i64)>> {
        let puzzle = puzzle(file);
        let position = Position::new(&puzzle).unwrap();
        Some(Ring::find(&position)?.effect(&position)?.place)
    }

    #[test]
    fn three_totals_or_five_give_a_circle() {
        assert_eq!(placed("figure = 'arithmagon:3'\nclues = 'B=11,D=15,F=12'"), Some(vec![(0, 4)]));
        assert_eq!(placed("figure = 'arithmagon:5'\nclues = 'B=3,D=5,F=7,H=9,J=6'"), Some(vec![(0, 1)]));
        assert_eq!(
            placed("lines = ['a b = 3', 'b c = 5', 'c a d = 14']\nnumbers = 'any'\nclues = 'd=10'"),
            Some(vec![(0, 1)])
        );
    }

    #[test]
    fn an_even_ring_or_a_missing_total_gives_nothing() {
        assert_eq!(placed("figure = 'arithmagon:4'\nclues = 'B=3,D=5,F=7,H=5'"), None);
        assert_eq!(placed("figure = 'arithmagon:3'\nclues = 'B=11,D=15'"), None);
    }
}
