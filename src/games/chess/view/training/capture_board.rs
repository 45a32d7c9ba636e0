//! The board of a lesson in how one piece moves. The piece is always picked up, so its dots always show.

use crate::{
    app::{
        board::{self, Input},
        semantics,
        sound::Sound,
    },
    games::chess::{
        lessons::CaptureAll,
        view::{
            board::BoardPainter,
            pieces::{BoardDrawn, Dragged},
            speech,
            squares::{Marks, Squares},
        },
    },
};
use bevy_egui::egui::{Key, PointerButton, Rect, Ui};
use shakmaty::{Bitboard, Color, Square};

pub struct CaptureBoard {
    pub task: CaptureAll,
    cursor: Option<Square>,
    /// Whether the piece is being dragged by a finger, while it is being dragged.
    drag_by_touch: Option<bool>,
    /// Where a drag has ended in this frame.
    dropped: Option<Square>,
}

impl CaptureBoard {
    pub fn new(task: CaptureAll) -> Self {
        Self { task, cursor: None, drag_by_touch: None, dropped: None }
    }

    /// Takes the frame's input. Returns the sound of the move that was made, and whether the key for Next was pressed.
    pub fn update(&mut self, ui: &Ui, rect: Rect) -> (Option<Sound>, bool) {
        let (squares, before, mut wants_next) = (Squares::new(ui, rect, Color::White), self.task.clone(), false);
        self.dropped = None;
        for input in board::inputs(ui, squares.geometry.rect) {
            wants_next |= matches!(input, Input::Key(Key::N, _)) && self.task.is_done();
            if let Some(to) = self.chosen_square(input, &squares) {
                self.task.play(to);
            }
        }
        if self.task == before {
            return (None, wants_next);
        }
        if let Some(piece) = self.task.board().piece_at(self.task.piece()).filter(|_| !self.task.is_done()) {
            semantics::announce(ui, speech::selection(piece, self.task.targets().into_iter()));
        }
        let sound = match self.task.board().black() {
            Bitboard::EMPTY => Sound::Right,
            pawns if pawns == before.board().black() => Sound::Move,
            _ => Sound::Capture,
        };
        (Some(sound), wants_next)
    }

    fn chosen_square(&mut self, input: Input, squares: &Squares) -> Option<Square> {
        match input {
            Input::Down { at, button: PointerButton::Primary, touch } => {
                self.cursor = None;
                self.drag_by_touch = (squares.at(at) == Some(self.task.piece())).then_some(touch);
                return squares.at(at);
            }
            Input::Up { at, button: PointerButton::Primary } => {
                self.dropped = self.drag_by_touch.take().and_then(|_| squares.at(at));
                return self.dropped;
            }
            Input::Cancel => self.drag_by_touch = None,
            Input::Visit { spot, is_press } => {
                self.cursor = Some(squares.square(spot));
                if is_press {
                    return self.cursor;
                }
            }
            Input::Key(Key::Enter | Key::Space, _) => {
                // The first press only shows the cursor.
                if self.cursor.is_some() {
                    return self.cursor;
                }
                self.cursor = Some(self.task.piece());
            }
            Input::Key(arrow @ (Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown), _) => {
                let from = squares.spot(self.cursor.unwrap_or(self.task.piece()));
                self.cursor = squares.geometry.step(from, arrow).map(|spot| squares.square(spot));
            }
            _ => {}
        }
        None
    }

    pub fn draw(&self, ui: &Ui, rect: Rect, painter: &mut BoardPainter) {
        let (squares, piece) = (Squares::new(ui, rect, Color::White), self.task.piece());
        board::hold_focus(ui, squares.geometry.rect);
        squares.set_handles(ui, piece.into());
        let pointer = ui.pointer_latest_pos().filter(|&pointer| squares.at(pointer) != Some(piece));
        let dragged = pointer.zip(self.drag_by_touch).map(|(pointer, by_touch)| (piece, Dragged { pointer, by_touch }));
        let selected = (!self.task.is_done()).then_some(piece);
        let marks = Marks { selected, targets: self.task.targets(), keyboard: self.cursor, ..Marks::default() };
        painter.paint(
            ui,
            BoardDrawn { squares, position: self.task.board().clone(), dropped: self.dropped, dragged },
            &marks,
        );
    }
}
