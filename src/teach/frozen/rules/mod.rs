//! The rules that a person uses, easiest first.
//!
//! They define the grades. So does their order, since a supposition has only five steps in which to fail.

pub(crate) mod catalogue;
pub(crate) mod combine;
pub(crate) mod direct;
pub(crate) mod options;
pub(crate) mod suppose;
pub(crate) mod ways;

use std::fmt;
use std::sync::{Arc, OnceLock};

use crate::search::{Control, Stopped};
use crate::teach::frozen::board::{Board, Effect};
use catalogue::Combination;
use suppose::Case;

/// The lowest level whose rules finish a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    /// Full lines, lines with one gap, and the last number.
    Easy,
    /// Also the ways to complete a line, numbers with one place, and comparing two lines.
    Medium,
    /// Also adding and subtracting many lines, and short suppositions.
    Hard,
    /// Needs deeper trial than that.
    Beyond,
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["easy", "medium", "hard", "beyond"][*self as usize])
    }
}

/// What a supposition or a choice is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    Sum,
    Cell(usize),
}

impl Subject {
    pub(crate) fn candidates<'a>(self, board: &'a Board<'_>) -> &'a [i64] {
        match self {
            Self::Sum => board.sums.as_deref().unwrap_or_default(),
            Self::Cell(cell) if board.values[cell].is_none() => board.candidates(cell),
            Self::Cell(_) => &[],
        }
    }

    /// The effect of leaving it with only these.
    pub(crate) fn keeping(self, board: &Board<'_>, kept: Vec<i64>) -> Effect {
        let Self::Cell(cell) = self else { return Effect::of_sums(kept) };
        let mut effect = Effect::default();
        effect.narrow(board, cell, kept);
        effect
    }
}

/// A rule and where it is used. With the board before it, that is all the evidence that its words need.
#[derive(Clone, Debug)]
pub(crate) enum Move {
    FullLine(usize),
    LastCell(usize),
    LastNumber,
    LastCandidate(usize),
    /// The first line has the one more empty cell, if either has.
    Compare(usize, usize),
    OnlyPlace(i64),
    LineOptions(usize),
    Combine(Arc<Combination>),
    Suppose(Subject, Vec<Case>),
}

impl Move {
    /// What follows on this board, if anything.
    pub(crate) fn effect(&self, board: &Board<'_>) -> Option<Effect> {
        match self {
            Self::FullLine(line) => direct::full_line(board, *line),
            Self::LastCell(line) => direct::last_cell(board, *line),
            Self::LastNumber => direct::last_number(board),
            Self::LastCandidate(cell) => options::last_candidate(board, *cell),
            Self::Compare(longer, shorter) => direct::compare(board, *longer, *shorter),
            Self::OnlyPlace(value) => options::only_place(board, *value),
            Self::LineOptions(line) => options::line_options(board, *line),
            Self::Combine(combination) => combine::effect(board, combination),
            Self::Suppose(subject, cases) => suppose::effect(board, *subject, cases),
        }
    }
}

pub(crate) type Deduction = (Move, Effect);

/// The most telling of some moves: one that fails, or else the first that places the most.
fn best(board: &Board<'_>, moves: impl Iterator<Item = Move>) -> Option<Deduction> {
    let mut best: Option<Deduction> = None;
    for step in moves {
        let Some(effect) = step.effect(board) else { continue };
        if effect.fails {
            return Some((step, effect));
        }
        if best.as_ref().is_none_or(|best| effect.place.len() > best.1.place.len()) {
            best = Some((step, effect));
        }
    }
    best
}

pub(crate) fn easy(board: &Board<'_>) -> Option<Deduction> {
    let with_gaps = |gaps: usize| (0..board.gaps.len()).filter(move |&line| board.gaps[line] == gaps);
    best(board, with_gaps(0).map(Move::FullLine))
        .or_else(|| best(board, with_gaps(1).map(Move::LastCell)))
        .or_else(|| best(board, [Move::LastNumber].into_iter()))
}

pub(crate) fn up_to_medium(board: &Board<'_>, control: &Control) -> Result<Option<Deduction>, Stopped> {
    let quick = easy(board)
        .or_else(|| best(board, board.empty().map(Move::LastCandidate)))
        .or_else(|| direct::comparable_lines(board).find_map(|step| best(board, [step].into_iter())))
        .or_else(|| best(board, options::scarce_numbers(board).into_iter().map(Move::OnlyPlace)));
    if quick.is_some() {
        return Ok(quick);
    }
    for lines in options::lines_by_gaps(board) {
        // Each line may take thousands of tries. If that is cut short, the check below throws the result away.
        let in_time = lines.into_iter().take_while(|_| control.check().is_ok());
        let found = best(board, in_time.map(Move::LineOptions));
        control.check()?;
        if found.is_some() {
            return Ok(found);
        }
    }
    Ok(None)
}

/// The rules for one figure. It remembers which combinations of the lines are worth a look.
#[derive(Default)]
pub(crate) struct Rules {
    catalogue: OnceLock<Vec<Arc<Combination>>>,
}

impl Rules {
    pub(crate) fn catalogue(&self, board: &Board<'_>) -> &[Arc<Combination>] {
        self.catalogue.get_or_init(|| catalogue::build(board.puzzle))
    }

    /// The easiest step up to a level, short of supposing anything.
    pub(crate) fn direct(
        &self,
        board: &Board<'_>,
        level: Difficulty,
        control: &Control,
    ) -> Result<Option<Deduction>, Stopped> {
        if level == Difficulty::Easy {
            return Ok(easy(board));
        }
        match up_to_medium(board, control)? {
            None if level > Difficulty::Medium => combine::find(board, self.catalogue(board), control),
            found => Ok(found),
        }
    }

    /// Takes such steps until the board is full or none is left. The puzzle must have a solution.
    pub(crate) fn advance(&self, board: &mut Board<'_>, level: Difficulty, control: &Control) -> Result<bool, Stopped> {
        while board.empty_cells > 0 {
            if board.values.len() > 64 {
                control.check()?;
            }
            match self.direct(board, level, control)? {
                Some((_, effect)) if !effect.fails => board.apply(&effect),
                _ => return Ok(false),
            }
        }
        Ok(true)
    }
}
