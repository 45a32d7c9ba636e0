//! How a game ended, and what to do next. It stands beside the board and never over it.

use super::{Button, Cut, GAP, TOUCH, Text, is_strip, stack_tools};
use crate::app::{art::Art, semantics, stack, theme::Themed};
use bevy_egui::egui::{Color32, Rect, Ui, vec2};

const GOLD: Color32 = Color32::from_rgb(0xf6, 0xc4, 0x4a);
const BADGE_HEIGHT: f32 = 26.0;
const MIN_WORDS: f32 = 56.0;
/// Where all the buttons share a row, the width that the main one keeps, and the most that another takes.
const MAIN_WIDTH: f32 = 132.0;
const OTHER_WIDTH: f32 = 76.0;

pub struct Verdict {
    pub art: Art,
    pub title: String,
    pub detail: String,
}

impl Verdict {
    /// The least height that it can be put in.
    pub const HEIGHT: f32 = MIN_WORDS + GAP + Button::HEIGHT;
    /// The least that gives the main button a row of its own.
    pub const TWO_ROWS: f32 = Self::HEIGHT + GAP + Button::HEIGHT;

    /// Draws it over the `main` button and as many `others` as there is room for. Returns the pressed one's value.
    /// `badge` is news that stands out beside the title.
    pub fn put<T>(
        self,
        ui: &Ui,
        mut rect: Rect,
        badge: Option<String>,
        main: (Button, T),
        mut others: Vec<(Button, T)>,
    ) -> Option<T> {
        let lines = [Some(self.title.as_str()), badge.as_deref(), Some(&self.detail)];
        semantics::live(ui, &lines.into_iter().flatten().collect::<Vec<_>>().join("\n"));
        if ui.is_stacked() {
            return self.stack(ui, badge, main).or(stack_tools(ui, others));
        }
        let (main_place, places) = if is_strip(rect) {
            lay_out_strip(&mut rect, others.len())
        } else {
            let detail = Text::new(&self.detail).size(15.0).measure(ui, rect.width() - 56.0).y;
            lay_out(&mut rect, others.len(), (detail + 25.0).clamp(MIN_WORDS, 88.0))
        };
        self.words(ui, rect, badge);
        others.truncate(places.len());
        Button::caption_row(ui, &mut others, places.iter().map(Rect::width).fold(f32::INFINITY, f32::min));
        let mut pressed = None;
        for ((button, value), place) in [(main, main_place)].into_iter().chain(others.into_iter().zip(places)) {
            if button.put(ui, place) {
                pressed = Some(value);
            }
        }
        pressed
    }

    fn stack<T>(self, ui: &Ui, badge: Option<String>, (main, value): (Button, T)) -> Option<T> {
        let picture = stack::row(ui, 48.0);
        self.art.paint(ui, picture);
        Text::new(&self.title).size(20.0).bold().centred().heading(2).stack(ui);
        if let Some(badge) = badge {
            paint_badge(ui, stack::row(ui, BADGE_HEIGHT), badge);
        }
        Text::new(self.detail).size(15.0).soft().centred().stack(ui);
        let place = stack::row(ui, main.height(ui, stack::width(ui)));
        stack::reveal_new(ui, picture.union(place).expand(GAP), &self.title);
        main.put(ui, place).then_some(value)
    }

    fn words(self, ui: &Ui, rect: Rect, badge: Option<String>) {
        let (title, detail) = (Text::new(self.title).bold().heading(2), Text::new(self.detail).size(15.0).soft());
        let detail_height = detail.measure(ui, rect.width()).y.max(20.0);
        let badge_height = if badge.is_some() { BADGE_HEIGHT + GAP } else { 0.0 };
        if rect.height() >= detail_height + badge_height + 88.0 {
            let height = rect.height().min(210.0 + badge_height);
            let mut block = Rect::from_center_size(rect.center(), vec2(rect.width(), height));
            let below = block.cut_bottom(detail_height).translate(vec2(0.0, -GAP));
            if let Some(badge) = badge {
                paint_badge(ui, block.cut_bottom(BADGE_HEIGHT).translate(vec2(0.0, -GAP)), badge);
            }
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
            let (mut top, bottom) = block.split_top_bottom_at_y(block.top() + 25.0);
            let (title, detail) = if is_wordy { (title.centred(), detail.centred()) } else { (title, detail) };
            let title = title.size(20.0);
            let spare = top.width() - title.measure(ui, f32::INFINITY).x - GAP;
            match badge {
                // Without room for both, the badge stands for the title.
                Some(badge) if spare < badge_width(ui, &badge) => paint_badge(ui, top, badge),
                Some(badge) => {
                    let place = top.cut_left(top.width() - spare - GAP + 1.0);
                    title.put(ui, place);
                    paint_badge(ui, top.cut_left(badge_width(ui, &badge)), badge);
                }
                None => {
                    title.put(ui, top);
                }
            }
            detail.put(ui, bottom);
        }
    }
}

fn badge_width(ui: &Ui, words: &str) -> f32 {
    Text::new(words).bold().measure(ui, f32::INFINITY).x + 20.0
}

fn paint_badge(ui: &Ui, within: Rect, words: String) {
    let width = badge_width(ui, &words).min(within.width());
    let text = Text::new(words).bold().centred().ink(Color32::from_gray(0x20));
    let rect = Rect::from_center_size(within.center(), vec2(width, within.height()));
    ui.painter().rect_filled(rect, 13, GOLD);
    text.put(ui, rect.shrink2(vec2(4.0, 0.0)));
}

/// Like [`lay_out`], from the right end of a strip.
fn lay_out_strip(rect: &mut Rect, others: usize) -> (Rect, Vec<Rect>) {
    let count = others.min(((rect.width() - 420.0) / (TOUCH + GAP)) as usize);
    let mut row = super::strip_buttons(rect, 124.0 + count as f32 * (TOUCH + GAP));
    (row.cut_left(124.0), (0..count).map(|index| row.column(index, count)).collect())
}

/// Cuts the buttons' places from the foot of `rect`: that of the main one, and of as many others as there is room for.
/// `words` is the height that a second row of buttons must leave.
fn lay_out(rect: &mut Rect, others: usize, words: f32) -> (Rect, Vec<Rect>) {
    let (width, pitch) = (rect.width() + GAP, TOUCH + GAP);
    let mut row = rect.cut_bottom(Button::HEIGHT);
    // How many fit beside the main one.
    let beside = ((width - 108.0) / pitch).max(1.0) as usize;
    let row_of = |row: Rect, count: usize| (0..count).map(move |index| row.column(index, count));
    // Four in one row seldom keep their labels, so they take two rows wherever the words still fit.
    let three_rows = if others > 3 { words + 2.0 * (GAP + Button::HEIGHT) } else { 260.0 };
    if rect.height() >= three_rows && others > 2 {
        let upper = rect.cut_bottom(Button::HEIGHT);
        (rect.cut_bottom(Button::HEIGHT), row_of(upper, others - 2).chain(row_of(row, 2)).collect())
    } else if rect.height() >= words + GAP + Button::HEIGHT || (rect.height() >= 128.0 && others > beside) {
        (rect.cut_bottom(Button::HEIGHT), row_of(row, others.min((width / pitch) as usize)).collect())
    } else {
        let count = others.min(beside);
        let shared = ((row.width() - MAIN_WIDTH) / count.max(1) as f32).clamp(pitch, OTHER_WIDTH + GAP);
        let icons = row.cut_right(count as f32 * shared - GAP);
        (row, row_of(icons, count).collect())
    }
}
