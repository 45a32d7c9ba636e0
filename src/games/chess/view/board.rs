//! A board to move pieces on: by dragging, by two presses, or with the keyboard. All three share one path.

use super::{
    arrows,
    pieces::{BoardDrawn, Dragged},
    promotion::{self, Promotion},
    speech,
    squares::{self, Marks, Squares},
    typed_move,
};
use crate::{
    app::{
        board::{self, Input},
        kit, semantics,
        settings::ActiveOptions,
        sound::Sound,
        sprites::SpritePool,
    },
    games::chess::{
        Options,
        illegal::{Attack, Illegal},
        line::landing,
        notes::Arrow,
    },
};
use bevy::{
    ecs::system::SystemParam,
    prelude::{MessageWriter, Res, ResMut},
};
use bevy_egui::egui::{Context, CursorIcon, Key, PointerButton, Pos2, Rect, Ui};
use shakmaty::{Bitboard, CastlingMode, CastlingSide, Chess, Color, Move, Position, Rank, Role, Square, attacks};

/// A press this near to the selected piece is taken to be meant as its move.
const MAX_MEANT_DISTANCE: u32 = 3;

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
fn premove_targets(position: &Chess, from: Square) -> Bitboard {
    let Some(piece) = position.board().piece_at(from) else { return Bitboard::EMPTY };
    let ahead = |steps: i32| from.offset(piece.color.fold_wb(8, -8) * steps);
    let further = match piece.role {
        Role::Pawn if piece.color.relative_rank(from.rank()) == Rank::Second => [ahead(1), ahead(2)],
        Role::Pawn => [ahead(1), None],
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
    drag: Option<Drag>,
    cursor: Option<Square>,
    /// A pawn's move that waits for the choice of a piece.
    promoting: Option<Move>,
    /// From and to.
    premove: Option<(Square, Square)>,
    /// Where a drag has ended in this frame.
    dropped: Option<Square>,
    /// Why a move that was tried in this frame is illegal.
    refusal: Option<Illegal>,
    /// The attack that made the last try illegal, and the position in which it did.
    attack: Option<(Attack, Chess)>,
    /// Input that came after a move in the same frame, and waits for the new position.
    postponed: Vec<Input>,
}

/// The selected piece, while the button is down.
struct Drag {
    from: Pos2,
    /// The piece was selected before this press, so letting go on its square deselects it.
    again: bool,
    touch: bool,
}

/// The legal moves from a square, each with a square that chooses it. Castling is chosen by
/// the rook's square, and by the king's landing unless that could be a plain step of the king.
fn choices(position: &Chess, from: Square) -> Vec<(Square, Move)> {
    let moves = position.legal_moves().into_iter().filter(|played| played.from() == Some(from));
    let by_landing =
        |played: Move| (played.is_castle() && from.distance(landing(played)) > 1).then(|| (landing(played), played));
    moves.flat_map(|played| [Some((played.to(), played)), by_landing(played)]).flatten().collect()
}

/// The squares that get a dot. In standard chess castling has it where the king lands, though its rook may be pressed too.
fn targets(position: &Chess, from: Square) -> Bitboard {
    let is_standard = position.castles().mode() == CastlingMode::Standard;
    choices(position, from).into_iter().map(|(to, played)| if is_standard { landing(played) } else { to }).collect()
}

/// Handles the keys that type a move or read out the pieces. Returns whether `key` is one.
fn accessibility_key(ui: &Ui, key: Key, scene: &Scene) -> bool {
    match key {
        Key::M => typed_move::open(ui),
        Key::W | Key::B => {
            semantics::announce(ui, speech::pieces(scene.position.board(), Color::from_white(key == Key::W)))
        }
        _ => return false,
    }
    true
}

/// The legal move from one square to another; a pawn becomes a queen.
fn choice(position: &Chess, from: Square, to: Square) -> Option<Move> {
    let is_wanted =
        |(square, played): &(Square, Move)| *square == to && played.promotion().is_none_or(|role| role == Role::Queen);
    choices(position, from).into_iter().find(is_wanted).map(|(_, played)| played)
}

pub fn sound(played: Move, after: &Chess) -> Sound {
    if after.is_check() {
        Sound::Alert
    } else if played.is_capture() {
        Sound::Capture
    } else {
        Sound::Move
    }
}

/// Draws a board's squares, and tells the piece entities where to stand.
#[derive(SystemParam)]
pub struct BoardPainter<'w> {
    pub options: Res<'w, ActiveOptions<Options>>,
    sprites: ResMut<'w, SpritePool>,
    drawn: MessageWriter<'w, BoardDrawn>,
}

