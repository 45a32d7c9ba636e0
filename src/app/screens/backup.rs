//! Saving all results to a file, and taking them in again.

use crate::{
    app::{
        Shell,
        frame::{Draw, Step},
        kit::{self, Button, Text, icon},
        nav::Dialog,
        platform::{Chooser, Chosen, Incoming, Place},
    },
    store::{Answer, Shelf, backup},
};
use bevy::prelude::{App, IntoScheduleConfigs, Local};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Draw, show.in_set(Step::Dialogs));
}

#[derive(Default)]
struct State {
    chooser: Chooser,
    /// While a file is being written or read.
    work: Option<Answer<Result<String, String>>>,
    /// What came of the last one.
    report: Option<String>,
}

fn show(mut shell: Shell, mut state: Local<State>) {
    let (ctx, State { chooser, work, report }) = (shell.frame.ctx.clone(), &mut *state);
    let is_open = shell.nav.dialog == Some(Dialog::Backup);
    if let Some(done) = work.as_mut().and_then(Answer::take) {
        *work = None;
        ctx.request_repaint();
        match done {
            Ok(words) | Err(words) if is_open => *report = Some(words),
            Ok(words) => shell.notices.say(words),
            Err(fault) => shell.notices.warn(fault),
        }
    }
    report.take_if(|_| !is_open);
    if is_open {
        let closed = kit::dialog(&ctx, &tr!("backup"), |ui| {
            Text::new(tr!("backup-note")).soft().show(ui);
            if Button::new(tr!("backup-save")).icon(icon::DOWNLOAD_SIMPLE).primary().enabled(work.is_none()).show(ui) {
                chooser.ask_save(backup::FILE_NAME);
            }
            if Button::new(tr!("backup-restore")).icon(icon::UPLOAD_SIMPLE).enabled(work.is_none()).show(ui) {
                chooser.ask_open("json");
            }
            if let Some(report) = work.as_ref().map(|_| tr!("backup-working")).or(report.clone()) {
                Text::new(report).bold().wrap_anywhere().show(ui);
            }
        });
        shell.nav.dialog.take_if(|_| closed);
    }
    match chooser.poll(&ctx) {
        None => return,
        Some(Chosen::Save(place)) => *work = Some(shell.library.ask(|shelf| save(place, shelf))),
        Some(Chosen::Open(file)) => *work = Some(shell.library.ask(|shelf| restore(file, shelf))),
        Some(Chosen::Fault(cause)) => *report = Some(tr!("file-unread", cause = cause)),
    }
    shell.nav.dialog = Some(Dialog::Backup);
    ctx.request_repaint();
}

fn save(mut place: Place, shelf: &mut Shelf) -> Result<String, String> {
    let items = shelf.everything();
    let written = place.write(&backup::write(&items));
    written.map_err(|cause| tr!("file-unsaved", name = place.name(), cause = cause.to_string()))?;
    Ok(tr!("backup-saved", count = items.len(), name = place.name()))
}

fn restore(file: Incoming, shelf: &mut Shelf) -> Result<String, String> {
    let items = backup::read(file.bytes).map_err(|cause| tr!("file-unread", cause = cause.to_string()))?;
    let imported = shelf.import(&items).map_err(|fault| tr!("backup-refused", fault = fault.to_string()))?;
    Ok(imported.to_string())
}
