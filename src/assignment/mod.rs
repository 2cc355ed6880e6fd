//! The course's program, the generators that make it match C++, and its odds.

mod odds;
mod rand;
pub(crate) mod side_by_side;
mod silent;
mod wheel;

// The library offers marking an output beside the program that prints it. Nothing in this folder uses it.
pub use crate::marking::outputs::{Judgement, Report, Scheme, Submission, mark};
pub(crate) use odds::{Odds, Theory};
pub use rand::{CLibrary, Rand, seed_from_clock};
pub use silent::solve_the_wheel;
pub use wheel::*;

// `rand.rs` and `wheel.rs` use no crate, so that `wheel/` can build them alone.
impl serde::Serialize for CLibrary {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&format!("{self:?}").to_lowercase())
    }
}
