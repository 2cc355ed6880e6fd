//! Chosen times tables: one factor of each product is from a list, and the other from another.

use std::collections::HashSet;

use super::givens::{Chooser, Wanted};
use crate::puzzle::Puzzle;
use crate::search::{Control, Dice, Stopped, has_another};

const DRAWS: usize = 200;

pub(crate) struct Tables<'a> {
    base: &'a Puzzle,
    /// Each table, with the factors that keep it in range.
    facts: Vec<(i64, Vec<i64>)>,
    /// The facts that are still to come in this round, for each part of the sheet.
    waiting: Vec<Vec<[i64; 2]>>,
    seen: HashSet<Vec<i64>>,
    dice: Dice,
}

impl<'a> Tables<'a> {
    /// There is at least one table, and each has a factor.
    pub(crate) fn new(base: &'a Puzzle, facts: Vec<(i64, Vec<i64>)>, parts: usize, seed: u64) -> Self {
        Self { base, facts, waiting: vec![Vec::new(); parts], seen: HashSet::new(), dice: Dice::new(seed, 8) }
    }

    /// Every fact once, with the tables in turn and the first last. One that is another turned round comes late.
    fn round(&mut self) -> Vec<[i64; 2]> {
        let mut facts = self.facts.clone();
        facts.iter_mut().for_each(|(_, factors)| self.dice.shuffle(factors));
        let mut round: Vec<[i64; 2]> = Vec::new();
        let mut used = HashSet::new();
        while !facts.is_empty() {
            self.dice.shuffle(&mut facts);
            for (table, factors) in &mut facts {
                let fresh = factors.iter().rposition(|&factor| !used.contains(&[factor, *table])).unwrap_or(0);
                let fact = [*table, factors.swap_remove(fresh)];
                used.insert(fact);
                round.push(fact);
            }
            facts.retain(|(_, factors)| !factors.is_empty());
        }
        round.reverse();
        round
    }

    /// So many of some numbers, which differ until all have been used.
    fn heads(&mut self, numbers: &[i64], count: usize) -> Vec<i64> {
        let mut heads = Vec::new();
        while heads.len() < count {
            let mut more = numbers.to_vec();
            self.dice.shuffle(&mut more);
            heads.extend(more);
        }
        heads.truncate(count);
        heads
    }

    /// The factors in cell order: a bond's two parts, or a table's column heads and then its row heads.
    fn factors(&mut self, part: usize) -> Option<Vec<i64>> {
        let figure = &self.base.figure;
        if figure.lines.len() == 1 {
            if self.waiting[part].is_empty() {
                self.waiting[part] = self.round();
            }
            return self.waiting[part].pop().map(Vec::from);
        }
        let columns = figure.rows()?[0].len();
        let tables: Vec<i64> = self.facts.iter().map(|fact| fact.0).collect();
        let mut heads = self.heads(&tables, columns);
        let mut shared = self.facts.iter().find(|fact| fact.0 == heads[0])?.1.clone();
        shared.retain(|factor| {
            self.facts.iter().all(|(table, factors)| !heads.contains(table) || factors.contains(factor))
        });
        let rows = figure.addend_cells().count() - columns;
        heads.extend((!shared.is_empty()).then(|| self.heads(&shared, rows))?);
        Some(heads)
    }

    /// A puzzle, its solution, and whether that has been dealt before.
    pub(crate) fn take(
        &mut self,
        part: usize,
        wanted: &Wanted,
        control: &Control,
    ) -> Result<Option<(Puzzle, Vec<i64>, bool)>, Stopped> {
        let base = self.base;
        let is_bond = base.lines().len() == 1;
        for draw in 0..DRAWS {
            control.check()?;
            let Some(factors) = self.factors(part) else { continue };
            let mut solution = vec![0; base.clues.len()];
            base.figure.addend_cells().zip(factors).for_each(|(cell, factor)| solution[cell] = factor);
            for (total, line) in base.figure.totals_upwards().unwrap_or_default() {
                solution[total] = base.line_makes(line, &solution);
            }
            let chooser = Chooser { base, solution: &solution, shows_sum: true, control };
            let given = match wanted {
                // The table is known, and the other factor is missing.
                Wanted::Level(2) if is_bond => Some(vec![true, true, false]),
                _ => chooser.choose(wanted, &mut self.dice)?,
            };
            let Some(puzzle) = given.map(|given| chooser.puzzle(&given)) else { continue };
            let key = [&solution[..], &[part as i64]].concat();
            let is_repeat = self.seen.contains(&key);
            if puzzle.is_solved_by(&solution)
                && !has_another(&puzzle, &solution, control)?
                && (is_bond || !is_repeat || 2 * draw > DRAWS)
            {
                self.seen.insert(key);
                return Ok(Some((puzzle, solution, is_repeat)));
            }
        }
        Ok(None)
    }
}
