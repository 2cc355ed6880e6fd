//! A part-whole diagram: the whole above, joined to each of its parts.

use super::{Builtin, Definition, Family, Look, Marks, Member, Symmetries, Terms};
use crate::puzzle::Point;

pub(super) const BOND: Definition = Definition {
    family: Family {
        name: "bond",
        form: "bond:N",
        sizes: "N from 2",
        description: "a whole, and its N parts",
        example: "bond:2",
    },
    cells: |sizes| match *sizes {
        [parts @ (2..)] => Some(parts + 1),
        _ => None,
    },
    member: |sizes| bond(sizes[0]),
};

/// From one part to the next, in cell widths.
const STEP: f64 = 1.5;

fn bond(parts: usize) -> Member {
    let width = STEP * (parts - 1) as f64;
    // The further the parts spread, the higher the whole must be for its strokes to miss them.
    let whole = Point::new(width / 2.0, -1.2 - 0.2 * width);
    let row: Vec<Point> = (0..parts).map(|part| Point::new(STEP * part as f64, 0.0)).collect();
    let strokes = row.iter().flat_map(|&part| [whole, part]).collect();
    Member {
        positions: [vec![whole], row].concat(),
        lines: vec![(1..=parts).collect()],
        total_cells: vec![0],
        builtin: Builtin {
            name: format!("bond:{parts}"),
            symmetries: Symmetries::flat(parts + 1, 1, |cell| cell, |cell| (parts + 1 - cell) % (parts + 1)),
            is_counted_by_drawing: false,
            look: Look { marks: Marks::Paths(vec![strokes]), ..Look::PLAIN },
            terms: Terms { line: None, parts: vec![("whole", vec![0])] },
        },
    }
}
