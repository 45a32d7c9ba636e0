//! Menus that drop from a bar, and rows of tools.

use super::{Button, Cut, GAP, TOUCH, Text, control, icon, is_narrow, line, paint_icon, scroll};
use crate::app::{
    semantics::{Group, Node, Role},
    stack,
    theme::Themed,
};
use bevy_egui::egui::{
    Align2, Area, Color32, Context, Frame, Id, Margin, Modal, Order, Rect, Shadow, Stroke, Ui, vec2,
};

/// A menu below `anchor`, or above it where there is more room. Says whether the player closed it.
pub fn dropdown(ctx: &Context, anchor: Rect, name: &str, content: impl FnOnce(&mut Ui)) -> bool {
    let (id, colours, screen) = (Id::new(("dropdown", anchor.left() as i32)), ctx.colours(), ctx.content_rect());
    let shadow = Shadow { offset: [0, 6], blur: 24, spread: 0, color: Color32::from_black_alpha(90) };
    let frame =
        Frame::new().fill(colours.surface).stroke(Stroke::new(1.0, colours.line)).corner_radius(14).shadow(shadow);
    let (above, below) = (anchor.top() - screen.top(), screen.bottom() - anchor.bottom());
    let area = Area::new(id).order(Order::Foreground).constrain_to(screen.shrink(4.0));
    let area = if above > below && !ctx.is_stacked() {
        area.pivot(Align2::RIGHT_BOTTOM).fixed_pos(anchor.right_top())
    } else {
        area.fixed_pos(anchor.left_bottom())
    };
    let mut is_closed = false;
    let shown = Modal::new(id).area(area).frame(frame).backdrop_color(Color32::TRANSPARENT).show(ctx, |ui| {
        ui.set_width((screen.width() - 12.0).min(300.0));
        let group = Group::open(ui, ui.max_rect(), Node::new(id.with("menu"), Role::Menu, name));
        let room = if ctx.is_stacked() { screen.height() - 12.0 } else { above.max(below) - 10.0 };
        scroll().max_height(room).min_scrolled_height(room).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            Frame::new().inner_margin(Margin::same(6)).show(ui, |ui| {
                // It may fill the window, and leave nothing beside it to press.
                if ctx.is_stacked() {
                    is_closed = menu_item(ui, tr!("close"), None, None);
                    rule(ui);
                }
                content(ui);
            });
        });
        group.close_at(ui.min_rect());
    });
    is_closed || super::dialog::is_dismissed(shown)
}

/// A line of a menu, with its keys or its tick. Says whether it was pressed.
pub fn menu_item(ui: &mut Ui, label: String, keys: Option<String>, ticked: Option<bool>) -> bool {
    let height = Text::new(&label).measure(ui, ui.available_width() - 20.0).y.max(TOUCH);
    let (rect, colours) = (line(ui, height), ui.colours());
    let response = control(ui, rect, &label, ticked.map_or(Role::MenuItem, Role::MenuItemCheckbox), true);
    if response.hovered() {
        ui.painter().rect_filled(rect, 10, colours.raised);
    }
    let mut inside = rect.shrink2(vec2(10.0, 0.0));
    if ticked == Some(true) {
        paint_icon(ui, icon::CHECK, inside.cut_right(20.0).center(), 18.0, colours.accent);
    } else if let Some(keys) = keys
        && ui.content_rect().width() > 500.0
    {
        inside.max.x = Text::new(keys).size(13.0).soft().right().put(ui, inside).left() - GAP;
    }
    Text::new(label).put(ui, inside);
    response.clicked()
}

pub fn rule(ui: &mut Ui) {
    let rect = line(ui, 9.0).shrink2(vec2(10.0, 0.0));
    ui.painter().hline(rect.x_range(), rect.center().y, Stroke::new(1.0, ui.colours().line));
}

/// Buttons in rows of `columns` from the top of `rect`. Returns what the pressed one stands for.
pub fn toolbar<T>(ui: &Ui, mut rect: Rect, columns: usize, mut tools: Vec<(Button, T)>) -> Option<T> {
    Button::caption_row(ui, &mut tools, rect.column(0, columns.max(1)).width() + 2.0);
    let (mut row, mut pressed) = (Rect::NOTHING, None);
    let count = tools.len();
    for (index, (button, meaning)) in tools.into_iter().enumerate() {
        if index % columns == 0 {
            row = rect.cut_top(TOUCH);
        }
        if button.put(ui, row.place(index, columns, count).expand2(vec2(1.0, 0.0))) {
            pressed = Some(meaning);
        }
    }
    pressed
}

/// Gives the buttons a stacked screen's next rows, as many to a row as keep their labels.
/// Returns what the pressed one stands for.
pub fn stack_tools<T>(ui: &Ui, tools: Vec<(Button, T)>) -> Option<T> {
    let widest = tools.iter().map(|(button, _)| button.width(ui)).fold(TOUCH, f32::max);
    let (columns, count) = (((stack::width(ui) + GAP) / (widest + GAP)).max(1.0) as usize, tools.len());
    let (mut row, mut pressed) = (Rect::NOTHING, None);
    for (index, (button, meaning)) in tools.into_iter().enumerate() {
        if index % columns == 0 {
            row = stack::row(ui, button.height(ui, stack::width(ui)));
        }
        if button.put(ui, row.place(index, columns, count)) {
            pressed = Some(meaning);
        }
    }
    pressed
}

pub fn list_row_height(ui: &Ui) -> f32 {
    if is_narrow(ui) { 112.0 } else { 60.0 }
}

/// A button in a list, with a line of detail under its title. Says whether it was pressed.
pub fn list_row(ui: &Ui, rect: Rect, title: &str, detail: &str) -> bool {
    let (is_pressed, face) = Button::new(title).put_blank(ui, rect);
    let (top, bottom) = match is_narrow(ui) {
        true => face.shrink2(vec2(6.0, 3.0)).split_top_bottom_at_fraction(0.48),
        false => face.shrink2(vec2(12.0, 3.0)).split_top_bottom_at_fraction(0.58),
    };
    Text::new(title).bold().elide().put(ui, top);
    Text::new(detail).size(13.0).soft().elide().put(ui, bottom);
    is_pressed
}
