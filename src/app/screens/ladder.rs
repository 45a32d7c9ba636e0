//! The dialog of a game's ladder. Every step is open, and the first that has not been won stands out.

use crate::{
    app::{
        art::Art,
        dialog::{Dialog, Dialogs},
        frame::{Draw, Frame, Pass},
        kit::{self, Button, Cut, Text, icon},
        nav::Navigate,
        settings::ActiveSettings,
        theme::Themed,
    },
    play::Rung,
    store::CachedStore,
};
use bevy::prelude::*;
use bevy_egui::egui::{Ui, vec2};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Pass, show.in_set(Draw::Dialogs));
}

fn show(
    mut dialogs: Dialogs,
    frame: Res<Frame>,
    settings: Res<ActiveSettings>,
    store: NonSend<CachedStore>,
    mut navigate: MessageWriter<Navigate>,
) {
    let Dialog::Ladder(game) = *dialogs.current() else { return };
    let ladder = (game.ladder)();
    let shortest_win = |rung: &Rung| store.summary(game).statistics(&settings.player, &rung.level)?.shortest_win;
    let next = ladder.iter().position(|rung| shortest_win(rung).is_none());
    let is_closed = kit::dialog(&frame.ctx, &tr!("ladder"), |ui| {
        for (index, rung) in ladder.iter().enumerate() {
            if row(ui, index, rung, shortest_win(rung), next == Some(index)) {
                navigate.write(Navigate::Rung(game, index));
            }
        }
    });
    if is_closed {
        dialogs.close();
    }
}

fn row(ui: &mut Ui, index: usize, rung: &Rung, shortest_win: Option<u32>, is_next: bool) -> bool {
    let (rect, is_narrow) = (kit::line(ui, if kit::is_narrow(ui) { 140.0 } else { 62.0 }), kit::is_narrow(ui));
    let title = format!("{}. {}", index + 1, rung.title);
    let stars = rung.par.map(|par| shortest_win.map_or(0, |moves| Rung::stars(par, moves)));
    let button = match stars {
        Some(count @ 1..) => Button::new(&title).spoken(format!("{title}, {}", tr!("ladder-stars", count = count))),
        _ if shortest_win.is_some() => Button::new(&title).spoken(format!("{title}, {}", tr!("daily-done"))),
        _ if is_next => Button::new(&title).selected(true),
        _ => Button::new(&title),
    };
    let (is_pressed, face) = button.put_blank(ui, rect);
    let mut inside = face.shrink2(vec2(8.0, 4.0));
    let mut head = if is_narrow { inside.cut_top(36.0) } else { inside };
    Art::named(&rung.art).paint(ui, head.cut_left(head.height().min(44.0)));
    let end = head.cut_right(if stars.is_some() { 70.0 } else { 24.0 });
    match stars {
        Some(count) => kit::stars(ui, end, count),
        None if shortest_win.is_some() => kit::paint_icon(ui, icon::CHECK, end.center(), 22.0, ui.colours().good),
        None => {}
    }
    let (top, bottom) = if is_narrow { inside } else { head }.split_top_bottom_at_fraction(0.5);
    Text::new(title).bold().put(ui, top);
    Text::new(&rung.detail).size(13.0).soft().put(ui, bottom);
    is_pressed
}
