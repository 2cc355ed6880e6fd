//! A star's points, and then the crossings between them, with four cells to a line.

use std::f64::consts::TAU;

use super::{Builtin, Definition, Family, Look, Member, Symmetries, Terms, ring};

pub(super) const STAR: Definition = Definition {
    family: Family {
        name: "star",
        form: "star:N",
        sizes: "N from 5",
        description: "N points, four cells to a line",
        example: "star:6",
    },
    cells: |sizes| match *sizes {
        [points @ (5..)] => Some(2 * points),
        _ => None,
    },
    member: |sizes| star(sizes[0]),
};

fn star(points: usize) -> Member {
    let (point, crossing) = (|nth: usize| nth % points, |nth: usize| points + nth % points);
    let inner_radius = libm::cos(TAU / points as f64) / libm::cos(TAU / 2.0 / points as f64);
    let turn = |cell: usize| if cell < points { point(cell + 1) } else { crossing(cell + 1) };
    let flip = |cell: usize| if cell < points { point(points - cell) } else { crossing(2 * points - 1 - cell) };
    Member {
        positions: ring(points, 0.0, 1.0).chain(ring(points, 0.5, inner_radius)).collect(),
        lines: (0..points).map(|nth| vec![point(nth), crossing(nth), crossing(nth + 1), point(nth + 2)]).collect(),
        total_cells: Vec::new(),
        builtin: Builtin {
            name: format!("star:{points}"),
            symmetries: Symmetries::flat(2 * points, points, turn, flip),
            is_counted_by_drawing: true,
            look: Look::PLAIN,
            terms: Terms {
                line: None,
                parts: vec![("point", (0..points).collect()), ("crossing", (points..2 * points).collect())],
            },
        },
    }
}
