//! A replay's title and controls, drawn where the game has its own controls.

use super::{
    playback::{Command, Playback},
    title::{byline, title},
};
use crate::app::{
    bar,
    dialog::{Dialog, Dialogs},
    frame::{Draw, Frame, Pass, Presses},
    game::{LocalGameId, PanelArea},
    kit::{self, Button, Cut, TOUCH, Text, icon},
    nav::{Leaving, Navigate, Phase},
    stack,
    theme::Themed,
};
use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui, vec2};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WayBack>()
        .add_observer(remember_way_back)
        .add_systems(Pass, (draw_bar, draw).chain().in_set(Draw::Controls).run_if(in_state(Phase::Replay)));
}

/// Leads to the game from which the player came to the replays.
#[derive(Resource, Default)]
struct WayBack(Option<Navigate>);

fn remember_way_back(leaving: On<Leaving>, open: Res<LocalGameId>, mut way_back: ResMut<WayBack>) {
    match (&leaving.0, &open.0) {
        (Navigate::Replay(game, _), Some(id)) => way_back.0 = Some(Navigate::Resume(game, id.clone())),
        (Navigate::Replay(..), None) => {}
        _ => way_back.0 = None,
    }
}

fn draw_bar(way_back: Res<WayBack>, mut frame: ResMut<Frame>, mut navigate: MessageWriter<Navigate>) {
    if let Some(back) = &way_back.0 {
        let (ui, button) = (frame.ui("replay-bar"), Button::new(tr!("back")).icon(icon::ARROW_U_UP_LEFT).quiet());
        let width = if frame.area.width() >= 700.0 { button.width(&ui) } else { TOUCH };
        let width = if kit::is_narrow(&ui) { frame.bar.width() } else { width };
        if button.put(&ui, frame.bar.cut_left(width)) {
            navigate.write(back.clone());
        }
    }
    if way_back.0.is_none() || !frame.ctx.is_stacked() {
        bar::title(&frame, tr!("replays"));
    }
}

fn draw(
    playback: Option<Res<Playback>>,
    area: Res<PanelArea>,
    frame: Res<Frame>,
    mut presses: ResMut<Presses>,
    mut dialogs: Dialogs,
) {
    let Some(playback) = playback else { return };
    let (ui, mut rect) = (frame.screen_ui("replay"), area.0);
    let list = Button::new(tr!("replays")).icon(icon::LIST_NUMBERS).quiet();
    let seek = |rect| kit::slider(&ui, rect, &tr!("replay-time"), playback.share()).map(Command::Seek);
    let (command, wants_list) = if ui.is_stacked() {
        let command = seek(stack::row(&ui, TOUCH)).or(kit::stack_tools(&ui, tools(&playback)));
        let Playback { game, result, note, .. } = &*playback;
        Text::new([title(game, result), byline(game, result), note.clone()].join("\n")).soft().centred().stack(&ui);
        (command, list.stack(&ui))
    } else {
        let (row, mut scrubber) = (rect.cut_bottom(TOUCH), rect.cut_bottom(TOUCH).translate(vec2(0.0, 4.0)));
        let place = scrubber.cut_right(TOUCH);
        describe(&ui, rect, &playback);
        let (sought, wants_list) = (seek(scrubber), list.put(&ui, place));
        (sought.or(kit::toolbar(&ui, row, 4, tools(&playback))), wants_list)
    };
    if let Some(command) = command {
        presses.trigger(command);
    }
    if wants_list {
        dialogs.open(Dialog::Replays(playback.game));
    }
}

fn tools(playback: &Playback) -> Vec<(Button, Command)> {
    let tool = |message: &str, icon, command| (Button::new(tr!(message)).icon(icon), command);
    let (play, play_icon) = if playback.is_playing() { ("pause", icon::PAUSE) } else { ("replay", icon::PLAY) };
    let [back, forward] = playback.step_messages;
    let speed = tr!("replay-speed", speed = playback.speed_label());
    vec![
        tool(back, icon::CARET_LEFT, Command::Back),
        tool(play, play_icon, Command::TogglePlay),
        tool(forward, icon::CARET_RIGHT, Command::Forward),
        (Button::new(playback.speed_label()).spoken(speed), Command::NextSpeed),
    ]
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
