//! Draws the analysis board's dialogs.

use super::{
    AnalysisBoard, AnalysisDialog, DiscardingAction, Effects, encoding,
    files::PollFiles,
    games,
    loading::{Loading, Origin},
};
#[cfg(not(target_arch = "wasm32"))]
use crate::{app::settings::ActiveOptions, games::chess::Options};
use crate::{
    app::{
        dialog::Dialogs,
        frame::{Draw, Frame, Pass},
        kit::{self, Button, Field, TOUCH, Text, icon},
    },
    files::Incoming,
    games::chess::{
        document::Document,
        notes,
        pgn::{ROSTER, date},
        tree::{self, ROOT},
    },
};
use bevy::prelude::*;
use bevy_egui::egui::Ui;

/// A move has at most one glyph of each row: what the move is worth, and who stands better.
const GLYPH_ROWS: [&[u8]; 2] = [&[3, 1, 5, 6, 2, 4], &[18, 16, 14, 10, 13, 15, 17, 19]];

pub(super) fn plugin(app: &mut App) {
    // A question about unsaved work may be open on any screen.
    app.add_systems(Pass, draw.in_set(Draw::Dialogs).after(PollFiles));
}

fn draw(
    analysis: ResMut<AnalysisBoard>,
    frame: Res<Frame>,
    mut effects: Effects,
    mut dialogs: Dialogs,
    #[cfg(not(target_arch = "wasm32"))] mut options: ResMut<ActiveOptions<Options>>,
) {
    let (analysis, ctx) = (analysis.into_inner(), &frame.ctx);
    // The list of games waits behind the choice of an encoding.
    if *dialogs.current() == encoding::DIALOG {
        return;
    }
    let Some(mut dialog) = analysis.dialog.take() else { return };

    let (document, mut done, mut opened_part) = (&mut analysis.document, false, None);
    let closed = match &mut dialog {
        AnalysisDialog::Fault(fault) => kit::dialog(ctx, &tr!("file-fault-title"), |ui| {
            Text::new(fault).live().show(ui);
        }),
        #[cfg(not(target_arch = "wasm32"))]
        AnalysisDialog::Engine(choice) => {
            kit::dialog(ctx, &tr!("engine-choose"), |ui| done = choice.show(ui, &mut options.engine))
        }
        AnalysisDialog::Help => kit::dialog(ctx, &tr!("study-help-title"), |ui| kit::article(ui, &tr!("study-help"))),
        AnalysisDialog::Unread(unread) => {
            kit::dialog(ctx, &tr!("file-fault-title"), |ui| opened_part = unread.show(ui).cloned())
        }
        AnalysisDialog::Games => kit::dialog(ctx, &tr!("study-games"), |ui| {
            done = analysis.games.show(ui, document, &mut effects.notices);
            if document.pgn_file().guess.as_ref().is_some_and(|guess| kit::encoding_note(ui, guess)) {
                dialogs.open(encoding::DIALOG);
            }
        }),
        AnalysisDialog::Details(typed) => kit::dialog(ctx, &tr!("study-details"), |ui| details(ui, typed, document)),
        AnalysisDialog::Annotate(before, after) => kit::dialog(ctx, &tr!("study-annotate"), |ui| {
            (done, analysis.dialog) = annotate(ui, before, after, document)
        }),
        AnalysisDialog::Delete => {
            let sure = kit::confirm(ctx, &tr!("study-delete"), tr!("study-delete-question"), tr!("delete"));
            if sure == Some(true) {
                let deleted = document.at;
                document.edit().delete(deleted);
                document.at = document.tree()[deleted].parent;
            }
            sure.is_some()
        }
        AnalysisDialog::Paste(unread) => kit::dialog(ctx, &tr!("file-paste"), |ui| {
            let (rect, text) = (kit::line(ui, 150.0), &mut analysis.pasted);
            if Field::new(tr!("file-paste-here"), text).multiline().eager().put(ui, rect).changed {
                *unread = None;
            }
            opened_part = unread.as_ref().and_then(|unread| unread.show(ui)).cloned();
            done = Button::new(tr!("file-paste-open")).primary().enabled(!text.trim().is_empty()).show(ui);
            if done {
                analysis.loading = Some(Loading::file(Incoming::text(text.clone()), Origin::PasteDialog, None));
            }
        }),
        AnalysisDialog::DropPosition(_) => {
            let answer = kit::confirm(ctx, &tr!("study-set-up"), tr!("editor-discard-question"), tr!("editor-discard"));
            match dialog {
                AnalysisDialog::DropPosition(action) if answer == Some(true) => {
                    return analysis.discard_document(action, &mut effects);
                }
                _ => answer.is_some(),
            }
        }
        AnalysisDialog::Unsaved(_) => {
            let mut save = false;
            let closed = kit::dialog(ctx, &tr!("study-unsaved-title"), |ui| {
                Text::new(tr!("study-unsaved-question")).show(ui);
                save = Button::new(tr!("file-save")).primary().show(ui);
                done = Button::new(tr!("study-discard")).danger().show(ui) || save;
            });
            match dialog {
                AnalysisDialog::Unsaved(action) if save => return analysis.save(Some(action), &mut effects),
                AnalysisDialog::Unsaved(action) if done => {
                    return analysis.discard_without_asking(action, &mut effects);
                }
                _ => closed,
            }
        }
    };
    if let Some(part) = opened_part {
        analysis.discard(DiscardingAction::Open(Box::new(Document::of(part)), None), &mut effects);
    } else if !closed && !done {
        analysis.dialog = Some(dialog);
    }
}

