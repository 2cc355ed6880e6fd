//! The files under a path, by name. Links are followed, but no folder is entered twice.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use crate::marking::outputs::is_litter;
use walkdir::{DirEntry, WalkDir};

use crate::cli::input::is_stdin;

/// A path to read, or one that could not be opened.
pub(crate) type Listed = (PathBuf, io::Result<()>);

pub(crate) fn files_under(path: &Path) -> Vec<Listed> {
    let mut files = Vec::new();
    match path.canonicalize() {
        Ok(root) if root.is_dir() && !is_stdin(path) => add_folder(path, &root, &mut files),
        _ => files.push((path.to_owned(), Ok(()))),
    }
    files
}

fn add_folder(folder: &Path, root: &Path, files: &mut Vec<Listed>) {
    let mut linked = HashSet::new();
    let is_wanted = |entry: &DirEntry| match entry.path().canonicalize() {
        // A link into the root would only hide that folder's own name, and one above it leads to all else.
        Ok(real) if entry.path_is_symlink() && real.is_dir() => {
            !real.starts_with(root) && !root.starts_with(&real) && linked.insert(real)
        }
        _ => !is_litter(&entry.file_name().to_string_lossy()),
    };
    for entry in
        WalkDir::new(folder).min_depth(1).follow_links(true).sort_by_file_name().into_iter().filter_entry(is_wanted)
    {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) if entry.file_type().is_file() => files.push((entry.into_path(), Ok(()))),
            // A pipe or a device would be waited on for ever.
            Ok(entry) => files.push((entry.into_path(), Err(io::Error::other("it is not an ordinary file")))),
            Err(error) => {
                let path = error.path().unwrap_or(folder).to_owned();
                files.extend(error.into_io_error().map(|error| (path, Err(error))));
            }
        }
    }
}
