//! The dialog that asks which piece a pawn becomes.

use super::{speech, squares::piece_art};
use crate::app::{
    kit::{self, Cut, Text},
    semantics,
    theme::Themed,
};
use bevy_egui::egui::{Context, Key, vec2};
use shakmaty::{Color, Move, Role};

#[derive(Clone, Copy)]
pub enum Promotion {
    Chosen(Move),
    Cancelled,
}

/// Asks about a pawn's move by `side`, and returns the answer once there is one.
pub fn ask(ctx: &Context, pawn_move: Move, side: Color) -> Option<Promotion> {
    let Move::Normal { role, from, capture, to, .. } = pawn_move else { return Some(Promotion::Cancelled) };
    let mut chosen = None;
    let closed = kit::dialog(ctx, &tr!("chess-promote"), |ui| {
        let places: [_; 4] = kit::parts(ui, if kit::is_narrow(ui) { 80.0 } else { ui.available_width() / 4.0 + 22.0 });
        let keys = [(Role::Queen, Key::Q), (Role::Rook, Key::R), (Role::Bishop, Key::B), (Role::Knight, Key::N)];
        for ((piece, key), mut rect) in keys.into_iter().zip(places) {
            let name = speech::role_name(piece);
            let response = kit::control(ui, rect, &name, semantics::Role::Button, true);
            if response.clicked() || ui.input(|input| input.key_pressed(key)) {
                chosen = Some(Move::Normal { role, from, capture, to, promotion: Some(piece) });
            }
            ui.painter().rect_filled(
                rect,
                12,
                if response.hovered() { ui.colours().wash } else { ui.colours().raised },
            );
            Text::new(name).size(15.0).centred().put(ui, rect.cut_bottom(26.0).translate(vec2(0.0, -4.0)));
            piece_art(piece.of(side)).paint(ui, rect.translate(vec2(0.0, 4.0)));
        }
    });
    chosen.map(Promotion::Chosen).or(closed.then_some(Promotion::Cancelled))
}
