//! A plan compiled for the lanes. A node is a mask of the unused values, and a byte for each free cell chosen so far.

use crate::search::model::linear::Row;
use crate::search::model::system::System;
use crate::search::plan::Plan;

/// The most 32-bit words in a mask, and in a node's bytes.
pub(super) const MASK_WORDS: usize = 4;
pub(super) const BYTE_WORDS: usize = 6;
/// The bits that count each value's further copies, where numbers repeat. The mask is then one word.
pub(super) const SPARE_BITS: usize = 3;

pub(super) struct Program {
    pub(super) levels: Vec<Level>,
    pub(super) mask_words: usize,
    pub(super) has_spares: bool,
    pub(super) reuse: bool,
    /// The copies of each value.
    stock: Vec<u8>,
    /// Each step's cell, its form, and whether it is free. The sum's step is left out.
    cells: Vec<(usize, Form, bool)>,
}

/// Where a prefix of the walker joins the lanes.
pub(super) struct Node {
    pub(super) level: usize,
    pub(super) unused: u128,
    pub(super) spares: [u32; SPARE_BITS],
    pub(super) bytes: [[u8; 4]; BYTE_WORDS],
}

/// A free cell and the cells that it determines.
pub(super) struct Level {
    pub(super) above: Option<Form>,
    /// Every later cell is above this one and every number is used, so it takes the smallest left.
    pub(super) takes_smallest: bool,
    pub(super) forced: Vec<Forced>,
}

pub(super) struct Forced {
    pub(super) value: Form,
    /// 1 or -1 if the value moves step for step with the level's free cell, so that it can filter; otherwise 0.
    pub(super) slope: i8,
    /// The cell that it must be above, as known in time for the filter or only after the choice.
    pub(super) above_early: Option<Form>,
    pub(super) above_late: Option<Form>,
}

/// A cell's value: `(weights · bytes + per_sum * sum + constant) / divisor`.
#[derive(Clone, Copy)]
pub(super) struct Form {
    pub(super) weights: [[i8; 4]; BYTE_WORDS],
    pub(super) per_sum: i32,
    pub(super) constant: i32,
    pub(super) divisor: i32,
}

impl Program {
    /// Compiles the first `goal` steps, if they suit the lanes.
    pub(super) fn new(system: &System, plan: &Plan, goal: usize) -> Option<Self> {
        let steps = &plan.rungs[..goal];
        let (reuse, has_spares) = (system.structure.reuse, system.structure.has_repeats() && !system.structure.reuse);
        let span = 32 * if has_spares { 1 } else { MASK_WORDS as i64 };
        if system.top() >= span
            || steps.first()?.variable != system.sum_variable()
            || steps.iter().any(|step| step.copies > 1)
        {
            return None;
        }
        let mut stock = vec![0; system.top() as usize + 1];
        for same in system.values.chunk_by(|a, b| a == b) {
            stock[same[0] as usize] = (same.len() <= 1 << SPARE_BITS).then_some(same.len() as u8)?;
        }
        let mut byte_of = vec![None; system.variables()];
        // For each cell placed: its level, its row over free cells alone, and its form.
        let mut known: Vec<Option<(usize, Option<Row>, Form)>> = vec![None; system.variables()];
        let mut levels: Vec<Level> = Vec::new();
        for (at, step) in steps.iter().enumerate().skip(1) {
            let cell = step.variable;
            let above = step.above.and_then(|parent| known[parent].as_ref()).map(|&(level, _, form)| (level, form));
            let Some(pivot) = &step.pivot else {
                let mut weights = [[0; 4]; BYTE_WORDS];
                *weights.as_flattened_mut().get_mut(levels.len())? = 1;
                byte_of[cell] = Some(levels.len());
                let takes_smallest = system.uses_all && step.room == plan.rungs.len() - at;
                levels.push(Level { above: above.map(|above| above.1), takes_smallest, forced: Vec::new() });
                known[cell] = Some((levels.len(), None, Form { weights, per_sum: 0, constant: 0, divisor: 1 }));
                continue;
            };
            let mut computed =
                pivot.terms.iter().filter_map(|term| Some((term.0, known[term.0].as_ref()?.1.as_ref()?)));
            let row = computed.try_fold(pivot.clone(), |row, (other, its_row)| row.without(other, its_row))?;
            let value = Form::new(system, &row, cell, &byte_of)?;
            let depth = levels.len();
            if let Some(level) = levels.last_mut() {
                let weight = value.weights.as_flattened()[depth - 1];
                let slope = if value.divisor == 1 && weight.abs() == 1 { weight } else { 0 };
                let is_early = above.is_some_and(|(level, _)| slope != 0 && level < depth);
                let above = above.map(|above| above.1);
                level.forced.push(Forced {
                    value,
                    slope,
                    above_early: above.filter(|_| is_early),
                    above_late: above.filter(|_| !is_early),
                });
            }
            known[cell] = Some((depth, Some(row), value));
        }
        let cells = steps
            .iter()
            .filter_map(|step| Some((step.variable, known[step.variable].as_ref()?.2, step.pivot.is_none())))
            .collect();
        let mask_words = (system.top() as usize / 32 + 1).next_power_of_two();
        // The lanes check no line themselves, so the pivots must stand for them all.
        plan.is_complete.then_some(Self { levels, mask_words, has_spares, reuse, stock, cells })
    }

