//! The magic square: rows, columns and both diagonals.

use super::{Builtin, Definition, Family, Look, Member, Outline, Symmetries, Terms};
use crate::puzzle::Point;

pub(super) const SQUARE: Definition = Definition {
    family: Family {
        name: "square",
        form: "square:N",
        sizes: "N from 1",
        description: "rows, columns and both diagonals",
        example: "square:3",
    },
    cells: |sizes| match *sizes {
        [side @ (1..)] => Some(side * side),
        [side @ (1..), other] if side == other => Some(side * side),
        _ => None,
    },
    member: |sizes| square(sizes[0]),
};

pub(super) fn square(side: usize) -> Member {
    let (cells, last) = (side * side, side - 1);
    let run = |first: usize, stride: usize| (0..side).map(|step| first + step * stride).collect();
    let (rows, columns) = ((0..side).map(|row| run(row * side, 1)), (0..side).map(|column| run(column, side)));
    let turn = |cell: usize| cell % side * side + last - cell / side;
    let flip = |cell: usize| cell / side * side + last - cell % side;
    let mut parts = Vec::new();
    if side > 2 {
        parts.push(("corner", vec![0, last, cells - side, cells - 1]));
        parts.extend((side % 2 == 1).then(|| ("centre", vec![cells / 2])));
    }
    Member {
        positions: (0..cells).map(|cell| Point::new((cell % side) as f64, (cell / side) as f64)).collect(),
        lines: rows.chain(columns).chain([run(0, side + 1), run(last, last)]).collect(),
        total_cells: Vec::new(),
        builtin: Builtin {
            name: format!("square:{side}"),
            symmetries: Symmetries::flat(cells, 4, turn, flip),
            is_counted_by_drawing: true,
            look: Look::tiled(Outline::Square),
            terms: Terms { line: None, parts },
        },
    }
}
