//! Where the cards lie.

use crate::{
    app::{
        board::{BoardLayout, Geometry, LayoutRequest, Spot},
        kit::Verdict,
        stack,
        theme::Themed,
    },
    games::memory::rules::{Card, Memory},
};
use bevy_egui::egui::{Key, Pos2, Ui, vec2};

const MAX_CARD_SIZE: f32 = 190.0;
const HEAD: f32 = 50.0;
/// The width that the cards have on a phone with the usual interface.
const PHONE_WIDTH: f32 = 348.0;

/// The shorter side of the full rectangle of this many cards that is nearest a square.
pub fn short_side(count: usize) -> usize {
    (1..=count.isqrt()).rfind(|side| count.is_multiple_of(*side)).unwrap_or(1)
}

pub struct CardGrid {
    pub layout: BoardLayout,
    pub geometry: Geometry,
    columns: usize,
}

impl CardGrid {
    /// The cards lie along the window.
    pub fn new(ui: &Ui, game: &Memory) -> Self {
        let count = game.setup().cards.len();
        let short = short_side(count);
        let columns = match ui.max_rect().aspect_ratio() {
            // A stacked screen has fewer columns, so that the cards grow with the interface.
            _ if ui.is_stacked() => {
                let most = (short as f32 * stack::width(ui) / PHONE_WIDTH).ceil().max(2.0) as usize;
                (1..=most).rfind(|side| count.is_multiple_of(*side)).unwrap_or(1)
            }
            ..1.0 => short,
            _ => count / short,
        };
        let rows = count / columns;
        let head = if game.has_two_seats() { BoardLayout::head_for_two(ui, HEAD) } else { HEAD };
        let board = vec2(columns as f32, rows as f32) * MAX_CARD_SIZE;
        let layout = BoardLayout::scrolling(
            ui,
            LayoutRequest { board, head, foot: (Verdict::HEIGHT, Verdict::HEIGHT), panel: LayoutRequest::NARROW_PANEL },
        );
        Self { geometry: Geometry::new(ui, layout.board, columns, rows), layout, columns }
    }

    pub fn spot(&self, card: Card) -> Spot {
        (card % self.columns, card / self.columns)
    }

    pub fn card(&self, (column, row): Spot) -> Card {
        row * self.columns + column
    }

    pub fn card_at(&self, point: Pos2) -> Option<Card> {
        self.geometry.spot_at(point).map(|spot| self.card(spot))
    }

    /// Where an arrow key leads, if `key` is one.
    pub fn step(&self, from: Card, key: Key) -> Option<Card> {
        self.geometry.step(self.spot(from), key).map(|spot| self.card(spot))
    }
}
