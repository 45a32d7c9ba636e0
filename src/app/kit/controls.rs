//! The controls of the options and settings.

use super::taps::{self, Target};
use super::{Button, Cut, GAP, TOUCH, Text, control, icon, line, paint_icon};
use crate::{
    app::{
        probe::{self, Kind},
        theme::Themed,
    },
    within::Within,
};
use bevy_egui::egui::{Color32, Rect, Sense, Stroke, StrokeKind, Ui, lerp, pos2, vec2};

pub fn heading(ui: &mut Ui, words: String) {
    ui.add_space(4.0);
    Text::new(words).size(14.0).bold().soft().show(ui);
    ui.add_space(-3.0);
}

/// One of several, in rows of equal buttons. Says whether one was pressed.
pub fn choice<T: PartialEq>(ui: &mut Ui, chosen: &mut T, all: impl IntoIterator<Item = (T, String)>) -> bool {
    let all: Vec<_> = all.into_iter().map(|(value, label)| (value, Button::new(label))).collect();
    let widest = all.iter().map(|(_, button)| button.width(ui) - 10.0).fold(TOUCH, f32::max);
    let fitting = ((ui.available_width() + GAP) / (widest + GAP)).max(1.0) as usize;
    let columns = all.len().div_ceil(all.len().div_ceil(fitting).max(1));
    let (mut row, mut pressed, count) = (Rect::NOTHING, false, all.len());
    for (index, (value, button)) in all.into_iter().enumerate() {
        if index % columns == 0 {
            row = line(ui, TOUCH);
        }
        if button.selected(value == *chosen).put(ui, row.place(index, columns, count)) {
            *chosen = value;
            pressed = true;
        }
    }
    pressed
}

pub fn toggle(ui: &mut Ui, label: String, on: &mut bool) {
    let (mut row, colours) = (line(ui, TOUCH), ui.colours());
    let response = control(ui, row, &label, if *on { "on" } else { "off" }, true);
    if response.clicked() {
        *on = !*on;
    }
    let track = Rect::from_center_size(row.cut_right(52.0).center(), vec2(52.0, 30.0));
    let (fill, knob) = if *on { (colours.accent, colours.on_accent) } else { (colours.raised, colours.soft) };
    ui.painter().rect(track, 15, fill, Stroke::new(1.5, if *on { fill } else { knob }), StrokeKind::Inside);
    let along = ui.animate_bool(response.id, *on);
    let centre = pos2(lerp(track.left() + 15.0..=track.right() - 15.0, along), track.center().y);
    ui.painter().circle_filled(centre, lerp(8.0..=11.0, along), knob);
    if *on {
        paint_icon(ui, icon::CHECK, centre, 14.0, colours.accent);
    }
    Text::new(label).put(ui, row);
}

/// A percentage between a minus and a plus button. Says whether it changed.
pub fn stepper<const MIN: u32, const MAX: u32>(
    ui: &mut Ui,
    label: String,
    value: &mut Within<MIN, MAX>,
    step: i32,
) -> bool {
    let (mut row, before) = (line(ui, TOUCH), *value);
    let (more, figure, less) = (row.cut_right(TOUCH), row.cut_right(50.0), row.cut_right(TOUCH));
    let sides = [(less, -step, icon::MINUS, "step-down"), (more, step, icon::PLUS, "step-up")];
    for (rect, step, icon, message) in sides {
        let button = Button::new(tr!(message, what = label.as_str())).icon(icon);
        if button.enabled(before.stepped(step) != before).put(ui, rect) {
            *value = before.stepped(step);
        }
    }
    Text::new(tr!("percent", number = value.get())).bold().centred().put(ui, figure.expand2(vec2(6.0, 0.0)));
    Text::new(label).put(ui, row);
    *value != before
}

/// Each line of `text` is a paragraph, or with `#` before it a heading.
pub fn article(ui: &mut Ui, text: &str) {
    for line in text.lines() {
        match line.strip_prefix("# ") {
            Some(heading) => Text::new(heading).size(17.0).bold().ink(ui.colours().accent).show(ui),
            None => Text::new(line).show(ui),
        };
    }
}

/// A bar that is filled from 0 to 1.
pub fn progress(ui: &mut Ui, done: f32) {
    let rect = line(ui, 12.0);
    bar(ui, rect, done, ui.colours().accent);
}

pub fn bar(ui: &Ui, rect: Rect, done: f32, ink: Color32) {
    ui.painter().rect_filled(rect, 6, ui.colours().raised);
    ui.painter().rect_filled(rect.with_max_x(lerp(rect.left() + 12.0..=rect.right(), done.clamp(0.0, 1.0))), 6, ink);
}

/// A knob that is `share` of the way along a track. Returns where it is being put. Its screen's keys step it.
pub fn slider(ui: &Ui, rect: Rect, name: &str, share: f32) -> Option<f32> {
    let response = ui.interact(rect, ui.id().with(name), Sense::CLICK | Sense::DRAG);
    let (track, colours) = (Rect::from_center_size(rect.center(), vec2(rect.width() - 24.0, 8.0)), ui.colours());
    let held = response.interact_pointer_pos().filter(|&at| taps::accepts(ui, Target::of(&response, name), at));
    let put = held.map(|at| ((at.x - track.left()) / track.width()).clamp(0.0, 1.0));
    let knob = pos2(lerp(track.x_range(), put.unwrap_or(share)), track.center().y);
    ui.painter().rect_filled(track, 4, colours.line);
    ui.painter().rect_filled(track.with_max_x(knob.x), 4, colours.accent);
    ui.painter().circle_filled(knob, 11.0, colours.accent);
    probe::note(ui, Kind::Control, rect, || (name.into(), format!("{:.0}%", share * 100.0)));
    put
}
