//! Getting a student's program to build: under the usual standard of C++, and failing that under the others.

use std::io;

use super::{Build, End, Program, Ran, Workshop};

/// The likeliest first.
const OTHER_STANDARDS: [u8; 3] = [20, 14, 23];

pub(super) enum BuildResult {
    /// Under this standard, if it is not the usual one.
    Yes(Option<u8>),
    /// What the compiler said under the usual standard.
    No(Ran),
    /// The compiler went past one of its limits.
    Stopped,
}

impl Program {
    pub(super) fn plainly<'a>(&self, files: &'a [(String, String)], standard: Option<u8>) -> Build<'a> {
        let has_streams = self.includes("iostream") && self.includes("iomanip");
        Build { files, is_hooked: false, has_streams, standard }
    }

    pub(super) fn with_hooks<'a>(&self, files: &'a [(String, String)], standard: Option<u8>) -> Build<'a> {
        Build { is_hooked: true, ..self.plainly(files, standard) }
    }
}

/// Builds it with nothing of the harness, so that it succeeds only if it would for the student.
pub(super) fn plainly(program: &Program, workshop: &mut dyn Workshop) -> io::Result<BuildResult> {
    let files = program.plain();
    let usual = workshop.build(&program.plainly(&files, None))?;
    match usual.end {
        End::Exited(0) => return Ok(BuildResult::Yes(None)),
        End::Exited(_) if workshop.has_fixed_standard() => return Ok(BuildResult::No(usual)),
        End::Exited(_) => {}
        _ => return Ok(BuildResult::Stopped),
    }
    for standard in OTHER_STANDARDS.map(Some) {
        match workshop.build(&program.plainly(&files, standard))?.end {
            End::Exited(0) => return Ok(BuildResult::Yes(standard)),
            End::Exited(_) => {}
            // No limit is waited out twice.
            _ => break,
        }
    }
    Ok(BuildResult::No(usual))
}
