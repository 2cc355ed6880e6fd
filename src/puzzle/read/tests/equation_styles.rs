//! Random lines, written in many ways. Each is read as what it means or refused, and never as anything else.

use std::collections::BTreeMap;

use num_rational::BigRational;

use crate::puzzle::{Number, Puzzle, Spec, Total, whole};

use super::dice::Dice;

/// Each way to write a line, and what it means. `@1` to `@4` are names, and `#1` and `#2` numbers.
/// A meaning is terms that make 0, where `S` is the shared sum. With none, no line can say it.
const SOUND: [(&str, &str); 38] = [
    ("2@1 + @2 = #1", "+@1 +@1 +@2 -#1"),
    ("2*@1 + 3 * @2 = #1", "+@1 +@1 +@2 +@2 +@2 -#1"),
    ("@1 + @1 + @2 = #1", "+@1 +@1 +@2 -#1"),
    ("@1 - @2 = #1", "+@1 -@2 -#1"),
    ("@1 = @2 + (#1)", "+@1 -@2 -#1"),
    ("@1 = 2 × @2", "+@1 -@2 -@2"),
    ("2(@1 + @2) = #1", "+@1 +@1 +@2 +@2 -#1"),
    ("@4 - (@1 + @2) = @3", "+@1 +@2 +@3 -@4"),
    ("(@1 + @2) = #1", "+@1 +@2 -#1"),
    ("3@1 - @2 = @1 + (#1)", "+@1 +@1 -@2 -#1"),
    ("-@1 + @2 = #1", "-@1 +@2 -#1"),
    ("@1 + 2@2 - 2@3 = 0", "+@1 +@2 +@2 -@3 -@3"),
    ("@1 @2 @3", "+@1 +@2 +@3 -S"),
    ("@1, @2, @3", "+@1 +@2 +@3 -S"),
    ("@1; @2; @3", "+@1 +@2 +@3 -S"),
    ("@1 + @2 + @3", "+@1 +@2 +@3 -S"),
    ("@1 @2 = #1", "+@1 +@2 -#1"),
    ("@1, @2, @3 = #1", "+@1 +@2 +@3 -#1"),
    ("@1 + @2 = #1", "+@1 +@2 -#1"),
    ("@1 + @2 = (#1)", "+@1 +@2 -#1"),
    ("#1 = @1 + @2", "+@1 +@2 -#1"),
    ("@1 = #1", "+@1 -#1"),
    ("@1 = @2", "+@1 -@2"),
    ("@1 + @2 = @3", "+@1 +@2 -@3"),
    ("@3 = @1 + @2", "+@1 +@2 -@3"),
    ("@1 @2 = @3", "+@1 +@2 -@3"),
    ("@3 - @1 = @2", "+@1 +@2 -@3"),
    ("@1 = @3 − @2", "+@1 +@2 -@3"),
    ("@1 + @2 - @3 = 0", "+@1 +@2 -@3"),
    ("@4 - @1 - @2 = @3", "+@1 +@2 +@3 -@4"),
    ("#1 - @1 = @2", "+@1 +@2 -#1"),
    ("@1 + (#2) + @2 = #1", "+@1 +@2 +#2 -#1"),
    ("(#2) + @1 = #1", "+@1 +#2 -#1"),
    ("@1 + @2 - (#2) = #1", "+@1 +@2 -#2 -#1"),
    ("@1 + @2 = #1 + (#2)", "+@1 +@2 -#1 -#2"),
    ("@1 ＋ @2 ＝ #1", "+@1 +@2 -#1"),
    ("@1 + @2 = @3 + @4 = #1", "+@1 +@2 -#1; +@3 +@4 -#1"),
    ("@1 + @2 = @3 + @4", "+@1 +@2 -S; +@3 +@4 -S"),
];

