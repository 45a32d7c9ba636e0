//! A game's Options dialog.

use super::{ActiveGame, StartGame, View};
use crate::{
    app::{
        dialog::{Dialog, Dialogs},
        frame::{Draw, Frame, Pass},
        kit::{self, Button, icon},
        nav::Navigate,
        settings::{ActiveOptions, ActiveSettings},
    },
    play::Rules,
    store::CachedStore,
};
use bevy::prelude::*;

pub(super) fn plugin<V: View>(app: &mut App) {
    app.add_systems(Pass, draw::<V>.in_set(Draw::Dialogs));
}

fn draw<V: View>(
    mut draft: Local<V::Draft>,
    mut dialogs: Dialogs,
    frame: Res<Frame>,
    active: Option<Res<ActiveGame<V::Rules>>>,
    mut options: ResMut<ActiveOptions<V::Options>>,
    mut settings: ResMut<ActiveSettings>,
    mut store: NonSendMut<CachedStore>,
    mut commands: Commands,
) {
    let game = V::Rules::GAME;
    if *dialogs.current() != Dialog::Options(game) {
        *draft = V::Draft::default();
        return;
    }
    let play = Button::new(tr!("play")).icon(icon::PLAY).primary();
    let (closed, is_started) = kit::dialog_with_action(&frame.ctx, &tr!("options"), play, |ui| {
        V::options(ui, &mut draft, &mut options, &mut settings, &mut store)
    });
    if is_started {
        commands.trigger(StartGame::AskFirst(game));
    }
    if closed {
        dialogs.close();
        // A game that has not begun takes the new options at once.
        if active.is_some_and(|active| {
            !active.is_over() && !active.is_unfinished() && active.kind().is_none() && active.game().rung().is_none()
        }) {
            commands.write_message(Navigate::New(game));
        }
    }
}
