//! What a watcher has in place of a game's controls.

use crate::{
    app::{
        connection::Online,
        frame::{Draw, Frame, Pass},
        game::PanelArea,
        kit::{self, Button, Cut, TOUCH, Text, icon},
        nav::Navigate,
        theme::Themed,
    },
    play::Outcome,
    protocol::Cause,
};
use bevy::prelude::*;
use bevy_egui::egui::{Rect, vec2};

/// The room that the result keeps when the game's note stands under it.
const HEADLINE: f32 = 36.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Pass, draw.in_set(Draw::Controls));
}

fn draw(online: Res<Online>, area: Res<PanelArea>, frame: Res<Frame>, mut navigate: MessageWriter<Navigate>) {
    let Some(state) = online.state().filter(|state| state.watching) else { return };
    let (Some(round), Some(second)) = (&state.round, &state.rival) else { return };
    let mut note = online.room.as_ref().map(|room| room.watch_note.clone()).filter(|note| !note.is_empty());
    let words = match round.ending {
        None => note.take().unwrap_or_else(|| tr!("online-watching-note")),
        Some((Outcome::Drawn, _)) => tr!("drawn"),
        Some((outcome, cause)) => {
            let (winner, loser) = if outcome == Outcome::Won { (&state.you, second) } else { (second, &state.you) };
            match cause {
                Cause::Played => tr!("online-winner", name = winner.name.as_str()),
                Cause::Resigned => tr!("online-rival-resigned", name = loser.name.as_str()),
                Cause::Abandoned => tr!("online-rival-abandoned", name = loser.name.as_str()),
            }
        }
    };
    let words = Text::new(words).centred().live();
    let words = if round.ending.is_some() { words.size(20.0).bold() } else { words.soft() };
    let note = note.map(|note| Text::new(note).size(15.0).soft().centred());
    let (ui, leave) = (frame.screen_ui("watch"), Button::new(tr!("online-leave")).icon(icon::SIGN_OUT));
    let is_leaving = if ui.is_stacked() {
        words.stack(&ui);
        if let Some(note) = note {
            note.stack(&ui);
        }
        leave.stack(&ui)
    } else {
        let mut rect = Rect::from_center_size(area.0.center(), vec2(area.0.width(), area.0.height().min(160.0)));
        let place =
            if rect.height() < 100.0 { kit::strip_buttons(&mut rect, TOUCH) } else { rect.cut_bottom(Button::HEIGHT) };
        if let Some(note) = note
            && let height = note.measure(&ui, rect.width()).y
            && rect.height() >= height + HEADLINE
        {
            rect = Rect::from_center_size(rect.center(), vec2(rect.width(), height + HEADLINE));
            note.put(&ui, rect.cut_bottom(height));
        }
        words.put(&ui, rect);
        leave.put(&ui, place)
    };
    if is_leaving {
        navigate.write(Navigate::Home);
    }
}
