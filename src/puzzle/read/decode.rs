//! Bytes to text, whichever editor saved them.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::UnicodeNormalization;

use crate::puzzle::error::mistake;
use crate::puzzle::{InputError, MAX_FILE_BYTES};

/// Decodes to composed text with `\n` line ends.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, InputError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(mistake!(Limit, "the input is past the limit of 4 MiB"));
    }
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (unmarked_encoding(bytes), 0));
    let text = encoding
        .decode_without_bom_handling_and_without_replacement(&bytes[mark..])
        .ok_or_else(|| mistake!(Syntax, "the input starts as {} but is damaged or cut off", encoding.name()))?;
    // Old editors and exports end a file with Ctrl-Z or pad it with zeros.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\u{1a}', '\0']);
    Ok(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n").nfc().collect())
}

/// Windows-1252 comes last, since it accepts anything.
fn unmarked_encoding(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [1..=255, 0, ..] if bytes.len().is_multiple_of(2) => UTF_16LE,
        [0, 1..=255, ..] if bytes.len().is_multiple_of(2) => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}
