//! What shows without any search: clues that clash, and the range of the sum.

use num_integer::Integer;

use crate::puzzle::{Puzzle, listed};
use crate::search::NoSolution;

/// The least and the greatest sum, both included.
pub(crate) type Sums = (i64, i64);

/// The numbers that the clues leave, in rising order.
pub(crate) fn unused_numbers(puzzle: &Puzzle) -> Result<Vec<i64>, NoSolution> {
    let mut clues: Vec<(i64, usize)> =
        puzzle.clues.iter().zip(0..).filter_map(|(clue, cell)| Some(((*clue)?, cell))).collect();
    clues.sort_unstable();
    for same in clues.chunk_by(|a, b| a.0 == b.0) {
        let copies = puzzle.copies_of(same[0].0);
        if same.len() > copies {
            let value = puzzle.scale.show(same[0].0);
            let cells = listed(same.iter().take(copies + 1).map(|&(_, cell)| &puzzle.figure.names[cell]), "and");
            return Err(NoSolution::because(match copies {
                0 => format!("the clue {cells} = {value} is not one of the numbers"),
                1 => format!("the clues use {value} twice, in {cells}"),
                _ => format!("the clues put {value} in {cells}, but it may be used only {copies} times"),
            }));
        }
    }
    let mut taken = clues.iter().map(|&(value, _)| value).peekable();
    Ok(puzzle.numbers.iter().copied().filter(|number| puzzle.reuse || taken.next_if_eq(number).is_none()).collect())
}

/// Bounds the sum by each line, and by all the lines added together.
pub(crate) fn sums(puzzle: &Puzzle, unused: &[i64]) -> Result<Sums, NoSolution> {
    let figure = &puzzle.figure;
    let show = |units: i64| puzzle.scale.show(units);
    let nth = |rank: usize| if puzzle.reuse { 0 } else { rank };
    let extremes = |rank: usize| (unused[nth(rank)], unused[unused.len() - 1 - nth(rank)]);
    let (mut low, mut high) = ((i64::MIN, 0), (i64::MAX, 0));
    // The least that a line can make with the largest number in it, and the most with the smallest.
    let (mut with_largest, mut with_smallest) = (i64::MAX, i64::MIN);
    for (index, line) in figure.lines.iter().enumerate() {
        let given: i64 = line.iter().filter_map(|&cell| puzzle.clues[cell]).sum();
        let open = line.iter().filter(|&&cell| puzzle.clues[cell].is_none()).count();
        let (least, most) = (0..open).map(extremes).fold((given, given), |(least, most), (a, b)| (least + a, most + b));
        (low, high) = (low.max((least, index)), high.min((most, index)));
        if open > 0 {
            with_largest = with_largest.min(least - extremes(open - 1).0 + extremes(0).1);
            with_smallest = with_smallest.max(most - extremes(open - 1).1 + extremes(0).0);
        }
    }
    if low.0 > high.0 {
        let name = |line: usize| figure.line_cells(line).join(" + ");
        let (long, least, short, most) = (name(low.1), show(low.0), name(high.1), show(high.0));
        return Err(NoSolution::because(format!("{long} makes at least {least}, but {short} makes at most {most}")));
    }

    // The total is least with the smallest numbers on the most lines, and greatest with the largest there.
    let lines = figure.lines.len() as i128;
    let weight = |cell: usize| figure.lines_at[cell].len() as i128;
    let cells = 0..puzzle.clues.len();
    let given: i128 = cells.clone().filter_map(|cell| Some(weight(cell) * i128::from(puzzle.clues[cell]?))).sum();
    let mut weights: Vec<i128> = cells.filter(|&cell| puzzle.clues[cell].is_none()).map(weight).collect();
    weights.sort_unstable_by(|a, b| b.cmp(a));
    let total = |side: fn((i64, i64)) -> i64| {
        given + weights.iter().enumerate().map(|(rank, weight)| weight * i128::from(side(extremes(rank)))).sum::<i128>()
    };
    let (least, most) = (total(|ends| ends.0), total(|ends| ends.1));
    if least == most && least % lines != 0 {
        let total = puzzle.scale.show(least);
        return Err(NoSolution::because(format!(
            "the {lines} lines together make {total}, which does not divide by {lines}"
        )));
    }
    let mut low = low.0.max(Integer::div_ceil(&least, &lines) as i64);
    let mut high = high.0.min(Integer::div_floor(&most, &lines) as i64);
    if puzzle.uses_all_numbers() && weights.last().is_some_and(|&fewest| fewest > 0) {
        (low, high) = (low.max(with_largest), high.min(with_smallest));
    }
    let reach = if low == high {
        format!("be {}", show(low))
    } else {
        format!("be at least {} and at most {}", show(low), show(high))
    };
    match puzzle.given_sum() {
        _ if low > high => Err(NoSolution::because(format!("the sum would have to {reach}"))),
        None => Ok((low, high)),
        Some(sum) if sum < low || sum > high => {
            Err(NoSolution::because(format!("a sum of {} is out of reach: it must {reach}", show(sum))))
        }
        Some(sum) => {
            // When every number is placed, trading two of them changes the total by a difference of weights.
            let step = weights.windows(2).fold(0, |step, pair| step.gcd(&(pair[0] - pair[1])));
            let needed = lines * i128::from(sum);
            if puzzle.uses_all_numbers() && step > 1 && (needed - least) % step != 0 {
                let [needed, least, step, gap] =
                    [needed, least, step, needed - least].map(|units| puzzle.scale.show(units));
                return Err(NoSolution::because(format!(
                    "the {lines} lines together would make {needed}, but their total goes up from {least} in steps of {step}, and {gap} does not divide by {step}"
                )));
            }
            Ok((sum, sum))
        }
    }
}
