//! Draws squares and pieces. It knows no rules, and animates the difference between two positions.

use crate::{
    app::{
        art::Art,
        board::{Geometry, Spot},
        stage::Stage,
        theme::{Hex, Themed, fonts},
    },
    games::chess::{Options, clock::TimeControl, notation::role_id, options::Wood},
};
use bevy_egui::egui::{Align2, Color32, Pos2, Rect, Ui, Vec2, emath::easing};
use serde::Deserialize;
use shakmaty::{Bitboard, Board, Color, File, Piece, Rank, Role, Square};
use std::{collections::BTreeMap, sync::LazyLock};

#[derive(Deserialize)]
pub struct Config {
    pub boards: BTreeMap<Wood, (Hex, Hex)>,
    pub clocks: Vec<TimeControl>,
}

pub static CONFIG: LazyLock<Config> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../../assets/config/chess.ron")).expect("the chess table is valid")
});

/// Coordinates, dots and frames: dark enough to read on every square.
const INK: Color32 = Color32::from_rgb(0x24, 0x1c, 0x12);
/// Behind a piece off the board: light in both themes, so that black ones show.
pub const BADGE: Color32 = Color32::from_rgb(0xef, 0xdf, 0xc3);
const LAST_MOVE: Color32 = Color32::from_rgb(0xf4, 0xd8, 0x3f);
const SELECTED: Color32 = Color32::from_rgb(0x4f, 0xb0, 0x8a);
const PREMOVE: Color32 = Color32::from_rgb(0x5b, 0x8d, 0xef);
const CHECK: Color32 = Color32::from_rgb(0xe8, 0x32, 0x28);
const SLIDE_SECONDS: f32 = 0.18;

#[derive(Clone, Copy)]
enum Layer {
    Square,
    Mark,
    Piece,
    Moving,
    Cursor,
}

pub fn art(piece: Piece) -> Art {
    Art::named(&format!("chess/{}-{}", piece.color, role_id(piece.role)))
}

/// Where each square is.
#[derive(Clone, Copy)]
pub struct Squares {
    pub geometry: Geometry,
    /// The side that sits at the bottom.
    near: Color,
}

impl Squares {
    pub fn new(ui: &Ui, within: Rect, near: Color) -> Self {
        Self { geometry: Geometry::new(ui, within, 8, 8), near }
    }

    pub fn spot(&self, square: Square) -> Spot {
        let seen = self.near.fold_wb(square.flip_vertical(), square.flip_horizontal());
        (seen.file().into(), seen.rank().into())
    }

    pub fn square(&self, (column, row): Spot) -> Square {
        let seen = Square::from_coords(File::ALL[column], Rank::ALL[row]);
        self.near.fold_wb(seen.flip_vertical(), seen.flip_horizontal())
    }

    pub fn rect(&self, square: Square) -> Rect {
        self.geometry.cell(self.spot(square))
    }

    pub fn at(&self, point: Pos2) -> Option<Square> {
        self.geometry.spot_at(point).map(|spot| self.square(spot))
    }
}

/// What is pointed out on the board. Each mark has a shape as well as a colour.
#[derive(Default)]
pub struct Marks {
    pub last_move: Bitboard,
    pub check: Option<Square>,
    pub selected: Option<Square>,
    pub targets: Bitboard,
    pub premove: Bitboard,
    /// Where a dragged piece would land, or the keyboard's square.
    pub cursor: Option<Square>,
    /// The square whose piece is in the hand.
    pub lifted: Option<Square>,
}

