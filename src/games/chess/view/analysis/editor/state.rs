//! The position that is being set up, and what presses on the board do to it.

use crate::{
    app::board::Input,
    games::chess::{
        fen::{self, FenError},
        view::{speech, squares::Squares},
    },
};
use bevy_egui::egui::{Key, PointerButton};
use serde::{Deserialize, Serialize};
use shakmaty::{CastlingMode, Chess, EnPassantMode, File, Piece, Position, Rank, Setup, Square, fen::Fen};

/// What a press on a square does.
#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    /// Picks a piece up, or puts down the one that was picked.
    Move,
    Put(Piece),
    Erase,
}

pub struct Editor {
    pub(super) setup: Setup,
    pub(super) mode: CastlingMode,
    /// What Undo goes back to, the latest last.
    earlier: Vec<(Setup, CastlingMode)>,
    pub(super) tool: Tool,
    /// The square under a button or finger that is down.
    pub(super) held: Option<Square>,
    pub(super) picked: Option<Square>,
    pub(super) cursor: Option<Square>,
    /// Where a piece has been put by hand in this frame.
    pub(super) dropped: Option<Square>,
    /// The id of the game in play that it was opened from, to which cancelling returns.
    pub(super) from_game: Option<String>,
    /// Whether it began as a draft, whose edits cannot be undone.
    is_restored: bool,
    /// The dialog for turn and castling is open.
    pub(super) finishing: bool,
    /// The question before the edits are dropped is open.
    pub(super) cancelling: bool,
    /// What a screen reader has yet to be told.
    pub(super) announcement: Option<String>,
}

/// What has been set up so far, as a draft stores it. It need not be a possible position.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Placement {
    /// Without castling rights, which a FEN keeps only for rooks that are on the board.
    fen: String,
    castling_rooks: u64,
    is_chess960: bool,
}

impl Editor {
    pub fn new(position: &Chess, from_game: Option<String>) -> Self {
        Self {
            setup: position.to_setup(EnPassantMode::Legal),
            mode: position.castles().mode(),
            earlier: Vec::new(),
            tool: Tool::Move,
            held: None,
            picked: None,
            cursor: None,
            dropped: None,
            from_game,
            is_restored: false,
            finishing: false,
            cancelling: false,
            announcement: Some(tr!("study-set-up")),
        }
    }

    pub fn placement(&self) -> Placement {
        let setup = Setup { castling_rights: Default::default(), ..self.setup.clone() };
        Placement {
            fen: Fen::try_from_setup(setup).unwrap_or_else(|lossy| lossy.ignore()).to_string(),
            castling_rooks: self.setup.castling_rights.0,
            is_chess960: self.mode.is_chess960(),
        }
    }

    pub fn restore(placement: &Placement) -> Option<Self> {
        let setup = placement.fen.parse::<Fen>().ok()?.into_setup();
        Some(Self {
            setup: Setup { castling_rights: placement.castling_rooks.into(), ..setup },
            mode: CastlingMode::from_chess960(placement.is_chess960),
            is_restored: true,
            ..Self::new(&Chess::new(), None)
        })
    }

    /// An en passant square that the edits have made impossible is dropped.
    pub fn position(&self) -> Result<Chess, FenError> {
        self.with_en_passant(self.setup.ep_square).or_else(|_| self.with_en_passant(None))
    }

    fn with_en_passant(&self, ep_square: Option<Square>) -> Result<Chess, FenError> {
        fen::from_setup(Setup { ep_square, ..self.setup.clone() }, self.mode)
    }

    /// The squares on which a pawn could take en passant, if the last move was the right one.
    pub(super) fn en_passant_squares(&self) -> Vec<Square> {
        let rank = self.setup.turn.relative_rank(Rank::Sixth);
        let is_possible = |&square: &Square| {
            self.with_en_passant(Some(square)).is_ok_and(|position| position.legal_ep_square().is_some())
        };
        File::ALL.into_iter().map(|file| Square::from_coords(file, rank)).filter(is_possible).collect()
    }

