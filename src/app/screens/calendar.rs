//! A month of daily games.

use crate::{
    app::{
        daily::Dailies,
        kit::{self, Button, Cut, TOUCH, Text, icon},
        theme::Themed,
    },
    i18n,
    play::Day,
};
use bevy_egui::egui::{Rect, Ui, pos2, vec2};
use chrono::{Datelike, Months};

const WEEK: usize = 7;

/// Shows the month that has the day `month` in it. Returns the day that was pressed.
pub fn show(ui: &mut Ui, month: &mut Day, chosen: Day, dailies: &Dailies) -> Option<Day> {
    let first = month.date().with_day(1)?;
    let title = Text::new(i18n::month(first)).bold().centred().heading(2);
    if kit::is_narrow(ui) {
        title.clone().show(ui);
    }
    let mut head = kit::line(ui, TOUCH);
    let steps = [
        ("daily-earlier", icon::CARET_LEFT, first - Months::new(1), head.cut_left(TOUCH)),
        ("daily-later", icon::CARET_RIGHT, first + Months::new(1), head.cut_right(TOUCH)),
    ];
    for (message, sign, other, place) in steps {
        if Button::new(tr!(message)).icon(sign).quiet().enabled(Day::of(other).is_playable()).put(ui, place) {
            *month = Day::of(other);
        }
    }
    if !kit::is_narrow(ui) {
        title.put(ui, head);
    }

    // Where a week does not fit, the days just run on.
    let columns = ((ui.available_width() / TOUCH) as usize).clamp(1, WEEK);
    let pitch = ui.available_width() / columns as f32;
    let cell = |row: Rect, column: usize| {
        Rect::from_min_size(row.min + vec2(column as f32 * pitch, 0.0), vec2(pitch, row.height()))
    };
    let mut start = 0;
    if columns == WEEK {
        let row = kit::line(ui, 18.0);
        for (column, name) in tr!("weekdays").split(' ').enumerate() {
            Text::new(name).size(13.0).soft().centred().unspoken().put(ui, cell(row, column));
        }
        start = Day::of(first).weekday();
    }
    let days = first.iter_days().take_while(|date| date.month() == first.month()).map(Day::of);
    let days: Vec<_> = days.filter(|day| day.is_playable()).collect();
    let grid = kit::line(ui, (start + days.len()).div_ceil(columns) as f32 * Button::HEIGHT);
    let mut pressed = None;
    for (index, day) in (start..).zip(days) {
        let row = Rect::from_min_size(
            pos2(grid.left(), grid.top() + (index / columns) as f32 * Button::HEIGHT),
            vec2(pitch, Button::HEIGHT),
        );
        if day_button(ui, cell(row, index % columns), day, day == chosen, dailies) {
            pressed = Some(day);
        }
    }
    pressed
}

/// The day's number, over a dot for each of its games.
fn day_button(ui: &Ui, rect: Rect, day: Day, is_chosen: bool, dailies: &Dailies) -> bool {
    let (games, date) = (dailies.games.dailies(), i18n::calendar(day.date()));
    let (all, done) = (games.clone().count(), games.filter(|game| dailies.result(game, day).is_some()).count());
    let button = Button::new(&date).spoken(format!("{date}, {done} / {all}")).quiet().radio(is_chosen).inset(1.0);
    let (is_pressed, face) = button.put_blank(ui, rect);
    let (top, bottom) = face.shrink(4.0).split_top_bottom_at_fraction(0.66);
    Text::new(day.date().day()).bold().centred().unspoken().put(ui, top);
    if done > 0 {
        kit::pips(ui, bottom.shrink2(vec2(0.0, 1.5)), done, all, ui.colours().good);
    }
    is_pressed
}
