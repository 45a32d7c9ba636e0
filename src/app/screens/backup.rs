//! Saving all results to a file, taking them in again, and repairing the store.

use crate::{
    app::{
        dialog::{Dialog, Dialogs},
        file_chooser::{FileChoice, FileChooser},
        frame::{Draw, Frame, Pass},
        kit::{self, Button, Text, icon},
        nav::GameList,
        notices::Notices,
        platform,
    },
    files::{Incoming, Place},
    play::Games,
    store::{
        self, CachedStore, ResultsReader, TaskHandle,
        backup::{self, BackupError},
    },
};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Pass, show.in_set(Draw::Dialogs));
}

#[derive(Default)]
struct Progress {
    chooser: FileChooser,
    /// The file that is being written or read.
    work: Option<TaskHandle<Outcome>>,
    /// How the last one went.
    report: Option<String>,
}

/// What to tell the player, or what went wrong.
type Outcome = Result<String, String>;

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
            if store.is_damaged() {
                Text::new(tr!("store-repair-note")).show(ui);
                if Button::new(tr!("store-repair")).primary().enabled(work.is_none()).show(ui) {
                    *report = Some(repair(&mut store));
                }
            }
            Text::new(tr!("backup-note")).soft().show(ui);
            if platform::may_be_evicted() {
                Text::new(tr!("store-evictable")).soft().show(ui);
            }
            if Button::new(tr!("backup-save")).icon(icon::DOWNLOAD_SIMPLE).primary().enabled(work.is_none()).show(ui) {
                chooser.ask_save(backup::FILE_NAME);
            }
            if Button::new(tr!("backup-restore")).icon(icon::UPLOAD_SIMPLE).enabled(work.is_none()).show(ui) {
                chooser.ask_open("json");
            }
            let status = if work.is_some() { Some(tr!("backup-working")) } else { report.clone() };
            if let Some(status) = status {
                Text::new(status).bold().wrap_anywhere().live().show(ui);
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

/// A backup that lacks something never replaces a file, which may be an earlier and whole one.
fn save(place: Place, games: Games, reader: &mut ResultsReader) -> Outcome {
    let unsaved = |cause: std::io::Error| tr!("file-unsaved", name = place.name(), cause = cause.to_string());
    let mut draft = place.draft().map_err(unsaved)?;
    let count = reader.export(games, &mut draft.out).map_err(unsaved)?;
    let loss = reader.describe_loss();
    match &loss {
        Some(loss) if count == 0 => return Err(format!("{loss} {}", tr!("backup-nothing"))),
        Some(_) => draft.mark_partial(),
        None => {}
    }
    let saved = tr!("backup-saved", count = count, name = draft.name());
    draft.commit().map_err(unsaved)?;
    match loss {
        Some(loss) => Err(format!("{saved} {loss}")),
        None => Ok(saved),
    }
}

fn restore(file: Incoming, games: Games, reader: &mut ResultsReader) -> Outcome {
    match store::restore(file.bytes, games, reader.store()) {
        Ok(imported) => Ok(imported.to_string()),
        Err(BackupError::Store(fault)) => Err(tr!("backup-refused", fault = fault.to_string())),
        // The reader's own account of the fault is in English.
        Err(BackupError::NotABackup(cause)) => Err(tr!("backup-wrong-file", line = cause.line())),
        Err(cause) => Err(tr!("file-unread", cause = cause.to_string())),
    }
}

fn repair(store: &mut CachedStore) -> String {
    match store.repair() {
        Ok(Some(place)) => tr!("store-repaired", place = place),
        Ok(None) => tr!("store-sound"),
        Err(fault) => tr!("store-unrepaired", fault = fault.to_string()),
    }
}
