//! The files that are installed beside the program, and opening things in other programs.

use std::path::PathBuf;

/// A path under the `share` folder of the Linux archive, if it is there.
pub fn installed(path: &str) -> Option<PathBuf> {
    std::env::current_exe().ok()?.parent()?.parent()?.join("share").join(path).canonicalize().ok()
}

pub fn installed_document(name: &str) -> Option<String> {
    installed(&format!("doc/parlour/{name}")).map(|path| path.display().to_string())
}

/// Hands a file or a URL to the system, and returns whether it was taken.
pub fn open_outside(place: &str) -> bool {
    // A test must not start the programs of whoever runs it.
    #[cfg(test)]
    if cfg!(test) {
        super::TEST_CLIPBOARD.set(Some(place.into()));
        return true;
    }
    open::that_detached(place).is_ok()
}
