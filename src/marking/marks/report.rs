//! The marker's page: what needs a person first, then the class, and then each student, with fields for their own marks.

use std::collections::HashMap;

use askama::Template;

use super::own::Own;
use super::{Marked, Review, TableRow};
use crate::encoding::printable;
use crate::marking::programs::SourceListing;

const MAX_SLIPS: usize = 12;
/// Of one file. A program for this assignment has about a hundred.
const MAX_LINES: usize = 1000;
const MAX_COLUMNS: usize = 300;
/// The chart has a bar for each tenth of the points, and one for full marks.
const BARS: usize = 11;

#[derive(Template)]
#[template(path = "report.html")]
struct ReviewPage<'a> {
    doubt: Option<String>,
    summary: String,
    compiler: &'a str,
    gradebook: &'a [String],
    chart: Vec<Bar>,
    slips: Vec<Bar>,
    /// Each group's students, by their places in the class.
    same: Vec<Vec<usize>>,
    students: Vec<StudentSection<'a>>,
    /// The marker's own marks that have no fields here, and must be saved again with the rest.
    other_own: Vec<&'a Own>,
    total: f64,
    script: &'a str,
}

impl ReviewPage<'_> {
    /// Each student's section with its number, the held ones first.
    fn held_first(&self) -> Vec<(usize, &StudentSection<'_>)> {
        let mut students: Vec<_> = self.students.iter().enumerate().collect();
        students.sort_by_key(|(_, student)| student.graded.held().is_none());
        students
    }

    fn has_held(&self) -> bool {
        self.students.iter().any(|student| student.graded.held().is_some())
    }
}

struct Bar {
    label: String,
    count: usize,
    /// Of the longest bar.
    percent: usize,
}

struct StudentSection<'a> {
    row: TableRow,
    graded: &'a Marked,
    /// What its row in the file of own marks has now.
    own: Own,
    path: String,
    notes: Vec<String>,
    printed: Option<[String; 2]>,
    sources: Vec<SourceView<'a>>,
}

struct SourceView<'a> {
    path: &'a str,
    /// Stretches of lines, each with whether it is at fault.
    stretches: Vec<(bool, String)>,
    lines_left_out: usize,
}

pub(super) fn page(review: &Review<'_>, compiler: &str) -> String {
    let page = ReviewPage {
        doubt: review.doubt(),
        summary: review.summary(),
        compiler,
        gradebook: &review.notes,
        chart: bars(by_score(review)),
        slips: bars(Marked::slips(&review.class).into_iter().take(MAX_SLIPS).collect()),
        same: same_files(&review.class),
        students: review
            .rows()
            .into_iter()
            .zip(&review.class)
            .enumerate()
            .map(|(nth, (row, graded))| entry(row, graded, review.own_name(nth)))
            .collect(),
        script: include_str!("report.js"),
        other_own: review.other_own(),
        total: review.class.first().map_or(0.0, |first| first.out_of),
    };
    page.render().expect("a page can be written to memory")
}

fn entry<'a>(row: TableRow, graded: &'a Marked, own_name: &str) -> StudentSection<'a> {
    let shown = |output: &String| output.lines().map(visible).collect::<Vec<_>>().join("\n");
    let mut notes = graded.notes();
    notes.retain(|note| !graded.held().is_some_and(|why| why.contains(note)));
    let printed = graded.examined.printed.as_ref().map(|both| both.each_ref().map(shown));
    let mut own = graded.own.clone().unwrap_or_default();
    own.student = own_name.to_owned();
    StudentSection {
        own,
        row,
        graded,
        path: printable(&graded.path),
        notes,
        printed,
        sources: graded.examined.listings.iter().map(source).collect(),
    }
}

fn visible(line: &str) -> String {
    let shown: String = printable(&line.replace('\t', "    ").replace('\0', "␀")).chars().take(MAX_COLUMNS).collect();
    if line.chars().nth(MAX_COLUMNS).is_some() { shown + "…" } else { shown }
}

fn source(listing: &SourceListing) -> SourceView<'_> {
    let mut stretches: Vec<(bool, String)> = Vec::new();
    for (line, number) in listing.text.lines().zip(1..=MAX_LINES) {
        let is_faulty = listing.faulty.iter().any(|lines| lines.contains(&number));
        let text = format!("{number:4}  {}\n", visible(line));
        match stretches.last_mut() {
            Some((was_faulty, stretch)) if *was_faulty == is_faulty => *stretch += &text,
            _ => stretches.push((is_faulty, text)),
        }
    }
    SourceView {
        path: &listing.path,
        stretches,
        lines_left_out: listing.text.lines().count().saturating_sub(MAX_LINES),
    }
}

fn by_score(review: &Review<'_>) -> Vec<(String, usize)> {
    let scores = review.scores();
    let Some(first) = review.class.first().filter(|_| !scores.is_empty()) else { return Vec::new() };
    let mut counts = [0; BARS];
    for score in scores {
        counts[((10.0 * score / first.out_of) as usize).min(BARS - 1)] += 1;
    }
    let label = |tenth: usize| {
        if tenth == BARS - 1 { "full marks".to_owned() } else { format!("{} to {}%", 10 * tenth, 10 * tenth + 9) }
    };
    (0..BARS).rev().map(|tenth| (label(tenth), counts[tenth])).collect()
}

fn bars(counts: Vec<(String, usize)>) -> Vec<Bar> {
    let most = counts.iter().map(|(_, count)| *count).fold(1, usize::max);
    counts.into_iter().map(|(label, count)| Bar { label, count, percent: 100 * count / most }).collect()
}

/// The groups whose files are the same but for spaces and line ends.
fn same_files(class: &[Marked]) -> Vec<Vec<usize>> {
    let mut by_text: HashMap<Vec<String>, Vec<usize>> = HashMap::new();
    for (nth, graded) in class.iter().enumerate() {
        let mut texts: Vec<String> =
            graded.examined.listings.iter().map(|file| file.text.split_whitespace().collect()).collect();
        texts.retain(|text| !text.is_empty());
        texts.sort_unstable();
        by_text.entry(texts).or_default().push(nth);
    }
    let mut groups: Vec<Vec<usize>> = by_text
        .into_iter()
        .filter(|(texts, group)| !texts.is_empty() && group.len() > 1)
        .map(|(_, group)| group)
        .collect();
    groups.sort_unstable();
    groups
}
