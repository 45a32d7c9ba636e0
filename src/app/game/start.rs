//! What Play and Play again do.

use crate::{
    app::{
        connection::Online,
        dialog::{Dialog, Dialogs},
        frame::{Draw, Frame, Pass},
        kit,
        nav::Navigate,
        settings::ActiveSettings,
    },
    play::Game,
    protocol::Command,
    store::CachedStore,
};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_game).add_systems(Pass, confirm_replace.in_set(Draw::Dialogs));
}

/// Starts a new game. In a room it asks for a rematch instead, once the round has ended.
#[derive(Event, Clone, Copy)]
pub enum StartGame {
    /// Asks first if that would drop an unfinished game.
    AskFirst(&'static Game),
    AtOnce(&'static Game),
}

fn start_game(
    start: On<StartGame>,
    settings: Res<ActiveSettings>,
    mut store: NonSendMut<CachedStore>,
    mut online: ResMut<Online>,
    mut dialogs: Dialogs,
    mut navigate: MessageWriter<Navigate>,
) {
    if let Some(round) = online.round() {
        if round.ending.is_some() {
            online.request(Command::Rematch);
        }
        return;
    }
    match *start {
        StartGame::AskFirst(game) if store.unfinished(game.id, &settings.player).is_some() => {
            dialogs.open(Dialog::Replace(game))
        }
        StartGame::AskFirst(game) | StartGame::AtOnce(game) => {
            navigate.write(Navigate::New(game));
        }
    }
}

fn confirm_replace(
    mut dialogs: Dialogs,
    frame: Res<Frame>,
    settings: Res<ActiveSettings>,
    mut store: NonSendMut<CachedStore>,
    mut navigate: MessageWriter<Navigate>,
) {
    let Dialog::Replace(game) = *dialogs.current() else { return };
    let Some(is_sure) = kit::confirm(&frame.ctx, &tr!("replace-title"), tr!("replace-question"), tr!("new-game"))
    else {
        return;
    };
    dialogs.close();
    if is_sure {
        if let Some(id) = store.unfinished(game.id, &settings.player).map(|saved| saved.id.clone()) {
            store.save(&id, None);
        }
        navigate.write(Navigate::New(game));
    }
}
