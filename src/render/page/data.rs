//! One puzzle as the page needs it. Numbers are written plainly, which is also how progress is saved.

use std::collections::{BTreeMap, HashSet};

use serde::Serialize;

use crate::failure::{Failure, failure};
use crate::puzzle::{Notation, Number, Puzzle, Unit, Variable, digest};
use crate::render::answers::{Filled, Shapes, counted_by_drawing, if_in_time, visit};
use crate::render::layout::stretch;
use crate::render::placed::number_size;
use crate::render::{Exercise, Options, free_letters, plain_answers, words};
use crate::search::{Control, General, Listing, Solution, solve};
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
    group: Option<String>,
}

impl SheetPlace {
    /// For each exercise. A sheet is told from another by its puzzles, its level, its version, its week and its group, and
    /// not by its words. One that is like a sheet in `taken` all the same is told from that by its turn.
    pub(super) fn all(
        exercises: &[Exercise],
        heading: Option<&str>,
        options: &Options,
        taken: &mut HashSet<String>,
    ) -> Vec<Self> {
        let mut places = Vec::new();
        for sheet in exercises.chunk_by(|a, b| a.sheet() == b.sheet()) {
            let puzzles: Vec<String> = sheet.iter().map(|exercise| exercise.puzzle.fingerprint()).collect();
            let mut id = digest(&serde_json::json!([sheet[0].sheet(), puzzles]).to_string());
            if options.week.is_some() || options.group.is_some() {
                id = digest(&serde_json::json!([id, options.week, options.group]).to_string());
            }
            while !taken.insert(id.clone()) {
                id = digest(&id);
            }
            let names = heading.map(str::to_owned).into_iter().chain(sheet[0].pupils_name(options));
            let name = names.reduce(|heading, name| format!("{heading} · {name}"));
            for (nth, exercise) in sheet.iter().enumerate() {
                places.push(Self {
                    key: format!("{id}:{nth}"),
                    is_example: exercise.is_example(nth, options),
                    sheet: name.clone(),
                    group: options.group.as_deref().map(words::cleaned),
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
    numbers: Vec<(String, usize)>,
    notation: WrittenNumber,
    number_size: f64,
    sum: Option<String>,
    /// The sum is not shown. If there is one all the same, it is the least or greatest, and the player must find it.
    hides_sum: bool,
    /// Each line's own number.
    totals: Vec<Option<Number>>,
    clues: Vec<Option<String>>,
    /// Only where it has expressions or equations, or is answered in letters.
    #[serde(skip_serializing_if = "Option::is_none")]
    algebra: Option<Algebra>,
    /// Every solution as indexes into the numbers, or none if there are too many.
    solutions: Vec<Vec<usize>>,
    /// For each solution, a number that it shares with those that are not different from it.
    shapes: Vec<usize>,
    is_counted_by_drawing: bool,
    /// There are none unless there is just one solution.
    hints: Vec<Hint>,
}

/// Such a puzzle is won by one of its solutions, since its lines are not all of its rules.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Algebra {
    /// Each letter, with its number unless it is free.
    letters: BTreeMap<char, Option<Number>>,
    /// The expression in each cell whose number is to be found.
    written: Vec<Option<String>>,
    /// The sum as it is shown, if it is an expression.
    sum: Option<String>,
    keeps_letters: bool,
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
        let (settled, _) =
            first.fitted_to(&first.settling(puzzle)).ok_or_else(|| failure!(Refused, "undrawn-foreign"))?;
        let mut all: Vec<Solution> = Vec::new();
        let is_all = visit(&settled, Listing::All, control, |solution| {
            all.push(solution);
            Ok(all.len() <= MAX_EMBEDDED)
        })?;
        all.retain(|_| is_all);
        let general = free_letters(&settled);
        let is_algebra = general.is_some() || puzzle.figure.has_equations() || puzzle.floor.is_some();
        if general.is_some() {
            all = vec![first.clone()];
        } else if is_algebra && !is_all {
            return Err(failure!(Refused, "undrawn-open-algebra"));
        }
        let printed = settled.for_print();
        // The page sets a unit that is a word under its number.
        let mut in_cells = printed.clone();
        in_cells.scale.unit = printed.scale.unit.filter(|unit| unit.sides()[1].trim().chars().count() < 3);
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
        let mut data = Self {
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
            numbers: values
                .iter()
                .map(|&units| (settled.number(units).to_string(), settled.copies_of(units)))
                .collect(),
            notation: WrittenNumber {
                notation: printed.scale.notation,
                unit: printed.scale.unit.map(Unit::sides),
                cents: printed.scale.unit.is_some_and(|unit| unit.has_cents),
            },
            number_size: (number_size(&in_cells, stretch(puzzle), &Filled::new(&in_cells, &first)?.cells) * 90.0)
                .floor()
                / 100.0,
            sum: settled.sum().map(|sum| sum.to_string()),
            hides_sum: puzzle.sum().is_none(),
            totals: puzzle.totals().into_iter().map(|total| total.number()).collect(),
            clues: puzzle.clues().into_iter().map(|clue| Some(clue?.to_string())).collect(),
            algebra: None,
            solutions: all.iter().map(|solution| solution.units.iter().map(index).collect()).collect(),
            shapes: all.iter().map(|solution| shapes.number_of(solution, &untimed)).collect::<Result<_, _>>()?,
            is_counted_by_drawing: counted_by_drawing(puzzle),
            hints,
        };
        if is_algebra {
            data.add_algebra(&settled, &first, general.as_ref());
        }
        Ok(data)
    }

    /// Where letters stay free, expressions take the place of numbers: as clues, as the sum and as the solution.
    fn add_algebra(&mut self, puzzle: &Puzzle, first: &Solution, general: Option<&General>) {
        let found = general.map_or_else(|| first.letters(puzzle), |general| general.fixed(puzzle));
        let is_sure = self.solutions.len() == 1;
        let letters = puzzle
            .figure
            .all_letters()
            .into_iter()
            .map(|letter| (letter, found.get(&letter).copied().filter(|_| is_sure)))
            .collect();
        let given = |variable: Variable| puzzle.figure.expression(variable).map(|written| written.plain());
        let written: Vec<Option<String>> = (0..puzzle.clues.len()).map(|cell| given(Variable::Cell(cell))).collect();
        if let Some(general) = general {
            let answers = plain_answers(first, Some(general));
            for ((clue, written), answer) in self.clues.iter_mut().zip(&written).zip(&answers) {
                *clue = clue.take().or(written.as_ref().map(|_| answer.clone()));
            }
            let mut different = answers.clone();
            different.sort();
            different.dedup();
            self.solutions =
                vec![answers.iter().map(|answer| different.partition_point(|other| other < answer)).collect()];
            self.numbers = different.into_iter().map(|answer| (answer, answers.len())).collect();
            self.sum = self.sum.take().or(given(Variable::Sum).map(|_| general.value(Variable::Sum).plain()));
            self.hides_sum = self.sum.is_none();
        }
        self.algebra = Some(Algebra { letters, written, sum: given(Variable::Sum), keeps_letters: general.is_some() });
    }
}
