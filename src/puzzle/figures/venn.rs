//! Three circles that overlap, with a cell in each of their seven regions.

use super::{Builtin, Definition, Family, Look, Marks, Member, Outline, Symmetries, Terms, ring};
use crate::puzzle::{Noun, Point};

pub(super) const VENN: Definition = Definition {
    family: Family {
        name: "venn",
        form: "venn:3",
        sizes: "3 only",
        description: "three circles that overlap",
        example: "venn:3",
    },
    cells: |sizes| (sizes == [3]).then_some(7),
    member: |_| venn(),
};

/// In cell widths, such that a cell fits in every region.
const RADIUS: f64 = 1.9;
/// From the middle to a circle's centre, to its own cell, and to a cell in two circles.
const TO_CENTRE: f64 = 1.1;
const TO_OWN: f64 = 2.15;
const TO_SHARED: f64 = 1.45;

fn venn() -> Member {
    let (turned, flipped) = ([1, 2, 0, 4, 5, 3, 6], [0, 2, 1, 5, 4, 3, 6]);
    let circles = Marks::Rings(ring(3, 0.0, TO_CENTRE).collect(), RADIUS);
    Member {
        positions: ring(3, 0.0, TO_OWN).chain(ring(3, 0.5, TO_SHARED)).chain([Point::new(0.0, 0.0)]).collect(),
        lines: vec![vec![0, 3, 5, 6], vec![1, 3, 4, 6], vec![2, 4, 5, 6]],
        total_cells: Vec::new(),
        builtin: Builtin {
            name: "venn:3".to_owned(),
            symmetries: Symmetries::flat(7, 3, |cell| turned[cell], |cell| flipped[cell]),
            is_counted_by_drawing: false,
            look: Look { outline: Outline::Field, marks: circles, ..Look::PLAIN },
            terms: Terms { line: Some(Noun::Circle), parts: vec![("centre", vec![6]), ("overlap", vec![3, 4, 5])] },
        },
    }
}
