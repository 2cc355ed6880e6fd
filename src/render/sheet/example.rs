//! The first puzzle of a sheet, worked.

use super::fonts::Fonts;
use super::writer::{Writer, leading};
use crate::language::phrase;
use crate::puzzle::{Point, Puzzle};
use crate::render::scene::{Role, Type};
use crate::search::{Control, SolveError, solve};

/// At this size the digits of a stacked fraction have 8 points.
pub(super) const EXAMPLE: Type = Type::plain(3.9).centred();
/// How far its words may reach into the gutter below.
const OVERHANG: f64 = 3.5;

pub(super) struct Example {
    pub(super) solution: Vec<i64>,
    text: String,
    style: Type,
}

impl Example {
    pub(super) fn new(puzzle: &Puzzle, style: Type, control: &Control) -> Result<Self, SolveError> {
        let solution = solve(puzzle, None, control)?.units;
        let text = puzzle.say(&phrase!("sheet-example", sum = first_step(puzzle, &solution)));
        Ok(Self { solution, text, style })
    }

    /// The room that its words need under the figure.
    pub(super) fn height(&self, fonts: &Fonts, width: f64) -> f64 {
        let lines = fonts.wrap(&self.text, self.style, width);
        lines.iter().map(|line| leading(line) * self.style.size).sum::<f64>() - OVERHANG
    }

    pub(super) fn write(&self, writer: &mut Writer<'_>, corner: Point, width: f64) {
        writer.start(Role::Paragraph);
        let mut y = corner.y + 1.0;
        for line in writer.fonts.wrap(&self.text, self.style, width) {
            let height = leading(&line) * self.style.size;
            writer.text(line, corner.x + width / 2.0, y + height / 2.0 + 0.375 * self.style.size, self.style);
            y += height;
        }
    }
}

/// The working for the first line that has just one gap, such as "3 + 4 = 7". With none, the first line is checked.
fn first_step(puzzle: &Puzzle, values: &[i64]) -> String {
    let is_empty = |cell: &usize| puzzle.clues[*cell].is_none();
    let has_one_gap = |&line: &usize| puzzle.figure.members(line).into_iter().filter(is_empty).count() == 1;
    let line = (0..puzzle.lines().len()).find(has_one_gap);
    let cells = &puzzle.lines()[line.unwrap_or(0)];
    let all: Vec<i64> = cells.iter().map(|&cell| values[cell]).collect();
    let known: Vec<i64> = cells.iter().filter(|cell| !is_empty(cell)).map(|&cell| values[cell]).collect();
    let write = puzzle.arithmetic();
    match (line.is_some() && known.len() < all.len(), puzzle.times) {
        (false, false) => write.sum_of(&all),
        (false, true) => write.multiplied(&all, true),
        (true, true) => write.divided_by(&puzzle.product(all), &known, true),
        (true, false) => {
            let mut terms: Vec<(i64, i128)> = known.into_iter().map(|value| (-1, value.into())).collect();
            terms.push((1, all.into_iter().map(i128::from).sum()));
            write.worked(&terms)
        }
    }
}
