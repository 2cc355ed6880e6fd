//! The number wheel.
pub mod assignment;
