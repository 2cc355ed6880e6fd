//! The library, through its public API.

mod addends;
mod assignment;
mod counts;
mod dice;
mod equation_styles;
mod grid_styles;
mod input;
mod mark;
mod reading;