    /// Whether closing it would lose anything.
    pub fn has_work(&self) -> bool {
        self.is_restored || self.can_undo()
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(super) fn undo(&mut self) {
        if let Some(earlier) = self.earlier.pop() {
            (self.setup, self.mode) = earlier;
            self.announcement = Some(tr!("editor-said-undone"));
            self.picked = None;
        }
    }

    /// Makes a change that can be undone.
    fn replace(&mut self, setup: Setup, mode: CastlingMode) {
        if (&setup, mode) != (&self.setup, self.mode) {
            self.earlier.push((std::mem::replace(&mut self.setup, setup), self.mode));
            self.mode = mode;
        }
        self.picked = None;
    }

    pub(super) fn clear(&mut self) {
        let Setup { turn, castling_rights, .. } = self.setup;
        self.replace(Setup { turn, castling_rights, ..Setup::empty() }, self.mode);
        self.announcement = Some(tr!("editor-said-cleared"));
    }

    pub(super) fn reset(&mut self) {
        self.replace(Setup::initial(), CastlingMode::Standard);
        self.announcement = Some(tr!("chess-said-start"));
    }

    /// Empties `from`, and puts a piece on a square.
    fn edit(&mut self, from: Square, put: Option<(Square, Piece)>) {
        let mut setup = self.setup.clone();
        setup.board.discard_piece_at(from);
        if let Some((square, piece)) = put {
            setup.board.set_piece_at(square, piece);
            self.dropped = Some(square);
        }
        self.announcement = Some(match put {
            Some((square, piece)) => tr!("chess-said-moves", piece = speech::piece(piece), square = square.to_string()),
            None => tr!("editor-said-emptied", square = from.to_string()),
        });
        // The count toward the fifty-move rule was of another game.
        if setup.board != self.setup.board {
            setup.halfmoves = 0;
        }
        self.replace(setup, self.mode);
    }

    /// A piece that is moved to no square is gone.
    fn move_piece(&mut self, from: Square, to: Option<Square>) {
        if let Some(piece) = self.setup.board.piece_at(from) {
            self.edit(from, to.map(|to| (to, piece)));
        }
    }

    fn press(&mut self, square: Square) {
        let old = self.setup.board.piece_at(square);
        match (self.tool, self.picked) {
            (Tool::Move, Some(from)) => self.move_piece(from, Some(square)),
            (Tool::Move, None) => {
                self.picked = old.map(|_| square);
                self.announcement = old.map(|piece| tr!("editor-said-picked", piece = speech::piece(piece)));
            }
            (Tool::Put(piece), _) if old != Some(piece) => self.edit(square, Some((square, piece))),
            (Tool::Put(_) | Tool::Erase, _) => self.edit(square, None),
        }
    }

    pub(super) fn handle_input(&mut self, input: Input, squares: &Squares) {
        match input {
            Input::Down { at, button: PointerButton::Primary, .. } => {
                self.held = squares.at(at);
                self.cursor = None;
            }
            Input::Down { at, .. } => {
                if let Some(square) = squares.at(at) {
                    self.edit(square, None);
                }
            }
            Input::Up { at, .. } => match (self.held.take(), squares.at(at)) {
                (Some(from), Some(to)) if from == to => self.press(from),
                (Some(from), to) => self.move_piece(from, to),
                (None, _) => {}
            },
            Input::Key(Key::Z, modifiers) if modifiers.command => self.undo(),
            Input::Key(Key::Enter | Key::Space, _) => {
                if let Some(square) = self.cursor {
                    self.press(square);
                }
            }
            Input::Key(key, _) => {
                let from = squares.spot(self.cursor.unwrap_or(Square::E4));
                self.cursor = squares.geometry.step(from, key).map(|spot| squares.square(spot)).or(self.cursor);
            }
            Input::Cancel => self.held = None,
            Input::Visit { spot, is_press } => {
                self.cursor = Some(squares.square(spot));
                if is_press {
                    self.press(squares.square(spot));
                }
            }
        }
    }
}
