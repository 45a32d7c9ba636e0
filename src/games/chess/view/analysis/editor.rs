//! Setting up a position.

use super::{AnalysisBoard, DiscardingAction, Effects, Mode, in_mode};
use crate::{
    app::{
        board::{self, BoardLayout, Input, LayoutRequest},
        frame::{Draw, Frame, Pass, Step},
        kit::{self, Button, Cut, GAP, TOUCH, Text, icon},
        nav::Navigate,
        semantics, stack,
        theme::Themed,
    },
    games::chess::{
        GAME, fen,
        notation::role_id,
        view::{
            board::BoardPainter,
            pieces::{BoardDrawn, Dragged},
            squares::{self, Marks, Squares},
        },
    },
};
use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut};
use bevy_egui::egui::{Key, PointerButton, Rect, Stroke, StrokeKind, Ui, Vec2};
use serde::{Deserialize, Serialize};
use shakmaty::{Bitboard, Board, CastlingMode, Chess, Color, EnPassantMode, Piece, Position, Role, Setup, Square};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Pass,
        (
            read_board.in_set(Step::Input).run_if(in_mode(Mode::Editor)),
            (draw_board, draw_form).chain().in_set(Draw::Screen).run_if(in_mode(Mode::Editor)),
        ),
    );
}

pub struct Editor {
    setup: Setup,
    mode: CastlingMode,
    /// What a press puts on a square; with none it clears the square.
    brush: Option<Piece>,
    held: Option<Square>,
    cursor: Option<Square>,
    /// Where a piece has been put by hand in this frame.
    dropped: Option<Square>,
    /// The id of the game in play that it was opened from, to which cancelling returns.
    from_game: Option<String>,
    /// The dialog for turn and castling is open.
    finishing: bool,
}

/// What has been set up so far, as a draft stores it. It need not be a possible position.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Placement {
    board: String,
    is_whites_turn: bool,
    castling_rooks: u64,
    is_chess960: bool,
}

fn layout(ui: &Ui) -> BoardLayout {
    let height = 3.0 * TOUCH + 2.0 * GAP + 4.0;
    BoardLayout::new(
        ui,
        LayoutRequest {
            board: Vec2::splat(1000.0),
            head: BoardLayout::head_for_two(ui, TOUCH),
            foot: (height, height),
            panel: LayoutRequest::WIDE_PANEL,
        },
    )
}

fn read_board(mut analysis: ResMut<AnalysisBoard>, frame: Res<Frame>) {
    let ui = frame.screen_ui("editor-input");
    let squares = Squares::new(&ui, layout(&ui).board, analysis.study.board.near);
    let Some(editor) = &mut analysis.editor else { return };
    editor.dropped = None;
    for input in board::inputs(&ui, squares.geometry.rect) {
        editor.dropped = editor.handle_input(input, &squares).or(editor.dropped);
    }
}

fn draw_board(analysis: Res<AnalysisBoard>, frame: Res<Frame>, mut painter: BoardPainter) {
    let (ui, Some(editor)) = (&frame.screen_ui("editor"), &analysis.editor) else { return };
    let layout = layout(ui);
    let squares = Squares::new(ui, layout.board, analysis.study.board.near);
    layout.show(ui);
    board::hold_focus(ui, squares.geometry.rect);
    let dragged = match (editor.held, ui.pointer_latest_pos()) {
        (Some(square), Some(pointer)) if squares.at(pointer) != Some(square) => {
            Some((square, Dragged { pointer, by_touch: false }))
        }
        _ => None,
    };
    squares.set_handles(ui, editor.setup.board.occupied());
    let board = BoardDrawn { squares, position: editor.setup.board.clone(), dropped: editor.dropped, dragged };
    painter.paint(ui, board, &Marks { keyboard: editor.cursor, ..Marks::default() });
}

fn draw_form(mut analysis: ResMut<AnalysisBoard>, frame: Res<Frame>, mut effects: Effects) {
    let (ui, Some(editor)) = (&frame.screen_ui("editor-form"), &mut analysis.editor) else { return };
    let layout = layout(ui);
    let ([clear, reset], mut foot) = (layout.two_heads(ui), layout.foot);
    if Button::new(tr!("editor-clear")).put(ui, clear) {
        editor.setup.board = Board::empty();
    }
    if Button::new(tr!("editor-start")).put(ui, reset) {
        *editor = Editor::new(&Chess::new(), editor.from_game.take());
    }
    let mut places = foot.cut_bottom(Button::HEIGHT).columns();
    editor.palette(ui, &mut foot, layout.wide);
    if ui.is_stacked() {
        board::zoom_button(ui);
        places = [(); 2].map(|()| stack::row(ui, Button::HEIGHT));
    }
    let [cancel, next] = places;
    if foot.height() > 60.0 {
        Text::new(tr!("editor-hint")).size(15.0).soft().centred().put(ui, foot);
    }
    let is_cancelled = Button::new(tr!("cancel")).put(ui, cancel);
    if Button::new(tr!("continue")).primary().put(ui, next) {
        editor.finishing = true;
    }
    if let Some(start) = editor.finish(ui) {
        analysis.discard(DiscardingAction::blank(start), &mut effects);
    } else if is_cancelled {
        if let Some(id) = editor.from_game.take() {
            effects.navigate.write(Navigate::Resume(&GAME, id));
        }
        analysis.editor = None;
    }
}

