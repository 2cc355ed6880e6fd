//! Stage 3: the exact search. The walker follows a plan one node at a time, and the lanes count many side by side.

mod frame;
pub(super) mod lanes;
mod pool;
mod state;
pub(super) mod walker;
