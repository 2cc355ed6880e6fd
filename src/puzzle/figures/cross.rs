//! A row and a column that share their middle cell.

use super::{Builtin, Definition, Family, Look, Member, Symmetries, Terms};
use crate::puzzle::Point;

pub(super) const CROSS: Definition = Definition {
    family: Family {
        name: "cross",
        form: "cross:K",
        sizes: "K odd, from 3",
        description: "a row and a column of K cells",
        example: "cross:5",
    },
    cells: |sizes| match *sizes {
        [length @ (3..)] if length % 2 == 1 => Some(2 * length - 1),
        _ => None,
    },
    member: |sizes| cross(sizes[0]),
};

fn cross(length: usize) -> Member {
    // Each cell's row and column, counted from the middle.
    let arm = length as i64 / 2;
    let (above, below) = ((-arm..0).map(|row| (row, 0)), (1..=arm).map(|row| (row, 0)));
    let places: Vec<(i64, i64)> = above.chain((-arm..=arm).map(|column| (0, column))).chain(below).collect();
    let cell_at = |place: (i64, i64)| places.partition_point(|other| *other < place);
    let turn = |cell: usize| cell_at((places[cell].1, -places[cell].0));
    let flip = |cell: usize| cell_at((places[cell].0, -places[cell].1));
    let across = (-arm..=arm).map(|column| cell_at((0, column))).collect();
    let down = (-arm..=arm).map(|row| cell_at((row, 0))).collect();
    Member {
        positions: places.iter().map(|&(row, column)| Point::new(column as f64, row as f64)).collect(),
        lines: vec![across, down],
        total_cells: Vec::new(),
        builtin: Builtin {
            name: format!("cross:{length}"),
            symmetries: Symmetries::flat(places.len(), 4, turn, flip),
            is_counted_by_drawing: false,
            look: Look::PLAIN,
            terms: Terms { line: None, parts: vec![("centre", vec![cell_at((0, 0))])] },
        },
    }
}
