//! Writing a file whole or not at all, and finding out beforehand whether that will work.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use crate::language::phrase;
use atomic_write_file::AtomicWriteFile;

use crate::cli::output;

/// Held while a file is written, so that Ctrl-C waits for the end of it.
pub(crate) static WRITING: Mutex<()> = Mutex::new(());
/// As many links in a row as Linux follows.
const MAX_LINKS: usize = 40;

/// Fails if `write` would, and leaves nothing behind.
pub(crate) fn check(path: &Path) -> io::Result<()> {
    let _writing = WRITING.lock();
    open(path)?.map_or(Ok(()), AtomicWriteFile::discard)
}

pub(crate) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let writing = WRITING.lock();
    let Some(mut file) = open(path)? else {
        // A pipe may never be read, and Ctrl-C must not wait for that.
        drop(writing);
        return fs::write(path, bytes);
    };
    file.write_all(bytes)?;
    file.commit()
}

/// A new file that will take the path's place, or `None` for a pipe or a device, which cannot be swapped.
fn open(path: &Path) -> io::Result<Option<AtomicWriteFile>> {
    match fs::metadata(path) {
        Ok(found) if found.is_dir() => return Err(io::Error::other(output::say(phrase!("terminal-folder")))),
        Ok(found) if found.permissions().readonly() => {
            return Err(io::Error::other(output::say(phrase!("terminal-protected"))));
        }
        Ok(found) if !found.is_file() => return Ok(None),
        // A swap needs only the folder's leave, so ask for the file's too.
        Ok(_) => drop(fs::OpenOptions::new().write(true).open(path)?),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {}
        Err(error) => return Err(error),
    }
    let path = past_links(path);
    if path.parent().is_some_and(|folder| !folder.as_os_str().is_empty() && !folder.is_dir()) {
        return Err(io::Error::other(output::say(phrase!("terminal-no-folder"))));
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
