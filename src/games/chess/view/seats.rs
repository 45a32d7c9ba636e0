//! The strip for each side: its name, what it has captured, and its clock.

use super::{speech, squares};
use crate::{
    app::{
        art::Art,
        kit::{Cut, Text},
        semantics,
        theme::Themed,
    },
    i18n,
    play::Millis,
};
use bevy_egui::egui::{Rect, Stroke, StrokeKind, Ui, vec2};
use shakmaty::{Board, Chess, Color, Position, Role};

pub const HEIGHT: f32 = 42.0;
/// Below this the clock shows tenths, in the colour of danger.
pub const HURRY: Millis = 10_000;

const WORTH: [(Role, i32); 5] =
    [(Role::Queen, 9), (Role::Rook, 5), (Role::Bishop, 3), (Role::Knight, 3), (Role::Pawn, 1)];

pub struct Seat<'a> {
    pub side: Color,
    pub name: String,
    /// Shown in place of the side's king.
    pub face: Option<Art>,
    pub clock: Option<Millis>,
    pub start: &'a Chess,
    pub position: &'a Chess,
    pub to_move: bool,
}

fn count(board: &Board, role: Role, side: Color) -> i32 {
    board.by_piece(role.of(side)).count() as i32
}

/// The pieces that `side` has taken. An extra piece on the board was a pawn that nobody took.
fn captured(start: &Board, now: &Board, side: Color) -> Vec<Role> {
    let gone = |role| count(start, role, !side) - count(now, role, !side);
    let promoted: i32 = WORTH[..4].iter().map(|&(role, _)| (-gone(role)).max(0)).sum();
    let taken = |role| (gone(role) - if role == Role::Pawn { promoted } else { 0 }).max(0) as usize;
    WORTH.iter().flat_map(|&(role, _)| std::iter::repeat_n(role, taken(role))).collect()
}

impl Seat<'_> {
    /// Half a strip: the clock goes under the name.
    fn put_small(self, ui: &Ui, mut rect: Rect) {
        let side = if rect.width() < 110.0 { 24.0 } else { 34.0 };
        self.put_badge(ui, Rect::from_center_size(rect.cut_left(side).center(), vec2(side, side)));
        rect.min.x -= 4.0;
        let (top, bottom) = rect.split_top_bottom_at_fraction(if self.clock.is_some() { 0.5 } else { 1.0 });
        Text::new(self.name).size(15.0).bold().elide().put(ui, top);
        if let Some(left) = self.clock {
            Text::new(i18n::clock(left)).size(15.0).soft().put(ui, bottom);
        }
    }

    fn put_badge(&self, ui: &Ui, rect: Rect) {
        let ring = if self.to_move { Stroke::new(3.0, ui.colours().accent) } else { Stroke::NONE };
        ui.painter().rect(rect, 10, squares::BADGE, ring, StrokeKind::Inside);
        self.face.unwrap_or_else(|| squares::piece_art(self.side.king())).paint(ui, rect.shrink(rect.width() * 0.12));
    }

    pub fn put(self, ui: &Ui, mut rect: Rect) {
        let (colours, board) = (ui.colours(), self.position.board());
        let parts = [Some(speech::side_name(self.side)), Some(self.name.clone()), self.clock.map(i18n::clock)];
        semantics::label(ui, rect, parts.into_iter().flatten().collect::<Vec<_>>().join(", "));
        if rect.width() < 210.0 {
            return self.put_small(ui, rect);
        }
        self.put_badge(ui, rect.cut_left(rect.height()));

        if let Some(left) = self.clock {
            let face = rect.cut_right(88.0).shrink2(vec2(0.0, 2.0));
            let (fill, ink) = match self.to_move {
                true => (if left < HURRY { colours.danger } else { colours.accent }, colours.on_accent),
                false => (colours.raised, colours.text),
            };
            ui.painter().rect_filled(face, 10, fill);
            let tenths = if left < HURRY { format!(".{}", left / 100 % 10) } else { String::new() };
            Text::new(i18n::clock(left) + &tenths).size(21.0).bold().ink(ink).centred().put(ui, face);
        }

        let taken = captured(self.start.board(), board, self.side);
        let (top, mut bottom) = rect.split_top_bottom_at_fraction(if taken.is_empty() { 1.0 } else { 0.5 });
        Text::new(self.name).bold().elide().put(ui, top);
        let step = ((bottom.width() - 44.0) / taken.len().max(1) as f32).min(13.0);
        if colours.dark && self.side == Color::White && !taken.is_empty() {
            let strip = bottom.with_max_x(bottom.left() + step * taken.len() as f32 + 5.0);
            ui.painter().rect_filled(strip.translate(vec2(-2.0, 0.0)), 6, squares::BADGE);
        }
        for &role in &taken {
            squares::piece_art(role.of(!self.side))
                .paint(ui, bottom.with_max_x(bottom.left() + 20.0).translate(vec2(-3.0, 0.0)));
            bottom.min.x += step;
        }
        let lead: i32 = WORTH
            .iter()
            .map(|&(role, worth)| worth * (count(board, role, self.side) - count(board, role, !self.side)))
            .sum();
        if lead > 0 && !taken.is_empty() {
            Text::new(format!("+{lead}")).size(14.0).soft().put(ui, bottom.with_min_x(bottom.left() + 6.0));
        }
    }
}

#[test]
fn a_promoted_pawn_was_not_captured() {
    let now: Board = "rnbqkbn1/1ppppppp/8/8/8/8/1PPPPPPP/qNBQKBNR".parse().unwrap();
    assert_eq!(captured(&Board::new(), &now, Color::White), [Role::Rook]);
    assert_eq!(captured(&Board::new(), &now, Color::Black), [Role::Rook, Role::Pawn]);
}
