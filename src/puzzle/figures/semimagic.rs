//! A square with no rule for its diagonals.

use super::square::square;
use super::{Definition, Family, Member};

pub(super) const SEMIMAGIC: Definition = Definition {
    family: Family {
        name: "semimagic",
        form: "semimagic:N",
        sizes: "N from 1",
        description: "rows and columns only",
        example: "semimagic:3",
    },
    cells: |sizes| match *sizes {
        [side @ (1..)] => Some(side * side),
        _ => None,
    },
    member: |sizes| semimagic(sizes[0]),
};

pub(super) fn semimagic(side: usize) -> Member {
    let mut member = square(side);
    member.lines.truncate(2 * side);
    member.builtin.name = format!("semimagic:{side}");
    member
}