impl BoardPainter<'_> {
    pub fn paint(&mut self, ui: &Ui, board: BoardDrawn, marks: &Marks) {
        squares::draw_squares(ui, &board.squares, &board.position, marks, &self.options, &mut self.sprites);
        self.drawn.write(board);
    }
}

impl Board {
    pub fn new(near: Color) -> Self {
        Self {
            near,
            selected: None,
            drag: None,
            cursor: None,
            promoting: None,
            premove: None,
            dropped: None,
            refusal: None,
            attack: None,
            postponed: Vec::new(),
        }
    }

    pub fn drop_premove(&mut self) {
        self.premove = None;
    }

    pub fn refusal(&self) -> Option<Illegal> {
        self.refusal
    }

    pub fn is_promoting(&self) -> bool {
        self.promoting.is_some()
    }

    /// Takes the frame's input. Returns the move that was made, and the input that the board had no use for.
    pub fn handle_input(&mut self, ui: &Ui, rect: Rect, scene: &Scene, auto_queen: bool) -> (Option<Move>, Vec<Input>) {
        let (squares, position) = (Squares::new(ui, rect, self.near), scene.position);
        self.dropped = None;
        self.refusal = None;
        self.attack.take_if(|(_, then)| then != position);
        self.selected = self.selected.filter(|&square| scene.movable && scene.own().contains(square));
        self.promoting = self.promoting.filter(|&played| scene.movable && position.is_legal(played));
        let mut inputs = std::mem::take(&mut self.postponed);
        inputs.extend(board::inputs(ui, squares.geometry.rect));
        let mut inputs = inputs.into_iter();
        let (premove, was_selected) = (self.due_premove(scene), self.selected);
        let (mut made, mut unused) = (premove, Vec::new());
        while made.is_none()
            && let Some(input) = inputs.next()
        {
            if matches!(input, Input::Down { .. } | Input::Key(Key::Escape, _)) {
                self.premove = None;
            }

            made = match input {
                Input::Down { at, button: PointerButton::Primary, touch } if scene.movable => {
                    let square = squares.at(at);
                    self.cursor = None;
                    self.drag = Some(Drag { from: at, again: square == self.selected, touch });
                    // A tap on a far, empty square is also how a piece is put down.
                    let is_put_down = square.zip(self.selected).is_none_or(|(to, from)| {
                        !position.board().occupied().contains(to) && from.distance(to) > MAX_MEANT_DISTANCE
                    });
                    let made = square.and_then(|square| self.press(square, scene));
                    self.refusal.take_if(|cause| is_put_down && matches!(cause, Illegal::Shape(_)));
                    made
                }
                Input::Up { at, button: PointerButton::Primary } => self.release(squares.at(at), scene),
                Input::Visit { spot, is_press } => {
                    self.cursor = Some(squares.square(spot));
                    if is_press && scene.movable { self.key(Key::Enter, &squares, scene) } else { None }
                }
                Input::Key(key, modifiers) if modifiers.is_none() && accessibility_key(ui, key, scene) => None,
                Input::Key(key, modifiers) if modifiers.is_none() && self.wants(key, scene) => {
                    self.key(key, &squares, scene)
                }
                other => {
                    if matches!(other, Input::Cancel | Input::Down { .. }) && self.drag.take().is_some() {
                        self.selected = None;
                    }
                    unused.push(other);
                    None
                }
            };
        }
        self.postponed = inputs.collect();
        if self.selected != was_selected
            && !scene.premoving
            && let Some((from, piece)) = self.selected.and_then(|from| Some((from, position.board().piece_at(from)?)))
        {
            semantics::announce(ui, speech::selection(piece, targets(position, from).into_iter()));
        }
        if !self.postponed.is_empty() {
            ui.request_repaint();
        }
        // A premoved pawn always becomes a queen.
        if made.is_some_and(Move::is_promotion) && !auto_queen && premove.is_none() {
            self.promoting = made.take();
            self.dropped = None;
        }
        (made, unused)
    }

