//! Files on a disk. A crash in the middle of a write leaves the old content or the new, never half.

use super::Incoming;
use serde::{Deserialize, Serialize};
use std::{
    fs,
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
    time::SystemTime,
};
use tempfile::NamedTempFile;

/// Replaces the file at `path`, or the one that it links to, in one step.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut draft = Draft::new(path)?;
    draft.out.write_all(bytes)?;
    draft.commit()
}

/// A file that is being written. If it is dropped, nothing has changed.
pub struct Draft {
    pub out: BufWriter<NamedTempFile>,
    path: PathBuf,
}

impl Draft {
    /// A read-only file is refused.
    fn new(path: &Path) -> io::Result<Self> {
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let permissions = fs::metadata(&path).ok().map(|old| old.permissions());
        if path.exists() && !path.is_file() {
            return Err(io::Error::other(tr!("not-a-file")));
        } else if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
        // `create_new` gives a new file the user's usual permissions, not a temporary file's private ones.
        let file = tempfile::Builder::new().make_in(folder, |draft| fs::File::create_new(draft))?;
        if let Some(permissions) = permissions {
            file.as_file().set_permissions(permissions)?;
        }
        Ok(Self { out: BufWriter::new(file), path })
    }

    pub fn name(&self) -> String {
        Place::new(&self.path).name()
    }

    /// If the file exists, the draft gets another name beside it: `scores.json` becomes `scores.partial-1.json`.
    pub fn mark_partial(&mut self) {
        let wanted = self.path.clone();
        let extension = wanted.extension().unwrap_or_default().to_string_lossy();
        let mut number = 0;
        while self.path.exists() {
            number += 1;
            self.path = wanted.with_extension(format!("partial-{number}.{extension}").trim_end_matches('.'));
        }
    }

    pub fn commit(self) -> io::Result<()> {
        let file = self.out.into_inner()?;
        file.as_file().sync_all()?;
        file.persist(&self.path)?;
        Ok(())
    }
}

/// A file, and how it stood when we last read or wrote it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Place {
    #[serde(serialize_with = "lossy")]
    path: PathBuf,
    stamp: Option<(u64, Option<SystemTime>)>,
}

/// A path need not be Unicode. Such a file is then not found again.
fn lossy<S: serde::Serializer>(path: &Path, out: S) -> Result<S::Ok, S::Error> {
    out.serialize_str(&path.to_string_lossy())
}

impl Place {
    pub fn new(path: &Path) -> Self {
        let stamp = fs::metadata(path).ok().map(|file| (file.len(), file.modified().ok()));
        Self { path: std::path::absolute(path).unwrap_or(path.into()), stamp }
    }

    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Whether [`Self::reopen`] can find a file at a later start.
    pub const CAN_REOPEN: bool = true;

    /// `None` if it is gone, or another program has written to it.
    pub fn reopen(&self) -> Option<Incoming> {
        Incoming::open(&self.path).ok().filter(|_| self.is_unchanged())
    }

    pub fn is_at(&self, path: &Path) -> bool {
        fs::canonicalize(path).is_ok_and(|path| fs::canonicalize(&self.path).is_ok_and(|own| own == path))
    }

    /// Whether no other program has written to it meanwhile.
    pub fn is_unchanged(&self) -> bool {
        Self::new(&self.path).stamp.is_none_or(|now| Some(now) == self.stamp)
    }

    /// For content that is too large to be held in memory.
    pub fn draft(&self) -> io::Result<Draft> {
        Draft::new(&self.path)
    }

    pub fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        if !self.is_unchanged() {
            return Err(io::Error::other(tr!("file-changed")));
        }
        write_atomically(&self.path, bytes)?;
        *self = Self::new(&self.path);
        Ok(())
    }
}

impl Incoming {
    /// Opens a file; `-` is standard input.
    pub fn open(path: &Path) -> io::Result<Self> {
        if path == Path::new("-") {
            return Ok(Self { place: None, size: 0, bytes: Box::new(io::stdin()) });
        }
        let (place, file) = (Place::new(path), fs::File::open(path)?);
        let facts = file.metadata()?;
        if facts.is_dir() {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        Ok(Self { place: facts.is_file().then_some(place), size: facts.len(), bytes: Box::new(file) })
    }
}
