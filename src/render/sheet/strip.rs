//! The numbers under a figure, to be crossed off.

use super::fonts::Fonts;
use super::writer::{Writer, leading};
use crate::puzzle::{Point, Puzzle, Variable};
use crate::render::scene::{BLACK, Mark, Pen, Role, Type};
use crate::render::{free_letters, words};

pub(super) const STRIP: Type = Type::plain(3.8);
/// In units of the type's size.
const GAP: f64 = 0.58;
const ABOVE: f64 = 2.0;
/// More numbers than this are described, not listed for crossing off.
const MAX_IN_STRIP: usize = 120;

/// The numbers in rows of about equal length. A puzzle that takes any number has none, but may have letters to find.
fn rows(fonts: &Fonts, puzzle: &Puzzle, width: f64, style: Type) -> Vec<Vec<String>> {
    if !puzzle.figure.expressions().is_empty() && puzzle.takes_any_number() && free_letters(puzzle).is_none() {
        let blank = |letter| vec![format!("{} = ______", puzzle.label(Variable::Letter(letter)))];
        return puzzle.figure.all_letters().into_iter().map(blank).collect();
    } else if puzzle.numbers.len() > MAX_IN_STRIP {
        return fonts
            .wrap(&words::numbers(puzzle).text(puzzle.language), style, width)
            .into_iter()
            .map(|line| vec![line])
            .collect();
    }
    let gap = GAP * style.size;
    let items: Vec<String> =
        puzzle.numbers.iter().chain(puzzle.addends.iter()).map(|&units| puzzle.scale.show(units)).collect();
    let fits = |row: &[String]| row.iter().map(|item| fonts.width(item, style) + gap).sum::<f64>() - gap <= width;
    let length =
        (1..=items.len()).map(|rows| items.len().div_ceil(rows)).find(|&length| items.chunks(length).all(fits));
    items.chunks(length.unwrap_or(1)).map(<[_]>::to_vec).collect()
}

fn row_height(row: &[String], style: Type) -> f64 {
    leading(&row.concat()) * style.size
}

pub(super) fn height(fonts: &Fonts, puzzle: &Puzzle, width: f64, style: Type) -> f64 {
    ABOVE + rows(fonts, puzzle, width, style).iter().map(|row| row_height(row, style)).sum::<f64>()
}

/// The numbers that the clues use are crossed off already.
pub(super) fn write(writer: &mut Writer<'_>, puzzle: &Puzzle, corner: Point, width: f64, style: Type) {
    let uses_one_up = |cell: &usize| !(puzzle.reuse || (puzzle.lists_only_addends() && puzzle.figure.is_total(*cell)));
    let clues = (0..puzzle.clues.len()).filter(uses_one_up).filter_map(|cell| puzzle.clues[cell]);
    let mut used: Vec<String> = clues.map(|clue| puzzle.scale.show(clue)).collect();
    let gap = GAP * style.size;
    let mut y = corner.y + ABOVE;
    for row in rows(writer.fonts, puzzle, width, style) {
        writer.start(Role::Paragraph);
        y += row_height(&row, style);
        let widths: Vec<f64> = row.iter().map(|item| writer.fonts.width(item, style)).collect();
        let mut x = corner.x + (width - widths.iter().map(|width| width + gap).sum::<f64>() + gap) / 2.0;
        for (item, width) in row.into_iter().zip(widths) {
            if let Some(at) = used.iter().position(|clue| *clue == item) {
                used.swap_remove(at);
                let points = vec![Point::new(x - 0.5, y + 0.2), Point::new(x + width + 0.5, y - 0.8 * style.size)];
                writer.marks.push(Mark::Path { points, pen: Pen::solid(BLACK, 0.3), fill: None });
            }
            writer.text(item, x, y, style);
            x += width + gap;
        }
    }
}