impl Editor {
    pub fn new(position: &Chess, from_game: Option<String>) -> Self {
        let setup = Setup {
            ep_square: None,
            halfmoves: 0,
            fullmoves: 1.try_into().expect("1 is not 0"),
            ..position.to_setup(EnPassantMode::Legal)
        };
        let (mode, brush) = (position.castles().mode(), Some(Color::White.pawn()));
        Self { setup, mode, brush, held: None, cursor: None, dropped: None, from_game, finishing: false }
    }

    pub fn placement(&self) -> Placement {
        Placement {
            board: self.setup.board.to_string(),
            is_whites_turn: self.setup.turn.is_white(),
            castling_rooks: self.setup.castling_rights.0,
            is_chess960: self.mode.is_chess960(),
        }
    }

    pub fn restore(placement: &Placement) -> Option<Self> {
        let mut editor = Self::new(&Chess::new(), None);
        editor.setup.board = placement.board.parse().ok()?;
        editor.setup.turn = Color::from_white(placement.is_whites_turn);
        editor.setup.castling_rights = Bitboard(placement.castling_rooks);
        editor.mode = CastlingMode::from_chess960(placement.is_chess960);
        Some(editor)
    }

    /// Returns the square that a piece was put on.
    fn handle_input(&mut self, input: Input, squares: &Squares) -> Option<Square> {
        match input {
            Input::Down { at, button: PointerButton::Primary, .. } => {
                self.held = squares.at(at);
                self.cursor = None;
            }
            Input::Down { at, .. } => self.setup.board.discard_piece_at(squares.at(at)?),
            Input::Up { at, .. } if squares.at(at) == self.held => {
                let square = self.held.take()?;
                self.stamp(square);
                return Some(square);
            }
            // A piece that is dragged off the board is gone.
            Input::Up { at, .. } => {
                let piece = self.setup.board.remove_piece_at(self.held.take()?)?;
                let square = squares.at(at)?;
                self.setup.board.set_piece_at(square, piece);
                return Some(square);
            }
            Input::Key(Key::Enter | Key::Space, _) => {
                self.stamp(self.cursor?);
                return self.cursor;
            }
            Input::Key(key, _) => {
                let from = squares.spot(self.cursor.unwrap_or(Square::E4));
                self.cursor = Some(squares.square(squares.geometry.step(from, key)?));
            }
            Input::Cancel => self.held = None,
            Input::Visit { spot, is_press } => {
                self.cursor = Some(squares.square(spot));
                if is_press {
                    self.stamp(squares.square(spot));
                    return self.cursor;
                }
            }
        }
        None
    }

    fn stamp(&mut self, square: Square) {
        let old = self.setup.board.remove_piece_at(square);
        if self.brush != old
            && let Some(piece) = self.brush
        {
            self.setup.board.set_piece_at(square, piece);
        }
    }

    fn palette(&mut self, ui: &Ui, foot: &mut Rect, wide: bool) {
        let pieces = Color::ALL.into_iter().flat_map(|side| Role::ALL.into_iter().rev().map(move |role| role.of(side)));
        // The eraser has a row of its own, or the seventh column.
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
            let role = tr!(format!("chess-{}", role_id(piece.role)));
            let (name, on) =
                (tr!("editor-piece", side = piece.color.to_string(), piece = role), self.brush == Some(piece));
            if kit::control(ui, rect, &name, semantics::Role::Toggle(on), true).clicked() {
                self.brush = Some(piece);
            }
            let rim = if on { Stroke::new(4.0, ui.colours().accent) } else { Stroke::NONE };
            ui.painter().rect(rect.shrink2([2.0, 0.0].into()), 10, squares::BADGE, rim, StrokeKind::Middle);
            squares::piece_art(piece).paint(ui, rect.shrink(3.0));
        }
        let eraser = if columns == per_row {
            next_row()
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
            let position = fen::from_setup(self.setup.clone(), self.mode);
            match &position {
                Ok(position) => Text::new(fen::write(position)).size(14.0).soft().show(ui),
                Err(cause) => {
                    Text::new(tr!("fen-refused", cause = cause.to_string())).ink(ui.colours().danger).live().show(ui)
                }
            };
            if Button::new(tr!("chess-analyse")).primary().enabled(position.is_ok()).show(ui) {
                accepted = position.ok();
            }
        });
        self.finishing = !closed && accepted.is_none();
        accepted
    }
}
