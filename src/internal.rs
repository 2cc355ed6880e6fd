//! What only this project's own front ends need. **None of it is a promise**, and it may change in any release.
//!
//! Whatever they need next goes here too. An item that is public anywhere else needs a user in the manual or the
//! examples, and stays for good.

pub use crate::assignment::mark::Sample;
pub use crate::assignment::program::is_wanted;
pub use crate::jobs::booklet::{Booklet, Bound, Opener};
pub use crate::jobs::course::{Marker, Review, Row, SUGGESTED_RUBRIC, class_held_to};
pub use crate::jobs::form::{Form, Hinted, Unlisted};
pub use crate::jobs::made::{handout_picture, handout_title, pupils_names};
pub use crate::jobs::paste::{Pasted, pasted};
pub use crate::render::words::solved_with_letters;
pub use crate::teach::explain::{Rungs, rungs};
