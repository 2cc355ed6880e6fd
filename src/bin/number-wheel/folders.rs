//! The files under some paths, by name. Links are followed, but no folder is entered twice.

use std::collections::HashSet;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use crate::input::is_stdin;

/// A path to read, or one that could not be opened.
pub type Listed = (PathBuf, io::Result<()>);

pub fn files_under(paths: &[PathBuf]) -> Vec<Listed> {
    let mut files = Vec::new();
    for path in paths {
        match fs::canonicalize(path) {
            Ok(root) if root.is_dir() && !is_stdin(path) => add_folder(path, &root, &mut HashSet::new(), &mut files),
            _ => files.push((path.clone(), Ok(()))),
        }
    }
    files
}

fn add_folder(folder: &Path, root: &Path, entered: &mut HashSet<PathBuf>, files: &mut Vec<Listed>) {
    let listing = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = match listing {
        Ok(paths) => paths,
        Err(error) => return files.push((folder.to_owned(), Err(error))),
    };
    paths.sort();
    for path in paths {
        match fs::canonicalize(&path) {
            Ok(real) if real.is_dir() => {
                // A link into the root would only hide that folder's own name, and one above it leads to all else.
                let leads_back = path.is_symlink() && (real.starts_with(root) || root.starts_with(&real));
                if !leads_back && entered.insert(real) {
                    add_folder(&path, root, entered, files);
                }
            }
            // A pipe or a device in a folder would be waited on for ever.
            Ok(real) if !real.is_file() => files.push((path, Err(io::Error::other("it is not an ordinary file")))),
            real => files.push((path, real.map(drop))),
        }
    }
}
