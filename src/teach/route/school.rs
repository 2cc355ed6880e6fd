//! Methods from school that no grade depends on: pairs, and odd and even.

use crate::teach::deduce::ways::{Equation, line_equation};
use crate::teach::deduce::{Effect, Move, Slate, Subject};

/// The lines of three through a filled cell that each have one gap, if there are several.
pub(crate) fn paired_lines(slate: &Slate<'_>, centre: usize) -> Vec<usize> {
    let figure = slate.figure();
    let is_pair = |line: &usize| figure.lines[*line].len() == 3 && figure.totals[*line].is_shared();
    let is_hub = slate.values[centre].is_some()
        && figure.lines_at[centre].len() > 3
        && figure.lines_at[centre].iter().all(is_pair);
    let lines: Vec<usize> =
        figure.lines_at[centre].iter().copied().filter(|&line| is_hub && slate.gaps[line] == 1).collect();
    if lines.len() > 1 { lines } else { Vec::new() }
}

/// Fills those gaps all at once, unless one of them fails.
pub(super) fn pairs(slate: &Slate<'_>, centre: usize) -> Option<Effect> {
    let (mut after, mut placed) = (slate.clone(), Vec::new());
    for line in paired_lines(slate, centre) {
        let effect = Move::LastCell(line).effect(&after).filter(|effect| !effect.fails)?;
        after.apply(&effect);
        placed.extend(effect.place);
    }
    Effect::placing(placed).if_any()
}

/// A line in which all empty cells, or all but one, are known to be odd or even.
pub(crate) struct Parity {
    pub(crate) equation: Equation,
    /// Those cells, each with whether it is odd.
    pub(crate) known: Vec<(usize, bool)>,
    pub(crate) unknown: Option<usize>,
}

impl Parity {
    pub(crate) fn of(slate: &Slate<'_>, line: usize) -> Option<Self> {
        let is_whole = slate.puzzle.scale.one() == 1 && !slate.puzzle.is_unlisted();
        let equation = line_equation(slate, line).filter(|equation| is_whole && equation.terms.len() > 1)?;
        let (mut known, mut unknown) = (Vec::new(), None);
        for &(cell, _) in &equation.terms {
            let is_odd = slate.candidates(cell).first()? % 2 != 0;
            if slate.candidates(cell).iter().all(|value| (value % 2 != 0) == is_odd) {
                known.push((cell, is_odd));
            } else if unknown.replace(cell).is_some() {
                return None;
            }
        }
        Some(Self { equation, known, unknown })
    }

    /// Is what the known cells leave to make odd?
    pub(crate) fn rest_is_odd(&self) -> bool {
        (self.equation.total + self.known.iter().filter(|known| known.1).count() as i128) % 2 != 0
    }

    pub(super) fn effect(&self, slate: &Slate<'_>) -> Option<Effect> {
        let Some(cell) = self.unknown else { return self.rest_is_odd().then(Effect::failure) };
        let kept = slate.candidates(cell).iter().copied().filter(|value| (value % 2 != 0) == self.rest_is_odd());
        Some(Subject::Cell(cell).keeping(slate, kept.collect()))
    }
}
