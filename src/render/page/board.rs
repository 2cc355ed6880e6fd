//! One puzzle as the page's figure needs it, with no answers.

use std::fmt;

use serde::Serialize;

use super::figure::{Drawing, FigureData};
use crate::failure::Failure;
use crate::puzzle::{Notation, Number, Puzzle, Variable};
use crate::render::layout::stretch;
use crate::render::placed::number_size;
use crate::render::words;

/// What the play page's scripts need to show a puzzle. It serializes for those scripts, and its form changes with them.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Board {
    figure: FigureData,
    drawing: Drawing,
    rule: String,
    times: bool,
    notation: Notation,
    number_size: f64,
    sum: Option<String>,
    totals: Vec<Option<Number>>,
}

/// Lays a puzzle out for those scripts. It does no search.
pub(crate) fn board(puzzle: &Puzzle) -> Result<Board, Failure> {
    let ((figure, drawing), printed) = (FigureData::new(puzzle, stretch(puzzle))?, puzzle.for_print());
    Ok(Board {
        figure,
        drawing,
        times: puzzle.times,
        rule: words::rule(&printed),
        notation: printed.scale.notation,
        number_size: 0.9 * number_size(&printed, stretch(puzzle), &[]),
        sum: puzzle.sum().map(|sum| sum.to_string()).or_else(|| Some(puzzle.figure.expression(Variable::Sum)?.plain())),
        totals: puzzle.totals().into_iter().map(|total| total.number()).collect(),
    })
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Board").field("rule", &self.rule).finish_non_exhaustive()
    }
}
