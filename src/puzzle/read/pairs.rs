//! Cells and values as pairs: `A=4,K=11`.

use super::characters::plain;
use super::fields::{could_be_decimal, decimal_or_list};
use crate::puzzle::InputError;
use crate::puzzle::error::mistake;
use crate::puzzle::words::quoted;

const EQUALS: [char; 2] = ['=', '＝'];
const COLONS: [char; 2] = [':', '：'];

pub(super) fn are_in(text: &str) -> bool {
    text.contains(EQUALS) || text.contains(COLONS)
}

/// The names and the values. Names may hold brackets and quotes, so only the values are cleaned.
pub(crate) fn pairs(text: &str) -> Result<Vec<(String, String)>, InputError> {
    let is_gap = |c: char| c.is_whitespace() || ",;，；、".contains(c);
    let text = text.trim();
    let unwrapped = |ends: &&str| text.strip_prefix(&ends[..1])?.strip_suffix(&ends[1..]);
    let text = ["[]", "{}", "()"].iter().find_map(unwrapped).unwrap_or(text);
    let malformed = |part: &str| mistake!(Syntax, "{} is not of the form A=4", quoted(part.trim())).about(part.trim());
    let parts: Vec<&str> = text.split(if text.contains(EQUALS) { EQUALS } else { COLONS }).collect();
    let decimal_commas = text.contains(';');
    let mut name = parts[0].trim_matches(is_gap);
    let mut pairs = Vec::new();
    for (index, part) in parts.iter().enumerate().skip(1) {
        // Between two equals signs stand one value and the next name.
        let part = part.trim();
        let is_last = index + 1 == parts.len();
        let (value, next) =
            if is_last { (part, "") } else { part.rsplit_once(is_gap).ok_or_else(|| malformed(text))? };
        let value = value.strip_suffix(" and").or(value.strip_suffix(" &")).unwrap_or(value).trim_matches(is_gap);
        if name.is_empty() || value.is_empty() {
            return Err(malformed(&format!("{name}={value}")));
        }
        if could_be_decimal(&plain(value)) && !decimal_commas {
            return Err(decimal_or_list(value));
        }
        pairs.push((name.to_owned(), if decimal_commas { value.replace(',', ".") } else { value.to_owned() }));
        name = next;
    }
    if name.is_empty() { Ok(pairs) } else { Err(malformed(name)) }
}
