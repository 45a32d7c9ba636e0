//! A short burst of paper for a win.

use crate::app::theme::Themed;
use bevy_egui::egui::{Color32, Id, Rect, Shape, Stroke, Ui, emath::Rot2, vec2};

const SECONDS: f32 = 1.7;
const PAPERS: [Color32; 5] = [
    Color32::from_rgb(0xf6, 0xb7, 0x3c),
    Color32::from_rgb(0xef, 0x5b, 0x5b),
    Color32::from_rgb(0x3f, 0xb8, 0xa9),
    Color32::from_rgb(0x5b, 0x8d, 0xef),
    Color32::from_rgb(0xb0, 0x7c, 0xf0),
];

pub fn confetti(ui: &Ui, since: f64) {
    let (age, area) = (ui.progress(since, SECONDS), ui.max_rect());
    if age >= 1.0 {
        return;
    }
    for piece in 0..90 {
        let chance = |salt: u8| (Id::new((piece, salt)).value() % 1000) as f32 / 1000.0;
        let throw = vec2(chance(0) - 0.5, -0.3 - 0.6 * chance(1)) * (1.0 - (1.0 - age).powi(4));
        let centre = area.lerp_inside(vec2(0.5, 0.65) + throw + vec2(0.0, 0.7 * age * age));
        let turn = Rot2::from_angle(chance(2) * 6.0 + age * 14.0 * (chance(3) - 0.5));
        let paper = Rect::from_center_size(centre, vec2(12.0, 1.0 + 7.0 * (age * 18.0 + chance(4) * 6.0).sin().abs()));
        let corners = [paper.left_top(), paper.right_top(), paper.right_bottom(), paper.left_bottom()];
        let ink = PAPERS[piece % PAPERS.len()].gamma_multiply((4.0 - 4.0 * age).min(1.0));
        ui.painter().add(Shape::convex_polygon(
            corners.map(|c| centre + turn * (c - centre)).into(),
            ink,
            Stroke::NONE,
        ));
    }
}
