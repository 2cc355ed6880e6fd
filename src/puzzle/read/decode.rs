//! The bytes of a puzzle or an answer as text.

use crate::encoding::decoded;
use crate::puzzle::error::mistake;
use crate::puzzle::{InputError, MAX_FILE_BYTES};

pub(crate) fn decode(bytes: &[u8]) -> Result<String, InputError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(mistake!(Limit, "the input is past the limit of 4 MiB"));
    }
    decoded(bytes).map_err(|encoding| mistake!(Syntax, "the input starts as {encoding} but is damaged or cut off"))
}
