//! The dialog that starts a practice game against the computer from any position.

use super::{opponents::Picker, speech};
use crate::{
    app::{
        dialog::{Dialog, Dialogs},
        frame::{Draw, Frame, Pass},
        kit::{self, Button, Text, icon},
        nav::Navigate,
        notices::Notices,
        settings::{ActiveOptions, ActiveSettings},
    },
    games::chess::{
        GAME, Options,
        engine::Level,
        line::Line,
        rules::{Computer, Setup, StartPosition},
    },
    store::CachedStore,
};
use bevy::prelude::{App, Commands, Event, IntoScheduleConfigs, NonSend, On, Res, ResMut, Resource, in_state};
use shakmaty::{Chess, Color, Position};

const DIALOG: Dialog = Dialog::Custom("chess-play-from-here");

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask).add_systems(Pass, draw.in_set(Draw::Dialogs).run_if(in_state(DIALOG)));
}

#[derive(Event)]
pub struct PlayFromHere(pub Chess);

#[derive(Resource)]
struct Form {
    position: Chess,
    side: Color,
    level: Level,
}

/// Leads to a practice game with this setup.
pub fn to_practice(setup: &Setup) -> Navigate {
    Navigate::Practice(&GAME, serde_json::json!(setup))
}

fn ask(
    request: On<PlayFromHere>,
    options: Res<ActiveOptions<Options>>,
    mut dialogs: Dialogs,
    mut notices: Notices,
    mut commands: Commands,
) {
    let position = request.0.clone();
    if Line::new(position.clone()).ending().is_some() {
        return notices.toast(tr!("chess-nothing-to-play"));
    }
    commands.insert_resource(Form { side: position.turn(), position, level: options.level });
    dialogs.open(DIALOG);
}

fn draw(
    mut form: ResMut<Form>,
    frame: Res<Frame>,
    settings: Res<ActiveSettings>,
    store: NonSend<CachedStore>,
    mut dialogs: Dialogs,
    mut commands: Commands,
) {
    let closed = kit::dialog(&frame.ctx, &tr!("chess-play-from-here"), |ui| {
        Text::new(tr!("chess-play-from-here-note")).soft().show(ui);
        kit::heading(ui, tr!("chess-your-side"));
        kit::choice(ui, &mut form.side, [Color::White, Color::Black].map(|side| (side, speech::side_name(side))));
        kit::heading(ui, tr!("opponent"));
        let picker = Picker { chosen: form.level, rating: store.summary(&GAME).rating(&settings.player) };
        form.level = picker.show(ui).unwrap_or(form.level);
        if Button::new(tr!("play")).icon(icon::PLAY).primary().show(ui) {
            commands.write_message(to_practice(&Setup {
                position: Some(StartPosition(form.position.clone())),
                computer: Some(Computer { level: form.level, white: form.side.is_black() }),
                ..Setup::default()
            }));
        }
    });
    if closed {
        dialogs.close();
    }
}
