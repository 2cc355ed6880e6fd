//! A wall of bricks, each the total of the two below it.

use super::{Builtin, Definition, Family, Look, Member, Outline, Symmetries, Terms};
use crate::puzzle::Point;

pub(super) const PYRAMID: Definition = Definition {
    family: Family {
        name: "pyramid",
        form: "pyramid:N",
        sizes: "N from 2",
        description: "each brick is the total of the two below",
        example: "pyramid:4",
    },
    cells: |sizes| match *sizes {
        [rows @ (2..)] => Some(rows * (rows + 1) / 2),
        _ => None,
    },
    member: |sizes| pyramid(sizes[0]),
};

fn pyramid(rows: usize) -> Member {
    let bricks: Vec<(usize, usize)> = (0..rows).flat_map(|row| (0..=row).map(move |nth| (row, nth))).collect();
    let cell_at = |row: usize, nth: usize| row * (row + 1) / 2 + nth;
    let position =
        |&(row, nth): &(usize, usize)| Point::new((nth as f64 - row as f64 / 2.0) * Outline::BRICK_WIDTH, row as f64);
    let resting = bricks.len() - rows;
    let flip = |cell: usize| cell_at(bricks[cell].0, bricks[cell].0 - bricks[cell].1);
    Member {
        positions: bricks.iter().map(position).collect(),
        lines: bricks[..resting]
            .iter()
            .map(|&(row, nth)| vec![cell_at(row + 1, nth), cell_at(row + 1, nth + 1)])
            .collect(),
        total_cells: (0..resting).collect(),
        builtin: Builtin {
            name: format!("pyramid:{rows}"),
            symmetries: Symmetries::flat(bricks.len(), 1, |cell| cell, flip),
            is_counted_by_drawing: false,
            look: Look::tiled(Outline::Brick),
            terms: Terms { line: None, parts: vec![("top brick", vec![0])] },
        },
    }
}
