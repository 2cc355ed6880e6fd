//! A puzzle as text: in the figure's shape where that fits, and otherwise as a list of its lines.

use std::collections::BTreeMap;

use unicode_width::UnicodeWidthStr;

use super::geometry::{closest, extent};
use super::layout::MAX_CELLS_DRAWN;
use super::routes;
use crate::language::{Argument, phrase};
use crate::puzzle::{FRACTION_BAR, Figure, Linear, Marks, Number, Point, Puzzle, Total, Variable};

const INDENT: usize = 2;
const MAX_ROWS: usize = 200;
/// With more lines than this, dots would only be noise.
const MAX_DOTTED: usize = 16;

/// The cells' names, each with its clue, in at most `width` columns.
pub(crate) fn names_as_text(puzzle: &Puzzle, width: usize) -> String {
    let label = |(cell, name): (usize, &String)| {
        let given = puzzle.clues[cell]
            .map(|clue| shown(puzzle, puzzle.number(clue)))
            .or_else(|| puzzle.given_text(Variable::Cell(cell)));
        given.map_or_else(|| name.clone(), |given| format!("{name}={given}"))
    };
    let labels: Vec<String> = puzzle.figure.labels().iter().enumerate().map(label).collect();
    as_text(puzzle, &labels, &labels, width)
}

/// The cells' values, with `_` for an empty one, in at most `width` columns.
///
/// A drawing reads back as an answer, unless a list of its lines has to follow it.
pub fn values_as_text(puzzle: &Puzzle, values: &[Option<Number>], width: usize) -> String {
    entries_as_text(puzzle, values, &BTreeMap::new(), width)
}

fn shown(puzzle: &Puzzle, value: Number) -> String {
    let scale = puzzle.scale;
    match scale.exact_units(value) {
        Some(units) if scale.notation.is_planned || scale.unit.is_some() => {
            scale.for_print().show(units).replace(FRACTION_BAR, "/")
        }
        _ => Argument::from(value).text(puzzle.language),
    }
}

/// Each cell's value, or else its expression: one of these, or the puzzle's own.
pub(crate) fn entries_as_text(
    puzzle: &Puzzle,
    values: &[Option<Number>],
    expressions: &BTreeMap<Variable, Linear>,
    width: usize,
) -> String {
    let value = |cell: usize| {
        let written = || {
            expressions.get(&Variable::Cell(cell)).cloned().or_else(|| puzzle.figure.expression(Variable::Cell(cell)))
        };
        match values.get(cell).copied().flatten() {
            Some(value) => shown(puzzle, value),
            None => written().map_or("_".to_owned(), |written| puzzle.show_linear(&written)),
        }
    };
    let labels: Vec<String> = (0..puzzle.cells().len()).map(value).collect();
    let named: Vec<String> =
        puzzle.figure.labels().iter().zip(&labels).map(|(name, value)| format!("{name}={value}")).collect();
    as_text(puzzle, &labels, &named, width)
}

fn as_text(puzzle: &Puzzle, labels: &[String], named: &[String], width: usize) -> String {
    let figure = &puzzle.figure.without_letters();
    let boxed = |(cell, label): (usize, &String)| {
        if figure.look().boxes.binary_search(&cell).is_ok() { format!("[{label}]") } else { label.clone() }
    };
    let labels: Vec<String> = labels.iter().enumerate().map(boxed).collect();
    let Some((drawing, is_dotted)) = drawing(figure, &labels, width) else {
        return list(puzzle, named, width, |_| true);
    };
    let has_rings = matches!(figure.look().marks, Marks::Rings(..));
    let is_shown = |line: usize| {
        if line < figure.builtin_lines { !has_rings } else { is_dotted && figure.totals[line].is_shared() }
    };
    if (0..figure.lines.len()).all(is_shown) && figure.equations.is_empty() {
        drawing
    } else {
        format!("{drawing}\n{}", list(puzzle, named, width, |line| !is_shown(line)))
    }
}

