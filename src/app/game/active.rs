//! The game that is open, who it is shown to, and the one way in which it changes.

use crate::{
    app::frame::Frame,
    play::{Millis, Rules, Seat, Session},
};
use bevy::prelude::*;
use bevy_egui::egui;

pub(super) fn plugin<R: Rules + Clone>(app: &mut App) {
    app.add_message::<GameChanged<R>>().add_observer(apply::<R>).add_observer(set_paused::<R>);
}

/// The game that is on screen. Views can only read it; they change it by triggering [`Act`].
#[derive(Resource, Deref)]
pub struct ActiveGame<R: Rules> {
    #[deref]
    pub(in crate::app) session: Session<R>,
    /// The count of actions that have been saved or sent to the server.
    pub(in crate::app) saved_actions: usize,
    /// The playing time at the last save, and whether the game was paused.
    pub(super) saved_clock: (Millis, bool),
    /// The record that this window last wrote to the store or found there.
    pub(super) stored_record: String,
    /// Whether another window has dropped the game. Only a move saves it again.
    pub(super) is_dropped: bool,
    /// Whether its result has been stored.
    pub(super) has_result: bool,
}

impl<R: Rules> ActiveGame<R> {
    /// A game of which there is nothing to save yet: a new one, or one that has just been read from the store.
    pub(in crate::app) fn saved(session: Session<R>) -> Self {
        Self {
            saved_actions: session.actions(),
            saved_clock: (session.elapsed(), session.is_paused()),
            stored_record: String::new(),
            is_dropped: false,
            has_result: session.is_over(),
            session,
        }
    }

    /// A game to insert in place of the open one, under the same view. The replaced game's result stays.
    pub fn replacement(session: Session<R>) -> Self {
        Self { saved_actions: 0, ..Self::saved(session) }
    }
}

/// The id of the [`ActiveGame`], while it is played at this device.
#[derive(Resource, Default)]
pub struct LocalGameId(pub Option<String>);

/// Who the [`ActiveGame`] is shown to. It exists while a game is open.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Whoever is at this device plays every seat that is not the computer's.
    Local,
    /// One seat of a game that a server runs.
    Online(Seat),
    /// Someone who only watches, as in a replay.
    Spectator,
}

impl Role {
    /// Whether the person at this screen may act for a seat.
    pub fn plays(self, seat: Seat) -> bool {
        self == Self::Local || self == Self::Online(seat)
    }

    pub fn is_online(self) -> bool {
        matches!(self, Self::Online(_))
    }
}

pub(super) fn is_played<R: Rules>(game: Option<Res<ActiveGame<R>>>, role: Option<Res<Role>>) -> bool {
    game.is_some() && role.is_some_and(|role| *role != Role::Spectator)
}

pub(super) fn is_local<R: Rules>(game: Option<Res<ActiveGame<R>>>, role: Option<Res<Role>>) -> bool {
    game.is_some() && role.is_some_and(|role| *role == Role::Local)
}

/// The room beside the board that its controls take. A replay draws its own there.
#[derive(Resource)]
pub struct PanelArea(pub egui::Rect);

impl Default for PanelArea {
    fn default() -> Self {
        Self(egui::Rect::ZERO)
    }
}

/// Asks for an action in the [`ActiveGame`]. One that the rules refuse does nothing.
#[derive(Event)]
pub struct Act<R: Rules> {
    action: R::Action,
    seat: Option<Seat>,
}

impl<R: Rules> Act<R> {
    /// For the seat whose turn it is, or online for the player's own.
    pub fn new(action: R::Action) -> Self {
        Self { action, seat: None }
    }

    /// For one seat. The computer's moves name theirs, so that none is made for a player whose turn it has become.
    pub fn by(seat: Seat, action: R::Action) -> Self {
        Self { action, seat: Some(seat) }
    }
}

/// Written for each change of the [`ActiveGame`].
#[derive(Message)]
pub struct GameChanged<R: Rules> {
    pub before: R,
    pub after: R,
    /// None if the server has sent a new state, or a replay has moved to another point.
    pub action: Option<R::Action>,
}

#[derive(Event)]
pub struct SetPaused(pub bool);

fn apply<R: Rules + Clone>(
    act: On<Act<R>>,
    mut game: ResMut<ActiveGame<R>>,
    mut changes: MessageWriter<GameChanged<R>>,
    frame: Res<Frame>,
) {
    let before = game.game().clone();
    let applied = match act.seat {
        Some(seat) => game.session.act_as(seat, act.action.clone()),
        None => game.session.act(act.action.clone()),
    };
    if applied.is_ok() {
        changes.write(GameChanged { before, after: game.game().clone(), action: Some(act.action.clone()) });
        // The computer or the clock may have something to do next.
        frame.ctx.request_repaint();
    }
}

fn set_paused<R: Rules>(pause: On<SetPaused>, game: Option<ResMut<ActiveGame<R>>>, frame: Res<Frame>) {
    if let Some(mut game) = game {
        game.session.set_paused(pause.0);
        frame.ctx.request_repaint();
    }
}
