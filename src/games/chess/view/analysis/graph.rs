//! A review's graph, and the marks of its slips.

use super::evaluation;
use crate::{
    app::{
        semantics::{self, Kind},
        theme::{Themed, fonts},
    },
    games::chess::{
        judgement::Judgement,
        notes,
        review::Review,
        tree::{NodeId, ROOT},
    },
};
use bevy_egui::egui::{Align2, Color32, Mesh, Rect, Sense, Shape, Stroke, StrokeKind, Ui, lerp, pos2};

pub fn ink(ui: &Ui, slip: Judgement) -> Color32 {
    ui.colours().series[[0, 4, 2][slip as usize]]
}

/// A slip's sign, on the corner of the square that its move went to.
pub fn badge(ui: &Ui, square: Rect, slip: Judgement) {
    let (radius, colours) = ((square.width() * 0.2).max(6.0), ui.colours());
    let centre = square.right_top() + [-0.8 * radius, 0.8 * radius].into();
    ui.painter().circle(centre, radius, ink(ui, slip), Stroke::new(1.5, colours.surface));
    ui.painter().text(
        centre,
        Align2::CENTER_CENTER,
        notes::sign(slip.glyph()),
        fonts::text(radius.floor() + 1.0, true),
        colours.surface,
    );
}

/// White's chances through the game, with a dot on each mistake and blunder. Returns the move that is pressed or dragged to.
pub fn show(ui: &Ui, rect: Rect, review: &Review, shown: NodeId) -> Option<NodeId> {
    let (response, colours) = (ui.interact(rect, ui.id().with("graph"), Sense::CLICK | Sense::DRAG), ui.colours());
    let (inside, last) = (rect.shrink(5.0), review.moves.len());
    let along = |index: usize| lerp(inside.x_range(), index as f32 / review.plies.max(1) as f32);
    let point = |index: usize| {
        let chance = review.evals.get(index).map_or(0.5, |eval| eval.chance() as f32 / 100.0);
        pos2(along(index), lerp(inside.bottom()..=inside.top(), chance))
    };
    ui.painter().rect(rect, 8, evaluation::DARK, Stroke::new(1.0, colours.line), StrokeKind::Inside);
    let mut white = Mesh::default();
    for index in 0..=last {
        white.colored_vertex(point(index), evaluation::LIGHT);
        white.colored_vertex(pos2(point(index).x, inside.bottom()), evaluation::LIGHT);
    }
    for corner in 0..2 * last as u32 {
        white.add_triangle(corner, corner + 1, corner + 2);
    }
    ui.painter().add(white);
    ui.painter().add(Shape::line((0..=last).map(point).collect(), Stroke::new(1.0, evaluation::LIGHT)));
    ui.painter().hline(inside.x_range(), inside.center().y, Stroke::new(1.0, Color32::GRAY));
    if let Some(index) = review.moves.iter().position(|reviewed| reviewed.id == shown) {
        ui.painter().vline(point(index + 1).x, inside.y_range(), Stroke::new(2.5, colours.tile));
    }
    // Inaccuracies are too many to show apart in a long game.
    for (index, reviewed) in review.moves.iter().enumerate() {
        if let Some(slip) = reviewed.judgement().filter(|&slip| slip != Judgement::Inaccuracy) {
            ui.painter().circle(point(index + 1), 2.0 + slip as usize as f32, ink(ui, slip), Stroke::NONE);
        }
    }
    semantics::note(ui, Kind::Cell, rect, || ("graph".into(), String::new()));
    let share = (response.interact_pointer_pos()?.x - inside.left()) / inside.width();
    let plies = ((share * review.plies as f32).round() as usize).min(last);
    Some(if plies == 0 { ROOT } else { review.moves[plies - 1].id })
}
