//! A plan compiled for the lanes.
//!
//! The rungs are gathered into levels: a free cell, and the cells that it determines. A node of the tree is then only
//! a mask of the unused values and a byte for each level's free cell, since every other cell is a linear form in those.

use crate::search::model::linear::Row;
use crate::search::model::system::System;
use crate::search::plan::{Plan, Rung};

/// The most 32-bit words in a mask, and in a node's bytes.
pub(super) const MASK_WORDS: usize = 4;
pub(super) const BYTE_WORDS: usize = 6;
/// The bits that count each value's further copies, where numbers repeat. The mask is then one word.
pub(super) const SPARE_BITS: usize = 3;

/// The lanes multiply bytes by signed bytes, and add the products in 16 bits.
const WEIGHT_LIMIT: i64 = 1 << 7;
const PRODUCTS_LIMIT: i64 = 1 << 15;
/// The rest is added in 32 bits, and divided as a float, which must find every small quotient exactly.
const PER_SUM_LIMIT: i64 = 1 << 10;
const CONSTANT_LIMIT: i64 = 1 << 24;
const DIVISOR_LIMIT: i64 = 1 << 8;

pub(super) struct Program {
    pub(super) levels: Vec<Level>,
    pub(super) mask_words: usize,
    pub(super) has_spares: bool,
    pub(super) reuse: bool,
    /// The copies of each value.
    stock: Vec<u8>,
    /// One for each rung after the sum's.
    cells: Vec<Compiled>,
}

struct Compiled {
    cell: usize,
    form: Form,
    /// Its pivot over free cells alone, or nothing if it is free itself.
    row: Option<Row>,
    /// How many levels it takes to know it.
    depth: usize,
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
pub(crate) struct Form {
    pub(super) weights: [[i8; 4]; BYTE_WORDS],
    /// The weights 16 bits apart, for the plain back end.
    pub(super) spread_weights: [i64; BYTE_WORDS],
    per_sum: i32,
    constant: i32,
    /// Those two terms together, for the sum that is being counted.
    pub(super) offset: i32,
    pub(super) divisor: i32,
}

impl Form {
    pub(super) fn new(weights: [[i8; 4]; BYTE_WORDS]) -> Self {
        // The plain back end spreads a word's bytes in the order 0, 2, 1, 3.
        let spread = |[a, b, c, d]: [i64; 4]| (a << 48) + (c << 32) + (b << 16) + d;
        let spread_weights = weights.map(|word| spread(word.map(i64::from)));
        Self { weights, spread_weights, per_sum: 0, constant: 0, offset: 0, divisor: 1 }
    }
}

impl Program {
    /// Compiles the first `goal` rungs, if they suit the lanes.
    pub(super) fn new(system: &System, plan: &Plan, goal: usize) -> Option<Self> {
        let (first, rungs) = plan.rungs[..goal].split_first()?;
        let (reuse, has_spares) = (system.structure.reuse, system.structure.has_repeats() && !system.structure.reuse);
        let mask_words = (system.top() as u64 / u64::from(u32::BITS) + 1).next_power_of_two();
        // The lanes check no line themselves, so the pivots must stand for them all.
        let suits = plan.is_complete
            && mask_words <= if has_spares { 1 } else { MASK_WORDS as u64 }
            && first.variable == system.sum_variable()
            && rungs.iter().all(|rung| rung.copies <= 1);
        if !suits {
            return None;
        }
        let (mask_words, stock) = (mask_words as usize, stock(system)?);
        let mut program = Self { levels: Vec::new(), mask_words, has_spares, reuse, stock, cells: Vec::new() };
        for (nth, rung) in rungs.iter().enumerate() {
            let cells_left = plan.rungs.len() - 1 - nth;
            match &rung.pivot {
                None => program.add_free(rung, system.uses_all && rung.room == cells_left)?,
                Some(pivot) => program.add_forced(system, rung, pivot)?,
            }
        }
        Some(program)
    }

    fn compiled(&self, cell: usize) -> Option<&Compiled> {
        self.cells.iter().find(|compiled| compiled.cell == cell)
    }

    fn add_free(&mut self, rung: &Rung, takes_smallest: bool) -> Option<()> {
        let mut weights = [[0; 4]; BYTE_WORDS];
        *weights.as_flattened_mut().get_mut(self.levels.len())? = 1;
        let above = rung.above.and_then(|parent| self.compiled(parent)).map(|parent| parent.form);
        self.levels.push(Level { above, takes_smallest, forced: Vec::new() });
        let form = Form::new(weights);
        self.cells.push(Compiled { cell: rung.variable, form, row: None, depth: self.levels.len() });
        Some(())
    }

