//! Steps and hints for letters and equations.

use super::driver::Reasoning;
use super::hints::Hint;
use super::{Rungs, Step};
use crate::puzzle::{Linear, Puzzle, Variable};
use crate::search::{Control, General, Solution, Stopped};
use crate::teach::Difficulty;
use crate::teach::algebra::words::tell_as;
use crate::teach::algebra::working::{Move, Working};
use crate::teach::words::Rung;

/// A way through a puzzle by algebra.
#[derive(Clone)]
pub(super) struct AlgebraWalk<'a> {
    working: Working<'a>,
    /// The moves that are left, the next one last.
    moves: Vec<Move>,
    is_unique: bool,
}

impl<'a> AlgebraWalk<'a> {
    /// `None` unless algebra is the way. For a lone letter it is, if it needs no further unknown.
    pub(super) fn new(
        puzzle: &'a Puzzle,
        solution: &Solution,
        is_unique: bool,
        control: &Control,
    ) -> Result<Option<Self>, Stopped> {
        let keeps_letters = General::of(puzzle, control)?.is_some_and(|general| general.has_free_letters());
        let is_needed = puzzle.is_algebra() || keeps_letters;
        if puzzle.times || !(is_needed || (puzzle.figure.letters().len() == 1 && puzzle.is_unlisted())) {
            return Ok(None);
        }
        let (letters, values) = (solution.letters(puzzle), solution.values());
        let pick = |unknown: Variable| {
            let value = unknown.cell().map(|cell| values[cell]).or_else(|| letters.get(&unknown.letter()?).copied());
            Some(Move::Pick(unknown, value?.exact()))
        };
        let moves = moves(puzzle, keeps_letters, control, |working| match working.cell_to_name() {
            Some(cell) if is_unique || keeps_letters => Some(Move::Name(cell)),
            _ if keeps_letters => None,
            cell => pick(working.unknown().or(cell.map(Variable::Cell))?),
        })?;
        let walk = Self { working: Working::new(puzzle), moves, is_unique };
        Ok((is_needed || walk.grade() < Difficulty::Hard).then_some(walk))
    }

    /// The way to a false equation, if the lines lead to one.
    pub(super) fn to_failure(puzzle: &'a Puzzle, control: &Control) -> Result<Option<Self>, Stopped> {
        let moves = moves(puzzle, false, control, |working| working.cell_to_name().map(Move::Name))?;
        Ok(matches!(moves.first(), Some(Move::Fail(_))).then(|| Self {
            working: Working::new(puzzle),
            moves,
            is_unique: false,
        }))
    }

    pub(super) fn grade(&self) -> Difficulty {
        let grade = |next: &Move| match next {
            Move::Write(_) => Difficulty::Easy,
            Move::Solve { from, .. } if from.len() == 1 => Difficulty::Medium,
            Move::Solve { .. } | Move::Name(_) | Move::Fail(_) => Difficulty::Hard,
            Move::Pick(..) => Difficulty::Beyond,
        };
        self.moves.iter().map(grade).max().unwrap_or(Difficulty::Easy)
    }

    /// A page's hints: one for each step that fills a cell, with all the steps since the last such.
    pub(super) fn hints(mut self, keeps_letters: bool) -> Result<Vec<Hint>, Stopped> {
        let (mut hints, mut needs, mut told) = (Vec::new(), Vec::new(), Vec::new());
        while !self.moves.is_empty() {
            told.extend(self.advance(true)?);
            let Some((step, _)) = told.last() else { continue };
            let written = step.write.iter().map(|write| write.0).filter(|_| keeps_letters && self.is_in_letters());
            let gives: Vec<usize> = step.place.iter().map(|place| place.0).chain(written).collect();
            if !gives.is_empty() {
                let rungs = Rungs::of_steps(&std::mem::take(&mut told));
                hints.push(Hint {
                    needs: needs.clone(),
                    needs_sum: false,
                    gives: gives.clone(),
                    is_easy: false,
                    rungs,
                });
                needs.extend(gives);
            }
        }
        Ok(hints)
    }

    /// No cell's name is in use as an unknown.
    fn is_in_letters(&self) -> bool {
        self.working.written.values().flat_map(Linear::variables).all(|variable| variable.letter().is_some())
    }
}

/// All the moves, the first one last. `when_stuck` gives one where the lines allow none.
fn moves(
    puzzle: &Puzzle,
    keeps_letters: bool,
    control: &Control,
    when_stuck: impl Fn(&Working<'_>) -> Option<Move>,
) -> Result<Vec<Move>, Stopped> {
    let (mut working, mut moves) = (Working::new(puzzle), Vec::new());
    while !matches!(moves.last(), Some(Move::Fail(_)))
        && let Some(next) = working.next(keeps_letters).or_else(|| when_stuck(&working))
    {
        control.check()?;
        working.apply(&next);
        moves.push(next);
    }
    moves.reverse();
    Ok(moves)
}

impl Reasoning for AlgebraWalk<'_> {
    /// Each move that finds something counts as a cell, so that a hint ends with one.
    fn empty_cells(&self) -> usize {
        self.moves.iter().filter(|next| !matches!(next, Move::Name(_))).count()
    }

    fn advance(&mut self, _: bool) -> Result<Vec<(Step, Rungs)>, Stopped> {
        let Some(next) = self.moves.pop() else { return Ok(Vec::new()) };
        let before = self.working.clone();
        self.working.apply(&next);
        let tell = |rung: Rung| tell_as(rung, &before, &next, self.is_unique);
        let is_choice = matches!(next, Move::Pick(..)) && !self.is_unique;
        let mut step = Step { choice: is_choice, ..Step::told(rule_name(&next, is_choice), tell(Rung::Whole)) };
        let scale = before.puzzle.scale;
        for (variable, value) in
            self.working.written.iter().filter(|&(variable, value)| before.written.get(variable) != Some(value))
        {
            match (variable.cell(), value.as_number().and_then(|number| scale.number_of(number))) {
                (Some(cell), Some(number)) => step.place.push((cell, number)),
                (Some(cell), None) => step.write.push((cell, before.puzzle.show_linear(value))),
                (None, _) => {}
            }
        }
        let sum = self.working.written.get(&Variable::Sum).and_then(Linear::as_number);
        step.sums = sum.and_then(|sum| scale.number_of(sum)).map(|sum| vec![sum]);
        let rungs = Rungs::of_step(&step, |rung| tell(rung).parts);
        Ok(vec![(step, rungs)])
    }
}

fn rule_name(next: &Move, is_choice: bool) -> &'static str {
    match next {
        Move::Write(writing) if writing.subject == Variable::Sum => "full_line",
        Move::Write(writing) if writing.result.as_number().is_some() => "last_cell",
        Move::Write(_) => "collect_terms",
        Move::Name(_) => "unknown",
        Move::Solve { .. } | Move::Fail(_) => "equation",
        Move::Pick(..) if is_choice => "choice",
        Move::Pick(..) => "search",
    }
}