    /// The premove, once it is the player's turn and if it is legal then.
    fn due_premove(&mut self, scene: &Scene) -> Option<Move> {
        if scene.movable && scene.premoving {
            return None;
        }
        let (from, to) = self.premove.take()?;
        if scene.movable { choice(scene.position, from, to) } else { None }
    }

    fn press(&mut self, square: Square, scene: &Scene) -> Option<Move> {
        self.premove = None;
        self.attack = None;
        if let Some(from) = self.selected.take() {
            if scene.premoving {
                if premove_targets(scene.position, from).contains(square) {
                    self.premove = Some((from, square));
                    return None;
                }
            } else if let Some(chosen) = choice(scene.position, from, square) {
                return Some(chosen);
            } else {
                self.refusal = Illegal::of(scene.position, from, square);
                self.attack = self.refusal.and_then(Illegal::attack).map(|attack| (attack, scene.position.clone()));
            }
        }
        self.selected = scene.own().contains(square).then_some(square);
        None
    }

    fn release(&mut self, square: Option<Square>, scene: &Scene) -> Option<Move> {
        let (drag, from) = (self.drag.take()?, self.selected?);
        if square == Some(from) {
            self.selected = (!drag.again).then_some(from);
            return None;
        }
        let made = square.and_then(|square| self.press(square, scene));
        self.selected = None;
        self.dropped = made.map(landing);
        made
    }

    fn wants(&self, key: Key, scene: &Scene) -> bool {
        match key {
            Key::Enter | Key::Space => scene.movable,
            Key::Escape => self.selected.is_some() || self.cursor.is_some(),
            Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown => {
                (scene.movable && scene.eager_cursor) || self.cursor.is_some()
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

    /// Shows the promotion dialog while a pawn waits for it. Its answer goes to [`Self::promote`].
    pub fn ask_promotion(&self, ctx: &Context, side: Color) -> Option<Promotion> {
        promotion::ask(ctx, self.promoting?, side)
    }

    /// Closes the promotion dialog, and returns the move to make.
    pub fn promote(&mut self, answer: Promotion) -> Option<Move> {
        self.promoting = None;
        match answer {
            Promotion::Chosen(played) => Some(played),
            Promotion::Cancelled => None,
        }
    }

    pub fn draw(&self, ui: &Ui, rect: Rect, scene: &Scene, painter: &mut BoardPainter) -> Squares {
        let (squares, position) = (Squares::new(ui, rect, self.near), scene.position);
        board::hold_focus(ui, squares.geometry.rect);
        let pointer = if kit::is_reachable(ui) { ui.pointer_latest_pos() } else { None };
        let dragged = match (self.selected, &self.drag, pointer) {
            (Some(square), Some(drag), Some(pointer)) if drag.from.distance(pointer) > 4.0 => {
                Some((square, Dragged { pointer, by_touch: drag.touch }))
            }
            _ => None,
        };
        squares.set_handles(ui, if scene.movable { scene.own() } else { Bitboard::EMPTY });
        let marks = Marks {
            last_move: scene
                .last_move
                .into_iter()
                .flat_map(|played| played.from().into_iter().chain([landing(played)]))
                .collect(),
            check: if position.is_check() { position.board().king_of(position.turn()) } else { None },
            selected: self.selected,
            premove: self.premove.into_iter().flat_map(<[Square; 2]>::from).collect(),
            targets: self.selected.map_or(Bitboard::EMPTY, |from| targets(position, from)),
            landing: dragged.and_then(|(_, dragged)| squares.at(dragged.pointer)),
            keyboard: self.cursor,
        };
        painter.paint(
            ui,
            BoardDrawn { squares, position: position.board().clone(), dropped: self.dropped, dragged },
            &marks,
        );
        if let Some((Attack { from, to, .. }, _)) = self.attack {
            arrows::paint(ui, &squares, Arrow { colour: 'R', from, to });
        }

        if dragged.is_some() {
            ui.set_cursor_icon(CursorIcon::Grabbing);
        } else if scene.movable
            && pointer.and_then(|at| squares.at(at)).is_some_and(|square| scene.own().contains(square))
        {
            ui.set_cursor_icon(CursorIcon::Grab);
        }
        squares
    }
}
