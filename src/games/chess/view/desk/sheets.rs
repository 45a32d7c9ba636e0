//! The desk's dialogs.

use super::{Desk, files::Drastic, games};
use crate::{
    app::{
        Shell,
        kit::{self, Button, Cut, Field, TOUCH, Text, icon},
        platform::Incoming,
    },
    games::chess::{
        document::Document,
        notes::{self, Notes},
        pgn::ROSTER,
        tree::{self, ROOT, Tree},
    },
};
use bevy_egui::egui::Ui;

pub enum Sheet {
    Fault(String),
    Unsaved(Drastic),
    Paste(String),
    Games(games::List),
    /// The roster's tags but the result, as typed.
    Details(Vec<String>),
    /// The comments before and after the move, as typed.
    Annotate(String, String),
    /// Asks before a line is deleted.
    Delete,
    Help,
    #[cfg(not(target_arch = "wasm32"))]
    Engine(super::engines::Choice),
}

/// Of each row a move has one at most: what the move is worth, and who stands better.
const GLYPH_ROWS: [&[u8]; 2] = [&[3, 1, 5, 6, 2, 4], &[18, 16, 14, 10, 13, 15, 17, 19]];

impl Sheet {
    pub fn details(tree: &Tree) -> Self {
        Self::Details(ROSTER[..6].iter().map(|name| tree.tag(name).unwrap_or_default().to_owned()).collect())
    }

    pub fn annotate(document: &Document) -> Self {
        let node = &document.tree()[document.at];
        Self::Annotate(node.preface.clone(), Notes::parse(&node.comment).words)
    }
}

pub fn show(desk: &mut Desk, shell: &mut Shell) {
    let (Some(mut sheet), ctx) = (desk.sheet.take(), shell.frame.ctx.clone()) else { return };
    let (document, mut done) = (&mut desk.document, false);
    let closed = match &mut sheet {
        Sheet::Fault(fault) => kit::dialog(&ctx, &tr!("file-fault-title"), |ui| {
            Text::new(fault).show(ui);
        }),
        #[cfg(not(target_arch = "wasm32"))]
        Sheet::Engine(choice) => {
            kit::dialog(&ctx, &tr!("engine-choose"), |ui| done = choice.show(ui, &mut shell.settings.chess.engine))
        }
        Sheet::Help => kit::dialog(&ctx, &tr!("study-help-title"), |ui| kit::article(ui, &tr!("study-help"))),
        Sheet::Games(list) => kit::dialog(&ctx, &tr!("study-games"), |ui| done = list.show(ui, document, shell)),
        Sheet::Details(typed) => kit::dialog(&ctx, &tr!("study-details"), |ui| details(ui, typed, document)),
        Sheet::Annotate(before, after) => {
            kit::dialog(&ctx, &tr!("study-annotate"), |ui| (done, desk.sheet) = annotate(ui, before, after, document))
        }
        Sheet::Delete => {
            let sure = kit::confirm(&ctx, &tr!("study-delete"), tr!("study-delete-question"), tr!("delete"));
            if sure == Some(true) {
                let doomed = document.at;
                document.edit().delete(doomed);
                document.at = document.tree()[doomed].parent;
            }
            sure.is_some()
        }
        Sheet::Paste(text) => kit::dialog(&ctx, &tr!("file-paste"), |ui| {
            let rect = kit::line(ui, 150.0);
            Field::new(tr!("file-paste-here"), text).multiline().eager().put(ui, rect);
            done = Button::new(tr!("file-paste-open")).primary().enabled(!text.trim().is_empty()).show(ui);
            if done {
                desk.load(Incoming::text(text.clone()));
            }
        }),
        Sheet::Unsaved(_) => {
            let mut save = false;
            let closed = kit::dialog(&ctx, &tr!("study-unsaved-title"), |ui| {
                Text::new(tr!("study-unsaved-question")).show(ui);
                save = Button::new(tr!("file-save")).primary().show(ui);
                done = Button::new(tr!("study-discard")).danger().show(ui) || save;
            });
            match sheet {
                Sheet::Unsaved(drastic) if save => return desk.save(Some(drastic), shell),
                Sheet::Unsaved(drastic) if done => return desk.go_ahead(drastic, shell),
                _ => closed,
            }
        }
    };
    if !closed && !done {
        desk.sheet = Some(sheet);
    }
}

fn details(ui: &mut Ui, typed: &mut [String], document: &mut Document) {
    for (name, text) in ROSTER.into_iter().zip(typed) {
        let (mut row, label) = (kit::line(ui, TOUCH), tr!(format!("tag-{}", name.to_lowercase())));
        Text::new(&label).soft().put(ui, row.cut_left(84.0));
        if Field::new(label, text).put(ui, row).changed {
            document.edit().set_tag(name, text);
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

/// Says whether it is done with, and which dialog follows it.
fn annotate(ui: &mut Ui, before: &mut String, after: &mut String, document: &mut Document) -> (bool, Option<Sheet>) {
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
            let removes = chosen.is_some_and(|glyph| glyphs.contains(&glyph));
            glyphs.retain(|&glyph| Some(glyph) != if removes { chosen } else { old });
            glyphs.extend(chosen.filter(|_| !removes));
            glyphs.sort_unstable();
        }
    }
    ui.add_space(4.0);
    if Button::new(tr!("study-promote")).icon(icon::ARROW_FAT_UP).enabled(variation.is_some()).show(ui) {
        document.edit().promote(at);
        return (true, None);
    }
    let deleting = Button::new(tr!("study-delete")).icon(icon::TRASH).show(ui);
    (deleting, deleting.then_some(Sheet::Delete))
}
