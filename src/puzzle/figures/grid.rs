//! Rows and columns, each with its total set apart after it.

use super::{Builtin, Definition, Family, Look, Member, Outline, Symmetries, Terms};
use crate::puzzle::Point;

pub(super) const GRID: Definition = Definition {
    family: Family {
        name: "grid",
        form: "grid:RxC",
        sizes: "R and C from 2",
        description: "each row and each column makes its total",
        example: "grid:2x2",
    },
    cells: |sizes| match *sizes {
        [rows @ (2..), columns @ (2..)] => Some((rows + 1) * (columns + 1) - 1),
        _ => None,
    },
    member: |sizes| grid(sizes[0], sizes[1]),
};

/// Between the grid and its totals, in cell widths.
const GAP: f64 = 0.35;

fn grid(rows: usize, columns: usize) -> Member {
    let cells = (rows + 1) * (columns + 1) - 1;
    let cell_at = |row: usize, column: usize| row * (columns + 1) + column;
    let place = |cell: usize| (cell / (columns + 1), cell % (columns + 1));
    let along = |nth: usize, last: usize| nth as f64 + if nth == last { GAP } else { 0.0 };
    let (mut lines, mut total_cells) = (Vec::new(), Vec::new());
    for row in 0..rows {
        lines.push((0..columns).map(|column| cell_at(row, column)).collect());
        total_cells.push(cell_at(row, columns));
    }
    for column in 0..columns {
        lines.push((0..rows).map(|row| cell_at(row, column)).collect());
        total_cells.push(cell_at(rows, column));
    }
    let mut symmetries = vec![((0..cells).collect(), false)];
    if rows == columns {
        symmetries.push(((0..cells).map(place).map(|(row, column)| cell_at(column, row)).collect(), true));
    }
    let position = |(row, column)| Point::new(along(column, columns), along(row, rows));
    Member {
        positions: (0..cells).map(place).map(position).collect(),
        lines,
        builtin: Builtin {
            name: format!("grid:{rows}x{columns}"),
            symmetries: Symmetries::listed(symmetries),
            is_counted_by_drawing: false,
            look: Look { boxes: total_cells.clone(), ..Look::tiled(Outline::Square) },
            terms: Terms { line: None, parts: Vec::new() },
        },
        total_cells,
    }
}
