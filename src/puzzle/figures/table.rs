//! A table: each cell is the total of the head of its row and the head of its column.

use super::{Builtin, Definition, Family, Look, Member, Outline, Symmetries, Terms};
use crate::puzzle::Point;

pub(super) const TABLE: Definition = Definition {
    family: Family {
        name: "table",
        form: "table:RxC",
        sizes: "R and C from 2",
        description: "each cell is the total of its two heads",
        example: "table:3x3",
    },
    cells: |sizes| match *sizes {
        [rows @ (2..), columns @ (2..)] => Some((rows + 1) * (columns + 1) - 1),
        _ => None,
    },
    member: |sizes| table(sizes[0], sizes[1]),
};

/// Between the heads and the other cells, in cell widths.
const GAP: f64 = 0.2;

fn table(rows: usize, columns: usize) -> Member {
    let cells = (rows + 1) * (columns + 1) - 1;
    // Row 0 and column 0 hold the heads, and their corner is no cell.
    let cell_at = |row: usize, column: usize| row * (columns + 1) + column - 1;
    let place = |cell: usize| ((cell + 1) / (columns + 1), (cell + 1) % (columns + 1));
    let along = |nth: usize| nth as f64 + if nth > 0 { GAP } else { 0.0 };
    let mut lines = Vec::new();
    let mut total_cells = Vec::new();
    for row in 1..=rows {
        for column in 1..=columns {
            lines.push(vec![cell_at(row, 0), cell_at(0, column)]);
            total_cells.push(cell_at(row, column));
        }
    }
    let mut symmetries = vec![((0..cells).collect(), false)];
    if rows == columns {
        symmetries.push(((0..cells).map(place).map(|(row, column)| cell_at(column, row)).collect(), true));
    }
    Member {
        positions: (0..cells).map(place).map(|(row, column)| Point::new(along(column), along(row))).collect(),
        lines,
        builtin: Builtin {
            name: format!("table:{rows}x{columns}"),
            symmetries: Symmetries::listed(symmetries),
            is_counted_by_drawing: false,
            look: Look { sign_at: Some(Point::new(0.0, 0.0)), ..Look::tiled(Outline::Square) },
            terms: Terms { line: None, parts: Vec::new() },
        },
        total_cells,
    }
}
