//! The puzzle that is read is the one that was written, or else there is a refusal or a note.

use crate::failure::{ErrorKind, Failure};
use crate::puzzle::{Answer, Number, Puzzle, Spec, Total};
use crate::search::{Control, count, solve};

use super::dice::Dice;

fn read(text: &str) -> Result<(Puzzle, Vec<String>), Failure> {
    let spec = Spec::read(text)?;
    Ok((spec.clone().build()?, spec.notes()))
}

fn shown(values: &[Option<Number>]) -> String {
    values.iter().map(|value| value.map_or("_".to_owned(), |value| value.to_string())).collect::<Vec<_>>().join(" ")
}

fn solved(puzzle: &Puzzle) -> String {
    shown(&solve(puzzle, None, &Control::default()).unwrap().values().into_iter().map(Some).collect::<Vec<_>>())
}

fn answer(figure: &str, text: &str) -> (String, String) {
    let answer = Answer::read(&figure.parse().unwrap(), text).unwrap();
    (shown(answer.values()), answer.notes().join("\n"))
}

#[test]
fn a_line_is_read_as_arithmetic() {
    let cases = [
        ("['A = B - C']", "B=7, C=4", "3 7 4"),
        ("['A = B − C']", "B=7, C=4", "3 7 4"),
        ("['A = B-C']", "A=1, C=2", "1 3 2"),
        ("['10 – A = B']", "B=7", "3 7"),
        ("['4 + A + B = 15', 'A + B + C + 2 = 20']", "A=5", "5 6 7"),
        ("['A + B = C + D = 10']", "A=1, C=2", "1 9 2 8"),
        ("['A - B = C - D']", "A=9, B=1, C=10", "9 1 10 2"),
        ("['2A + B = 9']", "B=1", "4 1"),
        ("['2(A + B) = C']", "A=3, B=1", "3 1 8"),
        ("['A + (-4) + B = 10']", "A=6", "6 8"),
        ("['A + B = (-3)']", "A=6", "6 -9"),
        ("['a1-b1=5']", "b1=2", "7 2"),
        ("['x1 + 3 = 7']", "", "4"),
        ("['4 + A = 15']", "4=1", "1 14"),
        ("['1 + 2 = 15']", "1=1", "1 14"),
    ];
    for (lines, clues, values) in cases {
        let (puzzle, _) = read(&format!("lines = {lines}\nnumbers = 'any'\nclues = '{clues}'")).unwrap();
        assert_eq!(solved(&puzzle), values, "{lines}");
    }
    for (lines, placements) in [("['A-B-C', 'C-D-E']", 24_u8), ("['A+B = C+D = E+F']", 48)] {
        let (puzzle, _) = read(&format!("lines = {lines}")).unwrap();
        assert_eq!(count(&puzzle, &Control::default()).unwrap().placements, placements.into());
    }
}

#[test]
fn a_line_that_is_no_sum_is_refused_at_its_cause() {
    let cases = [
        ("red-blue=5", "red-blue", "just one cell"),
        ("A^2 B", "A^2", "adds or multiplies"),
        ("A = B/C", "B/C", "adds or multiplies"),
        ("A = B -C", "-C", "a space on each side"),
        ("A = B - C D", "D", "not clear how"),
        ("A + 1,5 = B", "5", "not clear how"),
        ("2 A + B = 9", "A", "not clear how"),
        ("A - B - C", "A - B - C", "needs a total"),
        ("A B = 1 000", "000", "in one piece"),
        ("A = B x C", "x", "adds or multiplies"),
        ("A + B = C, D + E = 9", "D", "a second equation"),
        ("A + B != 10", "!", "adds or multiplies"),
        ("top: A + B = 10", "top:", "label"),
        ("A + B = $10", "$10", "adds or multiplies"),
        ("A = 2 B", "B", "not clear how"),
        ("A + 5cm = B", "5cm", "a unit"),
        ("A and B = 10", "and", "adds or multiplies"),
        ("C minus A = B", "minus", "adds or multiplies"),
        ("A B = 3O", "3O", "not a number"),
        ("A + = 3", "+", "after it"),
        ("A B =", "A B =", "missing"),
    ];
    for (line, at, says) in cases {
        let error = read(&format!("lines = ['{line}']")).unwrap_err();
        let place = error.place().unwrap();
        let marked: String = place.text.chars().skip(place.column - 1).take(place.length).collect();
        assert!(marked == at && error.message().contains(says), "{line}: {marked}: {error}");
    }
}