/// These may be refused.
const AWKWARD: [(&str, &str); 56] = [
    ("@1 = |@2 - @3|", ""),
    ("@1 + @2 = #1m", "+@1 +@2 -#1"),
    ("@1 + @2 = @3, @4 + @1 = #1", "+@1 +@2 -@3; +@4 +@1 -#1"),
    ("@1 + @2 = #1, @3 + @4 = #2", "+@1 +@2 -#1; +@3 +@4 -#2"),
    ("@1 + @2 = #1; @3 + @4 = #2", "+@1 +@2 -#1; +@3 +@4 -#2"),
    ("@1 + @2 = #1 and @3 + @4 = #2", "+@1 +@2 -#1; +@3 +@4 -#2"),
    ("@1 + @2 = @3 @4 + @1 = #2", "+@1 +@2 -@3; +@4 +@1 -#2"),
    ("@1 = #1, @2 = #2", "+@1 -#1; +@2 -#2"),
    ("@1 = @2, @3 = #2", "+@1 -@2; +@3 -#2"),
    ("@1 @2 = @3; @4 @1 = #2", "+@1 +@2 -@3; +@4 +@1 -#2"),
    ("@1 + @2 == #1", "+@1 +@2 -#1"),
    ("@1 + @2 := #1", "+@1 +@2 -#1"),
    ("@1 + @2 -> #1", "+@1 +@2 -#1"),
    ("@1 + @2 => #1", "+@1 +@2 -#1"),
    ("@1 + @2 → #1", "+@1 +@2 -#1"),
    ("@1 @2 → #1", "+@1 +@2 -#1"),
    ("@1 + @2: #1", "+@1 +@2 -#1"),
    ("@1 @2: #1", "+@1 +@2 -#1"),
    ("#1: @1 @2", "+@1 +@2 -#1"),
    ("top: @1 + @2 = #1", "+@1 +@2 -#1"),
    ("top: @1 @2 @3", "+@1 +@2 +@3 -S"),
    ("row 1: @1 @2 @3", "+@1 +@2 +@3 -S"),
    ("1) @1 + @2 = #1", "+@1 +@2 -#1"),
    ("1. @1 + @2 = #1", "+@1 +@2 -#1"),
    ("(a) @1 @2 = #1", "+@1 +@2 -#1"),
    ("@1 + @2 = #1 cm", "+@1 +@2 -#1"),
    ("@1 + @2 = #1kg", "+@1 +@2 -#1"),
    ("@1 @2 = #1 points", "+@1 +@2 -#1"),
    ("@1 + @2 = $#1", "+@1 +@2 -#1"),
    ("@1 + @2 = #1 €", "+@1 +@2 -#1"),
    ("@1 + @2 = #1°", "+@1 +@2 -#1"),
    ("@1 + @2 = #1 (top)", "+@1 +@2 -#1"),
    ("@1 plus @2 = #1", "+@1 +@2 -#1"),
    ("@1 and @2 = #1", "+@1 +@2 -#1"),
    ("@1 und @2 = #1", "+@1 +@2 -#1"),
    ("@1, @2 and @3", "+@1 +@2 +@3 -S"),
    ("@1 & @2 = #1", "+@1 +@2 -#1"),
    ("@3 minus @1 = @2", "+@1 +@2 -@3"),
    ("@1 + @2 equals #1", "+@1 +@2 -#1"),
    ("@1 + @2 is @3", "+@1 +@2 -@3"),
    ("@1 @2 makes #1", "+@1 +@2 -#1"),
    ("sum(@1, @2) = #1", "+@1 +@2 -#1"),
    ("@1 + @2 != #1", ""),
    ("@1 + @2 < #1", ""),
    ("@1 + @2 >= #1", ""),
    ("@1 + @2 ≠ @3", ""),
    ("@1 > @2", ""),
    ("@1 = 2 @2", "+@1 -@2 -@2"),
    ("2 @1 + @2 = #1", ""),
    ("2 @1 = @2", ""),
    ("@1 * @2 + @3 = #1", ""),
    ("@1 × @2 = @3 + @1", ""),
    ("@1 times @2 = #1", ""),
    ("@1 / @2 = #1", ""),
    ("@1 : @2 = #1", ""),
    ("@1² + @2 = #1", ""),
];

const NAMES: [[&str; 4]; 5] = [
    ["A", "B", "C", "D"],
    ["p", "q", "r", "s"],
    ["x1", "x2", "x3", "x10"],
    ["red", "blue", "green", "white"],
    ["α", "β", "Öl", "日"],
];

/// Each number as it is typed, and in twelfths.
const NUMBERS: [(&str, i64); 8] =
    [("7", 84), ("15", 180), ("120", 1440), ("-3", -36), ("−8", -96), ("2.5", 30), ("3/4", 9), ("0.25", 3)];

/// How many times each name counts. The empty name holds the twelfths.
type Terms = BTreeMap<String, i64>;

