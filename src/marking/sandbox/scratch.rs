//! A temporary folder that goes however the program ends.

use std::io;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

/// It waits for its input to close, which that does even if we are killed.
const SWEEP: &str = r#"trap '' HUP INT TERM; read -r _; rm -rf -- "$0" || { sleep 1; rm -rf -- "$0"; }"#;

pub(crate) struct Scratch {
    folder: TempDir,
    /// There is none where there is no shell.
    sweeper: Option<Child>,
}

impl Scratch {
    pub(crate) fn new() -> io::Result<Self> {
        let folder = tempfile::Builder::new().prefix("number-wheel-").tempdir()?;
        let mut sweep = Command::new("/bin/sh");
        sweep.args(["-c", SWEEP]).arg(folder.path()).env("PATH", "/usr/bin:/bin");
        let sweeper = sweep.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok();
        Ok(Self { folder, sweeper })
    }

    pub(crate) fn path(&self) -> &Path {
        self.folder.path()
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // Waiting closes its input first.
        let _ = self.sweeper.as_mut().map(Child::wait);
    }
}
