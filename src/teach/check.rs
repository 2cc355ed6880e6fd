//! Marking somebody's answer.

use std::collections::BTreeMap;

use super::words::{capitalised, sum_of};
use crate::puzzle::{Answer, Number, Puzzle, Sum, line_name, listed};
use crate::search::{Control, SolveError, solve, with_extreme_sum};

/// What an answer is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// It is full and right.
    Solved,
    /// It has empty cells, and some solution agrees with it.
    Completable,
    /// No solution agrees with it.
    Wrong,
    /// No fault showed before the search was stopped.
    Undecided,
}

/// One thing that is wrong with an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The cells at fault, by index.
    pub cells: Vec<usize>,
    /// What is wrong with them.
    pub text: String,
}

/// The result of [`check`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Marking {
    /// What the answer is worth.
    pub verdict: Verdict,
    /// Everything that is wrong with it.
    pub faults: Vec<Fault>,
    /// The sum that the lines were held to, if there is one yet.
    pub sum: Option<Number>,
}

/// Marks a full or partial answer that was read for this puzzle.
pub fn check(puzzle: &Puzzle, answer: &Answer, control: &Control) -> Marking {
    let extreme = with_extreme_sum(puzzle, control);
    let sum = extreme.as_ref().ok().and_then(Puzzle::sum);
    let sheet = Sheet::new(puzzle, answer);
    let (sum, mut faults) = sheet.line_faults(sum);
    faults.extend(sheet.number_faults());
    let marking = |verdict, faults| Marking { verdict, faults, sum };
    if !faults.is_empty() {
        return marking(Verdict::Wrong, faults);
    }
    // With no fault, every value is one of the puzzle's numbers.
    let entries: Vec<Option<i64>> = sheet.values.iter().map(|value| puzzle.scale.units((*value)?).ok()).collect();
    let is_full = entries.iter().all(Option::is_some);
    let completed = extreme.and_then(|puzzle| {
        if is_full { Ok(()) } else { solve(&puzzle.with(entries, puzzle.sum), None, control).map(drop) }
    });
    match completed {
        Ok(()) => marking(if is_full { Verdict::Solved } else { Verdict::Completable }, faults),
        Err(SolveError::Undecided(_)) => marking(Verdict::Undecided, faults),
        Err(SolveError::NoSolution(proof)) => {
            let cells = (0..sheet.values.len()).filter(|&cell| sheet.values[cell].is_some()).collect();
            let reason = proof.short_reason().unwrap_or("a full search found no way");
            marking(Verdict::Wrong, vec![Fault { cells, text: format!("This cannot be completed: {reason}.") }])
        }
    }
}

struct Sheet<'a> {
    puzzle: &'a Puzzle,
    answer: &'a Answer,
    values: Vec<Option<Number>>,
}

impl<'a> Sheet<'a> {
    fn new(puzzle: &'a Puzzle, answer: &'a Answer) -> Self {
        let values = (0..puzzle.clues.len()).map(|cell| answer.values().get(cell).copied().flatten()).collect();
        Self { puzzle, answer, values }
    }

    /// With no sum given, the lines are held to the total that most of them have.
    fn line_faults(&self, given: Option<Number>) -> (Option<Number>, Vec<Fault>) {
        let (figure, scale) = (&self.puzzle.figure, self.answer.scale);
        let addends = |line: &Vec<usize>| {
            line.iter().map(|&cell| scale.units(self.values[cell]?).ok()).collect::<Option<Vec<i64>>>()
        };
        let full: Vec<(usize, Vec<i64>)> =
            figure.lines.iter().enumerate().filter_map(|(index, line)| Some((index, addends(line)?))).collect();
        let mut votes: BTreeMap<i64, Vec<usize>> = BTreeMap::new();
        for (line, addends) in &full {
            votes.entry(addends.iter().sum()).or_default().push(*line);
        }
        let commonest = votes.iter().max_by_key(|(_, lines)| (lines.len(), std::cmp::Reverse(lines[0])));
        let (sum, source) = match (given, commonest) {
            (Some(sum), _) => (
                sum,
                match self.puzzle.sum {
                    Sum::Min => "the smallest sum that works".to_owned(),
                    Sum::Max => "the largest sum that works".to_owned(),
                    _ => "the puzzle's sum".to_owned(),
                },
            ),
            (None, Some((&total, lines))) if lines.len() == 1 => {
                (scale.number(total), format!("the sum of {}", line_name(figure, lines[0])))
            }
            (None, Some((&total, lines))) => (scale.number(total), format!("the sum of {} other lines", lines.len())),
            (None, None) => return (None, Vec::new()),
        };
        let target = i128::from(sum.numerator()) * i128::from(scale.one() / sum.denominator());
        let fault = |(line, addends): &(usize, Vec<i64>)| {
            let off = i128::from(addends.iter().sum::<i64>()) - target;
            (off != 0).then(|| {
                let (name, made, by) =
                    (capitalised(&line_name(figure, *line)), sum_of(scale, addends), scale.show(off.abs()));
                let way = if off > 0 { "more" } else { "less" };
                Fault {
                    cells: figure.lines[*line].clone(),
                    text: format!("{name} makes {made}, which is {by} {way} than {sum}, {source}."),
                }
            })
        };
        (Some(sum), full.iter().filter_map(fault).collect())
    }

    fn number_faults(&self) -> Vec<Fault> {
        let (puzzle, names) = (self.puzzle, &self.puzzle.figure.names);
        let mut faults = Vec::new();
        let mut holders: BTreeMap<Number, Vec<usize>> = BTreeMap::new();
        for (cell, (value, clue)) in self.values.iter().zip(puzzle.clues()).enumerate() {
            let Some(value) = *value else { continue };
            holders.entry(value).or_default().push(cell);
            if let Some(clue) = clue.filter(|&clue| clue != value) {
                faults.push(Fault {
                    cells: vec![cell],
                    text: format!("{} is {value}, but its clue is {clue}.", names[cell]),
                });
            }
        }
        for (value, cells) in holders {
            let is_on_scale = puzzle.scale.one() % value.denominator() == 0;
            let copies =
                puzzle.scale.units(value).ok().filter(|_| is_on_scale).map_or(0, |units| puzzle.copies_of(units));
            let places = listed(cells.iter().map(|&cell| &names[cell]), "and");
            let text = match copies {
                _ if cells.len() <= copies => continue,
                0 => format!("{value}, in {places}, is not one of the numbers."),
                1 => format!("{value} is repeated, in {places}; it may be used only once."),
                _ => format!("{value} is repeated too often, in {places}; it may be used only {copies} times."),
            };
            faults.push(Fault { cells, text });
        }
        faults
    }
}
