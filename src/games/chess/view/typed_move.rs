//! The field in which a move can be typed, on any of the boards.

use crate::{
    app::{
        frame::Presses,
        kit::{self, Field},
        notices::Notices,
    },
    games::chess::{
        Options,
        notation::{self, MoveError},
    },
};
use bevy::prelude::{App, Event, On};
use bevy_egui::egui::{Context, Id, Rect, Ui};
use shakmaty::{Chess, Move};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|refused: On<Refused>, mut notices: Notices| notices.toast(refused.0.clone()));
}

/// Why what was typed is not played.
#[derive(Event)]
struct Refused(String);

fn id() -> Id {
    Id::new("typed-move")
}

/// Shows the field until it loses the focus.
pub fn open(ctx: &Context) {
    ctx.data_mut(|data| data.remove::<String>(id().with("text")));
    kit::focus_field(ctx, id());
}

pub fn is_shown(ctx: &Context, options: &Options) -> bool {
    options.typed_moves || ctx.memory(|memory| memory.has_focus(id()))
}

/// Returns the move that was entered. There is no `position` while the player may not move.
pub fn show(ui: &mut Ui, rect: Rect, position: Option<&Chess>, presses: &mut Presses) -> Option<Move> {
    let mut typed: String = ui.data(|data| data.get_temp(id().with("text"))).unwrap_or_default();
    let mut made = None;
    if Field::new(tr!("chess-type-move"), &mut typed).id(id()).put(ui, rect).entered {
        ui.memory_mut(|memory| memory.request_focus(id()));
        // A refused move is cleared too, since it is typed again sooner than it is corrected unseen.
        match read(&std::mem::take(&mut typed), position) {
            Ok(played) => made = Some(played),
            Err(cause) => presses.trigger(Refused(cause)),
        }
    }
    ui.data_mut(|data| data.insert_temp(id().with("text"), typed));
    made
}

fn read(typed: &str, position: Option<&Chess>) -> Result<Move, String> {
    let position = position.ok_or_else(|| tr!("chess-not-your-move"))?;
    let word: String = typed.split_whitespace().collect();
    let resolve = |word: &str| notation::resolve(notation::read(word)?, position)?.ok_or(MoveError::Unreadable);
    // A small b is a pawn's file, unless only a bishop can make the move.
    let as_bishop = || word.strip_prefix('b').and_then(|rest| resolve(&format!("B{rest}")).ok());
    resolve(&word).or_else(|cause| as_bishop().ok_or(cause)).map_err(|cause| format!("{word}: {cause}"))
}
