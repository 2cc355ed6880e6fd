//! Methods from school that no grade depends on: the sum from the total, the centre, pairs, and odd and even.

use std::sync::Arc;

use super::reason::{Link, Reason, is_decisive};
use crate::teach::frozen::board::{Board, Effect};
use crate::teach::frozen::rules::catalogue::Combination;
use crate::teach::frozen::rules::ways::Equation;
use crate::teach::frozen::rules::{Move, Subject, combine, options};

/// The step that a teacher would take first, before any look at the numbers that are left: the sum from the total of
/// all the numbers, or the centre from the sum.
pub(super) fn opening(board: &Board<'_>, catalogue: &[Arc<Combination>]) -> Option<Link> {
    let is_named = |cell: usize| board.puzzle.parts().iter().any(|(_, cells)| cells == &[cell]);
    let is_classic = |combination: &&Arc<Combination>| match combination.terms[..] {
        [] => combination.is_natural,
        [(cell, _)] => is_named(cell) && (combination.is_natural || board.puzzle.takes_any_number()),
        _ => false,
    };
    let mut classic: Vec<&Arc<Combination>> = catalogue.iter().filter(is_classic).collect();
    classic.sort_by_key(|combination| combine::empty_terms(board, combination).len());
    let settles = |effect: Effect| is_decisive(&effect) || effect.sums.is_some_and(|sums| sums.len() == 1);
    let mut links = classic.into_iter().map(|combination| Link::from(Move::Combine(combination.clone())));
    links.find(|link| link.effect(board).is_some_and(settles))
}

/// The lines of three through a filled cell that each have one gap, if there are several.
pub(crate) fn paired_lines(board: &Board<'_>, centre: usize) -> Vec<usize> {
    let figure = board.figure();
    let is_pair = |line: &usize| figure.lines[*line].len() == 3 && figure.totals[*line].is_shared();
    let is_hub = board.values[centre].is_some()
        && figure.lines_at[centre].len() > 3
        && figure.lines_at[centre].iter().all(is_pair);
    let lines: Vec<usize> =
        figure.lines_at[centre].iter().copied().filter(|&line| is_hub && board.gaps[line] == 1).collect();
    if lines.len() > 1 { lines } else { Vec::new() }
}

/// Fills those gaps all at once, unless one of them fails.
pub(super) fn pairs(board: &Board<'_>, centre: usize) -> Option<Effect> {
    let (mut after, mut placed) = (board.clone(), Vec::new());
    for line in paired_lines(board, centre) {
        let effect = Move::LastCell(line).effect(&after).filter(|effect| !effect.fails)?;
        after.apply(&effect);
        placed.extend(effect.place);
    }
    Effect::placing(placed).if_any()
}

pub(super) fn find_pairs(board: &Board<'_>) -> Option<Link> {
    let hubs = (0..board.values.len()).filter(|&cell| !paired_lines(board, cell).is_empty());
    hubs.map(|centre| Link::from(Reason::Pairs(centre))).find(|link| link.effect(board).is_some())
}

/// A line in which all empty cells, or all but one, are known to be odd or even.
pub(crate) struct Parity {
    pub(crate) equation: Equation,
    /// Those cells, each with whether it is odd.
    pub(crate) known: Vec<(usize, bool)>,
    pub(crate) unknown: Option<usize>,
}

impl Parity {
    pub(crate) fn of(board: &Board<'_>, line: usize) -> Option<Self> {
        let is_whole = board.puzzle.scale.one() == 1 && !board.puzzle.takes_any_number();
        let equation = options::line_equation(board, line).filter(|equation| is_whole && equation.terms.len() > 1)?;
        let (mut known, mut unknown) = (Vec::new(), None);
        for &(cell, _) in &equation.terms {
            let is_odd = board.candidates(cell).first()? % 2 != 0;
            if board.candidates(cell).iter().all(|value| (value % 2 != 0) == is_odd) {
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

    pub(super) fn effect(&self, board: &Board<'_>) -> Option<Effect> {
        let Some(cell) = self.unknown else { return self.rest_is_odd().then(Effect::failure) };
        let kept = board.candidates(cell).iter().copied().filter(|value| (value % 2 != 0) == self.rest_is_odd());
        Some(Subject::Cell(cell).keeping(board, kept.collect()))
    }
}
