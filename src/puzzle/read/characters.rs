//! The many ways to type one character.

use unicode_normalization::UnicodeNormalization;

/// The zeros of the Arabic, Persian and Devanagari digits.
const OTHER_ZEROS: [u32; 3] = [0x660, 0x6f0, 0x966];
/// How far a full-width character is from its ASCII twin.
const FULL_WIDTH_OFFSET: u32 = 0xfee0;

pub(super) fn is_box_drawing(c: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&c)
}

/// The form in which two names are compared: case and the composition of accents do not matter.
pub(crate) fn folded(name: &str) -> String {
    name.nfd().flat_map(char::to_lowercase).flat_map(char::to_uppercase).flat_map(char::to_lowercase).nfc().collect()
}

/// Undoes a word processor's quotes, dashes and spaces, one character for one.
pub(super) fn straightened(text: &str) -> String {
    text.chars().map(straight).collect()
}

/// Text that holds values, with a word processor's marks and other keyboards' digits made ASCII.
pub(crate) fn plain(text: &str) -> String {
    text.chars().map(plain_char).collect()
}

pub(crate) fn plain_char(c: char) -> char {
    match straight(c) {
        c @ '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - FULL_WIDTH_OFFSET).unwrap_or(c),
        '、' | '،' => ',',
        c => OTHER_ZEROS.iter().find_map(|&zero| char::from_digit(u32::from(c).checked_sub(zero)?, 10)).unwrap_or(c),
    }
}

fn straight(c: char) -> char {
    match c {
        '“' | '”' | '„' | '‟' | '«' | '»' | '″' => '"',
        '‘' | '’' | '‚' | '′' => '\'',
        '−' | '‐'..='―' => '-',
        '⁄' | '∕' => '/',
        '\u{200b}' | '\u{feff}' => ' ',
        c if c.is_whitespace() && !c.is_ascii() => ' ',
        c => c,
    }
}

pub(super) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// A letter of any script, a shape or an emoji. Crosses and the heavy signs of arithmetic are none.
pub(super) fn is_letter(c: char) -> bool {
    let is_shape = matches!(c, '■'..='➿' | '\u{2b00}'..='\u{2bff}' | '\u{1f300}'..='\u{1faff}');
    c.is_alphabetic() || (is_shape && !"✕✖✗➕➖➗".contains(c))
}