#[test]
fn a_grid_keeps_every_row() {
    let cases = [
        ("a,17,\n,13,\n,,14", "_ 17 _ _ 13 _ _ _ 14", "the letter `a`"),
        ("8\t1\t_\n\t\t\n\t\t\n", "8 1 _ _ _ _ _ _ _", "square:3"),
        ("1,6\t\t\n\t1,3\t\n\t\t1\n", "1.6 _ _ _ 1.3 _ _ _ 1", "square:3"),
        ("| 8,5 | | |\n| | 5 | |\n| | | 2 |", "8.5 _ _ _ 5 _ _ _ 2", "square:3"),
        ("|A|B|C|\n|-|-|-|\n|8||6|\n||5||\n||||", "8 _ 6 _ 5 _ _ _ _", "`A|B|C`"),
        ("| | | |\n|-|-|-|\n| |1|6|\n| |5|7|\n| | | |", "_ 1 6 _ 5 7 _ _ _", "square:3"),
        (
            "_______\n| 8 | | 6 |\n|___|___|___|\n| | 5 | |\n|___|___|___|\n| | | |\n|___|___|___|",
            "8 _ 6 _ 5 _ _ _ _",
            "skipped",
        ),
        ("a,b,\n,13,\n,,14", "_ _ _ _ 13 _ _ _ 14", "`a` and `b`"),
        ("a b c 13\n5 d e f\ng 6 h i\n4 15 14 1", "_ _ _ 13 5 _ _ _ _ 6 _ _ 4 15 14 1", "square:4 with 7 clues"),
        (",0,1,2\n0,8,1,6\n1,3,,7\n2,4,9,2", "8 1 6 3 _ 7 4 9 2", "`0,1,2`"),
        ("\"\",\"V1\",\"V2\",\"V3\"\n\"1\",8,,\n\"2\",,5,\n\"3\",,,2", "8 _ _ _ 5 _ _ _ 2", "skipped"),
        ("row,1,2,3\n1,8,,\n2,,5,\n3,,,2", "8 _ _ _ 5 _ _ _ 2", "skipped"),
        ("Week 3, 2026\n8 _ _\n_ 5 _\n_ _ 2", "8 _ _ _ 5 _ _ _ 2", "`Week 3, 2026` was skipped"),
        ("1.200;1.700;\n;1.300;\n;;", "1.2 1.7 _ _ 1.3 _ _ _ _", "square:3"),
        ("[\n [\n  8,\n  0,\n  0\n ],\n [0, 5,\n0], [0,0,2]\n]", "8 _ _ _ 5 _ _ _ 2", "square:3"),
    ];
    for (text, clues, says) in cases {
        let (puzzle, notes) = read(text).unwrap();
        assert!(shown(&puzzle.clues()) == clues && notes.concat().contains(says), "{text}: {notes:?}");
    }
    for sum in ["Sum = 45", "Sum: 45", "Total,45,"] {
        assert_eq!(solved(&read(&format!("{sum}\n,,\n,,\n12,,18")).unwrap().0), "12 15 18 21 15 9 12 15 18");
    }
    for rows in ["[20] / [  ][  ] / [ 3][  ][ 7]", "[20]\n[  ][  ]\n[ 3][  ][ 7]"] {
        assert_eq!(solved(&Spec::builtin("pyramid:3").unwrap().clues(rows).unwrap().build().unwrap()), "20 8 12 3 5 7");
    }
}

