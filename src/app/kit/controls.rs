//! The controls of the options and settings.

use super::taps::{self, Target};
use super::{Button, Cut, GAP, TOUCH, Text, button::show_focus, control, icon, is_narrow, line, paint_icon};
use crate::{
    app::{
        semantics::{self, Group, Kind, Node, Role, Tag},
        theme::Themed,
    },
    within::Within,
};
use bevy_egui::egui::{Color32, EventFilter, Id, Key, Rect, Sense, Stroke, StrokeKind, Ui, lerp, pos2, vec2};

pub fn heading(ui: &mut Ui, words: String) {
    ui.add_space(4.0);
    Text::new(words).size(14.0).bold().soft().heading(2).show(ui);
    ui.add_space(-3.0);
}

/// One of several, in rows of equal buttons. Says whether one was pressed.
pub fn choice<T: PartialEq>(ui: &mut Ui, chosen: &mut T, all: impl IntoIterator<Item = (T, String)>) -> bool {
    let all: Vec<_> = all.into_iter().map(|(value, label)| (value, Button::new(label))).collect();
    let widest = all.iter().map(|(_, button)| button.width(ui) - 10.0).fold(TOUCH, f32::max);
    let columns = even_columns(ui, all.len(), widest);
    let (mut row, mut pressed, count) = (Rect::NOTHING, false, all.len());
    if count == 0 {
        return false;
    }
    let (first, group) = (ui.cursor().min, radio_group(ui));
    for (index, (value, button)) in all.into_iter().enumerate() {
        if index % columns == 0 {
            row = line(ui, if columns == 1 { button.height(ui, ui.available_width()) } else { TOUCH });
        }
        if button.radio(value == *chosen).put(ui, row.place(index, columns, count)) {
            *chosen = value;
            pressed = true;
        }
    }
    group.close_at(Rect::from_min_max(first, row.max));
    pressed
}

/// How many columns put `count` things of this `width` in the fewest rows, and share them evenly among those.
pub(super) fn even_columns(ui: &Ui, count: usize, width: f32) -> usize {
    let fitting = ((ui.available_width() + GAP) / (width + GAP)).max(1.0) as usize;
    let rows = count.div_ceil(fitting).max(1);
    count.div_ceil(rows)
}

/// Groups the radio buttons that follow, under the name of the heading above them.
pub fn radio_group(ui: &Ui) -> Group {
    let name = semantics::latest_heading(ui).unwrap_or_default();
    Group::open(ui, ui.available_rect_before_wrap(), Node::new(ui.id().with(&name), Role::RadioGroup, name))
}

/// A button that shows or hides what is seldom needed. Returns whether that is to be shown.
pub fn fold(ui: &mut Ui, label: String, is_open: &mut bool) -> bool {
    let sign = if *is_open { icon::CARET_UP } else { icon::CARET_DOWN };
    if Button::new(label).icon(sign).quiet().selected(*is_open).show(ui) {
        *is_open = !*is_open;
        ui.request_repaint();
    }
    *is_open
}

pub fn toggle(ui: &mut Ui, label: String, on: &mut bool) {
    let (text, colours) = (Text::new(&label), ui.colours());
    // In a narrow window the switch stands under its label.
    let height = if is_narrow(ui) { text.measure(ui, ui.available_width()).y + GAP + 30.0 } else { TOUCH };
    let mut row = line(ui, height);
    let response = control(ui, row, &label, Role::Switch(*on), true);
    if response.clicked() {
        *on = !*on;
    }
    let place = if is_narrow(ui) { row.cut_bottom(30.0).cut_left(52.0) } else { row.cut_right(52.0) };
    let track = Rect::from_center_size(place.center(), vec2(52.0, 30.0));
    let (fill, knob) = if *on { (colours.accent, colours.on_accent) } else { (colours.raised, colours.soft) };
    ui.painter().rect(track, 15, fill, Stroke::new(1.5, if *on { fill } else { knob }), StrokeKind::Inside);
    let along = ui.animate_bool(response.id, *on);
    let centre = pos2(lerp(track.left() + 15.0..=track.right() - 15.0, along), track.center().y);
    ui.painter().circle_filled(centre, lerp(8.0..=11.0, along), knob);
    if *on {
        paint_icon(ui, icon::CHECK, centre, 14.0, colours.accent);
    }
    text.put(ui, row);
}

