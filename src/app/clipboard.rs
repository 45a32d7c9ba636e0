//! Copies text, and says whether that has worked.

use super::{
    frame::{Draw, Pass},
    notices::{CopyText, ShowNotices, Toast},
    platform::Clipboard,
};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Pass, copy.in_set(Draw::Finish).before(ShowNotices));
}

fn copy(mut requests: ResMut<Messages<CopyText>>, mut clipboard: Clipboard, mut toasts: MessageWriter<Toast>) {
    let text = requests.drain().last().map(|request| request.0);
    if let Some(is_copied) = clipboard.copy(text.as_deref()) {
        toasts.write(Toast(tr!(if is_copied { "copied" } else { "not-copied" }).into()));
    }
}
