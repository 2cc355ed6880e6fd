//! The one place that writes files. It writes each whole or not at all, and never over somebody's work.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use atomic_write_file::AtomicWriteFile;
use same_file::Handle;

use crate::cli::output;
use crate::language::{Phrase, phrase};

/// Says whether a file's contents are of the kind that is to take its place.
pub(crate) type IsAlike<'a> = &'a (dyn Fn(&[u8]) -> bool + Sync);

/// Held while a file is written, so that Ctrl-C waits for the end of it.
pub(crate) static WRITING: Mutex<()> = Mutex::new(());
/// The files that this run has read, by their real paths.
static INPUTS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
/// As many links in a row as Linux follows.
const MAX_LINKS: usize = 40;

/// Keeps a file that is being read from being written over, under any name.
pub(crate) fn protect(input: &Path) {
    INPUTS.lock().unwrap_or_else(PoisonError::into_inner).extend(input.canonicalize());
}

/// Fails if `write` would, and leaves nothing behind.
pub(crate) fn check(path: &Path, is_alike: IsAlike<'_>) -> io::Result<()> {
    let _writing = WRITING.lock();
    open(path, is_alike)?.map_or(Ok(()), AtomicWriteFile::discard)
}

pub(crate) fn write(path: &Path, is_alike: IsAlike<'_>, bytes: &[u8]) -> io::Result<()> {
    let writing = WRITING.lock();
    let Some(mut file) = open(path, is_alike)? else {
        // A pipe may never be read, and Ctrl-C must not wait for that.
        drop(writing);
        return fs::write(path, bytes);
    };
    file.write_all(bytes)?;
    file.commit()
}

/// Writes what a run that was cut short has, unless that would take the place of a file. Says whether it did.
pub(crate) fn write_part(path: &Path, is_alike: IsAlike<'_>, bytes: &[u8]) -> io::Result<bool> {
    let is_free = !fs::metadata(path).is_ok_and(|found| found.is_file() && found.len() > 0);
    if is_free {
        write(path, is_alike, bytes)?;
    }
    Ok(is_free)
}

fn refusal<T>(why: Phrase) -> io::Result<T> {
    Err(io::Error::other(output::say(why)))
}

/// Fails if a file is an input, or holds work of another kind.
fn may_replace(path: &Path, is_alike: IsAlike<'_>) -> io::Result<()> {
    let is_read = INPUTS.lock().unwrap_or_else(PoisonError::into_inner).contains(&path.canonicalize()?);
    if is_read || Handle::stdin().ok() == Some(Handle::from_path(path)?) {
        return refusal(phrase!("terminal-own-file"));
    }
    // A swap needs only the folder's leave, so ask for the file's too.
    fs::OpenOptions::new().write(true).open(path)?;
    let contents = fs::read(path)?;
    if contents.trim_ascii().is_empty() || is_alike(&contents) {
        Ok(())
    } else {
        refusal(phrase!("terminal-other-kind"))
    }
}

/// A new file that will take the path's place, or `None` for a pipe or a device, which cannot be swapped.
fn open(path: &Path, is_alike: IsAlike<'_>) -> io::Result<Option<AtomicWriteFile>> {
    match fs::metadata(path) {
        Ok(found) if found.is_dir() => return refusal(phrase!("terminal-folder")),
        Ok(found) if found.permissions().readonly() => return refusal(phrase!("terminal-protected")),
        Ok(found) if !found.is_file() => return Ok(None),
        Ok(_) => may_replace(path, is_alike)?,
        Err(error) if error.kind() == io::ErrorKind::NotFound => {}
        Err(error) => return Err(error),
    }
    let path = past_links(path);
    if path.parent().is_some_and(|folder| !folder.as_os_str().is_empty() && !folder.is_dir()) {
        return refusal(phrase!("terminal-no-folder"));
    }
    AtomicWriteFile::open(path).map(Some)
}

/// Where a link leads, whether or not anything is there yet.
fn past_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path.pop();
        path.push(target);
    }
    path
}
