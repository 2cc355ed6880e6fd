//! A total that is built on other totals, as in a pyramid. A cell counts in it once for each path that leads up to it.

use std::collections::BTreeMap;

use crate::teach::deduce::ways::times;
use crate::teach::deduce::{Effect, Position};

#[derive(Clone, Debug)]
pub(crate) struct Built {
    pub(crate) whole: usize,
    /// What it is made of, and how often each counts.
    pub(crate) parts: Vec<(usize, i64)>,
    /// The lines between it and those.
    pub(crate) lines: Vec<usize>,
}

impl Built {
    /// Each total taken apart, from the top down, until this holds.
    fn all(position: &Position<'_>, is_enough: impl Fn(&Self) -> bool) -> Vec<Self> {
        let figure = position.figure();
        let mut downwards = figure.totals_upwards().unwrap_or_default();
        downwards.reverse();
        let mut found = Vec::new();
        for (at, &(whole, _)) in downwards.iter().enumerate() {
            let mut counts = BTreeMap::from([(whole, 1)]);
            let mut lines = Vec::new();
            for &(total, line) in
                downwards[at..].iter().filter(|(total, _)| *total == whole || position.values[*total].is_none())
            {
                let Some(often) = counts.remove(&total) else { continue };
                figure.lines[line].iter().for_each(|&cell| *counts.entry(cell).or_default() += often);
                lines.push(line);
                let built = Self { whole, parts: counts.clone().into_iter().collect(), lines: lines.clone() };
                if lines.len() > 1 && is_enough(&built) {
                    found.push(built);
                    break;
                }
            }
        }
        found
    }

    /// The simplest that fills a cell, or that shows that the numbers cannot do.
    pub(crate) fn find(position: &Position<'_>) -> Option<Self> {
        Self::all(position, |built| built.effect(position).is_some()).into_iter().min_by_key(|built| built.lines.len())
    }

    pub(crate) fn empty(&self, position: &Position<'_>) -> Vec<(usize, i64)> {
        self.parts.iter().copied().filter(|part| position.values[part.0].is_none()).collect()
    }

    fn filled(&self, position: &Position<'_>) -> Vec<(i64, i64)> {
        self.parts.iter().filter_map(|&(cell, often)| Some((often, position.values[cell]?))).collect()
    }

    /// The numbers that make it as small as it can be, each with how often it counts.
    pub(crate) fn least(&self, position: &Position<'_>) -> Vec<(i64, i64)> {
        let mut counts: Vec<i64> = self.empty(position).into_iter().map(|part| part.1).collect();
        counts.sort_unstable_by(|a, b| b.cmp(a));
        counts.into_iter().zip(position.numbers_left()).chain(self.filled(position)).collect()
    }

    pub(crate) fn effect(&self, position: &Position<'_>) -> Option<Effect> {
        let total = |terms: Vec<(i64, i64)>| terms.into_iter().map(|(often, value)| times(often, value)).sum::<i128>();
        let Some(whole) = position.values[self.whole] else {
            let largest = i128::from(*position.unused.last()?);
            return (total(self.least(position)) > largest).then(Effect::failure);
        };
        let [(cell, often)] = self.empty(position)[..] else { return None };
        let rest = i64::try_from(i128::from(whole) - total(self.filled(position))).ok()?;
        (rest % often == 0).then(|| position.forcing(cell, rest / often))
    }
}

#[cfg(test)]
mod tests {
    use super::super::puzzle;
    use super::*;

    fn found(file: &str) -> Option<(Vec<(usize, i64)>, Effect)> {
        let puzzle = puzzle(file);
        let position = Position::new(&puzzle).unwrap();
        let built = Built::find(&position)?;
        Some((built.parts.clone(), built.effect(&position)?))
    }

    #[test]
    fn a_bottom_row_counts_1_2_1_or_1_3_3_1() {
        let (parts, effect) = found("figure = 'pyramid:3'\nclues = 'A=30,D=7,F=9'").unwrap();
        assert_eq!((parts, effect.place), (vec![(3, 1), (4, 2), (5, 1)], vec![(4, 7)]));
        let (parts, effect) = found("figure = 'pyramid:4'\nclues = 'A=50,G=3,I=5,J=2'").unwrap();
        assert_eq!((parts, effect.place), (vec![(6, 1), (7, 3), (8, 3), (9, 1)], vec![(7, 10)]));
        assert_eq!(found("figure = 'pyramid:3'\nclues = 'A=30,D=7'"), None);
    }

    #[test]
    fn a_top_that_no_number_reaches_fails() {
        assert!(found("figure = 'pyramid:3'\nnumbers = '1..6'").unwrap().1.fails);
        assert_eq!(found("figure = 'pyramid:3'\nnumbers = '1..7'"), None);
    }
}