    fn add_forced(&mut self, system: &System, rung: &Rung, pivot: &Row) -> Option<()> {
        let mut row = pivot.clone();
        for &(variable, _) in &pivot.terms {
            if let Some(its_row) = self.compiled(variable).and_then(|other| other.row.as_ref()) {
                row = row.without(variable, its_row)?;
            }
        }
        let (form, depth) = (self.solved_for(system, &row, rung.variable)?, self.levels.len());
        // Before the first level, the sum alone gives a cell, and the walker has placed it in the prefix.
        if depth > 0 {
            let weight = form.weights.as_flattened()[depth - 1];
            // Where the weight cancels a divisor, either every choice gives a whole number or none does.
            let slope = if i32::from(weight.abs()) == form.divisor { weight.signum() } else { 0 };
            let (above_early, above_late) = match rung.above.and_then(|parent| self.compiled(parent)) {
                Some(parent) if slope != 0 && parent.depth < depth => (Some(parent.form), None),
                parent => (None, parent.map(|parent| parent.form)),
            };
            self.levels[depth - 1].forced.push(Forced { value: form, slope, above_early, above_late });
        }
        self.cells.push(Compiled { cell: rung.variable, form, row: Some(row), depth });
        Some(())
    }

    /// Solves a row of free cells for one other cell, unless its numbers are too large for the lanes.
    fn solved_for(&self, system: &System, row: &Row, cell: usize) -> Option<Form> {
        let sign = -row.weight(cell).signum();
        let below = |limit: i64, number: i64| (number.abs() < limit).then_some(number as i32);
        let (mut weights, mut products) = ([[0; 4]; BYTE_WORDS], 0);
        for &(variable, weight) in row.terms.iter().filter(|term| term.0 != cell && term.0 != system.sum_variable()) {
            let free = self.compiled(variable)?;
            debug_assert!(free.row.is_none(), "every determined cell has been replaced");
            weights.as_flattened_mut()[free.depth - 1] = below(WEIGHT_LIMIT, sign * weight)? as i8;
            products += weight.abs() * system.top();
        }
        below(PRODUCTS_LIMIT, products)?;
        Some(Form {
            per_sum: below(PER_SUM_LIMIT, sign * row.weight(system.sum_variable()))?,
            constant: below(CONSTANT_LIMIT, sign * row.constant)?,
            divisor: below(DIVISOR_LIMIT, row.weight(cell).abs())?,
            ..Form::new(weights)
        })
    }

    /// Works out every form's offset, once for all the nodes that have this sum.
    pub(super) fn set_sum(&mut self, sum: i32) {
        let set = |form: &mut Form| form.offset = form.per_sum * sum + form.constant;
        for level in &mut self.levels {
            level.above.iter_mut().for_each(set);
            for forced in &mut level.forced {
                set(&mut forced.value);
                forced.above_early.iter_mut().chain(&mut forced.above_late).for_each(set);
            }
        }
    }

    /// The node at the end of a prefix, whose first value is the sum.
    pub(super) fn node(&self, prefix: &[i64]) -> Node {
        let mut node = Node { level: 0, unused: 0, spares: [0; SPARE_BITS], bytes: [[0; 4]; BYTE_WORDS] };
        let mut stock = self.stock.clone();
        for (&value, compiled) in prefix[1..].iter().zip(&self.cells) {
            stock[value as usize] -= u8::from(!self.reuse);
            if compiled.row.is_none() {
                node.bytes.as_flattened_mut()[node.level] = value as u8;
                node.level += 1;
            }
        }
        for (value, copies) in stock.into_iter().enumerate() {
            node.unused |= u128::from(copies > 0) << value;
            if copies > 1 {
                for (bit, spares) in node.spares.iter_mut().enumerate() {
                    *spares |= u32::from((copies - 1) >> bit & 1) << value;
                }
            }
        }
        node
    }

    /// Works out every cell's value from the bytes of a node past the last level. The sum is the last value.
    pub(super) fn fill(&self, bytes: &[u8], sum: i32, values: &mut [i64]) {
        for Compiled { cell, form, .. } in &self.cells {
            let mut total = form.per_sum * sum + form.constant;
            for (&weight, &byte) in form.weights.as_flattened().iter().zip(bytes) {
                total += i32::from(weight) * i32::from(byte);
            }
            values[*cell] = (total / form.divisor).into();
        }
        values[values.len() - 1] = sum.into();
    }
}

/// The copies of each value, unless there are more of one than the spare bits can count.
fn stock(system: &System) -> Option<Vec<u8>> {
    let mut stock = vec![0; system.top() as usize + 1];
    for same in system.values.chunk_by(|a, b| a == b) {
        stock[same[0] as usize] = (same.len() <= 1 << SPARE_BITS).then_some(same.len() as u8)?;
    }
    Some(stock)
}
