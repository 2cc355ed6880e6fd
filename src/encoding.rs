//! Bytes to text, whichever editor or shell saved them, and text that is safe to show.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::UnicodeNormalization;

/// The most bytes in a puzzle file, an answer or a student's output.
pub(crate) const MAX_FILE_BYTES: usize = 4 << 20;

#[derive(Debug)]
pub(crate) enum NotText {
    /// The bytes start in this encoding, and do not keep to it.
    Damaged(&'static str),
    Binary,
}

/// Composed text with `\n` line ends. This is the one place where bytes become text.
pub(crate) fn decoded(bytes: &[u8]) -> Result<String, NotText> {
    let (text, encoding, is_damaged) = unmarked_encoding(bytes).decode(bytes);
    if is_damaged {
        return Err(NotText::Damaged(encoding.name()));
    }
    // Old editors and exports end a file with Ctrl-Z or pad it with zeros.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\u{1a}', '\0']);
    if text.contains('\0') {
        return Err(NotText::Binary);
    }
    Ok(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n").nfc().collect())
}

/// For bytes with no byte order mark, which stored puzzle files may lack. Windows-1252 accepts anything.
fn unmarked_encoding(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [1..=255, 0, ..] if bytes.len().is_multiple_of(2) => UTF_16LE,
        [0, 1..=255, ..] if bytes.len().is_multiple_of(2) => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}

/// The text with a space for each control character and direction override, so that it stays text wherever it goes.
pub(crate) fn printable(text: &str) -> String {
    text.chars().map(|c| if is_unprintable(c) { ' ' } else { c }).collect()
}

pub(crate) fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}
