//! What stands before rows of values: a title, a header, a fence, or the start of a line of code.

use super::fields::is_gap;

pub(super) fn is_fence(line: &str) -> bool {
    line.trim_start().starts_with("```") || line.trim_start().starts_with("~~~")
}

pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c| is_gap(c) || ",;|".contains(c)).filter(|word| !word.is_empty())
}

/// Some text in two: the lines above its values, and the rest. `is_value` says which words may stand among values.
pub(super) fn split(text: &str, is_value: impl Fn(&str) -> bool) -> (Vec<&str>, Vec<&str>) {
    let mut lines: Vec<&str> = text.lines().filter(|line| !is_fence(line)).collect();
    let mut start = 0;
    for (index, line) in lines.iter_mut().enumerate() {
        if let Some(rest) = after_label(line, &is_value) {
            (*line, start) = (rest, index);
            break;
        }
        let (values, others): (Vec<&str>, Vec<&str>) = words(line).partition(|word| is_value(word));
        // One slip among many values is a mistake to report, and not a title.
        let opens_with_word = words(line).next().is_some_and(|first| !is_value(first) && first.chars().count() > 1);
        if opens_with_word || (!others.is_empty() && others.len() >= values.len()) {
            start = index + 1;
        } else if values.iter().any(|word| word.contains(char::is_numeric)) {
            break;
        }
    }
    let body = lines.split_off(start);
    (lines, body)
}

/// The values in `grid = [[8, 1, 6],`, `Answer: 8 1 6` or `array([8, 1, 6])`.
fn after_label<'a>(line: &'a str, is_value: &impl Fn(&str) -> bool) -> Option<&'a str> {
    let assigned = line.rsplit_once(['=', ':']).map_or(line, |(_, rest)| rest);
    let bracketed = assigned.find(['[', '(', '{']).map(|start| &assigned[start..]);
    let is_labelled = |rest: &&str| words(&line[..line.len() - rest.len()]).any(|word| !is_value(word));
    let holds_values = |rest: &&str| match words(rest).count() {
        0 => bracketed.is_some(),
        1 => rest.contains("[["),
        _ => true,
    };
    let mut rests = [Some(assigned), bracketed].into_iter().flatten();
    rests.find(|rest| is_labelled(rest) && holds_values(rest) && words(rest).all(is_value))
}

/// A line as a heading, unless it is a header of several fields or a setting.
pub(super) fn as_title(line: &str) -> Option<String> {
    let text = line.trim_matches(|c: char| c.is_whitespace() || "#*\",;:".contains(c));
    (!text.is_empty() && !text.contains(['=', '|', '\t', ';']) && !text.replace(", ", "").contains(','))
        .then(|| text.to_owned())
}
