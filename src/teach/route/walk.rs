//! From the clues to the end, one placed number at a time.

use super::first::{MAX_CELLS_WEIGHED, easy_step};
use super::reason::{Link, Reason, follow};
use super::shortest::{Route, Scout};
use super::trim::trimmed;
use super::{by_numbers, choice, open};
use crate::search::{Control, Solution, Space, Stopped};
use crate::teach::deduce::Slate;
use crate::teach::frozen::rules::{self, Rules};

pub(crate) struct Walk<'a> {
    pub(crate) slate: Slate<'a>,
    scout: Scout<'a>,
    /// One that agrees with the slate, if there is any.
    pub(crate) solution: Option<Solution>,
    /// Where any number will do, the solutions that the choices so far leave.
    space: Option<Space>,
    /// There is at most one solution, so that no step is a choice.
    is_forced: bool,
    /// No step fills more than one line.
    is_for_hints: bool,
}

impl<'a> Walk<'a> {
    /// The rules must be those of the slate's figure.
    pub(crate) fn new(
        slate: Slate<'a>,
        solution: Option<Solution>,
        is_forced: bool,
        rules: &'a Rules,
        control: &'a Control,
    ) -> Result<Self, Stopped> {
        let space = slate.puzzle.is_unlisted().then(|| Space::new(slate.puzzle, control)).transpose()?.flatten();
        Ok(Self {
            slate,
            scout: Scout { rules, control, is_hasty: false },
            solution,
            space,
            is_forced,
            is_for_hints: false,
        })
    }

    /// Settles for a good way where the shortest would take long to find.
    pub(crate) fn hasty(mut self) -> Self {
        self.scout.is_hasty = true;
        self
    }

    pub(crate) fn for_hints(self) -> Self {
        Self { is_for_hints: true, ..self }
    }

    /// Goes on from another slate of the same puzzle, which must have one solution.
    pub(crate) fn restart(&mut self, slate: Slate<'a>) {
        self.slate = slate;
    }

    /// The links up to the next number or to a failure, which it then follows. There are none at the end.
    pub(crate) fn advance(&mut self) -> Result<Vec<Link>, Stopped> {
        let mut links = self.next()?;
        if let Some((last, earlier)) = links.split_last_mut() {
            follow(&mut self.slate, earlier);
            if self.is_for_hints {
                last.keep_to_one_line(&self.slate);
            }
            follow(&mut self.slate, std::slice::from_ref(last));
        }
        Ok(links)
    }

    fn next(&mut self) -> Result<Vec<Link>, Stopped> {
        let (slate, control) = (&self.slate, self.scout.control);
        if let (Some(solution), false) = (&mut self.solution, self.is_forced || slate.puzzle.takes_any_number()) {
            control.check()?;
            return Ok(vec![easy_step(slate).map_or_else(|| open::next(slate, solution, control), Ok)?]);
        }
        let mut links = match if self.is_all_free()? { Route::Stuck(Vec::new()) } else { self.scout.next(slate)? } {
            Route::Found(links) => return Ok(links),
            Route::Stuck(_) if slate.empty_cells == 0 => return Ok(Vec::new()),
            Route::Stuck(links) => links,
        };
        let mut narrowed = slate.clone();
        follow(&mut narrowed, &links);
        let Some(last) = self.last_resort(&narrowed)? else { return Ok(Vec::new()) };
        links.push(last);
        trimmed(&self.slate, links, self.slate.values.len() <= MAX_CELLS_WEIGHED, control)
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

    fn last_resort(&mut self, slate: &Slate<'_>) -> Result<Option<Link>, Stopped> {
        let control = self.scout.control;
        let reason = match (&mut self.solution, &mut self.space) {
            (Some(solution), _) if slate.puzzle.lists_only_addends() => {
                return open::next(slate, solution, control).map(Some);
            }
            (Some(solution), Some(space)) => choice::of_any(slate, solution, space, control)?,
            (Some(solution), None) => choice::searched(slate, solution),
            (None, _) if slate.puzzle.is_unlisted() => None,
            (None, _) => {
                let by_cases = self.scout.every_way(slate)?;
                by_cases.or_else(|| by_numbers::find(slate).map(|clash| Reason::ByNumbers(clash.into())))
            }
        };
        Ok(reason.map(Link::from))
    }
}

/// The links that show a puzzle to have no solution, if the rules can.
pub(crate) fn links_to_failure(
    start: &Slate<'_>,
    rules: &Rules,
    control: &Control,
) -> Result<Option<Vec<Link>>, Stopped> {
    let (mut walk, mut links, puzzle) =
        (Walk::new(start.clone(), None, true, rules, control)?, Vec::new(), start.puzzle);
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
