//! An arithmagon as German schoolbooks draw it: a shape cut into fields, with the totals outside its sides.

use std::f64::consts::PI;

use super::arithmagon::arithmagon;
use super::{Definition, Family, Marks, Member, Outline, ring};
use crate::puzzle::Point;

pub(super) const FIELDS: Definition = Definition {
    family: Family {
        name: "fields",
        form: "fields:S",
        sizes: "S from 3",
        description: "S fields, with the totals of neighbours outside",
        example: "fields:3",
    },
    cells: |sizes| match *sizes {
        [sides @ (3..)] => Some(2 * sides),
        _ => None,
    },
    member: |sizes| fields(sizes[0]),
};

/// From a side to the middle of its box, in cell widths. The box clears the side however that slopes.
const OUTSIDE: f64 = 0.85;

fn fields(sides: usize) -> Member {
    let (half_turn, middle) = (PI / sides as f64, Point::new(0.0, 0.0));
    // A cell's width fits between a field's two cuts, and between those and the sides.
    let to_field = (0.62 / libm::sin(half_turn)).max(0.95);
    let to_corner = to_field + 0.62 / libm::cos(half_turn);
    // Every shape stands on a side.
    let first = if sides.is_multiple_of(2) { -0.5 } else { 0.0 };
    let boxes = ring(sides, first + 0.5, to_corner * libm::cos(half_turn) + OUTSIDE);
    let outline = |(corner, next): (Point, Point)| {
        let cut = corner.towards(next, 0.5);
        vec![corner, cut, middle, cut, next]
    };
    let paths = ring(sides, first, to_corner).zip(ring(sides, first + 1.0, to_corner)).map(outline).collect();

    let mut member = arithmagon(sides);
    member.positions = ring(sides, first, to_field).zip(boxes).flat_map(<[Point; 2]>::from).collect();
    member.builtin.name = format!("fields:{sides}");
    member.builtin.look.outline = Outline::Field;
    member.builtin.look.marks = Marks::Paths(paths);
    member.builtin.terms.parts[0].0 = "field";
    member
}
