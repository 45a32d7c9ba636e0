//! The strip of the rounds so far: the player's hands over the opponent's, with each winner marked.

use super::hands;
use crate::{
    app::{
        semantics::{self, Kind},
        theme::Themed,
    },
    games::rps::rules::Round,
    play::Outcome,
};
use bevy_egui::egui::{Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

/// Shows as many of the latest rounds as fit.
pub fn show(ui: &Ui, rect: Rect, rounds: &[Round]) {
    let (side, colours) = ((rect.height() / 2.0).floor(), ui.colours());
    let pitch = side + 4.0;
    let rounds = &rounds[rounds.len().saturating_sub((rect.width() / pitch) as usize)..];
    if rounds.is_empty() {
        return;
    }
    let corner = rect.center_top() - vec2(pitch * rounds.len() as f32 / 2.0, 0.0);
    for (index, round) in rounds.iter().enumerate() {
        let upper = Rect::from_min_size(corner + vec2(pitch * index as f32, 0.0), Vec2::splat(side));
        let lower = upper.translate(vec2(0.0, side));
        ui.painter().rect_filled(upper.union(lower), 8, colours.raised);
        for (hand, place, wins_with, ink) in
            [(round.player, upper, Outcome::Won, colours.good), (round.robot, lower, Outcome::Lost, colours.danger)]
        {
            if round.outcome() == wins_with {
                ui.painter().rect_stroke(place, 8, Stroke::new(2.0, ink), StrokeKind::Inside);
            }
            hands::art(hand).paint(ui, place.shrink(3.0));
        }
    }
    let spoken: Vec<_> =
        rounds.iter().map(|round| format!("{} – {}", hands::name(round.player), hands::name(round.robot))).collect();
    semantics::label(ui, rect, tr!("rps-rounds", rounds = spoken.join("; ")));
    semantics::note(ui, Kind::Cell, rect, || ("rounds".into(), rounds.len().to_string()));
}
