//! Holding an output to the course's wording, columns and order.

use super::Sample;
use super::output::{COLUMN, Output, Wheel};
use crate::assignment::MAX_OUTER_CIRCLES;

const HEADING: &str = "* Outside circles (clockwise from the top):";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum OutputPart {
    Attempts,
    Heading,
    Outside,
    Centre,
}

/// One way in which an output is not laid out as the course asks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Departure {
    Line {
        section: OutputPart,
        expected: String,
        found: Option<String>,
    },
    /// The lines are right, but not in this order.
    Order,
    /// This line stands among the course's.
    Extra(String),
    /// The line with the attempts is printed this many times in one run.
    Repeated(usize),
    /// Only a sample says how many blank lines there are.
    Blanks {
        before: String,
        expected: usize,
        found: usize,
        /// Either `main` or the display may print those beside the line with the attempts.
        is_by_attempts: bool,
    },
}

/// A run's text: what `main` prints, and what the display prints round that.
#[derive(Default)]
pub(crate) struct Printed {
    pub(crate) before: String,
    pub(crate) message: String,
    pub(crate) after: String,
}

/// Gives the text for a circle, or else for the attempts, in a column of some width that may be filled from the left.
pub(crate) type Text<'a> = dyn Fn(Option<usize>, usize, bool) -> String + 'a;

impl Printed {
    /// In the sample's layout, or else in ours.
    pub(crate) fn new(sample: Option<&Sample>, text: &Text<'_>) -> Self {
        if let Some(sample) = sample {
            return sample.filled(text);
        }
        let outside: String = (0..MAX_OUTER_CIRCLES).map(|circle| text(Some(circle), COLUMN, false)).collect();
        let centre = centre_line(text(Some(MAX_OUTER_CIRCLES), 0, false));
        let message = attempts_line(text(None, 0, false)) + "\n";
        Self { before: String::new(), message, after: format!("{HEADING}\n\n{outside}\n\n\n{centre}\n") }
    }

    /// Just what the course's program prints for this result.
    pub(crate) fn of_run(sample: Option<&Sample>, attempts: i64, wheel: &Wheel) -> Self {
        Self::new(sample, &numbers(&attempts.to_string(), wheel))
    }

    pub(crate) fn whole(&self) -> String {
        format!("{}{}{}", self.before, self.message, self.after)
    }

    pub(crate) fn display(&self) -> String {
        format!("{}{}", self.before, self.after)
    }
}

pub(super) fn numbers(attempts: &str, wheel: &Wheel) -> impl Fn(Option<usize>, usize, bool) -> String {
    move |circle, width, is_left| {
        let number = circle.map_or(attempts.to_owned(), |circle| wheel[circle].to_string());
        if is_left { format!("{number:<width$}") } else { format!("{number:>width$}") }
    }
}

fn attempts_line(attempts: impl std::fmt::Display) -> String {
    format!("After {attempts} unsuccessful attempts, the following solution was found:")
}

fn outside_line(values: &[i64]) -> String {
    values.iter().map(|value| format!("{value:COLUMN$}")).collect()
}

fn centre_line(centre: impl std::fmt::Display) -> String {
    format!("* Center circle: {centre}")
}

/// What differs, other than what the course leaves open.
pub(super) fn departures(output: &Output) -> Vec<Departure> {
    let Output { lines, attempts, outside_lines, centre, .. } = output;
    let shown = |part: &Option<super::output::Located>| part.map_or("N".to_owned(), |part| part.value.to_string());
    let repeats_centre = centre.is_none_or(|centre| output.outside.get(MAX_OUTER_CIRCLES) == Some(&centre.value));
    let outside = &output.outside[..output.outside.len().min(MAX_OUTER_CIRCLES + usize::from(repeats_centre))];
    let is_other_part =
        |line: &usize| [attempts, centre].iter().any(|part| part.is_some_and(|part| part.line == *line));
    let heading = (0..outside_lines.start).rev().take(3).find(|&line| lines[line].trim_start() == HEADING);
    let heading = heading.or(outside_lines.start.checked_sub(1).filter(|line| !is_other_part(line)));
    let sections = [
        (OutputPart::Attempts, attempts_line(shown(attempts)), attempts.map(|part| part.line)),
        (OutputPart::Heading, HEADING.to_owned(), heading),
        (OutputPart::Outside, outside_line(outside), Some(outside_lines.start)),
        (OutputPart::Centre, centre_line(shown(centre)), centre.map(|part| part.line)),
    ];
    // An editor or a report may have indented the whole output.
    let indent_of = |line: usize| &lines[line][..lines[line].len() - lines[line].trim_start().len()];
    let indent = sections.iter().filter_map(|section| section.2).map(indent_of).min_by_key(|indent| indent.len());

    let mut departures = Vec::new();
    for (section, expected, line) in sections.clone() {
        let found = line.map(|line| lines[line].strip_prefix(indent.unwrap_or_default()).unwrap_or(&lines[line]));
        if !found.is_some_and(|found| is_allowed(section, &expected, found)) {
            departures.push(Departure::Line { section, expected, found: found.map(str::to_owned) });
        }
    }
    let places: Vec<usize> = sections.iter().filter_map(|section| section.2).collect();
    if !places.is_sorted() {
        departures.push(Departure::Order);
    } else if departures.is_empty()
        && let Some(pair) = places.windows(2).find(|pair| pair[1] > pair[0] + 1)
    {
        departures.push(Departure::Extra(lines[pair[0] + 1].clone()));
    }
    departures.extend(repeats(output).map(Departure::Repeated));
    departures
}

/// Several whole runs in one file have such a line each, but their counts do not go up one by one.
pub(super) fn repeats(output: &Output) -> Option<usize> {
    let last = output.attempts?;
    let earlier = &output.lines[..last.line];
    let is_message = |line: &&String| line.contains("unsuccessful attempts");
    let times = 1 + earlier.iter().filter(is_message).count();
    let one_less = attempts_line(last.value.saturating_sub(1));
    let counts_up = times > 2 && earlier.iter().any(|line| line.ends_with(&one_less));
    (counts_up || earlier.last().as_ref().is_some_and(is_message)).then_some(times)
}

/// A shell's prompt may share the first line, or the last if the program printed no final newline.
fn is_allowed(section: OutputPart, expected: &str, found: &str) -> bool {
    let is_prompt = |text: &str| text.contains(['$', '%', '>', '#', '@', '➜', '❯']);
    let is_from_outside =
        |rest: &str| is_prompt(rest) || rest.starts_with(|c: char| c.is_alphabetic() || "[(".contains(c));
    match section {
        _ if found == expected => true,
        OutputPart::Attempts => found.strip_suffix(expected).is_some_and(is_prompt),
        OutputPart::Centre => found.strip_prefix(expected).is_some_and(is_from_outside),
        OutputPart::Heading | OutputPart::Outside => false,
    }
}
