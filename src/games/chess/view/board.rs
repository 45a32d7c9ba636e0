//! A board to move pieces on: by dragging, by two presses, or with the keyboard. All three share one path.

use super::look::{self, Marks, Pieces, Squares};
use crate::app::{
    Shell,
    board::{self, Input},
    kit::{self, Cut, Text},
    sound::Sound,
    theme::Themed,
};
use bevy_egui::egui::{CursorIcon, Key, LayerId, Order, PointerButton, Pos2, Rect, Ui, UiBuilder, vec2};
use shakmaty::{Bitboard, CastlingMode, CastlingSide, Chess, Color, Move, Position, Rank, Role, Square, attacks};

/// What the board is to show.
pub struct Scene<'a> {
    pub position: &'a Chess,
    pub last_move: Option<Move>,
    pub movable: bool,
    /// The arrow keys move the cursor even before Enter has called it up.
    pub eager_cursor: bool,
    /// It is the other side's turn, and a move made now waits for it.
    pub premoving: bool,
}

impl<'a> Scene<'a> {
    pub fn new(position: &'a Chess, last_move: Option<Move>, movable: bool) -> Self {
        Self { position, last_move, movable, eager_cursor: false, premoving: false }
    }

    /// The pieces that may be picked up.
    fn own(&self) -> Bitboard {
        if self.premoving { self.position.them() } else { self.position.us() }
    }
}

/// Where a piece might be able to go after the other side's move, whatever that is.
fn prospects(position: &Chess, from: Square) -> Bitboard {
    let Some(piece) = position.board().piece_at(from) else { return Bitboard::EMPTY };
    let ahead = |steps: i32| from.offset(piece.color.fold_wb(8, -8) * steps);
    let further = match piece.role {
        Role::Pawn => [ahead(1), ahead(2).filter(|_| piece.color.relative_rank(from.rank()) == Rank::Second)],
        Role::King => {
            CastlingSide::ALL.map(|side| position.castles().has(piece.color, side).then(|| side.king_to(piece.color)))
        }
        _ => [None; 2],
    };
    attacks::attacks(from, piece, Bitboard::EMPTY) | further.into_iter().flatten().collect::<Bitboard>()
}

pub struct Board {
    pub near: Color,
    selected: Option<Square>,
    grip: Option<Grip>,
    cursor: Option<Square>,
    /// A pawn's move that waits for the choice of a piece.
    promoting: Option<Move>,
    /// From and to.
    premove: Option<(Square, Square)>,
    dropped: Option<Square>,
    pieces: Pieces,
}

/// The selected piece, while the button is down.
struct Grip {
    from: Pos2,
    /// It was selected before this press, so letting go on its square puts it down.
    again: bool,
    touch: bool,
}

/// Where a move ends on screen: castling ends where the king lands.
pub fn landing(played: Move) -> Square {
    match played.castling_side() {
        Some(side) => Square::from_coords(side.king_to_file(), played.to().rank()),
        None => played.to(),
    }
}

/// The legal moves from a square, each with a square that chooses it. Castling is chosen by
/// the rook's square, and by the king's landing unless that could be a plain step of the king.
fn choices(position: &Chess, from: Square) -> Vec<(Square, Move)> {
    let moves = position.legal_moves().into_iter().filter(|played| played.from() == Some(from));
    let by_landing =
        |played: Move| (played.is_castle() && from.distance(landing(played)) > 1).then(|| (landing(played), played));
    moves.flat_map(|played| [Some((played.to(), played)), by_landing(played)]).flatten().collect()
}

/// The legal move from one square to another; a pawn becomes a queen.
fn choice(position: &Chess, from: Square, to: Square) -> Option<Move> {
    let is_it =
        |(square, played): &(Square, Move)| *square == to && played.promotion().is_none_or(|role| role == Role::Queen);
    choices(position, from).into_iter().find(is_it).map(|(_, played)| played)
}

pub fn sound(played: Move, after: &Chess) -> Sound {
    match played {
        _ if after.is_check() => Sound::Alert,
        played if played.is_capture() => Sound::Capture,
        _ => Sound::Move,
    }
}

