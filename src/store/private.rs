//! Keeps the files that hold tokens from the computer's other users. On Windows a user's folders do that already.

use std::{fs, io, path::Path};

/// A folder that exists is left as it is, since it may hold more than Parlour's files.
pub fn create_folder(path: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

/// Takes away what anyone but its owner may do with a file or a folder, if there is one and that can be done.
pub fn restrict(path: &Path) {
    #[cfg(unix)]
    if let Ok(metadata) = path.metadata() {
        use std::os::unix::fs::PermissionsExt;
        let mode = metadata.permissions().mode();
        if mode & 0o077 != 0 {
            fs::set_permissions(path, fs::Permissions::from_mode(mode & !0o077)).ok();
        }
    }
    #[cfg(not(unix))]
    let _ = path;
}
