//! The wheel in what the assignment prints.

use super::tokens::{Kind, Source};
use crate::failure::{Failure, failure};
use crate::puzzle::Number;

/// The rim and then the centre, or `None` if the text is not such output.
pub(super) fn values(source: &Source<'_>, cells: usize) -> Result<Option<Vec<Number>>, Failure> {
    if !source.text.to_lowercase().contains("outside circle") {
        return Ok(None);
    }
    let (mut rim, mut centre): (Vec<Number>, Option<Number>) = (Vec::new(), None);
    let (mut is_past_heading, mut is_past_rim) = (false, false);
    for line in source.lines() {
        let text = source.word(line).text.to_lowercase();
        let is_the_courses = ["attempts", "outside circle", "center", "centre"].iter().any(|word| text.contains(word));
        for token in line.iter().filter(|token| token.kind.is_content()) {
            let word = source.typed(&token.span).to_lowercase();
            is_past_heading |= word.contains("outside") && text.contains("outside circle");
            is_past_rim |= is_past_heading && (word.contains("center") || word.contains("centre"));
            // A shell's prompt may follow the last number with no space.
            let digits = &word[..word.find(|c: char| !c.is_ascii_digit() && c != '-').unwrap_or(word.len())];
            let is_value = token.kind == Kind::Word && is_past_heading && centre.is_none();
            match digits.parse() {
                Ok(value) if is_value && is_past_rim => centre = Some(value),
                Ok(value) if is_value => rim.push(value),
                _ if is_the_courses && centre.is_none() => {
                    source.take(&token.span);
                    continue;
                }
                _ => continue,
            }
            if digits == word {
                source.take(&token.span);
            }
        }
    }
    match (rim.get(cells - 1), centre) {
        (Some(&last), Some(centre)) if last != centre => return Err(failure!(Ambiguous, "centre-twice", last, centre)),
        (None, Some(centre)) => rim.push(centre),
        _ => {}
    }
    Ok(Some(rim))
}
