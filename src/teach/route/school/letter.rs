//! A letter's equation. Other cells are written with the letter, one line at a time, until some line says what it is.

use crate::puzzle::Total;
use crate::teach::deduce::{Effect, Position, Subject};

/// With more cells to write out first, it is no longer a textbook's exercise.
const MAX_WRITTEN: usize = 8;

/// The letter so many times, and a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Term {
    pub(crate) times: i64,
    pub(crate) plus: i128,
}

impl Term {
    fn number(units: i64) -> Self {
        Self { times: 0, plus: units.into() }
    }

    fn add(self, sign: i64, other: Self) -> Self {
        Self { times: self.times + sign * other.times, plus: self.plus + i128::from(sign) * other.plus }
    }
}

/// What one line says of a cell or of the sum.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Written {
    pub(crate) line: usize,
    pub(crate) subject: Subject,
    pub(crate) term: Term,
    /// The line's total.
    pub(crate) total: Term,
}

#[derive(Clone, Debug)]
pub(crate) struct Lettered {
    /// The cells that have the letter.
    pub(crate) cells: Vec<usize>,
    pub(crate) written: Vec<Written>,
    /// The line that gives the equation, what its cells make, and its total.
    pub(crate) line: usize,
    pub(crate) sides: [Term; 2],
}

/// What is known while one letter is followed.
struct Working<'a> {
    position: &'a Position<'a>,
    cells: Vec<usize>,
    written: Vec<Written>,
}

impl Working<'_> {
    fn term(&self, subject: Subject) -> Option<Term> {
        let known = match subject {
            Subject::Cell(cell) if self.cells.contains(&cell) => return Some(Term { times: 1, plus: 0 }),
            Subject::Cell(cell) => self.position.values[cell],
            Subject::Sum => self.position.sum(),
        };
        known.map(Term::number).or_else(|| Some(self.written.iter().find(|each| each.subject == subject)?.term))
    }

    /// A line's total if that is known, or else what holds it.
    fn total(&self, line: usize) -> Result<Term, Subject> {
        let subject = match self.position.puzzle.totals[line] {
            Total::Number(units) => return Ok(Term::number(units)),
            Total::Cell(cell) => Subject::Cell(cell),
            Total::Shared => Subject::Sum,
        };
        self.term(subject).ok_or(subject)
    }

    /// What a line's known cells make, and its other cells.
    fn made(&self, line: usize) -> (Term, Vec<usize>) {
        let mut made = Term::number(0);
        let mut gaps = Vec::new();
        for &cell in &self.position.figure().lines[line] {
            match self.term(Subject::Cell(cell)) {
                Some(term) => made = made.add(1, term),
                None => gaps.push(cell),
            }
        }
        (made, gaps)
    }

    fn equation(&self, line: usize) -> Option<[Term; 2]> {
        let (made, gaps) = self.made(line);
        let total = self.total(line).ok()?;
        (gaps.is_empty() && made.times != total.times).then_some([made, total])
    }

    fn writing(&self, line: usize) -> Option<Written> {
        let (made, gaps) = self.made(line);
        match (&gaps[..], self.total(line)) {
            ([], Err(subject)) => Some(Written { line, subject, term: made, total: made }),
            (&[gap], Ok(total)) => {
                Some(Written { line, subject: Subject::Cell(gap), term: total.add(-1, made), total })
            }
            _ => None,
        }
    }

    /// Just those that a line's equation rests on.
    fn needed_for(mut self, line: usize) -> Vec<Written> {
        let figure = self.position.figure();
        let mut lines = vec![line];
        self.written.reverse();
        self.written.retain(|written| {
            let is_needed = lines.iter().any(|&line| match written.subject {
                Subject::Cell(cell) => figure.lines_at[cell].contains(&line),
                Subject::Sum => figure.totals[line].is_shared(),
            });
            lines.extend(is_needed.then_some(written.line));
            is_needed
        });
        self.written.reverse();
        self.written
    }
}

impl Lettered {
    /// The shortest, of any letter that is still unknown.
    pub(crate) fn find(position: &Position<'_>) -> Option<Self> {
        let letters = position.figure().letters();
        let of = |letter: &char| {
            let alike = letters.iter().filter(|(_, other)| other.to_lowercase().eq(letter.to_lowercase()));
            Self::of(position, alike.map(|(&cell, _)| cell).collect())
        };
        letters.values().filter_map(of).min_by_key(|lettered| lettered.written.len())
    }

    fn of(position: &Position<'_>, cells: Vec<usize>) -> Option<Self> {
        if cells.iter().any(|&cell| position.values[cell].is_some()) {
            return None;
        }
        let mut sheet = Working { position, cells: cells.clone(), written: Vec::new() };
        let lines = 0..position.gaps.len();
        loop {
            if let Some((line, sides)) = lines.clone().find_map(|line| Some((line, sheet.equation(line)?))) {
                let written = sheet.needed_for(line);
                return (written.len() <= MAX_WRITTEN).then_some(Self { cells, written, line, sides });
            }
            // Adding comes before taking away.
            let next =
                lines.clone().filter_map(|line| sheet.writing(line)).min_by_key(|next| next.term != next.total)?;
            sheet.written.push(next);
        }
    }

    /// One line gives the equation, and it is more than a sum to work out.
    pub(crate) fn is_in_one_line(&self) -> bool {
        let [left, right] = self.greater_first();
        self.written.is_empty() && (left != Term { times: 1, plus: 0 } || right.times != 0)
    }

    /// The sides, with the one that has more of the letter first.
    pub(crate) fn greater_first(&self) -> [Term; 2] {
        let [one, other] = self.sides;
        if one.times > other.times { [one, other] } else { [other, one] }
    }

    pub(crate) fn effect(&self, position: &Position<'_>) -> Option<Effect> {
        let [left, right] = self.greater_first();
        let rest = i64::try_from(right.plus - left.plus).ok()?;
        let times = left.times - right.times;
        if rest % times != 0 || self.cells.iter().any(|&cell| position.values[cell].is_some()) {
            return None;
        }
        // With a list, each further cell must be shown to have a copy of the number.
        Some(match position.puzzle.is_unlisted() {
            true => Effect::placing(self.cells.iter().map(|&cell| (cell, rest / times)).collect()),
            false => position.forcing(self.cells[0], rest / times),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::super::puzzle;
    use super::*;

    fn solved(figure: &str, clues: &str) -> Option<(usize, [Term; 2], Effect)> {
        let puzzle = puzzle(&format!("figure = '{figure}'\nnumbers = 'any'\nclues = '{clues}'"));
        let position = Position::new(&puzzle).unwrap();
        let lettered = Lettered::find(&position)?;
        Some((lettered.written.len(), lettered.sides, lettered.effect(&position)?))
    }

    #[test]
    fn a_pyramid_is_written_upwards() {
        let sides = [Term { times: 3, plus: 4 }, Term::number(31)];
        assert_eq!(solved("pyramid:3", "31 / _ _ / 4 x x"), Some((2, sides, Effect::placing(vec![(4, 9), (5, 9)]))));
    }

    #[test]
    fn the_sum_may_be_written_too_and_a_free_letter_gives_nothing() {
        assert_eq!(solved("square:3", "a 1 6 / _ _ 7 / _ _ 2").map(|solved| solved.2.place), Some(vec![(0, 8)]));
        assert_eq!(solved("pyramid:3", "_ / _ _ / 4 x 2"), None);
    }
}