#[test]
fn a_grid_with_two_readings_is_refused_with_both() {
    let of_file = read("A,B,C\n8,,6\n,5,\n,,\n").unwrap_err();
    let of_answer = Answer::read(&"square:3".parse().unwrap(), "0,1,2\n8,,6\n,5,\n,,\n").unwrap_err();
    for (error, other) in [(of_file, "`A B C / 8 _ 6 / _ 5 _`"), (of_answer, "`0 1 2 / 8 _ 6 / _ 5 _`")] {
        assert_eq!(error.kind(), ErrorKind::Ambiguous);
        assert!(error.message().contains("`8 _ 6 / _ 5 _ / _ _ _`") && error.message().contains(other), "{error}");
    }
}

#[test]
fn a_cell_that_is_no_number_is_named() {
    let words =
        [("n/a", "divides by a letter"), ("#DIV/0!", "not a number"), ("1O", "not a number"), ("02-Jan", "a date")];
    for (word, says) in
        words.into_iter().chain([("£1", "not a number"), ("1'200", "not a number"), ("1\u{a0}200", "one long")])
    {
        for rest in [",17,10\n,13,\n,,", ",4,9,2\n,5,,\n,,6,\n7,,,", ",17,\n,13,\n,,14", ",,\n,13,\n,,14"] {
            let error = read(&format!("{word}{rest}")).unwrap_err();
            let place = error.place().map(|place| (place.line, place.column, place.length));
            assert!(error.message().contains(says) && place == Some((1, 1, word.chars().count())), "{word}: {error}");
        }
    }
    assert!(read("- 3;1;\n;2;\n;;").unwrap_err().message().starts_with("`- 3` is not"));
    assert!(read("about 9,17,\n,13,\n,,14").unwrap_err().to_string().starts_with("line 1, column 1: `about 9` is not"));
    assert!(Spec::read(b"PK\x03\x04\x14\0\x06\0\x08\0x").unwrap_err().message().contains("save it as CSV"));
    for huge in ["1,2\n".repeat(1 << 20), ",".repeat(4 << 20)] {
        assert_eq!(read(&huge).unwrap_err().kind(), ErrorKind::Limit);
    }
}

#[test]
fn an_answer_says_how_it_was_read() {
    let cases = [
        ("square:3", "\"(3)\",2,1\n4,0,\"(4)\"\n\"(1)\",\"(2)\",3", "-3 2 1 4 0 -4 -1 -2 3", "`(3)` was read as -3"),
        ("pyramid:3", "1 2 3 / _ _ / _", "_ _ _ 1 2 3", "upside down"),
        ("square:3", "8,1,*,\n3,5,7,\n*,9,2,", "8 1 _ 3 5 7 _ 9 2", ""),
        ("polygon:4x3", "1 8 3\n5 7\n6 4 2", "3 7 2 4 6 5 1 8", "turned 45 degrees"),
        ("wheel:7", "2 3\n4 1 5\n6 7", "3 5 7 6 4 2 1", "turned 30 degrees"),
        ("triangle:3", "A\n6 5\n2 4 3", "_ 5 3 4 2 6", ""),
        ("triangle:3", "1 6 2\n4 3 5", "1 6 2 4 3 5", "in cell order"),
        ("triangle:3", "Sum: 9\n1 6 2 4 3 5", "1 6 2 4 3 5", "`Sum: 9` was skipped"),
        ("triangle:3", "Mine\nA=1", "1 _ _ _ _ _", "`Mine` was skipped"),
    ];
    for (figure, text, values, note) in cases {
        let (found, notes) = answer(figure, text);
        assert!(found == values && notes.contains(note), "{text}: {found}: {notes}");
    }
    let clued = Spec::builtin("wheel:7").unwrap().clues("A=6").unwrap().build().unwrap();
    assert_eq!(shown(Answer::read(&clued, "2 3\n4 1 5\n6 7").unwrap().values()), "6 4 2 3 5 7 1");
}

