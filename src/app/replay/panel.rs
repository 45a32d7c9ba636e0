//! A replay's title and controls, drawn where the game has its own controls.

use super::{
    playback::{Command, Playback},
    title::{byline, title},
};
use crate::app::{
    bar,
    dialog::{Dialog, Dialogs},
    frame::{Draw, Frame, Pass, Presses},
    game::PanelArea,
    kit::{self, Button, Cut, TOUCH, Text, icon},
    nav::Phase,
};
use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui, vec2};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Pass, draw.in_set(Draw::Controls).run_if(in_state(Phase::Replay)));
}

fn draw(
    playback: Option<Res<Playback>>,
    area: Res<PanelArea>,
    frame: Res<Frame>,
    mut presses: ResMut<Presses>,
    mut dialogs: Dialogs,
) {
    bar::title(&frame, tr!("replays"));
    let Some(playback) = playback else { return };
    let (ui, mut rect) = (frame.screen_ui("replay"), area.0);
    let (tools, mut scrubber) = (rect.cut_bottom(TOUCH), rect.cut_bottom(TOUCH).translate(vec2(0.0, 4.0)));
    let list = scrubber.cut_right(TOUCH);
    describe(&ui, rect, &playback);

    if let Some(share) = kit::slider(&ui, scrubber, &tr!("replay-time"), playback.share()) {
        presses.trigger(Command::Seek(share));
    }
    if Button::new(tr!("replays")).icon(icon::LIST_NUMBERS).quiet().put(&ui, list) {
        dialogs.open(Dialog::Replays(playback.game));
    }
    let tool = |message: &str, icon, command| (Button::new(tr!(message)).icon(icon), command);
    let (play, play_icon) = if playback.is_playing() { ("pause", icon::PAUSE) } else { ("replay", icon::PLAY) };
    let [back, forward] = playback.step_messages;
    let buttons = vec![
        tool(back, icon::CARET_LEFT, Command::Back),
        tool(play, play_icon, Command::TogglePlay),
        tool(forward, icon::CARET_RIGHT, Command::Forward),
        (Button::new(playback.speed_label()), Command::NextSpeed),
    ];
    if let Some(command) = kit::toolbar(&ui, tools, buttons.len(), buttons) {
        presses.trigger(command);
    }
}

/// The title, the byline and the game's note, as far as there is room for them.
fn describe(ui: &Ui, within: Rect, playback: &Playback) {
    let Playback { game, result, note, .. } = playback;
    let mut rect = Rect::from_center_size(within.center(), vec2(within.width(), within.height().min(130.0)));
    let has_title = rect.height() > 100.0;
    if has_title {
        Text::new(title(game, result)).size(18.0).bold().centred().elide().put(ui, rect.cut_top(26.0));
        Text::new(byline(game, result)).size(15.0).soft().centred().wrap_anywhere().put(ui, rect.cut_top(44.0));
    }
    if rect.height() >= 16.0 {
        let line = if note.is_empty() && !has_title { Text::new(title(game, result)).elide() } else { Text::new(note) };
        line.size(15.0).soft().centred().put(ui, rect);
    }
}
