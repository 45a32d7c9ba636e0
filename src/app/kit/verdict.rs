//! How a game ended, and what to do next. It stands beside the board and never over it.

use super::{Button, Cut, GAP, TOUCH, Text, stack_tools};
use crate::app::{art::Art, semantics, stack, theme::Themed};
use bevy_egui::egui::{Rect, Ui, vec2};

pub struct Verdict {
    pub art: Art,
    pub title: String,
    pub detail: String,
}

impl Verdict {
    /// The least height that it can be put in.
    pub const HEIGHT: f32 = 56.0 + GAP + Button::HEIGHT;

    /// Draws it over the `main` button and as many `others` as there is room for. Returns the pressed one's value.
    pub fn put<T>(self, ui: &Ui, mut rect: Rect, main: (Button, T), others: Vec<(Button, T)>) -> Option<T> {
        semantics::live(ui, &format!("{}\n{}", self.title, self.detail));
        if ui.is_stacked() {
            self.stack(ui);
            return stack_tools(ui, vec![main]).or(stack_tools(ui, others));
        }
        let (main_place, places) = lay_out(&mut rect, others.len());
        self.words(ui, rect);
        let mut pressed = None;
        for ((button, value), place) in [(main, main_place)].into_iter().chain(others.into_iter().zip(places)) {
            if button.put(ui, place) {
                pressed = Some(value);
            }
        }
        pressed
    }

    fn stack(self, ui: &Ui) {
        let picture = stack::row(ui, 48.0);
        self.art.paint(ui, picture);
        let title = Text::new(&self.title).size(20.0).bold().centred().heading(2).stack(ui);
        stack::reveal_new(ui, picture.union(title).expand(GAP), &self.title);
        Text::new(self.detail).size(15.0).soft().centred().stack(ui);
    }

    fn words(self, ui: &Ui, rect: Rect) {
        let (title, detail) = (Text::new(self.title).bold().heading(2), Text::new(self.detail).size(15.0).soft());
        let detail_height = detail.measure(ui, rect.width()).y.max(20.0);
        if rect.height() >= detail_height + 88.0 {
            let mut block = Rect::from_center_size(rect.center(), vec2(rect.width(), rect.height().min(210.0)));
            let below = block.cut_bottom(detail_height).translate(vec2(0.0, -GAP));
            title.size(24.0).centred().put(ui, block.cut_bottom(32.0));
            detail.centred().put(ui, below);
            self.art.paint(ui, block);
        } else {
            let mut block =
                Rect::from_center_size(rect.center(), vec2(rect.width(), rect.height().min(detail_height + 46.0)));
            let is_wordy = detail_height > 45.0 && block.width() < 300.0;
            if !is_wordy {
                self.art.paint(ui, block.cut_left(48.0));
            }
            let (top, bottom) = block.split_top_bottom_at_y(block.top() + 25.0);
            let (title, detail) = if is_wordy { (title.centred(), detail.centred()) } else { (title, detail) };
            title.size(20.0).put(ui, top);
            detail.put(ui, bottom);
        }
    }
}

/// Cuts the buttons' places from the foot of `rect`: that of the main one, and of as many others as there is room for.
fn lay_out(rect: &mut Rect, others: usize) -> (Rect, Vec<Rect>) {
    let (width, pitch) = (rect.width() + GAP, TOUCH + GAP);
    let mut row = rect.cut_bottom(Button::HEIGHT);
    // How many fit beside the main one.
    let beside = ((width - 108.0) / pitch).max(1.0) as usize;
    let row_of = |row: Rect, count: usize| (0..count).map(move |index| row.column(index, count));
    if rect.height() >= 260.0 && others > 2 {
        let upper = rect.cut_bottom(Button::HEIGHT);
        (rect.cut_bottom(Button::HEIGHT), row_of(upper, others - 2).chain(row_of(row, 2)).collect())
    } else if rect.height() >= 144.0 || (rect.height() >= 128.0 && others > beside) {
        (rect.cut_bottom(Button::HEIGHT), row_of(row, others.min((width / pitch) as usize)).collect())
    } else {
        let count = others.min(beside);
        let icons = row.cut_right(count as f32 * pitch - GAP);
        (row, row_of(icons, count).collect())
    }
}