    pub(super) fn node(&self, prefix: &[i64]) -> Node {
        let mut node = Node { level: 0, unused: 0, spares: [0; SPARE_BITS], bytes: [[0; 4]; BYTE_WORDS] };
        let mut stock = self.stock.clone();
        for (&value, &(_, _, is_free)) in prefix[1..].iter().zip(&self.cells) {
            stock[value as usize] -= u8::from(!self.reuse);
            if is_free {
                node.bytes.as_flattened_mut()[node.level] = value as u8;
                node.level += 1;
            }
        }
        for (value, copies) in stock.into_iter().enumerate().filter(|&(_, copies)| copies > 0) {
            node.unused |= 1 << value;
            for (bit, spare) in node.spares.iter_mut().enumerate().filter(|_| copies > 1) {
                *spare |= u32::from((copies - 1) >> bit & 1) << value;
            }
        }
        node
    }

    /// Works out every cell's value from the bytes of a node past the last level. The sum is the last value.
    pub(super) fn fill(&self, bytes: &[u8], sum: i32, values: &mut [i64]) {
        for (cell, form, _) in &self.cells {
            let terms = form
                .weights
                .as_flattened()
                .iter()
                .zip(bytes)
                .map(|(&weight, &byte)| i32::from(weight) * i32::from(byte));
            values[*cell] = ((terms.sum::<i32>() + form.per_sum * sum + form.constant) / form.divisor).into();
        }
        values[values.len() - 1] = sum.into();
    }
}

impl Form {
    /// Solves a row for a cell, unless the weights could overflow the lanes' 16-bit products.
    fn new(system: &System, row: &Row, cell: usize, byte_of: &[Option<usize>]) -> Option<Self> {
        let sign = -row.weight(cell).signum();
        let small = |number: i64, limit: i64| (number.abs() < limit).then_some(number as i32);
        let mut weights = [[0; 4]; BYTE_WORDS];
        let mut size = 0;
        for &(variable, weight) in row.terms.iter().filter(|term| term.0 != cell && term.0 != system.sum_variable()) {
            weights.as_flattened_mut()[byte_of[variable]?] = small(sign * weight, 128)? as i8;
            size += weight.abs() * system.top();
        }
        small(size, 1 << 15)?;
        Some(Self {
            weights,
            per_sum: small(sign * row.weight(system.sum_variable()), 1 << 10)?,
            constant: small(sign * row.constant, 1 << 24)?,
            divisor: small(row.weight(cell).abs(), 256)?,
        })
    }
}
