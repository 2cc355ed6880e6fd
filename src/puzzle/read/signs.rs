//! The signs of a line that multiplies. Its grammar is that of one that adds, so they are read as plus and minus.

use super::characters::folded;

const TIMES: [char; 6] = ['×', '✕', '*', '·', '⋅', '∙'];

/// The line with those signs replaced, byte for byte so that places hold. `None` if it has none.
///
/// A sign stands between two terms, with a space on both sides or on neither, and is no part of a declared name.
pub(super) fn as_adding(line: &str, is_declared: &dyn Fn(&str) -> bool) -> Option<String> {
    let mut adding = String::new();
    for word in line.split_inclusive(char::is_whitespace) {
        let is_name = is_declared(&folded(word.trim_end()));
        for sign in word.chars() {
            let (before, after) = (&line[..adding.len()], &line[adding.len() + sign.len_utf8()..]);
            let is_spaced = before.ends_with(char::is_whitespace);
            let is_between = before.trim_end().ends_with(|c: char| c.is_alphanumeric() || c == ')')
                && after.trim_start().starts_with(|c: char| c.is_alphanumeric() || "(-−".contains(c))
                && is_spaced == after.starts_with(char::is_whitespace);
            // Some languages have a dot inside words.
            let may_be_spelling = sign == '·' && !is_spaced && !line.contains('=');
            let replacement = match sign {
                _ if is_name || !is_between || may_be_spelling => None,
                '÷' if is_spaced => Some('-'),
                _ => TIMES.contains(&sign).then_some('+'),
            };
            adding.push(replacement.unwrap_or(sign));
            adding.extend(replacement.iter().flat_map(|_| std::iter::repeat_n(' ', sign.len_utf8() - 1)));
        }
    }
    (adding != line).then_some(adding)
}
