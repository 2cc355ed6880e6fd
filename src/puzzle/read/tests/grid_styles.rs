//! Random grids, printed as people and programs print them. Each is read as itself or refused, and never as another.

use crate::puzzle::{Answer, Number, Puzzle, Spec};

use super::dice::Dice;

type Rows = Vec<Vec<String>>;

/// How rows become text.
struct Frame {
    name: &'static str,
    /// What stands at the top, at a row's start, between cells, at a row's end, between rows, and at the bottom.
    /// A `~` is a rule's piece for each column.
    parts: [&'static str; 6],
    blanks: &'static [&'static str],
    has_decimal_commas: bool,
    is_ordinary: bool,
}

const MARKS: &[&str] = &["_", "?", ".", "__", "x", "*", "-", "□", "[ ]"];
const FIELDS: &[&str] = &["", "", "", "", " ", "_", "?", "x", "-", "*"];

const fn frame(name: &'static str, parts: [&'static str; 6], blanks: &'static [&'static str]) -> Frame {
    Frame { name, parts, blanks, has_decimal_commas: false, is_ordinary: true }
}

const fn awkward(frame: Frame) -> Frame {
    Frame { is_ordinary: false, ..frame }
}

const fn with_commas(frame: Frame) -> Frame {
    Frame { has_decimal_commas: true, ..frame }
}

const FRAMES: [Frame; 25] = [
    frame("typed", ["", "", " ", "", "\n", "\n"], MARKS),
    frame("indented", ["\n", "   ", "   ", " ", "\n\n", "\n"], MARKS),
    frame("slashes", ["", "", " ", "", " / ", ""], MARKS),
    frame("fenced", ["```\n", "", " ", "", "\n", "\n```"], MARKS),
    frame("csv", ["", "", ",", "", "\r\n", "\r\n"], FIELDS),
    frame("spaced csv", ["", "", ", ", "", "\n", "\n"], FIELDS),
    frame("quoted csv", ["", "\"", "\",\"", "\"", "\n", "\n"], FIELDS),
    with_commas(frame("semicolons", ["", "", ";", "", "\n", "\n"], FIELDS)),
    frame("tsv", ["", "", "\t", "", "\n", "\n"], FIELDS),
    with_commas(frame("german tsv", ["", "", "\t", "", "\r\n", "\r\n"], FIELDS)),
    frame("markdown", ["", "| ", " | ", " |", "\n", "\n"], FIELDS),
    with_commas(frame("tight markdown", ["", "|", "|", "|", "\n", "\n"], FIELDS)),
    frame("json", ["[", "[", ", ", "]", ", ", "]"], &["null"]),
    frame("python", ["grid = [\n", "    [", ", ", "]", ",\n", ",\n]\n"], &["None"]),
    frame("numpy", ["[", "[", " ", "]", "\n ", "]"], &["nan"]),
    frame("box", ["+~\n", "| ", " | ", " |", "\n+~\n", "\n+~\n"], &[" ", "?", "_"]),
    frame("drawn box", ["┌───┬───┐\n", "│ ", " │ ", " │", "\n├───┼───┤\n", "\n└───┴───┘"], &[" ", "?"]),
    frame("floored box", ["_________\n", "| ", " | ", " |", "\n|^\n", "\n|^\n"], &[" ", "?"]),
    awkward(frame("trailing commas", ["", "", ",", ",", "\n", "\n"], FIELDS)),
    awkward(frame("trailing tabs", ["", "", "\t", "\t", "\n", "\n"], FIELDS)),
    awkward(frame("bare bars", ["", "", " | ", "", "\n", "\n"], &["_", "?", "x", "*"])),
    awkward(frame("one line of bars", ["", "", " ", "", " | ", ""], MARKS)),
    awkward(frame("bullets", ["", "- ", " ", "", "\n", "\n"], MARKS)),
    awkward(frame("strokes", ["", "", " - ", "", "\n", "\n"], &["_", "?", "x"])),
    awkward(frame("brackets", ["", "[", "][", "]", "\n", "\n"], &[" ", "?"])),
];

/// What stands round the cells.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Edge {
    Bare,
    Title,
    Letters,
    Words,
    Counted,
    EmptyHeader,
    Spreadsheet,
    Pandas,
    RowAbove,
    ColumnLeft,
    RowAndColumn,
}

impl Frame {
    fn is_markdown(&self) -> bool {
        self.name.ends_with("markdown")
    }

