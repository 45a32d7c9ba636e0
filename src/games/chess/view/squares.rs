//! Draws the squares and the marks on them. It knows no rules.

use super::speech::SquareState;
use crate::{
    app::{
        art::Art,
        board::{Geometry, Spot},
        pan_zoom::PanZoom,
        sprites::SpritePool,
        theme::{Hex, Themed, fonts},
    },
    games::chess::{Options, clock::TimeControl, notation::role_id, options::BoardTheme},
};
use bevy_egui::egui::{Align2, Color32, Pos2, Rect, Ui};
use serde::Deserialize;
use shakmaty::{Bitboard, Board, Color, File, Piece, Rank, Square};
use std::{collections::BTreeMap, sync::LazyLock};

#[derive(Deserialize)]
pub struct Config {
    pub boards: BTreeMap<BoardTheme, (Hex, Hex)>,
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

#[derive(Clone, Copy)]
pub enum Layer {
    Square,
    Mark,
    Piece,
    Moving,
    Cursor,
}

pub fn theme_name(theme: BoardTheme) -> String {
    tr!(format!("chess-board-{theme:?}").to_lowercase())
}

pub fn piece_art(piece: Piece) -> Art {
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

    /// A touch that begins on one of these pieces drags it, instead of panning the board.
    pub fn set_handles(&self, ui: &Ui, pieces: Bitboard) {
        PanZoom::change(ui, |pan_zoom| pan_zoom.handles = pieces.into_iter().map(|square| self.rect(square)).collect());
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
    /// Where a dragged piece would land.
    pub landing: Option<Square>,
    pub keyboard: Option<Square>,
}

pub fn draw_squares(
    ui: &Ui,
    squares: &Squares,
    board: &Board,
    marks: &Marks,
    options: &Options,
    sprites: &mut SpritePool,
) {
    let (Hex(light), Hex(dark)) = CONFIG.boards[&options.board];
    squares.geometry.show(ui, sprites, tr!("chess-board"), marks.keyboard.map(|square| squares.spot(square)), |spot| {
        let square = squares.square(spot);
        SquareState {
            square,
            piece: board.piece_at(square),
            is_selected: marks.selected == Some(square),
            is_target: marks.targets.contains(square),
            is_premove: marks.premove.contains(square),
            is_last_move: marks.last_move.contains(square),
            is_check: marks.check == Some(square),
        }
    });
    let ui = &squares.geometry.clipped(ui);
    for square in Square::ALL {
        let (rect, (column, row)) = (squares.rect(square), squares.spot(square));
        let mut ground = if square.is_light() { light } else { dark };
        let mut mark = |art: Art, rect: Rect, tint: Color32| {
            sprites.put(Layer::Mark as u8, art, rect).tint(tint);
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
        sprites.put(Layer::Square as u8, Art::Solid, rect).tint(ground);
        if marks.landing.or(marks.keyboard) == Some(square) {
            sprites.put(Layer::Cursor as u8, Art::Outline { round: 10, width: 7 }, rect).tint(INK);
        }
        if options.coordinates {
            let (font, inside) = (
                fonts::text((rect.width() * 0.17).max(10.0 / ui.zoom_factor().max(1.0)), true),
                rect.shrink(rect.width() * 0.035),
            );
            if column == 0 {
                ui.painter().text(inside.left_top(), Align2::LEFT_TOP, square.rank(), font.clone(), INK);
            }
            if row == 7 {
                ui.painter().text(inside.right_bottom(), Align2::RIGHT_BOTTOM, square.file(), font, INK);
            }
        }
    }
}

#[test]
fn coordinates_can_be_read_on_every_board() {
    for &(Hex(light), Hex(dark)) in CONFIG.boards.values() {
        assert!([light, dark].iter().all(|&square| crate::app::theme::contrast(INK, square) >= 4.5));
    }
}
