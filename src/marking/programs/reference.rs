//! A program that must get full marks, whatever the course's terms.

use super::CourseTerms;
use crate::marking::outputs::Printed;

const MATCHING: &str = "bool matchingSums(int wheel[]) {
    int firstSum = wheel[STARTING_INDEX] + wheel[CENTER_CIRCLE_INDEX] + wheel[STARTING_INDEX + OPPOSITE_SIDE_FACTOR];
    for (int i = STARTING_INDEX + 1; i < MAX_OUTER_CIRCLES / 2; i++) {
        int nextSum = wheel[i] + wheel[CENTER_CIRCLE_INDEX] + wheel[i + OPPOSITE_SIDE_FACTOR];
        if (nextSum != firstSum) return false;
    }
    return true;
}";

/// Stands round the code for each number, in the text that is printed. No sample holds one.
const CODE: char = '\0';

pub(crate) fn reference(terms: &CourseTerms) -> String {
    let printed = Printed::new(terms.sample.as_ref(), &|circle, width, is_left| {
        let value = circle.map_or("attempts".to_owned(), |circle| format!("shown[{circle}]"));
        format!("{CODE}{} << setw({width}) << {value}{CODE}", if is_left { "left" } else { "right" })
    });
    let mut result = [format!("cout << {};", streamed(&printed.message)), "displayWheelContents(wheel);".to_owned()];
    if !printed.before.is_empty() {
        result.reverse();
    }
    include_str!("reference.cpp")
        .replace("THE_RESULT", &result.join(" "))
        .replace("THE_DISPLAY", &streamed(&printed.display()))
        .replace("THE_MATCHING", terms.given_matching.as_deref().unwrap_or(MATCHING))
}

/// What to send to `cout`. The words go in octal, so that no sample can be taken for code.
fn streamed(text: &str) -> String {
    let literal =
        |words: &str| format!("\"{}\"", words.bytes().map(|byte| format!("\\{byte:03o}")).collect::<String>());
    let pieces =
        text.split(CODE).enumerate().map(|(nth, piece)| if nth % 2 == 0 { literal(piece) } else { piece.to_owned() });
    pieces.collect::<Vec<_>>().join(" << ")
}