/// A percentage between a minus and a plus button. Says whether it changed.
pub fn stepper<const MIN: u32, const MAX: u32>(
    ui: &mut Ui,
    label: String,
    value: &mut Within<MIN, MAX>,
    step: i32,
) -> bool {
    if is_narrow(ui) {
        Text::new(&label).show(ui);
    }
    let (mut row, before) = (line(ui, TOUCH), *value);
    let (more, figure, less) = if is_narrow(ui) {
        let (more, less) = (row.cut_right(TOUCH), row.cut_left(TOUCH));
        (more, row, less)
    } else {
        let places = (row.cut_right(TOUCH), row.cut_right(50.0), row.cut_right(TOUCH));
        Text::new(&label).put(ui, row);
        places
    };
    Text::new(tr!("percent", number = value.get())).bold().centred().put(ui, figure.expand2(vec2(6.0, 0.0)));
    let sides = [(less, -step, icon::MINUS, "step-down"), (more, step, icon::PLUS, "step-up")];
    for (rect, step, icon, message) in sides {
        let button = Button::new(tr!(message, what = label.as_str())).icon(icon);
        if button.enabled(before.stepped(step) != before).put(ui, rect) {
            *value = before.stepped(step);
            semantics::announce(ui, tr!("percent", number = value.get()));
        }
    }
    *value != before
}

/// Each line of `text` is a paragraph, or with `#` before it a heading.
pub fn article(ui: &mut Ui, text: &str) {
    for line in text.lines() {
        match line.strip_prefix("# ") {
            Some(heading) => Text::new(heading).size(17.0).bold().ink(ui.colours().accent).heading(2).show(ui),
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

/// A knob that is `share` of the way along a track. Returns where it is being put. With the focus, the arrows move it.
pub fn slider(ui: &Ui, rect: Rect, name: &str, share: f32) -> Option<f32> {
    let response = ui.interact(rect, ui.id().with(name), Sense::click_and_drag());
    let (track, colours) = (Rect::from_center_size(rect.center(), vec2(rect.width() - 24.0, 8.0)), ui.colours());
    let held = response.interact_pointer_pos().filter(|&at| taps::accepts(ui, Target::of(&response, name), at));
    let put = held.map(|at| ((at.x - track.left()) / track.width()).clamp(0.0, 1.0));
    let put = put.or_else(|| slide_by_keys(ui, response.id, share));
    let knob = pos2(lerp(track.x_range(), put.unwrap_or(share)), track.center().y);
    ui.painter().rect_filled(track, 4, colours.line);
    ui.painter().rect_filled(track.with_max_x(knob.x), 4, colours.accent);
    ui.painter().circle_filled(knob, 11.0, colours.accent);
    if show_focus(ui, response.id, rect) {
        ui.painter().circle_stroke(knob, 14.0, Stroke::new(2.5, colours.text));
    }
    let percent = (share * 100.0).round() as u8;
    let tag = || Some(Tag { kind: Kind::Control, name: name.into(), value: format!("{percent}%") });
    semantics::add(ui, rect, Node::new(response.id, Role::Slider(percent), name).focusable(), tag);
    put
}

fn slide_by_keys(ui: &Ui, id: Id, share: f32) -> Option<f32> {
    if !ui.memory(|memory| memory.has_focus(id)) {
        return None;
    }
    ui.memory_mut(|memory| {
        memory.set_focus_lock_filter(id, EventFilter { horizontal_arrows: true, ..Default::default() })
    });
    let [left, right] = [Key::ArrowLeft, Key::ArrowRight].map(|key| ui.input(|input| input.num_presses(key)) as f32);
    (left != right).then(|| (share + 0.05 * (right - left)).clamp(0.0, 1.0))
}
