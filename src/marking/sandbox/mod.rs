//! Compiling and running students' programs, each in a scratch folder of its own.

mod confine;
mod machine;
mod scratch;
mod watch;

use std::ffi::OsStr;
use std::fs;
use std::io;
use std::ops::RangeInclusive;
use std::path::Path;
use std::time::{SystemTime, UNIX_EPOCH};

use crate::marking::programs::{Build, End, Ran, SUPPORT, Workshop};
use crate::puzzle::printable;
use crate::search::Control;
use tempfile::TempDir;

use confine::{Activity, Sandbox};
use machine::{Compiler, INSTALL};
use scratch::Scratch;

const FLAGS: [&str; 2] = ["-w", "-fdiagnostics-color=never"];
const USUAL_STANDARD: u8 = 17;
/// A variable that is not set gets a pattern, so that marks are the same on every run.
const HOOKED_FLAGS: [&str; 4] = [
    "-g1",
    "-fsanitize=address,bounds,return,integer-divide-by-zero",
    "-fno-sanitize-recover=all",
    "-ftrivial-auto-var-init=pattern",
];
/// Where a kernel scatters a program's addresses widely, older sanitizers crash at random on one that can be moved.
const LINK_FLAGS: &[&str] = if cfg!(target_os = "linux") { &["-no-pie"] } else { &[] };
const SANITIZER: &str = "detect_leaks=0:print_legend=0:max_allocation_size_mb=256";

/// What all students share: the compiler, and our own code, built once.
pub(crate) struct Tools {
    compiler: Compiler,
    sandbox: Sandbox,
    scratch: Scratch,
    control: Control,
}

/// One student's folder.
pub(crate) struct Bench<'a> {
    tools: &'a Tools,
    scratch: TempDir,
}

fn trouble(what: &str, ran: &Ran) -> io::Error {
    let said = String::from_utf8_lossy(&ran.errors);
    io::Error::other(format!("{what}\n{}", said.lines().take(5).collect::<Vec<_>>().join("\n")))
}

impl Tools {
    pub(crate) fn new(compiler: Option<&OsStr>, is_trusting: bool, control: &Control) -> io::Result<Self> {
        let compiler = machine::compiler(compiler)?;
        let scratch = Scratch::new()?;
        let support = scratch.path().join("support");
        fs::create_dir(&support)?;
        let sandbox =
            if is_trusting { Sandbox::open(&support) } else { Sandbox::closed(&support, &compiler.program, control)? };
        let tools = Self { compiler, sandbox, scratch, control: control.clone() };
        SUPPORT.iter().try_for_each(|(name, text)| fs::write(support.join(name), text))?;
        let build = |is_hooked: bool, arguments: &[&str]| match tools.compile(&support, is_hooked, None, arguments)? {
            Ran { end: End::Exited(0), .. } => Ok(()),
            ran => Err(trouble(
                &format!(
                    "the compiler must be g++ 12 or later, or clang, with its sanitizers, for C++11 or later. {INSTALL}"
                ),
                &ran,
            )),
        };
        // clang remembers where a precompiled header's files were, so it gets the path that each student's build has.
        let precompile = |is_hooked: bool, header: &str| {
            build(is_hooked, &["-x", "c++-header", &tools.support(header), "-o", &format!("{header}.gch")])
        };
        let (hooked, others) = rayon::join(
            || precompile(true, "prelude-streams.h"),
            || build(true, &["-c", "runtime.cpp"]).and_then(|()| precompile(false, "habits-streams.h")),
        );
        others.and(hooked)?;
        Ok(tools)
    }

    /// What the compiler calls itself.
    pub(crate) fn version(&self) -> io::Result<String> {
        let ran = self.compile(self.bench()?.scratch.path(), false, None, &["--version"])?;
        Ok(printable(String::from_utf8_lossy(&ran.output).lines().next().unwrap_or_default()))
    }

    pub(crate) fn bench(&self) -> io::Result<Bench<'_>> {
        Ok(Bench { tools: self, scratch: tempfile::tempdir_in(self.scratch.path())? })
    }

    /// The path by which the compiler finds one of our files.
    fn support(&self, name: &str) -> String {
        self.sandbox.support().join(name).display().to_string()
    }

    fn has_fixed_standard(&self) -> bool {
        self.compiler.flags.iter().any(|flag| flag.trim_start_matches('-').starts_with("std="))
    }

    fn compile(&self, folder: &Path, is_hooked: bool, standard: Option<u8>, arguments: &[&str]) -> io::Result<Ran> {
        let mut command = self.sandbox.command(Activity::Compile, folder, &self.compiler.program)?;
        command.args(&self.compiler.flags).args(FLAGS);
        if !self.has_fixed_standard() {
            // The oldest compilers that we take know C++23 only by its working name.
            command.arg(format!("-std=gnu++{}", standard.unwrap_or(USUAL_STANDARD)).replace("23", "2b"));
        }
        if is_hooked {
            command.args(HOOKED_FLAGS);
        }
        command.args(arguments);
        watch::run(command, Activity::Compile, &self.control)
    }
}

impl Bench<'_> {
    /// Compiles a build's files. `including` is the flag that takes our header.
    fn compile(&self, build: &Build<'_>, including: &str, arguments: &[&str]) -> io::Result<Ran> {
        let base = if build.is_hooked { "prelude" } else { "habits" };
        // A precompiled header serves only the standard that it was made for.
        let streams = if build.has_streams && build.standard.is_none() { "-streams" } else { "" };
        let header = self.tools.support(&format!("{base}{streams}.h"));
        let mut arguments = [&[including, &header], arguments].concat();
        for (name, text) in build.files {
            fs::write(self.scratch.path().join(name), text)?;
            if name.ends_with(".cpp") {
                arguments.push(name);
            }
        }
        self.tools.compile(self.scratch.path(), build.is_hooked, build.standard, &arguments)
    }
}

impl Workshop for Bench<'_> {
    fn build(&mut self, build: &Build<'_>) -> io::Result<Ran> {
        if build.is_hooked {
            let runtime = self.tools.support("runtime.o");
            self.compile(build, "-include", &[&[&runtime, "-o", "program"], LINK_FLAGS].concat())
        } else {
            self.compile(build, "-include", &["-o", "plain"])
        }
    }

    fn preprocess(&mut self, build: &Build<'_>) -> io::Result<Ran> {
        self.compile(build, "-imacros", &["-E"])
    }

    fn run(&mut self, trial: &str) -> io::Result<Ran> {
        let mut command = self.tools.sandbox.command(Activity::Run, self.scratch.path(), Path::new("./program"))?;
        command.env("NW_TRIAL", trial).env("ASAN_OPTIONS", SANITIZER);
        watch::run(command, Activity::Run, &self.tools.control)
    }

    fn run_plain(&mut self) -> io::Result<(Ran, RangeInclusive<u32>)> {
        let now = || SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs() as u32;
        let command = self.tools.sandbox.command(Activity::PlainRun, self.scratch.path(), Path::new("./plain"))?;
        // `time` reads a coarser clock, which may still be in the second before.
        let first = now().saturating_sub(1);
        let ran = watch::run(command, Activity::PlainRun, &self.tools.control)?;
        Ok((ran, first..=now()))
    }

    fn has_fixed_standard(&self) -> bool {
        self.tools.has_fixed_standard()
    }
}