impl Board {
    pub fn new(near: Color) -> Self {
        Self {
            near,
            selected: None,
            grip: None,
            cursor: None,
            promoting: None,
            premove: None,
            dropped: None,
            pieces: Pieces::default(),
        }
    }

    pub fn drop_premove(&mut self) {
        self.premove = None;
    }

    pub fn is_promoting(&self) -> bool {
        self.promoting.is_some()
    }

    /// Takes the frame's input. Returns the move that was made, and the input that the board had no use for.
    pub fn feel(&mut self, ui: &Ui, rect: Rect, scene: &Scene, shell: &Shell) -> (Option<Move>, Vec<Input>) {
        let (squares, position) = (Squares::new(ui, rect, self.near), scene.position);
        self.selected = self.selected.filter(|&square| scene.movable && scene.own().contains(square));
        self.promoting = self.promoting.filter(|&played| scene.movable && position.is_legal(played));
        if let Some((from, to)) = self.premove.take_if(|_| !scene.movable || !scene.premoving).filter(|_| scene.movable)
            && let Some(played) = choice(position, from, to)
        {
            return (Some(played), Vec::new());
        }
        let (mut made, mut unused) = (None, Vec::new());
        let mut inputs = board::inputs(ui, squares.geometry.rect).into_iter();
        while made.is_none()
            && let Some(input) = inputs.next()
        {
            self.premove.take_if(|_| matches!(input, Input::Down { .. } | Input::Key(Key::Escape, _)));
            made = match input {
                Input::Down { at, button: PointerButton::Primary, touch } if scene.movable => {
                    let square = squares.at(at);
                    self.cursor = None;
                    self.grip = Some(Grip { from: at, again: square == self.selected, touch });
                    square.and_then(|square| self.press(square, scene))
                }
                Input::Up { at, button: PointerButton::Primary } => self.release(squares.at(at), scene),
                Input::Key(key, modifiers) if modifiers.is_none() && self.wants(key, scene) => {
                    self.key(key, &squares, scene)
                }
                other => {
                    if matches!(other, Input::Cancel | Input::Down { .. }) && self.grip.take().is_some() {
                        self.selected = None;
                    }
                    unused.push(other);
                    None
                }
            };
        }
        board::postpone(ui, inputs.collect());
        if made.is_some_and(Move::is_promotion) && !shell.settings.chess.auto_queen {
            (self.promoting, self.dropped) = (made.take(), None);
        }
        (made.or_else(|| self.promotion(ui, position)), unused)
    }

    fn press(&mut self, square: Square, scene: &Scene) -> Option<Move> {
        let from = self.selected;
        let chosen = from.filter(|_| !scene.premoving).and_then(|from| choice(scene.position, from, square));
        self.premove =
            from.filter(|&from| scene.premoving && prospects(scene.position, from).contains(square)).zip(Some(square));
        self.selected =
            Some(square).filter(|&square| chosen.is_none() && self.premove.is_none() && scene.own().contains(square));
        chosen
    }

    fn release(&mut self, square: Option<Square>, scene: &Scene) -> Option<Move> {
        let (grip, from) = (self.grip.take()?, self.selected?);
        if square == Some(from) {
            self.selected = (!grip.again).then_some(from);
            return None;
        }
        let made = square.and_then(|square| self.press(square, scene));
        (self.selected, self.dropped) = (None, made.map(landing));
        made
    }

    fn wants(&self, key: Key, scene: &Scene) -> bool {
        match key {
            Key::Enter | Key::Space => scene.movable,
            Key::Escape => self.selected.is_some() || self.cursor.is_some(),
            Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown => {
                scene.movable && (scene.eager_cursor || self.cursor.is_some())
            }
            _ => false,
        }
    }

    fn key(&mut self, key: Key, squares: &Squares, scene: &Scene) -> Option<Move> {
        match (key, self.cursor) {
            (Key::Escape, _) if self.selected.is_some() => self.selected = None,
            (Key::Escape, _) => self.cursor = None,
            (_, None) => {
                self.cursor = Some(self.selected.unwrap_or(scene.position.turn().fold_wb(Square::E2, Square::E7)))
            }
            (Key::Enter | Key::Space, cursor) if cursor == self.selected => self.selected = None,
            (Key::Enter | Key::Space, Some(square)) => return self.press(square, scene),
            (arrow, Some(square)) => {
                self.cursor = squares.geometry.step(squares.spot(square), arrow).map(|spot| squares.square(spot))
            }
        }
        None
    }

