//! Filling one gap at a time, which is what the levels are measured by. It looks at the lines, and at no number.

use crate::puzzle::Figure;

/// Does any line have a cell for its total?
pub(crate) fn has_total_cells(figure: &Figure) -> bool {
    figure.totals.iter().any(|total| total.cell().is_some())
}

/// For each cell, whether it is no line's total.
pub(crate) fn addends(figure: &Figure) -> Vec<bool> {
    let mut addends = vec![true; figure.names.len()];
    figure.totals.iter().filter_map(|total| total.cell()).for_each(|cell| addends[cell] = false);
    addends
}

fn gaps<'a>(figure: &'a Figure, line: usize, known: &'a [bool]) -> impl Iterator<Item = usize> + 'a {
    figure.terms(line).map(|(cell, _)| cell).filter(|&cell| !known[cell])
}

/// Which cells are known once no line has just one gap. A hidden sum is known once some line with it is full.
pub(crate) fn filled(figure: &Figure, given: &[bool], shows_sum: bool) -> Vec<bool> {
    let (mut known, mut knows_sum, mut has_moved) = (given.to_vec(), shows_sum, true);
    while std::mem::take(&mut has_moved) {
        for line in 0..figure.lines.len() {
            let needs_sum = figure.totals[line].is_shared() && !knows_sum;
            let mut empty = gaps(figure, line, &known);
            let first_two = (empty.next(), empty.next());
            drop(empty);
            match first_two {
                (None, _) if needs_sum => (knows_sum, has_moved) = (true, true),
                (Some(gap), None) if !needs_sum => (known[gap], has_moved) = (true, true),
                _ => {}
            }
        }
    }
    known
}

/// The level of a puzzle with these cells given, if it has one solution.
pub(crate) fn level(figure: &Figure, given: &[bool], shows_sum: bool) -> u8 {
    if filled(figure, given, shows_sum).contains(&false) {
        return 3;
    }
    let is_only_gap = |cell: usize| figure.lines_at[cell].iter().any(|&line| gaps(figure, line, given).count() == 1);
    let is_first = if has_total_cells(figure) {
        addends(figure).iter().zip(given).all(|(&is_addend, &is_given)| is_given || !is_addend)
            && adding_order(figure, given).len() == given.iter().filter(|&&is_given| !is_given).count()
    } else {
        (0..given.len()).all(|cell| given[cell] || is_only_gap(cell))
    };
    if is_first { 1 } else { 2 }
}

/// The lines whose totals follow by adding alone, each after those that it rests on.
pub(crate) fn adding_order(figure: &Figure, given: &[bool]) -> Vec<usize> {
    let (mut known, mut order, mut has_moved) = (given.to_vec(), Vec::new(), true);
    while std::mem::take(&mut has_moved) {
        for (line, cells) in figure.lines.iter().enumerate() {
            if let Some(total) = figure.totals[line].cell()
                && !known[total]
                && cells.iter().all(|&cell| known[cell])
            {
                (known[total], has_moved) = (true, true);
                order.push(line);
            }
        }
    }
    order
}
