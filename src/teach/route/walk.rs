//! From the clues to the end, one placed number at a time.

use super::first::{MAX_CELLS_WEIGHED, easy_step};
use super::reason::{Link, Reason, follow};
use super::shortest::{Route, RouteFinder};
use super::trim::trimmed;
use super::{by_numbers, choice, open};
use crate::search::{Control, Solution, Space, Stopped};
use crate::teach::deduce::Position;
use crate::teach::frozen::rules::{self, Rules};

pub(crate) struct Walk<'a> {
    pub(crate) position: Position<'a>,
    finder: RouteFinder<'a>,
    /// One that agrees with the position, if there is any.
    pub(crate) solution: Option<Solution>,
    /// Where any number will do, the solutions that the choices so far leave.
    space: Option<Space>,
    /// There is at most one solution, so that no step is a choice.
    is_forced: bool,
    /// No step fills more than one line.
    is_for_hints: bool,
}

impl<'a> Walk<'a> {
    /// The rules must be those of the position's figure.
    pub(crate) fn new(
        position: Position<'a>,
        solution: Option<Solution>,
        is_forced: bool,
        rules: &'a Rules,
        control: &'a Control,
    ) -> Result<Self, Stopped> {
        let space = position.puzzle.is_unlisted().then(|| Space::new(position.puzzle, control)).transpose()?.flatten();
        Ok(Self {
            position,
            finder: RouteFinder { rules, control, is_hasty: false },
            solution,
            space,
            is_forced,
            is_for_hints: false,
        })
    }

    /// Settles for a good way where the shortest would take long to find.
    pub(crate) fn hasty(mut self) -> Self {
        self.finder.is_hasty = true;
        self
    }

    pub(crate) fn for_hints(self) -> Self {
        Self { is_for_hints: true, ..self }
    }

    /// Goes on from another position of the same puzzle, which must have one solution.
    pub(crate) fn restart(&mut self, position: Position<'a>) {
        self.position = position;
    }

    /// The links up to the next number or to a failure, which it then follows. There are none at the end.
    pub(crate) fn advance(&mut self) -> Result<Vec<Link>, Stopped> {
        let mut links = self.next()?;
        if let Some((last, earlier)) = links.split_last_mut() {
            follow(&mut self.position, earlier);
            if self.is_for_hints {
                last.keep_to_one_line(&self.position);
            }
            follow(&mut self.position, std::slice::from_ref(last));
        }
        Ok(links)
    }

    fn next(&mut self) -> Result<Vec<Link>, Stopped> {
        let (position, control) = (&self.position, self.finder.control);
        if let (Some(solution), false) = (&mut self.solution, self.is_forced || position.puzzle.takes_any_number()) {
            control.check()?;
            return Ok(vec![easy_step(position).map_or_else(|| open::next(position, solution, control), Ok)?]);
        }
        let mut links = match if self.is_all_free()? { Route::Stuck(Vec::new()) } else { self.finder.next(position)? } {
            Route::Found(links) => return Ok(links),
            Route::Stuck(_) if position.empty_cells == 0 => return Ok(Vec::new()),
            Route::Stuck(links) => links,
        };
        let mut narrowed = position.clone();
        follow(&mut narrowed, &links);
        let Some(last) = self.last_resort(&narrowed)? else { return Ok(Vec::new()) };
        links.push(last);
        trimmed(&self.position, links, self.position.values.len() <= MAX_CELLS_WEIGHED, control)
    }

    /// With any numbers, elimination shows at once where no rule can have anything to find.
    fn is_all_free(&self) -> Result<bool, Stopped> {
        let (Some(space), position) = (&self.space, &self.position) else { return Ok(false) };
        if rules::easy(position).is_some() {
            return Ok(false);
        }
        let open_sum = (position.sum().is_none() && position.puzzle.has_shared_sum()).then_some(position.values.len());
        Ok(!space.may_fix(position.empty().chain(open_sum), self.finder.control)?)
    }

    fn last_resort(&mut self, position: &Position<'_>) -> Result<Option<Link>, Stopped> {
        let control = self.finder.control;
        let reason = match (&mut self.solution, &mut self.space) {
            (Some(solution), _) if position.puzzle.lists_only_addends() => {
                return open::next(position, solution, control).map(Some);
            }
            (Some(solution), Some(space)) => choice::of_any(position, solution, space, control)?,
            (Some(solution), None) => choice::searched(position, solution),
            (None, _) if position.puzzle.is_unlisted() => None,
            (None, _) => {
                let by_cases = self.finder.every_way(position)?;
                by_cases.or_else(|| by_numbers::find(position).map(|clash| Reason::ByNumbers(clash.into())))
            }
        };
        Ok(reason.map(Link::from))
    }
}

/// The links that show a puzzle to have no solution, if the rules can.
pub(crate) fn links_to_failure(
    start: &Position<'_>,
    rules: &Rules,
    control: &Control,
) -> Result<Option<Vec<Link>>, Stopped> {
    let (mut walk, mut links, puzzle) =
        (Walk::new(start.clone(), None, true, rules, control)?, Vec::new(), start.puzzle);
    loop {
        let mut before = walk.position.clone();
        let next = walk.advance()?;
        let Some(end) = follow(&mut before, &next) else { return Ok(None) };
        // With no list, nothing else keeps the values within what can be added up.
        if end.place.iter().any(|&(_, value)| puzzle.scale.units(puzzle.number(value)).is_err()) {
            return Ok(None);
        }
        links.extend(next);
        if end.fails {
            return trimmed(start, links, start.values.len() <= MAX_CELLS_WEIGHED, control).map(Some);
        }
    }
}