#[test]
fn a_hyphen_may_make_a_mixed_number_and_a_tilde_a_range() {
    let list = |text: &str| {
        Number::list_in(text, Default::default())
            .map(|numbers| shown(&numbers.into_iter().map(Some).collect::<Vec<_>>()))
    };
    assert_eq!([list("1, 1-1/2, 2"), list("1~3"), list("1 ～ 3")].map(Result::unwrap), ["1 3/2 2", "1 2 3", "1 2 3"]);
    assert_eq!(list("-1-1/2, 0").unwrap_err().kind(), ErrorKind::Ambiguous);
}

/// A text in pieces, of which those that are marked may be damaged.
type Pieces = Vec<(String, bool)>;

fn rows_as(rows: &[Vec<String>], [start, gap, row_gap, end]: [&str; 4]) -> Pieces {
    let mut pieces = vec![(start.to_owned(), false)];
    for row in rows {
        for word in row {
            pieces.extend([(word.clone(), true), (gap.to_owned(), false)]);
        }
        pieces.last_mut().unwrap().0 = row_gap.to_owned();
    }
    pieces.last_mut().unwrap().0 = end.to_owned();
    pieces
}

fn random_grid(dice: &mut Dice) -> (Pieces, Puzzle) {
    let side = 3 + dice.below(2);
    let forms = [
        (["", ",", "\n", "\n"], ""),
        (["", ";", "\r\n", ""], ""),
        (["", "\t", "\n", ""], "_"),
        (["", " ", "\n", ""], "?"),
        (["", " ", " / ", ""], "_"),
        (["", "  ", " | ", ""], "_"),
        (["\"", "\",\"", "\"\n\"", "\""], ""),
        (["| ", " | ", " |\n| ", " |"], ""),
        (["│", "│", "│\n│", "│"], " "),
        (["[[", ", ", "], [", "]]"], "null"),
        (["[\n [\n  ", ",\n  ", "\n ],\n [\n  ", "\n ]\n]"], "null"),
        (["[", "][", "]\n[", "]"], " "),
        (["```\n", " ", "\n", "\n```"], "."),
        (["sep=;\n", ";", "\n", ""], ""),
    ];
    let (form, empty) = dice.pick(&forms);
    let mut clues: Vec<Option<i64>> =
        (0..side * side).map(|_| dice.pick(&[None, Some(1)]).map(|_| 20 + dice.below(60) as i64)).collect();
    clues[dice.below(side * side)] = Some(90);
    let words: Vec<String> = clues.iter().map(|clue| clue.map_or(empty.to_owned(), |clue| clue.to_string())).collect();
    let given = clues.iter().enumerate().filter_map(|(cell, clue)| Some((cell, (*clue)?)));
    let puzzle = Spec::of_family("square", &[side]).unwrap().with_any_numbers().with_clues(given).unwrap();
    (rows_as(&words.chunks(side).map(<[_]>::to_vec).collect::<Vec<_>>(), form), puzzle.build().unwrap())
}

