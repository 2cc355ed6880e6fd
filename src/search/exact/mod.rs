//! Stage 3: the exact search. The walker follows a plan one node at a time, and the lanes count many side by side.

pub(super) mod lanes;
mod pool;
pub(super) mod walker;