fn list(puzzle: &Puzzle, named: &[String], width: usize, is_listed: impl Fn(usize) -> bool) -> String {
    let figure = &puzzle.figure;
    let loose: Vec<usize> = (0..named.len()).filter(|&cell| figure.lines_at[cell].is_empty()).collect();
    let makes = |total: &str| format!(" {}", puzzle.say(&phrase!("listed-makes", total)));
    let ending = |line: usize| match puzzle.totals[line] {
        Total::Shared => String::new(),
        Total::Number(total) => makes(&puzzle.scale.show(total)),
        Total::Cell(cell) => makes(&named[cell]),
    };
    let operator = format!(" {}", puzzle.say(&phrase!("operator")));
    let listed = (0..figure.own_lines()).filter(|&line| is_listed(line));
    let mut rows: Vec<_> = listed.map(|line| (String::new(), &*operator, &figure.lines[line], ending(line))).collect();
    if !loose.is_empty() {
        let opening = if figure.equations.is_empty() {
            format!(" {}", puzzle.say(&phrase!("listed-loose")))
        } else {
            String::new()
        };
        rows.push((opening, ",", &loose, String::new()));
    }
    let mut text: String = puzzle.equation_texts().iter().map(|equation| format!("  {equation}\n")).collect();
    for (opening, joint, cells, ending) in rows {
        let mut row = format!(" {opening}");
        for (at, &cell) in cells.iter().enumerate() {
            if at > 0 && row.width() + 1 + named[cell].width() + joint.width() > width {
                text += &(std::mem::replace(&mut row, " ".repeat(2 * INDENT - 1)) + "\n");
            }
            row += &format!(" {}{}", named[cell], if at + 1 < cells.len() { joint } else { "" });
        }
        text += &(row + &ending + "\n");
    }
    text
}

/// The drawing, and whether it has dots along its lines.
fn drawing(figure: &Figure, labels: &[String], width: usize) -> Option<(String, bool)> {
    let at = figure.positions.as_ref().filter(|at| at.len() <= MAX_CELLS_DRAWN)?;
    let (rows, nearest, is_grid) = (figure.rows()?, closest(at), figure.look().marks == Marks::Unmarked);
    let widest = labels.iter().map(|label| label.width()).max()?.max(1);
    let (low, high) = extent(at.iter().copied());
    let pitches = if is_grid { [widest + 2, widest + 1] } else { [widest + 6, widest + 2] }
        .map(|pitch| pitch.next_multiple_of(2) as f64 / nearest);
    let scale = pitches
        .into_iter()
        .find(|scale| INDENT + widest + 2 * ((high.x - low.x) * scale / 2.0).round() as usize <= width)?;

    // Each row of the figure gets a row of text to itself, so that the drawing reads back by position.
    let half = ((high.x - low.x) * scale / 2.0).round();
    let middle = half + (INDENT + widest / 2) as f64;
    let mut spots = vec![Point::new(0.0, 0.0); at.len()];
    let mut height = 0;
    for row in &rows {
        let y = if is_grid { height } else { height.max(((at[row[0]].y - low.y) * scale / 2.0).round() as usize) };
        row.iter().for_each(|&cell| {
            spots[cell] = Point::new(((at[cell].x - low.x.midpoint(high.x)) * scale).round() + middle, y as f64)
        });
        height = y + 1;
    }
    if height > MAX_ROWS {
        return None;
    }
    let is_straight = |line: usize| routes::straight(figure, line, at, nearest / 4.0).is_some();
    let is_dotted = figure.lines.len() <= MAX_DOTTED
        && figure.look().marks == Marks::Strokes
        && (0..figure.lines.len()).all(is_straight);
    let mut canvas = vec![vec![" "; spots.iter().map(|spot| spot.x as usize).max()? + widest + 2]; height];
    for line in (0..figure.lines.len()).filter(|_| is_dotted) {
        let mut stops: Vec<Point> = figure.members(line).iter().map(|&cell| spots[cell]).collect();
        stops.sort_by(|a, b| a.y.total_cmp(&b.y).then(a.x.total_cmp(&b.x)));
        for pair in stops.windows(2) {
            let (across, down) = ((pair[1].x - pair[0].x).abs(), pair[1].y - pair[0].y);
            let steps = if down == 0.0 { across } else { down };
            for dot in (1..steps as usize).map(|step| pair[0].towards(pair[1], step as f64 / steps)) {
                // Rounding away from the middle keeps a symmetric figure symmetric.
                let x = (dot.x - middle).round();
                if down > 0.0 || x % 2.0 == 0.0 {
                    canvas[dot.y.round() as usize][(x + middle) as usize] = "·";
                }
            }
        }
    }
    for (label, spot) in labels.iter().zip(spots) {
        let (row, length) = (&mut canvas[spot.y as usize], label.width().max(1));
        let start =
            spot.x as usize - widest / 2 + if is_grid { widest - length } else { (widest - length).div_ceil(2) };
        row[start - 1..=start + length].fill(" ");
        row[start..start + length].fill("");
        row[start] = label;
    }
    let text = canvas.iter().map(|row| row.concat().trim_end().to_owned() + "\n").collect();
    Some((text, is_dotted))
}
