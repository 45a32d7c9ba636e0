//! Small parts that several games put beside their boards.

use super::{Button, Cut, Text, icon, paint_icon};
use crate::app::{art::Art, semantics, theme::Themed};
use bevy_egui::egui::{Color32, Rect, Stroke, Ui, vec2};

/// A figure with its icon, such as a clock. `message` names it for a screen reader.
pub fn gauge(ui: &Ui, rect: Rect, icon: &str, message: &str, figure: String) {
    semantics::label(ui, rect, tr!(message, figure = figure.as_str()));
    let well = rect.shrink2(vec2(0.0, 3.0));
    ui.painter().rect_filled(well, 12, ui.colours().raised);
    // The figure starts at a fixed place, so that it stands still as it changes.
    let mut inside = well.shrink2(vec2(((well.width() - 110.0) / 2.0).max(5.0), 0.0));
    let mut text = Text::new(figure).size(22.0).bold();
    if super::is_narrow(ui) && well.width() < 90.0 {
        text = text.centred();
    } else {
        paint_icon(ui, icon, inside.cut_left(20.0).center(), 20.0, ui.colours().accent);
    }
    text.put(ui, Rect::from_center_size(inside.center(), vec2(inside.width(), 27.0)));
}

/// A row of dots, of which the first `filled` are full and the rest hollow.
pub fn pips(ui: &Ui, rect: Rect, filled: usize, count: usize, ink: Color32) {
    let pitch = (rect.width() / count as f32).min(rect.height() * 1.1).min(24.0);
    for index in 0..count {
        let centre = rect.center() + vec2((index as f32 - (count - 1) as f32 / 2.0) * pitch, 0.0);
        let (fill, rim) = if index < filled { (ink, ink) } else { (Color32::TRANSPARENT, ui.colours().soft) };
        ui.painter().circle(centre, pitch * 0.3, fill, Stroke::new(1.5, rim));
    }
}

/// Stands in for a board during a pause. Says whether the player wants to go on.
pub fn curtain(ui: &Ui, rect: Rect) -> bool {
    ui.painter().rect_filled(rect, 16, ui.colours().wash);
    let mut middle = Rect::from_center_size(rect.center(), vec2(rect.width().min(200.0), 100.0));
    Text::new(tr!("paused")).size(28.0).bold().centred().live().put(ui, middle.cut_top(40.0));
    Button::new(tr!("continue")).icon(icon::PLAY).primary().put(ui, middle.cut_top(Button::HEIGHT))
}

/// Three stars, of which the first `earned` are gold and the rest faint.
pub fn stars(ui: &Ui, rect: Rect, earned: usize) {
    for (index, place) in rect.shrink2(vec2(3.0, 0.0)).columns::<3>().into_iter().enumerate() {
        // They stand closer together than columns do.
        let place = place.expand2(vec2(3.0, 0.0));
        if index < earned {
            Art::named("app/star").paint(ui, place);
        } else {
            paint_icon(ui, icon::STAR, place.center(), (place.width() * 0.85).floor(), ui.colours().soft);
        }
    }
}
