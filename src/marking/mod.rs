//! Marking the assignment. Each folder uses only those before it.
//!
//! - [`outputs`]: is this what the required program prints?
//! - [`programs`]: is this source right, function by function?
//! - [`systems`]: whose files are these, in a course system's download?
//! - [`marks`]: what is each worth, and what goes back to the marker, the student and the gradebook?
//! - `sandbox`: the compiler and the walls. It alone runs anything, so only the command line has it.

pub(crate) mod marks;
pub(crate) mod outputs;
pub(crate) mod programs;
#[cfg(feature = "cli")]
pub(crate) mod sandbox;
pub(crate) mod systems;