    /// Asks which piece a pawn becomes.
    fn promotion(&mut self, ui: &Ui, position: &Chess) -> Option<Move> {
        let Move::Normal { role, from, capture, to, .. } = self.promoting? else { return None };
        let mut chosen = None;
        let closed = kit::dialog(ui, &tr!("chess-promote"), |ui| {
            let row = kit::line(ui, ui.available_width() / 4.0 + 22.0);
            let keys = [(Role::Queen, Key::Q), (Role::Rook, Key::R), (Role::Bishop, Key::B), (Role::Knight, Key::N)];
            for ((piece, key), mut rect) in keys.into_iter().zip(row.columns::<4>()) {
                let name = tr!(format!("chess-{}", crate::games::chess::notation::role_id(piece)));
                let response = kit::control(ui, rect, &name, "", true);
                if response.clicked() || ui.input(|input| input.key_pressed(key)) {
                    chosen = Some(Move::Normal { role, from, capture, to, promotion: Some(piece) });
                }
                ui.painter().rect_filled(
                    rect,
                    12,
                    if response.hovered() { ui.colours().wash } else { ui.colours().raised },
                );
                Text::new(name).size(15.0).centred().put(ui, rect.cut_bottom(26.0).translate(vec2(0.0, -4.0)));
                look::art(piece.of(position.turn())).paint(ui, rect.translate(vec2(0.0, 4.0)));
            }
        });
        self.promoting = self.promoting.filter(|_| !closed && chosen.is_none());
        chosen
    }

    pub fn draw(&mut self, ui: &mut Ui, rect: Rect, scene: &Scene, shell: &mut Shell) -> Squares {
        let (squares, position) = (Squares::new(ui, rect, self.near), scene.position);
        let pointer = ui.pointer_latest_pos().filter(|_| kit::is_reachable(ui));
        let carried = self
            .grip
            .as_ref()
            .zip(pointer)
            .filter(|(grip, at)| self.selected.is_some() && grip.from.distance(*at) > 4.0);
        // In standard chess the dot for castling is where the king lands, though its rook may be pressed too.
        let standard = position.castles().mode() == CastlingMode::Standard;
        let targets = self.selected.into_iter().flat_map(|from| choices(position, from));
        let marks = Marks {
            last_move: scene
                .last_move
                .into_iter()
                .flat_map(|played| played.from().into_iter().chain([landing(played)]))
                .collect(),
            check: position.board().king_of(position.turn()).filter(|_| position.is_check()),
            selected: self.selected,
            premove: self.premove.into_iter().flat_map(<[Square; 2]>::from).collect(),
            targets: targets.map(|(to, played)| if standard { landing(played) } else { to }).collect::<Bitboard>(),
            cursor: carried.and_then(|(_, at)| squares.at(at)).or(self.cursor.filter(|_| scene.movable)),
            lifted: carried.and(self.selected),
        };
        look::draw_squares(ui, &squares, position.board(), &marks, &shell.settings.chess, &mut shell.stage);
        self.pieces.draw(ui, &squares, position.board(), &marks, self.dropped.take(), &mut shell.stage);

        if let Some(((grip, at), piece)) = carried.zip(self.selected.and_then(|from| position.board().piece_at(from))) {
            // Under a finger the piece is larger, and rides above it.
            let (pitch, layer) = (squares.geometry.pitch, LayerId::new(Order::Tooltip, ui.id()));
            let (size, lift) = if grip.touch { (pitch * 1.5, pitch * 1.1) } else { (pitch * 1.06, 0.0) };
            let hand = ui.new_child(UiBuilder::new().layer_id(layer));
            look::art(piece).paint(&hand, Rect::from_center_size(at - vec2(0.0, lift), vec2(size, size)));
            ui.set_cursor_icon(CursorIcon::Grabbing);
        } else if scene.movable
            && pointer.and_then(|at| squares.at(at)).is_some_and(|square| scene.own().contains(square))
        {
            ui.set_cursor_icon(CursorIcon::Grab);
        }
        squares
    }
}
