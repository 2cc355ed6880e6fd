//! Ctrl-C.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use crate::cli::disk;
use crate::cli::ending::INTERRUPTED;

/// After Ctrl-C, how long work has to stop by itself. It cannot while it waits on a pipe.
const GRACE: Duration = Duration::from_millis(500);

/// There is finished work to hand over, so only a second Ctrl-C ends the program.
static HAS_WORK_TO_KEEP: AtomicBool = AtomicBool::new(false);

/// Makes Ctrl-C set the returned flag, and end the program soon whatever it is doing.
pub(crate) fn catch() -> Arc<AtomicBool> {
    let cancel = Arc::new(AtomicBool::new(false));
    let flag = cancel.clone();
    // Without a handler, Ctrl-C still ends the program.
    let _ = ctrlc::set_handler(move || {
        if !flag.swap(true, Ordering::Relaxed) {
            if HAS_WORK_TO_KEEP.load(Ordering::Relaxed) {
                return;
            }
            thread::sleep(GRACE);
        }
        let _no_half_written_file = disk::WRITING.lock();
        std::process::exit(INTERRUPTED.into());
    });
    cancel
}

/// From now on, Ctrl-C stops the search but lets the command hand over what it has.
pub(crate) fn keep_work() {
    HAS_WORK_TO_KEEP.store(true, Ordering::Relaxed);
}
