//! A polygon with a circle at each corner, and on each side a box that is the total of its two corners.

use super::polygon::polygon;
use super::{Definition, Family, Member};

pub(super) const ARITHMAGON: Definition = Definition {
    family: Family {
        name: "arithmagon",
        form: "arithmagon:S",
        sizes: "S from 3",
        description: "each side is the total of its two corners",
        example: "arithmagon:3",
    },
    cells: |sizes| match *sizes {
        [sides @ (3..)] => Some(2 * sides),
        _ => None,
    },
    member: |sizes| arithmagon(sizes[0]),
};

pub(super) fn arithmagon(sides: usize) -> Member {
    let mut member = polygon(sides, 3);
    member.total_cells = member.lines.iter_mut().map(|side| side.remove(1)).collect();
    member.builtin.look.boxes = member.total_cells.clone();
    member.builtin.name = format!("arithmagon:{sides}");
    member
}
