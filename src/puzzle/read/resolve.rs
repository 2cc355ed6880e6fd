//! An equation as lines: cells that share the sum, make a number, or make a cell.

use std::collections::HashSet;

use super::equation::{Equation, Joint, Term};
use super::list;
use super::names::Names;
use crate::failure::{Failure, failure};
use crate::puzzle::figure::Line;
use crate::puzzle::number::too_large;
use crate::puzzle::words::quoted;
use crate::puzzle::{Figure, Number, Scale, Total};

/// An equation with nothing taken away: the cells on the left make those on the right and a number.
#[derive(Default)]
struct Balance<'e> {
    left: Vec<(usize, &'e Term)>,
    right: Vec<(usize, &'e Term)>,
    /// Each number, and whether it stands on the right.
    numbers: Vec<(Number, bool)>,
}

pub(super) struct Resolver<'a> {
    pub(super) figure: &'a Figure,
    pub(super) names: &'a Names,
    pub(super) multiplies: bool,
}

impl Resolver<'_> {
    pub(super) fn lines(&self, line: &Equation) -> Result<Vec<Line>, Failure> {
        let is_plain = line.terms().all(|term| term.joint != Joint::Minus && self.names.has(term));
        let mut lines = Vec::new();
        match (&line.total, &line.sides[..]) {
            (Some(total), sides) => {
                for side in sides {
                    let mut balance = Balance::default();
                    self.add(&mut balance, side, true)?;
                    self.add_total(&mut balance, total)?;
                    lines.extend(self.settled(balance, line)?);
                }
            }
            (None, sides) if is_plain => {
                for side in sides {
                    let mut balance = Balance::default();
                    self.add(&mut balance, side, true)?;
                    lines.push((different(&balance.left)?, Total::Shared));
                }
            }
            (None, [left, right]) => {
                let mut balance = Balance::default();
                self.add(&mut balance, left, true)?;
                self.add(&mut balance, right, false)?;
                lines = self.settled(balance, line)?;
            }
            (None, [_]) => return Err(line.whole.blame(failure!(Invalid, "line-minus-without-total"))),
            (None, _) => return Err(line.whole.blame(failure!(Invalid, "line-one-total"))),
        }
        Ok(lines)
    }

    fn add<'e>(&self, balance: &mut Balance<'e>, side: &'e [Term], is_left: bool) -> Result<(), Failure> {
        for term in side {
            let goes_left = is_left != (term.joint == Joint::Minus);
            match term.number().filter(|_| !self.names.has(term)) {
                Some(number) => balance.numbers.push((number, !goes_left)),
                None if goes_left => balance.left.push((self.cell(term)?, term)),
                None => balance.right.push((self.cell(term)?, term)),
            }
        }
        Ok(())
    }

    fn add_total<'e>(&self, balance: &mut Balance<'e>, total: &'e Term) -> Result<(), Failure> {
        match (total.number(), self.figure.find(&total.text)) {
            (Some(_), Some(_)) => {
                return Err(total.blame(failure!(Ambiguous, "line-total-is-name", total = quoted(&total.text))));
            }
            (Some(number), None) => balance.numbers.push((number, true)),
            (None, None) if is_a_slip_in_a_number(&total.text) => {
                _ = list::single(&total.text).map_err(|error| total.blame(error))?
            }
            (None, _) => balance.right.push((self.cell(total)?, total)),
        }
        Ok(())
    }

    fn cell(&self, term: &Term) -> Result<usize, Failure> {
        self.figure.cell(&term.text).map_err(|error| term.blame(error))
    }

    /// What some numbers come to when they are all taken to one side.
    fn combined(&self, numbers: &[(Number, bool)], is_right: bool) -> Result<Number, Failure> {
        if !self.multiplies {
            let signed = |&(number, side): &(Number, bool)| if side == is_right { number } else { number.negated() };
            return total_of(&numbers.iter().map(signed).collect::<Vec<_>>());
        }
        let scale = Scale::WHOLE.covering(numbers.iter().map(|number| number.0))?;
        let mut product = Number::from(1);
        for &(number, side) in numbers {
            if number == 0.into() {
                return Err(failure!(Invalid, "product-zero"));
            }
            let exact = product.exact() * if side == is_right { number.exact() } else { number.exact().recip() };
            product = scale.number_of(&exact).ok_or_else(|| too_large(&exact.to_string()))?;
        }
        Ok(product)
    }

    fn settled(&self, mut balance: Balance<'_>, line: &Equation) -> Result<Vec<Line>, Failure> {
        balance.right.sort_by_key(|(_, term)| term.span.start);
        different(&[&balance.left[..], &balance.right].concat())?;
        let (left, right) = (different(&balance.left)?, different(&balance.right)?);
        let on_side =
            |is_right: bool| self.combined(&balance.numbers, is_right).map_err(|error| line.whole.blame(error));
        let number = on_side(true)?;
        let is_zero = number == i64::from(self.multiplies).into();
        Ok(match (&left[..], &right[..]) {
            ([], []) => return Err(line.whole.blame(failure!(Invalid, "line-no-cells"))),
            (_, []) => vec![(left, Total::Number(number))],
            ([], _) => vec![(right, Total::Number(on_side(false)?))],
            (_, &[total]) if is_zero => vec![(left, Total::Cell(total))],
            (&[total], _) if is_zero => vec![(right, Total::Cell(total))],
            _ if is_zero => vec![(left, Total::Shared), (right, Total::Shared)],
            _ if self.multiplies => return Err(line.whole.blame(failure!(Invalid, "product-cell-and-number"))),
            _ => {
                let added = |cells: &[usize]| {
                    cells.iter().map(|&cell| &*self.figure.names[cell]).collect::<Vec<_>>().join(" + ")
                };
                let (whole, parts, number) =
                    if number > 0.into() { (left, right, number) } else { (right, left, number.negated()) };
                let error =
                    failure!(Invalid, "line-cell-and-number", whole = added(&whole), parts = added(&parts), number);
                return Err(line.whole.blame(error));
            }
        })
    }
}

/// A total such as `3O` or `1/0` is a slip in a number, and not a new cell.
pub(super) fn is_a_slip_in_a_number(word: &str) -> bool {
    word.starts_with(|c: char| c.is_numeric() || "-−.".contains(c))
}

fn different(cells: &[(usize, &Term)]) -> Result<Vec<usize>, Failure> {
    let mut seen = HashSet::new();
    match cells.iter().find(|(cell, _)| !seen.insert(cell)) {
        Some((_, term)) => Err(term.blame(failure!(Invalid, "line-twice", name = quoted(&term.text)))),
        None => Ok(cells.iter().map(|(cell, _)| *cell).collect()),
    }
}

fn total_of(numbers: &[Number]) -> Result<Number, Failure> {
    let scale = Scale::WHOLE.covering(numbers.iter().copied())?;
    let mut total: i64 = 0;
    for &number in numbers {
        total = total.checked_add(scale.sum_units(number)?).ok_or_else(|| too_large(&number.to_string()))?;
        scale.sum_units(scale.number(total))?;
    }
    Ok(scale.number(total))
}
