//! Setting up a position.

use crate::{
    app::{
        Shell,
        board::{self, Input, Seating, Wish},
        kit::{self, Button, Cut, GAP, TOUCH, Text, icon},
        theme::Themed,
    },
    games::chess::{
        fen,
        notation::role_id,
        view::look::{self, Marks, Pieces, Squares},
    },
};
use bevy_egui::egui::{Key, PointerButton, Rect, Stroke, StrokeKind, Ui, Vec2};
use shakmaty::{Bitboard, Board, CastlingMode, Chess, Color, EnPassantMode, Piece, Position, Role, Setup, Square};

pub struct Editor {
    setup: Setup,
    mode: CastlingMode,
    /// What a press puts on a square; with none it clears the square.
    brush: Option<Piece>,
    held: Option<Square>,
    cursor: Option<Square>,
    pieces: Pieces,
    /// The dialog for turn and castling is open.
    finishing: bool,
}

pub enum Done {
    Position(Chess),
    Cancelled,
}

impl Editor {
    pub fn new(position: &Chess) -> Self {
        let setup = Setup {
            ep_square: None,
            halfmoves: 0,
            fullmoves: 1.try_into().expect("1 is not 0"),
            ..position.to_setup(EnPassantMode::Legal)
        };
        let (mode, brush) = (position.castles().mode(), Some(Color::White.pawn()));
        Self { setup, mode, brush, held: None, cursor: None, pieces: Pieces::default(), finishing: false }
    }

    pub fn show(&mut self, ui: &mut Ui, near: Color, shell: &mut Shell) -> Option<Done> {
        let height = 3.0 * TOUCH + 2.0 * GAP + 4.0;
        let seating = Seating::new(ui, Wish { board: Vec2::splat(1000.0), head: TOUCH, foot: (height, height) });
        let (squares, mut foot) = (Squares::new(ui, seating.board, near), seating.foot);
        let dropped =
            board::inputs(ui, squares.geometry.rect).into_iter().filter_map(|input| self.feel(input, &squares)).last();

        let [clear, reset] = seating.head.columns();
        if Button::new(tr!("editor-clear")).put(ui, clear) {
            self.setup.board = Board::empty();
        }
        if Button::new(tr!("editor-start")).put(ui, reset) {
            *self = Self::new(&Chess::new());
        }
        let [cancel, next] = foot.cut_bottom(Button::HEIGHT).columns();
        self.palette(ui, &mut foot, seating.wide);
        if foot.height() > 60.0 {
            Text::new(tr!("editor-hint")).size(15.0).soft().centred().put(ui, foot);
        }
        let cancelled = Button::new(tr!("cancel")).put(ui, cancel);
        self.finishing |= Button::new(tr!("continue")).primary().put(ui, next);

        let board = &self.setup.board;
        let pointer = ui.pointer_latest_pos().filter(|&at| self.held.is_some() && squares.at(at) != self.held);
        let marks = Marks { cursor: self.cursor, lifted: pointer.and(self.held), ..Marks::default() };
        look::draw_squares(ui, &squares, board, &marks, &shell.settings.chess, &mut shell.stage);
        self.pieces.draw(ui, &squares, board, &marks, dropped, &mut shell.stage);
        if let Some((at, piece)) = pointer.zip(self.held.and_then(|square| board.piece_at(square))) {
            look::art(piece).paint(ui, Rect::from_center_size(at, Vec2::splat(squares.geometry.pitch)));
        }
        self.finish(ui).map(Done::Position).or(cancelled.then_some(Done::Cancelled))
    }

    /// Returns the square that a piece was put on.
    fn feel(&mut self, input: Input, squares: &Squares) -> Option<Square> {
        match input {
            Input::Down { at, button: PointerButton::Primary, .. } => (self.held, self.cursor) = (squares.at(at), None),
            Input::Down { at, .. } => self.setup.board.discard_piece_at(squares.at(at)?),
            Input::Up { at, .. } if squares.at(at) == self.held => {
                return self.held.take().inspect(|&square| self.stamp(square));
            }
            // A piece that is dragged off the board is gone.
            Input::Up { at, .. } => {
                let piece = self.setup.board.remove_piece_at(self.held.take()?)?;
                return squares.at(at).inspect(|&square| self.setup.board.set_piece_at(square, piece));
            }
            Input::Key(Key::Enter | Key::Space, _) => return self.cursor.inspect(|&square| self.stamp(square)),
            Input::Key(key, _) => {
                let from = squares.spot(self.cursor.unwrap_or(Square::E4));
                self.cursor = Some(squares.square(squares.geometry.step(from, key)?));
            }
            Input::Cancel => self.held = None,
            Input::Touch { .. } => {}
        }
        None
    }

    fn stamp(&mut self, square: Square) {
        let old = self.setup.board.remove_piece_at(square);
        if let Some(piece) = self.brush.filter(|_| self.brush != old) {
            self.setup.board.set_piece_at(square, piece);
        }
    }

    fn palette(&mut self, ui: &Ui, foot: &mut Rect, wide: bool) {
        let (colours, columns) = (ui.colours(), if wide && foot.height() > 300.0 { 6 } else { 7 });
        let rows = [foot.cut_top(TOUCH), foot.cut_top(TOUCH)];
        for (side, row) in Color::ALL.into_iter().zip(rows) {
            for (index, role) in Role::ALL.into_iter().rev().enumerate() {
                let (rect, piece) = (row.column(index, columns).expand2([GAP / 2.0, 0.0].into()), role.of(side));
                let (name, on) = (
                    tr!("editor-piece", side = side.to_string(), piece = tr!(format!("chess-{}", role_id(role)))),
                    self.brush == Some(piece),
                );
                if kit::control(ui, rect, &name, if on { "on" } else { "" }, true).clicked() {
                    self.brush = Some(piece);
                }
                ui.painter().rect(
                    rect.shrink2([2.0, 0.0].into()),
                    10,
                    look::BADGE,
                    if on { Stroke::new(4.0, colours.accent) } else { Stroke::NONE },
                    StrokeKind::Middle,
                );
                look::art(piece).paint(ui, rect.shrink(3.0));
            }
        }
        let eraser = if columns == 6 {
            foot.cut_top(TOUCH)
        } else {
            rows[0].column(6, 7).union(rows[1].column(6, 7)).expand2([GAP / 2.0, 0.0].into())
        };
        if Button::new(tr!("editor-erase")).icon(icon::ERASER).inset(2.0).selected(self.brush.is_none()).put(ui, eraser)
        {
            self.brush = None;
        }
    }

    /// Asks what the board cannot show, and gives the position once it is possible and accepted.
    fn finish(&mut self, ui: &Ui) -> Option<Chess> {
        if !self.finishing {
            return None;
        }
        let mut accepted = None;
        self.finishing = !kit::dialog(ui, &tr!("study-set-up"), |ui| {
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
            let position = fen::from_setup(self.setup.clone(), self.mode);
            match &position {
                Ok(position) => Text::new(fen::write(position)).size(14.0).soft().show(ui),
                Err(cause) => {
                    Text::new(tr!("fen-refused", cause = cause.to_string())).ink(ui.colours().danger).show(ui)
                }
            };
            if Button::new(tr!("chess-analyse")).primary().enabled(position.is_ok()).show(ui) {
                accepted = position.ok();
            }
        }) && accepted.is_none();
        accepted
    }
}
