//! The readers, on puzzles and answers as people write them.

mod dice;
mod equation_styles;
mod grid_styles;
mod input;
mod printed;
mod reading;
