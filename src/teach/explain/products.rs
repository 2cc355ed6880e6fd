//! Steps and hints for lines that multiply.

use super::hints::Hint;
use super::{Rungs, Step};
use crate::search::{Control, Stopped};
use crate::teach::route::products::{ProductPosition, ProductStep, Why};
use crate::teach::words::Rung;
use crate::teach::words::products::tell_as;

/// Up to the end, or for a hint up to the first cell, with its rungs.
pub(super) fn steps(
    mut progress: ProductPosition<'_>,
    is_unique: bool,
    is_hint: bool,
    control: &Control,
) -> Result<(Vec<Step>, Rungs), Stopped> {
    let mut steps: Vec<Step> = Vec::new();
    let mut rungs = Rungs::default();
    while progress.known.contains(&false) && !(is_hint && steps.last().is_some_and(|last| !last.place.is_empty())) {
        let found = progress.next(is_unique, control)?;
        if is_hint {
            let more = rungs_of(&progress, &found);
            rungs.nudge = if steps.is_empty() { more.nudge } else { rungs.nudge };
            rungs.method.extend(more.method);
            rungs.number = more.number;
        }
        let told = Step::told(rule_name(&found), tell_as(Rung::Whole, &progress, &found));
        progress.apply(&found);
        let puzzle = progress.puzzle;
        steps.push(Step {
            place: found.cell.map(|cell| (cell, puzzle.number(progress.solution[cell]))).into_iter().collect(),
            sums: progress.knows_product.then(|| vec![puzzle.number(puzzle.sum_in(progress.solution))]),
            choice: found.is_choice,
            ..told
        });
    }
    Ok((steps, rungs))
}

fn rungs_of(progress: &ProductPosition<'_>, found: &ProductStep) -> Rungs {
    let told = |rung: Rung| tell_as(rung, progress, found).parts;
    Rungs {
        nudge: told(Rung::Nudge).swap_remove(0),
        method: told(Rung::Method),
        number: found.cell.map_or_else(Vec::new, |_| told(Rung::Number)),
    }
}

/// A page's hints: for each line's last gap, for each full line, and for the other steps of the explanation.
pub(super) fn hints(start: &ProductPosition<'_>, control: &Control) -> Result<Vec<Hint>, Stopped> {
    let hint = |progress: &ProductPosition<'_>, found: &ProductStep| Hint {
        needs: start.empty().filter(|&cell| progress.known[cell]).collect(),
        needs_sum: progress.knows_product && !start.knows_product,
        gives: found.cell.into_iter().collect(),
        is_easy: matches!(found.why, Why::FullLine(_) | Why::LastGap(_)),
        rungs: rungs_of(progress, found),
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
