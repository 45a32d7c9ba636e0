//! What stands beside the board of a puzzle or a lesson: its title, what to do, and its buttons.

use super::squares;
use crate::app::{
    board::{self, BoardLayout, LayoutRequest},
    kit::{Button, Cut, GAP, TOUCH, Text},
    stack,
    theme::Themed,
};
use bevy_egui::egui::{Color32, Rect, Ui, Vec2, vec2};
use shakmaty::Piece;

/// The height of the picture, where there is room for one.
const PICTURE: f32 = 96.0;

pub struct TaskPanel {
    pub title: String,
    /// A small line under the title.
    pub subtitle: Option<String>,
    pub corner: Button,
    pub picture: Piece,
    pub message: String,
    pub ink: Color32,
    pub left: Option<Button>,
    pub right: Button,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Press {
    Corner,
    Left,
    Right,
}

pub fn layout(ui: &Ui) -> BoardLayout {
    let request = LayoutRequest {
        board: Vec2::splat(1000.0),
        head: TOUCH,
        foot: (132.0, 190.0),
        panel: LayoutRequest::WIDE_PANEL,
    };
    BoardLayout::new(ui, request)
}

impl TaskPanel {
    pub fn show(self, ui: &Ui, layout: &BoardLayout) -> Option<Press> {
        let (mut head, mut foot) = (layout.head, layout.foot);
        let width = if head.width() < 280.0 { TOUCH } else { self.corner.width(ui).min(head.width() / 2.5) };
        let mut press = self.corner.put(ui, head.cut_right(width)).then_some(Press::Corner);
        let title = Text::new(self.title).size(19.0).bold().heading(2);
        let subtitle = self.subtitle.map(|words| Text::new(words).size(14.0).soft());
        let message = Text::new(self.message).size(18.0).bold().ink(self.ink).centred().live();
        let count = if self.left.is_some() { 2 } else { 1 };
        let places: Vec<Rect> = if ui.is_stacked() {
            // Only the head is on screen together with the board, so a message that fits stands there.
            let small = message.clone().size(12.0);
            if small.measure(ui, head.width()).y <= head.height() {
                small.put(ui, head);
                title.centred().stack(ui);
            } else {
                title.put(ui, head);
                message.stack(ui);
            }
            if let Some(subtitle) = subtitle {
                subtitle.centred().stack(ui);
            }
            (0..count).map(|_| stack::row(ui, Button::HEIGHT)).collect()
        } else {
            let (top, bottom) = head.split_top_bottom_at_fraction(if subtitle.is_none() { 1.0 } else { 0.58 });
            title.put(ui, top);
            if let Some(subtitle) = subtitle {
                subtitle.put(ui, bottom);
            }
            if foot.height() > 2.0 * PICTURE + 120.0 {
                // In a tall panel, the picture, the words and the buttons stay together.
                foot = Rect::from_center_size(foot.center(), vec2(foot.width(), 2.0 * PICTURE + 120.0));
                let badge = Rect::from_center_size(foot.cut_top(PICTURE).center(), Vec2::splat(PICTURE));
                ui.painter().rect_filled(badge, 20, squares::BADGE);
                squares::piece_art(self.picture).paint(ui, badge.shrink(GAP));
            }
            let row = foot.cut_bottom(Button::HEIGHT);
            message.put(ui, foot);
            (0..count).map(|index| row.column(index, count)).collect()
        };
        let buttons = self.left.map(|left| (left, Press::Left)).into_iter().chain([(self.right, Press::Right)]);
        for ((button, meaning), place) in buttons.zip(places) {
            if button.put(ui, place) {
                press = Some(meaning);
            }
        }
        if ui.is_stacked() {
            board::zoom_button(ui);
        }
        press
    }
}
