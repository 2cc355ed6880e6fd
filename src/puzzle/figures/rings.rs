//! Linked rings, up and down by turns as the Olympic ones are. Each holds a cell of its own and those that it shares.

use super::{Builtin, Definition, Family, Look, Marks, Member, Symmetries, Terms};
use crate::puzzle::{Noun, Point};

pub(super) const RINGS: Definition = Definition {
    family: Family {
        name: "rings",
        form: "rings:N",
        sizes: "N from 2",
        description: "N linked rings",
        example: "rings:5",
    },
    cells: |sizes| match *sizes {
        [rings @ (2..)] => Some(2 * rings - 1),
        _ => None,
    },
    member: |sizes| rings(sizes[0]),
};

/// In cell widths, such that a cell fits where two rings overlap, and rings of one row do not touch.
const RADIUS: f64 = 1.75;
const STEP: (f64, f64) = (1.85, 1.3);
/// How far a ring's own cell is from its centre, away from the other row.
const OWN_CELL: f64 = 0.5;

fn rings(rings: usize) -> Member {
    let cells = 2 * rings - 1;
    let centres: Vec<Point> =
        (0..rings).map(|ring| Point::new(ring as f64 * STEP.0, (ring % 2) as f64 * STEP.1)).collect();
    let position = |cell: usize| match (centres[cell / 2], cell % 4) {
        (centre, 0) => Point::new(centre.x, centre.y - OWN_CELL),
        (centre, 2) => Point::new(centre.x, centre.y + OWN_CELL),
        (centre, _) => centre.towards(centres[cell / 2 + 1], 0.5),
    };
    let positions = (0..cells).map(position).collect();
    // With both end rings in one row, reversing them is a flip. Otherwise it is half a turn.
    let reversed = |cell: usize| cells - 1 - cell;
    let symmetries = if rings % 2 == 1 {
        Symmetries::flat(cells, 1, |cell| cell, reversed)
    } else {
        Symmetries::turning(cells, 2, reversed)
    };
    Member {
        positions,
        lines: (0..rings).map(|ring| ((2 * ring).saturating_sub(1)..cells.min(2 * ring + 2)).collect()).collect(),
        total_cells: Vec::new(),
        builtin: Builtin {
            name: format!("rings:{rings}"),
            symmetries,
            is_counted_by_drawing: false,
            look: Look { marks: Marks::Rings(centres, RADIUS), ..Look::PLAIN },
            terms: Terms { line: Some(Noun::Ring), parts: vec![("overlap", (1..cells).step_by(2).collect())] },
        },
    }
}
