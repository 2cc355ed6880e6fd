//! From the clues to the end, one placed number at a time.

use super::reason::{Link, Reason, follow};
use super::scout::{MAX_CELLS_WEIGHED, Route, Scout};
use super::trim::trimmed;
use super::{by_numbers, choice};
use crate::search::{Control, Solution, Space, Stopped};
use crate::teach::deduce::Slate;
use crate::teach::frozen::rules::{self, Rules};

pub(crate) struct Walk<'a> {
    pub(crate) slate: Slate<'a>,
    scout: Scout<'a>,
    /// One that agrees with the slate, if there is any.
    solution: Option<Solution>,
    /// Where any number will do, the solutions that the choices so far leave.
    space: Option<Space>,
}

impl<'a> Walk<'a> {
    /// `is_forced` says that there is at most one solution, so that no step is a choice.
    pub(crate) fn new(
        slate: Slate<'a>,
        solution: Option<Solution>,
        is_forced: bool,
        control: &'a Control,
    ) -> Result<Self, Stopped> {
        let space = slate.puzzle.is_unlisted().then(|| Space::new(slate.puzzle, control)).transpose()?.flatten();
        let scout = Scout { rules: Rules::default(), control, supposes: is_forced };
        Ok(Self { slate, scout, solution, space })
    }

    /// Goes on from another slate of the same puzzle, which must have one solution.
    pub(crate) fn restart(&mut self, slate: Slate<'a>) {
        self.slate = slate;
    }

    /// The links up to the next number or to a failure, which it then follows. There are none at the end.
    pub(crate) fn advance(&mut self) -> Result<Vec<Link>, Stopped> {
        let route = if self.is_all_free()? { Route::Stuck(Vec::new()) } else { self.scout.next(&self.slate)? };
        let links = match route {
            Route::Found(links) => links,
            Route::Stuck(_) if self.slate.empty_cells == 0 => Vec::new(),
            Route::Stuck(mut links) => {
                let mut narrowed = self.slate.clone();
                follow(&mut narrowed, &links);
                let supposed = self.scout.supposes;
                let Some(reason) = self.last_resort(&narrowed)? else {
                    // The last choice has left one solution, which suppositions may now reach.
                    return if supposed == self.scout.supposes { Ok(Vec::new()) } else { self.advance() };
                };
                links.push(reason.into());
                trimmed(&self.slate, links, self.slate.values.len() <= MAX_CELLS_WEIGHED, self.scout.control)?
            }
        };
        follow(&mut self.slate, &links);
        Ok(links)
    }

    /// With any numbers, elimination shows at once where no rule can have anything to find.
    fn is_all_free(&self) -> Result<bool, Stopped> {
        let (Some(space), slate) = (&self.space, &self.slate) else { return Ok(false) };
        if rules::easy(slate).is_some() {
            return Ok(false);
        }
        let open_sum = (slate.sum().is_none() && slate.puzzle.has_shared_sum()).then_some(slate.values.len());
        Ok(!space.may_fix(slate.empty().chain(open_sum), self.scout.control)?)
    }

    fn last_resort(&mut self, slate: &Slate<'_>) -> Result<Option<Reason>, Stopped> {
        let control = self.scout.control;
        match (&mut self.solution, &mut self.space) {
            (Some(solution), Some(space)) => choice::of_any(slate, solution, space, control),
            (Some(solution), None) if self.scout.supposes => Ok(choice::searched(slate, solution)),
            (Some(solution), None) => {
                let choice = choice::choose(slate, solution, control)?;
                self.scout.supposes = choice.is_none();
                Ok(choice)
            }
            (None, _) if slate.puzzle.is_unlisted() => Ok(None),
            (None, _) => {
                let by_cases = self.scout.every_way(slate)?;
                Ok(by_cases.or_else(|| by_numbers::find(slate).map(|clash| Reason::ByNumbers(clash.into()))))
            }
        }
    }
}

/// The links that show a puzzle to have no solution, if the rules can.
pub(crate) fn links_to_failure(start: &Slate<'_>, control: &Control) -> Result<Option<Vec<Link>>, Stopped> {
    let (mut walk, mut links, puzzle) = (Walk::new(start.clone(), None, true, control)?, Vec::new(), start.puzzle);
    loop {
        let mut before = walk.slate.clone();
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
