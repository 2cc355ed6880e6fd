//! Whatever we print, we read back: every family and size up to 30 cells, in each language and each way to save it.

use std::collections::BTreeSet;

use super::dice::Dice;
use crate::jobs::{Front, Order, Source};
use crate::language::{Argument, Language};
use crate::puzzle::{FAMILIES, Mark, Puzzle, Spec};
use crate::render::values_as_text;
use crate::search::Control;

const MAX_CELLS: usize = 30;

fn figures() -> BTreeSet<String> {
    let sizes = (1..=MAX_CELLS).flat_map(|one| {
        (0..=MAX_CELLS).map(move |other| if other == 0 { format!("{one}") } else { format!("{one}x{other}") })
    });
    let names = sizes.flat_map(|size| FAMILIES.iter().map(move |family| format!("{}:{size}", family.name)));
    let is_small = |name: &String| {
        name.split([':', 'x']).filter_map(|size| size.parse::<usize>().ok()).product::<usize>() <= 2 * MAX_CELLS
    };
    let puzzles = names.filter(is_small).filter_map(|name| name.parse::<Puzzle>().ok());
    puzzles
        .filter(|puzzle| (3..=MAX_CELLS).contains(&puzzle.cells().len()))
        .filter_map(|puzzle| puzzle.builtin_name())
        .collect()
}

/// A spreadsheet's rows. A figure on a grid keeps its gaps, and any other has its cells side by side.
fn fields(puzzle: &Puzzle, blank: &str) -> Vec<Vec<String>> {
    let at = puzzle.figure.positions.as_ref().unwrap();
    let (marks, rows) = (puzzle.marks(), puzzle.figure.rows().unwrap());
    let text = |cell: usize| match &marks[cell] {
        Mark::Empty => blank.to_owned(),
        Mark::Value(value) => Argument::from(*value).text(puzzle.language),
        other => other.to_string(),
    };
    let across = |cell: usize| (at[cell].x * 1e6).round() as i64;
    let columns: BTreeSet<i64> = (0..at.len()).map(across).collect();
    let is_grid = ["table", "grid", "frame", "cross"].contains(&puzzle.figure.builtin.as_ref().unwrap().family());
    let row = |cells: &Vec<usize>| match is_grid {
        true => columns
            .iter()
            .map(|&column| cells.iter().find(|&&cell| across(cell) == column).map_or(String::new(), |&cell| text(cell)))
            .collect(),
        false => cells.iter().map(|&cell| text(cell)).collect(),
    };
    rows.iter().map(row).collect()
}

fn saved(puzzle: &Puzzle) -> Vec<(&'static str, String)> {
    let joined = |blank: &str, [start, gap, end]: [&str; 3]| {
        fields(puzzle, blank).iter().map(|row| format!("{start}{}{end}\n", row.join(gap))).collect::<String>()
    };
    let comma = if puzzle.language.has_decimal_comma() { ";" } else { "," };
    let drawing = values_as_text(puzzle, &puzzle.clues(), 400);
    // Where the lines cannot be drawn, their list follows the cells.
    let drawing = drawing.lines().take_while(|line| !line.contains('=')).collect::<Vec<_>>().join("\n");
    let is_rectangle = fields(puzzle, "").windows(2).all(|pair| pair[0].len() == pair[1].len());
    // In one column, an empty field would be an empty line.
    let blank = if is_rectangle && fields(puzzle, "")[0].len() > 1 { "" } else { "_" };
    vec![
        ("CSV", joined(blank, ["", comma, ""])),
        ("tabs", joined(blank, ["", "\t", ""])),
        ("Markdown", joined(blank, ["| ", " | ", " |"])),
        ("drawing", drawing),
    ]
}

/// How each way to save it goes wrong.
fn faults(puzzle: &Puzzle) -> Vec<String> {
    let name = puzzle.builtin_name().unwrap();
    let mut faults = Vec::new();
    for (how, text) in saved(puzzle) {
        let spec = Spec::builtin(&name).unwrap().language(puzzle.language).times(puzzle.times).with_any_numbers();
        match spec.clues(&text).and_then(Spec::build) {
            Ok(read) if read.marks() == puzzle.marks() => {}
            Ok(read) => faults.push(format!("{name}, {how}: {text:?} is misread as {}", read.marks_text())),
            Err(error) => faults.push(format!("{name}, {how}: {text:?} is refused: {error}")),
        }
    }
    faults
}

#[test]
fn every_figure_with_any_clues_reads_back() {
    let dice = &mut Dice::new(40);
    let (mut all, mut tried) = (Vec::new(), 0);
    for name in figures() {
        for (language, kind) in Language::all().flat_map(|language| (0..3).map(move |kind| (language, kind))) {
            let spec = Spec::builtin(&name).unwrap().language(language).times(kind == 0).with_any_numbers();
            let cells = spec.clues.len();
            let mut clues: Vec<(usize, crate::puzzle::Number)> = Vec::new();
            for cell in 0..cells {
                let text = match kind {
                    0 => format!("{}", 1 + dice.below(144)),
                    1 => format!("{}.{}", dice.below(12), dice.pick(&[5, 25, 125])),
                    _ => format!("{}", dice.below(30) as i64 - 9),
                };
                clues.extend((dice.below(2) == 0 || cell == cells / 2).then(|| (cell, text.parse().unwrap())));
            }
            all.extend(faults(&spec.with_clues(clues).unwrap().build().unwrap()));
            tried += 4;
        }
    }
    println!("{tried} files");
    assert!(all.is_empty() && tried > 5000, "{} of {tried}:\n{}", all.len(), all[..all.len().min(25)].join("\n"));
}

#[test]
fn generated_puzzles_read_back() {
    let mut all = Vec::new();
    for (nth, language) in Language::all().enumerate() {
        for (figure, times, algebra) in [
            ("table:2x2", true, None),
            ("table:3x4", true, None),
            ("grid:2x3", false, None),
            ("arithmagon:3", true, None),
            ("pyramid:4", false, Some("terms")),
            ("square:3", false, Some("equation")),
            ("fields:3", false, Some("equation")),
        ] {
            let source = Source { lang: language, times: Some(times), ..Source::new(figure) };
            let algebra = algebra.map(str::to_owned);
            let order = Order {
                level: vec![1, 2],
                within: Some(100),
                count: 6,
                algebra,
                ..Order::new(vec![source], nth as u64)
            };
            all.extend(
                order
                    .make(Front::Flags, None, &Control::default())
                    .unwrap()
                    .puzzles
                    .iter()
                    .flat_map(|dealt| faults(&dealt.puzzle)),
            );
        }
    }
    assert!(all.is_empty(), "{}:\n{}", all.len(), all[..all.len().min(25)].join("\n"));
}
