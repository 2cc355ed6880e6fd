//! Compiling and running students' programs, each in a scratch folder of its own.

mod machine;
mod sandbox;
mod scratch;
mod watch;

use std::ffi::OsStr;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use number_wheel::assignment::{End, Ran, SUPPORT, Workshop};
use number_wheel::puzzle::printable;
use number_wheel::search::Control;
use tempfile::TempDir;

use machine::INSTALL;
use sandbox::{Job, Sandbox};
use scratch::Scratch;

/// A variable that is not set gets a pattern, so that marks are the same on every run.
const FLAGS: [&str; 7] = [
    "-std=gnu++17",
    "-w",
    "-g1",
    "-fsanitize=address,bounds,return,integer-divide-by-zero",
    "-fno-sanitize-recover=all",
    "-ftrivial-auto-var-init=pattern",
    "-fdiagnostics-color=never",
];
/// Where a kernel scatters a program's addresses widely, older sanitizers crash at random on one that can be moved.
const LINK_FLAGS: &[&str] = if cfg!(target_os = "linux") { &["-no-pie"] } else { &[] };
const SANITIZER: &str = "detect_leaks=0:print_legend=0:max_allocation_size_mb=256";

/// What all students share: the compiler, and our own code, built once.
pub struct Tools {
    compiler: PathBuf,
    sandbox: Sandbox,
    scratch: Scratch,
    control: Control,
}

/// One student's folder.
pub struct Bench<'a> {
    tools: &'a Tools,
    scratch: TempDir,
}

fn trouble(what: &str, ran: &Ran) -> io::Error {
    let said = String::from_utf8_lossy(&ran.errors);
    io::Error::other(format!("{what}\n{}", said.lines().take(5).collect::<Vec<_>>().join("\n")))
}

impl Tools {
    pub fn new(compiler: Option<&OsStr>, is_trusting: bool, control: &Control) -> io::Result<Self> {
        let compiler = machine::compiler(compiler)?;
        let scratch = Scratch::new()?;
        let support = scratch.path().join("support");
        fs::create_dir(&support)?;
        let sandbox =
            if is_trusting { Sandbox::open(&support) } else { Sandbox::closed(&support, &compiler, control)? };
        let tools = Self { compiler, sandbox, scratch, control: control.clone() };
        SUPPORT.iter().try_for_each(|(name, text)| fs::write(support.join(name), text))?;
        let build = |arguments: &[&str]| match tools.compile(&support, arguments)? {
            Ran { end: End::Exited(0), .. } => Ok(()),
            ran => Err(trouble(
                &format!("the compiler must be g++ 12 or later, or clang, with its sanitizers. {INSTALL}"),
                &ran,
            )),
        };
        // clang remembers where a precompiled header's files were, so it gets the path that each student's build has.
        let streams = tools.sandbox.support().join("streams.h").display().to_string();
        let (runtime, header) = rayon::join(
            || build(&["-c", "runtime.cpp"]),
            || build(&["-x", "c++-header", &streams, "-o", "streams.h.gch"]),
        );
        runtime.and(header)?;
        Ok(tools)
    }

    /// What the compiler calls itself.
    pub fn version(&self) -> io::Result<String> {
        let ran = self.compile(self.bench()?.scratch.path(), &["--version"])?;
        Ok(printable(String::from_utf8_lossy(&ran.output).lines().next().unwrap_or_default()))
    }

    pub fn bench(&self) -> io::Result<Bench<'_>> {
        Ok(Bench { tools: self, scratch: tempfile::tempdir_in(self.scratch.path())? })
    }

    fn compile(&self, folder: &Path, arguments: &[&str]) -> io::Result<Ran> {
        let mut command = self.sandbox.command(Job::Compile, folder, &self.compiler)?;
        command.args(FLAGS).args(arguments);
        watch::run(command, Job::Compile, &self.control)
    }
}

impl Workshop for Bench<'_> {
    fn build(&mut self, files: &[(String, String)], has_streams: bool) -> io::Result<Ran> {
        let support = |name: &str| self.tools.sandbox.support().join(name).display().to_string();
        let header = support(if has_streams { "streams.h" } else { "prelude.h" });
        let runtime = support("runtime.o");
        let mut arguments = [&["-include", &header, &runtime, "-o", "program"], LINK_FLAGS].concat();
        for (name, text) in files {
            fs::write(self.scratch.path().join(name), text)?;
            if name.ends_with(".cpp") {
                arguments.push(name);
            }
        }
        self.tools.compile(self.scratch.path(), &arguments)
    }

    fn run(&mut self, trial: &str) -> io::Result<Ran> {
        let mut command = self.tools.sandbox.command(Job::Run, self.scratch.path(), Path::new("./program"))?;
        command.env("NW_TRIAL", trial).env("ASAN_OPTIONS", SANITIZER);
        watch::run(command, Job::Run, &self.tools.control)
    }
}
