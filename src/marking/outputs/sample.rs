//! The course's own example run, as the rule for every output: its words and spacing, with other numbers.

use std::ops::Range;

use super::layout::{Departure, OutputPart, Printed, Text, numbers};
use super::output::{Output, Wheel};
use super::words;
use crate::assignment::CENTER_CIRCLE_INDEX;

/// A column that is narrower could not keep 10 and 11 apart from their neighbours.
const NARROWEST: usize = 3;

/// The layout that an example shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sample {
    lines: Vec<SampleLine>,
    /// What stands before or after the run, such as a shell's prompt.
    skipped: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct SampleLine {
    section: OutputPart,
    blanks_before: usize,
    /// One example may not show whether a gap is a column or some spaces. Each way to print it is then right.
    readings: Vec<Vec<SamplePiece>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum SamplePiece {
    Text(String),
    Right(NumberSlot, usize),
    Left(NumberSlot, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum NumberSlot {
    Attempts,
    Circle(usize),
}

/// A number in a line of the example.
struct SampleNumber {
    line: usize,
    span: Range<usize>,
    slot: NumberSlot,
}

impl Sample {
    /// The error is a clause about the file.
    pub(crate) fn read(contents: &[u8]) -> Result<Self, String> {
        let unreadable = |why| format!("it is no example of a run. {}", words::unreadable(&why));
        let output = Output::read(contents).map_err(unreadable)?.in_any_words();
        output.wheel().map_err(unreadable)?;
        let all = placed(&output).ok_or("it must show the count of attempts in plain digits, on a line of words")?;
        let span = output.span();
        let mut lines = Vec::new();
        for index in span.clone() {
            let own: Vec<&SampleNumber> = all.iter().filter(|number| number.line == index).collect();
            let section = match own.first() {
                None => OutputPart::Heading,
                Some(number) if number.slot == NumberSlot::Attempts => OutputPart::Attempts,
                Some(_) if output.outside_lines.contains(&index) => OutputPart::Outside,
                Some(_) => OutputPart::Centre,
            };
            let blanks_before = if index == span.start { 0 } else { output.blanks_before[index] };
            lines.push(SampleLine { section, blanks_before, readings: readings(&output.lines[index], &own) });
        }
        Ok(Self { lines, skipped: [&output.lines[..span.start], &output.lines[span.end..]].concat() })
    }

    /// A sentence on the lines that no student need print, if there are any.
    pub(crate) fn note(&self) -> Option<String> {
        let lines: Vec<String> = self.skipped.iter().take(5).map(|line| words::quoted(line)).collect();
        (!lines.is_empty()).then(|| {
            format!("These lines of the sample stand outside its run, and are not required: {}.", lines.join(", "))
        })
    }

    /// What it prints for other numbers, in its likeliest reading.
    pub(super) fn filled(&self, text: &Text<'_>) -> Printed {
        let mut whole = Printed::default();
        for line in &self.lines {
            let part = match line.section {
                OutputPart::Attempts => &mut whole.message,
                _ if whole.message.is_empty() => &mut whole.before,
                _ => &mut whole.after,
            };
            *part += &"\n".repeat(line.blanks_before);
            *part += &printed(&line.readings[0], text);
            part.push('\n');
        }
        whole
    }

    pub(super) fn departures(&self, output: &Output, wheel: &Wheel) -> Vec<Departure> {
        let attempts = output.attempts.map_or("N".to_owned(), |attempts| attempts.value.to_string());
        let text = numbers(&attempts, wheel);
        let span = output.span();
        let found = &output.lines[span.clone()];
        let fits =
            |line: &SampleLine, found: &String| line.readings.iter().any(|reading| printed(reading, &text) == *found);
        let differing = |line: &SampleLine, found: Option<&String>| Departure::Line {
            section: line.section,
            expected: printed(&line.readings[0], &text),
            found: found.cloned(),
        };
        if found.len() != self.lines.len() {
            let absent = self.lines.iter().find(|line| !found.iter().any(|found| fits(line, found)));
            let extra = found.iter().find(|found| !self.lines.iter().any(|line| fits(line, found)));
            return vec![match absent {
                Some(line) => differing(line, extra),
                None => Departure::Extra(extra.unwrap_or(&found[0]).clone()),
            }];
        }
        let pairs = self.lines.iter().zip(found).filter(|(line, found)| !fits(line, found));
        let mut departures: Vec<Departure> = pairs.map(|(line, found)| differing(line, Some(found))).collect();
        if !departures.is_empty() && self.lines.iter().all(|line| found.iter().any(|found| fits(line, found))) {
            return vec![Departure::Order];
        }
        for (nth, pair) in self.lines.windows(2).enumerate() {
            let found_blanks = output.blanks_before[span.start + nth + 1];
            if found_blanks != pair[1].blanks_before {
                departures.push(Departure::Blanks {
                    before: found[nth + 1].clone(),
                    expected: pair[1].blanks_before,
                    found: found_blanks,
                    is_by_attempts: pair.iter().any(|line| line.section == OutputPart::Attempts),
                });
            }
        }
        departures
    }
}

fn printed(reading: &[SamplePiece], text: &Text<'_>) -> String {
    let circle = |slot: NumberSlot| if let NumberSlot::Circle(index) = slot { Some(index) } else { None };
    let mut line = String::new();
    for piece in reading {
        line += &match *piece {
            SamplePiece::Text(ref words) => words.clone(),
            SamplePiece::Right(slot, width) => text(circle(slot), width, false),
            SamplePiece::Left(slot, width) => text(circle(slot), width, true),
        };
    }
    line.trim_end().to_owned()
}

fn digit_runs(line: &str) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for (at, _) in line.match_indices(|c: char| c.is_ascii_digit()) {
        match runs.last_mut() {
            Some(run) if run.end == at => run.end += 1,
            _ => runs.push(at..at + 1),
        }
    }
    runs
}

/// Where each of the run's numbers stands.
fn placed(output: &Output) -> Option<Vec<SampleNumber>> {
    let holding = |line: usize, value: i64, slot: NumberSlot| {
        let text = output.lines.get(line)?;
        let span = digit_runs(text).into_iter().rfind(|run| text[run.clone()] == value.to_string())?;
        Some(SampleNumber { line, span, slot })
    };
    let attempts = output.attempts?;
    let mut numbers = vec![holding(attempts.line, attempts.value, NumberSlot::Attempts)?];
    if let Some(centre) = output.centre {
        let slot = NumberSlot::Circle(CENTER_CIRCLE_INDEX);
        numbers
            .push(holding(centre.line, centre.value, slot).or_else(|| holding(centre.line + 1, centre.value, slot))?);
    }
    let mut outside = Vec::new();
    for line in output.outside_lines.clone() {
        outside.extend(digit_runs(&output.lines[line]).into_iter().map(|span| (line, span)));
    }
    let in_heading = outside.len().checked_sub(output.outside.len())?;
    for (circle, (line, span)) in outside.into_iter().skip(in_heading).enumerate() {
        numbers.push(SampleNumber { line, span, slot: NumberSlot::Circle(circle) });
    }
    Some(numbers)
}

/// The regular ways to print a line: in columns that are filled from either side, or with the same gap each time.
fn readings(line: &str, numbers: &[&SampleNumber]) -> Vec<Vec<SamplePiece>> {
    let mut gaps = Vec::new();
    let mut done = 0;
    for number in numbers {
        gaps.push(&line[done..number.span.start]);
        done = number.span.end;
    }
    let end = SamplePiece::Text(line[done..].to_owned());
    let mut plain = Vec::new();
    let mut right = Vec::new();
    let mut widths = Vec::new();
    for (number, gap) in numbers.iter().zip(&gaps) {
        let words = gap.trim_end_matches(' ');
        let width = gap.len() - words.len() + number.span.len();
        plain.extend([SamplePiece::Text((*gap).to_owned()), SamplePiece::Right(number.slot, 0)]);
        right.extend([SamplePiece::Text(words.to_owned()), SamplePiece::Right(number.slot, width)]);
        widths.push(width);
    }
    let mut readings = Vec::new();
    let is_in_columns = match widths[..] {
        [] => false,
        [_] => gaps[0].ends_with("  "),
        [_, second, ..] => second >= NARROWEST && are_alike(&widths[1..]),
    };
    if is_in_columns {
        readings.push(right);
    }
    let steps: Vec<usize> = numbers.windows(2).map(|pair| pair[1].span.start - pair[0].span.start).collect();
    let has_only_spaces = gaps.iter().skip(1).all(|gap| gap.trim_start_matches(' ').is_empty());
    if let Some(&step) = steps.first().filter(|&&step| step >= NARROWEST && are_alike(&steps) && has_only_spaces) {
        let columns = numbers.iter().map(|number| SamplePiece::Left(number.slot, step));
        readings.push([SamplePiece::Text(gaps[0].to_owned())].into_iter().chain(columns).collect());
    }
    if readings.is_empty() || are_alike(&gaps[1..]) {
        readings.push(plain);
    }
    readings.iter_mut().for_each(|reading| reading.push(end.clone()));
    readings
}

fn are_alike<T: PartialEq>(items: &[T]) -> bool {
    items.windows(2).all(|pair| pair[0] == pair[1])
}
