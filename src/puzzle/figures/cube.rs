//! A magic cube, drawn as its layers side by side.

use super::{Builtin, Definition, Family, Look, Member, Outline, Symmetries, Terms};
use crate::puzzle::{Noun, Point};

pub(super) const CUBE: Definition = Definition {
    family: Family {
        name: "cube",
        form: "cube:N",
        sizes: "N from 2",
        description: "rows, columns, pillars and four diagonals",
        example: "cube:3",
    },
    cells: |sizes| match *sizes {
        [side @ (2..)] => Some(side * side * side),
        _ => None,
    },
    member: |sizes| cube(sizes[0]),
};

/// Between two layers, in cell widths.
const GAP: f64 = 0.6;
/// The ways to rearrange the three axes, each with whether that alone turns the cube inside out.
const AXES: [([usize; 3], bool); 6] = [
    ([0, 1, 2], false),
    ([1, 2, 0], false),
    ([2, 0, 1], false),
    ([0, 2, 1], true),
    ([1, 0, 2], true),
    ([2, 1, 0], true),
];

fn cube(side: usize) -> Member {
    let (cells, last) = (side * side * side, side - 1);
    // A cell's layer, row and column.
    let place = |cell: usize| [cell / (side * side), cell / side % side, cell % side];
    let cell_at = |[layer, row, column]: [usize; 3]| (layer * side + row) * side + column;
    let either_way = |step: usize, is_reversed: bool| if is_reversed { last - step } else { step };

    let mut lines: Vec<Vec<usize>> = Vec::new();
    // Rows, columns and pillars: one of the three runs while the other two stay.
    for running in [2, 1, 0] {
        for start in 0..side * side {
            let mut place = [start / side, start % side, 0];
            place[running..].rotate_right(1);
            let first = cell_at(place);
            lines.push((0..side).map(|step| first + step * side.pow(2 - running as u32)).collect());
        }
    }
    for (up, leftwards) in [(false, false), (false, true), (true, false), (true, true)] {
        lines.push((0..side).map(|step| cell_at([step, either_way(step, up), either_way(step, leftwards)])).collect());
    }

    let mut members = Vec::new();
    for (axes, is_inside_out) in AXES {
        for reversed in 0..8_u32 {
            let moved = |cell: usize| {
                cell_at([0, 1, 2].map(|axis| either_way(place(cell)[axes[axis]], reversed >> axis & 1 == 1)))
            };
            members.push(((0..cells).map(moved).collect(), is_inside_out != (reversed.count_ones() % 2 == 1)));
        }
    }
    let position =
        |[layer, row, column]: [usize; 3]| Point::new(layer as f64 * (side as f64 + GAP) + column as f64, row as f64);
    Member {
        positions: (0..cells).map(place).map(position).collect(),
        lines,
        total_cells: Vec::new(),
        builtin: Builtin {
            name: format!("cube:{side}"),
            symmetries: Symmetries::listed(members),
            is_counted_by_drawing: true,
            look: Look::tiled(Outline::Square),
            terms: Terms {
                line: Some(Noun::Line),
                parts: (side % 2 == 1).then(|| ("centre", vec![cells / 2])).into_iter().collect(),
            },
        },
    }
}
