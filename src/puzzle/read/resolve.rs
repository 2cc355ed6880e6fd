//! A written line as what it says: cells that share the sum, make a number or make a cell, or else an equation.

use std::collections::HashSet;

use num_rational::BigRational;

use super::characters::folded;
use super::equation::{Equation, Joint, Term};
use super::list;
use super::names::Names;
use crate::failure::{Failure, failure};
use crate::puzzle::figure::Line;
use crate::puzzle::number::too_large;
use crate::puzzle::words::quoted;
use crate::puzzle::{Figure, Linear, Scale, Sides, Total, Variable, whole};

pub(super) struct Resolver<'a> {
    pub(super) figure: &'a Figure,
    pub(super) names: &'a Names,
    pub(super) line: &'a Equation,
}

impl Resolver<'_> {
    /// `None` if it can only be [`equations`](Self::equations).
    pub(super) fn lines(&self) -> Result<Option<Vec<Line>>, Failure> {
        let Equation { total, sides, whole: all, .. } = self.line;
        if !self.line.has_signs() {
            sides.iter().try_for_each(|side| different(side))?;
        }
        let is_plain = self.line.terms().all(|term| term.joint != Joint::Minus && self.names.has(term));
        let mut lines = Vec::new();
        for (nth, side) in sides.iter().enumerate() {
            let made = match (total, &sides[..]) {
                (Some(total), _) => self.balanced(side, std::slice::from_ref(total))?,
                (None, _) if is_plain => self.balanced(side, &[])?.map(|made| vec![(made[0].0.clone(), Total::Shared)]),
                (None, [_, _]) if nth == 1 => continue,
                (None, [left, right]) => self.balanced(left, right)?,
                (None, _) => None,
            };
            match made {
                Some(made) => lines.extend(made),
                None if !self.line.has_equals() => return Err(all.blame(failure!(Invalid, "line-minus-without-total"))),
                None if self.line.multiplies => return Err(all.blame(failure!(Invalid, "product-cell-and-number"))),
                None => return Ok(None),
            }
        }
        Ok(Some(lines))
    }

    /// Each side with the next.
    pub(super) fn equations(&self) -> Result<Vec<Sides>, Failure> {
        let mut written: Vec<&[Term]> = self.line.sides.iter().map(Vec::as_slice).collect();
        written.extend(self.line.total.as_ref().map(std::slice::from_ref));
        written.sort_by_key(|side| side[0].span.start);
        let mut sides = Vec::new();
        for terms in written {
            let mut side = Linear::zero();
            for term in terms {
                side.add(&self.value(term)?, &whole(if term.joint == Joint::Minus { -1 } else { 1 }));
            }
            sides.push(side);
        }
        Ok(sides.windows(2).map(|pair| [pair[0].clone(), pair[1].clone()]).collect())
    }

    fn value(&self, term: &Term) -> Result<Linear, Failure> {
        let variable = |name: &str| self.figure.variable(name).map(Linear::of).map_err(|error| term.blame(error));
        let is_total = self.line.total.as_ref().is_some_and(|total| std::ptr::eq(total, term));
        if let Some(named) = self.names.arithmetic(term) {
            let mut value = Linear::number(named.constant.clone());
            for (name, weight) in named.terms() {
                value.add(&variable(name)?, weight);
            }
            return Ok(value);
        }
        match (term.number(), self.figure.find(&term.text)) {
            (Some(_), Some(_)) if is_total => {
                Err(term.blame(failure!(Ambiguous, "line-total-is-name", total = quoted(&term.text))))
            }
            (Some(number), _) if is_total || !self.names.has(term) => Ok(Linear::number(number.exact())),
            (None, None) if is_total && is_a_slip_in_a_number(&term.text) => {
                list::single(&term.text).map(|number| Linear::number(number.exact())).map_err(|error| term.blame(error))
            }
            _ => variable(&term.text),
        }
    }

    /// The lines that two sides make, if each cell is on them once and the numbers have a side to themselves.
    fn balanced(&self, left: &[Term], right: &[Term]) -> Result<Option<Vec<Line>>, Failure> {
        let (mut cells, mut seen): ([Vec<(usize, usize)>; 2], _) = (Default::default(), HashSet::new());
        let nothing = whole(self.line.multiplies.into());
        // What the numbers come to on the right.
        let mut number = nothing.clone();
        let mut scale = Scale::WHOLE;
        for (term, is_left) in left.iter().map(|term| (term, true)).chain(right.iter().map(|term| (term, false))) {
            let (value, goes_left) = (self.value(term)?, is_left != (term.joint == Joint::Minus));
            scale = scale.covering(term.number())?;
            match (value.as_variable(), value.as_number()) {
                (Some(&Variable::Cell(cell)), _) if seen.insert(cell) => {
                    cells[usize::from(!goes_left)].push((term.span.start, cell))
                }
                (_, Some(_)) if self.line.multiplies && value.is_zero() => {
                    return Err(term.blame(failure!(Invalid, "product-zero")));
                }
                (_, Some(own)) if self.line.multiplies => number *= if goes_left { own.recip() } else { own.clone() },
                (_, Some(own)) => number += if goes_left { -own } else { own.clone() },
                _ => return Ok(None),
            }
        }
        cells[1].sort_by_key(|(start, _)| *start);
        let [left, right] = cells.map(|side| side.into_iter().map(|(_, cell)| cell).collect::<Vec<_>>());
        let total = |value: BigRational| {
            scale
                .number_of(&value)
                .map(Total::Number)
                .ok_or_else(|| self.line.whole.blame(too_large(&value.to_string())))
        };
        Ok(Some(match (&left[..], &right[..]) {
            ([], []) => return Err(self.line.whole.blame(failure!(Invalid, "line-no-cells"))),
            (_, []) => vec![(left, total(number)?)],
            ([], _) => vec![(right, total(if self.line.multiplies { number.recip() } else { -number })?)],
            _ if number != nothing => return Ok(None),
            (_, &[total]) => vec![(left, Total::Cell(total))],
            (&[total], _) => vec![(right, Total::Cell(total))],
            _ => vec![(left, Total::Shared), (right, Total::Shared)],
        }))
    }
}

/// A total such as `3O` or `1/0` is a slip in a number, and not a new cell.
pub(super) fn is_a_slip_in_a_number(word: &str) -> bool {
    word.starts_with(|c: char| c.is_numeric() || "-−.".contains(c))
}

/// In a list of names, one that comes twice is a slip.
fn different(terms: &[Term]) -> Result<(), Failure> {
    let mut seen = HashSet::new();
    match terms.iter().find(|term| !seen.insert(folded(&term.text))) {
        Some(term) => Err(term.blame(failure!(Invalid, "line-twice", name = quoted(&term.text)))),
        None => Ok(()),
    }
}
