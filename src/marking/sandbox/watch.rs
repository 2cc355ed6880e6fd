//! Running one command within its limits, and leaving none of its processes behind.

use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::process::{Child, Command};
use std::thread;
use std::time::{Duration, Instant};

use crate::marking::programs::{End, Ran};
use crate::search::Control;

use super::confine::Activity;

const TICK: Duration = Duration::from_millis(2);
/// A compiler grows slowly, and looking at its processes so often would take a tenth of the time.
const COMPILERS_TICK: Duration = Duration::from_millis(8);
/// As a shell gives it for a program that was killed.
const KILLED: i32 = 137;

/// Dropping it ends the command, and all that it started.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.0),
            rustix::process::Signal::KILL,
        );
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Runs a command to its end or to a limit. It fails if the command cannot start, or on Ctrl-C.
pub(crate) fn run(mut command: Command, job: Activity, control: &Control) -> io::Result<Ran> {
    // Unlike a pipe, a file never makes either side wait.
    let (mut output, mut errors) = (tempfile::tempfile()?, tempfile::tempfile()?);
    command.stdout(output.try_clone()?).stderr(errors.try_clone()?);
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let (mut running, started) = (Running(command.spawn()?), Instant::now());
    let end = loop {
        thread::sleep(if job == Activity::Compile { COMPILERS_TICK } else { TICK });
        control.check().map_err(io::Error::other)?;
        let status = running.0.try_wait()?;
        if output.metadata()?.len().max(errors.metadata()?.len()) >= job.output() {
            break End::Output;
        } else if let Some(status) = status {
            break End::Exited(status.code().unwrap_or(KILLED));
        } else if memory(running.0.id()) > job.memory() {
            break End::Memory;
        } else if started.elapsed() > job.time() {
            break End::Time;
        }
    };
    drop(running);
    Ok(Ran { end, output: kept(&mut output, job)?, errors: kept(&mut errors, job)? })
}

fn kept(file: &mut File, job: Activity) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(job.output()).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The bytes that a process and those under it hold, with their page tables. Only Linux tells.
fn memory(process: u32) -> u64 {
    let about = |file: &str| fs::read_to_string(format!("/proc/{process}/{file}")).unwrap_or_default();
    let mut bytes = 0;
    for line in about("status").lines() {
        if let ["VmRSS:" | "VmPTE:", kibibytes, _] = line.split_whitespace().collect::<Vec<_>>()[..] {
            bytes += 1024 * kibibytes.parse().unwrap_or(0);
        }
    }
    let children = about(&format!("task/{process}/children"));
    bytes + children.split_whitespace().filter_map(|child| child.parse().ok()).map(memory).sum::<u64>()
}
