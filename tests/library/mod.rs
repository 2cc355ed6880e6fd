//! The library, through its public API.

mod addends;
mod assignment;
mod counts;
mod input;
mod mark;
mod reading;
mod released_api;
