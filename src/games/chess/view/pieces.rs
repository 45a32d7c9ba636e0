//! The pieces, as entities. They follow the position that a screen has drawn, and slide to where they differ from it.

use super::squares::{Layer, Squares, piece_art};
use crate::app::{
    frame::{Draw, Frame, Pass},
    sprites::ArtSprite,
    theme::Themed,
};
use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Id, LayerId, Order, Pos2, UiBuilder, emath::easing, vec2};
use shakmaty::{Board, Role, Square};

const SLIDE_SECONDS: f32 = 0.18;
/// A slide starts this far in, so that the frame that takes a move shows its effect.
const HEAD_START_SECONDS: f64 = 0.02;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<BoardDrawn>().add_systems(
        Pass,
        (follow_position, ApplyDeferred, place_pieces).chain().in_set(Draw::Entities).run_if(on_message::<BoardDrawn>),
    );
}

/// Written in each frame by the screen that draws a board.
#[derive(Message)]
pub struct BoardDrawn {
    pub squares: Squares,
    pub position: Board,
    /// The square that a piece has just been dragged to, and so does not slide to.
    pub dropped: Option<Square>,
    pub dragged: Option<(Square, Dragged)>,
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(ArtSprite)]
pub struct Piece {
    pub square: Square,
    pub kind: shakmaty::Piece,
}

/// The piece is on its way to its square.
#[derive(Component)]
pub struct Slide {
    from: Square,
    since: f64,
}

/// The piece has left the position, and is despawned when it has faded.
#[derive(Component)]
pub struct Fade {
    since: f64,
}

/// The piece is held by the pointer. Its sprite stays faintly on its square.
#[derive(Component, Clone, Copy)]
pub struct Dragged {
    pub pointer: Pos2,
    pub by_touch: bool,
}

fn follow_position(
    mut drawn: MessageReader<BoardDrawn>,
    mut pieces: Query<(Entity, &mut Piece), Without<Fade>>,
    frame: Res<Frame>,
    mut commands: Commands,
) {
    let Some(board) = drawn.read().last() else { return };
    let since = frame.ctx.time() - HEAD_START_SECONDS;
    let mut standing = Vec::new();
    let mut departed = Vec::new();
    for (entity, piece) in &mut pieces {
        if board.position.piece_at(piece.square) == Some(piece.kind) {
            standing.push(piece.square);
            match board.dragged {
                Some((square, dragged)) if square == piece.square => commands.entity(entity).insert(dragged),
                _ => commands.entity(entity).remove::<Dragged>(),
            };
        } else {
            commands.entity(entity).remove::<(Dragged, Slide)>();
            departed.push((entity, piece));
        }
    }
    for (square, kind) in board.position.iter().filter(|(square, _)| !standing.contains(square)) {
        let arrived = Piece { square, kind };
        let Some(index) = likeliest_source(departed.iter().map(|(_, piece)| **piece), arrived) else {
            commands.spawn(arrived);
            continue;
        };
        let (entity, mut piece) = departed.swap_remove(index);
        if board.dropped != Some(square) {
            commands.entity(entity).insert(Slide { from: piece.square, since });
        }
        *piece = arrived;
    }
    for (entity, _) in departed {
        commands.entity(entity).insert(Fade { since });
    }
}

/// The index of the nearest piece of the same kind, or else of a pawn next to it that was promoted or taken back.
fn likeliest_source(departed: impl Iterator<Item = Piece>, arrived: Piece) -> Option<usize> {
    let distance = |old: &Piece| old.square.distance(arrived.square);
    let is_promotion = |old: &Piece| {
        old.kind.color == arrived.kind.color
            && [old.kind.role, arrived.kind.role].contains(&Role::Pawn)
            && distance(old) == 1
    };
    let candidates = departed.enumerate().filter(|(_, old)| old.kind == arrived.kind || is_promotion(old));
    candidates.min_by_key(|(_, old)| (old.kind != arrived.kind, distance(old), old.square)).map(|(index, _)| index)
}

type Motion<'a> = (Option<&'a Slide>, Option<&'a Fade>, Option<&'a Dragged>);

fn place_pieces(
    mut drawn: MessageReader<BoardDrawn>,
    mut pieces: Query<(Entity, &Piece, Motion, &mut ArtSprite)>,
    frame: Res<Frame>,
    mut commands: Commands,
) {
    let Some(BoardDrawn { squares, .. }) = drawn.read().last() else { return };
    let progress = |since| easing::cubic_out(frame.ctx.progress(since, SLIDE_SECONDS));
    for (entity, piece, (slide, fade, dragged), mut sprite) in &mut pieces {
        *sprite = ArtSprite::new(Layer::Piece as u8, piece_art(piece.kind), squares.rect(piece.square));
        if let Some(&Slide { from, since }) = slide {
            let remaining = 1.0 - progress(since);
            if remaining > 0.0 {
                sprite.layer = Layer::Moving as u8;
                sprite.rect = sprite.rect.translate((squares.rect(from).min - sprite.rect.min) * remaining);
            } else {
                commands.entity(entity).remove::<Slide>();
            }
        }
        if let Some(&Fade { since }) = fade {
            let opacity = 1.0 - progress(since);
            sprite.layer = Layer::Mark as u8;
            sprite.tint = Color32::WHITE.gamma_multiply(opacity);
            if opacity <= 0.0 {
                commands.entity(entity).despawn();
            }
        }
        if let Some(dragged) = dragged {
            sprite.tint = Color32::WHITE.gamma_multiply(0.3);
            paint_dragged(&frame, piece, dragged, squares.geometry.pitch);
        }
    }
}

/// Sprites lie below all of egui, and a dragged piece must pass over the panel, so egui paints it.
fn paint_dragged(frame: &Frame, piece: &Piece, dragged: &Dragged, pitch: f32) {
    // Under a finger the piece is larger, and rides above it.
    let (size, lift) = if dragged.by_touch { (pitch * 1.5, pitch * 1.1) } else { (pitch * 1.06, 0.0) };
    let layer = LayerId::new(Order::Tooltip, Id::new("dragged"));
    let ui = frame.ui("dragged").new_child(UiBuilder::new().layer_id(layer));
    piece_art(piece.kind).paint(&ui, egui::Rect::from_center_size(dragged.pointer - vec2(0.0, lift), vec2(size, size)));
}
