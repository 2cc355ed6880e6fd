//! Steps and hints for lines that multiply.

use super::driver::Reasoning;
use super::hints::Hint;
use super::{Rungs, Step};
use crate::search::{Control, Stopped};
use crate::teach::route::products::{ProductPosition, ProductStep, Why};
use crate::teach::words::Rung;
use crate::teach::words::products::tell_as;

/// A way through a puzzle whose lines multiply.
pub(super) struct ProductWalk<'a> {
    pub(super) position: ProductPosition<'a>,
    pub(super) is_unique: bool,
    pub(super) control: &'a Control,
}

impl Reasoning for ProductWalk<'_> {
    fn empty_cells(&self) -> usize {
        self.position.empty().count()
    }

    fn advance(&mut self, _: bool) -> Result<Vec<(Step, Rungs)>, Stopped> {
        let found = self.position.next(self.is_unique, self.control)?;
        let (mut step, rungs) = told(&self.position, &found);
        self.position.apply(&found);
        let ProductPosition { puzzle, solution, knows_product, .. } = self.position;
        step.sums = knows_product.then(|| vec![puzzle.number(puzzle.sum_in(solution))]);
        Ok(vec![(step, rungs)])
    }
}

fn told(position: &ProductPosition<'_>, found: &ProductStep) -> (Step, Rungs) {
    let step = Step {
        place: found.cell.map(|cell| (cell, position.puzzle.number(position.solution[cell]))).into_iter().collect(),
        choice: found.is_choice,
        ..Step::told(rule_name(found), tell_as(Rung::Whole, position, found))
    };
    let rungs = Rungs::of_step(&step, |rung| tell_as(rung, position, found).parts);
    (step, rungs)
}

/// A page's hints: for each line's last gap, for each full line, and for the other steps of the explanation.
pub(super) fn hints(start: &ProductPosition<'_>, control: &Control) -> Result<Vec<Hint>, Stopped> {
    let hint = |progress: &ProductPosition<'_>, found: &ProductStep| Hint {
        needs: start.empty().filter(|&cell| progress.known[cell]).collect(),
        needs_sum: progress.knows_product && !start.knows_product,
        gives: found.cell.into_iter().collect(),
        is_easy: matches!(found.why, Why::FullLine(_) | Why::LastGap(_)),
        rungs: told(progress, found).1,
    };
    let mut hints = Vec::new();
    for (line, total) in start.puzzle.totals.iter().enumerate() {
        control.check()?;
        let gaps = start.gaps(line);
        let mut full = start.clone();
        gaps.iter().for_each(|&cell| full.known[cell] = true);
        if total.is_shared() && !start.knows_product {
            hints.push(hint(&full, &ProductStep { why: Why::FullLine(line), cell: None, is_choice: false }));
            full.knows_product = true;
        }
        for cell in gaps {
            let mut progress = full.clone();
            progress.known[cell] = false;
            hints.push(hint(&progress, &ProductStep { why: Why::LastGap(line), cell: Some(cell), is_choice: false }));
        }
    }
    let mut progress = start.clone();
    while progress.known.contains(&false) {
        let found = progress.next(true, control)?;
        hints.extend(Some(hint(&progress, &found)).filter(|hint| !hint.is_easy));
        progress.apply(&found);
    }
    Ok(hints)
}

fn rule_name(found: &ProductStep) -> &'static str {
    match found.why {
        Why::FullLine(_) => "full_line",
        Why::LastGap(_) => "last_cell",
        Why::LastNumber => "last_number",
        Why::Factor(_) => "only_place",
        Why::Crossing(_) => "few_ways",
        Why::Middle(_) => "middle",
        Why::Built(_) => "built_up",
        Why::Ring(_) => "counted_twice",
        Why::Search if found.is_choice => "choice",
        Why::Search => "search",
    }
}
