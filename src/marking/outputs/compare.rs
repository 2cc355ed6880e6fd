//! What a program printed, beside a run that is known: are the numbers right, and how far off is the rest?

use super::layout::{Departure, Printed};
use super::output::Output;
use super::slips::Defect;
use super::{Sample, Submission, Wheel, words};

/// A variable that is not set holds a pattern that is further than this from 0.
pub(crate) const UNSET: u64 = 1_000_000;

/// How much of a run some text is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Extent {
    Whole,
    /// The student's own lines, spliced with ours.
    Spliced,
}

pub(crate) struct Compared {
    /// The attempts that it claims.
    pub(crate) attempts: Option<i64>,
    /// The error is for anything worse than words and spaces.
    pub(crate) differences: Result<Vec<Difference>, String>,
    pub(crate) around: Around,
}

/// The lines that are printed before the result and after it, but for blank ones.
#[derive(Default)]
pub(crate) struct Around {
    pub(crate) above: Vec<String>,
    pub(crate) below: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum DifferenceKind {
    Wording,
    Spacing,
    /// A further line stands among the course's.
    Extra,
}

impl Around {
    pub(crate) fn lines(&self) -> impl Iterator<Item = &String> {
        self.above.iter().chain(&self.below)
    }

    fn of(printed: &[u8], sample: Option<&Sample>) -> Self {
        let Ok(output) = Output::read(printed) else { return Self::default() };
        let output = if sample.is_some() { output.in_any_words() } else { output };
        let span = output.span();
        Self { above: output.lines[..span.start].to_vec(), below: output.lines[span.end..].to_vec() }
    }
}

pub(crate) struct Difference {
    pub(crate) kind: DifferenceKind,
    pub(crate) note: String,
    /// The line that was found, and the one that was expected, if it is in one line.
    pub(crate) lines: Option<[String; 2]>,
}

fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
}

pub(crate) fn compare(printed: &[u8], wheel: &Wheel, part: Extent, sample: Option<&Sample>) -> Compared {
    let text = with_message_on_its_own_line(&String::from_utf8_lossy(printed), wheel, sample);
    let readable = text.replace('\0', "").into_bytes();
    let mut around = Around::default();
    let submission = Submission::read_as(&readable, None, sample);
    let attempts = submission.attempts.or_else(|| squeezed_attempts(&text, wheel, sample));
    let expected = Printed::of_run(sample, attempts.unwrap_or_default(), wheel).whole();
    let is_spacing = holds(&squeezed(&text.replace('\0', "")), &squeezed(&expected));
    let mut differences = match &submission.wheel {
        Ok(shown) if shown == wheel => {
            around = Around::of(&readable, sample);
            let is_open = |departure: &&Departure| {
                part == Extent::Spliced && matches!(departure, Departure::Blanks { is_by_attempts: true, .. })
            };
            let departures = submission.departures.iter().filter(|departure| !is_open(departure));
            departures.map(|departure| difference(departure, is_spacing)).collect()
        }
        _ if is_spacing => {
            let note = "The numbers are right, but run together. Give each a column of its own.".to_owned();
            Ok(vec![Difference { kind: DifferenceKind::Spacing, note, lines: None }])
        }
        Ok(shown) => {
            let show =
                |value: &i64| if value.unsigned_abs() > UNSET { "(unset)".to_owned() } else { value.to_string() };
            let values: Vec<String> = shown.iter().map(show).collect();
            Err(format!("It showed {}, with the center last.", values.join(" ")))
        }
        Err(why) => Err(words::unreadable(why)),
    };
    if let (Ok(differences), Some((before, _))) = (&mut differences, text.split_once('\0')) {
        let line = before.trim_end().lines().last().unwrap_or_default();
        let note = format!("A zero byte, '\\0', is printed after {}. Was '\\n' meant?", words::quoted(line));
        differences.push(Difference { kind: DifferenceKind::Wording, note, lines: None });
    }
    Compared { attempts, differences, around }
}

/// The wheel that an output shows, if that is a solution.
pub(crate) fn solved_wheel(printed: &[u8], sample: Option<&Sample>) -> Option<Wheel> {
    Submission::read_as(printed, None, sample).wheel.ok().filter(|wheel| Defect::of(wheel).is_none())
}

/// A prompt or a row of dots that has no line end runs into the message, and is no slip in its words.
fn with_message_on_its_own_line(text: &str, wheel: &Wheel, sample: Option<&Sample>) -> String {
    let message = Printed::of_run(sample, i64::MAX, wheel).message;
    let Some((opening, close)) = message.trim().split_once(&i64::MAX.to_string()) else { return text.to_owned() };
    let is_message = |&at: &usize| {
        let rest = text[at + opening.len()..].trim_start_matches(|c: char| c.is_ascii_digit());
        !opening.is_empty() && rest.starts_with(close)
    };
    match text.rmatch_indices(opening).map(|(at, _)| at).take(1).find(is_message) {
        Some(at) if !text[..at].trim_end_matches(' ').ends_with('\n') && !text[..at].trim().is_empty() => {
            format!("{}\n{}", &text[..at], &text[at..])
        }
        _ => text.to_owned(),
    }
}

/// Is the run in the text, with no further digit after it?
fn holds(text: &str, run: &str) -> bool {
    text.rsplit_once(run).is_some_and(|(_, rest)| !rest.starts_with(|c: char| c.is_ascii_digit()))
}

/// The count in an output whose circles run together, so that it cannot be read by its lines.
fn squeezed_attempts(text: &str, wheel: &Wheel, sample: Option<&Sample>) -> Option<i64> {
    let message = squeezed(&Printed::of_run(sample, i64::MAX, wheel).message);
    let (opening, _) = message.split_once(&i64::MAX.to_string())?;
    let text = squeezed(text);
    let (_, rest) = text.rsplit_once(opening)?;
    rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

/// `is_spacing` says that the whole output is right but for its spaces and line ends.
fn difference(departure: &Departure, is_spacing: bool) -> Result<Difference, String> {
    let note = words::of_format(departure);
    let (spacing, wording) = (DifferenceKind::Spacing, DifferenceKind::Wording);
    match departure {
        Departure::Line { expected, found: Some(found), .. } => Ok(Difference {
            kind: if is_spacing || squeezed(expected) == squeezed(found) { spacing } else { wording },
            note,
            lines: Some([found.clone(), expected.clone()]),
        }),
        Departure::Line { found: None, .. } if is_spacing => Ok(Difference {
            kind: spacing,
            note: "A line end is missing, so two lines run together.".to_owned(),
            lines: None,
        }),
        Departure::Blanks { .. } => Ok(Difference { kind: spacing, note, lines: None }),
        Departure::Extra(line) => Ok(Difference {
            kind: if is_spacing { spacing } else { DifferenceKind::Extra },
            note,
            lines: Some([line.clone(), String::new()]),
        }),
        Departure::Line { found: None, .. } | Departure::Order | Departure::Repeated(_) => Err(note),
    }
}
