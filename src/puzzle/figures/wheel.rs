//! A rim and a centre, with a line through the centre for each pair of opposite cells.

use super::{Builtin, Definition, Family, Look, Member, Symmetries, Terms, ring};
use crate::puzzle::Point;

pub(super) const WHEEL: Definition = Definition {
    family: Family {
        name: "wheel",
        form: "wheel:N",
        sizes: "N odd, from 5",
        description: "a rim and a centre, N cells in all",
        example: "wheel:11",
    },
    cells: |sizes| match *sizes {
        [cells @ (5..)] if cells % 2 == 1 => Some(cells),
        _ => None,
    },
    member: |sizes| wheel(sizes[0]),
};

fn wheel(cells: usize) -> Member {
    let (rim, centre) = (cells - 1, cells - 1);
    let turn = |cell: usize| if cell == centre { centre } else { (cell + 1) % rim };
    let flip = |cell: usize| if cell == centre { centre } else { (rim - cell) % rim };
    Member {
        positions: ring(rim, 0.0, 1.0).chain([Point::new(0.0, 0.0)]).collect(),
        lines: (0..rim / 2).map(|cell| vec![cell, centre, cell + rim / 2]).collect(),
        total_cells: Vec::new(),
        builtin: Builtin {
            name: format!("wheel:{cells}"),
            symmetries: Symmetries::flat(cells, rim, turn, flip),
            is_counted_by_drawing: false,
            look: Look { rim_round: Some(centre), ..Look::PLAIN },
            terms: Terms { line: None, parts: vec![("centre", vec![centre])] },
        },
    }
}
