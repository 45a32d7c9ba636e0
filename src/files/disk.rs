//! Files on a disk. A crash in the middle of a write leaves the old content or the new, never half.

use super::Incoming;
use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    time::SystemTime,
};

/// Replaces the file at `path`, or the one that it links to, in one step. A read-only file is refused.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let permissions = fs::metadata(&path).ok().map(|old| old.permissions());
    if path.exists() && !path.is_file() {
        return Err(io::Error::other(tr!("not-a-file")));
    } else if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
    // `create_new` gives a new file the user's usual permissions, not a temporary file's private ones.
    let mut draft = tempfile::Builder::new().make_in(folder, |draft| fs::File::create_new(draft))?;
    draft.write_all(bytes)?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    Ok(())
}

/// A file, and how it stood when we last read or wrote it.
#[derive(Clone)]
pub struct Place {
    path: PathBuf,
    stamp: Option<(u64, Option<SystemTime>)>,
}

impl Place {
    pub fn new(path: &Path) -> Self {
        let stamp = fs::metadata(path).ok().map(|file| (file.len(), file.modified().ok()));
        Self { path: path.into(), stamp }
    }

    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn is_at(&self, path: &Path) -> bool {
        fs::canonicalize(path).is_ok_and(|path| fs::canonicalize(&self.path).is_ok_and(|own| own == path))
    }

    /// Whether no other program has written to it meanwhile.
    pub fn is_unchanged(&self) -> bool {
        Self::new(&self.path).stamp.is_none_or(|now| Some(now) == self.stamp)
    }

    pub fn write(&mut self, text: &str) -> io::Result<()> {
        if !self.is_unchanged() {
            return Err(io::Error::other(tr!("file-changed")));
        }
        write_atomically(&self.path, text.as_bytes())?;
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