/// An equation and its negative are the same.
fn normal(mut all: Vec<Terms>) -> Vec<Terms> {
    for terms in &mut all {
        terms.retain(|_, weight| *weight != 0);
        let sign = terms.values().last().map_or(1, |weight| weight.signum());
        terms.values_mut().for_each(|weight| *weight *= sign);
    }
    all.sort();
    all
}

fn as_read(puzzle: &Puzzle) -> Vec<Terms> {
    let twelfths = |number: Number| number.numerator() * 12 / number.denominator();
    let mut all = Vec::new();
    for (line, total) in puzzle.lines().iter().zip(puzzle.totals()) {
        let mut terms: Terms = line.iter().map(|&cell| (puzzle.cells()[cell].clone(), 1)).collect();
        match total {
            Total::Number(number) => terms.insert(String::new(), -twelfths(number)),
            Total::Cell(cell) => terms.insert(puzzle.cells()[cell].clone(), -1),
            _ => terms.insert("S".to_owned(), -1),
        };
        all.push(terms);
    }
    for [left, right] in &puzzle.figure.equations {
        let zero = left.clone().minus(right);
        let count = |number: &BigRational| number.to_integer().try_into().unwrap();
        let mut terms: Terms = zero.terms().map(|(&cell, weight)| (puzzle.label(cell), count(weight))).collect();
        terms.insert(String::new(), count(&(&zero.constant * whole(12))));
        all.push(terms);
    }
    normal(all)
}

fn as_meant(meaning: &str, names: [&str; 4], numbers: [(&str, i64); 2]) -> Vec<Terms> {
    let mut all = Vec::new();
    for equation in meaning.split_terminator(';') {
        let mut terms = Terms::new();
        for term in equation.split_whitespace() {
            let nth = || term[2..].parse::<usize>().unwrap() - 1;
            let (name, weight) = match &term[1..2] {
                "@" => (names[nth()], 1),
                "#" => ("", numbers[nth()].1),
                _ => ("S", 1),
            };
            *terms.entry(name.to_owned()).or_default() += if term.starts_with('-') { -weight } else { weight };
        }
        all.push(terms);
    }
    normal(all)
}

/// As it stands, with no spaces round its signs, and with more.
fn spacings(style: &str) -> Vec<String> {
    let mut tight = style.to_owned();
    for sign in ["-", "+", "=", "!=", "<", ">=", "*", "×", "≠", "=="] {
        tight = tight.replace(&format!(" {sign} "), sign);
    }
    let mut all = vec![style.to_owned(), tight.replace(", ", ","), format!(" {} ", style.replace(' ', "  "))];
    all.dedup();
    all
}

#[test]
fn a_line_is_read_as_it_is_meant_or_refused() {
    let dice = &mut Dice::new(30);
    let mut faults = BTreeMap::new();
    let mut styles = 0;
    for (nth, (style, meaning)) in SOUND.iter().chain(&AWKWARD).enumerate() {
        for style in spacings(style) {
            styles += 1;
            for _ in 0..20 {
                let names = dice.pick(&NAMES);
                let numbers = [dice.pick(&NUMBERS), dice.pick(&NUMBERS)];
                let mut line = style.replace("#1", numbers[0].0).replace("#2", numbers[1].0);
                for (nth, name) in names.iter().enumerate() {
                    line = line.replace(&format!("@{}", nth + 1), name);
                }
                // Words with only a hyphen between them are one name, so they keep their spaces.
                for name in names.iter().filter(|name| name.chars().count() > 1 && !name.ends_with(char::is_numeric)) {
                    line = line.replace(&format!("{name}-"), &format!("{name} - "));
                }
                match Spec::read(format!("lines = ['{line}']\nnumbers = 'any'")).and_then(Spec::build) {
                    Ok(puzzle) if as_read(&puzzle) != as_meant(meaning, names, numbers) => {
                        faults.insert(style.clone(), format!("`{line}` has the cells {:?}", puzzle.cells()));
                    }
                    // One word alone may be cells that are run together.
                    Err(error) if error.message().contains("just one cell") && names[0].len() > 2 => {}
                    Err(error) if nth < SOUND.len() => _ = faults.insert(style.clone(), format!("`{line}`: {error}")),
                    _ => {}
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
    println!("{styles} styles");
    assert!(styles >= 100);
}
