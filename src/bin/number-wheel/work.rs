//! Threads, Ctrl-C, the time limit and the progress bar for one piece of work.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use number_wheel::search::Control;

use crate::args::Limits;
use crate::disk;
use crate::ending::{Ending, INTERRUPTED};

/// Work shorter than this shows no progress.
const QUIET: Duration = Duration::from_millis(500);
/// After Ctrl-C, how long work has to stop by itself. It cannot while it waits on a pipe.
const GRACE: Duration = Duration::from_millis(500);

pub struct Work {
    pub control: Control,
    bar: ProgressBar,
}

/// Makes Ctrl-C set the returned flag, and end the program soon whatever it is doing.
fn catch_ctrl_c() -> Arc<AtomicBool> {
    let cancel = Arc::new(AtomicBool::new(false));
    let flag = cancel.clone();
    // Without a handler, Ctrl-C still ends the program.
    let _ = ctrlc::set_handler(move || {
        flag.store(true, Ordering::Relaxed);
        thread::sleep(GRACE);
        let _no_half_written_file = disk::WRITING.lock();
        std::process::exit(INTERRUPTED.into());
    });
    cancel
}

impl Work {
    /// Call this once, before reading any input.
    pub fn start(doing: &'static str, limits: &Limits) -> Result<Self, Ending> {
        let mut control = Control::default().cancel_flag(catch_ctrl_c());
        if let Some(limit) = limits.time_limit {
            control = control.time_limit(limit);
        }
        if let Some(threads) = limits.threads.threads {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build_global();
            pool.map_err(|error| Ending::Bad(format!("cannot start {threads} threads: {error}")))?;
        }
        let bar = ProgressBar::hidden().with_message(doing).with_style(style("{spinner} {msg} {elapsed}"));
        let reported = bar.clone();
        let control = control.on_progress(move |done, total| {
            if reported.length().is_none() {
                reported.set_style(style("{msg} [{bar:30}] {percent}%, about {eta} left"));
            }
            reported.set_length(total);
            reported.set_position(done);
        });
        Ok(Self { control, bar })
    }

    /// Runs the long part, with progress on a terminal.
    pub fn run<T>(&self, job: impl FnOnce(&Control) -> T) -> T {
        if io::stderr().is_terminal() {
            let bar = self.bar.clone();
            thread::spawn(move || {
                thread::sleep(QUIET);
                if !bar.is_finished() {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                    bar.enable_steady_tick(Duration::from_millis(120));
                }
            });
        }
        let result = job(&self.control);
        self.bar.finish_and_clear();
        result
    }

    /// Prints in the middle of the long part.
    pub fn print<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_spinner()).progress_chars("=> ")
}
