//! The first puzzle of a sheet, worked from its given numbers.

use super::fonts::Fonts;
use super::writer::{Writer, leading};
use crate::failure::Failure;
use crate::language::phrase;
use crate::puzzle::{Point, Puzzle};
use crate::render::answers::Filled;
use crate::render::scene::{Role, Type};
use crate::search::{Control, solve};
use crate::teach::explain;

/// At this size the digits of a stacked fraction have 8 points.
pub(super) const EXAMPLE: Type = Type::plain(3.9).centred();
/// How far its words may reach into the gutter below.
const OVERHANG: f64 = 3.5;

pub(super) struct Example {
    pub(super) answers: Vec<String>,
    /// It stands under the figure.
    text: String,
    /// The way in, where that is more than one sum. It stands above the puzzles, as wide as the page.
    pub(super) steps: Option<String>,
    style: Type,
}

impl Example {
    pub(super) fn new(puzzle: &Puzzle, style: Type, control: &Control) -> Result<Self, Failure> {
        let solution = solve(puzzle, None, control)?;
        let filled = Filled::new(puzzle, &solution)?;
        let Some(sum) = one_gap(puzzle, &solution.units) else {
            let steps = explain(puzzle, control)?.steps;
            let is_in_letters =
                |nth: usize| filled.letters.is_none() && steps[..=nth].iter().all(|step| step.rule != "unknown");
            let finds = |&nth: &usize| {
                let has_number =
                    !steps[nth].place.is_empty() && (filled.letters.is_none() || steps[nth].rule == "equation");
                has_number || (!steps[nth].write.is_empty() && (is_in_letters(nth) || steps[nth].rule == "equation"))
            };
            let way = steps.iter().take((0..steps.len()).find(finds).map_or(steps.len(), |last| last + 1));
            let sum = way.map(|step| step.text.replace('\n', " ")).collect::<Vec<_>>().join(" ");
            let steps = Some(puzzle.say(&phrase!("sheet-example-steps", sum)));
            return Ok(Self { answers: filled.cells, text: filled.letters.unwrap_or_default(), steps, style });
        };
        Ok(Self { answers: filled.cells, text: puzzle.say(&phrase!("sheet-example", sum)), steps: None, style })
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

/// The working for the first line that has just one gap and a known total, such as "3 + 4 = 7".
fn one_gap(puzzle: &Puzzle, values: &[i64]) -> Option<String> {
    let is_empty = |cell: &usize| puzzle.clues[*cell].is_none();
    let has_one_gap = |&line: &usize| {
        let is_hidden = puzzle.totals[line].is_shared() && puzzle.sum().is_none();
        !is_hidden && puzzle.figure.members(line).into_iter().filter(is_empty).count() == 1
    };
    let line = (0..puzzle.lines().len()).find(has_one_gap).filter(|_| puzzle.figure.lettering().is_empty())?;
    let cells = &puzzle.lines()[line];
    let all: Vec<i64> = cells.iter().map(|&cell| values[cell]).collect();
    let known: Vec<i64> = cells.iter().filter(|cell| !is_empty(cell)).map(|&cell| values[cell]).collect();
    let write = puzzle.arithmetic();
    Some(match (known.len() < all.len(), puzzle.times) {
        (false, false) => write.sum_of(&all),
        (false, true) => write.multiplied(&all, true),
        (true, true) => write.divided_by(&puzzle.product(all), &known, true),
        (true, false) => {
            let mut terms: Vec<(i64, i128)> = known.into_iter().map(|value| (-1, value.into())).collect();
            terms.push((1, all.into_iter().map(i128::from).sum()));
            write.worked(&terms)
        }
    })
}
