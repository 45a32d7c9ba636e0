//! The home screen's card of today's games.

use crate::{
    app::{
        art::Art,
        daily::{Dailies, Status},
        dialog::Dialog,
        kit::{self, Button, Cut, GAP, TOUCH, Text, icon},
        nav::{Navigate, Offer},
        theme::Themed,
    },
    play::{Day, Game, Mark},
};
use bevy_egui::egui::{Rect, Ui, vec2};

/// A tile of this height has its picture above its words.
const UPRIGHT: f32 = 84.0;

fn day_button() -> Button {
    Button::new(tr!("daily-calendar")).icon(icon::CALENDAR_CHECK).quiet()
}

/// Returns where the pressed button leads.
pub fn card(ui: &Ui, rect: Rect, low: bool, dailies: &mut Dailies) -> Option<Offer> {
    let (today, games) = (Day::today(), dailies.games.dailies());
    kit::card(ui, rect);
    let mut inside = rect.shrink(if low { 10.0 } else { 12.0 });
    let mut head = inside.cut_top(TOUCH);
    let width = if head.width() > 330.0 { day_button().width(ui) } else { TOUCH };
    let place = head.cut_right(width);
    Text::new(tr!("daily-games"))
        .size(if low { 19.0 } else { 22.0 })
        .bold()
        .heading(2)
        .put(ui, head.shrink2(vec2(4.0, 0.0)));
    let mut pressed = day_button().put(ui, place).then_some(Offer::Open(Dialog::Day(today)));
    let count = games.clone().count();
    let (height, mut row) = ((inside.height() + GAP) / count.div_ceil(2) as f32 - GAP, Rect::NOTHING);
    for (index, game) in games.enumerate() {
        if index % 2 == 0 {
            row = inside.cut_top(height);
        }
        if tile(ui, row.place(index, 2, count), game, today, dailies) {
            pressed = Some(Offer::Go(Navigate::Daily(game)));
        }
    }
    pressed
}

/// The card's content for a narrow window.
pub fn list(ui: &mut Ui, dailies: &mut Dailies) -> Option<Offer> {
    Text::new(tr!("daily-games")).size(19.0).bold().heading(2).show(ui);
    let mut pressed = None;
    for game in dailies.games.dailies() {
        let rect = kit::line(ui, 112.0);
        if tile(ui, rect, game, Day::today(), dailies) {
            pressed = Some(Offer::Go(Navigate::Daily(game)));
        }
    }
    day_button().show(ui).then_some(Offer::Open(Dialog::Day(Day::today()))).or(pressed)
}

/// A day's game: new, begun, or done with its result. Returns whether it was pressed.
pub fn tile(ui: &Ui, rect: Rect, game: &'static Game, day: Day, dailies: &mut Dailies) -> bool {
    let (status, colours) = (dailies.status(game, day), ui.colours());
    let streak = if day == Day::today() { dailies.streak(game) } else { 0 };
    let (words, ink, sign) = match &status {
        Status::New if streak > 0 => {
            (format!("{} · {}", tr!("daily-new"), tr!("daily-days", count = streak)), colours.soft, None)
        }
        Status::New => (tr!("daily-new"), colours.soft, None),
        Status::Begun => (tr!("daily-begun"), colours.accent, Some(icon::PLAY)),
        Status::Done(result) if result.mark == Mark::Lost => (result.describe(), colours.soft, Some(icon::X)),
        Status::Done(result) => (result.describe(), colours.good, Some(icon::CHECK)),
    };
    let label = if day == Day::today() { tr!("daily-of", game = game.name()) } else { game.name() };
    let (is_pressed, face) = Button::new(&label).put_blank(ui, rect);
    let (mut inside, is_upright) = (face.shrink(3.0), rect.height() >= UPRIGHT);
    if is_upright || rect.width() >= 140.0 {
        let width = (inside.height() * 1.45).min(inside.width() - 104.0);
        let picture = if is_upright { inside.cut_top(inside.height() - 44.0) } else { inside.cut_left(width) };
        ui.painter().rect_filled(picture, 9, colours.wash);
        Art::card(game.id).paint(ui, picture);
        if let Some(sign) = sign {
            let corner = picture.right_top() + vec2(-8.0, 8.0);
            ui.painter().circle_filled(corner, 11.0, ink);
            kit::paint_icon(ui, sign, corner, 13.0, colours.surface);
        }
    }
    let (name, words) = (Text::new(game.name()).size(14.0).bold(), Text::new(words).size(13.0).ink(ink));
    let is_centred = is_upright || rect.width() < 140.0;
    let (name, words) = if is_centred { (name.centred(), words.centred()) } else { (name, words) };
    let block = Rect::from_center_size(inside.center(), vec2(inside.width(), 36.0));
    let (top, bottom) =
        block.translate(vec2(0.0, if is_upright { -3.0 } else { 0.0 })).split_top_bottom_at_fraction(0.52);
    name.put(ui, top);
    words.put(ui, bottom);
    is_pressed
}
