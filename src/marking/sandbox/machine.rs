//! Finding programs on this machine, and what to do where one is missing.

use std::env;
use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};

/// What gives a compiler here, and isolation if there is any to be had.
pub(crate) const INSTALL: &str = if cfg!(windows) {
    "On Windows, run `wsl --install`, and use the Linux build of number-wheel there"
} else if cfg!(target_os = "macos") {
    "On macOS, `xcode-select --install` gives a compiler, and there is no isolation"
} else {
    "On Debian or Ubuntu: sudo apt install g++ bubblewrap; clang needs libclang-rt-dev too"
};

const APPARMOR: &str = "bubblewrap is installed, but may not make its namespaces. On Ubuntu 24.04, AppArmor forbids that until its profile is loaded:
  sudo apt install apparmor-profiles
  sudo install -m 644 /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/
  sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict
It said:";

pub(crate) fn on_path(program: &OsStr) -> Option<PathBuf> {
    let places: Vec<PathBuf> = if Path::new(program).components().count() > 1 {
        vec![std::path::absolute(program).ok()?]
    } else {
        env::split_paths(&env::var_os("PATH")?).map(|folder| folder.join(program)).collect()
    };
    let with_suffix = |path: PathBuf| [path.clone(), path.with_added_extension(env::consts::EXE_EXTENSION)];
    places.into_iter().flat_map(with_suffix).find(|path| path.is_file())
}

/// A compiler, and the flags that the marker gave it.
pub(crate) struct Compiler {
    pub(crate) program: PathBuf,
    pub(crate) flags: Vec<String>,
}

/// The compiler that is named, or else `$CXX`, or else `c++`.
pub(crate) fn compiler(named: Option<&OsStr>) -> io::Result<Compiler> {
    let chosen = named.map(OsString::from).or(env::var_os("CXX").filter(|name| !name.is_empty()));
    let names = chosen.map_or(["c++", "g++", "clang++"].map(OsString::from).to_vec(), |name| vec![name]);
    names.iter().find_map(|name| with_flags(name)).ok_or_else(|| {
        io::Error::other(format!(
            "there is no C++ compiler {}. {INSTALL}; or name one with --compiler",
            names[0].display()
        ))
    })
}

/// A path may hold spaces, so a command is split into words only if it is not one.
fn with_flags(command: &OsStr) -> Option<Compiler> {
    if let Some(program) = on_path(command) {
        return Some(Compiler { program, flags: Vec::new() });
    }
    let words = shlex::split(command.to_str()?)?;
    let (name, flags) = words.split_first()?;
    Some(Compiler { program: on_path(name.as_ref())?, flags: flags.to_vec() })
}

/// What to do where there is no bubblewrap, or it failed with these words.
pub(crate) fn how_to_isolate(said: &str) -> String {
    if ["setting up uid map: Permission denied", "RTM_NEWADDR: Operation not permitted"]
        .iter()
        .any(|sign| said.contains(sign))
    {
        return APPARMOR.to_owned();
    }
    let need = "students' programs are isolated with bubblewrap 0.7 or later, on Linux";
    let install = if said.is_empty() { INSTALL } else { "The one that is installed does not work here" };
    format!("{need}. {install}. To run them with all your own rights, add --trust")
}
