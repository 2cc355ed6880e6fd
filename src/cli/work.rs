//! Threads, Ctrl-C, the time limit and the progress line for one piece of work.

use std::io::{self, IsTerminal};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use crate::search::Control;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::cli::args::Limits;
use crate::cli::ending::Ending;
use crate::cli::interrupt;
use crate::cli::progress::{Pace, Progress};

/// Work shorter than this shows no progress.
const QUIET: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(120);

#[derive(Clone)]
pub(crate) struct Work {
    pub(crate) control: Control,
    doing: &'static str,
    pace: Pace,
    started: Instant,
    progress: Arc<Mutex<Progress>>,
    line: ProgressBar,
}

impl Work {
    /// Call this once, before reading any input.
    pub(crate) fn start(doing: &'static str, pace: Pace, limits: &Limits) -> Result<Self, Ending> {
        let mut control = Control::default().cancel_flag(interrupt::catch());
        if let Some(limit) = limits.time_limit {
            control = control.time_limit(limit);
        }
        if let Some(threads) = limits.threads.threads {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build_global();
            pool.map_err(|error| Ending::Bad(format!("cannot start {threads} threads: {error}")))?;
        }
        let (started, progress) = (Instant::now(), Arc::new(Mutex::new(Progress::default())));
        let reported = progress.clone();
        let control = control.on_progress(move |done, total| {
            reported.lock().unwrap_or_else(PoisonError::into_inner).report(done, total, started.elapsed());
        });
        let style = ProgressStyle::with_template("{spinner} {elapsed} {wide_msg}");
        let line = ProgressBar::hidden().with_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner()));
        Ok(Self { control, doing, pace, started, progress, line })
    }

    /// Runs the long part, with progress on a terminal.
    pub(crate) fn run<T>(&self, job: impl FnOnce(&Control) -> T) -> T {
        if io::stderr().is_terminal() {
            let work = self.clone();
            thread::spawn(move || work.show_progress());
        }
        let result = job(&self.control);
        self.line.finish_and_clear();
        result
    }

    fn show_progress(&self) {
        thread::sleep(QUIET);
        self.line.set_draw_target(ProgressDrawTarget::stderr());
        while !self.line.is_finished() {
            let progress = *self.progress.lock().unwrap_or_else(PoisonError::into_inner);
            self.line.set_message(match self.control.check() {
                Ok(()) => {
                    self.doing.to_owned()
                        + &progress.words(self.pace, rayon::current_num_threads(), self.started.elapsed())
                }
                Err(_) => "Finishing; Ctrl-C gives that up".to_owned(),
            });
            self.line.tick();
            thread::sleep(TICK);
        }
    }

    /// Prints in the middle of the long part.
    pub(crate) fn print<T>(&self, print: impl FnOnce() -> T) -> T {
        self.line.suspend(print)
    }
}
