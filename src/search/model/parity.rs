//! Odd and even. Elimination over fractions misses that some lines together can only make an even number.

use num_bigint::BigUint;
use num_integer::Integer;

use super::structure::Structure;

/// With more lines than this, the elimination could take long.
const MAX_LINES: usize = 1000;

/// Lines with the shared sum that hold each empty cell an even number of times.
#[derive(Clone, Debug)]
pub(crate) struct Parity {
    pub(crate) lines: Vec<usize>,
    /// Whatever they hold, together they make `remainder` more than a multiple of `modulus`.
    pub(crate) remainder: i128,
    pub(crate) modulus: i128,
}

/// Some lines added up, with a bit for each line and for each empty cell that counts an odd number of times.
#[derive(Default)]
struct Added {
    lines: BigUint,
    odd_cells: BigUint,
}

impl Parity {
    /// Few such lines, which cannot all make this sum.
    pub(crate) fn against(structure: &Structure, sum: i64) -> Option<Self> {
        if structure.lines.len() > MAX_LINES {
            return None;
        }
        let base = *structure.unused.first()?;
        let step = structure.unused.iter().fold(0, |step, number| step.gcd(&(number - base)));
        let modulus = Some(2 * i128::from(step)).filter(|&modulus| modulus > 0)?;
        let with_remainder = |lines: Vec<usize>| {
            let cells = lines.iter().flat_map(|&line| &structure.lines[line]);
            let least: i128 = cells.map(|&cell| i128::from(structure.clues[cell].unwrap_or(base))).sum();
            Self { lines, remainder: least.rem_euclid(modulus), modulus }
        };
        let misses = |set: &Self| (set.lines.len() as i128 * i128::from(sum) - set.remainder) % modulus != 0;
        even_sets(structure).into_iter().map(with_remainder).filter(misses).min_by_key(|set| set.lines.len())
    }
}

/// Sets of lines that hold each empty cell an even number of times. Every such set can be made of these.
fn even_sets(structure: &Structure) -> Vec<Vec<usize>> {
    let (mut pivots, mut sets) = (Vec::<(u64, Added)>::new(), Vec::new());
    for line in (0..structure.lines.len()).filter(|&line| structure.totals[line].is_shared()) {
        let mut added = Added::default();
        added.lines.set_bit(line as u64, true);
        for cell in structure.lines[line].iter().filter(|&&cell| structure.clues[cell].is_none()) {
            added.odd_cells.set_bit(*cell as u64, !added.odd_cells.bit(*cell as u64));
        }
        for (cell, pivot) in &pivots {
            if added.odd_cells.bit(*cell) {
                added.lines ^= &pivot.lines;
                added.odd_cells ^= &pivot.odd_cells;
            }
        }
        match added.odd_cells.trailing_zeros() {
            Some(cell) => pivots.push((cell, added)),
            None => sets.push((0..=line).filter(|&line| added.lines.bit(line as u64)).collect()),
        }
    }
    sets
}
