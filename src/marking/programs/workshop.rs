//! What marking needs of a machine: a compiler, and a place to run a stranger's program.

use std::io;
use std::ops::RangeInclusive;

/// What a [`Workshop`] needs beside a student's files, by name.
pub(crate) const SUPPORT: [(&str, &str); 5] = [
    ("habits.h", include_str!("habits.h")),
    ("prelude.h", include_str!("prelude.h")),
    // Nearly every program uses the streams, so these two are worth precompiling.
    ("habits-streams.h", "#include \"habits.h\"\n#include <iomanip>\n#include <iostream>\n"),
    ("prelude-streams.h", "#include \"prelude.h\"\n#include <iomanip>\n#include <iostream>\n"),
    ("runtime.cpp", include_str!("runtime.cpp")),
];

/// Builds and runs one student's program. The library itself runs nothing.
pub(crate) trait Workshop {
    /// Compiles and links. It keeps the latest plain program, and the latest hooked one.
    fn build(&mut self, build: &Build<'_>) -> io::Result<Ran>;

    /// Prints the text that the compiler would see, with its line markers.
    fn preprocess(&mut self, build: &Build<'_>) -> io::Result<Ran>;

    /// Runs the hooked program, with no input, and with this as the variable `NW_TRIAL`.
    fn run(&mut self, trial: &str) -> io::Result<Ran>;

    /// Runs the plain program on the real clock, and gives the seconds that it may have read there.
    fn run_plain(&mut self) -> io::Result<(Ran, RangeInclusive<u32>)>;

    /// Has the marker named a standard of C++? Then no other is tried.
    fn has_fixed_standard(&self) -> bool;
}

/// One job for the compiler.
#[derive(Clone, Copy)]
pub(crate) struct Build<'a> {
    /// Each file's name and text. Those whose names end in `.cpp` are compiled.
    pub(crate) files: &'a [(String, String)],
    /// With `prelude.h`, `runtime.cpp` and the sanitizers. A plain build has only `habits.h`.
    pub(crate) is_hooked: bool,
    /// The program includes both `<iostream>` and `<iomanip>`.
    pub(crate) has_streams: bool,
    /// The year of the standard of C++, such as 20, if it is not the usual one.
    pub(crate) standard: Option<u8>,
}

/// What a compiler or a program did.
#[derive(Clone, Debug)]
pub(crate) struct Ran {
    /// How it ended.
    pub(crate) end: End,
    /// Its standard output.
    pub(crate) output: Vec<u8>,
    /// Its standard error.
    pub(crate) errors: Vec<u8>,
}

/// How a compiler or a program ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    /// With this code, which is 128 and more for a signal.
    Exited(i32),
    /// It was stopped at the limit of time.
    Time,
    /// It was stopped at the limit of memory.
    Memory,
    /// It was stopped at the limit of output.
    Output,
}
