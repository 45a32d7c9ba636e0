//! Draws the analysis board, with its arrows, the evaluation bar and the review's marks.

use super::{layout, scene};
use crate::{
    app::frame::Frame,
    games::chess::{
        line,
        notes::{Arrow, Notes},
        view::{
            analysis::{AnalysisBoard, graph},
            arrows,
            board::BoardPainter,
        },
    },
};
use bevy::prelude::Res;
use bevy_egui::egui::Rect;

const MAX_ARROWS: usize = 200;

pub(super) fn draw(analysis: Res<AnalysisBoard>, frame: Res<Frame>, mut painter: BoardPainter) {
    let (ui, AnalysisBoard { document, study, report, .. }) = (&frame.screen_ui("study"), &*analysis);
    let (layout, bar) = layout(ui, &painter.options);
    layout.show(ui);
    let (node, position) = (&document.tree()[document.at], document.tree().position(document.at));
    let squares = study.board.draw(ui, layout.board, &scene(document, &position, study.playout.as_ref()), &mut painter);
    if let Some(bar) = bar {
        study.evaluation.bar(
            ui,
            Rect::from_x_y_ranges(bar.x_range(), squares.geometry.rect.y_range()),
            study.board.near,
        );
    }
    if study.playout.is_some() {
        return;
    }
    let pointed = ui.pointer_latest_pos().and_then(|at| squares.at(at));
    let colour = arrows::colour(ui.input(|input| input.modifiers));
    let mut shown: Vec<_> = Notes::parse(&node.comment).arrows().into_iter().take(MAX_ARROWS).collect();
    shown.extend(study.drawing.zip(pointed).map(|(from, to)| Arrow { colour, from, to }));
    let reviewed = report.as_ref().and_then(|report| report.of_move(document.at)).map(|(_, reviewed)| reviewed);
    let explained = reviewed.and_then(|reviewed| Some((reviewed, reviewed.explanation.as_ref()?)));
    match explained.filter(|_| report.as_ref().is_some_and(|report| report.is_open && !report.shows_summary)) {
        Some((reviewed, explanation)) => {
            shown.extend(explanation.arrows());
            if explanation.is_refutation() {
                shown.extend(reviewed.best.first().map(|&better| Arrow::of_move(better, 'G')));
            }
        }
        None if bar.is_some() => shown.extend(study.evaluation.best().map(|best| Arrow::of_move(best, 'B'))),
        None => {}
    }
    for arrow in shown {
        arrows::paint(ui, &squares, arrow);
    }
    if let Some((slip, played)) = reviewed.and_then(|reviewed| reviewed.judgement()).zip(node.played) {
        graph::badge(&squares.geometry.clipped(ui), squares.rect(line::landing(played)), slip);
    }
}
