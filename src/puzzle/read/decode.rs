//! The bytes of a puzzle or an answer as text.

use crate::encoding::{NotText, decoded};
use crate::failure::{Failure, failure};
use crate::puzzle::MAX_FILE_BYTES;

/// The text of a file in UTF-8, UTF-16 or Windows-1252, as every reader here takes it.
pub(crate) fn file_text(bytes: &[u8]) -> Result<String, Failure> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(failure!(Limit, "limit-bytes"));
    }
    decoded(bytes).map_err(|why| match why {
        NotText::Damaged(encoding) => failure!(Syntax, "file-damaged", encoding),
        NotText::Binary => failure!(Syntax, "file-not-text"),
    })
}
