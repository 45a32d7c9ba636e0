//! Saving all results to a file, and taking them in again.

use crate::{
    app::{
        dialog::{Dialog, Dialogs},
        file_chooser::{FileChoice, FileChooser},
        frame::{Draw, Frame, Pass},
        kit::{self, Button, Text, icon},
        nav::GameList,
        notices::Notices,
    },
    files::{Incoming, Place},
    play::Games,
    store::{CachedStore, ResultsReader, TaskHandle, backup},
};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Pass, show.in_set(Draw::Dialogs));
}

#[derive(Default)]
struct Progress {
    chooser: FileChooser,
    /// The file that is being written or read.
    work: Option<TaskHandle<Result<String, String>>>,
    /// How the last one went.
    report: Option<String>,
}

fn show(
    mut progress: Local<Progress>,
    mut dialogs: Dialogs,
    frame: Res<Frame>,
    games: Res<GameList>,
    mut store: NonSendMut<CachedStore>,
    mut notices: Notices,
) {
    let (ctx, Progress { chooser, work, report }) = (&frame.ctx, &mut *progress);
    let is_open = *dialogs.current() == Dialog::Backup;
    if let Some(done) = work.as_mut().and_then(TaskHandle::take) {
        *work = None;
        ctx.request_repaint();
        match done {
            Ok(words) | Err(words) if is_open => *report = Some(words),
            Ok(words) => notices.toast(words),
            Err(fault) => notices.warn(fault),
        }
    }
    if is_open {
        let closed = kit::dialog(ctx, &tr!("backup"), |ui| {
            Text::new(tr!("backup-note")).soft().show(ui);
            if Button::new(tr!("backup-save")).icon(icon::DOWNLOAD_SIMPLE).primary().enabled(work.is_none()).show(ui) {
                chooser.ask_save(backup::FILE_NAME);
            }
            if Button::new(tr!("backup-restore")).icon(icon::UPLOAD_SIMPLE).enabled(work.is_none()).show(ui) {
                chooser.ask_open("json");
            }
            let status = if work.is_some() { Some(tr!("backup-working")) } else { report.clone() };
            if let Some(status) = status {
                Text::new(status).bold().wrap_anywhere().show(ui);
            }
        });
        if closed {
            dialogs.close();
        }
    } else {
        *report = None;
    }
    let games = games.0;
    match chooser.poll(ctx) {
        None => return,
        Some(FileChoice::Save(place)) => *work = Some(store.spawn_task(move |reader| save(place, games, reader))),
        Some(FileChoice::Open(file)) => *work = Some(store.spawn_task(move |reader| restore(file, games, reader))),
        Some(FileChoice::Fault(cause)) => *report = Some(tr!("file-unread", cause = cause)),
    }
    dialogs.open(Dialog::Backup);
}

fn save(mut place: Place, games: Games, reader: &mut ResultsReader) -> Result<String, String> {
    let items = reader.backup_items(games);
    let written = place.write(&backup::write(&items));
    written.map_err(|cause| tr!("file-unsaved", name = place.name(), cause = cause.to_string()))?;
    Ok(tr!("backup-saved", count = items.len(), name = place.name()))
}

fn restore(file: Incoming, games: Games, reader: &mut ResultsReader) -> Result<String, String> {
    let items = backup::read(file.bytes, games).map_err(|cause| tr!("file-unread", cause = cause.to_string()))?;
    let imported = reader.import(&items).map_err(|fault| tr!("backup-refused", fault = fault.to_string()))?;
    Ok(imported.to_string())
}