fn random_file(dice: &mut Dice) -> (Pieces, Puzzle) {
    let names = ["A", "B", "C", "D", "E", "F"];
    let (mut pieces, mut lines) = (vec![("cells = 'A B C D E F'\nlines = [".to_owned(), false)], Vec::new());
    let mut write = |text: &str| {
        for piece in text.split('~') {
            pieces.push((piece.to_owned(), piece.chars().all(|c| c.is_alphanumeric() || "+-=.".contains(c))));
        }
    };
    for first in 0..1 + dice.below(3) {
        let [a, b, c] = [first, first + 1, first + 2 + dice.below(2)];
        let (one, two, three) = (names[a], names[b], names[c]);
        let forms = [
            (format!("{one}~ ~{two}~ ~{three}"), vec![a, b, c], Total::Shared),
            (format!("{one}~, ~{two}~, ~{three}"), vec![a, b, c], Total::Shared),
            (format!("{one}~ ~+~ ~{two}~ ~=~ ~12"), vec![a, b], Total::Number(12.into())),
            (format!("12~=~{one}~+~{two}"), vec![a, b], Total::Number(12.into())),
            (format!("{three}~ ~=~ ~{one}~ ~+~ ~{two}"), vec![a, b], Total::Cell(c)),
            (format!("{one}~ ~=~ ~{three}~ ~-~ ~{two}"), vec![a, b], Total::Cell(c)),
        ];
        let (text, cells, total) = dice.pick(&forms);
        write(&format!("'~{text}~', "));
        lines.push((cells, total));
    }
    let lists = [
        "2..12:2",
        "2~, ~4~, ~...~, ~12",
        "2~ ~4~ ~6~ ~8~ ~10~ ~12",
        "2~;~4~;~6~;~8~;~10~;~12",
        "2~ ~to~ ~12~ ~step~ ~2",
    ];
    let clues = ["A~=~4~,~F~=~10", "A~: ~4~; ~F~: ~10", "4~ ~_~ ~_~ ~_~ ~_~ ~10", "{\"~A~\": ~4~, \"~F~\": ~10~}"];
    write(&format!("]\nnumbers = '~{}~'\nclues = '~{}~'", dice.pick(&lists), dice.pick(&clues)));
    let spec = Spec::of_lines(&names, &[[0]; 0]).unwrap().with_more_lines(lines).unwrap();
    (pieces, spec.with_numbers((1..=6).map(|half| 2 * half)).with_clues([(0, 4), (5, 10)]).unwrap().build().unwrap())
}

/// A slip that leaves no well-formed text of another puzzle, as a minus before a number would.
fn damaged(word: &str, dice: &mut Dice) -> String {
    let stray = dice.pick(&["O", "oops", "n/a", "#REF!", "%", "£", "×", "^", "÷", "'"]);
    match dice.below(4) {
        _ if stray == "'" => format!("{word}’{}", dice.pick(&["q", "oops"])),
        0 if !word.trim().is_empty() => format!("{word}{stray}"),
        1 if stray != "×" => format!("{word} {stray}"),
        2 if stray != "×" => format!("{stray} {word}"),
        _ if stray == "×" => format!("{word}×"),
        _ => stray.to_owned(),
    }
}

/// All but the letters that name its cells.
fn meaning(puzzle: &Puzzle) -> String {
    format!("{:?}", (puzzle.cells(), puzzle.lines(), puzzle.totals(), puzzle.numbers(), puzzle.clues(), puzzle.sum()))
}

#[test]
fn damage_to_one_token_never_gives_another_puzzle_in_silence() {
    let (mut refused, mut noted, mut misread) = (0, 0, Vec::new());
    for seed in 0..6000 {
        let dice = &mut Dice::new(seed);
        let (mut pieces, written) = if seed % 2 == 0 { random_grid(dice) } else { random_file(dice) };
        let text = |pieces: &Pieces| pieces.iter().map(|piece| &*piece.0).collect::<String>();
        let (clean, usual_notes) = match read(&text(&pieces)) {
            // An empty row and column at the edge may be a spreadsheet's margins.
            Err(error) if error.message().starts_with("this can be read as") => continue,
            clean => clean.unwrap_or_else(|error| panic!("{}\n{error}", text(&pieces))),
        };
        assert_eq!(meaning(&clean), meaning(&written), "{}", text(&pieces));

        let at = dice.pick(&(0..pieces.len()).filter(|&at| pieces[at].1).collect::<Vec<_>>());
        pieces[at].0 = damaged(&pieces[at].0, dice);
        let is_news = |note: &String| !usual_notes.contains(note) && !note.starts_with("the grid was read");
        match read(&text(&pieces)) {
            Err(_) => refused += 1,
            Ok((_, notes)) if notes.iter().any(is_news) => noted += 1,
            Ok((puzzle, _)) => misread.extend((meaning(&puzzle) != meaning(&written)).then(|| text(&pieces))),
        }
    }
    assert!(misread.is_empty(), "{misread:#?}");
    assert!(refused > 1000 && noted > 50, "{refused} refused, {noted} noted");
}