pub fn draw_squares(ui: &Ui, squares: &Squares, board: &Board, marks: &Marks, options: &Options, stage: &mut Stage) {
    let (Hex(light), Hex(dark)) = CONFIG.boards[&options.board];
    for square in Square::ALL {
        let (rect, (column, row)) = (squares.rect(square), squares.spot(square));
        let mut ground = if square.is_light() { light } else { dark };
        let mut mark = |art: Art, rect: Rect, tint: Color32| {
            stage.put(Layer::Mark as u8, art, rect).tint(tint);
        };
        if marks.selected == Some(square) {
            ground = ground.lerp_to_gamma(SELECTED, 0.6);
            mark(Art::Outline { round: 0, width: 6 }, rect, ground.lerp_to_gamma(INK, 0.5));
        } else if marks.premove.contains(square) {
            ground = ground.lerp_to_gamma(PREMOVE, 0.55);
            mark(Art::Outline { round: 24, width: 6 }, rect, ground.lerp_to_gamma(INK, 0.5));
        } else if marks.last_move.contains(square) {
            ground = ground.lerp_to_gamma(LAST_MOVE, 0.45);
            mark(Art::Outline { round: 0, width: 3 }, rect, ground.lerp_to_gamma(INK, 0.25));
        }
        let dot = ground.lerp_to_gamma(INK, if ui.colours().high_contrast { 0.9 } else { 0.42 });
        if marks.check == Some(square) {
            mark(Art::named("chess/check"), rect, CHECK);
        } else if marks.targets.contains(square) && board.occupied().contains(square) {
            mark(Art::Outline { round: 50, width: 9 }, rect, dot);
        } else if marks.targets.contains(square) {
            mark(Art::DISC, rect.scale_from_center(0.3), dot);
        }
        stage.put(Layer::Square as u8, Art::Solid, rect).tint(ground);
        if marks.cursor == Some(square) {
            stage.put(Layer::Cursor as u8, Art::Outline { round: 10, width: 7 }, rect).tint(INK);
        }
        if options.coordinates {
            let (font, inside) =
                (fonts::text((rect.width() * 0.17).max(10.0), true), rect.shrink(rect.width() * 0.035));
            if column == 0 {
                ui.painter().text(inside.left_top(), Align2::LEFT_TOP, square.rank(), font.clone(), INK);
            }
            if row == 7 {
                ui.painter().text(inside.right_bottom(), Align2::RIGHT_BOTTOM, square.file(), font, INK);
            }
        }
        squares.geometry.name(ui, (column, row), || {
            let piece = board.piece_at(square).map(|piece| piece.char().to_string());
            let notes = [
                (marks.targets.contains(square), " target"),
                (marks.premove.contains(square), " premove"),
                (marks.last_move.contains(square), " last"),
                (marks.check == Some(square), " check"),
            ];
            let notes: String = notes.iter().filter(|(holds, _)| *holds).map(|(_, word)| *word).collect();
            (square.to_string(), piece.unwrap_or("-".into()) + &notes)
        });
    }
}

/// The pieces as they were last drawn, and those still on their way.
#[derive(Default)]
pub struct Pieces {
    shown: Option<Board>,
    since: f64,
    /// From and to.
    slides: Vec<(Square, Square)>,
    leaving: Vec<(Square, Piece)>,
}

impl Pieces {
    /// Takes in a new position. The piece on `dropped` got there by hand, and does not slide.
    fn follow(&mut self, board: &Board, dropped: Option<Square>, now: f64) {
        let Some(before) = self.shown.replace(board.clone()).filter(|before| before != board) else { return };
        (self.since, self.slides) = (now - 0.02, Vec::new());
        self.leaving = before.iter().filter(|&(square, piece)| board.piece_at(square) != Some(piece)).collect();
        for (to, piece) in board.iter().filter(|&(square, piece)| before.piece_at(square) != Some(piece)) {
            let promoted = |other: Piece| other.color == piece.color && [other.role, piece.role].contains(&Role::Pawn);
            let sources = self
                .leaving
                .iter()
                .enumerate()
                .filter(|(_, (from, other))| *other == piece || (promoted(*other) && from.distance(to) == 1));
            if let Some((index, _)) = sources.min_by_key(|(_, (from, other))| (*other != piece, from.distance(to))) {
                let (from, _) = self.leaving.swap_remove(index);
                self.slides.extend((dropped != Some(to)).then_some((from, to)));
            }
        }
    }

    pub fn draw(
        &mut self,
        ui: &Ui,
        squares: &Squares,
        board: &Board,
        marks: &Marks,
        dropped: Option<Square>,
        stage: &mut Stage,
    ) {
        self.follow(board, dropped, ui.time());
        let still = self.slides.is_empty() && self.leaving.is_empty();
        let along = if still { 1.0 } else { easing::cubic_out(ui.progress(self.since, SLIDE_SECONDS)) };
        for &(square, piece) in self.leaving.iter().filter(|_| along < 1.0) {
            stage
                .put(Layer::Mark as u8, art(piece), squares.rect(square))
                .tint(Color32::WHITE.gamma_multiply(1.0 - along));
        }
        for (square, piece) in board.iter() {
            let rect = squares.rect(square);
            let (layer, offset) = match self.slides.iter().find(|(_, to)| *to == square) {
                Some(&(from, _)) if along < 1.0 => (Layer::Moving, (squares.rect(from).min - rect.min) * (1.0 - along)),
                _ => (Layer::Piece, Vec2::ZERO),
            };
            let opacity = if marks.lifted == Some(square) { 0.3 } else { 1.0 };
            stage.put(layer as u8, art(piece), rect.translate(offset)).tint(Color32::WHITE.gamma_multiply(opacity));
        }
    }
}

#[test]
fn coordinates_can_be_read_on_every_board() {
    for &(Hex(light), Hex(dark)) in CONFIG.boards.values() {
        assert!([light, dark].iter().all(|&square| crate::app::theme::contrast(INK, square) >= 4.5));
    }
}
