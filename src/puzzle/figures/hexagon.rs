//! A honeycomb, with its rows in all three directions.

use super::{Builtin, Definition, Family, Look, Member, Outline, Symmetries, Terms};
use crate::puzzle::Point;

pub(super) const HEXAGON: Definition = Definition {
    family: Family {
        name: "hexagon",
        form: "hexagon:N",
        sizes: "N from 1",
        description: "a honeycomb, N cells to a side",
        example: "hexagon:3",
    },
    cells: |sizes| match *sizes {
        [side @ (1..)] => Some(3 * side * (side - 1) + 1),
        _ => None,
    },
    member: |sizes| hexagon(sizes[0]),
};

fn hexagon(side: usize) -> Member {
    // Each cell as its row in each of the three directions, counted from the middle. The three add up to 0.
    let reach = side as i64 - 1;
    let mut comb: Vec<[i64; 3]> = Vec::new();
    for row in -reach..=reach {
        comb.extend((-reach..=reach).map(|slant| [row, slant, -row - slant]).filter(|cell| cell[2].abs() <= reach));
    }
    let across = 2 * side - 1;
    let mut lines = vec![Vec::new(); 3 * across];
    for (cell, rows) in comb.iter().enumerate() {
        for (direction, row) in rows.iter().enumerate() {
            lines[direction * across + (row + reach) as usize].push(cell);
        }
    }
    let cell_at = |rows: [i64; 3]| comb.partition_point(|other| *other < rows);
    let turn = |cell: usize| cell_at([-comb[cell][2], -comb[cell][0], -comb[cell][1]]);
    let flip = |cell: usize| cell_at([comb[cell][0], comb[cell][2], comb[cell][1]]);
    let position =
        |&[row, slant, _]: &[i64; 3]| Point::new(slant as f64 + row as f64 / 2.0, row as f64 * 0.75_f64.sqrt());
    Member {
        positions: comb.iter().map(position).collect(),
        lines,
        total_cells: Vec::new(),
        builtin: Builtin {
            name: format!("hexagon:{side}"),
            symmetries: Symmetries::flat(comb.len(), 6, turn, flip),
            is_counted_by_drawing: true,
            look: Look::tiled(Outline::Hexagon),
            terms: Terms { line: None, parts: vec![("centre", vec![comb.len() / 2])] },
        },
    }
}
