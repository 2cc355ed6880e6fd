//! From the clues to the end, one placed number at a time.

use super::reason::{Link, Reason, follow};
use super::route::{MAX_CELLS_WEIGHED, Route, Scout};
use super::trim::trimmed;
use super::{Outcome, by_numbers, choice, every_way};
use crate::search::{Control, Solution, Space, Stopped};
use crate::teach::frozen::board::Board;
use crate::teach::frozen::rules::{self, Rules};

pub(super) struct Walk<'a> {
    pub(super) board: Board<'a>,
    scout: Scout<'a>,
    /// One that agrees with the board, if there is any.
    solution: Option<Solution>,
    /// Where any number will do, the solutions that the choices so far leave.
    space: Option<Space>,
}

impl<'a> Walk<'a> {
    pub(super) fn new(
        board: Board<'a>,
        solution: Option<Solution>,
        outcome: Outcome,
        control: &'a Control,
    ) -> Result<Self, Stopped> {
        let space = board.puzzle.takes_any_number().then(|| Space::new(board.puzzle, control)).transpose()?.flatten();
        let scout = Scout { rules: Rules::default(), control, supposes: outcome != Outcome::Several };
        Ok(Self { board, scout, solution, space })
    }

    /// Goes on from another board of the same puzzle, which must have one solution.
    pub(super) fn restart(&mut self, board: Board<'a>) {
        self.board = board;
    }

    /// The links up to the next number or to a failure, which it then follows. There are none at the end.
    pub(super) fn advance(&mut self) -> Result<Vec<Link>, Stopped> {
        let route = if self.is_all_free()? { Route::Stuck(Vec::new()) } else { self.scout.next(&self.board)? };
        let links = match route {
            Route::Found(links) => links,
            Route::Stuck(_) if self.board.empty_cells == 0 => Vec::new(),
            Route::Stuck(mut links) => {
                let mut narrowed = self.board.clone();
                follow(&mut narrowed, &links);
                let supposed = self.scout.supposes;
                let Some(reason) = self.last_resort(&narrowed)? else {
                    // The last choice has left one solution, which suppositions may now reach.
                    return if supposed == self.scout.supposes { Ok(Vec::new()) } else { self.advance() };
                };
                links.push(reason.into());
                trimmed(&self.board, links, self.board.values.len() <= MAX_CELLS_WEIGHED, self.scout.control)?
            }
        };
        follow(&mut self.board, &links);
        Ok(links)
    }

    /// With any numbers, elimination shows at once where no rule can have anything to find.
    fn is_all_free(&self) -> Result<bool, Stopped> {
        let (Some(space), board) = (&self.space, &self.board) else { return Ok(false) };
        if rules::easy(board).is_some() {
            return Ok(false);
        }
        let open_sum = (board.sum().is_none() && board.puzzle.has_shared_sum()).then_some(board.values.len());
        Ok(!space.may_fix(board.empty().chain(open_sum), self.scout.control)?)
    }

    fn last_resort(&mut self, board: &Board<'_>) -> Result<Option<Reason>, Stopped> {
        let control = self.scout.control;
        match (&mut self.solution, &mut self.space) {
            (Some(solution), Some(space)) => choice::of_any(board, solution, space, control),
            (Some(solution), None) if self.scout.supposes => Ok(choice::searched(board, solution)),
            (Some(solution), None) => {
                let choice = choice::choose(board, solution, control)?;
                self.scout.supposes = choice.is_none();
                Ok(choice)
            }
            (None, _) if board.puzzle.takes_any_number() => Ok(None),
            (None, _) => {
                let by_cases = every_way::find(&self.scout, board, self.scout.rules.catalogue(board))?;
                Ok(by_cases.or_else(|| by_numbers::find(board).map(|clash| Reason::ByNumbers(clash.into()))))
            }
        }
    }
}
