//! A replay's title and controls, drawn where the game has its own controls.

use super::{
    playback::{Command, Playback},
    title::{byline, players, title},
};
use crate::app::{
    bar,
    dialog::{Dialog, Dialogs},
    frame::{Draw, Frame, Pass, Presses},
    game::{LocalGameId, PanelArea},
    kit::{self, Button, Cut, GAP, TOUCH, Text, icon},
    nav::{Leaving, Navigate, Phase},
    stack,
    theme::Themed,
};
use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui, lerp, pos2, vec2};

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

fn draw_bar(
    way_back: Res<WayBack>,
    playback: Option<Res<Playback>>,
    mut frame: ResMut<Frame>,
    mut navigate: MessageWriter<Navigate>,
) {
    if let Some(back) = &way_back.0 {
        let (ui, button) = (frame.ui("replay-bar"), Button::new(tr!("back")).icon(icon::ARROW_U_UP_LEFT).quiet());
        let width = if frame.area.width() >= 700.0 { button.width(&ui) } else { TOUCH };
        let width = if kit::is_narrow(&ui) { frame.bar.width() } else { width };
        if button.put(&ui, frame.bar.cut_left(width)) {
            navigate.write(back.clone());
        }
    }
    if way_back.0.is_none() || !frame.ctx.is_stacked() {
        bar::title(&frame, playback.map_or_else(|| tr!("replays"), |playback| players(&playback.result)));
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
    let mut dialog_buttons = vec![(list, Dialog::Replays(playback.game))];
    if let Some((message, dialog)) = &playback.commentary.button {
        dialog_buttons.insert(0, (Button::new(tr!(message)).icon(icon::TIMER), dialog.clone()));
    }
    let (command, dialog) = if ui.is_stacked() {
        let command = scrubber(&ui, stack::row(&ui, TOUCH), &playback).or(kit::stack_tools(&ui, tools(&playback)));
        let Playback { game, result, .. } = &*playback;
        let lines = [title(game, result), byline(game, result), playback.remark().into()];
        Text::new(lines.join("\n")).soft().centred().stack(&ui);
        (command, kit::stack_tools(&ui, dialog_buttons))
    } else {
        let (row, mut track) = if kit::is_strip(rect) {
            let controls = Rect::from_center_size(rect.cut_right(300.0).center(), vec2(300.0, 2.0 * TOUCH));
            let (track, row) = controls.split_top_bottom_at_fraction(0.5);
            (row, track)
        } else {
            (rect.cut_bottom(TOUCH), rect.cut_bottom(TOUCH).translate(vec2(0.0, 4.0)))
        };
        let mut dialog = None;
        // A tall panel has room to name the view's own button.
        if dialog_buttons.len() > 1 && rect.height() > 200.0 {
            dialog = kit::toolbar(&ui, rect.cut_bottom(TOUCH), 1, vec![dialog_buttons.remove(0)]);
        }
        let place = track.cut_right(dialog_buttons.len() as f32 * (TOUCH + GAP) - GAP);
        describe(&ui, rect, &playback);
        let sought = scrubber(&ui, track, &playback);
        dialog = kit::toolbar(&ui, place, dialog_buttons.len(), dialog_buttons).or(dialog);
        (sought.or(kit::toolbar(&ui, row, 4, tools(&playback))), dialog)
    };
    if let Some(command) = command {
        presses.trigger(command);
    }
    if let Some(dialog) = dialog {
        dialogs.open(dialog);
    }
}

/// The slider, with the commentary's marks over it.
fn scrubber(ui: &Ui, rect: Rect, playback: &Playback) -> Option<Command> {
    for share in playback.marked_shares() {
        let x = lerp(rect.shrink(12.0).x_range(), share);
        ui.painter().circle_filled(pos2(x, rect.center().y - 15.0), 4.0, ui.colours().danger);
    }
    kit::slider(ui, rect, &tr!("replay-time"), playback.share()).map(Command::Seek)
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
    let (Playback { game, result, .. }, note) = (playback, playback.remark());
    let mut rect = Rect::from_center_size(within.center(), vec2(within.width(), within.height().min(170.0)));
    let has_title = rect.height() > 130.0;
    if has_title {
        Text::new(title(game, result)).size(18.0).bold().centred().elide().put(ui, rect.cut_top(26.0));
        Text::new(byline(game, result)).size(15.0).soft().centred().wrap_anywhere().put(ui, rect.cut_top(44.0));
    }
    if rect.height() >= 16.0 {
        let line = if note.is_empty() && !has_title { Text::new(title(game, result)).elide() } else { Text::new(note) };
        let line = line.size(15.0).centred();
        if playback.commentary.words.is_some() { line.bold() } else { line.soft() }.put(ui, rect);
    }
}
