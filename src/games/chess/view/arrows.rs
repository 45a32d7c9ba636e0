//! Arrows and rings on the board.

use crate::app::semantics::{self, Kind};
use crate::games::chess::{notes::Arrow, view::squares::Squares};
use bevy_egui::egui::{Color32, Modifiers, Shape, Stroke, Ui};
use shakmaty::Move;

/// The colour that the held keys choose, as on Lichess.
pub fn colour(keys: Modifiers) -> char {
    match (keys.shift || keys.ctrl, keys.alt) {
        (false, false) => 'G',
        (true, false) => 'R',
        (false, true) => 'B',
        (true, true) => 'Y',
    }
}

pub fn paint_move(ui: &Ui, squares: &Squares, played: Move, colour: char) {
    paint(ui, squares, Arrow::of_move(played, colour));
}

pub fn paint(ui: &Ui, squares: &Squares, arrow: Arrow) {
    let [red, green, blue] = match arrow.colour {
        'R' => [0xc4, 0x28, 0x22],
        'B' => [0x1c, 0x58, 0xc4],
        'Y' => [0xe8, 0x96, 0x00],
        _ => [0x15, 0x80, 0x38],
    };
    let ui = &squares.geometry.clipped(ui);
    let (ink, pitch) = (Color32::from_rgb(red, green, blue), squares.geometry.pitch);
    let (from, to) = (squares.rect(arrow.from).center(), squares.rect(arrow.to).center());
    if arrow.from == arrow.to {
        ui.painter().circle_stroke(from, pitch * 0.42, Stroke::new(pitch * 0.07, ink));
        return;
    }
    semantics::note(ui, Kind::Text, squares.rect(arrow.to), || {
        (format!("arrow {}{}{}", arrow.colour, arrow.from, arrow.to), String::new())
    });
    let along = (to - from).normalized() * pitch;
    // To the next square it begins and ends nearer the middles, or it would be little more than its head.
    let (start, end) = if from.distance(to) < 1.2 * pitch { (0.12, 0.0) } else { (0.3, 0.08) };
    let (tail, neck, tip) = (from + along * start, to - along * (end + 0.42), to - along * end);
    ui.painter().line_segment([tail, neck + along * 0.02], Stroke::new(pitch * 0.14, ink));
    ui.painter().circle_filled(tail, pitch * 0.07, ink);
    ui.painter().add(Shape::convex_polygon(
        vec![tip, neck - along.rot90() * 0.24, neck + along.rot90() * 0.24],
        ink,
        Stroke::NONE,
    ));
}