fn details(ui: &mut Ui, typed: &mut [String], document: &mut Document) {
    for (name, text) in ROSTER.into_iter().zip(typed) {
        let label = tr!(format!("tag-{}", name.to_lowercase()));
        let [left, row] = kit::line_with_end(ui, TOUCH, ui.available_width() - 92.0);
        Text::new(&label).soft().unspoken().put(ui, left);
        if Field::new(label, text).put(ui, row).changed {
            document.edit().set_tag(name, text);
        }
        if name == "Date" && !text.trim().is_empty() {
            let saved = date::read(text).pgn;
            if saved != text.trim() {
                Text::new(tr!("study-date-saved", date = saved)).size(14.0).soft().show(ui);
            }
        }
    }
    kit::heading(ui, tr!("tag-result"));
    let mut result = document.tree().result().to_owned();
    if kit::choice(ui, &mut result, ["1-0", "1/2-1/2", "0-1", "*"].map(|result| (result.into(), games::result(result))))
    {
        document.edit().set_tag("Result", &result);
    }
    for (name, value) in document.tree().tags.iter().filter(|(name, _)| !ROSTER.contains(&name.as_str())) {
        Text::new(format!("{name}: {}", value.chars().take(300).collect::<String>())).size(14.0).soft().show(ui);
    }
}

/// Returns whether the dialog is to close, and which dialog follows it.
fn annotate(
    ui: &mut Ui,
    before: &mut String,
    after: &mut String,
    document: &mut Document,
) -> (bool, Option<AnalysisDialog>) {
    let (at, variation) = (document.at, document.tree().variation_of(document.at));
    if variation == Some(at) {
        let rect = kit::line(ui, TOUCH);
        if Field::new(tr!("study-preface"), before).put(ui, rect).changed {
            document.edit()[at].preface.clear();
            tree::append(&mut document.edit()[at].preface, before);
        }
    }
    let rect = kit::line(ui, 110.0);
    if Field::new(tr!("study-comment"), after).multiline().eager().put(ui, rect).changed {
        document.edit_notes(|notes| notes.words.clone_from(after));
    }
    if at == ROOT {
        return (false, None);
    }
    let others: Vec<u8> =
        document.tree()[at].glyphs.iter().copied().filter(|glyph| !GLYPH_ROWS.concat().contains(glyph)).collect();
    for (title, row) in ["study-move-glyph", "study-position-glyph", "study-other-glyph"].into_iter().zip([
        GLYPH_ROWS[0],
        GLYPH_ROWS[1],
        &others,
    ]) {
        if row.is_empty() {
            continue;
        }
        kit::heading(ui, tr!(title));
        let old = document.tree()[at].glyphs.iter().copied().find(|glyph| row.contains(glyph));
        let mut chosen = old;
        if kit::choice(ui, &mut chosen, row.iter().map(|&glyph| (Some(glyph), notes::sign(glyph)))) {
            let glyphs = &mut document.edit()[at].glyphs;
            if chosen.is_some_and(|glyph| glyphs.contains(&glyph)) {
                glyphs.retain(|&glyph| Some(glyph) != chosen);
            } else {
                glyphs.retain(|&glyph| Some(glyph) != old);
                glyphs.extend(chosen);
            }
            glyphs.sort_unstable();
        }
    }
    ui.add_space(4.0);
    if Button::new(tr!("study-promote")).icon(icon::ARROW_FAT_UP).enabled(variation.is_some()).show(ui) {
        document.edit().promote(at);
        return (true, None);
    }
    let deleting = Button::new(tr!("study-delete")).icon(icon::TRASH).show(ui);
    (deleting, deleting.then_some(AnalysisDialog::Delete))
}
