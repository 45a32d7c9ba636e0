//! The dialog that lists a game's stored games, the latest first.

use super::{
    playback::Playback,
    title::{byline, title},
};
use crate::{
    app::{
        dialog::{Dialog, Dialogs},
        frame::{Draw, Frame, Pass},
        kit::{self, Button, Text},
        nav::Navigate,
    },
    play::GameResult,
    store::CachedStore,
};
use bevy::prelude::*;

const PAGE: usize = 30;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Pass, draw.in_set(Draw::Dialogs));
}

#[derive(Default)]
struct Page {
    /// How many newer games come before it.
    offset: usize,
    results: Vec<GameResult>,
    /// The offset and the number of all games for which `results` were read.
    read_for: (usize, usize),
}

fn draw(
    mut page: Local<Page>,
    mut dialogs: Dialogs,
    frame: Res<Frame>,
    playback: Option<Res<Playback>>,
    mut store: NonSendMut<CachedStore>,
    mut navigate: MessageWriter<Navigate>,
) {
    let Dialog::Replays(game) = *dialogs.current() else {
        *page = Page::default();
        return;
    };
    let count = store.summary(game).count();
    if page.read_for != (page.offset, count) {
        page.read_for = (page.offset, count);
        page.results = store.page(game, page.offset, PAGE);
    }
    let closed = kit::dialog(&frame.ctx, &tr!("replays"), |ui| {
        if count == 0 {
            let rect = kit::line(ui, 90.0);
            Text::new(tr!("statistics-empty")).soft().centred().put(ui, rect);
        }
        for result in &page.results {
            let rect = kit::line(ui, kit::list_row_height(ui));
            if kit::list_row(ui, rect, &title(game, result), &byline(game, result)) {
                navigate.write(Navigate::Replay(game, Some(Box::new(result.clone()))));
            }
        }
        if count > PAGE {
            let [newer, older] = kit::parts(ui, Button::HEIGHT);
            if Button::new(tr!("replay-newer")).enabled(page.offset > 0).put(ui, newer) {
                page.offset -= PAGE;
            }
            if Button::new(tr!("replay-older")).enabled(page.offset + PAGE < count).put(ui, older) {
                page.offset += PAGE;
            }
        }
    });
    if closed {
        dialogs.close();
        if playback.is_none() {
            navigate.write(Navigate::Menu(game));
        }
    }
}
