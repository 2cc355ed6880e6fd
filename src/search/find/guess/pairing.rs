//! A symmetry that could take each cell to the one with the opposite number, as 1 faces 9 in a square of order 3.

use crate::puzzle::Total;
use crate::search::model::reduced::Reduced;
use crate::search::model::structure::Structure;
use crate::search::model::system::System;
use crate::search::symmetry::Chain;
use crate::search::{Control, Stopped};

/// Past these sizes, listing the symmetries takes too long.
const MAX_CELLS: usize = 256;
const MAX_SYMMETRIES: u32 = 1 << 13;
const MAX_TRIED: usize = 32;

type Pairs = Vec<(usize, usize)>;

/// The pairs that leave the equations most freedom. At most one open cell is in none.
pub(super) fn best(system: &System, control: &Control) -> Result<Option<Pairs>, Stopped> {
    let structure = &system.structure;
    let is_small = system.cells() <= MAX_CELLS && system.values.len() <= MAX_CELLS && !structure.has_repeats();
    let Some(mirror) = system.mirror().filter(|mirror| mirror % 2 == 0 && is_small) else { return Ok(None) };
    let chain = Chain::new(&structure.graph(), &structure.clues, &system.open, control)?;
    if chain.order > MAX_SYMMETRIES.into() || system.open.len() < 2 {
        return Ok(None);
    }
    let is_pairing = |moves: &Pairs| {
        moves.len() + 1 >= system.open.len() && moves.iter().all(|&(from, to)| moves.contains(&(to, from)))
    };
    let (sum, mut best, mut most_freedom) = (system.real_sum(mirror / 2), None, 0);
    let opposites = structure.unused[0] + structure.unused[structure.unused.len() - 1];
    for mut pairs in chain.elements().into_iter().filter(is_pairing).take(MAX_TRIED) {
        pairs.retain(|(from, to)| from < to);
        let mut paired = Structure { sums: (sum, sum), ..structure.clone() };
        for &(from, to) in &pairs {
            paired.lines.push(vec![from, to]);
            paired.totals.push(Total::Number(opposites));
        }
        let mut reduced = Reduced::new(paired, control)?;
        if reduced.echelon.freedom() > most_freedom && !reduced.is_hopeless() {
            (best, most_freedom) = (Some(pairs), reduced.echelon.freedom());
        }
    }
    Ok(best)
}
