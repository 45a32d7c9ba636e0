//! Saving all results to a file, and taking them in again.

use crate::{
    app::{
        Shell,
        frame::{Draw, Step},
        kit::{self, Button, Text, icon},
        nav::Dialog,
        platform::{Chooser, Chosen, Incoming, Place},
    },
    store::backup,
};
use bevy::prelude::{App, IntoScheduleConfigs, Local};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Draw, show.in_set(Step::Dialogs));
}

/// `report` is what came of the last file.
fn show(mut shell: Shell, mut chooser: Local<Chooser>, mut report: Local<Option<String>>) {
    let ctx = shell.frame.ctx.clone();
    report.take_if(|_| shell.nav.dialog != Some(Dialog::Backup));
    if shell.nav.dialog == Some(Dialog::Backup) {
        let closed = kit::dialog(&ctx, &tr!("backup"), |ui| {
            Text::new(tr!("backup-note")).soft().show(ui);
            if Button::new(tr!("backup-save")).icon(icon::DOWNLOAD_SIMPLE).primary().show(ui) {
                chooser.ask_save(backup::FILE_NAME);
            }
            if Button::new(tr!("backup-restore")).icon(icon::UPLOAD_SIMPLE).show(ui) {
                chooser.ask_open("json");
            }
            if let Some(report) = &*report {
                Text::new(report).bold().wrap_anywhere().show(ui);
            }
        });
        shell.nav.dialog.take_if(|_| closed);
    }
    *report = Some(match chooser.poll(&ctx) {
        None => return,
        Some(Chosen::Save(place)) => save(place, &mut shell),
        Some(Chosen::Open(file)) => restore(file, &mut shell),
        Some(Chosen::Fault(cause)) => tr!("file-unread", cause = cause),
    });
    shell.nav.dialog = Some(Dialog::Backup);
    ctx.request_repaint();
}

fn save(mut place: Place, shell: &mut Shell) -> String {
    let items = shell.library.everything();
    match place.write(&backup::write(&items)) {
        Ok(()) => tr!("backup-saved", count = items.len(), name = place.name()),
        Err(cause) => tr!("file-unsaved", name = place.name(), cause = cause.to_string()),
    }
}

fn restore(file: Incoming, shell: &mut Shell) -> String {
    match backup::read(file.bytes).map(|items| shell.library.import(&items)) {
        Ok(Ok(imported)) => imported.to_string(),
        Ok(Err(fault)) => tr!("backup-refused", fault = fault.to_string()),
        Err(cause) => tr!("file-unread", cause = cause.to_string()),
    }
}
