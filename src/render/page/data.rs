//! One puzzle as the page needs it. Numbers are written plainly, which is also how progress is saved.

use serde::Serialize;

use crate::failure::{Failure, failure};
use crate::puzzle::{Notation, Number, Puzzle, Unit, digest};
use crate::render::answers::{Shapes, counted_by_drawing, if_in_time, visit};
use crate::render::placed::number_size;
use crate::render::{Exercise, Options, words};
use crate::search::{Control, Listing, Solution, solve};
use crate::teach::{Hint, Rules, hint_table};

const MAX_EMBEDDED: usize = 20_000;
const MAX_BUTTONS: usize = 1000;

/// Where a puzzle stands on its sheet.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct SheetPlace {
    /// What its progress is saved under. This must stay as it is.
    key: String,
    is_example: bool,
    /// What its sheet is called.
    sheet: Option<String>,
}

impl SheetPlace {
    /// For each exercise. A sheet is told from another by its puzzles, its level and its version, and not by its words.
    pub(super) fn all(exercises: &[Exercise], heading: Option<&str>, options: &Options) -> Vec<Self> {
        let mut places = Vec::new();
        for sheet in exercises.chunk_by(|a, b| a.sheet() == b.sheet()) {
            let puzzles: Vec<String> = sheet.iter().map(|exercise| exercise.puzzle.fingerprint()).collect();
            let id = digest(&serde_json::json!([sheet[0].sheet(), puzzles]).to_string());
            let names = heading.map(str::to_owned).into_iter().chain(sheet[0].pupils_name(options));
            let name = names.reduce(|heading, name| format!("{heading} · {name}"));
            for (nth, exercise) in sheet.iter().enumerate() {
                places.push(Self {
                    key: format!("{id}:{nth}"),
                    is_example: exercise.is_example(nth, options),
                    sheet: name.clone(),
                });
            }
        }
        places
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct PuzzleData {
    /// What version 1 saved its progress under, on any sheet.
    id: String,
    place: SheetPlace,
    figure: usize,
    rule: String,
    dots: Option<usize>,
    question: Option<String>,
    is_large: bool,
    takes_any: bool,
    times: bool,
    /// Where lines multiply, no number may be 0, and perhaps none below it.
    allows_negatives: bool,
    /// The numbers for the cells that are no line's total, if only those have a list.
    addends: Vec<Number>,
    /// The different numbers, or those of the one solution if any will do, each with how often it may be used.
    numbers: Vec<(Number, usize)>,
    notation: WrittenNumber,
    number_size: f64,
    sum: Option<Number>,
    /// The sum is not shown. If there is one all the same, it is the least or greatest, and the player must find it.
    hides_sum: bool,
    /// Each line's own number.
    totals: Vec<Option<Number>>,
    clues: Vec<Option<Number>>,
    /// Every solution as indexes into the numbers, or none if there are too many.
    solutions: Vec<Vec<usize>>,
    /// For each solution, a number that it shares with those that are not different from it.
    shapes: Vec<usize>,
    is_counted_by_drawing: bool,
    /// There are none unless there is just one solution.
    hints: Vec<Hint>,
}

/// How numbers are shown.
#[derive(Serialize)]
struct WrittenNumber {
    #[serde(flatten)]
    notation: Notation,
    /// What stands before the digits, and what after.
    unit: Option<[String; 2]>,
    cents: bool,
}

/// The different numbers, each of which gets a button.
pub(super) fn buttons(puzzle: &Puzzle) -> Result<Vec<i64>, Failure> {
    let mut values = puzzle.numbers.to_vec();
    values.dedup();
    if values.len() > MAX_BUTTONS {
        return Err(failure!(Refused, "undrawn-buttons"));
    }
    Ok(values)
}

impl PuzzleData {
    pub(super) fn new(
        exercise: &Exercise,
        (figure, place): (usize, SheetPlace),
        (positions, rules): (usize, &Rules),
        options: &Options,
        control: &Control,
    ) -> Result<Self, Failure> {
        let (puzzle, mut values) = (&exercise.puzzle, buttons(&exercise.puzzle)?);
        let first = solve(puzzle, None, control)?;
        let (settled, first) =
            first.fitted_to(&first.settling(puzzle)).ok_or_else(|| failure!(Refused, "undrawn-foreign"))?;
        let mut all: Vec<Solution> = Vec::new();
        let is_all = visit(&settled, Listing::All, control, |solution| {
            all.push(solution);
            Ok(all.len() <= MAX_EMBEDDED)
        })?;
        all.retain(|_| is_all);
        let printed = settled.for_print();
        let hints = match &all[..] {
            [only] => if_in_time(hint_table(&printed, only, positions, rules, control))?.unwrap_or_default(),
            _ => Vec::new(),
        };
        if puzzle.is_unlisted() {
            values = all.iter().flat_map(|solution| solution.units.clone()).collect();
            values.sort_unstable();
            values.dedup();
        }
        let index = |units: &i64| values.partition_point(|value| value < units);
        let (mut shapes, untimed) = (Shapes::new(&settled), control.untimed());
        let times = if puzzle.reuse { puzzle.figure.addend_cells().count() } else { 1 };
        Ok(Self {
            id: puzzle.fingerprint(),
            place,
            figure,
            rule: words::instructions(options, || words::rule(&puzzle.for_print())),
            dots: exercise.dots().filter(|_| !options.discreet),
            question: options.question.as_deref().map(words::cleaned),
            is_large: options.large,
            takes_any: puzzle.is_unlisted(),
            times: puzzle.times,
            allows_negatives: puzzle.allows_negatives(),
            addends: puzzle.addends.iter().map(|&units| puzzle.number(units)).collect::<Vec<_>>().repeat(times),
            numbers: values.iter().map(|&units| (settled.number(units), settled.copies_of(units))).collect(),
            notation: WrittenNumber {
                notation: printed.scale.notation,
                unit: printed.scale.unit.map(Unit::sides),
                cents: printed.scale.unit.is_some_and(|unit| unit.has_cents),
            },
            number_size: (number_size(&printed, &first) * 90.0).floor() / 100.0,
            sum: settled.sum(),
            hides_sum: puzzle.sum().is_none(),
            totals: puzzle.totals().into_iter().map(|total| total.number()).collect(),
            clues: puzzle.clues(),
            solutions: all.iter().map(|solution| solution.units.iter().map(index).collect()).collect(),
            shapes: all.iter().map(|solution| shapes.number_of(solution, &untimed)).collect::<Result<_, _>>()?,
            is_counted_by_drawing: counted_by_drawing(puzzle),
            hints,
        })
    }
}
