//! What a figure's lines rule out, whatever is drawn: a level, or that some given cells fix the rest.

use std::collections::HashMap;

use super::{Aim, Planner};
use crate::failure::{Failure, failure};
use crate::puzzle::{Figure, Puzzle};
use crate::search::{Listing, Stopped, free_cells, solutions};
use crate::teach::frozen::planned::Wanted;
use crate::teach::frozen::planned::gaps::{filled, level};

/// With no more empty cells than this, every way to give them is looked at.
const MAX_TRIED: usize = 16;
/// With no more solutions than this, all are compared.
const MAX_COMPARED: usize = 50_000;

impl Planner<'_> {
    pub(super) fn wanted(self, base: &Puzzle) -> Result<Vec<Wanted>, Failure> {
        let figure = &base.figure_name();
        if let Aim::Given(names) = &self.planned.aim {
            let mut given: Vec<bool> = base.clues.iter().map(Option::is_some).collect();
            for name in names.split([',', ';', ' ']).filter(|name| !name.is_empty()) {
                given[base.figure.cell(name)?] = true;
            }
            if !given.contains(&false) {
                return Err(failure!(Invalid, "plan-give-all", figure));
            } else if base.takes_any_number()
                && let count @ 1.. = self.freedom(base, &given)?
            {
                return Err(failure!(Invalid, "plan-give-free", figure, count));
            }
            return Ok(vec![Wanted::Given(given)]);
        }
        for &level in self.planned.levels() {
            if self.rules_out(base, level)? {
                return Err(failure!(NoSuchLevel, "plan-no-level", figure, level = i64::from(level)));
            }
        }
        Ok(self.planned.levels().iter().map(|&level| Wanted::Level(level)).collect())
    }

    /// How many cells could be chosen freely if these were given, and any numbers allowed.
    fn freedom(self, base: &Puzzle, given: &[bool]) -> Result<usize, Stopped> {
        Ok(free_cells(&base.of_zeros(given, self.shows_sum()), self.control)?.unwrap_or(0))
    }

    fn rules_out(self, base: &Puzzle, wanted: u8) -> Result<bool, Stopped> {
        let figure = &base.figure;
        let cells = 0..base.clues.len();
        let free: Vec<usize> = cells.filter(|&cell| base.clues[cell].is_none()).collect();
        let shows_sum = self.shows_sum() || !base.has_shared_sum();
        if wanted == 3 && !base.takes_any_number() {
            // A list of numbers can fix cells that the lines leave free.
            return Ok(free.len() < 2);
        } else if wanted == 3 && shows_sum && is_network(figure, &free) {
            return Ok(true);
        } else if free.len() > MAX_TRIED {
            return Ok(false);
        }
        for empty in 1..1_usize << free.len() {
            let mut given = vec![true; base.clues.len()];
            free.iter().enumerate().for_each(|(nth, &cell)| given[cell] = empty >> nth & 1 == 0);
            // A puzzle of level 3 stays one when its single gaps are filled, and has no more unknowns than lines.
            let is_one = match wanted {
                3 => {
                    empty.count_ones() as usize <= figure.lines.len()
                        && filled(figure, &given, shows_sum) == given
                        && self.freedom(base, &given)? == 0
                }
                _ => level(figure, &given, shows_sum) == wanted,
            };
            if is_one {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Is it proved that every solution shares these cells, and its sum if that is shown, with another?
    pub(super) fn never_fixes(self, base: &Puzzle, given: &[bool]) -> bool {
        let Ok(all) = solutions(base, Listing::All, None, self.control) else { return false };
        let mut alike: HashMap<Vec<i64>, usize> = HashMap::new();
        for (nth, solution) in all.enumerate() {
            let Some(solution) = solution.ok().filter(|_| nth < MAX_COMPARED) else { return false };
            let shown = solution.units.iter().zip(given).filter(|(_, is_given)| **is_given).map(|(value, _)| *value);
            *alike.entry(shown.chain(self.shows_sum().then_some(solution.sum_units)).collect()).or_default() += 1;
        }
        alike.values().all(|&count| count > 1)
    }
}

/// Is each of these cells on at most two lines, and can the lines be signed so that it cancels between them?
///
/// Then the cells are pipes between lines. Where no line has just one gap, the gaps hold a closed path, along which
/// any amount can be moved. So a puzzle with one solution always has a line with one gap.
fn is_network(figure: &Figure, cells: &[usize]) -> bool {
    let mut signs = vec![0; figure.lines.len()];
    let mut waiting = Vec::new();
    for first in 0..signs.len() {
        if signs[first] == 0 {
            signs[first] = 1;
            waiting.push(first);
        }
        while let Some(line) = waiting.pop() {
            for (cell, sign) in figure.terms(line).filter(|(cell, _)| cells.contains(cell)) {
                for &other in figure.lines_at[cell].iter().filter(|&&other| other != line) {
                    let needed = -signs[line] * sign * figure.sign(other, cell);
                    if figure.lines_at[cell].len() > 2 || signs[other] == -needed {
                        return false;
                    } else if std::mem::replace(&mut signs[other], needed) == 0 {
                        waiting.push(other);
                    }
                }
            }
        }
    }
    true
}
