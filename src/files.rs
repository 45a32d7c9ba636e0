//! Writing files so that a crash leaves the old content or the new, never half.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

/// Replaces the file at `path`, or the one that it links to, in one step. A read-only file is refused.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let permissions = fs::metadata(&path).ok().map(|old| old.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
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
