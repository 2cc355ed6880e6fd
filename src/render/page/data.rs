//! What the page's script is told. `types.d.ts` describes the same shapes.

use serde::Serialize;

use crate::puzzle::{Outline, Puzzle};
use crate::render::answers::{Shapes, if_in_time, visit};
use crate::render::scene::number_size;
use crate::render::{Options, RenderError, words};
use crate::search::{Control, Listing, Solution, solve, with_extreme_sum};
use crate::teach::explain;

const MAX_EMBEDDED: usize = 20_000;
const MAX_BUTTONS: usize = 1000;

#[derive(Serialize)]
pub(super) struct PageData {
    pub(super) shape: Outline,
    pub(super) size: [f64; 2],
    pub(super) cells: Vec<CellData>,
    pub(super) lines: Vec<LineData>,
    pub(super) puzzles: Vec<PuzzleData>,
}

#[derive(Serialize)]
pub(super) struct CellData {
    pub(super) name: String,
    pub(super) at: [f64; 2],
}

#[derive(Serialize)]
pub(super) struct LineData {
    pub(super) name: String,
    pub(super) cells: Vec<usize>,
    pub(super) badge: Option<[f64; 2]>,
}

/// A cell's value is an index into `numbers`. Units are strings, since they may be too large for JavaScript's numbers.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct PuzzleData {
    id: String,
    rule: String,
    numbers: Vec<NumberData>,
    denominator: String,
    fractions: bool,
    number_size: f64,
    sum: Option<String>,
    /// The sum is the least or greatest that works, and the player must find it.
    hides_sum: bool,
    clues: Vec<Option<usize>>,
    /// Every solution, or none if there are too many.
    solutions: Vec<Vec<usize>>,
    /// For each solution, a number that it shares with those that are not different from it.
    shapes: Vec<usize>,
    /// The reasoning, if there is just one solution.
    steps: Vec<StepData>,
}

#[derive(Serialize)]
struct NumberData {
    label: String,
    units: String,
    copies: usize,
}

#[derive(Serialize)]
struct StepData {
    text: String,
    cells: Vec<usize>,
}

/// The different numbers, each of which gets a button.
pub(super) fn buttons(puzzle: &Puzzle) -> Result<Vec<i64>, RenderError> {
    let mut values = puzzle.numbers.to_vec();
    values.dedup();
    if values.len() > MAX_BUTTONS {
        let limit = "a page has a button for each number, and the limit is 1,000 different numbers";
        return Err(RenderError::TooLarge(limit.to_owned()));
    }
    Ok(values)
}

impl PuzzleData {
    pub(super) fn new(puzzle: &Puzzle, options: &Options, control: &Control) -> Result<Self, RenderError> {
        let values = buttons(puzzle)?;
        let settled = with_extreme_sum(puzzle, control)?;
        let mut all: Vec<Solution> = Vec::new();
        let is_all = visit(&settled, Listing::All, control, |solution| {
            all.push(solution);
            Ok(all.len() <= MAX_EMBEDDED)
        })?;
        if all.is_empty() {
            solve(&settled, None, control)?;
        }
        all.retain(|_| is_all);
        let explanation = if all.len() == 1 { if_in_time(explain(puzzle, control))? } else { None };
        let (steps, untimed) =
            (explanation.map(|explanation| explanation.steps).unwrap_or_default(), control.untimed());
        let index = |units: &i64| values.partition_point(|value| value < units);
        let number = |&units: &i64| NumberData {
            label: puzzle.scale.show(units),
            units: units.to_string(),
            copies: puzzle.copies_of(units),
        };
        let mut shapes = Shapes::new(puzzle);
        Ok(Self {
            id: puzzle.fingerprint(),
            rule: words::instructions(options, || words::rule(puzzle)),
            numbers: values.iter().map(number).collect(),
            denominator: puzzle.scale.one().to_string(),
            fractions: puzzle.scale.notation.fractions,
            number_size: (number_size(puzzle) * 90.0).floor() / 100.0,
            sum: settled.given_sum().map(|sum| sum.to_string()),
            hides_sum: puzzle.sum().is_none(),
            clues: puzzle.clues.iter().map(|clue| clue.as_ref().map(index)).collect(),
            solutions: all.iter().map(|solution| solution.units.iter().map(index).collect()).collect(),
            shapes: all.iter().map(|solution| shapes.number_of(solution, &untimed)).collect::<Result<_, _>>()?,
            steps: steps
                .into_iter()
                .map(|step| StepData { text: step.text, cells: step.place.iter().map(|place| place.0).collect() })
                .collect(),
        })
    }
}
