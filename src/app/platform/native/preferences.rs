//! The desktop's preferences for colours and motion. On Linux they come from its settings portal.

use crate::app::platform::Preferences;
use std::sync::{Mutex, PoisonError};

static LATEST: Mutex<Option<Preferences>> = Mutex::new(None);

pub fn preferences() -> Preferences {
    LATEST.lock().unwrap_or_else(PoisonError::into_inner).unwrap_or_default()
}

/// Keeps [`preferences`] up to date until the returned value is dropped.
#[cfg(target_os = "linux")]
pub fn watch_preferences() -> mundy::Subscription {
    use mundy::Interest;
    mundy::Preferences::subscribe(Interest::ColorScheme | Interest::Contrast | Interest::ReducedMotion, |system| {
        *LATEST.lock().unwrap_or_else(PoisonError::into_inner) = Some(Preferences {
            is_dark: system.color_scheme.is_dark(),
            more_contrast: system.contrast.is_more(),
            reduced_motion: system.reduced_motion.is_reduce(),
        });
        super::wake();
    })
}
