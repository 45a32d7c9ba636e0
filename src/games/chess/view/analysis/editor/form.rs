//! The editor's palette of tools, and the dialog for what the board cannot show.

use super::state::{Editor, Tool};
use crate::{
    app::{
        kit::{self, Button, Cut, GAP, TOUCH, Text, icon},
        semantics, stack,
        theme::Themed,
    },
    games::chess::{
        fen,
        view::{speech, squares},
    },
};
use bevy_egui::egui::{Rect, Stroke, StrokeKind, Ui};
use shakmaty::{Bitboard, CastlingMode, Chess, Color, Role};

/// What a position has been set up for.
pub enum Purpose {
    Analyse,
    Play,
}

impl Editor {
    pub(super) fn palette(&mut self, ui: &Ui, foot: &mut Rect, wide: bool) {
        let pieces = Color::ALL.into_iter().flat_map(|side| Role::ALL.into_iter().rev().map(move |role| role.of(side)));
        // The hand and the eraser have a row of their own, or the seventh column.
        let (per_row, columns) = if ui.is_stacked() && stack::width(ui) < 6.0 * TOUCH {
            (3, 3)
        } else if ui.is_stacked() || (wide && foot.height() > 300.0) {
            (6, 6)
        } else {
            (6, 7)
        };
        let mut next_row = || {
            if ui.is_stacked() { stack::row(ui, TOUCH).shrink2([GAP / 2.0, 0.0].into()) } else { foot.cut_top(TOUCH) }
        };
        let rows: Vec<_> = (0..12 / per_row).map(|_| next_row()).collect();
        for (index, piece) in pieces.enumerate() {
            let rect = rows[index / per_row].column(index % per_row, columns).expand2([GAP / 2.0, 0.0].into());
            let role = speech::role_name(piece.role);
            let (name, on) =
                (tr!("editor-piece", side = piece.color.to_string(), piece = role), self.tool == Tool::Put(piece));
            if kit::control(ui, rect, &name, semantics::Role::Toggle(on), true).clicked() {
                (self.tool, self.picked) = (Tool::Put(piece), None);
            }
            let rim = if on { Stroke::new(4.0, ui.colours().accent) } else { Stroke::NONE };
            ui.painter().rect(rect.shrink2([2.0, 0.0].into()), 10, squares::BADGE, rim, StrokeKind::Middle);
            squares::piece_art(piece).paint(ui, rect.shrink(3.0));
        }
        let places = if ui.is_stacked() {
            [next_row(), next_row()]
        } else if columns == per_row {
            next_row().columns()
        } else {
            [0, 1].map(|row| rows[row].column(6, 7).expand2([GAP / 2.0, 0.0].into()))
        };
        let tools = [(Tool::Move, "editor-move", icon::HAND_GRABBING), (Tool::Erase, "editor-erase", icon::ERASER)];
        for ((tool, name, sign), rect) in tools.into_iter().zip(places) {
            if Button::new(tr!(name)).icon(sign).inset(2.0).selected(self.tool == tool).put(ui, rect) {
                (self.tool, self.picked) = (tool, None);
            }
        }
    }

    /// Says whether the editor is to be left. After edits, a press on Cancel asks first.
    pub(super) fn confirm_cancel(&mut self, ui: &Ui, is_pressed: bool) -> bool {
        self.cancelling |= is_pressed && self.has_work();
        if !self.cancelling {
            return is_pressed;
        }
        let answer = kit::confirm(ui, &tr!("study-set-up"), tr!("editor-discard-question"), tr!("editor-discard"));
        self.cancelling = answer.is_none();
        answer == Some(true)
    }

    /// Asks what the board cannot show, and gives the position once it is possible and accepted.
    pub(super) fn finish(&mut self, ui: &Ui) -> Option<(Chess, Purpose)> {
        if !self.finishing {
            return None;
        }
        let mut accepted = None;
        let closed = kit::dialog(ui, &tr!("study-set-up"), |ui| {
            kit::choice(
                ui,
                &mut self.setup.turn,
                Color::ALL.map(|side| (side, tr!("chess-to-move", side = side.to_string()))),
            );
            for side in Color::ALL {
                let (board, rank) = (&self.setup.board, Bitboard::from_rank(side.backrank()));
                let Some(king) = board.king_of(side).filter(|&king| rank.contains(king)) else { continue };
                for rook in board.by_piece(side.rook()) & rank {
                    if self.mode == CastlingMode::Chess960
                        || (Bitboard::CORNERS.contains(rook) && king.file() == shakmaty::File::E)
                    {
                        let mut may = self.setup.castling_rights.contains(rook);
                        kit::toggle(
                            ui,
                            tr!("editor-castling", side = side.to_string(), rook = rook.to_string()),
                            &mut may,
                        );
                        self.setup.castling_rights.set(rook, may);
                    }
                }
            }
            for square in self.en_passant_squares() {
                let was_on = self.setup.ep_square == Some(square);
                let mut is_on = was_on;
                kit::toggle(ui, tr!("editor-en-passant", square = square.to_string()), &mut is_on);
                if is_on != was_on {
                    self.setup.ep_square = is_on.then_some(square);
                }
            }
            let position = self.position();
            match &position {
                Ok(position) => Text::new(fen::write(position)).size(14.0).soft().show(ui),
                Err(cause) => Text::new(tr!("fen-refused", cause = cause.to_string())).show_as_fault(ui),
            };
            let [play, analyse] = kit::parts(ui, Button::HEIGHT);
            let buttons = [
                (Button::new(tr!("chess-play-from-here")), play, Purpose::Play),
                (Button::new(tr!("chess-analyse")).primary(), analyse, Purpose::Analyse),
            ];
            for (button, place, purpose) in buttons {
                if button.enabled(position.is_ok()).put(ui, place) {
                    accepted = position.clone().ok().map(|position| (position, purpose));
                }
            }
        });
        self.finishing = !closed && accepted.is_none();
        accepted
    }
}
