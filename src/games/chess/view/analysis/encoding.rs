//! The dialog that has the open file read again in another encoding.

use super::{
    AnalysisBoard, AnalysisDialog,
    loading::{Loading, Origin},
    unread::Unread,
};
use crate::{
    app::{
        dialog::{Dialog, Dialogs},
        frame::{Draw, Frame, Pass},
        kit,
    },
    files::Incoming,
};
use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, in_state};

pub const DIALOG: Dialog = Dialog::Custom("chess-encoding");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Pass, draw.in_set(Draw::Dialogs).run_if(in_state(DIALOG)));
}

fn draw(mut analysis: ResMut<AnalysisBoard>, frame: Res<Frame>, mut dialogs: Dialogs) {
    let Some(mut guess) = analysis.document.pgn_file().guess.clone() else { return dialogs.close() };
    let mut is_chosen = false;
    let is_closed = kit::dialog(&frame.ctx, &tr!("encoding"), |ui| is_chosen = kit::encoding_choice(ui, &mut guess));
    if is_chosen {
        match analysis.document.bytes_for(guess.encoding) {
            Ok(bytes) => {
                analysis.loading = Some(Loading::file(Incoming::text(bytes), Origin::OpenDocument, Some(guess)))
            }
            Err(fault) => analysis.dialog = Some(AnalysisDialog::Unread(Unread::because(fault))),
        }
    }
    if is_chosen || is_closed {
        dialogs.close();
    }
}
