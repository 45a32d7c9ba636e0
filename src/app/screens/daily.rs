//! The home screen's card of the day's games.

use crate::{
    app::{
        art::Art,
        kit::{self, Button, Cut, GAP, Text, icon},
        theme::Themed,
    },
    i18n,
    play::{Day, Game, Games, Name},
    store::CachedStore,
};
use bevy_egui::egui::{Rect, Ui, vec2};

/// Returns the game that was pressed.
pub fn card(ui: &Ui, rect: Rect, low: bool, games: Games, player: &Name, store: &CachedStore) -> Option<&'static Game> {
    let (today, dailies) = (Day::today(), games.into_iter().filter(|game| game.daily));
    kit::card(ui, rect);
    let mut inside = rect.shrink(if low { 10.0 } else { 12.0 });
    let mut head = inside.cut_top(if low { 26.0 } else { 36.0 }).shrink2(vec2(4.0, 0.0));
    head.max.x = Text::new(i18n::calendar(today.date())).size(14.0).soft().right().put(ui, head).left() - GAP;
    Text::new(tr!("daily-games")).size(if low { 19.0 } else { 22.0 }).bold().heading(2).put(ui, head);
    let count = dailies.clone().count();
    let height = (inside.height() + GAP) / count as f32 - GAP;
    let mut pressed = None;
    for (index, game) in dailies.enumerate() {
        let streak = store.summary(game).daily_streak(player, today);
        let place = if low { inside.column(index, count) } else { inside.cut_top(height) };
        if tile(ui, place, game, streak, low) {
            pressed = Some(game);
        }
    }
    pressed
}

/// The card's content for a narrow window. Returns the game that was pressed.
pub fn list(ui: &mut Ui, games: Games, player: &Name, store: &CachedStore) -> Option<&'static Game> {
    Text::new(tr!("daily-games")).size(19.0).bold().heading(2).show(ui);
    let mut pressed = None;
    for game in games.into_iter().filter(|game| game.daily) {
        let rect = kit::line(ui, 112.0);
        if tile(ui, rect, game, store.summary(game).daily_streak(player, Day::today()), true) {
            pressed = Some(game);
        }
    }
    pressed
}

fn tile(ui: &Ui, rect: Rect, game: &Game, (streak, done): (usize, bool), upright: bool) -> bool {
    let label = tr!("daily-of", game = game.name());
    let button = Button::new(&label);
    let button = if done { button.spoken(format!("{label}, {}", tr!("daily-done"))) } else { button };
    let (pressed, face) = button.put_blank(ui, rect);
    let (mut inside, colours) = (face.shrink(5.0), ui.colours());
    let picture =
        if upright { inside.cut_top(inside.height() - 44.0) } else { inside.cut_left(inside.height() * 1.45) };
    ui.painter().rect_filled(picture, 8, colours.wash);
    Art::named(&format!("cards/{}", game.id)).paint(ui, picture);
    if done {
        let corner = picture.right_top() + vec2(-10.0, 10.0);
        ui.painter().circle_filled(corner, 12.0, colours.good);
        kit::paint_icon(ui, icon::CHECK, corner, 15.0, colours.surface);
    }
    let status = if streak > 0 { tr!("daily-days", count = streak) } else { tr!("daily-new") };
    let (name, status) = (Text::new(game.name()), Text::new(status).size(14.0));
    let name = if face.width() < 80.0 { name } else { name.bold() };
    let status = if done { status.ink(colours.good) } else { status.soft() };
    let (name, status) =
        if upright { (name.size(14.0).centred(), status.size(13.0).centred()) } else { (name, status) };
    let words = Rect::from_center_size(
        inside.center(),
        if upright { vec2(face.width() - 2.0, 38.0) } else { vec2(inside.width(), 42.0) },
    );
    let (top, bottom) = words.translate(vec2(0.0, if upright { -2.0 } else { 0.0 })).split_top_bottom_at_fraction(0.52);
    name.put(ui, top);
    status.put(ui, bottom);
    pressed
}
