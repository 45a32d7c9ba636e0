//! A month of daily games.

use crate::{
    app::{
        daily::Dailies,
        kit::{self, Button, Cut, TOUCH, Text, icon},
        theme::Themed,
    },
    i18n,
    play::{Day, Mark},
};
use bevy_egui::egui::{Rect, Stroke, Ui, pos2, vec2};
use chrono::{Datelike, Months};

const WEEK: usize = 7;
const DOT_PITCH: f32 = 9.0;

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

/// The day's number, over a sign for each of its games: won, lost or not played.
fn day_button(ui: &Ui, rect: Rect, day: Day, is_chosen: bool, dailies: &Dailies) -> bool {
    let (date, colours) = (i18n::calendar(day.date()), ui.colours());
    let marks: Vec<_> =
        dailies.games.dailies().map(|game| dailies.result(game, day).map(|result| result.mark)).collect();
    let (all, done) = (marks.len(), marks.iter().flatten().count());
    let button = Button::new(&date).spoken(format!("{date}, {done} / {all}")).quiet().radio(is_chosen).inset(1.0);
    let (is_pressed, face) = button.put_blank(ui, rect);
    let (top, bottom) = face.shrink(4.0).split_top_bottom_at_fraction(0.66);
    Text::new(day.date().day()).bold().centred().unspoken().put(ui, top);
    if done == 0 {
        return is_pressed;
    }
    for (index, mark) in marks.into_iter().enumerate() {
        let centre = bottom.center() + vec2((index as f32 - (all - 1) as f32 / 2.0) * DOT_PITCH, 0.0);
        match mark {
            Some(Mark::Lost) => {
                ui.painter().hline(centre.x - 3.0..=centre.x + 3.0, centre.y, Stroke::new(2.0, colours.danger))
            }
            Some(_) => ui.painter().circle_filled(centre, 3.5, colours.good),
            None => ui.painter().circle_stroke(centre, 2.5, Stroke::new(1.0, colours.soft)),
        };
    }
    is_pressed
}
