//! Files as they were handed in, and the files in a zip. A zip is read into memory, and its paths are only ever names.

use std::io::{Cursor, Read};

use zip::{ExtraField, ZipArchive};

use crate::encoding::MAX_FILE_BYTES;
use crate::failure::Failure;
use crate::marking::outputs::is_litter;

const MAX_ENTRIES: usize = 20_000;
/// A class's zip may hold students' zips, and those may hold one more.
const MAX_DEPTH: usize = 3;

/// One file that was handed in.
#[derive(Clone, Debug)]
pub(crate) struct Upload {
    /// Its path. That of a file in a zip goes on from the zip's, after a `/`.
    pub(crate) path: String,
    /// Its bytes, or the first of them.
    pub(crate) contents: Vec<u8>,
    /// When it was saved, in seconds since 1970.
    pub(crate) saved: Option<u64>,
    /// Why it could not be read, as a sentence.
    pub(crate) trouble: Option<String>,
}

/// What is left of a zip's limits.
struct Room {
    entries: usize,
    bytes: u64,
}

impl Upload {
    /// The most bytes in a zip, and the most that are unpacked from one.
    pub(crate) const MAX_ZIP_BYTES: usize = 256 << 20;

    /// A file that has been read.
    pub(crate) fn new(path: &str, contents: Vec<u8>, saved: Option<u64>) -> Self {
        Self { path: path.to_owned(), contents, saved, trouble: None }
    }

    /// Is this the name of a zip?
    pub(crate) fn is_zip(path: &str) -> bool {
        path.to_lowercase().ends_with(".zip")
    }

    /// The files in it if it is a zip, and otherwise itself. Those whose paths are not wanted are left empty.
    pub(crate) fn unpacked(self, is_wanted: fn(&str) -> bool) -> Result<Vec<Self>, Failure> {
        if !Self::is_zip(&self.path) {
            return Ok(vec![self]);
        }
        let mut room = Room { entries: MAX_ENTRIES, bytes: Self::MAX_ZIP_BYTES as u64 };
        self.entries(is_wanted, &mut room, 1)
            .map_err(|why| Failure::refused(format!("cannot read {}: {why}", self.path)))
    }

    /// Unpacks a student's own zip, where a bad one must cost only its own row.
    pub(crate) fn unpacked_or_noted(self, is_wanted: fn(&str) -> bool) -> Vec<Self> {
        self.within(is_wanted, &mut Room { entries: MAX_ENTRIES, bytes: Self::MAX_ZIP_BYTES as u64 }, 1)
    }

    fn within(self, is_wanted: fn(&str) -> bool, room: &mut Room, depth: usize) -> Vec<Self> {
        if !Self::is_zip(&self.path) || self.trouble.is_some() {
            return vec![self];
        }
        // One student's zip may take a tenth of what is left, so that it cannot crowd out the others.
        let share = Room { entries: room.entries.max(MAX_ENTRIES / 2) / 10, bytes: room.bytes / 10 };
        let mut left = Room { ..share };
        let files = self.entries(is_wanted, &mut left, depth);
        room.bytes -= share.bytes - left.bytes;
        match files {
            Ok(files) if !files.is_empty() => files,
            Ok(_) => vec![self.noted("it is empty")],
            Err(why) => vec![self.noted(&why)],
        }
    }

    fn noted(self, why: &str) -> Self {
        Self { trouble: Some(format!("{} cannot be read: {why}.", self.path)), contents: Vec::new(), ..self }
    }

    fn entries(&self, is_wanted: fn(&str) -> bool, room: &mut Room, depth: usize) -> Result<Vec<Self>, String> {
        let past_limit = || {
            "it is past the limit of 20,000 files, 256 MiB and 3 levels for a zip, or a tenth of that for a student's"
                .to_owned()
        };
        if self.contents.len() > Self::MAX_ZIP_BYTES || depth > MAX_DEPTH {
            return Err(past_limit());
        }
        let mut zip =
            ZipArchive::new(Cursor::new(&self.contents)).map_err(|_| "it is damaged, cut short, or not a zip")?;
        room.entries = room.entries.checked_sub(zip.len()).ok_or_else(past_limit)?;
        let mut files = Vec::new();
        for index in 0..zip.len() {
            let entry = zip.by_index_raw(index).map_err(|error| error.to_string())?;
            let name = entry.name().map_err(|error| error.to_string())?.replace('\\', "/");
            if entry.is_dir() || is_litter(&name) {
                continue;
            }
            // A zip's usual times are in an unknown zone.
            let saved = entry.extra_data_fields().find_map(|field| match field {
                ExtraField::ExtendedTimestamp(times) => times.mod_time().map(u64::from),
                _ => None,
            });
            let mut file = Self::new(&format!("{}/{}", self.path, name.trim_start_matches('/')), Vec::new(), saved);
            let most = if Self::is_zip(&name) { Self::MAX_ZIP_BYTES } else { MAX_FILE_BYTES } as u64 + 1;
            let size = if Self::is_zip(&name) || is_wanted(&name) { entry.size().min(most) } else { 0 };
            drop(entry);
            room.bytes = room.bytes.checked_sub(size).ok_or_else(past_limit)?;
            if size > 0 {
                let read = zip
                    .by_index(index)
                    .map_err(Into::into)
                    .and_then(|entry| entry.take(size + 1).read_to_end(&mut file.contents));
                if let Err(error) = read {
                    file = file.noted(&error.to_string());
                }
            }
            files.extend(file.within(is_wanted, room, depth + 1));
        }
        files.sort_by(|a, b| a.path.cmp(&b.path));
        Ok(files)
    }
}
