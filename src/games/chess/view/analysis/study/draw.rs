//! Draws the analysis board, with its arrows, the evaluation bar and the review's marks.

use super::{layout, scene};
use crate::{
    app::frame::Frame,
    games::chess::{
        notes::{Arrow, Notes},
        view::{
            analysis::{
                AnalysisBoard,
                report::{self, Report},
            },
            arrows,
            board::{self, BoardPainter},
        },
    },
};
use bevy::prelude::Res;
use bevy_egui::egui::Rect;

pub(super) fn draw(analysis: Res<AnalysisBoard>, frame: Res<Frame>, mut painter: BoardPainter) {
    let (ui, AnalysisBoard { document, study, report, .. }) = (&frame.screen_ui("study"), &*analysis);
    let (layout, bar) = layout(ui, &painter.options);
    layout.show(ui);
    let (node, position) = (&document.tree()[document.at], document.tree().position(document.at));
    let squares = study.board.draw(ui, layout.board, &scene(document, &position), &mut painter);
    let pointed = ui.pointer_latest_pos().and_then(|at| squares.at(at));
    let drawing = study.drawing.zip(pointed).map(|(from, to)| Arrow {
        colour: arrows::colour(ui.input(|input| input.modifiers)),
        from,
        to,
    });
    for arrow in Notes::parse(&node.comment).arrows().into_iter().take(200).chain(drawing) {
        arrows::paint(ui, &squares, arrow);
    }
    let reviewed =
        report.iter().map(Report::so_far).flat_map(|review| &review.moves).find(|reviewed| reviewed.id == document.at);
    if let Some(bar) = bar {
        study.evaluation.bar(
            ui,
            Rect::from_x_y_ranges(bar.x_range(), squares.geometry.rect.y_range()),
            study.board.near,
        );
        if let Some(best) = study.evaluation.best() {
            arrows::paint_move(ui, &squares, best, 'B');
        }
    } else if let Some(&better) =
        reviewed.filter(|reviewed| reviewed.judgement().is_some()).and_then(|reviewed| reviewed.best.first())
    {
        arrows::paint_move(ui, &squares, better, 'G');
    }
    if let Some((slip, played)) = reviewed.and_then(|reviewed| reviewed.judgement()).zip(node.played) {
        report::badge(&squares.geometry.clipped(ui), squares.rect(board::landing(played)), slip);
    }
}
