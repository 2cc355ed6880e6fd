//! Course systems' downloads: their zips, and whose files are in them.

mod archive;
pub(super) mod named;
mod students;

pub(crate) use archive::Upload;
pub(crate) use named::Student;
pub(crate) use students::HandIn;
