//! Keeping a stranger's code from the network, from the marker's files and from other students', with bubblewrap.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::marking::programs::End;
use crate::search::Control;

use super::machine::{how_to_isolate, on_path};
use super::{trouble, watch};

/// All that a compiler needs of the machine.
const SYSTEM: [&str; 7] = ["/usr", "/bin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache", "/opt/rh"];
const MIB: u64 = 1 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Activity {
    Compile,
    /// A run with the harness, which ends a program that only loops far sooner, and makes sleeping take no time.
    Run,
    /// A run with none, on a seed that may take many attempts.
    PlainRun,
}

impl Activity {
    /// By the wall.
    pub(crate) fn time(self) -> Duration {
        Duration::from_millis(match self {
            Self::Compile => 30_000,
            Self::Run => 1700,
            Self::PlainRun => 10_000,
        })
    }

    pub(crate) fn memory(self) -> u64 {
        MIB * if self == Self::Compile { 1024 } else { 256 }
    }

    /// For each of its two streams.
    pub(crate) fn output(self) -> u64 {
        MIB * if self == Self::Run { 1 } else { 16 }
    }

    /// For all of `/tmp`.
    fn disk(self) -> u64 {
        MIB * if self == Self::Compile { 128 } else { 1 }
    }

    /// For any one file, which its streams are too.
    fn file_size(self) -> u64 {
        self.disk().max(self.output())
    }
}

pub(crate) struct Sandbox {
    support: PathBuf,
    /// There are none with `--trust`.
    walls: Option<Walls>,
}

struct Walls {
    bubblewrap: PathBuf,
    compiler: PathBuf,
}

impl Sandbox {
    pub(crate) fn open(support: &Path) -> Self {
        // A program of the same user could otherwise reach our memory, and the files that we have open.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_dumpable_behavior(rustix::process::DumpableBehavior::NotDumpable);
        Self { support: support.to_owned(), walls: None }
    }

    pub(crate) fn closed(support: &Path, compiler: &Path, control: &Control) -> io::Result<Self> {
        let (Some(bubblewrap), Some(filter)) = (on_path("bwrap".as_ref()), call_filter()) else {
            return Err(io::Error::other(how_to_isolate("")));
        };
        fs::write(support.join("filter"), filter)?;
        let sandbox =
            Self { support: support.to_owned(), walls: Some(Walls { bubblewrap, compiler: compiler.to_owned() }) };
        let ran = watch::run(sandbox.command(Activity::Run, support, Path::new("true"))?, Activity::Run, control)?;
        if ran.end == End::Exited(0) {
            Ok(sandbox)
        } else {
            Err(trouble(&how_to_isolate(&String::from_utf8_lossy(&ran.errors)), &ran))
        }
    }

    /// Where a job finds our own files.
    pub(crate) fn support(&self) -> &Path {
        if self.walls.is_some() { Path::new("/support") } else { &self.support }
    }

    /// A command that starts a program in a folder. Only a compiler may write there.
    pub(crate) fn command(&self, job: Activity, folder: &Path, program: &Path) -> io::Result<Command> {
        let Some(walls) = &self.walls else {
            let mut command = Command::new(folder.join(program));
            command.current_dir(folder).env("LC_ALL", "C").env("TMPDIR", folder).stdin(Stdio::null());
            return Ok(command);
        };
        let mut command = Command::new(&walls.bubblewrap);
        command.env_clear().env("PATH", "/usr/local/bin:/usr/bin:/bin");
        command.args(["--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"]);
        for path in SYSTEM {
            command.args(["--ro-bind-try", path, path]);
        }
        command.args(["--proc", "/proc", "--dev", "/dev", "--size", &job.disk().to_string(), "--tmpfs", "/tmp"]);
        if job == Activity::Compile {
            if !SYSTEM.iter().any(|system| walls.compiler.starts_with(system)) {
                command.arg("--ro-bind").args([&walls.compiler, &walls.compiler]);
            }
            command.arg("--ro-bind").arg(&self.support).arg("/support");
            command.arg("--bind").arg(folder).arg("/student").stdin(Stdio::null());
        } else {
            // Bubblewrap reads the filter from the program's input, and leaves it none.
            command.arg("--ro-bind").arg(folder).args(["/student", "--seccomp", "0"]);
            command.stdin(File::open(self.support.join("filter"))?);
        }
        command.args(["--remount-ro", "/dev", "--remount-ro", "/", "--chdir", "/student"]);
        command.args(["prlimit", "--core=0", "--nofile=256", &format!("--fsize={}", job.file_size())]).arg(program);
        Ok(command)
    }
}

/// A program may start no process or thread, so one limit on memory holds, and may keep none where that cannot see it.
#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
fn call_filter() -> Option<Vec<u8>> {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
    /// The same calls have a second number in x86's 32-bit pointer mode.
    const X32: i64 = 0x4000_0000;
    let mut denied = vec![libc::SYS_clone, libc::SYS_clone3, libc::SYS_unshare, libc::SYS_socket, libc::SYS_socketpair];
    denied.extend([libc::SYS_memfd_create, libc::SYS_shmget, libc::SYS_msgget, libc::SYS_io_uring_setup]);
    #[cfg(target_arch = "x86_64")]
    denied.extend([libc::SYS_fork, libc::SYS_vfork]);
    let rules = denied.into_iter().flat_map(|call| [(call, Vec::new()), (call | X32, Vec::new())]).collect();
    let refusal = SeccompAction::Errno(libc::EPERM as u32);
    let filter =
        SeccompFilter::new(rules, SeccompAction::Allow, refusal, std::env::consts::ARCH.try_into().ok()?).ok()?;
    let mut bytes = Vec::new();
    for step in BpfProgram::try_from(filter).ok()? {
        bytes.extend([&step.code.to_ne_bytes()[..], &[step.jt, step.jf], &step.k.to_ne_bytes()].concat());
    }
    Some(bytes)
}

#[cfg(not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))))]
fn call_filter() -> Option<Vec<u8>> {
    None
}