    /// Only a spreadsheet has margins, and only a table a header.
    fn edges(&self) -> &'static [Edge] {
        use Edge::*;
        if self.is_markdown() {
            &[Bare, Title, Letters, Words, Counted, EmptyHeader, Spreadsheet]
        } else if self.blanks == FIELDS && self.is_ordinary {
            &[Bare, Title, Letters, Words, Counted, Spreadsheet, Pandas, RowAbove, ColumnLeft, RowAndColumn]
        } else if self.parts[4] == "\n" {
            &[Bare, Title]
        } else {
            &[Bare]
        }
    }

    fn printed(&self, edge: Edge, cells: &Rows) -> String {
        let rows = edged(edge, cells);
        let width = rows[0].len();
        let [top, start, gap, end, between, bottom] =
            self.parts.map(|part| part.replace('~', &"---+".repeat(width)).replace('^', &"___|".repeat(width)));
        let mut lines: Vec<String> = rows.iter().map(|row| format!("{start}{}{end}", row.join(&gap))).collect();
        if self.is_markdown() && rows.len() > cells.len() {
            lines.insert(1, format!("|{}", "---|".repeat(width)));
        }
        let title = if edge == Edge::Title { "My magic square\n" } else { "" };
        format!("{title}{top}{}{bottom}", lines.join(&between))
    }
}

fn edged(edge: Edge, cells: &Rows) -> Rows {
    type Label = Option<fn(usize) -> String>;
    let letter: Label = Some(|nth| char::from(b'A' + nth as u8).to_string());
    let from_zero: Label = Some(|nth| nth.to_string());
    let empty: Label = Some(|_| String::new());
    let (header, index): (Label, Label) = match edge {
        Edge::Bare | Edge::Title => (None, None),
        Edge::Letters => (letter, None),
        Edge::Words => (Some(|nth| format!("col{nth}")), None),
        Edge::Counted => (from_zero, None),
        Edge::EmptyHeader | Edge::RowAbove => (empty, None),
        Edge::Spreadsheet => (letter, Some(|nth| (nth + 1).to_string())),
        Edge::Pandas => (from_zero, from_zero),
        Edge::ColumnLeft => (None, empty),
        Edge::RowAndColumn => (empty, empty),
    };
    let mut rows = Vec::new();
    if let Some(label) = header {
        rows.push(index.map(|_| String::new()).into_iter().chain((0..cells.len()).map(label)).collect());
    }
    for (nth, row) in cells.iter().enumerate() {
        rows.push(index.map(|label| label(nth)).into_iter().chain(row.iter().cloned()).collect());
    }
    rows
}

/// Each cell's number, as it is typed. Often a whole edge is empty.
fn random_cells(dice: &mut Dice, side: usize) -> Vec<Option<String>> {
    let kind = dice.below(6);
    let one_in = 2 + dice.below(2);
    let mut cells = Vec::new();
    for _ in 0..side * side {
        let number = match kind {
            0 | 1 => (1 + dice.below(side * side)).to_string(),
            2 => (10 + dice.below(990)).to_string(),
            3 => format!("{}{}", dice.pick(&["-", "−", ""]), 1 + dice.below(20)),
            4 => format!("{}.{}", dice.below(12), 1 + dice.below(9)),
            _ => format!("{}/{}", 1 + dice.below(9), 2 + dice.below(7)),
        };
        cells.push((dice.below(one_in) == 0).then_some(number));
    }
    cells[side + 1].get_or_insert("5".to_owned());
    cells[dice.pick(&[0, side - 1, side * side - 1])].get_or_insert("7".to_owned());
    cells
}

