//! Where the cards lie.

use crate::{
    app::{
        board::{BoardLayout, Geometry, LayoutRequest, Spot},
        kit::Verdict,
    },
    games::memory::rules::{Card, Memory},
};
use bevy_egui::egui::{Key, Pos2, Ui, vec2};

const MAX_CARD_SIZE: f32 = 190.0;
const HEAD: f32 = 50.0;

pub struct CardGrid {
    pub layout: BoardLayout,
    pub geometry: Geometry,
    columns: usize,
}

impl CardGrid {
    /// The full rectangle of cards that is nearest a square, lying along the window.
    pub fn new(ui: &Ui, game: &Memory) -> Self {
        let count = game.setup().cards.len();
        let short = (1..=count.isqrt()).rfind(|side| count.is_multiple_of(*side)).unwrap_or(1);
        let (columns, rows) =
            if ui.max_rect().aspect_ratio() < 1.0 { (short, count / short) } else { (count / short, short) };
        let board = vec2(columns as f32, rows as f32) * MAX_CARD_SIZE;
        let layout =
            BoardLayout::new(ui, LayoutRequest { board, head: HEAD, foot: (Verdict::HEIGHT, Verdict::HEIGHT) });
        Self { geometry: Geometry::new(ui, layout.board, columns, rows), layout, columns }
    }

    pub fn spot(&self, card: Card) -> Spot {
        (card % self.columns, card / self.columns)
    }

    fn card(&self, (column, row): Spot) -> Card {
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
