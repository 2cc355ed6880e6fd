//! A square whose broken diagonals, which wrap round from one edge to the other, are lines too.

use super::semimagic::semimagic;
use super::{Definition, Family, Member};

pub(super) const PANDIAGONAL: Definition = Definition {
    family: Family {
        name: "pandiagonal",
        form: "pandiagonal:N",
        sizes: "N from 3",
        description: "a square, with its broken diagonals too",
        example: "pandiagonal:4",
    },
    cells: |sizes| match *sizes {
        [side @ (3..)] => Some(side * side),
        _ => None,
    },
    member: |sizes| pandiagonal(sizes[0]),
};

fn pandiagonal(side: usize) -> Member {
    let mut member = semimagic(side);
    for slope in [1, side - 1] {
        for first in 0..side {
            member.lines.push((0..side).map(|row| row * side + (first + slope * row) % side).collect());
        }
    }
    member.builtin.name = format!("pandiagonal:{side}");
    member
}
