//! The dialog that lists the lessons, each with its drill.

use super::LessonScreen;
use crate::{
    app::{
        dialog::Dialogs,
        frame::Frame,
        kit::{self, Button},
        settings::ActiveSettings,
    },
    games::mines::lessons::{self, COURSE, RESULTS},
    store::CachedStore,
};
use bevy::prelude::*;

pub fn show(
    mut screen: ResMut<LessonScreen>,
    frame: Res<Frame>,
    settings: Res<ActiveSettings>,
    store: NonSend<CachedStore>,
    mut dialogs: Dialogs,
) {
    let mut chosen = None;
    let is_closed = kit::dialog(&frame.ctx, &tr!("lesson-all"), |ui| {
        for pattern in COURSE.iter().map(|task| task.pattern) {
            let (name, [place, end]) = (pattern.name(), kit::line_with_end(ui, Button::HEIGHT, 110.0));
            let is_done = lessons::is_done(pattern, store.summary(&RESULTS), &settings.player);
            if Button::new(&name).ticked(is_done).put(ui, place) {
                chosen = Some(LessonScreen::lesson(pattern));
            }
            if Button::new(tr!("mines-drill")).spoken(format!("{}: {name}", tr!("mines-drill"))).put(ui, end) {
                chosen = Some(LessonScreen::drill(pattern));
            }
        }
    });
    if is_closed || chosen.is_some() {
        dialogs.close();
    }
    if let Some(chosen) = chosen {
        *screen = chosen;
    }
}
