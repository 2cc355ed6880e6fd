//! The edge of an upright square.

use super::{Builtin, Definition, Family, Look, Member, Outline, Symmetries, Terms};
use crate::puzzle::Point;

pub(super) const FRAME: Definition = Definition {
    family: Family {
        name: "frame",
        form: "frame:K",
        sizes: "K from 3",
        description: "an upright frame, K cells to a side",
        example: "frame:3",
    },
    cells: |sizes| match *sizes {
        [per_side @ (3..)] => Some(4 * (per_side - 1)),
        _ => None,
    },
    member: |sizes| frame(sizes[0]),
};

fn frame(per_side: usize) -> Member {
    let last = per_side - 1;
    let mut places: Vec<(usize, usize)> = (0..per_side).map(|column| (0, column)).collect();
    places.extend((1..last).flat_map(|row| [(row, 0), (row, last)]));
    places.extend((0..per_side).map(|column| (last, column)));
    let cell_at = |row: usize, column: usize| places.partition_point(|&place| place < (row, column));
    let across = |row: usize| (0..per_side).map(|column| cell_at(row, column)).collect();
    let down = |column: usize| (0..per_side).map(|row| cell_at(row, column)).collect();
    let turn = |cell: usize| cell_at(places[cell].1, last - places[cell].0);
    let flip = |cell: usize| cell_at(places[cell].0, last - places[cell].1);
    let corners = vec![cell_at(0, 0), cell_at(0, last), cell_at(last, 0), cell_at(last, last)];
    Member {
        positions: places.iter().map(|&(row, column)| Point::new(column as f64, row as f64)).collect(),
        lines: vec![across(0), down(last), across(last), down(0)],
        total_cells: Vec::new(),
        builtin: Builtin {
            name: format!("frame:{per_side}"),
            symmetries: Symmetries::flat(places.len(), 4, turn, flip),
            is_counted_by_drawing: false,
            look: Look { is_hollow: true, ..Look::tiled(Outline::Square) },
            terms: Terms { line: None, parts: vec![("corner", corners)] },
        },
    }
}
