//! Two arms that share their lowest cell.

use super::{Builtin, Definition, Family, Look, Member, Symmetries, Terms};
use crate::puzzle::Point;

pub(super) const VEE: Definition = Definition {
    family: Family {
        name: "vee",
        form: "vee:K",
        sizes: "K from 3",
        description: "two arms of K cells each",
        example: "vee:3",
    },
    cells: |sizes| match *sizes {
        [arm @ (3..)] => Some(2 * arm - 1),
        _ => None,
    },
    member: |sizes| vee(sizes[0]),
};

/// How far an arm rises for each step sideways.
const STEEPNESS: f64 = 1.5;

fn vee(arm: usize) -> Member {
    let (cells, bottom) = (2 * arm - 1, arm - 1);
    let position = |cell: usize| Point::new(cell as f64, -STEEPNESS * cell.abs_diff(bottom) as f64);
    Member {
        positions: (0..cells).map(position).collect(),
        lines: vec![(0..arm).collect(), (bottom..cells).collect()],
        total_cells: Vec::new(),
        builtin: Builtin {
            name: format!("vee:{arm}"),
            symmetries: Symmetries::flat(cells, 1, |cell| cell, |cell| cells - 1 - cell),
            is_counted_by_drawing: false,
            look: Look::PLAIN,
            terms: Terms { line: None, parts: vec![("corner", vec![bottom])] },
        },
    }
}
