//! Every integration test, as one binary: each further one would be compiled and linked on its own.

mod assignment;
#[cfg(feature = "cli")]
mod cli;