/// What people write, and what they mean. Each may be refused, unless it is ordinary.
const HOMEWORK: [(&str, &str, &str, &str, bool); 24] = [
    ("bond:2", "de", "1.000 / 250 _", "1000, 250, _", false),
    ("bond:2", "fr", "A=1.000,B=250", "1000, 250, _", false),
    ("bond:2", "es", "12.500; 250; _", "12500, 250, _", false),
    ("bond:2", "en", "1,000; 250; _", "1000, 250, _", false),
    ("bond:2", "en", "1,200\n250\t_", "1200, 250, _", false),
    ("bond:2", "en", "1.250 / 0.5 _", "1.25, 0.5, _", true),
    ("bond:2", "de", "1,250; 0,5; _", "1.25, 0.5, _", true),
    ("bond:2", "de", "3,80 € / 1,20 € _", "3.8, 1.2, _", true),
    ("bond:2", "en", "£5 / -£1.20 _", "5, -1.2, _", true),
    ("bond:2", "en", "12 cm / 5 cm _", "12, 5, _", true),
    ("bond:2", "en", "1 km / 250 m _", "1000, 250, _", false),
    ("bond:2", "en", "£5 / 20p _", "5, 0.2, _", false),
    ("bond:2", "en", "3 + 7 = _", "_, 3, 7", false),
    ("bond:2", "en", "3 × 7", "_, 3, 7", false),
    ("bond:2", "en", "10 / _ - 3", "10, _, -3", false),
    ("pyramid:3", "en", "_ / _ _ / 4 − 3 5", "_, _, _, 4, -3, 5", false),
    ("pyramid:3", "en", "_ / _ _ / - 4 3 5", "_, _, _, -4, 3, 5", false),
    ("pyramid:3", "en", "_ / _ _ / x + 1 2x 5 - x", "_, _, _, x + 1, 2x, -x + 5", true),
    ("pyramid:3", "en", "_ / _ _ / 3(x + 1), x/2, 0.5x", "_, _, _, 3x + 3, (1/2)x, (1/2)x", true),
    ("pyramid:3", "en", "_ / _ _ / 2 x 3 x + 1", "_, _, _, 2x, 3x, 1", false),
    ("pyramid:3", "en", "31 / _ _ / n 6 n", "31, _, _, n, 6, n", true),
    ("table:2x2", "en", ",6,\n,,42\n,48,56", "6, _, _, _, 42, _, 48, 56", true),
    ("table:2x2", "en", "+,1,2\n1,,\n2,,", "1, 2, 1, _, _, 2, _, _", true),
    ("table:2x2", "en", "× _ 5 / 2 6 _ / 4 _ _", "_, 5, 2, 6, _, 4, _, _", true),
];

#[test]
fn homework_is_read_as_it_is_meant_or_refused() {
    for (figure, language, text, meant, is_ordinary) in HOMEWORK {
        let spec = Spec::builtin(figure).unwrap().language(language.parse().unwrap());
        match spec.clues(text).and_then(Spec::build) {
            Ok(puzzle) => assert_eq!(puzzle.marks_text(), meant, "{text}"),
            Err(error) => assert!(!is_ordinary, "{text}: {error}"),
        }
    }
}

#[test]
fn a_grid_is_read_as_itself_or_refused() {
    let styles: Vec<(&Frame, Edge)> =
        FRAMES.iter().flat_map(|frame| frame.edges().iter().map(move |&edge| (frame, edge))).collect();
    assert!(styles.len() >= 50);
    let dice = &mut Dice::new(30);
    let mut misread = Vec::new();
    let mut ordinary = Vec::new();
    for &(frame, edge) in styles.iter().cycle().take(60 * styles.len()) {
        let side = dice.pick(&[3, 3, 4, 5]);
        let cells = random_cells(dice, side);
        let meant: Vec<Option<Number>> = cells.iter().map(|cell| Some(cell.as_ref()?.parse().unwrap())).collect();
        let blank = dice.pick(frame.blanks);
        let mark = if frame.has_decimal_commas { "," } else { "." };
        let typed = |cell: &Option<String>| cell.as_ref().map_or(blank.to_owned(), |number| number.replace('.', mark));
        let text = frame.printed(edge, &cells.chunks(side).map(|row| row.iter().map(typed).collect()).collect());

        let square: Puzzle = format!("square:{side}").parse().unwrap();
        let as_file = Spec::read(&text).and_then(Spec::build).map(|puzzle| puzzle.clues());
        let as_answer = Answer::read(&square, &text).map(|answer| answer.values().to_vec());
        for (how, read) in [("a file", as_file), ("an answer", as_answer)] {
            if read.as_ref().is_ok_and(|read| *read != meant) {
                misread.push(format!("{}, {edge:?}, as {how}: {text:?}", frame.name));
            }
            // An empty first row and column may always be cells, so a file that has both is never read.
            if frame.is_ordinary && edge != Edge::RowAndColumn {
                ordinary.push(read.is_ok());
            }
        }
    }
    assert!(misread.is_empty(), "{} were misread:\n{}", misread.len(), misread.join("\n"));
    let read = ordinary.iter().filter(|is_read| **is_read).count();
    println!("{} styles; {read} of {} in the ordinary ones were read", styles.len(), ordinary.len());
    assert!(100 * read >= 95 * ordinary.len());
}
