//! The course's program, the generators that make it match C++, its odds, and the marking of its output and its source.
//!
//! ```
//! use number_wheel::assignment::{CLibrary, run};
//!
//! let mut out = Vec::new();
//! run(&mut CLibrary::Glibc.srand(1), &mut out)?;
//! assert!(out.starts_with(b"After 1894 unsuccessful attempts"));
//! # Ok::<(), std::io::Error>(())
//! ```

pub(crate) mod mark;
mod odds;
pub(crate) mod program;
mod rand;
mod side_by_side;
mod silent;
mod wheel;

pub(crate) use mark::Sample;
pub use mark::{Cause, Formatting, Judgement, Report, Reproduction, Scheme, Submission, is_litter, mark};
pub use odds::{Odds, Theory};
pub use program::{Build, Check, End, Examined, Finding, Program, Ran, SUPPORT, Workshop};
pub use rand::{CLibrary, Rand, seed_from_clock};
pub use silent::solve_the_wheel;
pub use wheel::*;

// `rand.rs` and `wheel.rs` use no crate, so that `wheel/` can build them alone.
impl serde::Serialize for CLibrary {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&format!("{self:?}").to_lowercase())
    }
}
