//! The sum as a multiple of the middle cell, as in a 3×3 square.
//!
//! The lines through the middle hold every other cell once. So do some lines that do not cross, and they are one fewer.
//! The one more sum is thus the middle, counted on each of its lines but one.

use crate::puzzle::Figure;
use crate::teach::deduce::{Effect, Position};

#[derive(Clone, Debug)]
pub(crate) struct Middle {
    pub(crate) cell: usize,
    /// The lines that do not cross. The sum is the middle so many times.
    pub(crate) apart: Vec<usize>,
}

fn holds_all_once(figure: &Figure, lines: &[usize], except: Option<usize>) -> bool {
    let times_held = |cell: usize| figure.lines_at[cell].iter().filter(|line| lines.contains(line)).count();
    lines.iter().all(|&line| figure.totals[line].is_shared())
        && (0..figure.names.len()).all(|cell| Some(cell) == except || times_held(cell) == 1)
}

impl Middle {
    pub(crate) fn find(figure: &Figure) -> Option<Self> {
        let is_middle = |&cell: &usize| {
            figure.lines_at[cell].len() > 2 && holds_all_once(figure, &figure.lines_at[cell], Some(cell))
        };
        let cell = (0..figure.names.len()).find(is_middle)?;
        let mut sets = (0..figure.lines.len()).map(|first| figure.lines_apart_from(first));
        let fits = |set: &Vec<usize>| set.len() + 1 == figure.lines_at[cell].len() && holds_all_once(figure, set, None);
        Some(Self { cell, apart: sets.find(fits)? })
    }

    pub(crate) fn times(&self) -> i64 {
        self.apart.len() as i64
    }

    pub(crate) fn effect(&self, position: &Position<'_>) -> Option<Effect> {
        match (position.sum(), position.values[self.cell]) {
            (Some(sum), None) if sum % self.times() == 0 => Some(position.forcing(self.cell, sum / self.times())),
            (None, Some(middle)) => {
                let sum = middle * self.times();
                position.sums.as_ref().is_none_or(|sums| sums.contains(&sum)).then(|| Effect::of_sums(vec![sum]))
            }
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::puzzle;
    use super::*;

    fn effect(file: &str) -> Option<Effect> {
        let puzzle = puzzle(file);
        Middle::find(&puzzle.figure)?.effect(&Position::new(&puzzle).unwrap())
    }

    #[test]
    fn the_sum_and_the_middle_give_each_other() {
        let square = "figure = 'square:3'\nnumbers = 'any'";
        assert_eq!(effect(&format!("{square}\nsum = 39")), Some(Effect::placing(vec![(4, 13)])));
        assert_eq!(effect(&format!("{square}\nclues = 'E=13'")), Some(Effect::of_sums(vec![39])));
        assert_eq!(effect(square), None);
    }

    #[test]
    fn it_is_found_by_the_lines_alone() {
        let own = "lines = ['a m z', 'b m y', 'c m x', 'd m w', 'a b c', 'x y z']\nnumbers = 'any'\nsum = 6";
        assert_eq!(effect(own).map(|effect| effect.place[0].1), Some(2));
        assert_eq!(effect("figure = 'wheel:9'\nsum = 15"), None);
        assert_eq!(effect("figure = 'semimagic:3'\nsum = 15"), None);
    }
}
