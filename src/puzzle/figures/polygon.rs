//! Sides of equal length that share their corners. A triangle is a polygon under a name of its own.

use super::{Builtin, Definition, Family, Look, Member, Symmetries, Terms, ring};

pub(super) const POLYGON: Definition = Definition {
    family: Family {
        name: "polygon",
        form: "polygon:SxK",
        sizes: "S and K from 3",
        description: "S sides of K cells each",
        example: "polygon:5x3",
    },
    cells: |sizes| match *sizes {
        [sides @ (3..), per_side @ (3..)] => Some(sides * (per_side - 1)),
        _ => None,
    },
    member: |sizes| polygon(sizes[0], sizes[1]),
};

pub(super) const TRIANGLE: Definition = Definition {
    family: Family {
        name: "triangle",
        form: "triangle:K",
        sizes: "K from 3",
        description: "three sides of K cells each",
        example: "triangle:4",
    },
    cells: |sizes| match *sizes {
        [per_side @ (3..)] => Some(3 * (per_side - 1)),
        _ => None,
    },
    member: |sizes| polygon(3, sizes[0]),
};

pub(super) fn polygon(sides: usize, per_side: usize) -> Member {
    let (stride, cells) = (per_side - 1, sides * (per_side - 1));
    let mut positions = Vec::new();
    for (corner, next) in ring(sides, 0.0, 1.0).zip(ring(sides, 1.0, 1.0)) {
        positions.extend((0..stride).map(|step| corner.towards(next, step as f64 / stride as f64)));
    }
    let side = |corner: usize| (corner..corner + per_side).map(|cell| cell % cells).collect();
    let corners = (0..cells).step_by(stride);
    Member {
        positions,
        lines: corners.clone().map(side).collect(),
        total_cells: Vec::new(),
        builtin: Builtin {
            name: if sides == 3 { format!("triangle:{per_side}") } else { format!("polygon:{sides}x{per_side}") },
            symmetries: Symmetries::flat(cells, sides, |cell| (cell + stride) % cells, |cell| (cells - cell) % cells),
            is_counted_by_drawing: false,
            look: Look::PLAIN,
            terms: Terms { line: None, parts: vec![("corner", corners.collect())] },
        },
    }
}
