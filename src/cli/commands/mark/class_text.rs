//! A class's marks in the terminal. What needs a person comes last, where it stays in view.

use crate::marking::marks::Marked;
use crate::marking::marks::{Review, TableRow};
use crate::marking::outputs::Judgement;

use super::{aligned, bullets};
use crate::cli::output::{self, STRONG};

const MAX_SLIPS: usize = 10;

pub(crate) fn of(review: &Review<'_>, has_notes: bool) -> String {
    let class = &review.class;
    if let [only] = &class[..] {
        return format!("{STRONG}{}{STRONG:#}\n{}", only.who.clone(), wrapped(&only.feedback()));
    }
    let mut rows = vec![["student", "score", "late", "faults and slips"].map(str::to_owned).to_vec()];
    for TableRow { who, score, is_late, faults } in review.rows() {
        rows.push(vec![who, score, if is_late { "late" } else { "" }.to_owned(), faults]);
    }
    let mut text = aligned(&rows);
    for graded in class.iter().filter(|graded| has_notes && graded.verdict == Judgement::Wrong) {
        text += &format!("\n{STRONG}{}{STRONG:#}\n{}", graded.who.clone(), bullets(&graded.notes()));
    }
    text.push('\n');
    text.extend(review.doubt().map(|doubt| output::paragraph("", &format!("{STRONG}{doubt}{STRONG:#}"))));
    text += &format!("{}\n", review.summary());
    let slips = Marked::slips(class).into_iter().take(MAX_SLIPS);
    text += &section("The commonest slips:", slips.map(|(slip, count)| format!("{count:5}  {slip}\n")).collect());
    let held = class.iter().filter_map(|graded| Some(format!("{}: {}", graded.who.clone(), graded.held()?)));
    text + &section("Held for you to mark:", bullets(&held.collect::<Vec<_>>()))
}

fn section(heading: &str, lines: String) -> String {
    if lines.is_empty() { lines } else { format!("{heading}\n{lines}") }
}

fn wrapped(feedback: &str) -> String {
    let line = |line: &str| match line.strip_prefix("    ") {
        Some(note) if line.len() > output::width().min(100) => output::paragraph("    ", note),
        _ => format!("{line}\n"),
    };
    feedback.lines().map(line).collect()
}
