//! Running plain loops with the widest vector instructions that the processor has.

/// Only what is inlined into `work` is compiled for them. Other processors' are on from the start.
#[inline(always)]
pub(crate) fn with_vectors<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = pulp::x86::V3::try_new() {
        return avx2.vectorize(work);
    }
    work()
}
