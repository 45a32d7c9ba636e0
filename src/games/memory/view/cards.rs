//! The cards on the table.

use crate::{
    app::{art::Art, board::Geometry, stage::Stage, theme::Themed},
    games::memory::{
        options::Pictures,
        rules::{Card, Memory, Picture},
    },
};
use bevy_egui::egui::{Color32, Key, Pos2, Rect, Ui, Vec2, vec2};

const LARGEST_CARD: f32 = 190.0;
const FLIP_SECONDS: f32 = 0.2;
const CARD: Art = Art::Rounded(13);
/// Light in both themes, since the pictures were drawn for paper.
const FACE: Color32 = Color32::from_rgb(0xff, 0xfb, 0xf0);

pub struct Spread {
    pub geometry: Geometry,
    columns: usize,
}

/// For each card: whether it was last drawn face up, since when, and what it showed when it last was.
/// Online, that picture is no longer told while the card turns back.
#[derive(Default)]
pub struct Flips(Vec<(bool, f64, Picture)>);

impl Spread {
    /// The full rectangle that is nearest a square, lying along the window.
    fn shape(ui: &Ui, count: usize) -> (usize, usize) {
        let short = (1..=count.isqrt()).rfind(|side| count.is_multiple_of(*side)).unwrap_or(1);
        if ui.max_rect().aspect_ratio() < 1.0 { (short, count / short) } else { (count / short, short) }
    }

    pub fn largest(ui: &Ui, count: usize) -> Vec2 {
        let (columns, rows) = Self::shape(ui, count);
        vec2(columns as f32, rows as f32) * LARGEST_CARD
    }

    pub fn new(ui: &Ui, within: Rect, count: usize) -> Self {
        let (columns, rows) = Self::shape(ui, count);
        Self { geometry: Geometry::new(ui, within, columns, rows), columns }
    }

    pub fn card_at(&self, point: Pos2) -> Option<Card> {
        self.geometry.spot_at(point).map(|(column, row)| row * self.columns + column)
    }

    pub fn step(&self, from: Card, key: Key) -> Option<Card> {
        self.geometry
            .step((from % self.columns, from / self.columns), key)
            .map(|(column, row)| row * self.columns + column)
    }

    /// `up` are the cards that show without having been won.
    pub fn draw(
        &self,
        ui: &Ui,
        game: &Memory,
        up: &[Card],
        cursor: Option<Card>,
        flips: &mut Flips,
        stage: &mut Stage,
    ) {
        let (colours, over) = (ui.colours(), game.outcome(0).is_some());
        let set = format!("{:?}", game.setup().pictures).to_lowercase();
        let pointed = ui.pointer_hover_pos().and_then(|at| self.card_at(at));
        for (card, &picture) in game.setup().cards.iter().enumerate() {
            let (spot, owner) = ((card % self.columns, card / self.columns), game.owner(card));
            let face_up = over || owner.is_some() || up.contains(&card);
            match flips.0.get_mut(card) {
                // The head start lets the frame that takes a press show its effect.
                Some(flip) if flip.0 != face_up => {
                    *flip = (face_up, ui.time() - 0.05, if face_up { picture } else { flip.2 })
                }
                Some(_) => {}
                None => flips.0.push((face_up, f64::NEG_INFINITY, picture)),
            }
            let (age, picture) = (ui.progress(flips.0[card].1, FLIP_SECONDS), flips.0[card].2);
            let rect = self.geometry.cell(spot).shrink(self.geometry.pitch * 0.045);
            let top = rect.with_max_y(rect.bottom() - rect.height() * 0.035);
            let middle = |share: f32| Rect::from_center_size(top.center(), Vec2::splat(top.height() * share));
            let mut put = |layer: u8, art: Art, rect: Rect, tint: Color32| {
                stage.put(layer, art, rect).tint(tint).stretch(vec2((2.0 * age - 1.0).abs(), 1.0));
            };
            if face_up == (age >= 0.5) {
                let (rim, width) = match owner {
                    Some(seat) => ([colours.accent, colours.series[4]][usize::from(seat)], 5),
                    None => (colours.soft, 1),
                };
                put(1, CARD, rect, FACE);
                put(2, Art::Outline { round: 13, width }, rect, rim);
                put(3, Art::named(&format!("{set}/{}", picture % Pictures::COUNT)), middle(0.68), Color32::WHITE);
                if let Some(seat) = owner.filter(|_| age >= 1.0) {
                    // A round badge for the first seat and a square one for the second, as beside their names.
                    let badge =
                        Rect::from_center_size(rect.right_top() + vec2(-0.09, 0.09) * rect.width(), rect.size() * 0.22);
                    put(4, Art::Rounded([50, 18][usize::from(seat)]), badge, rim);
                    put(5, Art::named("memory/tick"), badge, colours.on_accent);
                }
            } else {
                let edge =
                    if colours.high_contrast { colours.line } else { colours.tile.lerp_to_gamma(Color32::BLACK, 0.25) };
                put(0, CARD, rect, edge);
                put(
                    1,
                    CARD,
                    top,
                    colours.tile.lerp_to_gamma(Color32::WHITE, if pointed == Some(card) { 0.16 } else { 0.0 }),
                );
                put(3, Art::named("memory/back"), middle(0.9), colours.tile.lerp_to_gamma(Color32::WHITE, 0.7));
            }
            if cursor == Some(card) && !over {
                stage.put(6, Art::Outline { round: 16, width: 4 }, self.geometry.cell(spot)).tint(colours.text);
            }
            self.geometry
                .name(ui, spot, || (format!("card {card}"), if face_up { picture.to_string() } else { "down".into() }));
        }
    }
}
