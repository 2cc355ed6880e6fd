//! A plan compiled for the lanes. A node is a mask of the unused values, and a byte for each free cell chosen so far.

use crate::search::linear::Row;
use crate::search::model::Model;
use crate::search::plan::Plan;

/// The most 32-bit words in a mask, and in a node's bytes.
pub(super) const MASK_WORDS: usize = 4;
pub(super) const BYTE_WORDS: usize = 6;

pub(super) struct Program {
    pub(super) levels: Vec<Level>,
    pub(super) mask_words: usize,
    all_values: u128,
    /// Which steps are free cells.
    is_free: Vec<bool>,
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
    pub(super) fn new(model: &Model, plan: &Plan, goal: usize) -> Option<Self> {
        let steps = &plan.steps[..goal];
        if model.problem.has_repeats() || model.top() >= 32 * MASK_WORDS as i64 || steps.first()?.variable != model.sum
        {
            return None;
        }
        let mut byte_of = vec![None; model.sum + 1];
        // For each cell placed: its level, its row over free cells alone, and its form.
        let mut known: Vec<Option<(usize, Option<Row>, Form)>> = vec![None; model.sum + 1];
        let mut levels: Vec<Level> = Vec::new();
        for (at, step) in steps.iter().enumerate().skip(1) {
            let cell = step.variable;
            let above = step.above.and_then(|parent| known[parent].as_ref()).map(|&(level, _, form)| (level, form));
            let Some(pivot) = &step.pivot else {
                let mut weights = [[0; 4]; BYTE_WORDS];
                *weights.as_flattened_mut().get_mut(levels.len())? = 1;
                byte_of[cell] = Some(levels.len());
                let takes_smallest = model.uses_all && step.room == plan.steps.len() - at;
                levels.push(Level { above: above.map(|above| above.1), takes_smallest, forced: Vec::new() });
                known[cell] = Some((levels.len(), None, Form { weights, per_sum: 0, constant: 0, divisor: 1 }));
                continue;
            };
            let mut computed =
                pivot.terms.iter().filter_map(|term| Some((term.0, known[term.0].as_ref()?.1.as_ref()?)));
            let row = computed.try_fold(pivot.clone(), |row, (other, its_row)| row.without(other, its_row))?;
            let value = Form::new(model, &row, cell, &byte_of)?;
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
        let is_free = steps.iter().map(|step| step.pivot.is_none() && step.variable != model.sum).collect();
        let mask_words = (model.top() as usize / 32 + 1).next_power_of_two();
        // The lanes check no line themselves, so the pivots must stand for them all.
        plan.is_complete.then(|| Self {
            levels,
            mask_words,
            all_values: model.values.iter().map(|value| 1 << value).sum(),
            is_free,
        })
    }

    /// The level, unused values and bytes of the node that a prefix of the walker reaches.
    pub(super) fn node(&self, prefix: &[i64]) -> (usize, u128, [[u8; 4]; BYTE_WORDS]) {
        let (mut level, mut unused, mut bytes) = (0, self.all_values, [[0; 4]; BYTE_WORDS]);
        for (&value, &is_free) in prefix.iter().zip(&self.is_free).skip(1) {
            unused ^= 1 << value;
            if is_free {
                bytes.as_flattened_mut()[level] = value as u8;
                level += 1;
            }
        }
        (level, unused, bytes)
    }
}

impl Form {
    /// Solves a row for a cell, unless the weights could overflow the lanes' 16-bit products.
    fn new(model: &Model, row: &Row, cell: usize, byte_of: &[Option<usize>]) -> Option<Self> {
        let sign = -row.weight(cell).signum();
        let small = |number: i64, limit: i64| (number.abs() < limit).then_some(number as i32);
        let mut weights = [[0; 4]; BYTE_WORDS];
        let mut size = 0;
        for &(variable, weight) in row.terms.iter().filter(|term| term.0 != cell && term.0 != model.sum) {
            weights.as_flattened_mut()[byte_of[variable]?] = small(sign * weight, 128)? as i8;
            size += weight.abs() * model.top();
        }
        small(size, 1 << 15)?;
        Some(Self {
            weights,
            per_sum: small(sign * row.weight(model.sum), 1 << 10)?,
            constant: small(sign * row.constant, 1 << 24)?,
            divisor: small(row.weight(cell).abs(), 256)?,
        })
    }
}
